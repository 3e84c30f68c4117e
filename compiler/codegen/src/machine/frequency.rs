//! The shape of selected code, and from it an estimate of how often each block and edge runs.

use outrigger_ir::analysis::{Dominators, Flow, Graph, Loop, Loops};
use outrigger_ir::{Block, Span, Table};

use super::Code;

/// How many turns a loop is taken to make.
pub(crate) const TURNS: f32 = 8.0;
const FREQUENCIES: (f32, f32) = (1e-18, 1e18);

/// An edge, seen from its end.
#[derive(Clone, Copy)]
pub(crate) struct Incoming {
    pub(crate) from: Block,
    pub(crate) edge: u32,
}

#[derive(Default)]
pub(crate) struct Shape {
    pub(crate) graph: Graph,
    dominators: Dominators,
    pub(crate) loops: Loops,
    incoming_spans: Table<Block, Span>,
    incoming: Vec<Incoming>,
}

impl Shape {
    /// Analyzes `code`, and turns its edges' weights into frequencies.
    pub(crate) fn compute(&mut self, code: &mut Code) {
        self.graph.compute(code);
        self.dominators.compute(&self.graph);
        self.loops.compute(&self.graph, &self.dominators);
        self.incoming_spans.reset(code.block_count(), Span::default());
        let mut start = 0;
        for &block in self.graph.order() {
            self.incoming_spans[block].start = start;
            start += self.graph.predecessors(block).len() as u32;
        }
        self.incoming.clear();
        self.incoming.resize(start as usize, Incoming { from: Block::NONE, edge: 0 });
        code.blocks[Block::ENTRY].frequency = 1.0;
        for &block in self.graph.order() {
            self.estimate(code, block);
            for edge in code.blocks[block].edges.range() {
                let span = &mut self.incoming_spans[code.targets[edge]];
                self.incoming[span.range().end] = Incoming { from: block, edge: edge as u32 };
                span.length += 1;
            }
        }
    }

    /// Settles the frequency of `block`, which holds the sum of its forward edges, and shares it out.
    fn estimate(&self, code: &mut Code, block: Block) {
        let inner = self.loops.innermost(block);
        let ceiling = |code: &Code, of: Loop| match of {
            Loop::NONE => 1.0,
            _ => code.blocks[self.loops.header(of)].frequency,
        };
        let sum = code.blocks[block].frequency;
        let frequency = match self.loops.headed_by(block) {
            Some(own) => sum.min(ceiling(code, self.loops.parent(own))) * TURNS,
            // Where headers can get no hotter, the ways out must get no colder, or going round would seem rare.
            None if ceiling(code, inner) >= FREQUENCIES.1 => FREQUENCIES.1,
            None => sum.min(ceiling(code, inner)),
        };
        let frequency = frequency.clamp(FREQUENCIES.0, FREQUENCIES.1);
        code.blocks[block].frequency = frequency;
        let edges = code.blocks[block].edges.range();
        let mut total = 0.0;
        for (edge, &target) in code.edges[edges.clone()].iter_mut().zip(&code.targets[edges.clone()]) {
            if !edge.measured && !self.loops.contains(inner, target) {
                edge.flow /= TURNS - 1.0;
            }
            total += edge.flow;
        }
        for edge in edges {
            let (target, flow) = (code.targets[edge], frequency * (code.edges[edge].flow / total));
            code.edges[edge].flow = flow;
            if !self.goes_back(block, target) {
                code.blocks[target].frequency += flow;
            }
        }
    }

    /// Whether an edge goes to a block that comes no later in the order.
    #[inline]
    pub(crate) fn goes_back(&self, from: Block, to: Block) -> bool {
        self.graph.rank(to) <= self.graph.rank(from)
    }

    /// The edges into a reachable block, those that go back last.
    #[inline]
    pub(crate) fn incoming(&self, block: Block) -> &[Incoming] {
        &self.incoming[self.incoming_spans[block].range()]
    }

    pub(crate) fn has_cycles(&self) -> bool {
        let goes_back =
            |&block: &Block| self.incoming(block).last().is_some_and(|it| self.goes_back(it.from, block));
        self.graph.order().iter().any(goes_back)
    }
}

impl Incoming {
    #[inline]
    pub(crate) fn edge(self) -> usize {
        self.edge as usize
    }
}
