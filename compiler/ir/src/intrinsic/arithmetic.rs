//! Expansions of the intrinsics on integers and floats that have no operation of their own.

use crate::expansion::{Expansion, MALFORMED, Made};
use crate::{ConstantKind, FloatPredicate, Instruction, IntPredicate, Op, Type, Value, limits};

/// `abs`, `ctlz` and `cttz`: the defined result serves where poison is allowed.
pub(super) fn without_poison_flag(e: &mut Expansion, op: Op) -> Made {
    match e.arguments[..] {
        [value, flag] if e.type_of(flag) == Type::I1 => e.op(op, [value]),
        _ => Err(MALFORMED),
    }
}

pub(super) fn is_constant(e: &mut Expansion) -> Made {
    let [value] = e.arguments()?;
    let record = e.record(value);
    let kind = record.as_constant().map(|id| &e.module.constants[id].kind);
    let known = record.op == Op::Scalar
        || matches!(kind, Some(ConstantKind::Wide(_) | ConstantKind::Zero | ConstantKind::Data(_)));
    e.int(Type::I1, known.into())
}

pub(super) fn carryless_multiply(e: &mut Expansion) -> Made {
    let [a, b] = e.arguments()?;
    let width = e.ty.lane().int_bits().ok_or(MALFORMED)?;
    if width == 1 {
        return e.op(Op::And, [a, b]);
    }
    let (count, zero) = (e.int(Type::I32, width.into())?, e.int(e.ty, 0)?);
    let [product, ..] = e.repeat(count, [zero, a, b], |e, [product, a, b]| {
        let bit = e.op_by(Op::And, b, 1)?;
        let mask = e.op(Op::Sub, [zero, bit])?;
        let term = e.op(Op::And, [a, mask])?;
        Ok([e.op(Op::Xor, [product, term])?, e.op_by(Op::Shl, a, 1)?, e.op_by(Op::LShr, b, 1)?])
    })?;
    Ok(product)
}

/// The operands of a fixed-point intrinsic at twice their width, and its scale.
fn fixed_operands(e: &mut Expansion, extend: Op) -> Made<(Value, Value, u64)> {
    let [a, b, scale] = e.arguments()?;
    let scale = e.immediate(scale)?;
    let fits = |&width: &u32| scale <= width && width <= limits::INTEGER_BITS / 2;
    let width = e.ty.lane().int_bits().filter(fits).filter(|_| [e.type_of(a), e.type_of(b)] == [e.ty; 2]);
    let wide = width.and_then(|width| e.ty.with_lane(Type::int(2 * width))).ok_or(MALFORMED)?;
    Ok((e.cast(extend, a, wide)?, e.cast(extend, b, wide)?, scale.into()))
}

fn fixed_result(e: &mut Expansion, mut value: Value, extend: Op, saturate: bool) -> Made {
    let (wide, width) = (e.type_of(value), e.ty.lane().int_bits().ok_or(MALFORMED)?);
    if saturate && extend == Op::SExt {
        let (highest, all) = (e.ones(wide, width - 1)?, e.ones(wide, 2 * width)?);
        let lowest = e.op(Op::Xor, [highest, all])?;
        value = e.op(Op::SMin, [value, highest])?;
        value = e.op(Op::SMax, [value, lowest])?;
    } else if saturate {
        let highest = e.ones(wide, width)?;
        value = e.op(Op::UMin, [value, highest])?;
    }
    e.cast(Op::Trunc, value, e.ty)
}

pub(super) fn fixed_multiply(e: &mut Expansion, extend: Op, saturate: bool) -> Made {
    let (a, b, scale) = fixed_operands(e, extend)?;
    let product = e.op(Op::Mul, [a, b])?;
    let scaled = e.op_by(if extend == Op::SExt { Op::AShr } else { Op::LShr }, product, scale)?;
    fixed_result(e, scaled, extend, saturate)
}

/// Rounds down, as multiplication does.
pub(super) fn fixed_divide(e: &mut Expansion, extend: Op, saturate: bool) -> Made {
    let (a, b, scale) = fixed_operands(e, extend)?;
    let a = e.op_by(Op::Shl, a, scale)?;
    let mut quotient = e.op(if extend == Op::SExt { Op::SDiv } else { Op::UDiv }, [a, b])?;
    if extend == Op::SExt {
        let (back, signs) = (e.op(Op::Mul, [quotient, b])?, e.op(Op::Xor, [a, b])?);
        let zero = e.int(e.type_of(a), 0)?;
        let (inexact, negative) =
            (e.compare(IntPredicate::Ne, back, a)?, e.compare(IntPredicate::Slt, signs, zero)?);
        let too_high = e.op(Op::And, [inexact, negative])?;
        let excess = e.cast(Op::ZExt, too_high, e.type_of(a))?;
        quotient = e.op(Op::Sub, [quotient, excess])?;
    }
    fixed_result(e, quotient, extend, saturate)
}

/// Out of range the result is unspecified but not poison, so the conversion saturates.
pub(super) fn round_to_integer(e: &mut Expansion, rounding: Op) -> Made {
    let rounded = e.op(rounding, e.arguments::<1>()?)?;
    e.cast(Op::FpToSiSat, rounded, e.ty)
}

pub(super) fn sine_and_cosine(e: &mut Expansion) -> Made {
    let (angle, flags) = (e.arguments::<1>()?, e.flags());
    let ty = e.type_of(angle[0]);
    let sine = e.emit(Instruction::new(Op::Sin, ty, angle).with_flags(flags))?;
    let cosine = e.emit(Instruction::new(Op::Cos, ty, angle).with_flags(flags))?;
    e.structure(&[sine, cosine])
}

/// `sincospi`. Whole quarter turns are taken off exactly, and only the rest is multiplied by π.
pub(super) fn sine_and_cosine_of_half_turns(e: &mut Expansion) -> Made {
    /// What `f64` leaves out of π.
    const PI_REST: f64 = 1.224_646_799_147_353_2e-16;
    let [x] = e.arguments()?;
    let ty = e.type_of(x);
    let (two, half) = (e.float(ty, 2.0)?, e.float(ty, 0.5)?);
    let x = e.op(Op::FRem, [x, two])?;
    let doubled = e.op(Op::FMul, [x, two])?;
    let quarters = e.op(Op::RoundEven, [doubled])?;
    let taken = e.op(Op::FMul, [quarters, half])?;
    let rest = e.op(Op::FSub, [x, taken])?;
    let (pi, pi_rest) = (e.float(ty, std::f64::consts::PI)?, e.float(ty, PI_REST)?);
    let pi = e.op(Op::FAdd, [pi, pi_rest])?;
    let angle = e.op(Op::FMul, [rest, pi])?;
    let (mut sine, mut cosine) = (e.op(Op::Sin, [angle])?, e.op(Op::Cos, [angle])?);
    let quarters = e.cast(Op::FpToSiSat, quarters, ty.with_lane(Type::I32).ok_or(MALFORMED)?)?;
    let (zero, none) = (e.float(ty, 0.0)?, e.int(e.type_of(quarters), 0)?);
    for turn in [1, 2] {
        let bit = e.op_by(Op::And, quarters, turn)?;
        let turns = e.compare(IntPredicate::Ne, bit, none)?;
        let (minus_sine, minus_cosine) = (e.op(Op::FSub, [zero, sine])?, e.op(Op::FSub, [zero, cosine])?);
        let turned = if turn == 1 { (cosine, minus_sine) } else { (minus_sine, minus_cosine) };
        (sine, cosine) = (e.select(turns, turned.0, sine)?, e.select(turns, turned.1, cosine)?);
    }
    // A sine of zero has the sign of the argument.
    let (vanishes, signed_zero) =
        (e.compare_floats(FloatPredicate::Oeq, sine, zero)?, e.op(Op::CopySign, [zero, x])?);
    let sine = e.select(vanishes, signed_zero, sine)?;
    e.structure(&[sine, cosine])
}

pub(super) fn is_class(e: &mut Expansion) -> Made {
    let [value, classes] = e.arguments()?;
    e.emit(Instruction::new(Op::IsFpClass, e.ty, [value]).with_payload(e.immediate(classes)?))
}

pub(super) fn constrained_comparison(e: &mut Expansion) -> Made {
    let [left, right, predicate] = e.arguments()?;
    e.compare_floats(FloatPredicate::from_keyword(e.text(predicate)?).ok_or(MALFORMED)?, left, right)
}

pub(super) fn to_half_bits(e: &mut Expansion) -> Made {
    let half = e.resize(Op::FpExt, e.arguments::<1>()?[0], Type::HALF)?;
    e.cast(Op::BitCast, half, Type::I16)
}

pub(super) fn from_half_bits(e: &mut Expansion) -> Made {
    let half = e.cast(Op::BitCast, e.arguments::<1>()?[0], Type::HALF)?;
    e.resize(Op::FpExt, half, e.ty)
}
