//! The meaning of each function in the neutral vocabulary.

use outrigger_ir::kernel::{Builtin, Space, WARP_SIZE};
use outrigger_ir::{Type, error};

use super::dialect::{Call, Halt, Offers, Party, Reason};
use crate::library::format::{self, List};
use crate::library::stream_fault;
use crate::words::JUNK;

pub(super) fn run(call: &mut Call<'_, '_>, builtin: Builtin, [a, b, c]: [u64; 3]) -> Result<u64, Halt> {
    use Builtin::*;
    let (number, count) = (a as u32, b as u32);
    Ok(match builtin {
        LocalId | LocalSize | GroupId | GroupCount | GlobalId | GlobalSize | GlobalOffset => {
            along(call, builtin, a as u32 as usize)
        }
        Dimensions => call.group.grid.dimensions.into(),
        LaneId => (call.thread % WARP_SIZE).into(),
        WarpId => (call.thread / WARP_SIZE).into(),
        DynamicSharedSize => call.group.shared_bytes.into(),
        PointsInto => Space::numbered(b as u32)
            .is_some_and(|it| it == Space::Generic || call.memory.space(a) == Some(it))
            .into(),

        Barrier => call.meet(Party::Group, &[]).map(|_| 0)?,
        BarrierCount => values(&call.meet(Party::Group, &[a & 1])?).sum(),
        BarrierAll => values(&call.meet(Party::Group, &[a & 1])?).all(|it| it != 0).into(),
        BarrierAny => values(&call.meet(Party::Group, &[a & 1])?).any(|it| it != 0).into(),
        BarrierWait => call.meet(Party::Barrier { number, count }, &[]).map(|_| 0)?,
        BarrierWaitCount => values(&call.meet(Party::Barrier { number, count }, &[c & 1])?).sum(),
        BarrierArrive => {
            *call.group.arrivals.entry((number, call.thread as usize)).or_default() += 1;
            0
        }

        ActiveMask => lanes(&call.meet(Party::Converged, &[])?, |_| true),
        Printf => {
            let word = call.module.store_size(Type::PTR).min(8) as u8;
            let (text, arguments) = format::print(call.memory, word, a, List::Aligned(b))?;
            call.stdout.write_all(&text).map_err(stream_fault)?;
            arguments
        }
        Exit => return Err(Halt(Reason::Exit)),
        _ => in_warp(call, builtin, a as u32, b, c as u32)?,
    })
}

fn along(call: &Call<'_, '_>, query: Builtin, axis: usize) -> u64 {
    use Builtin::*;
    if axis >= 3 {
        return matches!(query, LocalSize | GroupCount | GlobalSize).into();
    }
    let (group, grid) = (&call.group, &call.group.grid);
    let (place, size) = (u64::from(group.local_id(call.thread)[axis]), u64::from(grid.local[axis]));
    match query {
        LocalId => place,
        LocalSize => size,
        GroupId => group.id[axis],
        GroupCount => grid.groups[axis],
        GlobalId => grid.offset[axis].wrapping_add(group.id[axis] * size + place),
        GlobalSize => grid.groups[axis] * size,
        _ => grid.offset[axis],
    }
}

fn values(offers: &Offers) -> impl Iterator<Item = u64> {
    offers.iter().filter_map(|(_, offer)| offer.first().copied())
}

/// The mask of the lanes whose offers `wanted` accepts.
fn lanes(offers: &Offers, wanted: impl Fn(&[u64]) -> bool) -> u64 {
    offers.iter().filter(|(_, offer)| wanted(offer)).fold(0, |mask, (lane, _)| mask | 1 << lane)
}

fn in_warp(call: &mut Call<'_, '_>, builtin: Builtin, mask: u32, value: u64, lane: u32) -> Result<u64, Halt> {
    use Builtin::*;
    let bits = builtin.parameters().get(1).and_then(|ty| ty.int_bits()).unwrap_or(64);
    let value = value & u64::MAX >> (64 - bits);
    let offers = call.meet(Party::Warp(mask), &[value])?;
    let uniform = || values(&offers).all(|it| it == value);
    let reduce =
        |join: fn(u32, u32) -> u32| values(&offers).map(|it| it as u32).reduce(join).unwrap_or(0).into();
    Ok(match builtin {
        WarpBarrier => 0,
        Shuffle => offers.of(lane).and_then(<[_]>::first).map_or(JUNK >> 32, |&value| value),
        Ballot => lanes(&offers, |offer| offer == [1]),
        VoteAll | ReduceAnd => reduce(|a, b| a & b),
        VoteAny | ReduceOr => reduce(|a, b| a | b),
        VoteUniform => uniform().into(),
        MatchAny => lanes(&offers, |offer| offer == [value]),
        MatchAll => lanes(&offers, |_| true) * u64::from(uniform()),
        ReduceAdd => reduce(u32::wrapping_add),
        ReduceSMin => reduce(|a, b| (a as i32).min(b as i32) as u32),
        ReduceSMax => reduce(|a, b| (a as i32).max(b as i32) as u32),
        ReduceUMin => reduce(u32::min),
        ReduceUMax => reduce(u32::max),
        ReduceXor => reduce(|a, b| a ^ b),
        _ => return Err(error!("the interpreter can't run @{}", builtin.name()).into()),
    })
}
