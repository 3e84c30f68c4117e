//! Lanai's relocations. All of them are absolute: a symbol plus an addend.

use outrigger_codegen::object::RelocationError;

use super::format;

/// Which bits of a word receive an address. `kind as u8` is the ELF number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RelocationKind {
    /// `R_LANAI_NONE`: none.
    None = 0,
    /// `R_LANAI_21`: the address of SLI and SLS.
    Address21 = 1,
    /// `R_LANAI_21_F`: likewise, without its two lowest bits.
    WordAddress21 = 2,
    /// `R_LANAI_25`: the address of a branch.
    Branch25 = 3,
    /// `R_LANAI_32`: the whole word.
    Word32 = 4,
    /// `R_LANAI_HI16`: the upper half of the address, as a constant.
    High16 = 5,
    /// `R_LANAI_LO16`: the lower half of the address, as a constant.
    Low16 = 6,
}

impl RelocationKind {
    /// The kind with this ELF number.
    pub fn from_number(number: u8) -> Option<Self> {
        use RelocationKind::*;
        [None, Address21, WordAddress21, Branch25, Word32, High16, Low16].get(usize::from(number)).copied()
    }

    /// The highest address that fits.
    pub const fn reach(self) -> u32 {
        match self {
            Self::Address21 | Self::WordAddress21 => format::ADDRESS_21_MAX,
            Self::Branch25 => (1 << 25) - 1,
            Self::None | Self::Word32 | Self::High16 | Self::Low16 => u32::MAX,
        }
    }

    pub(super) fn check(self, address: u32) -> Result<(), RelocationError> {
        match self {
            _ if address > self.reach() => Err(RelocationError::OutOfRange),
            Self::WordAddress21 | Self::Branch25 if !address.is_multiple_of(4) => {
                Err(RelocationError::Misaligned)
            }
            _ => Ok(()),
        }
    }

    /// `word` with the address in place, cut to what fits.
    pub const fn apply(self, word: u32, address: u32) -> u32 {
        word & !self.place(u32::MAX) | self.place(address)
    }

    const fn place(self, address: u32) -> u32 {
        match self {
            Self::None => 0,
            Self::Address21 => format::address_21(address),
            Self::WordAddress21 => format::address_21(address & !3),
            Self::Branch25 => address & self.reach() & !3,
            Self::Word32 => address,
            Self::High16 => address >> 16,
            Self::Low16 => address & 0xffff,
        }
    }
}
