//! PTX's state spaces, by the numbers that LLVM IR for NVPTX gives them.

use outrigger_ir::{Result, Type, error};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Space {
    Generic = 0,
    Global = 1,
    Shared = 3,
    Constant = 4,
    Local = 5,
    /// The shared memory of all blocks in a cluster.
    Cluster = 7,
    Parameter = 101,
}

impl Space {
    #[inline]
    pub(crate) fn numbered(number: u32) -> Result<Self> {
        use Space::*;
        let mut all = [Generic, Global, Shared, Constant, Local, Cluster, Parameter].into_iter();
        all.find(|&space| space as u32 == number).ok_or_else(|| {
            error!("PTX has no address space {number}")
                .with_help("it has 0 (generic), 1 (global), 3 (shared), 4 (constant) and 5 (local)")
        })
    }

    /// The space that a pointer type points into.
    #[inline]
    pub(crate) fn of(pointer: Type) -> Result<Self> {
        Self::numbered(pointer.address_space().unwrap_or(0))
    }

    /// Where a variable of this address space is kept.
    pub(crate) fn of_variable(self) -> Self {
        if self == Self::Generic { Self::Global } else { self }
    }

    /// Its qualifier in an instruction.
    #[inline]
    pub(crate) fn suffix(self) -> &'static str {
        match self {
            Self::Generic => "",
            Self::Global => ".global",
            Self::Shared => ".shared",
            Self::Constant => ".const",
            Self::Local => ".local",
            Self::Cluster => ".shared::cluster",
            Self::Parameter => ".param",
        }
    }

    /// Whether other threads can see what a thread does in it.
    pub(crate) fn is_public(self) -> bool {
        !matches!(self, Self::Local | Self::Constant | Self::Parameter)
    }

    /// A bit for each kind of writable memory that an address in it may name.
    pub(crate) fn regions(self) -> u32 {
        match self {
            Self::Generic => 0b111,
            Self::Global => 0b001,
            Self::Shared | Self::Cluster => 0b010,
            Self::Local => 0b100,
            Self::Constant | Self::Parameter => 0,
        }
    }
}
