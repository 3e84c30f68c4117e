//! Block layout: an order in which few jumps are needed, and those on paths that seldom run.

use outrigger_ir::analysis::{Flow, Graph};
use outrigger_ir::{Block, Table};

use super::Code;

#[derive(Clone, Copy)]
struct Link {
    previous: Block,
    next: Block,
    /// For a block at either end of a chain, the block at the other.
    other_end: Block,
}

/// The order of a function's blocks.
#[derive(Default)]
pub struct BlockLayout {
    graph: Graph,
    order: Vec<Block>,
    /// Where a jump to each block really leads.
    destinations: Table<Block, Block>,
    links: Table<Block, Link>,
    /// What falling through would save, in the upper half, and the edge's two ends.
    candidates: Vec<(u64, Block, Block)>,
}

impl BlockLayout {
    /// Orders the blocks that can be reached.
    pub(crate) fn compute(&mut self, code: &Code) {
        self.graph.compute(code);
        self.candidates.clear();
        for &block in self.graph.order() {
            let flow = |position| code.edge_frequency(block, position);
            // The bits of a positive float sort as its value does. Of equal savings, the earlier block's wins.
            let key = |saving: f32| u64::from(!saving.to_bits()) << 32 | u64::from(self.graph.rank(block));
            match *code.successors(block) {
                [only] => self.candidates.push((key(flow(0)), block, only)),
                // A branch that falls into neither successor needs a jump on its less likely way.
                [first, second] => {
                    let (likely, unlikely) =
                        if flow(0) >= flow(1) { (first, second) } else { (second, first) };
                    let saving = flow(0).min(flow(1));
                    self.candidates.push((key(saving * 0.99), block, likely));
                    self.candidates.push((key(saving * 0.98), block, unlikely));
                }
                _ => {}
            }
        }
        self.candidates.sort_unstable_by_key(|candidate| candidate.0);
        self.chain(code.block_count());
    }

    /// Sends the edges of allocated code past empty blocks.
    pub(crate) fn skip_empty_blocks(&mut self, code: &mut Code) {
        self.destinations.reset(code.block_count(), Block::NONE);
        for start in code.blocks.keys() {
            // `order` serves as the path. Marking it on the way ends the walk in a cycle of empty blocks.
            self.order.clear();
            let mut block = start;
            while self.destinations[block] == Block::NONE {
                self.destinations[block] = block;
                let (&[next], []) = (code.successors(block), code.instructions(block)) else { break };
                self.order.push(block);
                block = next;
            }
            let destination = self.destinations[block];
            self.order.iter().for_each(|&empty| self.destinations[empty] = destination);
        }
        code.targets.iter_mut().for_each(|target| *target = self.destinations[*target]);
    }

    fn chain(&mut self, block_count: usize) {
        self.links.clear();
        let alone = |block| Link { previous: Block::NONE, next: Block::NONE, other_end: Block(block) };
        self.links.extend((0..block_count as u32).map(alone));
        for &(_, from, to) in &self.candidates {
            let (tail, head) = (self.links[from], self.links[to]);
            if tail.next == Block::NONE && head.previous == Block::NONE && tail.other_end != to {
                (self.links[from].next, self.links[to].previous) = (to, from);
                self.links[tail.other_end].other_end = head.other_end;
                self.links[head.other_end].other_end = tail.other_end;
            }
        }
        self.order.clear();
        for &head in self.graph.order().iter().filter(|&&block| self.links[block].previous == Block::NONE) {
            let next = |&block: &Block| Some(self.links[block].next).filter(|&next| next != Block::NONE);
            self.order.extend(std::iter::successors(Some(head), next));
        }
    }

    /// The blocks, the entry first.
    pub fn order(&self) -> &[Block] {
        &self.order
    }

    /// The blocks' edges, once the empty ones are gone.
    pub fn graph(&self) -> &Graph {
        &self.graph
    }
}
