//! What each instruction that is no part of control flow computes, and the arithmetic among them.

use outrigger_ir::{
    Flags, FloatPredicate, Instruction as Record, IntPredicate, Op, Result, Type, Value, bail, error,
};
use spirv::Op as Core;

use super::site::{Site, Target};
use crate::builtin;
use crate::module::Operands;

/// How an instruction maps to one of the IR.
enum Plain {
    /// With the flags that decorations may give it.
    Binary(Op, Flags),
    /// The amount may have another width.
    Shift(Op, Flags),
    Compare(IntPredicate),
    CompareFloats(FloatPredicate),
    Cast(Op),
    /// A change of width, by this cast if it grows.
    Resize(Op),
}

#[inline]
fn plain(op: Core) -> Option<Plain> {
    use {FloatPredicate as F, IntPredicate as I, Plain::*};
    const WRAP: Flags = Flags::NSW.union(Flags::NUW);
    const NONE: Flags = Flags::empty();
    Some(match op {
        Core::IAdd => Binary(Op::Add, WRAP),
        Core::ISub => Binary(Op::Sub, WRAP),
        Core::IMul => Binary(Op::Mul, WRAP),
        Core::UDiv => Binary(Op::UDiv, NONE),
        Core::SDiv => Binary(Op::SDiv, NONE),
        Core::UMod => Binary(Op::URem, NONE),
        Core::SRem => Binary(Op::SRem, NONE),
        Core::BitwiseAnd | Core::LogicalAnd => Binary(Op::And, NONE),
        Core::BitwiseOr | Core::LogicalOr => Binary(Op::Or, NONE),
        Core::BitwiseXor | Core::LogicalNotEqual => Binary(Op::Xor, NONE),
        Core::FAdd => Binary(Op::FAdd, Flags::FAST),
        Core::FSub => Binary(Op::FSub, Flags::FAST),
        Core::FMul => Binary(Op::FMul, Flags::FAST),
        Core::FDiv => Binary(Op::FDiv, Flags::FAST),
        Core::FRem => Binary(Op::FRem, Flags::FAST),
        Core::ShiftLeftLogical => Shift(Op::Shl, WRAP),
        Core::ShiftRightLogical => Shift(Op::LShr, NONE),
        Core::ShiftRightArithmetic => Shift(Op::AShr, NONE),
        Core::IEqual | Core::LogicalEqual | Core::PtrEqual => Compare(I::Eq),
        Core::INotEqual | Core::PtrNotEqual => Compare(I::Ne),
        Core::UGreaterThan => Compare(I::Ugt),
        Core::UGreaterThanEqual => Compare(I::Uge),
        Core::ULessThan => Compare(I::Ult),
        Core::ULessThanEqual => Compare(I::Ule),
        Core::SGreaterThan => Compare(I::Sgt),
        Core::SGreaterThanEqual => Compare(I::Sge),
        Core::SLessThan => Compare(I::Slt),
        Core::SLessThanEqual => Compare(I::Sle),
        Core::FOrdEqual => CompareFloats(F::Oeq),
        Core::FOrdNotEqual | Core::LessOrGreater => CompareFloats(F::One),
        Core::FOrdLessThan => CompareFloats(F::Olt),
        Core::FOrdLessThanEqual => CompareFloats(F::Ole),
        Core::FOrdGreaterThan => CompareFloats(F::Ogt),
        Core::FOrdGreaterThanEqual => CompareFloats(F::Oge),
        Core::FUnordEqual => CompareFloats(F::Ueq),
        Core::FUnordNotEqual => CompareFloats(F::Une),
        Core::FUnordLessThan => CompareFloats(F::Ult),
        Core::FUnordLessThanEqual => CompareFloats(F::Ule),
        Core::FUnordGreaterThan => CompareFloats(F::Ugt),
        Core::FUnordGreaterThanEqual => CompareFloats(F::Uge),
        Core::Ordered => CompareFloats(F::Ord),
        Core::Unordered => CompareFloats(F::Uno),
        Core::ConvertFToU => Cast(Op::FpToUi),
        Core::ConvertFToS => Cast(Op::FpToSi),
        Core::ConvertUToF => Cast(Op::UiToFp),
        Core::ConvertSToF => Cast(Op::SiToFp),
        Core::ConvertPtrToU => Cast(Op::PtrToInt),
        Core::ConvertUToPtr => Cast(Op::IntToPtr),
        Core::PtrCastToGeneric
        | Core::GenericCastToPtr
        | Core::PtrCastToCrossWorkgroupALTERA
        | Core::CrossWorkgroupCastToPtrALTERA => Cast(Op::AddrSpaceCast),
        Core::UConvert => Resize(Op::ZExt),
        Core::SConvert => Resize(Op::SExt),
        Core::FConvert => Resize(Op::FpExt),
        _ => return None,
    })
}

impl Site<'_, '_> {
    /// The result of an instruction that has one, given the operands after it.
    #[inline]
    pub fn compute(&mut self, op: Core, target: Target, operands: Operands) -> Result<Value> {
        let value = match plain(op) {
            Some(plain) => self.plain(op, plain, target, operands)?,
            None => self.other(op, target, operands)?,
        };
        let ty = if value == Value::NONE { Type::VOID } else { self.out.ty(value) };
        if ty != target.ty {
            let spell = |ty| self.out.module.types.display(&self.out.module.names, ty);
            bail!("the result has the type {}, but these operands give {}", spell(target.ty), spell(ty));
        }
        Ok(value)
    }

    #[inline]
    fn plain(&mut self, op: Core, plain: Plain, target: Target, all: Operands) -> Result<Value> {
        let (ty, mut operands, decorations) = (target.ty, all, self.shared.ids.decorations(target.id));
        let (flags, has_modes) = (decorations.flags, decorations.rounding.is_some() || decorations.saturated);
        let first = self.next(&mut operands)?;
        let record = match plain {
            Plain::Binary(op, allowed) => {
                Record::new(op, ty, [first, self.next(&mut operands)?]).with_flags(flags & allowed)
            }
            Plain::Shift(op, allowed) => {
                let amount = self.next(&mut operands)?;
                Record::new(op, ty, [first, self.resized(Op::ZExt, amount, ty)?]).with_flags(flags & allowed)
            }
            Plain::Compare(predicate) => Record::icmp(predicate, ty, first, self.next(&mut operands)?),
            Plain::CompareFloats(predicate) => Record::new(Op::FCmp, ty, [first, self.next(&mut operands)?])
                .with_detail(predicate as u8)
                .with_flags(flags & Flags::FAST),
            Plain::Cast(_) | Plain::Resize(_) if has_modes => return self.built_in(op, target, all),
            Plain::Cast(op) => return Ok(self.out.cast(op, first, ty)),
            Plain::Resize(extend) => return self.resized(extend, first, ty),
        };
        Ok(self.out.place(record))
    }

    /// `value`, scalar or vector, with the lanes of `ty`.
    pub fn resized(&mut self, extend: Op, value: Value, ty: Type) -> Result<Value> {
        let (from, to) = (self.out.ty(value).lane(), ty.lane());
        match from.scalar_bits().zip(to.scalar_bits()) {
            _ if from == to => Ok(value),
            // Between the two floats of 16 bits.
            Some((from, to)) if from == to && extend == Op::FpExt => {
                let wide = self.out.resize(extend, value, Type::F32);
                Ok(self.out.resize(extend, wide, ty.lane()))
            }
            Some((_, bits)) if from.is_int() == to.is_int() => {
                let shape = self.out.like(value, to);
                Ok(if bits > 64 && from.scalar_bits() < Some(bits) {
                    self.out.cast(extend, value, shape)
                } else {
                    self.out.resize(extend, value, to)
                })
            }
            _ => Err(error!("only integers, or only floats, can be converted to another width")),
        }
    }

    fn other(&mut self, op: Core, target: Target, mut operands: Operands) -> Result<Value> {
        let (ty, operands) = (target.ty, &mut operands);
        let flags = self.shared.ids.decorations(target.id).flags;
        let record = match op {
            Core::Load => return self.load(ty, operands),
            Core::Bitcast => return self.next(operands).and_then(|value| self.bit_cast(value, ty)),
            Core::CopyObject | Core::ExpectKHR => return self.next(operands),
            Core::FunctionCall | Core::FunctionPointerCallINTEL => return self.call(op, ty, *operands),
            Core::Undef => return Ok(self.out.body.add(Record::new(Op::Undef, ty, []))),
            Core::Select => Record::new(Op::Select, ty, self.several::<3>(operands)?),
            Core::FNegate => {
                Record::new(Op::FNeg, ty, [self.next(operands)?]).with_flags(flags & Flags::FAST)
            }
            Core::SNegate => Record::new(Op::Sub, ty, [self.integer(ty, 0)?, self.next(operands)?])
                .with_flags(flags & Flags::NSW),
            Core::Not | Core::LogicalNot => {
                Record::new(Op::Xor, ty, [self.next(operands)?, self.integer(ty, -1)?])
            }
            Core::FmaKHR => Record::new(Op::Fma, ty, self.several::<3>(operands)?),
            Core::SDot
            | Core::UDot
            | Core::SUDot
            | Core::SDotAccSat
            | Core::UDotAccSat
            | Core::SUDotAccSat => {
                return self.integer_dot(op, ty, operands);
            }
            Core::BitReverse => Record::new(Op::BitReverse, ty, [self.next(operands)?]),
            Core::VectorTimesScalar => {
                let [vector, scalar] = self.several(operands)?;
                Record::new(Op::FMul, ty, [vector, self.splat(scalar, ty)]).with_flags(flags & Flags::FAST)
            }
            Core::SMod | Core::FMod => return self.several(operands).and_then(|both| self.modulo(ty, both)),
            Core::IAddCarry | Core::ISubBorrow | Core::UMulExtended | Core::SMulExtended => {
                return self.several(operands).and_then(|both| self.double_width(op, ty, both));
            }
            Core::BitFieldInsert | Core::BitFieldSExtract | Core::BitFieldUExtract => {
                let values = operands.0.iter().map(|&id| self.value(id)).collect::<Result<Vec<_>>>()?;
                return self.out.bit_field(op, &values);
            }
            _ => {
                return match self.address(op, target, operands)? {
                    Some(value) => Ok(value),
                    None => match self.composite(op, ty, operands)? {
                        Some(value) => Ok(value),
                        None => self.last_resort(op, target, *operands),
                    },
                };
            }
        };
        Ok(self.out.place(record))
    }

    /// Lifts an instruction that only the built-ins can know.
    pub fn last_resort(&mut self, op: Core, target: Target, operands: Operands) -> Result<Value> {
        if !builtin::is_call(op) {
            bail!("this instruction can't be lifted here");
        }
        self.built_in(op, target, operands)
    }

    /// The integer `number` in every lane of `ty`.
    pub fn integer(&mut self, ty: Type, number: i64) -> Result<Value> {
        Ok(match ty.lane().int_bits() {
            Some(..=64) => self.out.bits(ty, number as u64),
            Some(_) => {
                let narrow = self.out.bits(ty.with_lane(Type::I64).unwrap_or(Type::I64), number as u64);
                self.out.cast(Op::SExt, narrow, ty)
            }
            None => bail!("the result must be an integer"),
        })
    }

    /// The remainder that has the sign of the divisor.
    fn modulo(&mut self, ty: Type, [dividend, divisor]: [Value; 2]) -> Result<Value> {
        let floats = ty.lane().is_float();
        let remainder = self.out.op(if floats { Op::FRem } else { Op::SRem }, [dividend, divisor]);
        let zero = if floats { self.out.bits(ty, 0) } else { self.integer(ty, 0)? };
        let mut compare = |value, float, int| match floats {
            true => self.out.compare_floats(float, value, zero),
            false => self.out.compare(int, value, zero),
        };
        let signs = [remainder, divisor].map(|value| compare(value, FloatPredicate::Olt, IntPredicate::Slt));
        let inexact = compare(remainder, FloatPredicate::One, IntPredicate::Ne);
        let differ = self.out.op(Op::Xor, signs);
        let corrects = self.out.op(Op::And, [differ, inexact]);
        let corrected = self.out.op(if floats { Op::FAdd } else { Op::Add }, [remainder, divisor]);
        Ok(self.out.select(corrects, corrected, remainder))
    }

    /// The operations that give a struct of their result and of what doesn't fit in it.
    fn double_width(&mut self, op: Core, ty: Type, both @ [left, right]: [Value; 2]) -> Result<Value> {
        let (low, high) = match op {
            Core::IAddCarry => {
                let sum = self.out.op(Op::Add, both);
                (sum, self.out.compare(IntPredicate::Ult, sum, left))
            }
            Core::ISubBorrow => {
                (self.out.op(Op::Sub, both), self.out.compare(IntPredicate::Ult, left, right))
            }
            Core::UMulExtended => (self.out.op(Op::Mul, both), self.out.op(Op::UMulHigh, both)),
            _ => (self.out.op(Op::Mul, both), self.out.op(Op::SMulHigh, both)),
        };
        let high = self.resized(Op::ZExt, high, self.out.ty(low))?;
        self.construct(ty, &[low, high])
    }

    /// A scalar factor holds four bytes.
    fn integer_dot(&mut self, op: Core, ty: Type, operands: &mut Operands) -> Result<Value> {
        let (extensions, accumulate) = match op {
            Core::SDot | Core::SDotAccSat => ([Op::SExt, Op::SExt], Op::SAddSat),
            Core::SUDot | Core::SUDotAccSat => ([Op::SExt, Op::ZExt], Op::SAddSat),
            _ => ([Op::ZExt, Op::ZExt], Op::UAddSat),
        };
        let mut factors = self.several::<2>(operands)?;
        for (factor, extend) in factors.iter_mut().zip(extensions) {
            if let Some(bytes) = Type::vector(Type::I8, 4).filter(|_| self.out.ty(*factor) == Type::I32) {
                *factor = self.out.cast(Op::BitCast, *factor, bytes);
            }
            *factor = self.resized(extend, *factor, ty)?;
        }
        let products = self.out.op(Op::Mul, factors);
        let sum = self.out.fold_lanes(Op::Add, products);
        if matches!(op, Core::SDot | Core::UDot | Core::SUDot) {
            return Ok(sum);
        }
        let earlier = self.next(operands)?;
        Ok(self.out.op(accumulate, [sum, earlier]))
    }
}
