//! Operations that only move the pieces of vectors, aggregates and other illegal values about.

use outrigger_ir::IntPredicate::Eq;
use outrigger_ir::{Instruction, Op, Type};

use super::memory::Place;
use crate::rules::legality::Form;
use crate::sweep::{Operation, Term, Terms};

/// The most lanes among which a variable index chooses by `select`.
const SELECTED_LANES: u32 = 4;

pub(super) fn expand(operation: Operation<'_>) -> Option<Term<'_>> {
    let (sweep, ty, first) = (operation.sweep, operation.ty, operation.operand(0));
    let numbers = || sweep.read(|body| body.numbers(&operation).to_vec());
    Some(match operation.op {
        Op::Select => select(operation)?,
        Op::Freeze if sweep.is_legal(ty) => first,
        Op::Freeze => {
            sweep.hold(ty, &first.pieces().iter().map(|piece| piece.unary(Op::Freeze)).collect::<Terms<'_>>())
        }
        Op::BitCast => bit_cast(first, ty),
        Op::ExtractValue => numbers().into_iter().fold(first, Term::member),
        Op::InsertValue => insert(first, &numbers(), operation.operand(1)),
        Op::ExtractElement => match lane_number(first, operation.operand(1)) {
            Ok(Some(lane)) => first.member(lane),
            Ok(None) => sweep.poison(ty),
            Err(_) if let Some(lane) = load_lane(first, operation.operand(1)) => lane,
            Err(tests) => (0..)
                .zip(tests)
                .skip(1)
                .fold(first.member(0), |other, (lane, is_it)| is_it.select(first.member(lane), other)),
        },
        Op::InsertElement => {
            let new = operation.operand(1);
            match lane_number(first, operation.operand(2)) {
                Ok(Some(lane)) => first.with_member(lane, new),
                Ok(None) => sweep.poison(ty),
                Err(tests) => {
                    let mut lanes = first.members();
                    lanes.iter_mut().zip(tests).for_each(|(lane, is_it)| *lane = is_it.select(new, *lane));
                    sweep.compose(ty, &lanes)
                }
            }
        }
        Op::ShuffleVector => {
            let (sources, count) = (operation.operands::<2>(), first.ty.lanes()?);
            let lane = |number: u32| match sources.get((number / count) as usize) {
                Some(source) => source.member(number % count),
                None => sweep.poison(ty.lane()),
            };
            sweep.compose(ty, &numbers().into_iter().map(lane).collect::<Terms<'_>>())
        }
        _ => reduce(operation)?,
    })
}

/// The lane that a constant index names, if any; or for a variable index, whether it is that of each lane.
fn lane_number<'s>(vector: Term<'s>, index: Term<'s>) -> Result<Option<u32>, impl Iterator<Item = Term<'s>>> {
    let lanes = vector.ty.lanes().unwrap_or(0);
    match index.number() {
        Some(number) => Ok(u32::try_from(number).ok().filter(|&lane| lane < lanes)),
        None => Err((0..lanes.min(1 << index.bits().min(31))).map(move |lane| index.is(Eq, lane))),
    }
}

/// Picks a lane through memory, if there are too many to choose among and each has an address.
fn load_lane<'s>(vector: Term<'s>, index: Term<'s>) -> Option<Term<'s>> {
    let (sweep, lane, lanes) = (vector.sweep, vector.ty.lane(), vector.ty.lanes()?);
    let size = sweep.module.store_size(lane);
    let has_address = sweep.module.layout().bits(lane) == 8 * size;
    (lanes > SELECTED_LANES && has_address && sweep.form(vector.ty) == Form::Split(lane)).then(|| {
        let place = sweep.in_memory(vector);
        // An index past the end gives poison, but no fault.
        let index = index.zext(sweep.index_type(place.address.ty)).unary(Op::Freeze);
        let index =
            if lanes.is_power_of_two() { index & (lanes - 1) } else { index.binary(Op::UMin, lanes - 1) };
        place.at_multiple(index * size, size).load(lane)
    })
}

fn insert<'s>(whole: Term<'s>, path: &[u32], new: Term<'s>) -> Term<'s> {
    match *path {
        [] => new,
        [index] => whole.with_member(index, new),
        [index, ref rest @ ..] => whole.with_member(index, insert(whole.member(index), rest, new)),
    }
}

fn reduce<'s>(operation: Operation<'s>) -> Option<Term<'s>> {
    let operands = operation.all_operands();
    let (vector, start) = operands.split_last()?;
    start.iter().copied().chain(vector.members()).reduce(|left, right| {
        let step = Instruction::new(operation.reduction(), operation.ty, [left.value, right.value]);
        operation.sweep.emit(step.with_flags(operation.flags))
    })
}

fn select<'s>(operation: Operation<'s>) -> Option<Term<'s>> {
    let (sweep, ty, [condition, then, otherwise]) = (operation.sweep, operation.ty, operation.operands());
    let each = |then: Terms<'s>, otherwise: Terms<'s>| -> Terms<'s> {
        then.into_iter().zip(otherwise).map(|(then, otherwise)| condition.select(then, otherwise)).collect()
    };
    Some(if condition.ty.is_vector() {
        crate::actions::split(operation, 1)?
    } else if !sweep.is_legal(ty) {
        sweep.hold(ty, &each(then.pieces(), otherwise.pieces()))
    } else if ty.is_aggregate() || ty.is_vector() {
        sweep.compose(ty, &each(then.members(), otherwise.members()))
    } else if ty.is_int() {
        // The arm that is not taken may be poison.
        let [then, otherwise] = [then, otherwise].map(|arm| arm.unary(Op::Freeze));
        let mask = condition.sext(ty);
        then & mask | otherwise & !mask
    } else if ty.is_compound() {
        sweep.choose(condition, || then, otherwise)
    } else {
        condition.select(then.to_int(), otherwise.to_int()).reinterpret(ty)
    })
}

fn bit_cast(x: Term<'_>, to: Type) -> Term<'_> {
    let sweep = x.sweep;
    if x.ty.is_vector() || to.is_vector() {
        return regroup_lanes(x, to);
    }
    match (sweep.form(x.ty), sweep.form(to)) {
        (Form::Softened(int), _) => x.piece(0, int).reinterpret(to),
        (_, Form::Softened(_)) => sweep.hold(to, &[x.to_int()]),
        _ if x.ty.is_float() && to.is_float() => x.to_int().reinterpret(to),
        // No register holds both: a legal float, and an integer that is not.
        _ => {
            let size = sweep.module.store_size(to);
            let slot = Place::new(sweep.stack_slot(x.ty, size), size);
            slot.store(x);
            slot.load(to)
        }
    }
}

/// Lane 0 has the least significant bits, or in big-endian order the most significant.
fn regroup_lanes(x: Term<'_>, to: Type) -> Term<'_> {
    let (sweep, big_endian) = (x.sweep, x.sweep.module.layout().big_endian);
    let mut lanes = if x.ty.is_vector() { x.members() } else { Terms::from_elem(x, 1) };
    if x.ty.lane() != to.lane() {
        lanes.iter_mut().for_each(|lane| *lane = lane.to_int());
        if big_endian {
            lanes.reverse();
        }
        lanes = sweep
            .repack(&lanes, std::iter::repeat_n(sweep.int_like(to.lane()), to.lanes().unwrap_or(1) as usize));
        if big_endian {
            lanes.reverse();
        }
        lanes.iter_mut().for_each(|lane| *lane = lane.reinterpret(to.lane()));
    }
    if to.is_vector() { sweep.compose(to, &lanes) } else { lanes[0] }
}
