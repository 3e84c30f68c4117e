//! Rewriting a body in one sweep, in place. An instruction that stays costs one push.

use crate::analysis::Graph;
use crate::{Block, Body, Index, Instruction, Op, Span, Table, Type, Value};

/// The memory of a [`Rewriter`], kept from one function to the next.
#[derive(Default)]
pub struct RewriteScratch {
    graph: Graph,
    old_order: Vec<Value>,
    old_spans: Table<Block, Span>,
    replacements: Table<Value, Value>,
    /// For each old block, the block that now ends as it did; `NONE` if none does.
    last_pieces: Table<Block, Block>,
    /// For each rank, the lowest that an edge from there or from further on leads to. It is filled on demand.
    lowest_targets: Vec<u32>,
}

/// Hands out a body's instructions, each definition before its uses (phis aside), and builds the new blocks.
///
/// An instruction stays only if it is [kept](Self::keep). Blocks that can't be reached are removed. A block
/// may be split by placing branches in it; the phis of its successors then follow. The edges of an old
/// terminator stay as they are, unless it is replaced by `unreachable` or a return.
pub struct Rewriter<'a> {
    pub body: &'a mut Body,
    scratch: &'a mut RewriteScratch,
    /// The origin that new instructions get: that of the last one handed out.
    pub origin: u32,
    /// Where the next old block stands in the graph's order.
    next_block: usize,
    rest: std::ops::Range<usize>,
    old_block: Block,
    old_successors: Span,
    block: Block,
}

impl<'a> Rewriter<'a> {
    pub fn new(body: &'a mut Body, scratch: &'a mut RewriteScratch) -> Self {
        scratch.graph.compute_order(body);
        std::mem::swap(&mut scratch.old_order, &mut body.order);
        body.order.clear();
        body.notes.debug_records.clear();
        scratch.old_spans.clear();
        scratch.old_spans.extend(body.blocks.iter_mut().map(|spans| std::mem::take(&mut spans.instructions)));
        scratch.replacements.clear();
        scratch.replacements.extend(body.values.keys());
        scratch.lowest_targets.clear();
        scratch.last_pieces.reset(body.block_count(), Block::NONE);
        let (old_block, block) = (Block::ENTRY, Block::ENTRY);
        let (origin, old_successors) = (Instruction::NO_ORIGIN, Span::default());
        Self { body, scratch, origin, next_block: 0, rest: 0..0, old_block, old_successors, block }
    }

    /// Starts on the next old block, in reverse postorder.
    #[inline]
    pub fn next_block(&mut self) -> Option<Block> {
        let block = *self.scratch.graph.order().get(self.next_block)?;
        self.next_block += 1;
        self.rest = self.scratch.old_spans[block].range();
        self.old_successors = std::mem::take(&mut self.body.blocks[block].successors);
        (self.old_block, self.block) = (block, block);
        Some(block)
    }

    /// The next instruction of the old block, with its operands replaced. A phi's wait for [`Self::finish`].
    #[inline]
    pub fn next_instruction(&mut self) -> Option<Value> {
        let value = self.scratch.old_order[self.rest.next()?];
        self.origin = self.body[value].origin;
        if self.body[value].op != Op::Phi {
            for operand in self.body.operands_mut(value) {
                *operand = resolve(&self.scratch.replacements, *operand);
            }
        }
        Some(value)
    }

    /// The block that is being filled.
    #[inline]
    pub fn block(&self) -> Block {
        self.block
    }

    /// Whether an edge leads back to or past the old block, as one does if it is in a cycle.
    pub fn may_repeat(&mut self) -> bool {
        let RewriteScratch { graph, lowest_targets, .. } = &mut *self.scratch;
        let own = graph.rank(self.old_block) as usize;
        if lowest_targets.is_empty() {
            lowest_targets.resize(graph.order().len() + 1, u32::MAX);
            for (rank, &block) in graph.order().iter().enumerate().skip(own).rev() {
                let edges =
                    if rank == own { self.old_successors } else { self.body.blocks[block].successors };
                let targets = self.body.block_pool[edges.range()].iter().map(|&target| graph.rank(target));
                lowest_targets[rank] = targets.fold(lowest_targets[rank + 1], u32::min);
            }
        }
        lowest_targets[own] as usize <= own
    }

    /// Whether an old block can be reached, and so is handed out.
    pub fn is_reachable(&self, block: Block) -> bool {
        self.scratch.graph.is_reachable(block)
    }

    /// What stands for `value` now.
    #[inline]
    pub fn resolve(&self, value: Value) -> Value {
        resolve(&self.scratch.replacements, value)
    }

    /// Makes all later uses of the old value `old`, and all phis, use `new`, which is not itself replaced.
    #[inline]
    pub fn replace(&mut self, old: Value, new: Value) {
        self.scratch.replacements[old] = new;
    }

    /// Places an existing record next. A terminator, old or new, ends the block with the old block's edges.
    #[inline]
    pub fn keep(&mut self, value: Value) {
        self.body.append(self.block, value);
        if self.body[value].op.is_terminator() {
            self.body.blocks[self.block].successors = self.old_successors;
            self.scratch.last_pieces[self.old_block] = self.block;
        }
    }

    /// Adds an instruction and places it next.
    #[inline]
    pub fn emit(&mut self, instruction: Instruction) -> Value {
        let value = self.body.add(instruction.with_origin(self.origin));
        self.body.append(self.block, value);
        value
    }

    /// Goes on in a block from [`Body::add_block`]. The last one must have been ended.
    pub fn switch_to(&mut self, block: Block) {
        self.block = block;
    }

    /// Ends the block with a jump to a new block.
    pub fn jump(&mut self, to: Block) {
        self.emit(Instruction::new(Op::Br, Type::VOID, []));
        self.body.set_successors(self.block, [to]);
    }

    /// Ends the block with a branch to one of two new blocks.
    pub fn branch(&mut self, condition: Value, then: Block, otherwise: Block) {
        self.emit(Instruction::new(Op::CondBr, Type::VOID, [condition]));
        self.body.set_successors(self.block, [then, otherwise]);
    }

    /// Mends the phis of the old blocks: their operands are replaced, and their edges follow split blocks.
    /// Phis in new blocks are left as they were made.
    pub fn finish(&mut self) {
        let Self { body, scratch, .. } = self;
        for block in scratch.last_pieces.keys() {
            if body.blocks[block].instructions.length == 0 {
                body.blocks[block].successors = Span::default();
            }
            for position in body.blocks[block].instructions.range() {
                let phi = body.order[position];
                if body[phi].op != Op::Phi {
                    break;
                }
                body.change_incoming(phi, |value, from| {
                    let from = scratch.last_pieces[from];
                    (from != Block::NONE).then(|| (resolve(&scratch.replacements, value), from))
                });
            }
        }
    }
}

#[inline]
fn resolve(replacements: &[Value], value: Value) -> Value {
    replacements.get(value.index()).copied().unwrap_or(value)
}
