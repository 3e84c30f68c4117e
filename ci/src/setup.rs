//! Installs the outside tools, as Debian's packages, and fills the cache with the real programs.

use anyhow::Result;
use rayon::prelude::*;

use crate::corpus::programs;
use crate::tools::{Run, tool};

const PACKAGES: &[&str] = &[
    "bsdutils",
    "clang-13",
    "clang-14",
    "clang-16",
    "clang-19",
    "clang-22",
    "lld-22",
    "llvm-15",
    "llvm-19",
    "llvm-22",
    "libclang-rt-22-dev",
    "g++",
    "lib32stdc++6",
    "gcc-multilib",
    "libnewlib-dev",
    "newlib-source",
    "csmith",
    "libcsmith-dev",
    "python3-pip",
    "qemu-user",
    "time",
    "valgrind",
    "xz-utils",
];

pub fn run() -> Result<()> {
    install()?;
    programs::MAIN.par_iter().try_for_each(|recipe| recipe.prepare().map(drop))
}

/// Installs whichever packages are missing, which takes root's rights.
fn install() -> Result<()> {
    let installed = |package| {
        let status = tool("dpkg-query --show --showformat ${db:Status-Status}").arg(package).run();
        status.is_ok_and(|status| status == "installed")
    };
    let missing: Vec<_> = PACKAGES.iter().copied().filter(|&package| !installed(package)).collect();
    if !missing.is_empty() {
        println!("installing {}", missing.join(" "));
        tool("apt-get update").run()?;
        let mut install = tool("apt-get install --yes --no-install-recommends");
        install.args(missing).env("DEBIAN_FRONTEND", "noninteractive").run()?;
    }
    Ok(())
}
