//! Tools and libraries for GPUs, from PyPI and Debian. NVIDIA's are proprietary: they stay in the cache.

use std::path::PathBuf;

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
