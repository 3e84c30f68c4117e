//! SPIR-V: how fast it is made and read, and how fast an OpenCL runtime runs it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};
use regex_lite::Regex;

use super::report::{Goal, Table, geometric_mean};
use super::speed::{self, Compilation};
use super::{Bench, latency, measure};
use crate::corpus::piglit::{self, spirv_flags};
use crate::corpus::{gpu_tools, hashcat, opencl, own, saxpy};
use crate::tools::{Run, tool};

const LLC: &str = "llc-22 -O2 -filetype=obj";

/// Without this the translator refuses hashcat, in which the optimizer has made integers of four bits.
const ODD_WIDTHS: &str = "--spirv-ext=+SPV_INTEL_arbitrary_precision_integers";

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
    columns: &[("Ours (ms)", 3), ("llc's (ms)", 3), ("Over llc's", 3)],
};

/// The launch that `timed.cl` is written for.
const THREADS: u32 = 8192;
const GROUP: u32 = 256;

/// How often each kernel is launched in a round. The launches are short, so that many meet no disturbance.
const TURNS: u32 = 80;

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
    gpu_tools::translator()?.arg(ODD_WIDTHS).arg(&bitcode).arg("-o").arg(&module).run()?;
    let directions = [
        ("hashcat to SPIR-V", "compile -j1", ODD_WIDTHS, &bitcode, "output.spv"),
        ("hashcat from SPIR-V", "lift", "-r", &module, "output.bc"),
    ];
    for (name, words, flag, input, output) in directions {
        if bench.wants(name) {
            let mut commands = [bench.outrigger.command(words), gpu_tools::translator()?];
            commands[1].arg(flag);
            for command in &mut commands {
                command.arg(input).arg("-o").arg(bench.scratch.join(output));
            }
            let [ours, theirs] = measure::best(bench.rounds, commands)?;
            let (speed, memory) =
                (theirs.milliseconds / ours.milliseconds, ours.mebibytes / theirs.mebibytes);
            bench.report.row(&TRANSLATION, name, &[ours.milliseconds, theirs.milliseconds, speed, memory]);
        }
    }
    Ok(())
}

/// Times the kernels of `ir` that are wanted, each on so many threads in groups of so many, and gives the ratios.
fn time_kernels(bench: &mut Bench, ir: &Path, mut kernels: Vec<(&str, u32, u32)>) -> Result<Vec<f64>> {
    kernels.retain(|kernel| bench.wants(kernel.0));
    let llcs = bench.scratch.join("llc.spv");
    tool(LLC).arg(ir).arg("-o").arg(&llcs).run()?;
    let mut timer = opencl::with_runtime(Command::new(opencl::host("timer")?))?;
    timer.arg(bench.outrigger.object(ir, "-O2", bench.scratch)?).arg(llcs).arg(TURNS.to_string());
    for (name, threads, group) in &kernels {
        timer.args([name.to_string(), threads.to_string(), group.to_string()]);
    }
    let mut times = vec![Vec::<f64>::new(); kernels.len()];
    for _ in 0..bench.rounds {
        for (times, line) in times.iter_mut().zip(timer.run()?.lines()) {
            times.extend(line.split_whitespace().map(str::parse).collect::<Result<Vec<f64>, _>>()?);
        }
    }
    // Only the quickest turns count, which nothing has interrupted. A core's speed drifts, but hardly within a turn,
    // so the ratio is taken before the median.
    let row = |(&(name, ..), times): (&(&str, _, _), &Vec<f64>)| {
        let mut all = times.as_chunks::<2>().0.to_vec();
        let length = |[ours, llcs]: &[f64; 2]| ours + llcs;
        all.sort_by(|a, b| length(a).total_cmp(&length(b)));
        let turns =
            || all.iter().take(all.len() / 8).take_while(|turn| length(turn) <= 1.1 * length(&all[0]));
        let [ours, llcs] = [0, 1].map(|side| median(turns().map(|turn| turn[side])));
        let ratio = median(turns().map(|[ours, llcs]| ours / llcs));
        bench.report.row(&RUN_TIME, name, &[ours, llcs, ratio]);
        ratio
    };
    Ok(kernels.iter().zip(&times).map(row).collect())
}

fn median(figures: impl Iterator<Item = f64>) -> f64 {
    let mut figures: Vec<_> = figures.collect();
    figures.sort_by(f64::total_cmp);
    figures[figures.len() / 2]
}

/// The kernels of `timed.cl`, and one from a real program.
pub fn run_time(bench: &mut Bench) -> Result<()> {
    let (source, bitcode) = (own("spirv/timed.cl"), bench.scratch.join("timed.bc"));
    let mut clang = tool("clang-22 -cl-std=CL1.2 -O2 -c -emit-llvm -w");
    clang.args(spirv_flags()).arg(&source).arg("-o").arg(&bitcode).run()?;
    let text = fs::read_to_string(&source)?;
    let names = text.lines().filter_map(|line| line.strip_prefix("KERNEL(")?.strip_suffix(") {"));
    let mut ratios = time_kernels(bench, &bitcode, names.map(|name| (name, THREADS, GROUP)).collect())?;

    let pyrit = piglit::program("execute/pyrit-wpa-psk")?.spirv_ir()?.context("clang rejects Pyrit")?;
    ratios.extend(time_kernels(bench, &pyrit, vec![("opencl_pmk_kernel", 16, 16)])?);
    if let Some(worst) = ratios.iter().copied().reduce(f64::max) {
        let mean = geometric_mean(ratios.into_iter());
        bench.report.judge(
            "SPIR-V: the kernels' time over llc's, as a geometric mean",
            mean,
            Goal::AtMost(1.03),
        );
        bench.report.judge("SPIR-V: the same for the worst kernel", worst, Goal::AtMost(1.03));
    }
    Ok(())
}
