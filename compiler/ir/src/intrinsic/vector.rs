//! Expansions of the intrinsics that move, count or choose the lanes of fixed vectors.

use crate::expansion::{Expansion, MALFORMED, Made};
use crate::{Instruction, IntPredicate, Op, Type, Value};

/// The mask's entry for a lane whose value doesn't matter.
const ANY: u32 = u32::MAX;

pub(super) fn reverse(e: &mut Expansion) -> Made {
    let [vector] = e.arguments()?;
    e.pick(vector, (0..e.lanes(vector)?).rev())
}

/// The older `vector.splice`, whose offset counts from the end if it is negative.
pub(super) fn splice(e: &mut Expansion) -> Made {
    splice_by(e, |offset, lanes| match offset.cast_signed() {
        ..0 => lanes.checked_add_signed(offset.cast_signed()),
        _ => Some(offset),
    })
}

/// Takes a vector's worth of lanes from two, starting where `start` says for an offset and a lane count.
pub(super) fn splice_by(e: &mut Expansion, start: fn(u32, u32) -> Option<u32>) -> Made {
    let [a, b, offset] = e.arguments()?;
    let lanes = e.lanes(a)?;
    let start = start(e.immediate(offset)?, lanes).filter(|&start| start <= lanes).ok_or(MALFORMED)?;
    e.shuffle(a, b, start..start + lanes)
}

/// The lanes that a subvector of `count` lanes at `index` takes in `whole`.
fn within(e: &Expansion, whole: Value, index: Value, count: u32) -> Made<std::ops::Range<u32>> {
    let (start, lanes) = (e.immediate(index)?, e.lanes(whole)?);
    start.checked_add(count).filter(|&end| end <= lanes).map(|end| start..end).ok_or(MALFORMED)
}

pub(super) fn extract(e: &mut Expansion) -> Made {
    let [whole, index] = e.arguments()?;
    e.pick(whole, within(e, whole, index, e.ty.lanes().ok_or(MALFORMED)?)?)
}

pub(super) fn insert(e: &mut Expansion) -> Made {
    let [whole, part, index] = e.arguments()?;
    let place = within(e, whole, index, e.lanes(part)?)?;
    overlay(e, whole, part, place)
}

/// `whole` with the lanes at `place` taken from `part`.
fn overlay(e: &mut Expansion, whole: Value, part: Value, place: std::ops::Range<u32>) -> Made {
    let lanes = e.lanes(whole)?;
    let part =
        e.pick(part, (0..lanes).map(|lane| if place.contains(&lane) { lane - place.start } else { ANY }))?;
    e.shuffle(whole, part, (0..lanes).map(|lane| if place.contains(&lane) { lanes + lane } else { lane }))
}

pub(super) fn interleave(e: &mut Expansion) -> Made {
    let parts = e.arguments.clone();
    let (count, lanes) = (parts.len() as u32, e.lanes(*parts.first().ok_or(MALFORMED)?)?);
    let total = e.ty.lanes().filter(|&total| Some(total) == lanes.checked_mul(count)).ok_or(MALFORMED)?;
    if let [a, b] = parts[..] {
        return e.shuffle(a, b, (0..total).map(|lane| lane % 2 * lanes + lane / 2));
    }
    let mut joined = e.poison(e.ty);
    for (number, part) in (0..).zip(parts) {
        if e.lanes(part)? != lanes {
            return Err(MALFORMED);
        }
        joined = overlay(e, joined, part, number * lanes..(number + 1) * lanes)?;
    }
    e.pick(joined, (0..total).map(|lane| lane % count * lanes + lane / count))
}

pub(super) fn deinterleave(e: &mut Expansion) -> Made {
    let [whole] = e.arguments()?;
    let total = e.lanes(whole)?;
    let count = e.module.types.member_count(e.ty).filter(|count| (2..=8).contains(count)).ok_or(MALFORMED)?;
    let parts = (0..count as u32).map(|first| e.pick(whole, (first..total).step_by(count as usize)));
    let parts: Made<Vec<_>> = parts.collect();
    e.structure(&parts?)
}

pub(super) fn partial_reduce(e: &mut Expansion, op: Op) -> Made {
    let [mut sum, long] = e.arguments()?;
    let (lanes, total) = (e.lanes(sum)?, e.lanes(long)?);
    if !total.is_multiple_of(lanes) {
        return Err(MALFORMED);
    }
    for start in (0..total).step_by(lanes as usize) {
        let part = e.pick(long, start..start + lanes)?;
        sum = e.op(op, [sum, part])?;
    }
    Ok(sum)
}

/// The mask of the first `count` of `lanes` lanes.
pub(super) fn first_lanes(e: &mut Expansion, count: Value, lanes: u32) -> Made {
    let narrow = e.type_of(count).int_bits().ok_or(MALFORMED)? < 32;
    let count = if narrow { e.cast(Op::ZExt, count, Type::I32)? } else { count };
    let (steps, counts) = (e.steps(e.type_of(count), lanes)?, e.splat(count, lanes)?);
    e.compare(IntPredicate::Ult, steps, counts)
}

pub(super) fn active_lanes(e: &mut Expansion) -> Made {
    let [base, limit] = e.arguments()?;
    let count = e.op(Op::USubSat, [limit, base])?;
    first_lanes(e, count, e.ty.lanes().ok_or(MALFORMED)?)
}

/// `get.vector.length`: how many of the elements that are left one turn of a loop takes.
pub(super) fn length(e: &mut Expansion) -> Made {
    let [left, lanes, _scalable] = e.arguments()?;
    let wide = Type::int(e.type_of(left).int_bits().ok_or(MALFORMED)?.max(32));
    let (left, lanes) = (e.resize(Op::ZExt, left, wide)?, e.resize(Op::ZExt, lanes, wide)?);
    let taken = e.op(Op::UMin, [left, lanes])?;
    e.resize(Op::ZExt, taken, e.ty)
}

/// `vector.histogram.*`: lanes may name the same bucket, so they go one by one.
pub(super) fn histogram(e: &mut Expansion, op: Op) -> Made {
    let [buckets, amount, mask] = e.arguments()?;
    let (ty, lanes) = (e.type_of(amount), e.lanes(buckets)?);
    let one_lane = Type::vector(ty, 1).ok_or(MALFORMED)?;
    let (count, first, amount) = (e.int(Type::I32, lanes.into())?, e.int(Type::I32, 0)?, e.splat(amount, 1)?);
    e.repeat(count, [first], |e, [lane]| {
        let (bucket, on) = (e.extract(buckets, lane)?, e.extract(mask, lane)?);
        let on = e.splat(on, 1)?;
        let old = e.emit(Instruction::new(Op::MaskedLoad, one_lane, [bucket, on, amount]))?;
        let new = e.op(op, [old, amount])?;
        e.emit(Instruction::new(Op::MaskedStore, Type::VOID, [new, bucket, on]))?;
        Ok([e.op_by(Op::Add, lane, 1)?])
    })?;
    Ok(Value::NONE)
}

pub(super) fn trailing_zero_lanes(e: &mut Expansion) -> Made {
    let [vector, _zero_is_poison] = e.arguments()?;
    let (lanes, zeros) = (e.lanes(vector)?, e.int(e.type_of(vector), 0)?);
    let (set, steps) = (e.compare(IntPredicate::Ne, vector, zeros)?, e.steps(Type::I32, lanes)?);
    let past = e.int(e.type_of(steps), lanes.into())?;
    let candidates = e.select(set, steps, past)?;
    let first = e.reduce(Op::UMin, candidates)?;
    e.resize(Op::ZExt, first, e.ty)
}

pub(super) fn last_active(e: &mut Expansion) -> Made {
    let [vector, mask, otherwise] = e.arguments()?;
    let steps = e.steps(Type::I32, e.lanes(vector)?)?;
    let zeros = e.int(e.type_of(steps), 0)?;
    let candidates = e.select(mask, steps, zeros)?;
    let (last, any) = (e.reduce(Op::UMax, candidates)?, e.reduce(Op::Or, mask)?);
    let lane = e.extract(vector, last)?;
    e.select(any, lane, otherwise)
}

pub(super) fn matches(e: &mut Expansion) -> Made {
    let [vector, needles, mask] = e.arguments()?;
    let (lanes, count) = (e.lanes(vector)?, e.lanes(needles)?);
    let (count, first, none) = (e.int(Type::I32, count.into())?, e.int(Type::I32, 0)?, e.int(e.ty, 0)?);
    let [found, _] = e.repeat(count, [none, first], |e, [found, index]| {
        let needle = e.extract(needles, index)?;
        let needle = e.splat(needle, lanes)?;
        let equal = e.compare(IntPredicate::Eq, vector, needle)?;
        Ok([e.op(Op::Or, [found, equal])?, e.op_by(Op::Add, index, 1)?])
    })?;
    e.op(Op::And, [found, mask])
}

pub(super) fn compress(e: &mut Expansion) -> Made {
    let [vector, mask, rest] = e.arguments()?;
    let lanes = e.lanes(vector)?;
    if e.lanes(mask)? != lanes || e.type_of(mask).lane() != Type::I1 {
        return Err(MALFORMED);
    }
    let (count, zero) = (e.int(Type::I32, lanes.into())?, e.int(Type::I32, 0)?);
    let [packed, ..] = e.repeat(count, [rest, zero, zero], |e, [packed, from, to]| {
        let (on, new, old) = (e.extract(mask, from)?, e.extract(vector, from)?, e.extract(packed, to)?);
        let (lane, step) = (e.select(on, new, old)?, e.cast(Op::ZExt, on, Type::I32)?);
        Ok([
            e.op(Op::InsertElement, [packed, lane, to])?,
            e.op_by(Op::Add, from, 1)?,
            e.op(Op::Add, [to, step])?,
        ])
    })?;
    Ok(packed)
}
