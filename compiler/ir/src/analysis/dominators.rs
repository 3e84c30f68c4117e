//! The dominator tree, from semidominators, so that no shape of graph takes quadratic time.

use super::Graph;
use crate::{Block, Table};

/// A block during the computation. All fields are positions in the search's preorder.
#[derive(Clone, Copy)]
struct Vertex {
    semidominator: u32,
    /// An ancestor in the search tree; paths to it are shortened as they are walked.
    ancestor: u32,
    /// The vertex with the least semidominator from here up to, but without, `ancestor`.
    best: u32,
    /// First the vertex to take the dominator from, then the dominator.
    dominator: u32,
    /// The first of the vertices whose semidominator this is, and the next in the list that this is in.
    waiting: u32,
    next_waiting: u32,
}

#[derive(Clone, Copy)]
struct Node {
    parent: Block,
    /// The subtree takes `size` numbers from `first` on.
    first: u32,
    size: u32,
    /// The first number that no child has taken.
    free: u32,
}

/// Which reachable blocks dominate which.
#[derive(Default)]
pub struct Dominators {
    nodes: Table<Block, Node>,
    vertices: Vec<Vertex>,
    positions: Table<Block, u32>,
    path: Vec<u32>,
}

impl Dominators {
    /// Computes the tree of a graph that has its predecessors.
    pub fn compute(&mut self, graph: &Graph) {
        self.find_dominators(graph);
        self.nodes
            .reset(graph.block_count(), Node { parent: Block::NONE, first: u32::MAX, size: 1, free: 1 });
        for (&(block, _), vertex) in graph.preorder.iter().zip(&self.vertices).skip(1).rev() {
            let parent = graph.preorder[vertex.dominator as usize].0;
            self.nodes[block].parent = parent;
            self.nodes[parent].size += self.nodes[block].size;
        }
        self.nodes[Block::ENTRY].first = 0;
        for &block in &graph.order()[1..] {
            let Node { parent, size, .. } = self.nodes[block];
            let first = self.nodes[parent].free;
            self.nodes[parent].free += size;
            self.nodes[block] = Node { parent, first, size, free: first + 1 };
        }
    }

    fn find_dominators(&mut self, graph: &Graph) {
        self.positions.reset(graph.block_count(), 0);
        self.vertices.clear();
        for (own, &(block, parent)) in (0..).zip(&graph.preorder) {
            self.positions[block] = own;
            let (semidominator, ancestor, best) = (parent, parent, own);
            self.vertices.push(Vertex {
                semidominator,
                ancestor,
                best,
                dominator: 0,
                waiting: 0,
                next_waiting: 0,
            });
        }
        for (own, &(block, _)) in graph.preorder.iter().enumerate().rev() {
            let mut waiting = self.vertices[own].waiting;
            while waiting != 0 {
                let best = self.best_below(waiting, own as u32);
                let undercut = self.vertices[best as usize].semidominator < own as u32;
                self.vertices[waiting as usize].dominator = if undercut { best } else { own as u32 };
                waiting = self.vertices[waiting as usize].next_waiting;
            }
            let mut least = self.vertices[own].semidominator;
            for &predecessor in graph.predecessors(block) {
                let mut candidate = self.positions[predecessor];
                if candidate > own as u32 {
                    let best = self.best_below(candidate, own as u32);
                    candidate = self.vertices[best as usize].semidominator;
                }
                least = least.min(candidate);
            }
            self.vertices[own].semidominator = least;
            self.vertices[own].next_waiting =
                std::mem::replace(&mut self.vertices[least as usize].waiting, own as u32);
        }
        for own in 1..self.vertices.len() {
            let Vertex { dominator, semidominator, .. } = self.vertices[own];
            if dominator != semidominator {
                self.vertices[own].dominator = self.vertices[dominator as usize].dominator;
            }
        }
    }

    /// The vertex with the least semidominator among `vertex` and its ancestors that come after `limit`.
    #[inline]
    fn best_below(&mut self, vertex: u32, limit: u32) -> u32 {
        let mut top = vertex;
        while self.vertices[top as usize].ancestor > limit {
            self.path.push(top);
            top = self.vertices[top as usize].ancestor;
        }
        while let Some(below) = self.path.pop() {
            let Vertex { best, ancestor, .. } = self.vertices[top as usize];
            let semidominator = |vertex: u32| self.vertices[vertex as usize].semidominator;
            if semidominator(best) < semidominator(self.vertices[below as usize].best) {
                self.vertices[below as usize].best = best;
            }
            self.vertices[below as usize].ancestor = ancestor;
            top = below;
        }
        self.vertices[vertex as usize].best
    }

    /// The nearest other block that dominates `block`; `None` for the entry.
    #[inline]
    pub fn parent(&self, block: Block) -> Option<Block> {
        Some(self.nodes[block].parent).filter(|&parent| parent != Block::NONE)
    }

    /// Whether every path to the reachable block `below` goes through `above`. A block dominates itself.
    #[inline]
    pub fn dominates(&self, above: Block, below: Block) -> bool {
        let above = &self.nodes[above];
        above.first != u32::MAX && self.nodes[below].first.wrapping_sub(above.first) < above.size
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::Flow;

    struct Edges(Vec<Vec<Block>>);

    impl Flow for Edges {
        fn block_count(&self) -> usize {
            self.0.len()
        }
        fn successors(&self, block: Block) -> &[Block] {
            &self.0[block.0 as usize]
        }
    }

    #[test]
    fn a_block_dominates_what_is_lost_without_it() {
        let mut random = fastrand::Rng::with_seed(1);
        let (mut graph, mut cut, mut dominators) =
            (Graph::default(), Graph::default(), Dominators::default());
        for _ in 0..2000 {
            let count = random.u32(2..14);
            let successors = |_| (0..random.u32(1..3)).map(|_| Block(random.u32(1..count))).collect();
            let edges = Edges((0..count).map(successors).collect());
            graph.compute(&edges);
            dominators.compute(&graph);
            for &above in graph.order() {
                let mut without = Edges(edges.0.clone());
                without.0[above.0 as usize].clear();
                cut.compute(&without);
                for &below in graph.order() {
                    assert_eq!(
                        dominators.dominates(above, below),
                        above == below || !cut.is_reachable(below)
                    );
                }
            }
        }
    }
}
