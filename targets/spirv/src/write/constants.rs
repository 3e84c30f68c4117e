//! Constants. One that holds an address is an `OpSpecConstantOp`, which the runtime works out.

use outrigger_ir::image::{self, Address, Symbol};
use outrigger_ir::{ConstantId, ConstantKind, GlobalId, Result, Type, bail, error};
use spirv::{Capability, Decoration, Op, StorageClass};

use super::declarations::Declarations;
use super::function::block_address;
use super::signature;
use super::storage::{CONSTANT, GENERIC, PRIVATE, Typed, address_type};
use crate::backend::Mode;
use crate::module::Id;

/// The words of a literal of type `ty`.
fn literal(ty: Type, bits: u64) -> smallvec::SmallVec<[u32; 2]> {
    match ty.scalar_bits().unwrap_or(64) {
        64.. => [bits as u32, (bits >> 32) as u32].into(),
        width => [(bits & ((1 << width) - 1)) as u32][..].into(),
    }
}

impl Declarations<'_> {
    pub(super) fn null(&mut self, typed: Typed) -> Result<Id> {
        let ty = self.value_type(typed)?;
        // Of the handles, only events, queues and reservations have a null.
        let is_nullable = match self.module.types.kind(typed.ty) {
            outrigger_ir::TypeKind::Target(target) => {
                let name = &self.module.names[target.name];
                [&b"Event"[..], b"Queue", b"ReserveId"].iter().any(|end| name.ends_with(end))
            }
            _ => true,
        };
        match typed.ty.scalar_bits() {
            Some(_) => self.scalar(typed.ty, 0),
            None => Ok(self.intern(if is_nullable { Op::ConstantNull } else { Op::Undef }, Some(ty), &[])),
        }
    }

    /// A number or an address; in a vector, each lane.
    pub(super) fn scalar(&mut self, ty: Type, bits: u64) -> Result<Id> {
        let typed = self.context.plain(ty);
        let id = Some(self.value_type(typed)?);
        Ok(match ty.lanes() {
            Some(lanes) => {
                let lane = self.scalar(ty.lane(), bits)?;
                self.intern(Op::ConstantComposite, id, &[lane; 16][..lanes as usize])
            }
            None if ty == Type::I1 => {
                self.intern(if bits & 1 == 0 { Op::ConstantFalse } else { Op::ConstantTrue }, id, &[])
            }
            None if ty.is_pointer() && bits == 0 => self.null(typed)?,
            None if ty.is_pointer() => {
                let address = self.scalar(address_type(self.module), bits)?;
                self.operation(Op::ConvertUToPtr, typed, &[address])?
            }
            None => self.intern(Op::Constant, id, &literal(ty, bits)),
        })
    }

    /// The specialization constant `number`, which has these bits unless the host says otherwise.
    pub(super) fn specialization(&mut self, number: u32, ty: Type, bits: u64) -> Result<Id> {
        let type_id = Some(self.value_type(ty.into())?);
        let id = match ty {
            Type::I1 => self.declare(
                if bits & 1 == 0 { Op::SpecConstantFalse } else { Op::SpecConstantTrue },
                type_id,
                &[],
            ),
            _ => self.declare(Op::SpecConstant, type_id, &literal(ty, bits)),
        };
        self.decorate(id, Decoration::SpecId, &[number]);
        Ok(id)
    }

    fn operation(&mut self, op: Op, typed: impl Into<Typed>, operands: &[Id]) -> Result<Id> {
        let ty = self.value_type(typed.into())?;
        Ok(self.intern(Op::SpecConstantOp, Some(ty), &[&[op as u32], operands].concat()))
    }

    pub(super) fn constant(&mut self, id: ConstantId) -> Result<Id> {
        self.member(id).map(|it| it.0)
    }

    /// A constant, and whether only the runtime can work it out.
    fn member(&mut self, id: ConstantId) -> Result<(Id, bool)> {
        if let Some(&known) = self.constants.get(&id) {
            return Ok(known);
        }
        let module = self.module;
        let (ty, kind) = (module.constants[id].ty, &module.constants[id].kind);
        let made = match kind {
            &ConstantKind::Scalar(bits) => return Ok((self.scalar(ty, bits)?, ty.is_pointer() && bits != 0)),
            ConstantKind::Zero | ConstantKind::Undef | ConstantKind::Poison => {
                (self.null(self.context.plain(ty))?, false)
            }
            ConstantKind::Data(bytes) => {
                let element = module.types.member(ty, 0).unwrap_or(Type::I8);
                let number =
                    |bytes: &[u8]| bytes.iter().rev().fold(0, |bits, &byte| bits << 8 | u64::from(byte));
                let elements = bytes.chunks(module.store_size(element) as usize);
                let elements: Result<Vec<_>> =
                    elements.map(|bytes| self.scalar(element, number(bytes))).collect();
                let ty = self.value_type(ty.into())?;
                (self.declare(Op::ConstantComposite, Some(ty), &elements?), false)
            }
            ConstantKind::Aggregate(members) => self.composite(ty, members)?,
            &ConstantKind::Splat(lane) => {
                self.composite(ty, &vec![lane; ty.lanes().unwrap_or(0) as usize])?
            }
            _ if ty.is_pointer() => {
                (self.pointer_constant(self.context.plain(ty), image::address(module, id)?)?, true)
            }
            _ if ty.is_int() => (self.integer(ty, image::address(module, id)?)?, true),
            _ => bail!(
                "SPIR-V has no constant like this one of type {}",
                module.types.display(&module.names, ty)
            ),
        };
        self.constants.insert(id, made);
        Ok(made)
    }

    fn composite(&mut self, ty: Type, members: &[ConstantId]) -> Result<(Id, bool)> {
        let members: Vec<_> = members.iter().map(|&member| self.member(member)).collect::<Result<_>>()?;
        let (ty, is_open) = (self.value_type(ty.into())?, members.iter().any(|member| member.1));
        let op = if is_open { Op::SpecConstantComposite } else { Op::ConstantComposite };
        Ok((self.declare(op, Some(ty), &members.iter().map(|member| member.0).collect::<Vec<_>>()), is_open))
    }

    /// The variable that a symbol leads into, as a pointer to the byte `addend` on from the symbol.
    fn within_variable(&mut self, symbol: Symbol, addend: i64) -> Result<Option<(Id, Typed)>> {
        let (global, offset) = self.context.place(symbol.global);
        let Some(variable) = self.context.variables.get(global).transpose()? else { return Ok(None) };
        if variable.thread_offset.is_some() {
            bail!("the address of the thread-local @{} is no constant", self.module.name_of(global));
        }
        self.escaped.push(global);
        let (mut id, bytes) = (self.variable(global)?, variable.pointer.to(Type::I8));
        if variable.pointer != bytes {
            id = self.operation(Op::Bitcast, bytes, &[id])?;
        }
        let offset = offset.wrapping_add(addend);
        if offset != 0 {
            let offset = self.scalar(address_type(self.module), offset as u64)?;
            id = self.operation(Op::PtrAccessChain, bytes, &[id, offset])?;
        }
        Ok(Some((id, bytes)))
    }

    fn pointer_constant(&mut self, to: Typed, address: Address) -> Result<Id> {
        let symbol = address.symbol.filter(|_| address.minus.is_none());
        let Some((mut id, from)) =
            symbol.map(|it| self.within_variable(it, address.addend)).transpose()?.flatten()
        else {
            if address.symbol.is_none() && address.addend == 0 {
                return self.null(to);
            }
            let number = self.integer(address_type(self.module), address)?;
            return self.operation(Op::ConvertUToPtr, to, &[number]);
        };
        if from != to {
            if [from.space(), to.space()].contains(&CONSTANT) {
                bail!("SPIR-V can't convert between constant memory and another address space");
            }
            if to.space() == PRIVATE {
                self.context.ask_for(Mode::FLAT);
            }
            id = self.operation(Op::PtrCastToGeneric, Typed::pointer(GENERIC, Type::I8), &[id])?;
            if to.space() != GENERIC {
                id = self.operation(Op::GenericCastToPtr, to, &[id])?;
            }
        }
        Ok(id)
    }

    fn integer(&mut self, ty: Type, Address { symbol, minus, addend, .. }: Address) -> Result<Id> {
        let Some(symbol) = symbol else { return self.scalar(ty, addend as u64) };
        let sum = self.symbol(ty, symbol, addend)?;
        let Some(minus) = minus else { return Ok(sum) };
        let minus = self.symbol(ty, minus, 0)?;
        self.operation(Op::ISub, ty, &[sum, minus])
    }

    /// `symbol + addend`, as an integer.
    fn symbol(&mut self, ty: Type, symbol: Symbol, addend: i64) -> Result<Id> {
        if let Some((pointer, _)) = self.within_variable(symbol, addend)? {
            return self.operation(Op::ConvertPtrToU, ty, &[pointer]);
        }
        if let Some(block) = symbol.block {
            return self.scalar(ty, block_address(block).wrapping_add_signed(addend));
        }
        let (function, offset) = self.context.place(symbol.global);
        self.escaped.push(function);
        self.function_address(ty, function, offset.wrapping_add(addend))
    }

    /// Where nothing can call through a pointer, any number of its own serves as a function's address.
    pub(super) fn function_address(&mut self, ty: Type, function: GlobalId, addend: i64) -> Result<Id> {
        /// Keeps the low bits clear, in which programs put flags.
        const SPACING: u64 = 16;
        let (context, module) = (self.context, self.module);
        if module.globals[function].as_function().is_none() {
            return Err(error!("SPIR-V can't take the address of @{}", module.name_of(function)));
        }
        if !context.has_function_pointers() {
            return self.scalar(ty, ((u64::from(function.0) + 1) * SPACING).wrapping_add_signed(addend));
        }
        if context.role(function).is_some() {
            bail!("SPIR-V can't take the address of the built-in @{}", module.name_of(function));
        }
        let (id, result) =
            (self.function(function)?, module.function_type(function).map_or(Type::VOID, |it| it.result));
        let parameters = self.parameters(function);
        let pointer_type = self.function_pointer(result, &parameters)?;
        let pointer = self.intern(Op::ConstantFunctionPointerINTEL, Some(pointer_type), &[id]);
        let address = self.operation(Op::ConvertPtrToU, ty, &[pointer])?;
        if addend == 0 {
            return Ok(address);
        }
        let addend = self.scalar(ty, addend as u64)?;
        self.operation(Op::IAdd, ty, &[address, addend])
    }

    pub(super) fn function_pointer(&mut self, result: Type, parameters: &[Typed]) -> Result<Id> {
        self.require(Capability::FunctionPointersINTEL)?;
        let operands = [StorageClass::CodeSectionINTEL as u32, self.function_type(result, parameters)?];
        Ok(self.intern(Op::TypePointer, None, &operands))
    }

    /// The types that a function's parameters have turned out to have.
    pub(super) fn parameters(&self, function: GlobalId) -> Vec<Typed> {
        let count = self.module.function_type(function).map_or(0, |it| it.parameters.len());
        let declared =
            || (0..count).map(|it| signature::parameter(self.context, self.module, function, it).0).collect();
        self.signatures.get(&function).cloned().unwrap_or_else(declared)
    }
}
