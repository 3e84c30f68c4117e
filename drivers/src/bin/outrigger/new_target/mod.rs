//! `outrigger new-target`: writes the crate in `drivers/template` under another name.

mod source;

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::path::{Path, PathBuf};
use std::{fs, io};

use clap::Args;
use outrigger::{Registry, Result};
use outrigger_ir::{bail, error};

use self::source::Source;
use crate::common::Failure;
use crate::targets::print;

const MANIFEST: &str = include_str!("../../../../template/Cargo.toml.in");

/// The other files. In all of them, `new-chip` stands for the name and `new_chip` for the architecture.
const FILES: &[(&str, &str)] = &[
    (".gitignore", "/target\n"),
    ("README.md", include_str!("../../../../template/README.md")),
    ("target.toml", include_str!("../../../../template/target.toml")),
    ("src/lib.rs", include_str!("../../../../template/src/lib.rs")),
    ("src/rules.rs", include_str!("../../../../template/src/rules.rs")),
    ("src/select.rs", include_str!("../../../../template/src/select.rs")),
    ("src/sim.rs", include_str!("../../../../template/src/sim.rs")),
];

/// The crates that come with Rust, whose libraries a new one must not be taken for.
const RESERVED: &[&str] = &["alloc", "core", "proc_macro", "std", "test"];
const LONGEST_NAME: usize = 64;

#[derive(Args)]
pub struct NewTarget {
    /// The name of the target, its crate and the new folder
    name: String,
    /// A checkout of Outrigger to build against [default: where this program came from]
    #[arg(long, value_name = "FOLDER")]
    source: Option<PathBuf>,
}

impl NewTarget {
    pub fn execute(self, registry: &Registry) -> Result<i32, Failure> {
        let (name, architecture) = (&self.name, &self.name.replace('-', "_"));
        check_name(registry, name, architecture).map_err(Failure::Call)?;
        let source = match &self.source {
            Some(folder) => Source::checkout(folder).map_err(Failure::Call)?,
            None => Source::of_this_program()?,
        };
        let library = format!("target/debug/{DLL_PREFIX}{architecture}{DLL_SUFFIX}");
        let rename = |text: &str| {
            let parts: Vec<_> =
                text.split("new-chip").map(|part| part.replace("new_chip", architecture)).collect();
            parts
                .join(name)
                .replace("LIBRARY", &library)
                .replace("RUST_VERSION", env!("CARGO_PKG_RUST_VERSION"))
        };
        let mut files: Vec<_> = FILES.iter().map(|&(path, text)| (path, rename(text))).collect();
        files.push(("Cargo.toml", with_source(&rename(MANIFEST), &source)));
        files.extend(source.lock_file().map(|text| ("Cargo.lock", text)));
        write_folder(Path::new(name), &files)?;
        print(&format!(
            "wrote {name}, which builds against {source}. Next:\n  cd {name}\n  cargo build\n  \
             outrigger --load-target {library} conform --target {name}"
        ))?;
        Ok(0)
    }
}

fn check_name(registry: &Registry, name: &str, architecture: &str) -> Result<()> {
    let allowed = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || "-_".contains(c);
    if !name.starts_with(|c: char| c.is_ascii_lowercase())
        || !name.chars().all(allowed)
        || name.len() > LONGEST_NAME
    {
        return Err(error!("{name:?} can't name a target").with_help(format!(
            "start with a small letter, and use at most {LONGEST_NAME} small letters, digits, `-` and `_`"
        )));
    }
    if RESERVED.contains(&architecture) || architecture.split('_').next() == Some("outrigger") {
        bail!("{name:?} is kept for the crates of Rust or Outrigger");
    }
    match [name, architecture].into_iter().find_map(|word| registry.owner_of(word)) {
        Some(other) => bail!("{name:?} already stands for the target {other}"),
        None => Ok(()),
    }
}

/// The manifest with a dependency in place of each `SOURCE(FOLDER)`.
fn with_source(manifest: &str, source: &Source) -> String {
    let fill = |line: &str| match line.strip_suffix(')').and_then(|line| line.split_once("SOURCE(")) {
        Some((start, folder)) => format!("{start}{}\n", source.dependency(folder)),
        None => format!("{line}\n"),
    };
    manifest.lines().map(fill).collect()
}

/// Makes `folder` with all of `files`, or leaves none.
fn write_folder(folder: &Path, files: &[(&str, String)]) -> Result<()> {
    fs::create_dir(folder).map_err(|cause| match cause.kind() {
        io::ErrorKind::AlreadyExists => error!("{} already exists", folder.display()),
        _ => error!("can't make {}: {cause}", folder.display()),
    })?;
    let write = |(path, text): &(&str, String)| fs::write(folder.join(path), text);
    fs::create_dir(folder.join("src")).and_then(|()| files.iter().try_for_each(write)).map_err(|cause| {
        _ = fs::remove_dir_all(folder);
        error!("can't write {}: {cause}", folder.display())
    })
}
