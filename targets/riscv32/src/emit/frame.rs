//! The stack frame. From the top: the unnamed arguments that came in registers, the saved registers, and what
//! shared code has laid out. The frame pointer, if there is one, holds the stack pointer as it was on entry.

use outrigger_codegen::backend::Placed;
use outrigger_codegen::machine::{Reference, Register, RegisterSet};
use outrigger_codegen::select::Convention;

use crate::abi::{FP, Places, RA, SP, WORD};

/// The largest aligned frame that one `addi` makes and takes down.
const NEAR: u32 = 2048 - Places::STACK_ALIGNMENT;

#[derive(Clone, Copy)]
pub(super) struct Frame<'a> {
    placed: Placed<'a>,
    saved: RegisterSet,
    /// How far `sp` is lowered before registers are saved, and how far in all.
    pub(super) first_step: i32,
    pub(super) size: i32,
    pub(super) has_pointer: bool,
}

impl<'a> Frame<'a> {
    pub(super) fn new(placed: Placed<'a>) -> Self {
        let (needs, mut saved) = (&placed.function.frame, placed.allocated.saved);
        let top = |saved: RegisterSet| needs.below_incoming + saved.len() as u32 * WORD as u32;
        let aligned = |size: u32| size.next_multiple_of(Places::STACK_ALIGNMENT);
        if needs.needs_pointer {
            saved |= RegisterSet::only(FP);
        }
        // In a large frame, `ra` helps to reach spill slots.
        if needs.has_calls || needs.needs_pointer || top(saved) + placed.frame.size > NEAR {
            saved |= RegisterSet::only(RA);
        }
        let size = aligned(top(saved) + placed.frame.size);
        let first_step = if size > NEAR { aligned(top(saved)) } else { size };
        Self {
            placed,
            saved,
            first_step: first_step as i32,
            size: size as i32,
            has_pointer: needs.needs_pointer,
        }
    }

    /// Each saved register, with its offset from the incoming arguments.
    pub(super) fn saves(self) -> impl Iterator<Item = (Register, i32)> {
        let top = -(self.placed.function.frame.below_incoming as i32);
        self.saved.iter().zip((1..).map(move |count| top - count * WORD))
    }

    /// The register and offset for `offset` from the incoming arguments.
    #[inline]
    pub(super) fn incoming(&self, offset: i32) -> (Register, i32) {
        if self.has_pointer { (FP, offset) } else { (SP, offset.wrapping_add(self.size)) }
    }

    #[inline]
    pub(super) fn slot(&self, slot: i32) -> (Register, i32) {
        self.incoming(self.placed.frame.slot(slot as u32) as i32 - self.size)
    }

    /// The register and offset for a reference, if it is to the stack.
    #[inline]
    pub(super) fn find(&self, reference: Reference, offset: i32) -> Option<(Register, i32)> {
        let (base, start) = match reference {
            Reference::Frame(object) => {
                self.incoming((self.placed.frame.object(object) as i32).wrapping_sub(self.size))
            }
            Reference::Incoming => self.incoming(0),
            Reference::AboveOutgoing => (SP, self.placed.frame.above_outgoing as i32),
            _ => return None,
        };
        Some((base, start.wrapping_add(offset)))
    }
}
