//! The chips, the versions of PTX, and what a feature needs of both.

use std::sync::LazyLock;

use outrigger_ir::{Module, Result, error};
use outrigger_registry::Machine;

/// A version of PTX, as ten times its major number plus its minor one.
pub(crate) type Version = u8;

/// Each chip, with the first version that knows it. None is below 6.0, which has all that needs no new chip.
#[rustfmt::skip]
const CHIPS: &[(&str, Version)] = &[
    ("sm_50", 60), ("sm_52", 60), ("sm_53", 60), ("sm_60", 60), ("sm_61", 60), ("sm_62", 60), ("sm_70", 60),
    ("sm_72", 61), ("sm_75", 63), ("sm_80", 70), ("sm_86", 71), ("sm_87", 74), ("sm_88", 90), ("sm_89", 78),
    ("sm_90", 78), ("sm_90a", 80), ("sm_100", 86), ("sm_100a", 86), ("sm_100f", 88), ("sm_101", 86),
    ("sm_101a", 86), ("sm_101f", 88), ("sm_103", 88), ("sm_103a", 88), ("sm_103f", 88), ("sm_107", 94),
    ("sm_107a", 94), ("sm_107f", 94), ("sm_110", 90), ("sm_110a", 90), ("sm_110f", 90), ("sm_120", 87),
    ("sm_120a", 87), ("sm_120f", 88), ("sm_121", 88), ("sm_121a", 88), ("sm_121f", 88),
];

/// The oldest chip that CUDA 13 takes.
const DEFAULT: &str = "sm_75";

pub(crate) static NAMES: LazyLock<Vec<&str>> = LazyLock::new(|| CHIPS.iter().map(|chip| chip.0).collect());

/// Makes every `atomicrmw` relaxed and at most device-wide. That is what CUDA's `atomicAdd` means, though clang
/// writes it as `seq_cst`.
pub(crate) const RELAXED_ATOMICS: &str = "relaxed-atomics";

/// The others each ask for at least a version.
#[rustfmt::skip]
pub(crate) const FEATURES: &[&str] = &[
    RELAXED_ATOMICS,
    "ptx60", "ptx61", "ptx62", "ptx63", "ptx64", "ptx65", "ptx70", "ptx71", "ptx72", "ptx73",
    "ptx74", "ptx75", "ptx76", "ptx77", "ptx78", "ptx80", "ptx81", "ptx82", "ptx83", "ptx84",
    "ptx85", "ptx86", "ptx87", "ptx88", "ptx90", "ptx91", "ptx92", "ptx93", "ptx94", "ptx95",
];

/// The highest version that any of `features` names, or 0.
pub(crate) fn version_among<'a>(features: impl IntoIterator<Item = &'a str>) -> Version {
    let version = |feature: &str| feature.trim_start_matches('+').strip_prefix("ptx")?.parse().ok();
    features.into_iter().filter_map(version).max().unwrap_or(0)
}

/// The first chip and the first version that have a feature.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Since(pub(crate) u16, pub(crate) Version);

#[derive(Clone, Copy, Debug)]
pub(crate) struct Chip {
    pub(crate) name: &'static str,
    /// The number in its name.
    pub(crate) number: u16,
    pub(crate) version: Version,
}

impl Chip {
    /// The chip that the options name, or else the newest that a function of the module was made for.
    pub(crate) fn choose(machine: &Machine, module: &Module) -> Result<Self> {
        let made_for =
            module.definitions().filter_map(|it| Self::named(module.text_attribute(it, "target-cpu")?));
        let name = machine.cpu.as_deref().unwrap_or_else(|| {
            made_for.max_by_key(|chip| (chip.number, chip.name.len())).map_or(DEFAULT, |chip| chip.name)
        });
        Self::named(name).ok_or_else(|| error!("ptx has no processor named {name:?}"))
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        let &(name, version) = CHIPS.iter().find(|chip| chip.0 == name)?;
        Some(Self { name, number: name.trim_matches(|it: char| !it.is_ascii_digit()).parse().ok()?, version })
    }

    /// The version that `feature` needs, or the error that names the chip which has it.
    pub(crate) fn require(
        self,
        feature: impl std::fmt::Display,
        Since(first, version): Since,
    ) -> Result<Version> {
        if self.number < first {
            let help = format!("sm_{first} has it: compile with --cpu sm_{first}, or for a later chip");
            return Err(error!("{} lacks {feature}", self.name).with_help(help));
        }
        Ok(version)
    }
}
