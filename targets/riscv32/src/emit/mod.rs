//! From allocated code to bytes: the blocks are lowered in their order, with jumps of the sizes that reach.

mod frame;
mod lower;

use outrigger_codegen::backend::Placed;
use outrigger_codegen::emit::{CompiledFunction, JumpForm, Jumps};
use outrigger_ir::Block;
use outrigger_ir::analysis::Flow;

use self::lower::{Exit, Lowerer};
use crate::abi::{SCRATCH, ZERO};
use crate::isa::{Instruction, Op, RelocationKind, far_jump};

/// A jump to a returning block of at most this many instructions is replaced by a copy of that block, if there
/// is no frame to take down.
const SHORT_RETURN: usize = 2;

const NEAR: u32 = (1 << 12) - 4;
const MIDDLE: u32 = (1 << 20) - 8;

/// A `jal`, or else an `auipc` and a `jalr`.
const JUMP: &[JumpForm] = &[JumpForm { size: 4, reach: MIDDLE }, JumpForm { size: 8, reach: u32::MAX }];
/// A branch, or else the opposite one over either kind of jump.
const BRANCH: &[JumpForm] = &[
    JumpForm { size: 4, reach: NEAR },
    JumpForm { size: 8, reach: MIDDLE },
    JumpForm { size: 12, reach: u32::MAX },
];

/// The emitter's memory, kept from one function to the next.
#[derive(Default)]
pub struct Emitter {
    jumps: Jumps,
    /// The instructions that wait for a block's offset.
    waiting: Vec<(u32, RelocationKind, Block)>,
    /// The blocks that end in a jump through a table.
    tables: Vec<(u32, Block)>,
}

impl Emitter {
    pub(crate) fn run(&mut self, placed: Placed<'_>) -> CompiledFunction {
        self.jumps.start(placed);
        let mut out = self.write(placed);
        if self.jumps.lengthen() {
            out = self.write(placed);
        }
        for &(offset, kind, block) in &self.waiting {
            let filled = kind.apply(&mut out.code[offset as usize..], offset, self.jumps.offset(block));
            filled.expect("each jump has a form that reaches");
        }
        out.tables.resize(placed.function.table_count(), Vec::new());
        for &(table, block) in &self.tables {
            out.tables[table as usize]
                .extend(placed.table_entries(block, table).map(|to| self.jumps.offset(to)));
        }
        out
    }

    fn write(&mut self, placed: Placed<'_>) -> CompiledFunction {
        let (code, order) = (&placed.allocated.code, placed.layout.order());
        let (mut lowerer, mut last_start) = (Lowerer::new(placed), 0);
        self.waiting.clear();
        self.tables.clear();
        for (position, &block) in order.iter().enumerate() {
            let next = order.get(position + 1).copied();
            last_start = lowerer.offset();
            self.jumps.place(block, last_start);
            match (lowerer.block(block), code.successors(block)) {
                (Exit::Table(table), _) => self.tables.push((table, block)),
                (Exit::Branch(branch), &[yes, no]) if yes != no => {
                    let fork = code.fork(block, next);
                    let op = if fork.is_inverted { branch.op.inverted() } else { branch.op };
                    self.jump(&mut lowerer, Some(Instruction { op, ..branch }), fork.target);
                    fork.other.into_iter().for_each(|other| self.jump(&mut lowerer, None, other));
                }
                (_, &[only, ..]) if next == Some(only) => {}
                (_, &[only]) if lowerer.is_frameless(only) && code.is_short_return(only, SHORT_RETURN) => {
                    lowerer.block(only);
                }
                (_, &[only, ..]) => self.jump(&mut lowerer, None, only),
                (_, []) => {}
            }
        }
        // Every label must lie inside the function, and two functions must not share an address.
        if lowerer.offset() == last_start {
            lowerer.push(Instruction::bare(Op::Unimp));
        }
        lowerer.out
    }

    /// Emits `branch` to `target`, or without one a jump.
    fn jump(&mut self, lowerer: &mut Lowerer<'_>, branch: Option<Instruction>, target: Block) {
        let mut size = self.jumps.add(lowerer.offset(), target, if branch.is_some() { BRANCH } else { JUMP });
        if let Some(branch) = branch.filter(|_| size > 4) {
            lowerer.push(Instruction { op: branch.op.inverted(), number: size as i32, ..branch });
            size -= 4;
            self.go_to(lowerer, size, target);
        } else if let Some(branch) = branch {
            self.waiting.push((lowerer.offset(), RelocationKind::Branch, target));
            lowerer.push(branch);
        } else {
            self.go_to(lowerer, size, target);
        }
    }

    /// Emits a jump of `size` bytes.
    fn go_to(&mut self, lowerer: &mut Lowerer<'_>, size: u32, target: Block) {
        let (kind, instructions) = match size {
            4 => (RelocationKind::Jal, &[Instruction::bare(Op::Jal)][..]),
            _ => (RelocationKind::CallPlt, &far_jump(ZERO, SCRATCH)[..]),
        };
        self.waiting.push((lowerer.offset(), kind, target));
        instructions.iter().for_each(|&instruction| lowerer.push(instruction));
    }
}
