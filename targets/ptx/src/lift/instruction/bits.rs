//! Logic, shifts and fields of bits.

use outrigger_ir::IntPredicate::{Eq, Ne, Ugt, Ult};
use outrigger_ir::{Op, Result, Type};

use super::Site;
use crate::lift::build::Term;
use crate::lift::format::Format;

/// The modes of `prmt`, each as the plain selectors that its four choices stand for, the first lowest.
const PERMUTATIONS: [(&str, u64); 6] = [
    ("f4e", 0x6543_5432_4321_3210),
    ("b4e", 0x0123_7012_6701_5670),
    ("rc8", 0x3333_2222_1111_0000),
    ("ecl", 0x3333_3222_3211_3210),
    ("ecr", 0x3210_2210_1110_0000),
    ("rc16", 0x3232_1010_3232_1010),
];

/// A shift by any 32-bit amount: one past the width shifts all bits out.
fn shift<'b>(op: Op, value: Term<'b>, amount: Term<'b>) -> Term<'b> {
    let shifted = value.binary(op, amount.at_most(value.width() - 1).to(value.ty));
    if op == Op::AShr { shifted } else { amount.is(Ult, value.width()).choose(shifted, value.like(0)) }
}

fn right(format: Format) -> Op {
    if format.is_signed() { Op::AShr } else { Op::LShr }
}

/// `length` ones from `start` on, of the type of `like`.
fn mask<'b>(like: Term<'b>, start: Term<'b>, length: Term<'b>) -> Term<'b> {
    shift(Op::Shl, !shift(Op::Shl, like.like(u64::MAX), length), start)
}

/// Extends the lowest `length` bits.
fn extend<'b>(format: Format, value: Term<'b>, length: Term<'b>) -> Term<'b> {
    let unused = length.like(value.width()) - length.at_most(value.width());
    shift(right(format), shift(Op::Shl, value, unused), unused)
}

impl<'b> Site<'_, 'b> {
    pub(super) fn logic(&self) -> Result<()> {
        let format = self.need(Some(self.format()?).filter(|it| !it.is_float()))?;
        match self.name() {
            "and" => self.compute(format, |[a, b]| a & b),
            "or" => self.compute(format, |[a, b]| a | b),
            "xor" => self.compute(format, |[a, b]| a ^ b),
            "not" => self.compute(format, |[a]| !a),
            "cnot" => self.compute(format, |[a]| a.is(Eq, 0).to(a.ty)),
            _ => self.compute(format, |[a]| a.unary(Op::BitReverse)),
        }
    }

    pub(super) fn truth_table(&self) -> Result<()> {
        let (format, join) = (self.int_format()?, self.choice(&[("and", Op::And), ("or", Op::Or)]));
        let operands = self.counted(5 + usize::from(join.is_some()))?;
        let [a, b, c] = [1, 2, 3].map(|index| self.read(&operands[index], format));
        let (a, b, c, table) = (a?, b?, c?, self.immediate(&operands[4])?);
        let input = |it: Term<'b>, is_set: u64| if is_set != 0 { it } else { !it };
        let rows = (0..8).filter(|row| table >> row & 1 != 0);
        let result =
            rows.fold(a.like(0), |all, row| all | input(a, row & 4) & input(b, row & 2) & input(c, row & 1));
        let Some(join) = join else { return self.give(result) };
        self.give_pair(result, result.is(Ne, 0).binary(join, self.read(&operands[5], Format::PREDICATE)?))
    }

    /// What `.clamp` or `.wrap` makes of a number of bits.
    fn limiter(&self) -> Result<fn(Term<'b>) -> Term<'b>> {
        Ok(if self.need(self.one_of(&["clamp", "wrap"]))? == "clamp" {
            |it| it.at_most(32)
        } else {
            |it| it & 31
        })
    }

    pub(super) fn shift(&self) -> Result<()> {
        let format = self.int_format()?;
        if self.name() != "shf" {
            let [value, amount] = self.sources([format, Format::B32])?;
            return self.give(shift(
                if self.name() == "shl" { Op::Shl } else { right(format) },
                value,
                amount,
            ));
        }
        let (direction, limit) = (self.need(self.one_of(&["l", "r"]))?, self.limiter()?);
        self.compute(Format::B32, |[low, high, amount]| {
            let (both, amount) = (Term::join(&[low, high]), limit(amount).to(Type::I64));
            if direction == "l" { (both << amount).piece(low.ty, 1) } else { (both >> amount).to(low.ty) }
        })
    }

    pub(super) fn bit_field(&self) -> Result<()> {
        let format = self.int_format()?;
        self.give(match self.name() {
            "bfe" => {
                let [value, start, length] = self.sources([format, Format::B32, Format::B32])?;
                extend(format, shift(right(format), value, start & 0xff), length & 0xff)
            }
            "bfi" => {
                let [field, value, start, length] =
                    self.sources([format, format, Format::B32, Format::B32])?;
                let mask = mask(value, start & 0xff, length & 0xff);
                value & !mask | shift(Op::Shl, field, start & 0xff) & mask
            }
            name => {
                let (limit, [a, b]) = (self.limiter()?, self.sources([Format::B32; 2])?);
                if name == "bmsk" { mask(a, limit(a), limit(b)) } else { extend(format, a, limit(b)) }
            }
        })
    }

    pub(super) fn count_bits(&self) -> Result<()> {
        let format = self.int_format()?;
        let [value] = self.sources([format])?;
        self.give(match self.name() {
            "popc" => value.unary(Op::Ctpop).to(Type::I32),
            "clz" => value.unary(Op::Ctlz).to(Type::I32),
            _ => {
                let top = value.width() - 1;
                let value = if format.is_signed() { value ^ value.binary(Op::AShr, top) } else { value };
                let zeros = value.unary(Op::Ctlz).to(Type::I32);
                value.is(Eq, 0).choose(u64::MAX, if self.has("shiftamt") { zeros } else { zeros ^ top })
            }
        })
    }

    pub(super) fn find_set_bit(&self) -> Result<()> {
        self.int_format()?;
        self.compute(Format::B32, |[mask, base, offset]| {
            // Looking down is looking up in the mirror.
            let (is_down, count) = (offset.is_negative(), offset.unary(Op::Abs));
            let mirrored = |position: Term<'b>| is_down.choose(position ^ 31, position);
            let (mask, base) = (is_down.choose(mask.unary(Op::BitReverse), mask), mirrored(base & 31));
            let left = mask & count.is(Eq, 0).choose(1, mask.like(u64::MAX)) << base;
            let left =
                (1..=32).fold(left, |left, passed| count.is(Ugt, passed).choose(left & (left - 1), left));
            left.is(Eq, 0).choose(u64::MAX, mirrored(left.unary(Op::Cttz)))
        })
    }

    pub(super) fn permute(&self) -> Result<()> {
        let (_, mode) = (self.int_format()?, self.choice(&PERMUTATIONS));
        self.compute(Format::B32, |[low, high, choice]| {
            let (bytes, choice) = (Term::join(&[low, high]), choice.to(Type::I64));
            let selectors = mode.map_or(choice, |table| choice.like(table) >> ((choice & 3) * 16));
            Term::join(&[0, 4, 8, 12].map(|start: u64| {
                let selector = selectors >> start;
                let byte = (bytes >> ((selector & 7) * 8)).to(Type::I8);
                (selector & 8).is(Ne, 0).choose(byte.binary(Op::AShr, 7), byte)
            }))
        })
    }
}
