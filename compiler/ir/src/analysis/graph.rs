//! The order of the reachable blocks, and their predecessors.

use crate::{Block, Body, Index, Table};

/// Blocks and edges, of IR or of machine code. Block 0 is the entry.
pub trait Flow {
    /// One more than the highest block number.
    fn block_count(&self) -> usize;
    /// Where `block` goes, once for each edge.
    fn successors(&self, block: Block) -> &[Block];
}

impl Flow for Body {
    fn block_count(&self) -> usize {
        Body::block_count(self)
    }

    #[inline]
    fn successors(&self, block: Block) -> &[Block] {
        Body::successors(self, block)
    }
}

const UNREACHED: u32 = u32::MAX;

/// The reachable part of a control-flow graph.
#[derive(Default)]
pub struct Graph {
    order: Vec<Block>,
    ranks: Table<Block, u32>,
    /// The blocks as the search first met them, each with its parent's position in this list.
    pub(super) preorder: Vec<(Block, u32)>,
    /// A block's position in `preorder`, and how many of its successors are left.
    stack: Vec<(u32, u32)>,
    predecessor_starts: Vec<u32>,
    predecessors: Vec<Block>,
}

impl Graph {
    /// Computes everything.
    pub fn compute(&mut self, flow: &impl Flow) {
        self.compute_order(flow);
        let starts = &mut self.predecessor_starts;
        starts.clear();
        starts.resize(flow.block_count() + 1, 0);
        for &block in &self.order {
            flow.successors(block).iter().for_each(|successor| starts[successor.index()] += 1);
        }
        let mut total = 0;
        for start in starts.iter_mut() {
            total += *start;
            *start = total;
        }
        self.predecessors.clear();
        self.predecessors.resize(total as usize, Block::NONE);
        for &block in self.order.iter().rev() {
            for successor in flow.successors(block) {
                starts[successor.index()] -= 1;
                self.predecessors[starts[successor.index()] as usize] = block;
            }
        }
    }

    /// Computes all but the predecessors.
    pub fn compute_order(&mut self, flow: &impl Flow) {
        self.order.clear();
        self.preorder.clear();
        self.ranks.reset(flow.block_count(), UNREACHED);
        self.enter(flow, Block::ENTRY, 0);
        while let Some((position, left)) = self.stack.last_mut() {
            let (position, block) = (*position, self.preorder[*position as usize].0);
            if *left == 0 {
                self.order.push(block);
                self.stack.pop();
                continue;
            }
            // Taking the last successor first puts the first one first in the order.
            *left -= 1;
            let successor = flow.successors(block)[*left as usize];
            if self.ranks[successor] == UNREACHED {
                self.enter(flow, successor, position);
            }
        }
        self.order.reverse();
        (0..).zip(&self.order).for_each(|(rank, &block)| self.ranks[block] = rank);
    }

    #[inline(always)]
    fn enter(&mut self, flow: &impl Flow, block: Block, parent: u32) {
        self.ranks[block] = 0;
        self.stack.push((self.preorder.len() as u32, flow.successors(block).len() as u32));
        self.preorder.push((block, parent));
    }

    /// The reachable blocks in reverse postorder: each comes after those that dominate it.
    #[inline]
    pub fn order(&self) -> &[Block] {
        &self.order
    }

    /// Where a reachable block stands in the order.
    #[inline]
    pub fn rank(&self, block: Block) -> u32 {
        self.ranks[block]
    }

    #[inline]
    pub fn is_reachable(&self, block: Block) -> bool {
        self.ranks[block] != UNREACHED
    }

    /// One more than the highest block number.
    pub fn block_count(&self) -> usize {
        self.ranks.len()
    }

    /// The reachable blocks that go to `block`, once for each edge, in the graph's order.
    #[inline]
    pub fn predecessors(&self, block: Block) -> &[Block] {
        let starts = &self.predecessor_starts[block.index()..][..2];
        &self.predecessors[starts[0] as usize..starts[1] as usize]
    }
}
