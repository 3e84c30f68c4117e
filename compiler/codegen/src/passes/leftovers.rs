//! Finds what the legalizer writes in vain, because it sees one instruction at a time.

use outrigger_ir::{Body, Op, Value};
use smallvec::SmallVec;

/// How many phis and selects are followed to learn that a mask clears no bit.
const MOST_MERGES: usize = 8;

/// The load that gives the low `bits` of `value`, if that is cut from a word of narrow loads.
pub(super) fn loaded_piece(body: &Body, value: Value, bits: u32) -> Option<Value> {
    let shifted = |value: Value, op: Op| match body[value] {
        record if record.op == op && body[record.slots[1]].op == Op::Scalar => {
            (record.slots[0], body[record.slots[1]].slots[0].0)
        }
        _ => (value, 0),
    };
    let (mut rest, wanted) = shifted(value, Op::LShr);
    let mut found = None;
    for _ in 0..u32::BITS / 8 {
        let is_last = body[rest].op != Op::Or;
        let (load, place) = shifted(if is_last { rest } else { body[rest].slots[1] }, Op::Shl);
        let is_alike = body[load].op == Op::LoadZExt && body[load].payload() == bits;
        if !is_alike || place % bits != 0 || place == wanted && found.replace(load).is_some() {
            return None;
        } else if is_last {
            return found;
        }
        rest = body[rest].slots[0];
    }
    None
}

/// Whether `value` merges values that have no bit outside `mask`. The legalizer can't know that of a phi.
pub(super) fn stays_within(body: &Body, value: Value, mask: u64) -> bool {
    let mut merges = SmallVec::<[Value; MOST_MERGES]>::new();
    let is_fit = |value: Value, merges: &mut SmallVec<_>| {
        let record = &body[value];
        let number = |value: Value| body[value].as_scalar();
        let bits = match record.op {
            Op::Phi | Op::Select if merges.contains(&value) => Some(0),
            Op::Phi | Op::Select
                if merges.len() < MOST_MERGES && body.operands(value).len() <= MOST_MERGES =>
            {
                merges.push(value);
                Some(0)
            }
            Op::LoadZExt => Some((1 << record.payload()) - 1),
            Op::And => number(record.slots[1]),
            Op::LShr => number(record.slots[1]).map(|amount| u64::from(u32::MAX >> (amount % 32))),
            _ => number(value),
        };
        bits.is_some_and(|bits| bits & !mask == 0)
    };
    let (mut fits, mut done) = (is_fit(value, &mut merges), 0);
    while let Some(&merge) = merges.get(done).filter(|_| fits) {
        let sources = &body.operands(merge)[usize::from(body[merge].op == Op::Select)..];
        (fits, done) = (sources.iter().all(|&source| is_fit(source, &mut merges)), done + 1);
    }
    fits
}
