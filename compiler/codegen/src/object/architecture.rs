//! What objects, the assembler and the linker need to know of a machine.

use std::fmt;

/// The byte order of a machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ByteOrder {
    /// The most significant byte comes first.
    Big,
    /// The least significant byte comes first.
    Little,
}

impl ByteOrder {
    /// Reads an unsigned integer of up to eight bytes.
    pub fn read(self, bytes: &[u8]) -> u64 {
        let append = |value: u64, &byte: &u8| value << 8 | u64::from(byte);
        match self {
            Self::Big => bytes.iter().fold(0, append),
            Self::Little => bytes.iter().rfold(0, append),
        }
    }

    /// Fills up to eight bytes with the low part of `value`.
    pub fn write(self, bytes: &mut [u8], value: u64) {
        let size = bytes.len();
        match self {
            Self::Big => bytes.copy_from_slice(&value.to_be_bytes()[8 - size..]),
            Self::Little => bytes.copy_from_slice(&value.to_le_bytes()[..size]),
        }
    }
}

/// What an ELF header says about the machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Architecture {
    /// ELF's `e_machine`.
    pub machine: u16,
    /// ELF's `e_flags`.
    pub flags: u32,
    /// The order of bytes in data and in the file's own tables.
    pub byte_order: ByteOrder,
}

/// What the assembler and the linker need to know of a machine.
pub trait InstructionSet {
    /// The machine in an ELF header.
    fn architecture(&self) -> Architecture;

    /// The bytes of an instruction that does nothing, which pad code. Instructions are aligned to its size.
    fn nop(&self) -> &[u8];

    /// The relocation that fills four bytes with an address.
    fn word_relocation(&self) -> u8;

    /// Puts `value` into the start of `bytes`, which will stand at `address`, as the relocation says.
    fn relocate(&self, kind: u8, bytes: &mut [u8], address: u32, value: u32) -> Result<(), RelocationError>;
}

/// Why a relocation can't be applied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RelocationError {
    /// The machine has no relocation with that number.
    UnknownKind,
    /// The section ends before the place does.
    Truncated,
    /// The value doesn't fit in the place.
    OutOfRange,
    /// The place drops low bits that are set in the value.
    Misaligned,
}

impl fmt::Display for RelocationError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::UnknownKind => "is used by a relocation of an unknown kind",
            Self::Truncated => "is used by a relocation that passes the end of its section",
            Self::OutOfRange => "is out of range for the instruction that uses it",
            Self::Misaligned => "is not aligned as the instruction that uses it requires",
        })
    }
}
