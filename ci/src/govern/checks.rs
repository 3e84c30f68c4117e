//! The criteria of GOVERNANCE.md that a program can measure.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use regex_lite::Regex;
use spdx::{Expression, ParseMode};

use super::cargo::{Package, Workspace};
use super::manifest::{FOUNDING, Manifest, Tier};
use super::measure::{Measured, Stage};

/// A target, with all that is known of it.
pub struct Target<'a> {
    pub name: String,
    /// Outrigger's own workspace.
    pub tree: &'a Workspace,
    pub in_tree: bool,
    /// The root of the workspace that the target belongs to.
    pub root: PathBuf,
    pub package: Package,
    pub manifest: Manifest,
}

/// A check gives a few words on what it found right, or an error.
#[derive(Clone, Copy)]
pub enum Check {
    Source(fn(&Target) -> Result<String>),
    /// One that needs the target built.
    Built(fn(&Target, &Measured) -> Result<String>),
}

/// Each with the lowest tier that has to pass it.
pub const CHECKS: &[(&str, Tier, Check)] = &[
    ("tier", Tier::OutOfTree, Check::Source(tier)),
    ("builds", Tier::OutOfTree, Check::Built(builds)),
    ("claims", Tier::OutOfTree, Check::Built(claims)),
    ("independence", Tier::Deprecated, Check::Source(independence)),
    ("licences", Tier::Deprecated, Check::Source(licences)),
    ("owners", Tier::Experimental, Check::Source(owners)),
    ("documentation", Tier::Experimental, Check::Source(documentation)),
    ("tests", Tier::Experimental, Check::Source(tests)),
    ("rules", Tier::Experimental, Check::Built(rules)),
    ("run", Tier::Experimental, Check::Built(run)),
    ("entry", Tier::Experimental, Check::Source(|target| sign_off(target, Tier::Experimental))),
    ("disabled-tests", Tier::Official, Check::Source(disabled_tests)),
    ("suite", Tier::Official, Check::Built(suite)),
    ("sign-off", Tier::Official, Check::Source(|target| sign_off(target, Tier::Official))),
];

/// The licences that let Outrigger be given on under its own.
const LICENCES: &[&str] = &[
    "0BSD",
    "Apache-2.0",
    "BSD-2-Clause",
    "BSD-3-Clause",
    "BSL-1.0",
    "CC0-1.0",
    "ISC",
    "MIT",
    "MIT-0",
    "Unicode-3.0",
    "Unlicense",
    "Zlib",
];

impl Target<'_> {
    /// The key and the question of each sign-off that it lacks for `tier`.
    pub fn unsigned(&self, tier: Tier) -> impl Iterator<Item = (&str, &str)> {
        let given =
            FOUNDING.iter().find(|it| self.in_tree && it.0 == self.name).map_or(Tier::OutOfTree, |it| it.1);
        self.manifest.unsigned(given, tier)
    }

    /// Every file of the crate that has `extension`.
    fn files(&self, extension: &str) -> Result<Vec<PathBuf>> {
        let built = self.package.folder().join("target");
        let entries = walkdir::WalkDir::new(self.package.folder()).sort_by_file_name().into_iter();
        let entries = entries.filter_entry(|entry| entry.path() != built);
        let mut paths = entries.map(|entry| Ok(entry?.into_path())).collect::<Result<Vec<_>>>()?;
        paths.retain(|path| path.is_file() && path.extension().is_some_and(|it| it == extension));
        Ok(paths)
    }

    /// Each place in the crate's Rust where a line starts with `pattern`.
    fn places_of(&self, pattern: &str) -> Result<Vec<String>> {
        let (pattern, mut places) =
            (Regex::new(&format!(r"(?m)^[ \t]*(#\[[^\]]*\][ \t]*)*?({pattern})"))?, Vec::new());
        for path in self.files("rs")? {
            let text = fs::read_to_string(&path)?;
            let name = path.strip_prefix(&self.root).unwrap_or(&path).display();
            let line = |offset| 1 + text[..offset].matches('\n').count();
            places.extend(pattern.find_iter(&text).map(|found| format!("{name}:{}", line(found.start()))));
        }
        Ok(places)
    }
}

fn tier(target: &Target) -> Result<String> {
    let Target { name, tree, package, manifest: Manifest { tier, notice, .. }, .. } = target;
    let place = if target.in_tree { "is" } else { "is not" };
    ensure!(
        (*tier != Tier::OutOfTree) == target.in_tree,
        "target.toml says {tier}, but it {place} in targets/"
    );
    ensure!(
        (*tier == Tier::Deprecated) == notice.is_some(),
        "a deprecated target has a `notice`, and no other"
    );
    if !target.in_tree {
        return Ok("out-of-tree".into());
    }
    let driver = tree.package_in(&tree.root.join("drivers"))?;
    let is_optional = driver.dependencies.iter().filter(|it| it.name == package.name).all(|it| it.optional);
    let builds = |feature| driver.enabled_by(feature).contains(format!("dep:{}", package.name).as_str());
    ensure!(is_optional && builds(name), "the driver has to build it by a feature `{name}`, and only so");
    let (own, other) =
        if *tier == Tier::Official { ("default", "experimental") } else { ("experimental", "default") };
    ensure!(driver.enabled_by(own).contains(name.as_str()), "it is {tier}, but the feature `{own}` lacks it");
    ensure!(!builds(other), "it is {tier}, but the feature `{other}` builds it");
    ensure!(
        *tier == Tier::Official || !tree.builds_by_default(package),
        "it is {tier}, but a default member"
    );
    Ok(format!("{tier}, and in the feature `{own}`"))
}

fn builds(target: &Target, measured: &Measured) -> Result<String> {
    let expected = match target.manifest.tier {
        _ if !target.in_tree => Tier::OutOfTree,
        Tier::Deprecated => Tier::Experimental,
        tier => tier,
    };
    ensure!(
        measured.tier == expected.to_string(),
        "`--list-targets` shows it as {}, not {expected}",
        measured.tier
    );
    Ok(format!("`--list-targets` shows it as {expected}"))
}

/// Fails unless all of `stages` pass, but for programs that the target refuses until a feature is asked for.
fn passed<'a>(stages: impl Iterator<Item = &'a Stage>) -> Result<usize> {
    let (passed, failed): (Vec<_>, Vec<_>) =
        stages.partition(|stage| ["pass", "gated"].contains(&&*stage.result));
    let names: Vec<_> = failed.iter().map(|stage| stage.name.as_str()).collect();
    ensure!(names.is_empty(), "these stages fail: {}", names.join(", "));
    ensure!(!passed.is_empty(), "it claims no stage");
    Ok(passed.len())
}

fn claims(_: &Target, measured: &Measured) -> Result<String> {
    Ok(format!("{} claimed stages pass", passed(measured.suite.stages.iter().filter(|stage| stage.claimed))?))
}

fn independence(target: &Target) -> Result<String> {
    let Target { tree, package, .. } = target;
    let uses = |user: &Package, used: &Package| user.dependencies.iter().any(|it| it.name == used.name);
    if let Some(other) = tree.targets().find(|other| other.name != package.name && uses(package, other)) {
        bail!("it depends on the target {}", other.name);
    }
    let is_driver = |user: &Package| user.folder() == tree.root.join("drivers");
    if let Some(user) = tree.packages.iter().find(|user| !is_driver(user) && uses(user, package)) {
        bail!("{} depends on it, which only the driver may", user.name);
    }
    Ok("no dependency to or from another target".into())
}

fn licences(target: &Target) -> Result<String> {
    let is_allowed =
        |term: &spdx::LicenseReq| term.license.id().is_some_and(|id| LICENCES.contains(&id.name));
    let crates = target.package.licences()?;
    let refused: Vec<_> = (crates.iter())
        .filter(|(_, licence)| {
            !Expression::parse_mode(licence, ParseMode::LAX).is_ok_and(|it| it.evaluate(is_allowed))
        })
        .map(|(name, licence)| format!("{name} ({})", if licence.is_empty() { "none" } else { licence }))
        .collect();
    ensure!(refused.is_empty(), "these crates have no compatible licence: {}", refused.join(", "));
    Ok(format!("compatible in all {} crates", crates.len()))
}

fn owners(target: &Target) -> Result<String> {
    let owners = &target.manifest.owners;
    ensure!(owners.iter().any(|owner| !owner.trim().is_empty()), "target.toml names none");
    Ok(owners.join(", "))
}

fn documentation(target: &Target) -> Result<String> {
    let pages = &target.manifest.documentation;
    ensure!(!pages.is_empty(), "target.toml names none");
    for page in pages {
        let text =
            fs::read_to_string(target.root.join(page)).with_context(|| format!("can't read {page}"))?;
        ensure!(!text.trim().is_empty(), "{page} is empty");
    }
    Ok(pages.join(", "))
}

fn tests(target: &Target) -> Result<String> {
    let is_test = |path: &&PathBuf| path.starts_with(target.package.folder().join("tests"));
    let (functions, files) =
        (target.places_of(r"#\[test\]")?.len(), target.files("ll")?.iter().filter(is_test).count());
    ensure!(functions + files > 0, "it has none");
    Ok(format!("{functions} in Rust, and {files} files of IR"))
}

fn rules(_: &Target, measured: &Measured) -> Result<String> {
    measured
        .rule_faults
        .as_ref()
        .map_or(Ok("the checker finds no fault".into()), |faults| Err(anyhow!("{faults}")))
}

/// The table's answer to "can I run the code" rests on this.
fn run(target: &Target, measured: &Measured) -> Result<String> {
    match (&target.manifest.run, measured.suite.ran) {
        (Some(way), true) => Ok(way.clone()),
        (Some(_), false) => bail!("target.toml says that anyone can run its code, but `conform` ran none"),
        (None, _) => Ok("target.toml promises no way to run its code".into()),
    }
}

fn disabled_tests(target: &Target) -> Result<String> {
    let mut places =
        target.places_of(r"#!?\[(ignore\b|cfg_attr\([^\]]*\bignore\b|cfg\((any\(\)|false)\))")?;
    let has_tests = |kind: &String| kind == "test" || kind.ends_with("lib");
    let products = target.package.targets.iter().filter(|it| !it.test && it.kind != ["example"]);
    let silenced = products.filter(|product| product.kind.iter().any(has_tests));
    places.extend(silenced.map(|product| format!("`test = false` for {}", product.name)));
    places.extend(strays(&target.package.folder().join("tests/files"))?);
    ensure!(places.is_empty(), "{}", places.join(", "));
    Ok("none".into())
}

/// The files among the file tests that their runner passes over.
fn strays(folder: &Path) -> Result<Vec<String>> {
    let entries = walkdir::WalkDir::new(folder).sort_by_file_name().into_iter().filter(|_| folder.exists());
    let mut names =
        entries.map(|entry| Ok(entry?.file_name().display().to_string())).collect::<Result<Vec<_>>>()?;
    names.retain(|name| name.contains(".ll") && !name.ends_with(".ll"));
    Ok(names)
}

fn suite(_: &Target, measured: &Measured) -> Result<String> {
    let count = passed(measured.suite.stages.iter())?;
    ensure!(measured.suite.ran, "its programs were only compiled");
    let gated = measured.suite.stages.iter().filter(|stage| stage.result == "gated").count();
    let features = if gated > 0 { format!(", but parts of {gated} need a feature") } else { String::new() };
    Ok(format!("all {count} stages run and pass{features}"))
}

fn sign_off(target: &Target, tier: Tier) -> Result<String> {
    let missing: Vec<_> = target.unsigned(tier).map(|(key, _)| key).collect();
    ensure!(missing.is_empty(), "no maintainer has signed off: {}", missing.join(", "));
    let is_on_record = target.manifest.unsigned(Tier::OutOfTree, tier).next().is_none();
    Ok(if is_on_record { "complete" } else { "by founding decision" }.into())
}
