//! Tail merging: of allocated blocks that end alike and go on alike, the one that runs less often jumps into the other.

use outrigger_ir::analysis::Flow;
use outrigger_ir::{Block, Span};

use super::{BasicBlock, Code, Control, Edge, Function, Instruction, Kind, Reference, Register, RegisterSet};
use crate::allocate::Allocated;

/// How many busier blocks each is compared with, and how often the heads that are left are merged in turn.
const MOST_PARTNERS: usize = 6;
const ROUNDS: usize = 3;
/// How often, for each call of the function, a jump may run that saves one instruction of code.
const JUMPS_PER_INSTRUCTION: f32 = 0.1;
/// How many empty blocks an edge is followed through.
const MOST_EMPTY: usize = 4;

/// A block with at most one successor. Those with equal keys may end alike.
#[derive(Clone, Copy)]
struct Candidate {
    key: (Block, u64),
    frequency: f32,
    block: Block,
}

/// The pass's memory, kept from one function to the next.
#[derive(Default)]
pub(crate) struct TailMerger {
    candidates: Vec<Candidate>,
    /// The blocks that got a new end in this round.
    changed: Vec<Block>,
}

impl TailMerger {
    pub(crate) fn run(&mut self, function: &Function, scratch: Register, allocated: &mut Allocated) {
        self.changed.clear();
        self.changed.extend(allocated.code.blocks.keys());
        for _ in 0..ROUNDS {
            self.candidates.clear();
            self.candidates
                .extend(self.changed.drain(..).filter_map(|block| candidate(&allocated.code, block)));
            self.candidates.sort_unstable_by_key(|it| (it.key, !it.frequency.to_bits(), it.block));
            for alike in self.candidates.chunk_by_mut(|a, b| a.key == b.key).filter(|alike| alike.len() > 1) {
                merge_all(function, scratch, allocated, alike, &mut self.changed);
            }
            self.changed.sort_unstable();
            self.changed.dedup();
        }
    }
}

#[inline]
fn candidate(code: &Code, block: Block) -> Option<Candidate> {
    let last = code.instructions(block).last()?;
    let mut next = match *code.successors(block) {
        [] => Block::NONE,
        [only] => only,
        _ => return None,
    };
    for _ in 0..MOST_EMPTY {
        match code.blocks.get(next).map(|_| (code.instructions(next), code.successors(next))) {
            Some(([], &[further])) => next = further,
            _ => break,
        }
    }
    let detail = match (last.kind, last.reference) {
        (Kind::Site, Reference::Global(callee)) => callee.0,
        (Kind::Site, _) => 0,
        _ => last.immediate as u32,
    };
    let form = [last.kind as u8, last.opcode, last.result.0 as u8, last.operands[0].0 as u8];
    let key = (next, u64::from(u32::from_le_bytes(form)) << 32 | u64::from(detail));
    Some(Candidate { key, frequency: code.blocks[block].frequency, block })
}

/// The blocks are in the order of falling frequency. Those that stay whole gather at the front, as partners.
fn merge_all(
    function: &Function,
    scratch: Register,
    allocated: &mut Allocated,
    alike: &mut [Candidate],
    changed: &mut Vec<Block>,
) {
    let mut partners = 1;
    for position in 1..alike.len() {
        let (own, code) = (alike[position], &allocated.code);
        let shared = |partner: usize| {
            let pairs = code
                .instructions(own.block)
                .iter()
                .rev()
                .zip(code.instructions(alike[partner].block).iter().rev());
            (pairs.take_while(|(a, b)| is_same(function, a, b)).count(), partner)
        };
        let (length, partner) =
            (0..partners.min(MOST_PARTNERS)).rev().map(shared).max_by_key(|it| it.0).unwrap_or((0, 0));
        let length = without_live(scratch, code.instructions(own.block), length);
        if length == 0 || !is_worthwhile(code, own, length) {
            alike.swap(partners, position);
            partners += 1;
            continue;
        }
        let head = alike[partner].block;
        let tail = split(allocated, head, length);
        alike[partner].block = tail;
        let code = &mut allocated.code;
        code.blocks[tail].frequency += own.frequency;
        let shared = code.blocks[tail].instructions.range();
        code.instructions[shared].iter_mut().for_each(|it| it.origin = Instruction::MERGED);
        for edge in code.blocks[tail].edges.range() {
            code.edges[edge].flow += own.frequency;
        }
        code.blocks[own.block].instructions.length -= length as u32;
        go_to(code, own.block, tail);
        if code.instructions(own.block).is_empty() {
            allocated.live_in[tail] = allocated.live_in[tail] & allocated.live_in[own.block];
        }
        changed.extend([own.block].into_iter().chain((head != tail).then_some(head)));
    }
}

/// The longest tail of at most `length` instructions at whose start `scratch` is dead, since a jump may need it.
fn without_live(scratch: Register, block: &[Instruction], length: usize) -> usize {
    let tail = &block[block.len() - length..];
    match tail.iter().position(|it| it.result == scratch || it.operands.contains(&scratch)) {
        Some(reader) if tail[reader].result != scratch => length - reader - 1,
        _ => length,
    }
}

fn is_worthwhile(code: &Code, own: Candidate, length: usize) -> bool {
    // A block that goes altogether takes its own jump with it. One that ends the function needs one that it didn't have.
    let saved = match (length == code.instructions(own.block).len(), own.key.0) {
        (true, _) => return true,
        (false, Block::NONE) => length.saturating_sub(1),
        (false, _) => length,
    };
    own.frequency < saved as f32 * JUMPS_PER_INSTRUCTION
}

#[inline]
pub(super) fn is_same(function: &Function, a: &Instruction, b: &Instruction) -> bool {
    let Some(control) = a.control() else { return Instruction { origin: b.origin, ..*a } == *b };
    let registers = |it: &Instruction| {
        function.uses(function.site(it)).iter().map(|binding| binding.register).collect::<RegisterSet>()
    };
    control != Control::Enter
        && b.control() == Some(control)
        && a.reference == b.reference
        && registers(a) == registers(b)
}

/// The block that runs the last `length` instructions of `block`.
fn split(allocated: &mut Allocated, block: Block, length: usize) -> Block {
    let (whole, code) = (allocated.code.blocks[block], &mut allocated.code.blocks);
    let Some(kept) = (whole.instructions.length as usize).checked_sub(length).filter(|&kept| kept > 0) else {
        return block;
    };
    let instructions = Span::between(whole.instructions.range().start + kept, whole.instructions.range().end);
    let tail = code.push(BasicBlock { instructions, ..whole });
    code[block].instructions.length = kept as u32;
    go_to(&mut allocated.code, block, tail);
    // No branch leads here unless a whole block is merged into it, and then that block says what matters.
    allocated.live_in.push(RegisterSet::ALL_STATE);
    tail
}

fn go_to(code: &mut Code, from: Block, to: Block) {
    code.targets.push(to);
    let edge = Edge { arguments: 0, flow: code.blocks[from].frequency, measured: false };
    code.blocks[from].edges = Span::append(&mut code.edges, [edge]);
}
