//! What Cargo knows of a workspace and its packages.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::Deserialize;

use crate::tools::{Run, tool};

#[derive(Deserialize)]
pub struct Workspace {
    #[serde(rename = "workspace_root")]
    pub root: PathBuf,
    pub packages: Vec<Package>,
    #[serde(rename = "workspace_default_members")]
    default_members: Vec<String>,
}

#[derive(Clone, Deserialize)]
pub struct Package {
    pub name: String,
    id: String,
    manifest_path: PathBuf,
    pub features: BTreeMap<String, Vec<String>>,
    /// Of every kind, but only the direct ones.
    pub dependencies: Vec<Dependency>,
    pub targets: Vec<Product>,
}

#[derive(Clone, Deserialize)]
pub struct Dependency {
    pub name: String,
    pub optional: bool,
}

/// A library, program, example or test of a package.
#[derive(Clone, Deserialize)]
pub struct Product {
    pub name: String,
    pub kind: Vec<String>,
    /// Whether `cargo test` runs it.
    pub test: bool,
}

impl Workspace {
    /// The workspace that `folder` is or belongs to.
    pub fn read(folder: &Path) -> Result<Self> {
        let mut metadata = tool("cargo metadata --no-deps --format-version 1 --manifest-path");
        Ok(serde_json::from_str(&metadata.arg(folder.join("Cargo.toml")).run()?)?)
    }

    pub fn package_in(&self, folder: &Path) -> Result<&Package> {
        let folder = fs::canonicalize(folder)?;
        let is_there = |package: &&Package| fs::canonicalize(package.folder()).is_ok_and(|it| it == folder);
        self.packages.iter().find(is_there).with_context(|| format!("{} holds no package", folder.display()))
    }

    /// The packages in `targets/`.
    pub fn targets(&self) -> impl Iterator<Item = &Package> {
        self.packages.iter().filter(|package| package.folder().parent() == Some(&self.root.join("targets")))
    }

    /// Whether a plain `cargo build` takes the package.
    pub fn builds_by_default(&self, package: &Package) -> bool {
        self.default_members.contains(&package.id)
    }
}

impl Package {
    pub fn folder(&self) -> &Path {
        self.manifest_path.parent().unwrap_or(&self.manifest_path)
    }

    /// `feature`, and all that it turns on.
    pub fn enabled_by<'a>(&'a self, feature: &'a str) -> BTreeSet<&'a str> {
        let (mut enabled, mut waiting) = (BTreeSet::new(), vec![feature]);
        while let Some(feature) = waiting.pop() {
            if enabled.insert(feature) {
                waiting.extend(self.features.get(feature).into_iter().flatten().map(String::as_str));
            }
        }
        enabled
    }

    /// The name and the licence of the package, and of each one that building it takes.
    pub fn licences(&self) -> Result<BTreeSet<(String, String)>> {
        let mut tree = tool("cargo tree --edges normal,build --all-features --prefix none --format {l}|{p}");
        let lines =
            tree.arg("--manifest-path").arg(&self.manifest_path).args(["--package", &self.id]).run()?;
        let entry = |line: &str| {
            let (licence, package) = line.split_once('|')?;
            Some((package.split(' ').next()?.to_owned(), licence.to_owned()))
        };
        Ok(lines.lines().filter_map(entry).collect())
    }
}
