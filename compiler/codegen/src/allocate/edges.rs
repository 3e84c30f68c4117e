//! The code on each edge: it sets the successor's parameters, and puts every value where that block expects.

use outrigger_ir::{Block, Span, Table};

use super::moves::Moves;
use super::{Boundaries, Draft, Facts, When};
use crate::machine::Register;

/// What is known of a web. Each fact holds only for the block or the edge that it is stamped with.
#[derive(Clone, Copy)]
struct Stamps {
    live_into: Block,
    /// Where that block expects it, and whether it may be dirty there.
    expected: (Register, bool),
    held_on: (u32, Register),
    /// The web that the edge sets it from.
    set_on: (u32, Register),
}

#[derive(Default)]
pub(super) struct Edges {
    stamps: Table<Register, Stamps>,
    drafted: Vec<Span>,
}

impl Edges {
    /// The place of an edge's code in the draft.
    #[inline]
    pub(super) fn drafted(&self, edge: usize) -> Span {
        self.drafted[edge]
    }

    pub(super) fn resolve(
        &mut self,
        facts: Facts<'_>,
        boundaries: &Boundaries,
        moves: &mut Moves,
        draft: &mut Draft,
    ) {
        let never = (u32::MAX, Register::NONE);
        let nothing = Stamps {
            live_into: Block::NONE,
            expected: (Register::NONE, false),
            held_on: never,
            set_on: never,
        };
        self.stamps.reset(facts.function.register_count(), nothing);
        self.drafted.clear();
        self.drafted.resize(facts.function.code.edges.len(), Span::default());
        for &block in facts.shape.graph.order() {
            // Such a block starts as its predecessor ends.
            if facts.shape.incoming(block).len() <= 1 && facts.function.parameters(block).is_empty() {
                continue;
            }
            for live in facts.liveness.live_in(block) {
                let stamps = &mut self.stamps[facts.webs.of(live.variable)];
                (stamps.live_into, stamps.expected) = (block, (Register::NONE, false));
            }
            for held in boundaries.entry(block) {
                self.stamps[held.variable].expected = (held.register(), held.dirty);
            }
            for incoming in facts.shape.incoming(block) {
                let start = draft.instructions.len();
                self.resolve_edge(facts, (incoming.from, incoming.edge), boundaries, moves, draft);
                self.drafted[incoming.edge()] = Span::between(start, draft.instructions.len());
            }
        }
    }

    fn resolve_edge(
        &mut self,
        facts: Facts<'_>,
        (from, edge): (Block, u32),
        boundaries: &Boundaries,
        moves: &mut Moves,
        draft: &mut Draft,
    ) {
        let to = facts.function.code.targets[edge as usize];
        draft.frequency = facts.function.code.edges[edge as usize].flow;
        let copies = || {
            let webs = |(parameter, argument)| (facts.webs.of(parameter), facts.webs.of(argument));
            facts.function.edge_copies(edge as usize).map(webs).filter(|copy| copy.0 != copy.1)
        };
        copies().for_each(|(parameter, argument)| self.stamps[parameter].set_on = (edge, argument));
        for held in boundaries.exit(from) {
            let stamps = &mut self.stamps[held.variable];
            stamps.held_on = (edge, held.register());
            if held.dirty && stamps.live_into == to && !stamps.expected.1 && stamps.set_on.0 != edge {
                draft.spill(held.variable, held.register(), When::Lazy);
            }
        }
        let stamped =
            |(stamp, register): (u32, Register), otherwise| if stamp == edge { register } else { otherwise };
        let place = |variable: Register| stamped(self.stamps[variable].held_on, variable);
        let expected = |variable: Register| {
            let Stamps { live_into, expected, .. } = self.stamps[variable];
            Some(expected).filter(|expected| live_into == to && expected.0 != Register::NONE)
        };
        for held in boundaries.entry(to) {
            moves.add(held.register(), place(stamped(self.stamps[held.variable].set_on, held.variable)));
        }
        for (parameter, argument) in copies().filter(|copy| expected(copy.0).is_none()) {
            moves.add(parameter, place(argument));
        }
        moves.make(facts, draft);
        for (parameter, _) in copies() {
            if let Some((register, dirty)) = expected(parameter) {
                draft.spill(parameter, register, if dirty { When::Eager } else { When::Always });
            }
        }
    }
}
