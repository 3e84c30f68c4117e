//! Tools and libraries for GPUs, from PyPI, conda-forge and Debian. NVIDIA's and Intel's are proprietary: they stay
//! in the cache.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;

use crate::cache;
use crate::tools::{Run, tool};

/// The files of one release of a PyPI package.
fn wheel(package: &str, version: &str) -> Result<PathBuf> {
    cache::entry(&format!("tools/{package}"), version, |out| {
        let mut pip = tool("python3 -m pip install --quiet --no-deps --only-binary :all: --target");
        pip.arg(out).arg(format!("{package}=={version}")).run().map(drop)
    })
}

/// A conda environment with one release of a package from conda-forge.
fn conda(package: &str, version: &str) -> Result<PathBuf> {
    // An environment has its own path in its files, so it can't move with the rest of a cache entry. That is made
    // first, and a second entry records that the environment in it is whole.
    let home = cache::entry(&format!("tools/{package}"), version, |_| Ok(()))?;
    let prefix = home.join("environment");
    cache::entry(&format!("tools/{package}-installed"), version, |out| {
        if prefix.exists() {
            fs::remove_dir_all(&prefix)?;
        }
        let downloads = tempfile::tempdir_in(out)?;
        let mut create = tool("micromamba create --yes --quiet --channel conda-forge --prefix");
        create.arg(&prefix).arg(format!("{package}={version}")).env("CONDA_PKGS_DIRS", downloads.path());
        create.run().map(drop)
    })?;
    Ok(prefix)
}

/// The files of a Debian package that match `patterns`, less their first `depth` folders.
pub fn unpacked(package: &str, depth: u32, patterns: &[&str]) -> Result<PathBuf> {
    const EXTRACT: &str =
        r#"dpkg-deb --fsys-tarfile ./*.deb | tar -x --wildcards --strip-components "$@" && rm ./*.deb"#;
    cache::entry(&format!("sources/{package}"), (depth, patterns), |out| {
        tool("apt-get download").arg(package).current_dir(out).run()?;
        let mut extract = tool("bash -o pipefail -c");
        extract.args([EXTRACT, "extract", &depth.to_string()]).args(patterns).current_dir(out).run().map(drop)
    })
}

/// NVIDIA's assembler, for `sm_75` and later.
pub fn ptxas() -> Result<PathBuf> {
    Ok(wheel("nvidia-cuda-nvcc", "13.5.37")?.join("nvidia/cu13/bin/ptxas"))
}

/// The last assembler that takes chips before `sm_75`.
pub fn ptxas12() -> Result<PathBuf> {
    Ok(wheel("nvidia-cuda-nvcc-cu12", "12.9.86")?.join("nvidia/cuda_nvcc/bin/ptxas"))
}

/// NVIDIA's mathematical library, as bitcode.
pub fn libdevice() -> Result<PathBuf> {
    Ok(wheel("nvidia-nvvm", "13.5.79")?.join("nvidia/cu13/nvvm/libdevice/libdevice.10.bc"))
}

/// OpenCL's built-ins for NVIDIA's GPUs, as bitcode. They call into [`libdevice`].
pub fn libclc() -> Result<PathBuf> {
    Ok(unpacked("libclc-22", 4, &["*/clc/nvptx64--nvidiacl.bc"])?.join("nvptx64--nvidiacl.bc"))
}

/// A program of Khronos's SPIRV-Tools, such as `spirv-val`.
pub fn spirv_tool(name: &str) -> Result<Command> {
    Ok(Command::new(conda("spirv-tools", "2026.4")?.join("bin").join(name)))
}

/// Khronos's translator between SPIR-V and the IR of LLVM 19.
pub fn translator() -> Result<Command> {
    Ok(Command::new(conda("llvm-spirv-19", "19.1.13")?.join("bin/llvm-spirv-19")))
}

/// Intel's OpenCL runtime for processors, which takes SPIR-V, with a loader and headers.
pub fn opencl_runtime() -> Result<PathBuf> {
    conda("intel-opencl-rt", "2026.2")
}
