//! Outrigger as others get it: from its packaged crates, and with `--full` also from a clone.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context as _, Result, ensure};

use super::plugins::sharing_builds;
use super::{Context, manual};
use crate::tools::{Run, files, root, stem, tool};

pub fn check(context: &Context) -> Result<String> {
    let scratch = context.scratch;
    let crates = unpack(scratch)?;
    let programs = crates.iter().find(|it| it.0 == "outrigger").context("no crate has the programs")?;
    // They stand in for the registry that they would be published to.
    let patches = crates.iter().filter(|&it| it != programs);
    let patches: Vec<_> =
        patches.map(|(name, folder)| format!("--config=patch.crates-io.{name}.path={folder:?}")).collect();
    if !context.full {
        cargo("check").args(patches).current_dir(&programs.1).run()?;
        return Ok(format!("{} packaged crates compile on their own", crates.len()));
    }

    let mut from_crates = cargo("install --debug --path");
    install(from_crates.arg(&programs.1).args(patches), &scratch.join("from-crates"))?;
    let clone = scratch.join("clone");
    tool("git clone --quiet").arg(root()).arg(&clone).run()?;
    let url = format!("file://{}", clone.display());
    let found =
        install(cargo("install --debug --locked outrigger --git").arg(&url), &scratch.join("from-git"))?;
    use_library(&url, scratch)?;
    Ok(format!("{} crates and a clone give programs that run {found}, and a library", crates.len()))
}

/// Runs the first example of the library's page in a new crate.
fn use_library(url: &str, scratch: &Path) -> Result<()> {
    let (page, folder) = (fs::read_to_string(root().join("docs/library.md"))?, scratch.join("user"));
    let example = page.split("```rust\n").nth(1).and_then(|rest| rest.split("```").next());
    cargo("new --vcs none").arg(&folder).run()?;
    fs::write(folder.join("src/main.rs"), example.context("the page has no example")?)?;
    cargo("add outrigger --git").arg(url).current_dir(&folder).run()?;
    cargo("run").current_dir(&folder).run().map(drop)
}

fn cargo(words: &str) -> Command {
    let mut cargo = tool(&format!("cargo {words}"));
    sharing_builds(&mut cargo).env("CARGO_PROFILE_DEV_OPT_LEVEL", "0");
    cargo
}

/// Packages the workspace and unpacks each crate in `scratch`. Gives their names and folders.
fn unpack(scratch: &Path) -> Result<Vec<(String, PathBuf)>> {
    let mut package =
        tool("cargo package --workspace --exclude outrigger-ci --locked --no-verify --allow-dirty");
    package.arg("--target-dir").arg(scratch).current_dir(root()).run()?;
    let mut crates = Vec::new();
    for archive in files(&scratch.join("package"), "crate")? {
        // A package's files all have one old time, by which Cargo would take them for ones that it has built.
        tool("tar --extract --touch --file").arg(&archive).current_dir(scratch).run()?;
        let (name, folder) = (stem(&archive), scratch.join(stem(&archive)));
        ensure!(
            ["LICENSE", "README.md"].iter().all(|it| folder.join(it).is_file()),
            "{name} lacks its papers"
        );
        crates.push((name.rsplit_once('-').map_or(name, |it| it.0).to_owned(), folder));
    }
    Ok(crates)
}

/// Installs the programs under `prefix`, and runs the manual with them.
fn install(cargo: &mut Command, prefix: &Path) -> Result<String> {
    fs::create_dir(prefix)?;
    cargo.arg("--root").arg(prefix).current_dir(prefix).run()?;
    manual::follow(&prefix.join("bin"), prefix)
}
