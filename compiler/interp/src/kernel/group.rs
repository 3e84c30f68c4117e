//! The threads of one group: which of them wait, for whom, and when they may go on.

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use outrigger_ir::kernel::WARP_SIZE;
use outrigger_ir::{Error, Name, error};

use super::dialect::{Offers, Party, Words};
use super::{Grid, Image};
use crate::program::Program;
use crate::thread::Thread;

/// What the threads of the running group have in common.
pub(super) struct Group {
    pub(super) grid: Grid,
    pub(super) id: [u64; 3],
    pub(super) shared_bytes: u32,
    /// For each numbered barrier and each thread, how often it has come there without waiting.
    pub(super) arrivals: BTreeMap<(u32, usize), u64>,
    /// The launch's images, which pass from group to group.
    pub(super) images: Vec<Image>,
}

#[derive(Default)]
pub(super) enum State {
    Running,
    /// In a call of `callee`.
    Waiting {
        callee: Name,
        party: Party,
        offer: Words,
    },
    /// Its meeting is over, and its call of this function has to run again.
    Released(Name),
    #[default]
    Ended,
}

/// A thread of the group.
#[derive(Default)]
pub(super) struct Member {
    pub(super) thread: Thread,
    pub(super) state: State,
    /// The meetings that its current call has had.
    pub(super) met: Vec<Offers>,
}

impl Member {
    pub(super) fn can_run(&self) -> bool {
        matches!(self.state, State::Running | State::Released(_))
    }

    pub(super) fn has_ended(&self) -> bool {
        matches!(self.state, State::Ended)
    }

    fn waits(&self) -> Option<(Name, Party)> {
        match self.state {
            State::Waiting { callee, party, .. } => Some((callee, party)),
            _ => None,
        }
    }

    fn party(&self) -> Option<Party> {
        self.waits().map(|(_, party)| party)
    }

    /// Compares the calls by which two threads came to where they stand; an earlier step is less.
    fn compare_places(&self, other: &Self) -> Ordering {
        let [own, other] =
            [self, other].map(|it| it.thread.frames.iter().map(|frame| (frame.code.function.0, frame.next)));
        own.cmp(other)
    }
}

/// Lets the waiting threads at `places` go on, each with the offers of all.
fn release(members: &mut [Member], places: &[usize]) {
    let offer = |&place: &usize| match &mut members[place].state {
        State::Waiting { callee, offer, .. } => {
            let (callee, offer) = (*callee, std::mem::take(offer));
            members[place].state = State::Released(callee);
            Some((place as u32, offer))
        }
        _ => None,
    };
    let offers = Offers(places.iter().filter_map(offer).collect());
    places.iter().for_each(|&place| members[place].met.push(offers.clone()));
}

fn places(members: &[Member], wanted: impl Fn(usize, &Member) -> bool) -> Vec<usize> {
    (0..members.len()).filter(|&place| wanted(place, &members[place])).collect()
}

/// Whether `mask` asks for a lane that could still come.
fn expects(mask: u32, lane: usize, member: &Member) -> bool {
    mask >> lane & 1 != 0 && !member.has_ended()
}

/// Holds the meetings that are complete in one warp. Unless `impatient`, lanes converge only when none can run.
fn settle_warp(warp: &mut [Member], impatient: bool) {
    for lane in 0..warp.len() {
        if let Some(call @ (_, Party::Warp(mask))) = warp[lane].waits()
            && (0..).zip(&*warp).all(|(lane, it)| !expects(mask, lane, it) || it.waits() == Some(call))
        {
            release(warp, &places(warp, |lane, member| expects(mask, lane, member)));
        }
    }
    let converging = |member: &Member| member.party() == Some(Party::Converged);
    // Those that are furthest behind go first, so that the others may meet them again.
    while (impatient || !warp.iter().any(Member::can_run))
        && let Some(last) = warp.iter().filter(|it| converging(it)).min_by(|a, b| a.compare_places(b))
    {
        release(warp, &places(warp, |_, member| converging(member) && member.compare_places(last).is_eq()));
    }
}

impl Group {
    pub(super) fn local_id(&self, thread: u32) -> [u32; 3] {
        let [width, height, _] = self.grid.local;
        [thread % width, thread / width % height, thread / width / height]
    }

    fn name(&self, thread: usize) -> String {
        let [x, y, z] = self.local_id(thread as u32);
        format!("thread ({x}, {y}, {z})")
    }

    /// Says in which thread `error` came about.
    pub(super) fn blame(&self, error: Error, thread: usize) -> Error {
        let [x, y, z] = self.id;
        error.with_circumstance(format_args!("in {} of group ({x}, {y}, {z})", self.name(thread)))
    }

    /// Holds every meeting that is complete.
    pub(super) fn settle(&mut self, members: &mut [Member], impatient: bool) {
        members.chunks_mut(WARP_SIZE as usize).for_each(|warp| settle_warp(warp, impatient));
        if members.iter().all(|it| it.party() == Some(Party::Group) && it.compare_places(&members[0]).is_eq())
        {
            return release(members, &places(members, |_, _| true));
        }
        for party in members.iter().filter_map(Member::party).collect::<BTreeSet<_>>() {
            if let Party::Barrier { number, count } = party {
                self.settle_barrier(members, number, count);
            }
        }
    }

    /// Opens a numbered barrier if enough warps have come to it.
    fn settle_barrier(&mut self, members: &mut [Member], number: u32, count: u32) {
        let waits = |place: usize| members[place].party() == Some(Party::Barrier { number, count });
        let is_live = |place: &usize| !members[*place].has_ended();
        // A warp has come as often as its slowest lane has. Lanes that have ended hold nothing up.
        let visits = |warp: &Range<usize>| {
            let own = |place| self.arrivals.get(&(number, place)).unwrap_or(&0) + u64::from(waits(place));
            warp.clone().filter(is_live).map(own).min().or_else(|| warp.clone().map(own).max()).unwrap_or(0)
        };
        let size = WARP_SIZE as usize;
        let warps = (0..members.len()).step_by(size).map(|start| start..members.len().min(start + size));
        let mut warps: Vec<_> = warps.map(|warp| (visits(&warp), warp)).collect();
        warps.retain(|(visits, warp)| *visits > 0 || warp.clone().any(|place| is_live(&place)));
        let mut needed = if count == 0 { warps.len() as u64 } else { count.div_ceil(WARP_SIZE).into() };
        // Those that wait go first, and the arrivals that are left over serve the next time.
        let can_go = |(visits, warp): &(u64, Range<usize>)| *visits > 0 && warp.clone().any(waits);
        if !warps.iter().any(can_go) || warps.iter().map(|it| it.0).sum::<u64>() < needed {
            return;
        }
        warps.sort_by_cached_key(|it| !can_go(it));
        let mut released = Vec::new();
        for (visits, warp) in warps {
            let taken = visits.min(needed);
            needed -= taken;
            for place in warp.filter(|_| taken > 0) {
                released.extend(waits(place).then_some(place));
                if let Some(arrivals) = self.arrivals.get_mut(&(number, place)) {
                    *arrivals = arrivals.saturating_sub(taken - u64::from(waits(place)));
                }
            }
        }
        release(members, &released);
    }

    /// The error for a group in which some threads wait and none can run; `None` if all have ended.
    pub(super) fn deadlock(&self, program: &Program<'_>, members: &[Member]) -> Option<Error> {
        let (first, (callee, party)) =
            (0..).zip(members).find_map(|(place, it)| Some((place, it.waits()?)))?;
        let (waiter, warp): (&Member, _) = (&members[first], first - first % WARP_SIZE as usize);
        let is_missed = |place: usize, other: &Member| match party {
            Party::Warp(mask) => {
                (warp..warp + WARP_SIZE as usize).contains(&place)
                    && expects(mask, place - warp, other)
                    && other.waits() != waiter.waits()
            }
            Party::Group => other.party() != Some(party) || other.compare_places(waiter).is_ne(),
            _ => other.party() != Some(party),
        };
        let excuse = places(members, is_missed).first().map(|&place| {
            let (name, other) = (self.name(place), &members[place]);
            if other.has_ended() {
                return format!("{name} has ended without coming here");
            }
            format!("{name} waits elsewhere: {}", other.thread.locate(program, error!("")).location())
        });
        let error = match party {
            Party::Warp(mask) => {
                error!(
                    "divergent @{}: not all lanes in {mask:#010x} come to it",
                    &program.module.names[callee]
                )
            }
            Party::Barrier { number, count: count @ 1.. } => {
                error!("divergent barrier: fewer than {count} threads come to barrier {number}")
            }
            _ => error!("divergent barrier: not all threads of the group come to it"),
        };
        let error = excuse.into_iter().fold(error, Error::with_help);
        Some(self.blame(waiter.thread.locate(program, error), first))
    }
}
