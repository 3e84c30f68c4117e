//! Branch relaxation: which form each jump takes, on a machine whose short ones don't reach everywhere.
//!
//! A target writes a function with the shortest forms. Only if one falls short does it write it once more.

use outrigger_ir::analysis::Flow;
use outrigger_ir::{Block, Table};

use crate::backend::Placed;

/// How often the forms are chosen anew from the distances that the last choice gave.
const ROUNDS: usize = 3;

/// One way to write a jump.
#[derive(Clone, Copy, Debug)]
pub struct JumpForm {
    /// In bytes.
    pub size: u32,
    /// How far from its first byte, either way, the target may lie.
    pub reach: u32,
}

struct Jump {
    offset: u32,
    target: Block,
    forms: &'static [JumpForm],
}

/// The jumps of one function. It keeps its memory from one to the next.
#[derive(Default)]
pub struct Jumps {
    jumps: Vec<Jump>,
    /// Each block's offset, and how many jumps stand before it.
    blocks: Table<Block, (u32, usize)>,
    /// The size of each jump, once they have been lengthened.
    sizes: Vec<u32>,
    /// How much the padding before inline assembly may grow when the code moves.
    slack: u32,
}

impl Jumps {
    /// Starts on a function.
    pub fn start(&mut self, placed: Placed<'_>) {
        self.jumps.clear();
        self.sizes.clear();
        self.blocks.reset(placed.allocated.code.block_count(), (0, 0));
        let alignments = placed.function.fragments.iter().map(|fragment| fragment.alignment());
        self.slack = alignments.fold(0, u32::saturating_add);
    }

    /// Notes where `block` starts.
    #[inline]
    pub fn place(&mut self, block: Block, offset: u32) {
        self.blocks[block] = (offset, self.jumps.len());
    }

    #[inline]
    pub fn offset(&self, block: Block) -> u32 {
        self.blocks[block].0
    }

    /// Notes a jump, and gives the size of the form to write. `forms` rise in size, and the last reaches all.
    #[inline]
    pub fn add(&mut self, offset: u32, target: Block, forms: &'static [JumpForm]) -> u32 {
        self.jumps.push(Jump { offset, target, forms });
        self.sizes.get(self.jumps.len() - 1).copied().unwrap_or(forms[0].size)
    }

    /// If a jump falls short, chooses forms that all reach, and says that the code must be written again.
    ///
    /// It starts from the longest forms. Shortening a jump only brings others closer, so each round is right.
    pub fn lengthen(&mut self) -> bool {
        let reaches = |jump: &Jump| jump.offset.abs_diff(self.offset(jump.target)) <= jump.forms[0].reach;
        if self.jumps.iter().all(reaches) {
            return false;
        }
        self.sizes.extend(self.jumps.iter().map(|jump| jump.forms[jump.forms.len() - 1].size));
        for _ in 0..ROUNDS {
            // How far the code before each jump has grown, and then all of it.
            let mut growth = vec![0];
            for (jump, size) in self.jumps.iter().zip(&self.sizes) {
                growth.push(growth[growth.len() - 1] + size - jump.forms[0].size);
            }
            for (index, (jump, size)) in self.jumps.iter().zip(&mut self.sizes).enumerate() {
                let (offset, before) = self.blocks[jump.target];
                let distance = (jump.offset + growth[index]).abs_diff(offset + growth[before]);
                let form = jump.forms.iter().find(|form| distance.saturating_add(self.slack) <= form.reach);
                *size = form.map_or(*size, |form| form.size);
            }
        }
        self.jumps.clear();
        true
    }
}
