//! Rounding in a direction, which IR lacks. The result is rounded to the nearest, compared with the exact one, and
//! moved to its neighbour if it fell on the wrong side.

use outrigger_ir::FloatPredicate::{Oeq, Ogt, Olt};
use outrigger_ir::{Op, Type};

use crate::lift::build::Term;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Rounding {
    Nearest,
    Zero,
    Down,
    Up,
}

pub(super) const ROUNDINGS: &[(&str, Rounding)] =
    &[("rn", Rounding::Nearest), ("rz", Rounding::Zero), ("rm", Rounding::Down), ("rp", Rounding::Up)];

/// Whether a rounded number is above the exact one, and whether it is below.
type Side<'b> = [Term<'b>; 2];

pub(super) fn side<'b>(rounded: Term<'b>, exact: Term<'b>) -> Side<'b> {
    [Ogt, Olt].map(|predicate| rounded.compares(predicate, exact))
}

/// As a type in which products are exact, and neither they nor their sums leave the range.
fn widened(number: Term<'_>) -> Term<'_> {
    number.to_float(if number.ty == Type::F64 { Type::F128 } else { Type::F64 })
}

/// The side of a sum, by Knuth's two-sum: the wide sum and its error add up to the exact one.
fn side_of_sum<'b>(rounded: Term<'b>, a: Term<'b>, b: Term<'b>) -> Side<'b> {
    let (rounded, sum) = (widened(rounded), a + b);
    let of_b = sum - a;
    let error = (a - (sum - of_b)) + (b - of_b);
    let (is_same, coarse, fine) =
        (rounded.compares(Oeq, sum), side(rounded, sum), side(error.like(0.0), error));
    [0, 1].map(|which| is_same.choose(fine[which], coarse[which]))
}

impl Rounding {
    /// `side` is only asked if there is a direction.
    pub(super) fn mend<'b>(self, nearest: Term<'b>, side: impl FnOnce(Term<'b>) -> Side<'b>) -> Term<'b> {
        if self == Self::Nearest {
            return nearest;
        }
        let ([above, below], is_negative, bits) = (side(nearest), nearest.is_negative(), nearest.bits());
        let (too_large, too_small) = (is_negative.choose(below, above), is_negative.choose(above, below));
        let goes_out = match self {
            Self::Down => is_negative,
            Self::Up => !is_negative,
            _ => is_negative.like(0),
        };
        goes_out.choose(bits + too_small.to(bits.ty), bits - too_large.to(bits.ty)).to(nearest.ty)
    }

    /// When rounding down, a sum that cancels is a negative zero, so that works on negated numbers.
    pub(super) fn add<'b>(self, a: Term<'b>, b: Term<'b>) -> Term<'b> {
        match self {
            Self::Down => -Self::Up.add(-a, -b),
            _ => self.mend(a + b, |sum| side_of_sum(sum, widened(a), widened(b))),
        }
    }

    pub(super) fn multiply_add<'b>(self, a: Term<'b>, b: Term<'b>, c: Term<'b>) -> Term<'b> {
        match self {
            Self::Down => -Self::Up.multiply_add(-a, b, -c),
            _ => self
                .mend(a.ternary(Op::Fma, b, c), |sum| side_of_sum(sum, widened(a) * widened(b), widened(c))),
        }
    }

    pub(super) fn multiply<'b>(self, a: Term<'b>, b: Term<'b>) -> Term<'b> {
        self.mend(a * b, |product| side(widened(product), widened(a) * widened(b)))
    }

    pub(super) fn divide<'b>(self, a: Term<'b>, b: Term<'b>) -> Term<'b> {
        self.mend(a / b, |quotient| {
            side(widened(quotient) * widened(b.unary(Op::FAbs)), widened(b.is_negative().choose(-a, a)))
        })
    }

    pub(super) fn square_root(self, a: Term<'_>) -> Term<'_> {
        self.mend(a.unary(Op::Sqrt), |root| side(widened(root) * widened(root), widened(a)))
    }

    /// To a float that is no wider.
    pub(super) fn narrow(self, number: Term<'_>, ty: Type) -> Term<'_> {
        self.mend(number.to_float(ty), |narrow| side(narrow.to_float(Type::F64), number.to_float(Type::F64)))
    }
}
