//! Integer arithmetic.

use outrigger_ir::IntPredicate::{Eq, Ne};
use outrigger_ir::{Op, Result, Type};

use super::Site;
use crate::lift::build::Term;
use crate::lift::format::Format;

impl<'b> Site<'_, 'b> {
    /// `a + b` or `a - b`, with the carry flag or saturated if the instruction says so.
    fn sum(&self, format: Format, op: Op, a: Term<'b>, b: Term<'b>) -> Term<'b> {
        let (builder, wide) = (self.builder, format.doubled().ty);
        let (takes_carry, gives_carry) = (self.name().ends_with('c'), self.has("cc"));
        if !takes_carry && !gives_carry {
            let saturating = if op == Op::Add { Op::SAddSat } else { Op::SSubSat };
            return a.binary(if format.is_signed() && self.has("sat") { saturating } else { op }, b);
        }
        // A difference is `a + !b + 1`, and the flag is the carry of that sum. It shows where the two chains mix.
        let (b, first_carry) = if op == Op::Add { (b, 0) } else { (!b, 1) };
        let carry = if takes_carry {
            builder.read(self.function.carry).to(wide)
        } else {
            builder.constant(wide, first_carry)
        };
        let exact = a.to(wide) + b.to(wide) + carry;
        if gives_carry {
            builder.write(self.function.carry, exact.piece(a.ty, 1).is(Ne, 0));
        }
        exact.to(a.ty)
    }

    pub(super) fn add(&self) -> Result<()> {
        let format = self.need(Some(self.format()?).filter(|it| !it.is_float()))?;
        let op = if self.name().starts_with("add") { Op::Add } else { Op::Sub };
        self.compute(format, |[a, b]| self.sum(format, op, a, b))
    }

    pub(super) fn multiply(&self) -> Result<()> {
        let (format, part) = (self.int_format()?, self.need(self.one_of(&["lo", "hi", "wide"]))?);
        let (wide, is_short) = (format.doubled(), self.name().ends_with("24"));
        let product = |a: Term<'b>, b: Term<'b>| {
            let exact = |it: Term<'b>| {
                it.to(if is_short { Type::int(24) } else { it.ty }).extend(wide.ty, format.is_signed())
            };
            match part {
                "lo" if !is_short => a * b,
                "lo" => (exact(a) * exact(b)).to(a.ty),
                "hi" => ((exact(a) * exact(b)) >> if is_short { 16 } else { a.width() }).to(a.ty),
                _ => exact(a) * exact(b),
            }
        };
        if self.name().starts_with("mul") {
            return self.compute(format, |[a, b]| product(a, b));
        }
        let result = if part == "wide" { wide } else { format };
        let [a, b, c] = self.sources([format, format, result])?;
        self.give(self.sum(result, Op::Add, product(a, b), c))
    }

    /// PTX leaves open what comes of dividing by zero, but it is no fault. GPUs give all ones.
    pub(super) fn divide(&self) -> Result<()> {
        let (format, is_quotient) = (self.int_format()?, self.name() == "div");
        self.compute(format, |[a, b]| {
            let by_zero = b.is(Eq, 0);
            let result = if format.is_signed() {
                // The least number over -1 would overflow.
                let negates = b.is(Eq, !b.like(0));
                let b = (by_zero | negates).choose(1, b);
                if is_quotient { negates.choose(-a, a.binary(Op::SDiv, b)) } else { a.binary(Op::SRem, b) }
            } else {
                a.binary(if is_quotient { Op::UDiv } else { Op::URem }, by_zero.choose(1, b))
            };
            by_zero.choose(u64::MAX, result)
        })
    }

    pub(super) fn magnitude(&self) -> Result<()> {
        let format = self.need(Some(self.format()?).filter(|it| !it.is_float()))?;
        let [least, greatest] = if format.is_signed() { [Op::SMin, Op::SMax] } else { [Op::UMin, Op::UMax] };
        match self.name() {
            "abs" => self.compute(format, |[a]| a.unary(Op::Abs)),
            "neg" => self.compute(format, |[a]| -a),
            "sad" => self.compute(format, |[a, b, c]| a.binary(greatest, b) - a.binary(least, b) + c),
            name => {
                let (op, rectifies) = (if name == "min" { least } else { greatest }, self.has("relu"));
                self.compute(format, |[a, b]| {
                    if rectifies { a.binary(op, b).binary(Op::SMax, 0) } else { a.binary(op, b) }
                })
            }
        }
    }

    pub(super) fn dot_product(&self) -> Result<()> {
        let (left, right) = (self.int_format()?, self.int_format()?);
        let (count, lane, first) = match self.name() {
            "dp4a" => (4, Type::I8, 0),
            _ => (2, Type::I16, self.need(self.choice(&[("lo", 0), ("hi", 2)]))?),
        };
        self.compute(Format::B32, |[a, b, c]| {
            (0..count).fold(c, |sum, index| {
                let factor = a.piece(lane, index).extend(c.ty, left.is_signed());
                sum + factor * b.piece(Type::I8, first + index).extend(c.ty, right.is_signed())
            })
        })
    }
}
