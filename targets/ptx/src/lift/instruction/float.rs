//! Arithmetic on floats. An approximate instruction gives the nearest result, which lies within its bounds.

use outrigger_ir::FloatPredicate::{Ogt, Olt, Ugt};
use outrigger_ir::IntPredicate::Eq;
use outrigger_ir::{Op, Result, Type};

use super::Site;
use super::rounding::{ROUNDINGS, Rounding};
use crate::lift::build::Term;
use crate::lift::format::Format;

/// The bits of positive infinity, which are those of the exponent.
pub(super) fn infinity(ty: Type) -> u64 {
    match ty {
        Type::HALF => 0x7c00,
        Type::BFLOAT => 0x7f80,
        Type::F32 => f32::INFINITY.to_bits().into(),
        _ => f64::INFINITY.to_bits(),
    }
}

/// The `.approx.ftz.f64` instructions work on the high word alone, and give one NaN for all.
fn in_high_word<'b>(number: Term<'b>, formula: impl Fn(Term<'b>) -> Term<'b>) -> Term<'b> {
    const HIGH: u64 = u64::MAX << 32;
    let exact = formula((number.bits() & HIGH).to(number.ty));
    let nearest = (exact.bits() + (1 << 31)) & HIGH;
    (number.is_nan() | exact.is_nan()).choose(HIGH & i64::MAX as u64, nearest).to(number.ty)
}

fn reciprocal_root(number: Term<'_>) -> Term<'_> {
    let root = number.to_float(Type::F64).unary(Op::Sqrt);
    (root.like(1.0) / root).to_float(number.ty)
}

/// The modifiers that tidy what goes into an instruction and what comes out.
#[derive(Clone, Copy)]
pub(super) struct Tidying {
    flushes: bool,
    pub(super) saturates: bool,
    rectifies: bool,
}

impl Tidying {
    /// With `.ftz`, a subnormal number is a zero of its sign.
    pub(super) fn flush(self, number: Term<'_>) -> Term<'_> {
        if !self.flushes {
            return number;
        }
        let is_tiny = (number.bits() & infinity(number.ty)).is(Eq, 0);
        is_tiny.choose(number.like(0).binary(Op::CopySign, number), number)
    }

    /// `.sat` keeps it between 0 and 1, and `.relu` above 0.
    pub(super) fn clamp(self, number: Term<'_>) -> Term<'_> {
        match self {
            Self { saturates: true, .. } => number
                .compares(Ogt, 0)
                .choose(number.compares(Olt, 1.0).choose(number, number.like(1.0)), number.like(0)),
            Self { rectifies: true, .. } => number.compares(Ugt, 0).choose(number, number.like(0)),
            _ => number,
        }
    }
}

impl<'b> Site<'_, 'b> {
    pub(super) fn tidying(&self) -> Tidying {
        Tidying { flushes: self.has("ftz"), saturates: self.has("sat"), rectifies: self.has("relu") }
    }

    fn compute_float<const N: usize>(
        &self,
        format: Format,
        formula: impl Fn([Term<'b>; N]) -> Term<'b>,
    ) -> Result<()> {
        let tidying = self.tidying();
        // A second type, as in `add.f32.f16`, is that of all sources but the last.
        if matches!(self.name(), "add" | "sub" | "fma")
            && format.whole() == Type::F32
            && let Some(narrow) =
                self.modifier(|word| Format::named(word).filter(|it| it.is_float() && it.bits() == 16))
        {
            let sources =
                self.sources::<N>(std::array::from_fn(|index| if index + 1 < N { narrow } else { format }))?;
            return self.give(tidying.clamp(formula(sources.map(|it| it.to_float(format.ty)))));
        }
        self.compute(format, |sources| {
            tidying.clamp(tidying.flush(formula(sources.map(|it| tidying.flush(it)))))
        })
    }

    fn is_coarse(&self, format: Format) -> bool {
        format.ty == Type::F64 && self.has("approx") && self.has("ftz")
    }

    pub(super) fn float_arithmetic(&self) -> Result<()> {
        let (format, is_approximate) = (self.float_format()?, self.has("approx"));
        let rounding = self.choice(ROUNDINGS).unwrap_or(Rounding::Nearest);
        self.has("full");
        match self.name() {
            "add" => self.compute_float(format, |[a, b]| rounding.add(a, b)),
            "sub" if rounding == Rounding::Nearest => self.compute_float(format, |[a, b]| a - b),
            "sub" => self.compute_float(format, |[a, b]| rounding.add(a, -b)),
            "mul" => self.compute_float(format, |[a, b]| rounding.multiply(a, b)),
            "mad" | "fma" => self.compute_float(format, |[a, b, c]| rounding.multiply_add(a, b, c)),
            "div" if is_approximate => self.compute_float(format, |[a, b]| {
                // It multiplies by a reciprocal, which is zero where it would be subnormal.
                let is_huge = b.unary(Op::FAbs).compares(Ogt, 1.0 / f32::MIN_POSITIVE);
                is_huge.choose(a * b.like(0).binary(Op::CopySign, b), a / b)
            }),
            "div" => self.compute_float(format, |[a, b]| rounding.divide(a, b)),
            "rcp" if self.is_coarse(format) => {
                self.compute_float(format, |[a]| in_high_word(a, |a| a.like(1.0) / a))
            }
            "rcp" => self.compute_float(format, |[a]| rounding.divide(a.like(1.0), a)),
            _ => self.compute_float(format, |[a]| rounding.square_root(a)),
        }
    }

    pub(super) fn float_sign(&self) -> Result<()> {
        let format = self.float_format()?;
        match self.name() {
            "abs" => self.compute_float(format, |[a]| a.unary(Op::FAbs)),
            "neg" => self.compute_float(format, |[a]| -a),
            _ => self.compute(format, |[sign, magnitude]| magnitude.binary(Op::CopySign, sign)),
        }
    }

    pub(super) fn float_extreme(&self) -> Result<()> {
        let (format, joins_signs, is_absolute) = (self.float_format()?, self.has("xorsign"), self.has("abs"));
        let op = match (self.name(), self.has("NaN")) {
            ("min", false) => Op::MinimumNum,
            ("min", true) => Op::Minimum,
            (_, false) => Op::MaximumNum,
            (_, true) => Op::Maximum,
        };
        let pick = |a: Term<'b>, b: Term<'b>| {
            let extreme =
                if is_absolute { a.unary(Op::FAbs).binary(op, b.unary(Op::FAbs)) } else { a.binary(op, b) };
            if joins_signs { extreme.binary(Op::CopySign, (a.bits() ^ b.bits()).to(a.ty)) } else { extreme }
        };
        match self.instruction.operands.len() {
            4 => self.compute_float(format, |[a, b, c]| pick(pick(a, b), c)),
            _ => self.compute_float(format, |[a, b]| pick(a, b)),
        }
    }

    pub(super) fn approximation(&self) -> Result<()> {
        let format = self.need(Some(self.float_format()?).filter(|_| self.has("approx")))?;
        self.compute_float(format, |[a]| match self.name() {
            "sin" => a.unary(Op::Sin),
            "cos" => a.unary(Op::Cos),
            "lg2" => a.unary(Op::Log2),
            "ex2" => a.unary(Op::Exp2),
            "tanh" => a.unary(Op::Tanh),
            _ if self.is_coarse(format) => in_high_word(a, reciprocal_root),
            _ => reciprocal_root(a),
        })
    }
}
