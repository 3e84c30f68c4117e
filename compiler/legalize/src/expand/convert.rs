//! Conversions between integers and floats of any width.

use outrigger_ir::IntPredicate::*;
use outrigger_ir::{Flags, Op, Type};

use super::float::Format;
use crate::sweep::{Extension, Operation, Term};

pub(super) fn expand(operation: Operation<'_>) -> Option<Term<'_>> {
    use Op::*;
    let (sweep, op, x, to) = (operation.sweep, operation.op, operation.operand(0), operation.ty);
    Some(match op {
        // With `nuw` or `nsw`, no other bit differs from the lowest.
        Trunc if to == Type::I1 && !operation.flags.is_empty() => x.is(Ne, 0),
        Trunc if to == Type::I1 && sweep.is_legal(x.ty) => {
            if x.is_extended(1, Extension::Zero) { x } else { x & 1 }.is(Ne, 0)
        }
        Trunc | ZExt | SExt if !sweep.is_legal(x.ty) || !sweep.is_legal(to) => {
            let either =
                operation.flags.contains(Flags::NNEG) && x.carrier().is_extended(x.bits(), Extension::Sign);
            x.resize(to, Extension::of(op == SExt || either))
        }
        ZExt | SExt if x.ty == Type::I1 => x.select(sweep.int(to, if op == SExt { -1 } else { 1 }), 0),
        FpExt if x.ty == Type::BFLOAT => {
            (x.to_int().trunc(Type::I32) << 16).reinterpret(Type::F32).cast(FpExt, to)
        }
        FpToSi | FpToUi => to_integer(x.to_int(), Format::of(x.ty)?, to, op == FpToSi),
        SiToFp | UiToFp => to_float(x, Format::of(to)?, sweep.int_like(to), op == SiToFp).reinterpret(to),
        FpToSiSat | FpToUiSat => saturate(x, Format::of(x.ty)?, to, op == FpToSiSat),
        _ => return None,
    })
}

fn wider(first: Type, second: Type) -> Type {
    if first.int_bits() > second.int_bits() { first } else { second }
}

/// Shifts the significand into place.
fn to_integer(bits: Term<'_>, format: Format, to: Type, signed: bool) -> Term<'_> {
    let (work, leading) = (wider(bits.ty, to), 1i128 << format.fraction);
    let exponent = (bits & format.magnitude) >> format.fraction;
    let significand = (bits & (leading - 1) | leading).zext(work);
    let up = exponent - (format.bias + format.fraction);
    let shifted = up.is(Slt, 0).select(significand >> (-up).zext(work), significand << up.zext(work));
    let magnitude = exponent.is(Uge, format.bias).select(shifted.trunc(to), 0);
    if signed { magnitude.negate_if(bits.sign().sext(to)) } else { magnitude }
}

/// Moves the leading bit to the top and rounds to nearest, ties to even. Gives the float's bits.
fn to_float(x: Term<'_>, format: Format, int: Type, signed: bool) -> Term<'_> {
    let sign = if signed { x.sign() } else { x.constant(0) };
    let magnitude = x.negate_if(sign).zext(wider(x.ty, int));
    let (width, precision) = (magnitude.bits(), format.fraction + 1);
    let zeros = (magnitude | 1).unary(Op::Ctlz);
    let (normal, exponent) = (magnitude << zeros, zeros.constant((width - 1).into()) - zeros);
    let kept = normal >> (width - precision);
    let rounds_up = (normal << precision | kept & 1).is(Ugt, normal.sign_bit());
    // The leading bit adds one to the exponent, and a carry out of the fraction another.
    let finite = ((exponent.trunc(int) + (format.bias - 1)) << format.fraction)
        + kept.trunc(int)
        + rounds_up.zext(int);
    let bounded = exponent.is(Ule, format.bias).select(finite, format.infinity());
    x.is(Ne, 0).select(bounded, 0) | sign.sext(int) & !format.magnitude
}

fn saturate(x: Term<'_>, format: Format, to: Type, signed: bool) -> Term<'_> {
    let (bits, converted) = (x.to_int(), x.cast(if signed { Op::FpToSi } else { Op::FpToUi }, to));
    let beyond = format.power_of_two(converted.bits() - u32::from(signed));
    // Unsigned, the sign bit makes a negative number look like a NaN, and both give 0.
    let (magnitude, bound) = match signed {
        true => (bits & format.magnitude, bits.sign().sext(to) ^ !converted.sign_bit()),
        false => (bits, converted.constant(-1)),
    };
    magnitude.is(Ult, beyond).select(converted, magnitude.is(Ule, format.infinity()).select(bound, 0))
}
