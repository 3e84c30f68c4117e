//! Float operations in terms of their bits, or of simpler float operations.

use outrigger_ir::IntPredicate::*;
use outrigger_ir::{Flags, FloatPredicate, Instruction, Op, Type};

use crate::sweep::{Operation, Term};

/// The layout of an IEEE 754 binary format.
#[derive(Clone, Copy)]
pub(super) struct Format {
    /// How many bits of the significand are stored.
    pub(super) fraction: u32,
    pub(super) bias: u32,
    /// The mask of all bits but the sign.
    pub(super) magnitude: i128,
}

impl Format {
    pub(super) fn of(ty: Type) -> Option<Self> {
        let fraction = match ty {
            Type::HALF => 10,
            Type::BFLOAT => 7,
            Type::F32 => 23,
            Type::F64 => 52,
            Type::F128 => 112,
            _ => return None,
        };
        let bits = ty.scalar_bits()?;
        Some(Self { fraction, bias: (1 << (bits - fraction - 2)) - 1, magnitude: i128::MAX >> (128 - bits) })
    }

    pub(super) fn infinity(self) -> i128 {
        self.power_of_two(u32::MAX)
    }

    /// The bits of 2^`exponent`, or of infinity if that is too large.
    pub(super) fn power_of_two(self, exponent: u32) -> i128 {
        i128::from(self.bias + exponent.min(self.bias + 1)) << self.fraction
    }

    fn quiet_nan(self) -> i128 {
        self.infinity() | 1 << (self.fraction - 1)
    }
}

/// The classes of `llvm.is.fpclass`.
const NAN: u32 = 0x3;
const INFINITE: u32 = 0x204;
const ZERO: u32 = 0x60;

fn is_class(x: Term<'_>, classes: u32) -> Term<'_> {
    x.sweep.emit(Instruction::new(Op::IsFpClass, Type::I1, [x.value]).with_payload(classes))
}

fn compare<'s>(left: Term<'s>, predicate: FloatPredicate, right: Term<'s>) -> Term<'s> {
    left.sweep
        .emit(Instruction::new(Op::FCmp, Type::I1, [left.value, right.value]).with_detail(predicate as u8))
}

/// The float of `like`'s type that has these bits.
fn with_bits(like: Term<'_>, bits: i128) -> Term<'_> {
    like.sweep.int(like.sweep.int_like(like.ty), bits).reinterpret(like.ty)
}

pub(super) fn expand<'s>(operation: Operation<'s>) -> Option<Term<'s>> {
    use Op::*;
    let (x, ty) = (operation.operand(0), operation.ty);
    let format = Format::of(x.ty)?;
    let arithmetic = |op, left: Term<'s>, right: Term<'s>| {
        x.sweep.emit(Instruction::new(op, ty, [left.value, right.value]).with_flags(operation.flags))
    };
    Some(match operation.op {
        FNeg => (x.to_int() ^ !format.magnitude).reinterpret(ty),
        FAbs => (x.to_int() & format.magnitude).reinterpret(ty),
        CopySign => (x.to_int() & format.magnitude | operation.operand(1).to_int() & !format.magnitude)
            .reinterpret(ty),
        IsFpClass => classify(x.to_int(), format, operation.payload()),
        Canonicalize => arithmetic(FMul, x, with_bits(x, format.power_of_two(0))),
        FMulAdd => arithmetic(FAdd, arithmetic(FMul, x, operation.operand(1)), operation.operand(2)),
        Fma if ty == Type::BFLOAT => fused_in_double(operation.operands()).cast(FpTrunc, ty),
        MinNum | MaxNum | Minimum | Maximum | MinimumNum | MaximumNum => extreme(operation, format),
        Modf => {
            let whole = x.unary(FTrunc);
            let fraction = is_class(x, INFINITE).select(with_bits(x, 0), x.binary(FSub, whole));
            operation.pair(fraction.binary(CopySign, x), whole)
        }
        _ => return None,
    })
}

/// The comparisons that only ask for a class: a test for NaN, and equality with zero.
pub(crate) fn compare_bits(operation: Operation<'_>) -> Option<Term<'_>> {
    use FloatPredicate::*;
    let [left, right] = operation.operands();
    let is_zero = right.to_int().small() == Some(0);
    let (classes, inverted) = match operation.float_predicate() {
        predicate @ (Uno | Ord) if is_zero || left.value == right.value => (NAN, predicate == Ord),
        predicate @ (Oeq | Une) if is_zero => (ZERO, predicate == Une),
        predicate @ (Ueq | One) if is_zero => (ZERO | NAN, predicate == One),
        _ => return None,
    };
    Some(classify(left.to_int(), Format::of(left.ty)?, classes) ^ i32::from(inverted))
}

/// Each class is a range of magnitudes. Neighbours that are wanted with the same signs share a test.
fn classify(bits: Term<'_>, format: Format, classes: u32) -> Term<'_> {
    // Zero, subnormal, normal, infinite, signalling and quiet: where each starts, and its bits for + and -.
    let starts = [0, 1, 1 << format.fraction, format.infinity(), format.infinity() + 1, format.quiet_nan()];
    let flags = [(6, 5), (7, 4), (8, 3), (9, 2), (0, 0), (1, 1)];
    let wanted =
        flags.map(|(positive, negative)| (classes >> positive & 1 == 1, classes >> negative & 1 == 1));

    let (mut result, mut next) = (bits.sweep.int(Type::I1, 0), 0);
    for run in wanted.chunk_by(|left, right| left == right) {
        let least = starts[next];
        next += run.len();
        let greatest = starts.get(next).map_or(format.magnitude, |start| start - 1);
        let magnitude = match run[0] {
            (false, false) => continue,
            (true, true) => bits & format.magnitude,
            (true, false) => bits,
            (false, true) => bits ^ !format.magnitude,
        };
        result = result
            | match run[0] {
                _ if least == greatest => magnitude.is(Eq, least),
                (true, true) if greatest == format.magnitude => magnitude.is(Uge, least),
                _ => (magnitude - least).is(Ule, greatest - least),
            };
    }
    result
}

/// The minimum or maximum, in any of its three treatments of NaN. -0 counts as less than +0.
fn extreme(operation: Operation<'_>, format: Format) -> Term<'_> {
    let (op, [a, b]) = (operation.op, operation.operands());
    let is_minimum = matches!(op, Op::MinNum | Op::Minimum | Op::MinimumNum);
    // With a negative number's magnitude inverted, the bits are ordered as signed integers.
    let [first, second] = [a, b].map(Term::to_int);
    let [first_key, second_key] = [first, second].map(|bits| bits ^ bits.sign() >> 1);
    let takes_first = first_key.is(if is_minimum { Slt } else { Sgt }, second_key);
    if operation.flags.contains(Flags::NO_NANS) {
        return takes_first.select(a, b);
    }
    let (first_is_nan, second_is_nan) = (is_class(a, NAN), is_class(b, NAN));
    let nan = (first_is_nan.select(first, second) | format.quiet_nan()).reinterpret(a.ty);
    if matches!(op, Op::Minimum | Op::Maximum) {
        (first_is_nan | second_is_nan).select(nan, takes_first.select(a, b))
    } else {
        (first_is_nan & second_is_nan).select(nan, (second_is_nan | takes_first & !first_is_nan).select(a, b))
    }
}

/// `a × b + c` as a double, rounded to odd, so that rounding it again gives what one rounding would.
/// The product must be exact in a double.
fn fused_in_double(operands: [Term<'_>; 3]) -> Term<'_> {
    use Op::{FAdd, FMul, FSub};
    let [a, b, addend] = operands.map(|operand| operand.cast(Op::FpExt, Type::F64));
    let product = a.binary(FMul, b);
    let sum = product.binary(FAdd, addend);
    // Knuth's two-sum gives the error exactly, or NaN if the sum is not finite.
    let from_addend = sum.binary(FSub, product);
    let from_product = sum.binary(FSub, from_addend);
    let error = product.binary(FSub, from_product).binary(FAdd, addend.binary(FSub, from_addend));
    let bits = sum.to_int();
    let truncated = bits + (bits ^ error.to_int()).sign();
    let is_inexact = compare(error, FloatPredicate::One, with_bits(error, 0));
    is_inexact.select(truncated | 1, bits).reinterpret(Type::F64)
}
