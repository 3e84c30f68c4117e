//! A small OpenCL kernel of our own.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::own;
use crate::tools::{Run, tool};

/// Its bitcode, in `folder`, as clang writes it with `flags`, which choose the target.
pub fn bitcode(flags: &[OsString], folder: &Path) -> Result<PathBuf> {
    let (mut clang, bitcode) = (tool("clang-22 -cl-std=CL1.2 -O2 -c -emit-llvm -w"), folder.join("saxpy.bc"));
    clang.args(flags).arg(own("saxpy.cl")).arg("-o").arg(&bitcode).run()?;
    Ok(bitcode)
}
