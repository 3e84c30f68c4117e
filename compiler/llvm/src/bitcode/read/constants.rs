//! Blocks of constants, of the module or of one function. A constant may name those that follow it.

use num_bigint::BigUint;
use outrigger_ir::{
    Block, ConstantId, ConstantKind, Error, Expression, Flags, FloatKind, FloatPredicate, GlobalId,
    InlineAsm, IntPredicate, Module, Op, Result, Type, TypeKind, bail, error, limits,
};

use super::Input;
use super::record::{self, Operands, Shelf, Shelved, pick, unknown};
use super::stream::{Buffer, Place};
use crate::bitcode::codes::{BINARY, CASTS, FIRST_INT_PREDICATE, constant, decode_flags, decode_signed};

/// An interned constant, and how deep it nests.
#[derive(Clone, Copy)]
pub(super) struct Interned {
    pub(super) id: ConstantId,
    pub(super) depth: u32,
}

#[derive(Clone, Copy)]
pub(super) enum Slot {
    /// The bits of a scalar, which a function holds without the module's tables.
    Scalar(Type, u64),
    /// The number of its type, and its record.
    Waiting(u64, Shelved),
    Interned(Interned),
}

/// The memory for one block, which a thread reuses.
#[derive(Default)]
pub(super) struct ConstantScratch {
    slots: Vec<Slot>,
    shelf: Shelf,
    operands: Buffer,
}

/// The constants of one block.
pub(super) struct ConstantBlock<'a> {
    input: &'a Input,
    module: &'a Module,
    /// The value number of the first.
    first: u64,
    pub(super) slots: &'a mut [Slot],
    shelf: &'a Shelf,
}

impl<'a> ConstantBlock<'a> {
    pub(super) fn read(
        input: &'a Input,
        module: &'a Module,
        place: Place,
        first: usize,
        scratch: &'a mut ConstantScratch,
    ) -> Result<Self> {
        let ConstantScratch { slots, shelf, operands } = scratch;
        slots.clear();
        shelf.clear();
        let (mut ty, mut type_number) = (Type::I32, u64::MAX);
        input.open(place).for_each(operands, |code, operands, stream| {
            let is_small = ty.scalar_bits().is_some_and(|bits| bits <= 64);
            slots.push(match (code, operands) {
                (constant::SET_TYPE, &[number]) => {
                    (ty, type_number) = (input.types.get(number)?, number);
                    return Ok(());
                }
                (constant::INTEGER, &[word]) if is_small && ty.is_int() => {
                    Slot::Scalar(ty, truncate(ty, decode_signed(word) as u64))
                }
                (constant::FLOAT, &[bits]) if is_small && ty.is_float() => {
                    Slot::Scalar(ty, truncate(ty, bits))
                }
                (constant::NULL, _) if is_small || ty.is_pointer() => Slot::Scalar(ty, 0),
                _ => Slot::Waiting(type_number, shelf.put(code, operands, stream.byte())),
            });
            Ok(())
        })?;
        Ok(Self { input, module, first: first as u64, slots, shelf })
    }

    /// Interns the block's constant at `index`.
    pub(super) fn intern(&mut self, index: usize) -> Result<Interned> {
        self.get(self.first + index as u64, 0)
    }

    fn get(&mut self, number: u64, level: u32) -> Result<Interned> {
        let Some(index) = number.checked_sub(self.first) else {
            return pick(&self.input.values, number, "constant");
        };
        let interned = match pick(self.slots, index, "constant").map_err(|_| unknown("constant", number))? {
            Slot::Interned(interned) => return Ok(interned),
            Slot::Scalar(ty, bits) => {
                Interned { id: self.module.constants.intern(ty, ConstantKind::Scalar(bits)), depth: 0 }
            }
            Slot::Waiting(..) if level > limits::NESTING => return Err(too_deep()),
            Slot::Waiting(type_number, record) => {
                let operands = self.shelf.operands(record);
                let mut builder = Builder { block: self, operands, level, depth: 0 };
                let id =
                    builder.build(record.code, type_number).map_err(|error| error.at_byte(record.byte))?;
                Interned { id, depth: builder.depth }
            }
        };
        self.slots[index as usize] = Slot::Interned(interned);
        Ok(interned)
    }
}

fn too_deep() -> Error {
    error!("a constant holds itself, or nests more than {} deep", limits::NESTING)
}

#[inline]
fn truncate(ty: Type, bits: u64) -> u64 {
    bits & u64::MAX >> (64 - ty.scalar_bits().map_or(64, |width| width.min(64)))
}

/// The operation that `number` is on operands of type `ty`.
#[inline(always)]
pub(super) fn binary(number: u64, ty: Type) -> Result<Op> {
    match pick(&BINARY, number, "binary operation")? {
        (on_integers, _) if !ty.lane().is_float() => Ok(on_integers),
        (_, on_floats) => on_floats.ok_or_else(|| unknown("operation on floats", number)),
    }
}

/// The comparison and the detail that the predicate `number` stands for.
#[inline(always)]
pub(super) fn comparison(number: u64) -> Result<(Op, u8)> {
    match number.checked_sub(FIRST_INT_PREDICATE) {
        Some(index) if index < IntPredicate::ALL.len() as u64 => Ok((Op::ICmp, index as u8)),
        None if number < FloatPredicate::ALL.len() as u64 => Ok((Op::FCmp, number as u8)),
        _ => Err(unknown("predicate", number)),
    }
}

/// Turns one record into a constant.
struct Builder<'a, 'b> {
    block: &'b mut ConstantBlock<'a>,
    operands: Operands<'a>,
    /// How many constants are waiting for this one.
    level: u32,
    depth: u32,
}

impl Builder<'_, '_> {
    fn build(&mut self, code: u32, type_number: u64) -> Result<ConstantId> {
        let module = self.block.module;
        let ty = if type_number == u64::MAX { Type::I32 } else { self.block.input.types.get(type_number)? };
        if matches!(ty, Type::VOID | Type::LABEL | Type::METADATA) || module.types.as_function(ty).is_some() {
            return Err(self.misfit(ty));
        }
        let kind = match code {
            constant::NULL => return Ok(module.constants.zero(ty)),
            constant::UNDEF => ConstantKind::Undef,
            constant::POISON => ConstantKind::Poison,
            constant::INTEGER | constant::WIDE_INTEGER | constant::FLOAT => {
                let lane = module.constants.bits(ty.lane(), self.bits(code, ty.lane())?);
                if !ty.is_vector() {
                    return Ok(lane);
                }
                ConstantKind::Splat(lane)
            }
            constant::AGGREGATE => self.aggregate(ty)?,
            constant::STRING | constant::DATA => self.data(ty, &[])?,
            constant::C_STRING => self.data(ty, &[0])?,
            constant::BLOCK_ADDRESS => {
                let (function, block) = (self.global()?, self.operands.next()?);
                if block >= self.block.input.block_count(function) {
                    return Err(unknown("block", block));
                }
                ConstantKind::BlockAddress(function, Block(block as u32))
            }
            constant::DSO_LOCAL_EQUIVALENT => ConstantKind::DsoLocalEquivalent(self.global()?),
            constant::NO_CFI => ConstantKind::NoCfi(self.global()?),
            constant::OLD_POINTER_AUTHENTICATION => {
                let no_deactivation = module.constants.zero(Type::PTR);
                ConstantKind::PointerAuthentication([&*self.several(4)?, &[no_deactivation]].concat().into())
            }
            constant::POINTER_AUTHENTICATION => ConstantKind::PointerAuthentication(self.several(5)?),
            constant::ASSEMBLY => {
                let function = self.operands.next()?;
                self.assembly(function)?
            }
            constant::OLD_ASSEMBLY | constant::OLDER_ASSEMBLY | constant::OLDEST_ASSEMBLY => {
                self.assembly(self.block.input.types.pointee(type_number)?)?
            }
            _ => match self.expression(code, ty)? {
                // Most casts between typed pointers have nothing left to do.
                cast if cast.op == Op::BitCast && module.constants[cast.operands[0]].ty == ty => {
                    return Ok(cast.operands[0]);
                }
                expression => ConstantKind::Expression(Box::new(expression)),
            },
        };
        Ok(module.constants.intern(ty, kind))
    }

    fn misfit(&self, ty: Type) -> Error {
        let module = self.block.module;
        error!("a constant does not fit its type, {}", module.types.display(&module.names, ty))
    }

    fn operand(&mut self) -> Result<ConstantId> {
        let operand = self.block.get(self.operands.next()?, self.level + 1)?;
        self.depth = self.depth.max(operand.depth + 1);
        if self.depth > limits::NESTING { Err(too_deep()) } else { Ok(operand.id) }
    }

    /// An operand after its type, which it knows by itself.
    fn typed_operand(&mut self) -> Result<ConstantId> {
        self.operands.next()?;
        self.operand()
    }

    fn several(&mut self, count: usize) -> Result<Box<[ConstantId]>> {
        (0..count).map(|_| self.operand()).collect()
    }

    fn global(&mut self) -> Result<GlobalId> {
        match self.block.module.constants[self.typed_operand()?].kind {
            ConstantKind::Global(global) => Ok(global),
            _ => bail!("a constant must name a global here"),
        }
    }

    fn bits(&self, code: u32, ty: Type) -> Result<BigUint> {
        let is_float = code == constant::FLOAT;
        Ok(match (ty.int_bits(), ty.float_kind(), self.operands.0) {
            (Some(width), _, words @ [_, ..]) if !is_float => record::unsigned_integer(words, width),
            (_, Some(FloatKind::X86Fp80), &[high, low]) if is_float => {
                BigUint::from(u128::from(high) << 16 | u128::from(low as u16))
            }
            (_, Some(kind), &[low, high]) if is_float && kind.bits() == 128 => {
                BigUint::from(u128::from(high) << 64 | u128::from(low))
            }
            (_, Some(kind), &[bits]) if is_float && kind.bits() <= 64 => BigUint::from(truncate(ty, bits)),
            _ => return Err(self.misfit(ty)),
        })
    }

    fn aggregate(&mut self, ty: Type) -> Result<ConstantKind> {
        let Module { types, constants, .. } = self.block.module;
        let members = self.several(self.operands.0.len())?;
        let fits = |(index, &member)| types.member(ty, index) == Some(constants[member].ty);
        if types.member_count(ty) != Some(members.len() as u64) || !(0..).zip(&members).all(fits) {
            return Err(self.misfit(ty));
        }
        Ok(ConstantKind::Aggregate(members))
    }

    fn data(&self, ty: Type, last: &[u64]) -> Result<ConstantKind> {
        let (element, length) = match self.block.module.types.kind(ty) {
            TypeKind::Array { element, length } => (element, length),
            TypeKind::Vector { lane, lanes, scalable: false } => (lane, u64::from(lanes)),
            _ => return Err(self.misfit(ty)),
        };
        let count = self.operands.0.len() + last.len();
        let elements = self.operands.0.iter().chain(last);
        Ok(ConstantKind::Data(match element.scalar_bits().filter(|_| count as u64 == length) {
            Some(8) => elements.map(|&element| element as u8).collect(),
            Some(width @ (16 | 32 | 64)) => elements
                .flat_map(|element| element.to_le_bytes().into_iter().take(width as usize / 8))
                .collect(),
            _ => return Err(self.misfit(ty)),
        }))
    }

    fn assembly(&mut self, function: u64) -> Result<ConstantKind> {
        let names = &self.block.module.names;
        let flags = self.operands.next()?;
        Ok(ConstantKind::InlineAsm(Box::new(InlineAsm {
            function_type: self.block.input.types.get(function)?,
            text: record::name(names, self.operands.counted()?),
            constraints: record::name(names, self.operands.counted()?),
            side_effects: flags & 1 != 0,
            align_stack: flags & 2 != 0,
            intel_dialect: flags & 4 != 0,
            unwinds: flags & 8 != 0,
        })))
    }

    fn expression(&mut self, code: u32, ty: Type) -> Result<Expression> {
        Ok(match code {
            constant::BINARY => {
                let op = binary(self.operands.next()?, ty)?;
                let operands = self.several(2)?;
                Expression { flags: decode_flags(op, self.operands.or_zero()), ..plain(op, operands) }
            }
            constant::UNARY => {
                plain(pick(&[Op::FNeg], self.operands.next()?, "unary operation")?, self.several(1)?)
            }
            constant::CAST => plain(pick(&CASTS, self.operands.next()?, "cast")?, [self.typed_operand()?]),
            constant::SELECT => plain(Op::Select, self.several(3)?),
            constant::EXTRACT_ELEMENT => {
                plain(Op::ExtractElement, [self.typed_operand()?, self.typed_operand()?])
            }
            constant::INSERT_ELEMENT => {
                plain(Op::InsertElement, [self.operand()?, self.operand()?, self.typed_operand()?])
            }
            constant::SHUFFLE => plain(Op::ShuffleVector, self.several(3)?),
            constant::RESIZING_SHUFFLE => {
                plain(Op::ShuffleVector, [self.typed_operand()?, self.operand()?, self.operand()?])
            }
            constant::COMPARE => {
                let operands = [self.typed_operand()?, self.operand()?];
                let (op, detail) = comparison(self.operands.next()?)?;
                Expression { detail, ..plain(op, operands) }
            }
            constant::GEP
            | constant::IN_RANGE_GEP
            | constant::OLD_GEP
            | constant::OLD_IN_BOUNDS_GEP
            | constant::OLD_IN_RANGE_GEP => self.element_pointer(code)?,
            _ => return Err(unknown("constant record", code)),
        })
    }

    fn element_pointer(&mut self, code: u32) -> Result<Expression> {
        let source = self.block.input.types.get(self.operands.next()?)?;
        let flags = match code {
            constant::OLD_GEP => 0,
            constant::OLD_IN_BOUNDS_GEP => 1,
            // The other bits say which index is `inrange`, a form that today's IR can't express.
            constant::OLD_IN_RANGE_GEP => self.operands.next()? & 1,
            _ => self.operands.next()?,
        };
        let mut in_range = None;
        if code == constant::IN_RANGE_GEP {
            let width = record::integer_width(self.operands.next()?)?;
            in_range = Some(self.operands.range(width)?);
        }
        let count = self.operands.0.len().div_ceil(2).max(1);
        let operands = (0..count).map(|_| self.typed_operand()).collect::<Result<_>>()?;
        let op = Op::GetElementPtr;
        Ok(Expression { op, detail: 0, flags: decode_flags(op, flags), source, in_range, operands })
    }
}

fn plain(op: Op, operands: impl Into<Box<[ConstantId]>>) -> Expression {
    let operands = operands.into();
    Expression { op, detail: 0, flags: Flags::empty(), source: Type::VOID, in_range: None, operands }
}
