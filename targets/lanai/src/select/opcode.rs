//! Lanai's machine instructions before registers and frame are settled, and how to make each.

use outrigger_codegen::machine::{Instruction, Reference, Register};

use crate::isa::{Access, AluOp, Condition};

macro_rules! opcodes {
    ($($(#[$doc:meta])* $opcode:ident,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Opcode { $($(#[$doc])* $opcode,)* }

        impl Opcode {
            #[inline]
            pub(crate) fn of(instruction: &Instruction) -> Self {
                [$(Self::$opcode),*][usize::from(instruction.opcode)]
            }
        }
    };
}

opcodes! {
    /// Two registers; with a condition, also the value that the result keeps if it fails.
    Alu,
    /// A register and an immediate that one instruction can hold.
    AluConstant,
    Select,
    SetCondition,
    /// The first detail is the `CountOp`.
    Count,
    /// The reference plus the immediate, whatever it takes to make them.
    Constant,
    /// The base from which an access reaches the reference plus the immediate, by the lower half of that address.
    UpperHalf,
    /// A base register or a reference into the frame, the value to store, and an index register or else the
    /// immediate. The details are the `Access` and whether it is volatile.
    Memory,
    Trap,
    Branch,
    /// Jumps to a register that holds an entry of the table that is the reference.
    TableJump,
}

/// What an ALU instruction does to the flags.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FlagUse {
    Keep,
    Set,
    /// Sets them, and only Z and N are read.
    SetForSign,
}

const CONDITION_BITS: u8 = 4;

/// The details of an ALU instruction, `sel`, `scc` or a branch.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Details {
    pub(crate) op: AluOp,
    pub(crate) condition: Condition,
    pub(crate) flags: FlagUse,
}

impl Details {
    #[inline]
    pub(crate) const fn new(op: AluOp, flags: FlagUse) -> Self {
        Self { op, condition: Condition::True, flags }
    }

    #[inline]
    pub(crate) const fn on(condition: Condition) -> Self {
        Self { op: AluOp::Add, condition, flags: FlagUse::Keep }
    }

    #[inline]
    pub(crate) fn of(instruction: &Instruction) -> Self {
        let [op, rest] = instruction.details;
        Self {
            op: AluOp::ALL[usize::from(op)],
            condition: Condition::ALL[usize::from(rest % (1 << CONDITION_BITS))],
            flags: [FlagUse::Keep, FlagUse::Set, FlagUse::SetForSign][usize::from(rest >> CONDITION_BITS)],
        }
    }

    #[inline]
    pub(crate) fn make<const N: usize>(
        self,
        opcode: Opcode,
        result: Register,
        operands: [Register; N],
    ) -> Instruction {
        let details = [self.op as u8, self.condition as u8 | (self.flags as u8) << CONDITION_BITS];
        Instruction::new(opcode as u8, result, operands).with_details(details)
    }
}

/// Where a load or store goes.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Address {
    /// The offset must be within the access's reach, unless the base is `sp`.
    Offset(Register, i32),
    Indexed(Register, Register),
    Frame(Reference, i32),
    /// From the [`Opcode::UpperHalf`] of a word's address.
    LowerHalf(Register, Reference, i32),
}

/// Loads or stores `register`.
#[inline]
pub(crate) fn memory(access: Access, register: Register, address: Address, volatile: bool) -> Instruction {
    let (result, stored) =
        if access.is_store() { (Register::NONE, register) } else { (register, Register::NONE) };
    let make = |base, index| {
        Instruction::new(Opcode::Memory as u8, result, [base, stored, index])
            .with_details([access as u8, volatile.into()])
    };
    match address {
        Address::Offset(base, offset) => make(base, Register::NONE).with_immediate(offset),
        Address::Indexed(base, index) => make(base, index),
        Address::LowerHalf(base, reference, offset) => {
            make(base, Register::NONE).with_reference(reference).with_immediate(offset)
        }
        Address::Frame(reference, offset) => {
            make(Register::NONE, Register::NONE).with_reference(reference).with_immediate(offset)
        }
    }
}
