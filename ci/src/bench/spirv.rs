//! SPIR-V: how fast it is made and read, and how fast an OpenCL runtime runs it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::process::Command;
use std::{fs, iter};

use anyhow::{Context, Result, ensure};
use regex_lite::Regex;

use super::report::{Goal, Table, geometric_mean};
use super::speed::{self, Compilation};
use super::{Bench, latency, measure};
use crate::corpus::piglit::spirv_flags;
use crate::corpus::{gpu_tools, hashcat, opencl, own, saxpy};
use crate::tools::{Run, tool};

const LLC: &str = "llc-22 -O2 -filetype=obj";

const TRANSLATION: Table = Table {
    title: "Beside the translator",
    columns: &[
        ("Outrigger (ms)", 1),
        ("llvm-spirv-19 (ms)", 0),
        ("Times as fast", 1),
        ("Memory over its", 2),
    ],
};

const RUN_TIME: Table = Table {
    title: "SPIR-V on an OpenCL runtime",
    columns: &[("Ours (ms)", 2), ("llc's (ms)", 2), ("Over llc's", 3)],
};

/// The launch that `timed.cl` is written for.
const THREADS: usize = 512 * 512;
const GROUP: usize = 256;

/// A kernel's time varies more than a compiler's, so each round has this many launches.
const LAUNCHES: u32 = 2;

pub fn speed(bench: &mut Bench) -> Result<()> {
    let name = "hashcat for SPIR-V";
    if bench.wants(name) {
        let bitcode = &hashcat::bitcode(&spirv_flags())?;
        speed::compare(
            bench,
            &Compilation { name, bitcode, flags: "--emit obj", llc: LLC, functions, has_goals: true },
        )?;
    }
    Ok(())
}

/// The names of the functions that have a body, less those that llc writes in place of intrinsics.
fn functions(module: &[u8]) -> Result<BTreeSet<String>> {
    let file = tempfile::NamedTempFile::new()?;
    fs::write(&file, module)?;
    let text =
        gpu_tools::spirv_tool("spirv-dis")?.args(["--raw-id", "--no-indent"]).arg(file.path()).run()?;
    let naming =
        Regex::new(r#"^Op(?:Name|EntryPoint Kernel|Decorate) (%\d+) (?:LinkageAttributes )?"([^"]*)""#)?;
    let (mut names, mut defined, mut current) = (BTreeMap::<_, Vec<_>>::new(), BTreeSet::new(), None);
    for line in text.lines() {
        if let Some((_, [id, name])) = naming.captures(line).map(|found| found.extract()) {
            names.entry(id).or_default().push(name);
        } else if let Some((id, _)) = line.split_once(" = OpFunction ") {
            current = names.remove(id);
        } else if line.ends_with(" = OpLabel") {
            defined.extend(current.take().into_iter().flatten());
        }
    }
    Ok(defined.into_iter().filter(|name| !name.starts_with("spirv.llvm_")).map(String::from).collect())
}

pub fn latency(bench: &mut Bench) -> Result<()> {
    let name = "saxpy for SPIR-V";
    if bench.wants(name) {
        let bitcode = saxpy::bitcode(&spirv_flags(), bench.scratch)?;
        latency::compare(bench, name, &bitcode, "spirv", "llc-22 -O2")?;
    }
    Ok(())
}

/// Both directions, on inputs that the translator takes: clang 19's bitcode, and its own module of that.
pub fn translation(bench: &mut Bench) -> Result<()> {
    let (bitcode, module) = (hashcat::translator_input()?, bench.scratch.join("hashcat.spv"));
    gpu_tools::translator()?.arg(&bitcode).arg("-o").arg(&module).run()?;
    for (name, flags, input) in
        [("hashcat to SPIR-V", None, &bitcode), ("hashcat from SPIR-V", Some("-r"), &module)]
    {
        if bench.wants(name) {
            let ours = Command::new(bench.outrigger.path().with_file_name("outrigger-llvm-spirv"));
            let commands = [ours, gpu_tools::translator()?].map(|mut command| {
                command.args(flags).arg(input).arg("-o").arg(bench.scratch.join("output"));
                command
            });
            let [ours, theirs] = measure::best(bench.rounds, commands)?;
            let (speed, memory) =
                (theirs.milliseconds / ours.milliseconds, ours.mebibytes / theirs.mebibytes);
            bench.report.row(&TRANSLATION, name, &[ours.milliseconds, theirs.milliseconds, speed, memory]);
        }
    }
    Ok(())
}

/// The milliseconds that the runtime gives for one launch, and what the kernel wrote.
fn launch(bench: &Bench, module: &Path, kernel: &str) -> Result<(f64, Vec<u8>)> {
    let words = format!(
        "run --device --stats --kernel {kernel} --global {THREADS} --local {GROUP} --arg in:in --arg out:out:{}",
        4 * THREADS
    );
    let mut run = opencl::with_runtime(bench.outrigger.command(&words))?;
    let told = run.arg(module).current_dir(bench.scratch).streams()?.stderr;
    let microseconds =
        told.lines().find_map(|line| line.strip_prefix("microseconds: ")).context("no time is told")?;
    Ok((microseconds.parse::<f64>()? / 1e3, fs::read(bench.scratch.join("out"))?))
}

/// Our module and llc's take turns, so that a busy moment falls on both, and each one's best launch counts.
pub fn run_time(bench: &mut Bench) -> Result<()> {
    let (source, bitcode) = (own("spirv/timed.cl"), bench.scratch.join("timed.bc"));
    let mut clang = tool("clang-22 -cl-std=CL1.2 -O2 -c -emit-llvm -w");
    clang.args(spirv_flags()).arg(&source).arg("-o").arg(&bitcode).run()?;
    let modules = [bench.outrigger.object(&bitcode, "-O2", bench.scratch)?, bench.scratch.join("llc.spv")];
    tool(LLC).arg(&bitcode).arg("-o").arg(&modules[1]).run()?;
    let mut random = fastrand::Rng::with_seed(0);
    fs::write(
        bench.scratch.join("in"),
        iter::repeat_with(|| random.u8(..)).take(4 * THREADS).collect::<Vec<_>>(),
    )?;

    let (text, mut ratios) = (fs::read_to_string(&source)?, Vec::new());
    for kernel in text.lines().filter_map(|line| line.strip_prefix("KERNEL(")?.strip_suffix(") {")) {
        if !bench.wants(kernel) {
            continue;
        }
        let mut best = [f64::INFINITY; 2];
        for _ in 0..bench.rounds * LAUNCHES {
            let (ours, llcs) = (launch(bench, &modules[0], kernel)?, launch(bench, &modules[1], kernel)?);
            ensure!(ours.1 == llcs.1, "{kernel} gives other values out of our module than out of llc's");
            best = [best[0].min(ours.0), best[1].min(llcs.0)];
        }
        bench.report.row(&RUN_TIME, kernel, &[best[0], best[1], *ratios.push_mut(best[0] / best[1])]);
    }
    if !ratios.is_empty() {
        let what = "SPIR-V: the kernels' time over llc's, as a geometric mean";
        bench.report.judge(what, geometric_mean(ratios.into_iter()), Goal::AtMost(1.03));
    }
    Ok(())
}
