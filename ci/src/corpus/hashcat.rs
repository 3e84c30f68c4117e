//! One of hashcat's OpenCL kernels, from Debian's package: a large module that is nearly all arithmetic.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::gpu_tools;
use crate::cache;
use crate::tools::{Run, tool};

const KERNEL: &str = "m00000_a3-optimized";

/// With what hashcat defines when it builds a kernel.
const FLAGS: &str = "-cl-std=CL1.2 -O2 -c -emit-llvm -w -DKERNEL_STATIC -DINCLUDE_PATH=. \
    -DXM2S(x)=#x -DM2S(x)=XM2S(x) -DVENDOR_ID=64 -DDEVICE_TYPE=4 -DLOCAL_MEM_TYPE=1 -DVECT_SIZE=1 -DCUDA_ARCH=0 \
    -DDGST_R0=0 -DDGST_R1=1 -DDGST_R2=2 -DDGST_R3=3 -DDGST_ELEM=4 -DKERN_TYPE=0 -DATTACK_EXEC=11 \
    -DATTACK_KERN=3 -DATTACK_MODE=3";

/// Its bitcode as clang writes it with `flags`, which choose the target.
pub fn bitcode(flags: &[OsString]) -> Result<PathBuf> {
    compile("clang-22", flags)
}

/// Its bitcode for Khronos's translator, which reads only LLVM 19's.
pub fn translator_input() -> Result<PathBuf> {
    compile("clang-19", &["--target=spir64".into()])
}

fn compile(clang: &str, flags: &[OsString]) -> Result<PathBuf> {
    let clang = format!("{clang} {FLAGS}");
    let sources = gpu_tools::unpacked("hashcat-data", 5, &["./usr/share/hashcat/OpenCL"])?;
    let key: Vec<_> = flags.iter().map(|flag| Path::new(flag).file_name()).collect();
    let folder = cache::entry("hashcat/bitcode", (&clang, KERNEL, key), |out| {
        let mut clang = tool(&clang);
        clang.args(flags).arg("-I").arg(&sources).arg(sources.join(KERNEL).with_extension("cl"));
        clang.arg("-o").arg(out.join("hashcat.bc")).run().map(drop)
    })?;
    Ok(folder.join("hashcat.bc"))
}
