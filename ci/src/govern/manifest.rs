//! A target's `target.toml`: what its owners state, since no program can measure it.

use std::collections::BTreeMap;
use std::path::Path;
use std::{fmt, fs};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Manifest {
    pub tier: Tier,
    pub owners: Vec<String>,
    /// Files, from the root of the target's workspace.
    pub documentation: Vec<String>,
    /// The public specification.
    pub specification: Option<String>,
    /// The hardware that is on sale.
    pub devices: Option<String>,
    /// How anyone can run the code.
    pub run: Option<String>,
    /// The command that `conform` needs for that, if any.
    pub runner: Option<String>,
    /// Why a deprecated target goes, and when.
    pub notice: Option<String>,
    /// For each of `SIGN_OFFS` that a maintainer has judged, where that is recorded.
    #[serde(default)]
    pub sign_off: BTreeMap<String, String>,
}

/// In rising order of what is asked of a target.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq, PartialOrd, Ord)]
#[serde(rename_all = "kebab-case")]
pub enum Tier {
    OutOfTree,
    Deprecated,
    Experimental,
    Official,
}

impl fmt::Display for Tier {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::OutOfTree => "out-of-tree",
            Self::Deprecated => "deprecated",
            Self::Experimental => "experimental",
            Self::Official => "official",
        })
    }
}

/// What only a person can judge: its key, the tier that needs it, and the question.
pub const SIGN_OFFS: &[(&str, Tier, &str)] = &[
    ("owners", Tier::Experimental, "the owners are committed"),
    ("community", Tier::Experimental, "a community keeps the surrounding tools alive"),
    ("standards", Tier::Experimental, "the code, documentation and tests meet the project's standards"),
    ("pieces", Tier::Experimental, "it arrived in reviewable pieces"),
    ("shared-code", Tier::Experimental, "it makes no contentious change to shared code"),
    ("stable-isa", Tier::Official, "the instruction set is stable"),
    ("users", Tier::Official, "it has users"),
    ("green-record", Tier::Official, "its checks have been green for three months"),
];

/// The targets that the founding decision gave a tier, in place of sign-offs.
pub const FOUNDING: &[(&str, Tier)] = &[
    ("lanai", Tier::Official),
    ("ptx", Tier::Official),
    ("spirv", Tier::Official),
    ("riscv32", Tier::Experimental),
];

impl Manifest {
    pub fn read(folder: &Path) -> Result<Self> {
        let path = folder.join("target.toml");
        let read = || {
            let manifest: Self = toml::from_str(&fs::read_to_string(&path)?)?;
            for key in manifest.sign_off.keys() {
                ensure!(SIGN_OFFS.iter().any(|known| known.0 == key), "there is no sign-off named {key:?}");
            }
            Ok(manifest)
        };
        read().with_context(|| format!("can't read {}", path.display()))
    }

    /// The key and the question of each sign-off that `tier` needs, beyond those of `above`, and that is missing.
    pub fn unsigned(&self, above: Tier, tier: Tier) -> impl Iterator<Item = (&str, &str)> {
        let is_signed = |key| self.sign_off.get(key).is_some_and(|record| !record.trim().is_empty());
        SIGN_OFFS
            .iter()
            .filter(move |it| above < it.1 && it.1 <= tier && !is_signed(it.0))
            .map(|&(key, _, question)| (key, question))
    }
}
