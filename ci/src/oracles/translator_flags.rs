//! `outrigger-llvm-spirv` beside `llvm-spirv-19`, on the same command lines.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs;
use std::process::Command;

use anyhow::{Result, ensure};

use super::{Context, each};
use crate::corpus::{gpu_tools, own};
use crate::tools::{Run, tool};

/// The inputs are `k.bc`, a copy of it called `bare`, the translator's `module.spv`, and `empty.bc`.
const LINES: &[&str] = &[
    "k.bc",
    "bare",
    "empty.bc",
    "k.bc -o named --spirv-max-version=1.2 --spirv-ext=+all,-SPV_KHR_linkonce_odr",
    "k.bc -spirv-max-version 1.7",
    "k.bc --spirv-ext=SPV_KHR_linkonce_odr",
    "--spirv-tools-dis k.bc",
    "--spirv-allow-unknown-intrinsics k.bc --spirv-lower-const-expr --spirv-debug-info-version=ocl-100",
    "module.spv -o out",
    "-r module.spv --spirv-target-env=SPV-IR --spirv-gen-kernel-arg-name-md",
    "-r module.spv --spirv-target-env=CL9",
    "-r module.spv --spirv-max-version=1.0",
    "-r module.spv --spec-const=8:i32:1",
    "-r module.spv --spec-const=7:i64:1",
    "-r k.bc -o out",
    "--spec-const-info module.spv",
    "--spirv-print-report module.spv",
];

/// What a script can tell of a call, short of looking into the files.
#[derive(Debug, PartialEq)]
struct Effect {
    stdout: String,
    files: BTreeSet<OsString>,
}

pub fn check(context: &Context) -> Result<String> {
    let file = |name: &str| context.scratch.join(name);
    let mut clang = tool("clang-19 --target=spir64 -O2 -c -emit-llvm -o k.bc");
    clang.arg(own("spirv/specialized.cl")).current_dir(context.scratch).run()?;
    gpu_tools::translator()?.arg(file("k.bc")).arg("-o").arg(file("module.spv")).run()?;
    let ours = || Command::new(context.outrigger.path().with_file_name("outrigger-llvm-spirv"));

    // `None` if the call fails.
    let effect = |mut program: Command, line: &str| -> Result<Option<Effect>> {
        let folder = tempfile::tempdir_in(context.scratch)?;
        for (from, to) in [("k.bc", "k.bc"), ("k.bc", "bare"), ("module.spv", "module.spv")] {
            fs::copy(file(from), folder.path().join(to))?;
        }
        fs::write(folder.path().join("empty.bc"), "")?;
        let ended = program.args(line.split(' ')).current_dir(&folder).output()?;
        let files = fs::read_dir(&folder)?.map(|entry| Ok(entry?.file_name())).collect::<Result<_>>()?;
        let stdout = String::from_utf8_lossy(&ended.stdout).into_owned();
        Ok(ended.status.success().then_some(Effect { stdout, files }))
    };
    let compare = |line: &&str| {
        let (expected, actual) = (effect(gpu_tools::translator()?, line)?, effect(ours(), line)?);
        ensure!(expected == actual, "the translator gives {expected:?}, and we give {actual:?}");
        Ok(())
    };
    each(LINES, |line| line.to_string(), compare)?;

    for mut program in [gpu_tools::translator()?, ours()] {
        program.args([
            "-r",
            "module.spv",
            "--spec-const",
            "2:i1:0 7:i32:1 9:f64:0x3fd0000000000000 7:i32:40",
        ]);
        program.current_dir(context.scratch).run()?;
        let mut run =
            context.outrigger.command("run module.bc --kernel specialized --global 1 --arg out:out:8");
        run.current_dir(context.scratch).run()?;
        ensure!(fs::read(file("out"))? == 40.25_f64.to_le_bytes(), "{program:?} sets other values");
    }
    Ok(format!("{} command lines", LINES.len() + 1))
}
