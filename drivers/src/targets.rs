//! Each target is linked in by its feature, and registers itself.

#[cfg(feature = "lanai")]
use outrigger_lanai as _;
#[cfg(feature = "ptx")]
use outrigger_ptx as _;
#[cfg(feature = "riscv32")]
use outrigger_riscv32 as _;
#[cfg(feature = "spirv")]
use outrigger_spirv as _;

use crate::{Registry, Result};

/// Each target's feature and architectures, so that a build without it can say how to get it.
const FEATURES: &[(&str, &[&str])] = &[
    ("lanai", &["lanai"]),
    ("ptx", &["nvptx64", "nvptx"]),
    ("riscv32", &["riscv32", "riscv32im"]),
    ("spirv", &["spirv64", "spirv32", "spir64", "spir"]),
];

/// The targets that this build holds.
pub fn registry() -> Result<Registry> {
    let mut registry = Registry::built_in()?;
    for (name, architectures) in FEATURES {
        registry.add_feature(name, architectures);
    }
    Ok(registry)
}
