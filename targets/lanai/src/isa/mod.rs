//! The Lanai instruction set: instructions as values, their encodings and their relocations.

mod format;
mod operand;
mod parse;
mod print;
mod relocation;

use outrigger_codegen::assembly::{Assembler, Printed, Reference, Syntax, Text};
use outrigger_codegen::object::{Architecture, ByteOrder, InstructionSet, RelocationError};
use outrigger_ir::Result;

pub use operand::{Access, AluOp, Condition, CountOp, Indexing, Register};
pub use relocation::RelocationKind;

/// Lanai in an ELF header.
pub const ARCHITECTURE: Architecture = Architecture { machine: 244, flags: 0, byte_order: ByteOrder::Big };

/// The size of every instruction, in bytes.
pub const INSTRUCTION_SIZE: u32 = 4;

/// Lanai for the shared assembler, printer and linker.
pub struct Isa;

impl InstructionSet for Isa {
    fn architecture(&self) -> Architecture {
        ARCHITECTURE
    }

    fn nop(&self) -> &[u8] {
        const NOP: [u8; 4] = Instruction::NOP.encode().to_be_bytes();
        &NOP
    }

    fn word_relocation(&self) -> u8 {
        RelocationKind::Word32 as u8
    }

    fn relocate(&self, kind: u8, bytes: &mut [u8], _: u32, value: u32) -> Result<(), RelocationError> {
        let kind = RelocationKind::from_number(kind).ok_or(RelocationError::UnknownKind)?;
        let word = bytes.first_chunk_mut().ok_or(RelocationError::Truncated)?;
        kind.check(value)?;
        *word = kind.apply(u32::from_be_bytes(*word), value).to_be_bytes();
        Ok(())
    }
}

impl Syntax for Isa {
    fn comment(&self) -> u8 {
        b'!'
    }

    fn is_reserved(&self, name: &[u8]) -> bool {
        // `sw` is LLVM's name for the flags.
        name == b"sw" || parse::half(name).is_some() || Register::from_name(name).is_some()
    }

    fn parse_instruction(&self, mnemonic: &[u8], assembler: &mut Assembler<'_>) -> Result<()> {
        parse::instruction(mnemonic, assembler)
    }

    fn print_instruction(
        &self,
        text: &mut Text,
        bytes: &[u8],
        reference: Option<Reference<'_>>,
    ) -> Option<Printed> {
        print::word(text, u32::from_be_bytes(*bytes.first_chunk()?), reference)
    }
}

/// One machine instruction. A field that a relocation fills holds zero.
///
/// The constructors return only instructions that `llvm-mc` assembles from our text to the same word.
/// These others have no text of their own, so they are printed as `.long` with a comment:
///
/// - [`LoadConstant`](Self::LoadConstant) of a value that `add` or `and` can make, which is what `mov`
///   then means. Use [`Instruction::constant`].
/// - [`AluConstant`](Self::AluConstant) with `high` and a constant that changes nothing (zero, or all
///   ones for `and`) and no relocation; `and` or a shift with a relocation; shifts past 31.
/// - [`Alu`](Self::Alu) on [`Condition::False`], and [`Count`](Self::Count) that sets the flags.
/// - [`MemoryIndexed`](Self::MemoryIndexed) with `r0` as index and another operation than `add`.
/// - [`MemoryAbsolute`](Self::MemoryAbsolute) at an address that is not a multiple of four.
/// - [`BranchRelative`](Self::BranchRelative) from another register than `r0`, or backwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Instruction {
    /// RI: `destination = source op constant`. The constant is the upper half of the operand if `high`,
    /// else the lower; the other half is zero, but all ones for `and`. A shift reads it as signed
    /// (negative shifts right) and has no `high`.
    AluConstant {
        op: AluOp,
        destination: Register,
        source: Register,
        constant: u16,
        high: bool,
        set_flags: bool,
    },
    /// RR: `destination = left op right`, if the condition holds.
    Alu {
        op: AluOp,
        destination: Register,
        left: Register,
        right: Register,
        condition: Condition,
        set_flags: bool,
    },
    /// RR: `destination = if condition { if_true } else { if_false }`.
    Select { condition: Condition, destination: Register, if_true: Register, if_false: Register },
    /// Counts bits of `source`.
    Count { op: CountOp, destination: Register, source: Register, set_flags: bool },
    /// SCC: `destination` becomes 1 if the condition holds, else 0.
    SetCondition { condition: Condition, destination: Register },
    /// SLI: `destination = constant`, which has 21 bits.
    LoadConstant { destination: Register, constant: u32 },
    /// RM for words and SPLS for the rest: loads or stores `register` at `base + offset`. The offset
    /// must be in [`Access::offsets`].
    Memory { access: Access, register: Register, base: Register, offset: i16, indexing: Indexing },
    /// RRM: loads or stores `register` at `base op index`.
    MemoryIndexed {
        access: Access,
        register: Register,
        base: Register,
        op: AluOp,
        index: Register,
        indexing: Indexing,
    },
    /// SLS: loads or stores a word at an address of 21 bits.
    MemoryAbsolute { store: bool, register: Register, address: u32 },
    /// BR: jumps to an address of 25 bits if the condition holds, after one delay slot.
    Branch { condition: Condition, address: u32 },
    /// BRR: jumps to `base + offset` if the condition holds, after one delay slot.
    BranchRelative { condition: Condition, base: Register, offset: i16 },
}

const _: () = assert!(size_of::<Instruction>() == 8);

impl Instruction {
    /// Does nothing.
    pub const NOP: Self = Self::AluConstant {
        op: AluOp::Add,
        destination: Register::ZERO,
        source: Register::ZERO,
        constant: 1,
        high: false,
        set_flags: false,
    };

    /// Stops the program: `st %r0, [4]`, a store to the unmapped first page.
    pub const TRAP: Self = Self::MemoryAbsolute { store: true, register: Register::ZERO, address: 4 };

    /// `destination = left op right`, always, leaving the flags alone.
    pub const fn alu(op: AluOp, destination: Register, left: Register, right: Register) -> Self {
        Self::Alu { op, destination, left, right, condition: Condition::True, set_flags: false }
    }

    /// `mov`: copies a register. With `pc` as destination it jumps.
    pub const fn copy(destination: Register, source: Register) -> Self {
        Self::alu(AluOp::Add, destination, source, Register::ZERO)
    }

    /// `destination = source op value`, if one instruction can hold the value. Shifts take -31 to 31.
    #[inline]
    pub fn alu_constant(
        op: AluOp,
        destination: Register,
        source: Register,
        value: u32,
        set_flags: bool,
    ) -> Option<Self> {
        let (upper, lower) = ((value >> 16) as u16, value as u16);
        let (constant, high) = match op {
            _ if op.is_shift() => ((value as i32).unsigned_abs() < 32).then_some((lower, false))?,
            AluOp::And if lower == u16::MAX => (upper, true),
            _ if upper == op.other_half() => (lower, false),
            _ if lower == op.other_half() => (upper, true),
            _ => return None,
        };
        Some(Self::AluConstant { op, destination, source, constant, high, set_flags })
    }

    /// `mov`: `destination = value`, if one instruction can make the value.
    #[inline]
    pub fn constant(destination: Register, value: u32) -> Option<Self> {
        let wide = value <= format::ADDRESS_21_MAX;
        let and = || Self::alu_constant(AluOp::And, destination, Register::ONES, value, false);
        // Where two instructions would do, this is the one that `llvm-mc` picks.
        (value as u16 == u16::MAX)
            .then(and)
            .flatten()
            .or_else(|| Self::alu_constant(AluOp::Add, destination, Register::ZERO, value, false))
            .or_else(and)
            .or_else(|| wide.then_some(Self::LoadConstant { destination, constant: value }))
    }

    /// Loads or stores `register` at `base + offset`, if the offset is in reach.
    #[inline]
    pub fn memory(
        access: Access,
        register: Register,
        base: Register,
        offset: i32,
        indexing: Indexing,
    ) -> Option<Self> {
        let instruction = Self::Memory { access, register, base, offset: offset as i16, indexing };
        access.offsets().contains(&offset).then_some(instruction)
    }

    /// How many following instructions still run after this one has jumped. Zero if it never jumps.
    pub fn delay_slots(self) -> u32 {
        const PC: Register = Register::PC;
        match self {
            Self::Branch { .. }
            | Self::BranchRelative { .. }
            | Self::AluConstant { destination: PC, .. }
            | Self::Alu { destination: PC, .. }
            | Self::Select { destination: PC, .. }
            | Self::Count { destination: PC, .. }
            | Self::SetCondition { destination: PC, .. } => 1,
            Self::LoadConstant { destination: PC, .. }
            | Self::MemoryAbsolute { store: false, register: PC, .. } => 2,
            Self::Memory { access, register: PC, .. } | Self::MemoryIndexed { access, register: PC, .. }
                if !access.is_store() =>
            {
                2
            }
            _ => 0,
        }
    }
}

#[cfg(test)]
mod tests;
