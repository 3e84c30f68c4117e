//! Natural loops and their nesting. A cycle that has several entries is no loop here.

use super::{Dominators, Graph};
use crate::{Block, Table};

crate::indices! {
    /// A natural loop. An inner loop has a lower number than those around it.
    pub Loop;
}

struct Details {
    header: Block,
    parent: Loop,
    /// Leads towards the outermost loop found so far.
    outermost: Loop,
    depth: u32,
    /// This loop and those inside it take `size` numbers from `first` on.
    first: u32,
    size: u32,
    free: u32,
}

/// The loops of a function.
#[derive(Default)]
pub struct Loops {
    loops: Table<Loop, Details>,
    innermost: Table<Block, Loop>,
    stack: Vec<Block>,
}

impl Loops {
    /// Finds the loops.
    pub fn compute(&mut self, graph: &Graph, dominators: &Dominators) {
        self.loops.clear();
        self.innermost.reset(graph.block_count(), Loop::NONE);
        for &header in graph.order().iter().rev() {
            let later = graph
                .predecessors(header)
                .iter()
                .rev()
                .take_while(|&&it| graph.rank(it) >= graph.rank(header));
            self.stack.extend(later.filter(|&&latch| dominators.dominates(header, latch)));
            if !self.stack.is_empty() {
                self.gather(graph, header);
            }
        }
        let mut free = 0;
        for inner in self.loops.keys().rev() {
            let Details { parent, size, .. } = self.loops[inner];
            let depth = self.depth(parent) + 1;
            let free = if parent == Loop::NONE { &mut free } else { &mut self.loops[parent].free };
            let first = std::mem::replace(free, *free + size);
            self.loops[inner] = Details { depth, first, free: first + 1, ..self.loops[inner] };
        }
    }

    /// Makes a loop of all that leads to the latches on the stack without passing `header`.
    fn gather(&mut self, graph: &Graph, header: Block) {
        let new = Loop(self.loops.len() as u32);
        self.loops.push(Details {
            header,
            parent: Loop::NONE,
            outermost: new,
            depth: 0,
            first: 0,
            size: 1,
            free: 0,
        });
        self.innermost[header] = new;
        while let Some(block) = self.stack.pop() {
            let mut inner = self.innermost[block];
            if inner == Loop::NONE {
                self.innermost[block] = new;
                self.stack.extend(graph.predecessors(block));
                continue;
            }
            while self.loops[inner].outermost != inner {
                let next = self.loops[self.loops[inner].outermost].outermost;
                self.loops[inner].outermost = next;
                inner = next;
            }
            if inner != new {
                (self.loops[inner].parent, self.loops[inner].outermost) = (new, new);
                self.loops[new].size += self.loops[inner].size;
                self.stack.extend(graph.predecessors(self.loops[inner].header));
            }
        }
    }

    /// All loops, inner ones first.
    pub fn all(&self) -> impl DoubleEndedIterator<Item = Loop> + ExactSizeIterator + use<> {
        self.loops.keys()
    }

    /// The innermost loop that `block` is in, or `Loop::NONE`.
    #[inline]
    pub fn innermost(&self, block: Block) -> Loop {
        self.innermost[block]
    }

    #[inline]
    pub fn header(&self, of: Loop) -> Block {
        self.loops[of].header
    }

    /// The loop that `block` is the header of.
    #[inline]
    pub fn headed_by(&self, block: Block) -> Option<Loop> {
        Some(self.innermost[block]).filter(|&inner| inner != Loop::NONE && self.header(inner) == block)
    }

    /// The loop around `inner`, or `Loop::NONE`.
    #[inline]
    pub fn parent(&self, inner: Loop) -> Loop {
        self.loops[inner].parent
    }

    /// 1 for an outermost loop, and 0 for `Loop::NONE`.
    #[inline]
    pub fn depth(&self, of: Loop) -> u32 {
        self.loops.get(of).map_or(0, |details| details.depth)
    }

    /// Whether `block` is in `outer`, at any depth. Every block is in `Loop::NONE`.
    #[inline]
    pub fn contains(&self, outer: Loop, block: Block) -> bool {
        let Some(outer) = self.loops.get(outer) else { return true };
        self.loops
            .get(self.innermost[block])
            .is_some_and(|inner| inner.first.wrapping_sub(outer.first) < outer.size)
    }
}
