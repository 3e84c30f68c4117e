//! The releases of LLVM that IR can be written for.

use std::fmt;
use std::str::FromStr;

use outrigger_ir::{Error, Module, Result, Type, TypeKind, error};

use crate::dialect::Expressions;

/// A major release of LLVM, from 15 to 22.
///
/// What is written for an older one means the same, but lacks debug information and the hints that it can't state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Release(pub(crate) u32);

/// The address spaces of the pointers that clang passed for OpenCL's handles before it had target types, by how the
/// types' names end. The others point to global memory.
const HANDLE_SPACES: [(&str, u32); 4] = [(".Sampler", 2), ("Event", 0), (".Queue", 0), (".ReserveId", 0)];

impl Release {
    /// The first whose pointers are opaque by default.
    pub const OLDEST: Self = Self(15);
    pub const NEWEST: Self = Self(22);

    /// Writes `module` as text that this release reads.
    pub fn write_text(self, module: &Module) -> Result<Vec<u8>> {
        crate::text::write(module, self)
    }

    /// Writes `module` as bitcode that this release reads.
    pub fn write_bitcode(self, module: &Module) -> Result<Vec<u8>> {
        crate::bitcode::write(module, self, Expressions::Current)
    }

    /// Whether it is older than the release `first`.
    pub(crate) fn is_before(self, first: u32) -> bool {
        self.0 < first
    }

    /// The type that is written for `ty`: a pointer for a target type, unless this release's tools know them.
    pub(crate) fn stand_in(self, module: &Module, ty: Type) -> Type {
        match module.types.kind(ty) {
            TypeKind::Target(target) if self.is_before(17) => {
                let known =
                    HANDLE_SPACES.iter().find(|row| module.names[target.name].ends_with(row.0.as_bytes()));
                Type::pointer(known.map_or(1, |row| row.1))
            }
            _ => ty,
        }
    }
}

impl Default for Release {
    fn default() -> Self {
        Self::NEWEST
    }
}

impl FromStr for Release {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let release =
            text.parse().map(Self).ok().filter(|release| (Self::OLDEST..=Self::NEWEST).contains(release));
        release.ok_or_else(|| error!("IR can be written for LLVM {} to {}", Self::OLDEST, Self::NEWEST))
    }
}

/// Prints its number.
impl fmt::Display for Release {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
