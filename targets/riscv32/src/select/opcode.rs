//! The machine instructions before registers and frame are settled, and how to make each.

use outrigger_codegen::machine::{Instruction, Register};

use crate::isa::Op;

/// The first detail of an instruction is an [`Op`], where it needs one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Opcode {
    /// The operation itself. A symbol as the reference is added to its number, and a place in the frame stands
    /// for its base too.
    Real,
    /// The reference plus the immediate, whatever it takes to make them.
    Constant,
    /// A branch over one instruction that sets the result, which is tied to the last operand. The second detail
    /// is a [`Choice`].
    Select,
    Branch,
    /// Jumps to a register that holds an entry of the table that is the reference.
    TableJump,
    ReturnAddress,
}

impl Opcode {
    #[inline]
    pub(crate) fn of(instruction: &Instruction) -> Self {
        use Opcode::*;
        [Real, Constant, Select, Branch, TableJump, ReturnAddress][usize::from(instruction.opcode)]
    }

    #[inline]
    pub(crate) fn make<const N: usize>(
        self,
        op: Op,
        result: Register,
        operands: [Register; N],
    ) -> Instruction {
        Instruction::new(self as u8, result, operands).with_details([op as u8, 0])
    }
}

/// What an [`Opcode::Select`] compares and sets.
#[derive(Clone, Copy)]
pub(crate) struct Choice {
    /// The positions of the compared registers among its operands. The one past them stands for zero.
    pub(crate) compared: [usize; 2],
    /// Whether it sets the result to the immediate, not to its second operand.
    pub(crate) sets_number: bool,
}

impl Choice {
    pub(crate) const ZERO: usize = 3;

    pub(crate) fn pack(self) -> u8 {
        (self.compared[0] | self.compared[1] << 2 | usize::from(self.sets_number) << 4) as u8
    }

    pub(crate) fn unpack(bits: u8) -> Self {
        Self { compared: [bits & 3, bits >> 2 & 3].map(usize::from), sets_number: bits >> 4 != 0 }
    }
}
