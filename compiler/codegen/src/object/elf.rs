//! How the properties of sections and symbols are numbered in ELF, for reading and writing alike.

use object::elf::*;

use super::{Binding, SectionKind, SymbolKind, Visibility};

/// A property that ELF stores as a number.
pub(super) trait Numbered: Copy + PartialEq + 'static {
    type Number: Copy + PartialEq + 'static;

    /// Every value appears. Where one appears twice, the first number is the one written.
    const NUMBERS: &[(Self, Self::Number)];

    fn number(self) -> Self::Number {
        Self::NUMBERS.iter().find(|entry| entry.0 == self).expect("the table lists every value").1
    }

    fn from_number(number: Self::Number) -> Option<Self> {
        Self::NUMBERS.iter().find(|entry| entry.1 == number).map(|entry| entry.0)
    }
}

impl Numbered for SectionKind {
    type Number = u32;
    const NUMBERS: &[(Self, u32)] = &[
        (Self::Bytes, SHT_PROGBITS),
        (Self::Zeros, SHT_NOBITS),
        (Self::PreinitArray, SHT_PREINIT_ARRAY),
        (Self::InitArray, SHT_INIT_ARRAY),
        (Self::FiniArray, SHT_FINI_ARRAY),
        (Self::Note, SHT_NOTE),
        // Each machine that has them gives them this number.
        (Self::Attributes, SHT_LOPROC + 3),
    ];
}

impl Numbered for Binding {
    type Number = u8;
    const NUMBERS: &[(Self, u8)] = &[
        (Self::Local, STB_LOCAL),
        (Self::Global, STB_GLOBAL),
        (Self::Weak, STB_WEAK),
        (Self::Weak, STB_GNU_UNIQUE),
    ];
}

impl Numbered for Visibility {
    type Number = u8;
    const NUMBERS: &[(Self, u8)] = &[
        (Self::Default, STV_DEFAULT),
        (Self::Internal, STV_INTERNAL),
        (Self::Hidden, STV_HIDDEN),
        (Self::Protected, STV_PROTECTED),
    ];
}

impl Numbered for SymbolKind {
    type Number = u8;
    const NUMBERS: &[(Self, u8)] = &[
        (Self::Unknown, STT_NOTYPE),
        (Self::Function, STT_FUNC),
        (Self::Variable, STT_OBJECT),
        (Self::Variable, STT_COMMON),
        (Self::ThreadLocal, STT_TLS),
    ];
}
