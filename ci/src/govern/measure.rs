//! What a built target says of itself, and how it does in the rule checker and the bring-up suite.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};
use serde::Deserialize;

use crate::tools::{Outrigger, Run};

pub struct Measured {
    /// The tier that `--list-targets` shows.
    pub tier: String,
    /// What the rule checker found wrong.
    pub rule_faults: Option<String>,
    pub suite: Suite,
}

/// The report of `outrigger conform`.
#[derive(Deserialize)]
pub struct Suite {
    pub ran: bool,
    pub stages: Vec<Stage>,
}

#[derive(Deserialize)]
pub struct Stage {
    pub name: String,
    pub claimed: bool,
    pub result: String,
}

#[derive(Deserialize)]
struct Listed {
    name: String,
    tier: String,
}

/// Where a target is found.
#[derive(Clone, Copy)]
pub enum Place<'a> {
    /// In the program, under this name.
    BuiltIn(&'a str),
    Plugin(&'a Path),
}

pub fn measure(outrigger: &Outrigger, place: Place<'_>, runner: Option<&str>) -> Result<Measured> {
    let command = |words: &str| -> Command {
        let mut command = outrigger.command("");
        if let Place::Plugin(library) = place {
            command.arg("--load-target").arg(library);
        }
        command.args(words.split_whitespace()).env_remove("OUTRIGGER_TARGET_PATH");
        command
    };
    let listed: Vec<Listed> = serde_json::from_str(&command("--list-targets --format json").run()?)?;
    let is_meant = |target: &Listed| match place {
        Place::BuiltIn(name) => target.name == name,
        Place::Plugin(_) => target.tier == "out-of-tree",
    };
    let Listed { name, tier } =
        listed.into_iter().find(is_meant).context("`--list-targets` doesn't show it")?;

    let rules = command("explain --check --target").arg(&name).output()?;
    let rule_faults =
        (!rules.status.success()).then(|| String::from_utf8_lossy(&rules.stderr).trim().to_owned());

    let mut conform = command("conform --format json --target");
    let report =
        conform.arg(&name).args(runner.into_iter().flat_map(|runner| ["--runner", runner])).output()?;
    let suite = serde_json::from_slice(&report.stdout).with_context(|| {
        format!("`conform` gave no report: {}", String::from_utf8_lossy(&report.stderr).trim())
    })?;
    Ok(Measured { tier, rule_faults, suite })
}
