//! Variables in functions, addresses, and the instructions that read and write memory.

use outrigger_ir::{
    Align, Attachment, Flags, Instruction as Record, Op, Result, Type, TypeKind, Value, bail, error,
};
use smallvec::SmallVec;
use spirv::{MemoryAccess, Op as Core};

use super::decorations::alignment;
use super::ids::Meaning;
use super::kernels;
use super::site::{Site, Target};
use crate::builtin;
use crate::grammar::{self, Kind};
use crate::module::{Id, Operands};

/// What memory operands say.
#[derive(Clone, Copy, Default)]
struct Access {
    align: Align,
    flags: Flags,
    nontemporal: bool,
}

impl Site<'_, '_> {
    /// Lifts an instruction that gives an address, or computes with one. `None` if `op` is none of these.
    pub fn address(&mut self, op: Core, target: Target, operands: &mut Operands) -> Result<Option<Value>> {
        use Core::*;
        let ty = target.ty;
        Ok(Some(match op {
            AccessChain | InBoundsAccessChain | PtrAccessChain | InBoundsPtrAccessChain => {
                let source = self.shared.ids.pointee_of(operands.0.first().copied().unwrap_or_default())?;
                self.chain(op, target, source, operands)?
            }
            UntypedAccessChainKHR
            | UntypedInBoundsAccessChainKHR
            | UntypedPtrAccessChainKHR
            | UntypedInBoundsPtrAccessChainKHR => {
                let source = self.shared.ids.ty(operands.word()?)?;
                self.chain(op, target, source, operands)?
            }
            Variable | UntypedVariableKHR => {
                operands.word()?;
                let held = self.shared.ids.variable_type(op, target.type_id, operands)?;
                let slot = self.out.slot(held);
                self.align(slot, target.id)?;
                if let Some(initializer) = operands.optional() {
                    let (value, align) = (self.value(initializer)?, self.out.body[slot].align());
                    self.out.place(Record::new(Op::Store, Type::VOID, [value, slot]).with_align(align));
                }
                slot
            }
            VariableLengthArrayINTEL | UntypedVariableLengthArrayINTEL => {
                let ids = &self.shared.ids;
                let element = match op {
                    VariableLengthArrayINTEL => ids.variable_type(op, target.type_id, operands)?,
                    _ => ids.ty(operands.word()?)?,
                };
                let record = Record::new(Op::Alloca, ty, [self.next(operands)?]).with_type_payload(element);
                let array = self.out.place(record.with_align(self.out.alignment(element)));
                self.align(array, target.id)?
            }
            SaveMemoryINTEL => self.out.place(Record::new(Op::StackSave, ty, [])),
            PtrDiff => {
                let element = self
                    .shared
                    .ids
                    .pointee_of(operands.0.first().copied().unwrap_or_default())
                    .unwrap_or(Type::I8);
                let size = builtin::size_type(self.out.module);
                let addresses =
                    self.several::<2>(operands)?.map(|pointer| self.out.cast(Op::PtrToInt, pointer, size));
                let bytes = self.out.op(Op::Sub, addresses);
                let elements = self.out.op_by(Op::SDiv, bytes, self.size_of(element)?);
                self.resized(Op::SExt, elements, ty)?
            }
            SizeOf => {
                self.integer(ty, self.size_of(self.shared.ids.pointee_of(operands.word()?)?)? as i64)?
            }
            MaskedGatherINTEL => {
                let (addresses, align) = (self.next(operands)?, alignment(operands.word()?.into())?);
                let [mask, filler] = self.several(operands)?;
                let filler = self.splat(filler, ty);
                self.out.place(Record::new(Op::Gather, ty, [addresses, mask, filler]).with_align(align))
            }
            _ => return Ok(None),
        }))
    }

    /// Lifts an instruction that has no result.
    pub fn effect(&mut self, op: Core, mut operands: Operands) -> Result<()> {
        let operands = &mut operands;
        let record = match op {
            Core::Store => {
                let [address, value] = operands.words()?;
                let (access, value) = (self.access(address, operands)?, self.value(value)?);
                let record = Record::new(Op::Store, Type::VOID, [value, self.value(address)?]);
                self.place_access(record, self.out.ty(value), access);
                return Ok(());
            }
            Core::CopyMemory | Core::CopyMemorySized => self.copy_memory(op, operands)?,
            Core::RestoreMemoryINTEL => Record::new(Op::StackRestore, Type::VOID, [self.next(operands)?]),
            Core::MaskedScatterINTEL => {
                let ([value, addresses], align) =
                    (self.several(operands)?, alignment(operands.word()?.into())?);
                Record::new(Op::Scatter, Type::VOID, [value, addresses, self.next(operands)?])
                    .with_align(align)
            }
            Core::LifetimeStart | Core::LifetimeStop | Core::AssumeTrueKHR | Core::UntypedPrefetchKHR => {
                return Ok(());
            }
            _ => return self.last_resort(op, Target::NONE, *operands).map(drop),
        };
        self.out.place(record);
        Ok(())
    }

    /// What an instruction means if it only leads towards the value of a built-in variable, and so needs no code.
    #[inline]
    pub fn towards_variable(&self, op: Core, target: Target, operands: &[Id]) -> Option<Meaning> {
        let ids = &self.shared.ids;
        let (&pointer, indices) = operands.split_first()?;
        let Ok(Meaning::Variable(variable)) = ids.meaning(pointer) else { return None };
        let (vector, number) = (ids.pointee_of(pointer).ok()?, |id| ids.number(self.out.module, id).ok());
        let lane = match (op, indices) {
            (Core::Load, _) => {
                return (vector.is_vector() && target.ty == vector).then_some(Meaning::Loaded(variable));
            }
            (Core::AccessChain | Core::InBoundsAccessChain, &[lane]) => number(lane)?,
            (Core::PtrAccessChain | Core::InBoundsPtrAccessChain, &[step, lane]) if number(step)? == 0 => {
                number(lane)?
            }
            _ => return None,
        };
        (lane < vector.lanes()?.into()).then_some(Meaning::LaneAddress(pointer, lane as u32))
    }

    pub fn load(&mut self, ty: Type, operands: &mut Operands) -> Result<Value> {
        let (address, ids) = (operands.word()?, &self.shared.ids);
        match ids.meaning(address)? {
            Meaning::Variable(variable) if ids.pointee_of(address).ok().is_none_or(|it| it == ty) => {
                self.query(variable, ty, None)
            }
            Meaning::LaneAddress(pointer, lane)
                if let Meaning::Variable(variable) = ids.meaning(pointer)? =>
            {
                let lane = self.out.uint(lane);
                self.query(variable, ty, Some(lane))
            }
            _ => {
                let (access, address) = (self.access(address, operands)?, self.value(address)?);
                Ok(self.place_access(Record::new(Op::Load, ty, [address]), ty, access))
            }
        }
    }

    /// Reads the memory operands of an access through `pointer`, if there are any.
    #[inline]
    fn access(&self, pointer: Id, operands: &mut Operands) -> Result<Access> {
        let mut access = Access {
            flags: self.shared.ids.decorations(pointer).flags & Flags::VOLATILE,
            ..Access::default()
        };
        let mask = MemoryAccess::from_bits_retain(operands.optional().unwrap_or(0));
        if mask.contains(MemoryAccess::VOLATILE) {
            access.flags = Flags::VOLATILE;
        }
        if mask.contains(MemoryAccess::ALIGNED) {
            access.align = alignment(operands.word()?.into())?;
        }
        access.nontemporal = mask.contains(MemoryAccess::NONTEMPORAL);
        let others = mask - MemoryAccess::VOLATILE - MemoryAccess::ALIGNED - MemoryAccess::NONTEMPORAL;
        for bit in grammar::bits(others.bits()) {
            let entry = Kind::MemoryAccess
                .enumerant(bit)
                .ok_or_else(|| error!("the memory operand {bit:#x} is not known"))?;
            operands.take(entry.operands.len())?;
        }
        Ok(access)
    }

    #[inline]
    fn place_access(&mut self, record: Record, ty: Type, access: Access) -> Value {
        if access.nontemporal {
            let one = kernels::number(self.out.module, 1);
            let node = kernels::tuple(self.out.module, [one]);
            let kind = self.out.module.names.intern("nontemporal");
            self.out.body.notes.attachments.push(Attachment { origin: self.out.origin, kind, node });
        }
        let align = if access.align == Align::NONE { self.out.alignment(ty) } else { access.align };
        self.out.place(record.with_align(align).with_flags(access.flags))
    }

    fn copy_memory(&mut self, op: Core, operands: &mut Operands) -> Result<Record> {
        let [to, from] = operands.words()?;
        let (size, natural) = match op {
            Core::CopyMemorySized => (self.next(operands)?, Align::ONE),
            _ => {
                let ty = self.shared.ids.pointee_of(to).or_else(|_| self.shared.ids.pointee_of(from))?;
                (
                    self.out.bits(builtin::size_type(self.out.module), self.size_of(ty)?),
                    self.out.alignment(ty),
                )
            }
        };
        let target = self.access(to, operands)?;
        let source = if operands.0.is_empty() { target } else { self.access(from, operands)? };
        let align =
            [target.align, source.align].map(|align| if align == Align::NONE { natural } else { align });
        let size = self.resized(Op::ZExt, size, builtin::size_type(self.out.module))?;
        let record = Record::new(Op::MemCpy, Type::VOID, [self.value(to)?, self.value(from)?, size]);
        Ok(record.with_align(align[0].min(align[1])).with_flags(target.flags | source.flags))
    }

    fn size_of(&self, ty: Type) -> Result<u64> {
        let module = &self.out.module;
        if !module.types.is_sized(ty) {
            bail!("{} has no size", module.types.display(&module.names, ty));
        }
        Ok(module.size_of(ty))
    }

    /// Gives an `alloca` the alignment that `id` is decorated with, unless its type's is larger.
    fn align(&mut self, slot: Value, id: Id) -> Result<Value> {
        let align = self.shared.ids.decorations(id).alignment(self.out.module, &self.shared.ids)?;
        self.out.body[slot] = self.out.body[slot].with_align(align.max(self.out.body[slot].align()));
        Ok(slot)
    }

    /// An access chain from a pointer to `source`.
    fn chain(&mut self, op: Core, target: Target, source: Type, operands: &mut Operands) -> Result<Value> {
        use Core::*;
        let steps = matches!(
            op,
            PtrAccessChain
                | InBoundsPtrAccessChain
                | UntypedPtrAccessChainKHR
                | UntypedInBoundsPtrAccessChainKHR
        );
        let unbounded =
            matches!(op, AccessChain | PtrAccessChain | UntypedAccessChainKHR | UntypedPtrAccessChainKHR);
        let mut values = SmallVec::<[Value; 6]>::new();
        values.push(self.next(operands)?);
        values.push(if steps { self.next(operands)? } else { self.out.uint(0) });
        let mut source = if source == Type::VOID { Type::I8 } else { source };
        let mut reached = source;
        for &index in operands.0 {
            let module = &*self.out.module;
            let is_struct = matches!(module.types.kind(reached), TypeKind::Struct(_));
            let field = if is_struct { self.shared.ids.number(module, index)? } else { 0 };
            let member = module.types.member(reached, field);
            reached = member.ok_or_else(|| {
                error!("%{index} picks no member of {}", module.types.display(&module.names, reached))
            })?;
            values.push(if is_struct { self.out.uint(field as u32) } else { self.value(index)? });
        }
        // In a constant, LLVM and Khronos's translator add bytes to a variable without casting its address first.
        let counts_bytes = reached != Type::I8 && self.shared.ids.pointee(target.type_id) == Some(Type::I8);
        match values[..] {
            [_, _] if counts_bytes => source = Type::I8,
            [base, step, bytes] if counts_bytes && self.out.body[step].as_scalar() == Some(0) => {
                (source, values) = (Type::I8, SmallVec::from_slice(&[base, bytes]));
            }
            _ => {}
        }
        let flags = if unbounded { Flags::empty() } else { Flags::IN_BOUNDS | Flags::NSW };
        let record = self.out.body.pooled(Op::GetElementPtr, target.ty, values);
        Ok(self.out.place(record.with_type_payload(source).with_flags(flags)))
    }

    /// SPIR-V's cast also goes between a pointer and integers.
    pub fn bit_cast(&mut self, value: Value, ty: Type) -> Result<Value> {
        let from = self.out.ty(value);
        let integer =
            |pointer: Type| pointer.with_lane(builtin::size_type(self.out.module)).unwrap_or(pointer);
        Ok(match (from.lane().is_pointer(), ty.lane().is_pointer()) {
            (true, true) => self.out.cast(Op::AddrSpaceCast, value, ty),
            (true, false) => {
                let address = self.out.cast(Op::PtrToInt, value, integer(from));
                self.out.cast(Op::BitCast, address, ty)
            }
            (false, true) => {
                let address = self.out.cast(Op::BitCast, value, integer(ty));
                self.out.cast(Op::IntToPtr, address, ty)
            }
            (false, false) if from != ty && (from.is_compound() || ty.is_compound()) => {
                bail!("only numbers and pointers can be cast")
            }
            (false, false) => self.out.cast(Op::BitCast, value, ty),
        })
    }
}
