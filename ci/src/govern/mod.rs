//! `cargo ci govern`: holds each target to its tier, and says what stands between it and the next.

mod cargo;
mod checks;
mod manifest;
mod measure;
mod table;
#[cfg(test)]
mod tests;

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use clap::Args;

use self::cargo::Workspace;
use self::checks::{CHECKS, Check, Target};
use self::manifest::{Manifest, Tier};
use self::measure::{Measured, Place};
use crate::tools::{self, Outrigger};

#[derive(Args, Default)]
pub struct Govern {
    /// Names of targets in the tree, or folders of targets anywhere [default: all in the tree]
    targets: Vec<PathBuf>,
    /// Rewrite the table in GOVERNANCE.md, and measure nothing
    #[arg(long, conflicts_with = "targets")]
    write: bool,
}

impl Govern {
    pub fn execute(&self) -> Result<()> {
        self.judge(tools::root(), &build_and_measure, &mut io::stdout())
    }

    /// Reports on the targets, for the checkout in `root`.
    fn judge(
        &self,
        root: &Path,
        measure: &dyn Fn(&Target) -> Result<Measured>,
        out: &mut dyn Write,
    ) -> Result<()> {
        let tree = &Workspace::read(root)?;
        let folder =
            |given: &PathBuf| match tree.targets().find(|it| it.folder().file_name() == Some(given.as_ref()))
            {
                Some(package) => package.folder().to_owned(),
                None => given.clone(),
            };
        let is_whole_tree = self.targets.is_empty();
        let folders: Vec<_> = match is_whole_tree {
            true => tree.targets().map(|package| package.folder().to_owned()).collect(),
            false => self.targets.iter().map(folder).collect(),
        };
        let targets = folders.iter().map(|folder| read(tree, folder)).collect::<Result<Vec<_>>>()?;
        let mut failed = Vec::new();
        for target in targets.iter().filter(|_| !self.write) {
            // A change to shared code need not keep an experimental target working.
            let excuses_builds = is_whole_tree && target.manifest.tier != Tier::Official;
            let checks = report(target, &measure(target), excuses_builds, out)?;
            failed.extend(checks.iter().map(|check| format!("{check} of {}", target.name)));
        }
        if is_whole_tree
            && let Err(error) = table::keep(root, &targets.iter().collect::<Vec<_>>(), self.write)
        {
            writeln!(out, "{error:#}")?;
            failed.push("the table".into());
        }
        ensure!(failed.is_empty(), "failed: {}", failed.join(", "));
        Ok(())
    }
}

fn read<'a>(tree: &'a Workspace, folder: &Path) -> Result<Target<'a>> {
    let manifest = Manifest::read(folder)?;
    let workspace = Workspace::read(folder)?;
    let package = workspace.package_in(folder)?.clone();
    let in_tree = tree.targets().any(|own| own.folder() == package.folder());
    let name = fs::canonicalize(folder)?.file_name().context("the folder has no name")?.display().to_string();
    Ok(Target { name, tree, in_tree, root: workspace.root, package, manifest })
}

fn build_and_measure(target: &Target) -> Result<Measured> {
    let runner = target.manifest.runner.as_deref();
    if !target.in_tree {
        let library = tools::plugin(&mut tools::tool("cargo"), target.package.folder())?;
        return measure::measure(&Outrigger::find()?, Place::Plugin(&library), runner);
    }
    let outrigger =
        if target.manifest.tier == Tier::Official { Outrigger::find() } else { Outrigger::experimental() };
    measure::measure(&outrigger?, Place::BuiltIn(&target.name), runner)
}

/// Writes each check's result and the way to the next tier. Gives the checks whose failure counts.
fn report(
    target: &Target,
    measured: &Result<Measured>,
    excuses_builds: bool,
    out: &mut dyn Write,
) -> Result<Vec<&'static str>> {
    let tier = target.manifest.tier;
    let next = if tier < Tier::Experimental { Tier::Experimental } else { Tier::Official };
    writeln!(out, "{}: {tier}", target.name)?;
    let (mut failed, mut in_the_way) = (Vec::new(), Vec::new());
    for &(name, needed_from, check) in CHECKS {
        let result = match (check, measured) {
            (Check::Source(check), _) => check(target),
            (Check::Built(check), Ok(measured)) => check(target, measured),
            (Check::Built(_), Err(error)) if name == "builds" => Err(anyhow!("{error:#}")),
            (Check::Built(_), Err(_)) => Err(anyhow!("it can't be measured")),
        };
        let verdict = match result {
            Ok(_) => "ok",
            Err(_) if needed_from > tier => "not yet",
            Err(_) if excuses_builds && matches!(check, Check::Built(_)) => "broken",
            Err(_) => {
                failed.push(name);
                "FAILED"
            }
        };
        in_the_way.extend((result.is_err() && needed_from <= next).then_some(name));
        let found = result.unwrap_or_else(|error| format!("{error:#}")).replace('\n', "\n      ");
        writeln!(out, "  {verdict:<8} {name:<15} {found}")?;
    }
    if tier != Tier::Official {
        let checks = if in_the_way.is_empty() { "none".into() } else { in_the_way.join(", ") };
        writeln!(out, "  To become {next}, it has these checks to pass: {checks}")?;
    }
    for (key, question) in target.unsigned(next) {
        writeln!(out, "  A maintainer has to sign off `{key}`: {question}")?;
    }
    if !target.in_tree {
        write!(out, "\n{}", table::render(&[target]))?;
    }
    writeln!(out)?;
    Ok(failed)
}
