//! Floating-point operations. All formats widen exactly to `fp128`, which does the work.
//!
//! For a narrower result, `fp128` rounds to odd: toward zero, with the last bit set if anything was lost.
//! Rounding that to the nearest value of the narrower format gives what rounding the exact result would.

use std::cmp::Ordering;

use num_bigint::{BigInt, BigUint, Sign};
use num_traits::{One, ToPrimitive, Zero};
use outrigger_ir::{FloatKind, Op, Result, Type, bail};
use rustc_apfloat::ieee::{BFloat, Double, Half, Quad, Single, X87DoubleExtended};
use rustc_apfloat::{Category, Float, FloatConvert, Round, Status, StatusAnd};

use super::integer::Exact;
use super::{Operator, Scalar, outcome};
use crate::words::{self, Words};

/// Evaluates `$body` with `$format` standing for the type that models `$ty`.
macro_rules! in_format {
    ($ty:expr, $format:ident => $body:expr) => {
        in_format!($ty, $format, $body, Half Half, BFloat BFloat, Float Single, Double Double, Fp128 Quad,
            X86Fp80 X87DoubleExtended)
    };
    ($ty:expr, $format:ident, $body:expr, $($kind:ident $model:ident),*) => {
        match $ty.float_kind() {
            $(Some(FloatKind::$kind) => {
                type $format = $model;
                $body
            })*
            _ => bail!("the interpreter can't compute with {:?}", $ty),
        }
    };
}

fn convert<From: FloatConvert<To>, To: Float>(number: From) -> To {
    number.convert(&mut false).value
}

fn widen(scalar: Scalar<'_>) -> Result<Quad> {
    Ok(in_format!(scalar.ty, Format => convert(Format::from_bits(words::to_u128(scalar.words)))))
}

fn narrow(number: Quad, ty: Type) -> Result<Words> {
    let bits = in_format!(ty, Format => convert::<_, Format>(number).to_bits());
    Ok(words::from_u128(ty.scalar_bits().unwrap_or(0), bits))
}

/// The result of `compute`, rounded so that narrowing it to `ty` rounds only once.
fn once(ty: Type, compute: impl FnOnce(Round) -> StatusAnd<Quad>) -> Quad {
    if ty == Type::F128 {
        return compute(Round::NearestTiesToEven).value;
    }
    let StatusAnd { status, value } = compute(Round::TowardZero);
    Quad::from_bits(value.to_bits() | u128::from(status.contains(Status::INEXACT)))
}

/// The result of `compute`, rounded to `ty`.
fn rounded(ty: Type, compute: impl FnOnce(Round) -> StatusAnd<Quad>) -> Result<Quad> {
    widen(Scalar { ty, words: &narrow(once(ty, compute), ty)? })
}

pub(super) fn evaluate(operator: Operator, ty: Type, operands: &[Scalar<'_>]) -> Result<Words> {
    let (op, first, bits) = (operator.op, operands[0], ty.scalar_bits().unwrap_or(0));
    let negative = |scalar: Scalar<'_>| scalar.bit(scalar.bits() - 1);
    let with_sign = |negative: bool| {
        let mut result = Words::from_slice(first.words);
        words::set_field(&mut result, (bits - 1).into(), 1, negative.into());
        Ok(result)
    };
    let truth = |truth: bool| Ok(words::take(bits, [truth.into()]));
    match op {
        Op::FNeg => with_sign(!negative(first)),
        Op::FAbs => with_sign(false),
        Op::CopySign => with_sign(negative(operands[1])),
        Op::IsFpClass => truth(operator.payload >> class(first)? & 1 != 0),
        Op::FCmp => truth(operator.detail & outcome(widen(first)?.partial_cmp(&widen(operands[1])?)) != 0),
        Op::SiToFp | Op::UiToFp => {
            let (sign, magnitude) = BigInt::read(first, op == Op::SiToFp).into_parts();
            let number = scaled(&magnitude, 0, ty);
            narrow(if sign == Sign::Minus { -number } else { number }, ty)
        }
        Op::FpToSi | Op::FpToUi | Op::FpToSiSat | Op::FpToUiSat => Ok(to_integer(op, widen(first)?, bits)),
        Op::Frexp if operator.detail == 1 => {
            let number = widen(first)?;
            Ok(BigInt::from(if number.is_finite_non_zero() { number.ilogb() + 1 } else { 0 }).to_words(bits))
        }
        _ => narrow(arithmetic(operator, ty, operands)?, ty),
    }
}

fn arithmetic(operator: Operator, ty: Type, operands: &[Scalar<'_>]) -> Result<Quad> {
    let (op, a) = (operator.op, widen(operands[0])?);
    let b = operands.get(1).filter(|b| b.ty.is_float()).map_or(Ok(Quad::ZERO), |&b| widen(b))?;
    let exponent = || BigInt::signed(operands[1]).saturated(32, true).to_i32().unwrap_or(0);
    let whole = |round| a.round_to_integral(round).value;
    Ok(match op {
        Op::FpExt | Op::FpTrunc | Op::Canonicalize => a,
        Op::FAdd => once(ty, |round| a.add_r(b, round)),
        Op::FSub => once(ty, |round| a.sub_r(b, round)),
        Op::FMul => once(ty, |round| a.mul_r(b, round)),
        Op::FDiv => once(ty, |round| a.div_r(b, round)),
        Op::FRem => remainder(a, b),
        Op::Fma | Op::FMulAdd => {
            let c = widen(operands[2])?;
            let product = rounded(ty, |round| a.mul_r(b, round))?;
            once(ty, |round| if op == Op::Fma { a.mul_add_r(b, c, round) } else { product.add_r(c, round) })
        }
        Op::Sqrt => square_root(a, ty),
        Op::Floor => whole(Round::TowardNegative),
        Op::Ceil => whole(Round::TowardPositive),
        Op::FTrunc => whole(Round::TowardZero),
        Op::Round => whole(Round::NearestTiesToAway),
        Op::RoundEven => whole(Round::NearestTiesToEven),
        Op::Modf if operator.detail == 1 => whole(Round::TowardZero),
        Op::Modf if a.is_infinite() => Quad::ZERO.copy_sign(a),
        Op::Modf => (a - whole(Round::TowardZero)).value.copy_sign(a),
        Op::Frexp => a.frexp(&mut 0),
        Op::Ldexp => a.scalbn(exponent().clamp(-1 << 16, 1 << 16)),
        Op::Powi => integer_power(a, exponent(), ty)?,
        Op::MinNum | Op::MinimumNum | Op::Minimum => extreme(a, b, Ordering::Less, op == Op::Minimum),
        Op::MaxNum | Op::MaximumNum | Op::Maximum => extreme(a, b, Ordering::Greater, op == Op::Maximum),
        _ => {
            let [a, b] = [a, b].map(|number| f64::from_bits(convert::<_, Double>(number).to_bits() as u64));
            convert(Double::from_bits(elementary(op, a, b)?.to_bits().into()))
        }
    })
}

/// The functions whose last bits the IR leaves open.
fn elementary(op: Op, a: f64, b: f64) -> Result<f64> {
    Ok(match op {
        Op::Pow => libm::pow(a, b),
        Op::Exp => libm::exp(a),
        Op::Exp2 => libm::exp2(a),
        Op::Exp10 => libm::exp10(a),
        Op::Log => libm::log(a),
        Op::Log2 => libm::log2(a),
        Op::Log10 => libm::log10(a),
        Op::Sin => libm::sin(a),
        Op::Cos => libm::cos(a),
        Op::Tan => libm::tan(a),
        Op::Asin => libm::asin(a),
        Op::Acos => libm::acos(a),
        Op::Atan => libm::atan(a),
        Op::Atan2 => libm::atan2(a, b),
        Op::Sinh => libm::sinh(a),
        Op::Cosh => libm::cosh(a),
        Op::Tanh => libm::tanh(a),
        _ => bail!("`{}` has no meaning on floats", op.name()),
    })
}

/// The bit that stands for a number's class in the mask of `llvm.is.fpclass`.
fn class(scalar: Scalar<'_>) -> Result<u32> {
    in_format!(scalar.ty, Format => {
        let number = Format::from_bits(words::to_u128(scalar.words));
        let distance = match number.category() {
            Category::NaN => return Ok(u32::from(!number.is_signaling())),
            Category::Zero => 0,
            Category::Normal => 1 + u32::from(!number.is_denormal()),
            Category::Infinity => 3,
        };
        Ok(if number.is_negative() { 5 - distance } else { 6 + distance })
    })
}

/// The magnitude of a finite number, as an integer times a power of two.
fn split(number: Quad) -> (BigUint, i32) {
    let exponent = if number.is_zero() { 0 } else { number.ilogb() + 1 - Quad::PRECISION as i32 };
    (number.abs().scalbn(-exponent).to_u128(128).value.into(), exponent)
}

/// `integer` times two to the `exponent`, ready to be narrowed to `ty`.
fn scaled(integer: &BigUint, exponent: i32, ty: Type) -> Quad {
    let dropped = integer.bits().saturating_sub(128);
    let sticky = integer.trailing_zeros().is_some_and(|zeros| zeros < dropped);
    let top = (integer >> dropped).to_u128().unwrap_or(0) | u128::from(sticky);
    once(ty, |round| Quad::from_u128_r(top, round)).scalbn(exponent + dropped as i32)
}

fn to_integer(op: Op, number: Quad, bits: u32) -> Words {
    let magnitude = match number.category() {
        Category::NaN => BigUint::ZERO,
        Category::Infinity => BigUint::one() << bits,
        _ => match split(number) {
            (integer, exponent @ 0..) => integer << exponent,
            (integer, exponent) => integer >> -exponent,
        },
    };
    let exact = BigInt::from_biguint(if number.is_negative() { Sign::Minus } else { Sign::Plus }, magnitude);
    let nearest = exact.clone().saturated(bits, matches!(op, Op::FpToSi | Op::FpToSiSat));
    let poison = matches!(op, Op::FpToSi | Op::FpToUi) && (number.is_nan() || nearest != exact);
    if poison { words::junk(bits) } else { nearest.to_words(bits) }
}

fn remainder(a: Quad, b: Quad) -> Quad {
    if !a.is_finite_non_zero() || !b.is_finite_non_zero() {
        return a.c_fmod(b).value;
    }
    let ((dividend, high), (divisor, low)) = (split(a), split(b));
    let unit = high.min(low);
    scaled(&((dividend << (high - unit)) % (divisor << (low - unit))), unit, Type::F128).copy_sign(a)
}

fn square_root(number: Quad, ty: Type) -> Quad {
    if number.is_negative() && number.is_non_zero() {
        return Quad::NAN;
    }
    if !number.is_finite_non_zero() {
        return number;
    }
    let (integer, exponent) = split(number);
    // Enough bits for a root that is wider than any format, and an exponent that halves.
    let shift = 128 + (exponent & 1);
    let square = integer << shift;
    let root = square.sqrt();
    let inexact = !(square - &root * &root).is_zero();
    scaled(&(root | BigUint::from(inexact)), (exponent - shift) / 2, ty)
}

/// By squaring and multiplying, as C runtimes do.
fn integer_power(mut base: Quad, exponent: i32, ty: Type) -> Result<Quad> {
    let one = Quad::from_u128(1).value;
    let (mut power, mut rest) = (one, exponent.unsigned_abs());
    while rest != 0 {
        if rest & 1 != 0 {
            power = rounded(ty, |round| power.mul_r(base, round))?;
        }
        base = rounded(ty, |round| base.mul_r(base, round))?;
        rest >>= 1;
    }
    Ok(if exponent < 0 { once(ty, |round| one.div_r(power, round)) } else { power })
}

/// The operand that stands on the `wanted` side of the other, with -0 below +0.
fn extreme(a: Quad, b: Quad, wanted: Ordering, keeps_nan: bool) -> Quad {
    let first = match a.partial_cmp(&b) {
        None => a.is_nan() == keeps_nan,
        Some(order) => order.then(b.is_negative().cmp(&a.is_negative())) == wanted,
    };
    if first { a } else { b }
}
