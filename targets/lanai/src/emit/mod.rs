//! From allocated code to bytes: the blocks are lowered in their order, jumps are added where a block doesn't
//! fall into its successor, delay slots are filled, and all is encoded.

mod lower;
mod peephole;
mod slots;
mod step;

use outrigger_codegen::backend::Placed;
use outrigger_codegen::emit::{CompiledFunction, Fixup};
use outrigger_codegen::machine::Reference;
use outrigger_ir::analysis::Flow;
use outrigger_ir::{Block, Span, Table};

use self::lower::{Lowerer, word_access};
use self::peephole::{Comparison, Window};
use self::step::{FLAGS, Resources, Step};
use crate::abi::WORD;
use crate::isa::{Access, Condition, INSTRUCTION_SIZE, Indexing, Instruction, Register, RelocationKind};

/// A jump to a returning block of at most this many instructions is replaced by a copy of that block.
const SHORT_RETURN: usize = 2;

/// How a piece ends.
#[derive(Clone, Copy)]
enum Exit {
    /// Into the next piece, or nowhere.
    Fall,
    Jump,
    /// To the target on this condition, and else into the next piece.
    Branch(Condition),
    /// By this jump, to another function or through a table.
    Away(Step),
    /// To the address that lies `frame` bytes above `sp`.
    Return {
        frame: i32,
    },
}

/// A block in its place, or the jump that follows a branch which falls into neither successor.
#[derive(Clone, Copy)]
struct Piece {
    block: Block,
    steps: Span,
    exit: Exit,
    /// That of the exit.
    origin: u32,
    /// Where a jump or branch goes: a block until all are placed, then a piece.
    target: usize,
    is_likely_taken: bool,
    /// Whether the jump goes past its target's first instruction, which is in its slot.
    skips_first: bool,
    slots: [Step; 2],
    filled: u8,
    /// How many ways lead into it.
    entries: u32,
    live_in: Resources,
    offset: u32,
}

#[derive(Clone, Copy, Default)]
struct Placement {
    piece: usize,
    entries: u32,
    /// The comparison that it branches on.
    comparison: Option<Comparison>,
}

/// The emitter's memory, kept from one function to the next.
#[derive(Default)]
pub struct Emitter {
    steps: Vec<Step>,
    pieces: Vec<Piece>,
    blocks: Table<Block, Placement>,
    /// The fixups that wait for a piece's offset, and the piece.
    jumps: Vec<(usize, usize)>,
}

impl Emitter {
    pub(crate) fn run(&mut self, placed: Placed<'_>) -> CompiledFunction {
        self.lower(placed);
        for position in 0..self.pieces.len() {
            let Piece { block, target, exit, .. } = self.pieces[position];
            if matches!(exit, Exit::Jump | Exit::Branch(_)) {
                self.pieces[position].target = self.blocks[Block(target as u32)].piece;
            }
            self.pieces[position].entries = self.blocks.get(block).map_or(1, |placement| placement.entries);
        }
        slots::fill(&mut self.pieces, &mut self.steps);
        while self.pieces.len() > 1 && self.pieces.pop_if(|last| last.entries == 0).is_some() {}
        self.encode(placed)
    }

    fn lower(&mut self, placed: Placed<'_>) {
        let (code, order, graph) = (&placed.allocated.code, placed.layout.order(), placed.layout.graph());
        self.steps.clear();
        self.pieces.clear();
        self.blocks.reset(code.block_count(), Placement::default());
        order.iter().for_each(|&block| self.blocks[block].entries = graph.predecessors(block).len() as u32);
        let mut lowerer = Lowerer::new(placed, Window::new(&mut self.steps));
        for (position, &block) in order.iter().enumerate() {
            if self.blocks[block].entries == 0 && block != Block::ENTRY {
                continue;
            }
            let (start, next) = (lowerer.out.steps.len(), order.get(position + 1).copied());
            lowerer.out.start_block(match *graph.predecessors(block) {
                [only] => self.blocks[only].comparison,
                _ => None,
            });
            let (mut target, mut other, mut is_likely_taken) = (Block::NONE, None, false);
            let exit = match (lowerer.block(block), code.successors(block)) {
                (Some(Exit::Branch(condition)), &[yes, no]) if yes != no => {
                    let fork = code.fork(block, next);
                    (target, other, is_likely_taken) = (fork.target, fork.other, fork.is_likely_taken);
                    Exit::Branch(if fork.is_inverted { condition.inverted() } else { condition })
                }
                (None | Some(Exit::Branch(_)), &[only, ..]) if next == Some(only) => Exit::Fall,
                (None, &[only]) if code.is_short_return(only, SHORT_RETURN) => {
                    self.blocks[only].entries -= 1;
                    lowerer.block(only).unwrap_or(Exit::Fall)
                }
                (None | Some(Exit::Branch(_)), &[only, ..]) => {
                    target = only;
                    Exit::Jump
                }
                (exit, _) => exit.unwrap_or(Exit::Fall),
            };
            let live_in = |block| step::resources(placed.allocated.live_in[block]);
            let piece = Piece {
                block,
                steps: Span::between(start, lowerer.out.steps.len()),
                exit,
                origin: lowerer.out.origin,
                target: target.0 as usize,
                is_likely_taken,
                skips_first: false,
                slots: [Step::new(Instruction::NOP).serving(lowerer.out.origin); 2],
                filled: 0,
                entries: 0,
                live_in: live_in(block) | if lowerer.out.inherits_flags { FLAGS } else { 0 },
                offset: 0,
            };
            self.blocks[block].piece = self.pieces.len();
            self.blocks[block].comparison =
                lowerer.out.comparison.filter(|_| matches!(exit, Exit::Branch(_)));
            self.pieces.push(piece);
            // The successor may come later and rely on the flags, which is not known yet.
            self.pieces.extend(other.map(|other| Piece {
                block: Block::NONE,
                steps: Span::default(),
                exit: Exit::Jump,
                target: other.0 as usize,
                live_in: live_in(other) | FLAGS,
                ..piece
            }));
        }
    }

    fn encode(&mut self, placed: Placed<'_>) -> CompiledFunction {
        let mut out = CompiledFunction::default();
        out.code.reserve((self.steps.len() + 2 * self.pieces.len() + 2) * INSTRUCTION_SIZE as usize);
        self.jumps.clear();
        for piece in &mut self.pieces {
            piece.offset = out.code.len() as u32;
            self.steps[piece.steps.range()].iter().for_each(|step| encode(placed, step, &mut out));
            let condition = match piece.exit {
                Exit::Fall => continue,
                Exit::Return { frame } => {
                    encode_return(placed, piece, frame, &mut out);
                    continue;
                }
                Exit::Away(jump) => {
                    [jump.serving(piece.origin), piece.slots[0]]
                        .iter()
                        .for_each(|step| encode(placed, step, &mut out));
                    continue;
                }
                Exit::Jump => Condition::True,
                Exit::Branch(condition) => condition,
            };
            self.jumps.push((out.fixups.len(), piece.target));
            let jump = Step::fixed(Instruction::Branch { condition, address: 0 }).serving(piece.origin);
            let jump = jump.linked(
                RelocationKind::Branch25,
                Reference::Code,
                if piece.skips_first { WORD } else { 0 },
            );
            [jump, piece.slots[0]].iter().for_each(|step| encode(placed, step, &mut out));
        }
        // Every label must lie inside the function, and two functions must not share an address.
        if self.pieces.last().is_some_and(|last| last.offset == out.code.len() as u32) {
            encode(placed, &Step::fixed(Instruction::TRAP), &mut out);
        }
        self.jumps
            .iter()
            .for_each(|&(fixup, piece)| out.fixups[fixup].addend += self.pieces[piece].offset as i32);
        out.tables.resize(placed.function.table_count(), Vec::new());
        for piece in &self.pieces {
            if let Exit::Away(Step { link: step::Link { reference: Reference::Table(table), .. }, .. }) =
                piece.exit
            {
                let offset = |block| self.pieces[self.blocks[block].piece].offset;
                out.tables[table as usize].extend(placed.table_entries(piece.block, table).map(offset));
            }
        }
        out
    }
}

/// A load into `pc` has two delay slots.
fn encode_return(placed: Placed<'_>, piece: &Piece, frame: i32, out: &mut CompiledFunction) {
    let load = |offset, indexing| {
        Step::fixed(word_access(Access::LoadWord, Register::PC, Register::SP, offset, indexing))
            .serving(piece.origin)
    };
    let steps = match lower::add(Register::SP, Register::SP, frame + WORD) {
        Some(release) if piece.filled < 2 => {
            [load(frame, Indexing::Offset), piece.slots[0], Step::fixed(release).serving(piece.origin)]
        }
        _ => [load(WORD, Indexing::PostUpdate), piece.slots[0], piece.slots[1]],
    };
    steps.iter().for_each(|step| encode(placed, step, out));
}

#[inline]
fn encode(placed: Placed<'_>, step: &Step, out: &mut CompiledFunction) {
    let step::Link { kind, reference, addend } = step.link;
    if placed.has_lines {
        out.note_origin(step.origin);
    }
    if let Reference::Fragment(fragment) = reference {
        let nop = Instruction::NOP.encode().to_be_bytes();
        return out.add_fragment(&placed.function.fragments[fragment as usize], &nop);
    }
    if kind != RelocationKind::None {
        out.fixups.push(Fixup { offset: out.code.len() as u32, kind: kind as u8, reference, addend });
        return out.code.extend_from_slice(&step.instruction.encode_for_relocation().to_be_bytes());
    }
    out.code.extend_from_slice(&step.instruction.encode().to_be_bytes());
}
