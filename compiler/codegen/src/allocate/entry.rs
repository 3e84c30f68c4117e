//! What is in registers where paths meet: each value whose loads this saves more often than it adds them.

use outrigger_ir::analysis::Loop;
use outrigger_ir::{Block, Index, Span, Table};

use super::{Boundaries, Facts, Held};
use crate::machine::Register;

/// How many registers are left for the values that a block makes itself.
const HEADROOM: usize = 3;

/// A second sweep is made if values are loaded again on the way round a loop this many times in a turn, beyond
/// what its calls explain.
const CROWDED: f32 = 1.0;

/// A variable that starts the block in a register.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub(super) variable: Register,
    /// Where the busiest edge has it, if any does.
    pub(super) register: Register,
    pub(super) dirty: bool,
}

/// What the forward edges into `block` say of one web.
#[derive(Clone, Copy)]
struct Votes {
    block: Block,
    /// The edges on which a register costs no more than memory does: their count and their frequency.
    edges: u32,
    flow: f32,
    dirty_flow: f32,
    busiest: f32,
    register: Register,
    disputed: bool,
    /// How often an earlier sweep found it gone when it came round to the block.
    seen_lost: f32,
    /// The last edge that was seen to set it from another web.
    set_on: u32,
    /// The last edge that was seen to hold it, and where.
    held_on: (u32, Register),
}

const NO_VOTES: Votes = Votes {
    block: Block::NONE,
    edges: 0,
    flow: 0.0,
    dirty_flow: 0.0,
    busiest: -1.0,
    register: Register::NONE,
    disputed: false,
    seen_lost: f32::NEG_INFINITY,
    set_on: u32::MAX,
    held_on: (u32::MAX, Register::NONE),
};

impl Votes {
    /// Starts afresh if these were cast for another block.
    #[inline]
    fn open(&mut self, block: Block) -> &mut Self {
        if self.block != block {
            *self = Self { block, held_on: self.held_on, ..NO_VOTES };
        }
        self
    }
}

/// The edges into a block, in sum.
#[derive(Clone, Copy, Default)]
struct Arrivals {
    forward_edges: u32,
    forward: f32,
    goes_round: bool,
}

#[derive(Default)]
pub(super) struct Ballot {
    votes: Table<Register, Votes>,
    candidates: Vec<(f32, Choice)>,
    choices: Vec<Choice>,
    /// How often an earlier sweep found each value gone when it came round to a loop's header.
    losses: Vec<(Register, f32)>,
    /// Each loop's part of `losses`.
    losses_in: Table<Loop, Span>,
}

impl Ballot {
    pub(super) fn start(&mut self, register_count: usize) {
        self.votes.reset(register_count, NO_VOTES);
    }

    /// Notes which values a sweep kept in registers at the top of a loop only to lose them on the way round, and
    /// says whether another sweep that knows this would pay.
    pub(super) fn review(&mut self, facts: Facts<'_>, boundaries: &Boundaries) -> bool {
        self.losses_in.reset(facts.shape.loops.all().len(), Span::default());
        for own in facts.shape.loops.all() {
            let header = facts.shape.loops.header(own);
            let frequency = facts.function.code.blocks[header].frequency;
            let mut losses = [0.0; Register::FIRST_VARIABLE as usize];
            for way in facts.shape.incoming(header).iter().filter(|it| facts.shape.goes_back(it.from, header))
            {
                let flow = facts.function.code.edges[way.edge()].flow;
                boundaries
                    .exit(way.from)
                    .iter()
                    .for_each(|held| self.votes[held.variable].held_on.0 = way.edge);
                for (parameter, argument) in facts.function.edge_copies(way.edge()) {
                    if facts.webs.of(parameter) != facts.webs.of(argument) {
                        self.votes[facts.webs.of(parameter)].held_on.0 = way.edge;
                    }
                }
                for held in
                    boundaries.entry(header).iter().filter(|it| self.votes[it.variable].held_on.0 != way.edge)
                {
                    losses[held.register().index()] += flow;
                }
            }
            let foreseen = facts.liveness.calls_in(own);
            if losses.iter().map(|loss| (loss - foreseen).max(0.0)).sum::<f32>() > CROWDED * frequency {
                let loss = |held: &Held| (held.variable, losses[held.register().index()]);
                self.losses_in[own] =
                    Span::append(&mut self.losses, boundaries.entry(header).iter().map(loss));
            }
        }
        !self.losses.is_empty()
    }

    pub(super) fn forget(&mut self) {
        self.losses.clear();
    }

    /// The variables that start `block` in registers.
    pub(super) fn choose(&mut self, facts: Facts<'_>, block: Block, boundaries: &Boundaries) -> &[Choice] {
        let arrivals = self.count(facts, block, boundaries);
        let frequency = facts.function.code.blocks[block].frequency;
        let live = facts.liveness.live_in(block);
        let room = facts.file.allocatable.len() - HEADROOM;
        // How often a value is lost on its way round to this block, and must be loaded again.
        let lost = match facts.shape.loops.headed_by(block) {
            Some(own) => facts.liveness.calls_in(own).min(frequency - arrivals.forward),
            None if arrivals.goes_round => frequency / 2.0,
            None => 0.0,
        };
        if let Some(own) = facts.shape.loops.headed_by(block).filter(|_| !self.losses.is_empty()) {
            for &(variable, loss) in &self.losses[self.losses_in[own].range()] {
                self.votes[variable].open(block).seen_lost = loss;
            }
        }
        self.candidates.clear();
        for live in live {
            let variable = facts.webs.of(live.variable);
            let votes = Some(self.votes[variable]).filter(|votes| votes.block == block).unwrap_or(NO_VOTES);
            let known = &facts.liveness.variables[live.variable];
            let is_parameter = known.is_parameter && known.defined_in == block;
            let lost = lost.max(votes.seen_lost);
            let everywhere = votes.edges == arrivals.forward_edges;
            let missing = if everywhere { 0.0 } else { arrivals.forward - votes.flow };
            let gain = live.want * frequency - missing - if is_parameter { lost / 2.0 } else { lost };
            // Keeping it costs nothing, and puts off a store.
            let is_free =
                everywhere && lost == 0.0 && votes.dirty_flow > 0.0 && (is_parameter || !votes.disputed);
            if gain > arrivals.forward * 0.01 || is_free {
                // If it is in memory on some edge anyway, the rare edges where it isn't may as well store it.
                let dirty = match arrivals.goes_round {
                    true => is_parameter || votes.dirty_flow > lost,
                    false => votes.dirty_flow > arrivals.forward / 2.0,
                };
                self.candidates.push((gain, Choice { variable, register: votes.register, dirty }));
            }
        }
        if arrivals.goes_round && self.candidates.len() + HEADROOM > room {
            // What only passes through a crowded loop would be evicted and loaded again on every turn.
            self.candidates.retain(|candidate| candidate.0 > arrivals.forward);
        }
        if self.candidates.len() > room {
            self.candidates.sort_by(|left, right| right.0.total_cmp(&left.0));
        }
        self.choices.clear();
        self.choices.extend(self.candidates.iter().take(room).map(|candidate| candidate.1));
        &self.choices
    }

    fn count(&mut self, facts: Facts<'_>, block: Block, boundaries: &Boundaries) -> Arrivals {
        let mut arrivals = Arrivals::default();
        for incoming in facts.shape.incoming(block) {
            if facts.shape.goes_back(incoming.from, block) {
                arrivals.goes_round = true;
                break;
            }
            let (exit, flow) =
                (boundaries.exit(incoming.from), facts.function.code.edges[incoming.edge()].flow);
            arrivals.forward_edges += 1;
            arrivals.forward += flow;
            exit.iter().for_each(|held| self.votes[held.variable].held_on = (incoming.edge, held.register()));
            for (parameter, argument) in facts.function.edge_copies(incoming.edge()) {
                let (parameter, argument) = (facts.webs.of(parameter), facts.webs.of(argument));
                if parameter != argument {
                    let (edge, register) = self.votes[argument].held_on;
                    self.vote(
                        block,
                        parameter,
                        if edge == incoming.edge { register } else { Register::NONE },
                        flow,
                        true,
                    );
                    self.votes[parameter].set_on = incoming.edge;
                }
            }
            for held in exit {
                if self.votes[held.variable].set_on != incoming.edge {
                    self.vote(block, held.variable, held.register(), flow, held.dirty);
                }
            }
        }
        arrivals
    }

    #[inline]
    fn vote(&mut self, block: Block, variable: Register, register: Register, flow: f32, dirty: bool) {
        let votes = self.votes[variable].open(block);
        votes.edges += 1;
        votes.flow += flow;
        if dirty {
            votes.dirty_flow += flow;
        }
        if register != Register::NONE {
            votes.disputed |= ![Register::NONE, register].contains(&votes.register);
            if flow > votes.busiest {
                (votes.busiest, votes.register) = (flow, register);
            }
        }
    }
}
