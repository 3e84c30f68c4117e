//! The meaning of every operation on scalars, at any width.

mod float;
mod integer;

use outrigger_ir::{Op, Result, Type};

use crate::words::{self, Words};

pub(crate) use integer::division_fault;

/// An operation, with what its instruction says beside the operands.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Operator {
    pub(crate) op: Op,
    /// The predicate; or, where the result is a pair, which member is meant.
    pub(crate) detail: u8,
    pub(crate) payload: u32,
}

impl Operator {
    pub(crate) fn detailed(op: Op, detail: u8) -> Self {
        Self { op, detail, payload: 0 }
    }
}

impl From<Op> for Operator {
    fn from(op: Op) -> Self {
        Self::detailed(op, 0)
    }
}

/// An integer or a float.
#[derive(Clone, Copy)]
pub(crate) struct Scalar<'a> {
    pub(crate) ty: Type,
    pub(crate) words: &'a [u64],
}

impl Scalar<'_> {
    fn bits(self) -> u32 {
        self.ty.scalar_bits().unwrap_or(0)
    }

    fn bit(self, bit: u32) -> bool {
        words::field(self.words, bit.into(), 1) != 0
    }
}

/// The value of type `result` that `operator` gives. Where the IR says poison, it is junk.
pub(crate) fn evaluate(operator: Operator, result: Type, operands: &[Scalar<'_>]) -> Result<Words> {
    if result.is_float() || operands[0].ty.is_float() {
        float::evaluate(operator, result, operands)
    } else {
        integer::evaluate(operator, result.scalar_bits().unwrap_or(0), operands)
    }
}

/// The outcome of a comparison as one bit, numbered as in the predicate of `fcmp`.
#[inline]
pub(crate) fn outcome(order: Option<std::cmp::Ordering>) -> u8 {
    order.map_or(8, |order| {
        u8::from(order.is_eq()) | u8::from(order.is_gt()) << 1 | u8::from(order.is_lt()) << 2
    })
}
