//! Comparisons and selections.

use outrigger_ir::{FloatPredicate, Instruction, IntPredicate, Op, Result, Type};

use super::Site;
use crate::lift::build::Term;
use crate::lift::format::Format;

/// The comparisons of integers, as they are with a sign. The last four never have one.
const INT_PREDICATES: &[(&str, IntPredicate)] = {
    use IntPredicate::*;
    &[
        ("eq", Eq),
        ("ne", Ne),
        ("lt", Slt),
        ("le", Sle),
        ("gt", Sgt),
        ("ge", Sge),
        ("lo", Ult),
        ("ls", Ule),
        ("hi", Ugt),
        ("hs", Uge),
    ]
};

#[rustfmt::skip]
const FLOAT_PREDICATES: &[(&str, FloatPredicate)] = {
    use FloatPredicate::*;
    &[
        ("eq", Oeq), ("ne", One), ("lt", Olt), ("le", Ole), ("gt", Ogt), ("ge", Oge), ("num", Ord),
        ("equ", Ueq), ("neu", Une), ("ltu", Ult), ("leu", Ule), ("gtu", Ugt), ("geu", Uge), ("nan", Uno),
    ]
};

/// The masks of `llvm.is.fpclass`. To `testp`, zero is a normal number.
const CLASSES: &[(&str, u32)] = &[
    ("notanumber", 0x003),
    ("number", 0x3fc),
    ("infinite", 0x204),
    ("finite", 0x1f8),
    ("normal", 0x168),
    ("subnormal", 0x090),
];

impl<'b> Site<'_, 'b> {
    /// The outcome for each number that is packed in `a` and `b`.
    fn outcomes(&self, format: Format, a: Term<'b>, b: Term<'b>) -> Result<Vec<Term<'b>>> {
        let pairs = (0..format.packed).map(|lane| [a, b].map(|it| it.piece(format.ty, lane.into())));
        Ok(if format.is_float() {
            let (predicate, tidying) = (self.need(self.choice(FLOAT_PREDICATES))?, self.tidying());
            pairs.map(|[a, b]| tidying.flush(a).compares(predicate, tidying.flush(b))).collect()
        } else {
            let predicate = self.need(self.choice(INT_PREDICATES))?;
            pairs
                .map(|[a, b]| a.is(if format.is_signed() { predicate } else { predicate.unsigned() }, b))
                .collect()
        })
    }

    pub(super) fn compare(&self) -> Result<()> {
        let result = (self.name() == "set").then(|| self.format()).transpose()?;
        let (format, joining) =
            (self.format()?, self.choice(&[("and", Op::And), ("or", Op::Or), ("xor", Op::Xor)]));
        let ([a, b], other) = match joining {
            Some(op) => {
                self.sources([format, format, Format::PREDICATE]).map(|[a, b, c]| ([a, b], Some((op, c))))?
            }
            None => (self.sources([format; 2])?, None),
        };
        let joined = |outcome: Term<'b>| other.map_or(outcome, |(op, other)| outcome.binary(op, other));
        let outcomes = self.outcomes(format, a, b)?;
        let Some(result) = result else {
            return self
                .give_pair(joined(outcomes[0]), joined(outcomes.get(1).copied().unwrap_or(!outcomes[0])));
        };
        let number = |outcome: Term<'b>| match result.is_float() {
            true => joined(outcome).cast(Op::UiToFp, result.ty),
            false => joined(outcome).spread(Type::int((result.bits() / format.packed).max(1))),
        };
        self.give(Term::join(&outcomes.into_iter().map(number).collect::<Vec<_>>()))
    }

    pub(super) fn select(&self) -> Result<()> {
        let format = self.format()?;
        let chooser = if self.name() == "slct" { self.format()? } else { Format::PREDICATE };
        let [a, b, c] = self.sources([format, format, chooser])?;
        let takes_first = match c.ty {
            Type::I1 => c,
            Type::F32 => self.tidying().flush(c).compares(FloatPredicate::Oge, 0),
            _ => !c.is_negative(),
        };
        self.give(takes_first.choose(a, b))
    }

    pub(super) fn classify(&self) -> Result<()> {
        let ([number], classes) = (self.sources([self.float_format()?])?, self.need(self.choice(CLASSES))?);
        self.give(
            self.builder
                .emit(Instruction::new(Op::IsFpClass, Type::I1, [number.value]).with_payload(classes)),
        )
    }
}
