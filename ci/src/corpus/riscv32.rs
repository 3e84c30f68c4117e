//! The outside tools for RV32IM: clang and llc to build, lld to link, and qemu to run.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use rayon::prelude::*;

use crate::cache;
use crate::runtime::{MACHINE, SHARED};
use crate::tools::{Outrigger, Run, files, root, stem, tool};

/// A plain `char` is signed in the native builds, whose output is expected.
pub const CLANG: &str =
    "clang-22 --target=riscv32 -march=rv32im -fsigned-char -O2 -w -nostdlibinc -isystem /usr/include/newlib";
/// With `relax`, llc pads each function and leaves it to the linker to take the padding out.
pub const LLC: &str = "llc-22 -O2 -mtriple=riscv32 -mattr=+m,-relax -filetype=obj";
pub const QEMU: &str = "qemu-riscv32";

const HOME: &str = "targets/riscv32/runtime";

/// llc's object for a file of IR.
pub fn llc_object(module: &Path) -> Result<PathBuf> {
    let key = (fs::read(module)?, LLC);
    let folder = cache::entry(&format!("llc-riscv32/{}", stem(module)), key, |out| {
        tool(LLC).arg(module).arg("-o").arg(out.join("llc.o")).run().map(drop)
    })?;
    Ok(folder.join("llc.o"))
}

/// A run under qemu, with a limit far above what any right program here takes.
pub fn qemu(executable: &Path) -> Command {
    let mut command = tool(&format!("prlimit --cpu=120 --core=0 {QEMU}"));
    command.arg(executable);
    command
}

/// lld, with our runtime as objects.
pub struct Lld(Vec<PathBuf>);

impl Lld {
    /// Compiles the runtime into `folder`.
    pub fn new(outrigger: &Outrigger, folder: &Path) -> Result<Self> {
        let folder = &folder.join("runtime");
        fs::create_dir(folder)?;
        let mut sources = files(&root().join(HOME), "s")?;
        for home in [HOME, MACHINE, SHARED] {
            sources.extend(files(&root().join(home).join("generated"), "ll")?);
        }
        let object = |source: &PathBuf| {
            let object = folder.join(stem(source)).with_extension("o");
            let task =
                if source.extension().is_some_and(|it| it == "s") { "asm" } else { "compile -j1 --emit obj" };
            outrigger
                .command(&format!("{task} --target riscv32 -o"))
                .arg(&object)
                .arg(source)
                .run()
                .map(|_| object)
        };
        sources.par_iter().map(object).collect::<Result<_>>().map(Self)
    }

    /// Links `inputs` and the whole runtime, so that the layout doesn't depend on the order of any symbols.
    pub fn link(&self, inputs: &[PathBuf], executable: &Path) -> Result<()> {
        tool("ld.lld-22 --fatal-warnings -o").arg(executable).args(inputs).args(&self.0).run().map(drop)
    }
}
