//! A body's loops, for the passes that move work out of them: what is invariant where, and a place before each.

use outrigger_ir::analysis::{Dominators, Graph, Loop, Loops};
use outrigger_ir::{Block, Body, Index, Instruction, Op, Table, Type, Value};
use smallvec::SmallVec;

/// A loop gets no preheader on an edge of a switch with more ways than this, which each loop would search.
const WIDEST_ENTRY: usize = 16;

/// The analyses know nothing of the preheaders that are added afterwards, and stay true of the other blocks.
#[derive(Default)]
pub(crate) struct Nest {
    pub(super) graph: Graph,
    pub(super) dominators: Dominators,
    pub(super) loops: Loops,
    /// The innermost loop around each value's instruction.
    homes: Table<Value, Loop>,
    /// The block that was added before each loop.
    pub(super) added: Table<Loop, Block>,
}

impl Nest {
    pub(super) fn compute(&mut self, body: &Body) {
        self.graph.compute(body);
        self.dominators.compute(&self.graph);
        self.loops.compute(&self.graph, &self.dominators);
        self.added.reset(self.loops.all().len(), Block::NONE);
        self.homes.reset(body.values.len(), Loop::NONE);
        for &block in self.graph.order() {
            let home = self.loops.innermost(block);
            if home != Loop::NONE {
                body.instructions(block).iter().for_each(|&value| self.homes[value] = home);
            }
        }
    }

    /// Notes that `value` now stands in the loop `home`.
    pub(super) fn settle(&mut self, value: Value, home: Loop) {
        if self.homes.len() <= value.index() {
            self.homes.resize(value.index() + 1, Loop::NONE);
        }
        self.homes[value] = home;
    }

    #[inline]
    pub(super) fn is_invariant(&self, value: Value, of: Loop) -> bool {
        let home = self.homes.get(value).copied().unwrap_or(Loop::NONE);
        home == Loop::NONE || home != of && !self.loops.contains(of, self.loops.header(home))
    }

    /// Whether an edge into the header of `of` that starts at `from` goes round the loop.
    pub(super) fn goes_round(&self, from: Block, of: Loop) -> bool {
        from.index() < self.graph.block_count() && self.loops.contains(of, from)
    }

    /// Whether `block` runs in every whole turn of `of`. It says no if there are many ways round.
    pub(super) fn runs_every_turn(&self, block: Block, of: Loop) -> bool {
        let ways = self.graph.predecessors(self.loops.header(of));
        ways.len() <= WIDEST_ENTRY
            && ways
                .iter()
                .all(|&from| !self.loops.contains(of, from) || self.dominators.dominates(block, from))
    }

    fn entries(&self, of: Loop) -> impl Iterator<Item = Block> {
        let ways = self.graph.predecessors(self.loops.header(of));
        ways.iter().copied().filter(move |&from| !self.loops.contains(of, from))
    }

    /// Whether [`Self::preheader`] can be had.
    pub(super) fn is_enterable(&self, body: &Body, of: Loop) -> bool {
        let is_plain = |from| matches!(body[body.terminator(from)].op, Op::Br | Op::CondBr | Op::Switch);
        self.graph.predecessors(self.loops.header(of)).len() <= WIDEST_ENTRY
            && self.entries(of).all(|from| is_plain(from) && body.successors(from).len() <= WIDEST_ENTRY)
    }

    /// The block through which the loop is entered, and which goes nowhere else. It is added if there is none.
    pub(super) fn preheader(&mut self, body: &mut Body, of: Loop) -> Block {
        let (header, entries) = (self.loops.header(of), self.entries(of).collect::<SmallVec<[_; 4]>>());
        match *entries {
            _ if self.added[of] != Block::NONE => return self.added[of],
            [only] if body.successors(only).len() == 1 => return only,
            _ => {}
        }
        let (preheader, mut instructions) = (body.add_block(), Vec::new());
        for position in 0..body.phis(header).len() {
            let phi = body.instructions(header)[position];
            let entering: SmallVec<[_; 4]> =
                body.incoming(phi).filter(|it| entries.contains(&it.1)).collect();
            let mut merged = entering.first().map(|edge| edge.0);
            if entering.iter().any(|edge| Some(edge.0) != merged) {
                let record = body.phi(body.ty(phi), &entering);
                let value = *merged.insert(body.add(record));
                self.settle(value, self.loops.parent(of));
                instructions.push(value);
            }
            body.change_incoming(phi, |value, from| match entries.contains(&from) {
                true => Some((merged.take()?, preheader)),
                false => Some((value, from)),
            });
        }
        for &from in &entries {
            body.successors_mut(from).iter_mut().filter(|to| **to == header).for_each(|to| *to = preheader);
        }
        instructions.push(body.add(Instruction::new(Op::Br, Type::VOID, [])));
        body.set_instructions(preheader, instructions);
        body.set_successors(preheader, [header]);
        self.added[of] = preheader;
        preheader
    }
}

/// Places `values` just before the terminator of `block`.
pub(super) fn append(body: &mut Body, block: Block, values: impl IntoIterator<Item = Value>) {
    let mut instructions = body.instructions(block).to_vec();
    let end = instructions.len() - 1;
    instructions.splice(end..end, values);
    body.set_instructions(block, instructions);
}
