//! The benchmark: Outrigger beside `llc -O2` on the real programs, whole process against whole process.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result};
use object::{Object, ObjectSection, SectionKind};

use crate::corpus::baseline::{self, LLC};
use crate::corpus::hashcat;
use crate::corpus::piglit::{self, CHIP};
use crate::corpus::programs::{ALL, Recipe};
use crate::tools::{Outrigger, Run, tool};

/// Both compilers run in each round, so that a busy moment falls on both. Each one's best round counts.
const ROUNDS: usize = 3;

/// A flat count for each call of an arithmetic helper, which shows the compiler's gain without the runtime's.
const HELPER_COST: u32 = 40;

const HASHCAT: &str = "hashcat";

/// What a process took.
#[derive(Clone, Copy)]
struct Cost {
    seconds: f64,
    megabytes: f64,
}

fn measure(command: &Command) -> Result<Cost> {
    let start = Instant::now();
    let report =
        tool("time --format %M").arg(command.get_program()).args(command.get_args()).streams()?.stderr;
    let seconds = start.elapsed().as_secs_f64();
    let kilobytes: f64 =
        report.lines().last().unwrap_or_default().parse().context("`time` gave no peak memory")?;
    Ok(Cost { seconds, megabytes: kilobytes / 1024.0 })
}

fn best<const N: usize>(commands: [Command; N]) -> Result<[Cost; N]> {
    let mut best = [Cost { seconds: f64::INFINITY, megabytes: 0.0 }; N];
    for _ in 0..ROUNDS {
        for (command, best) in commands.iter().zip(&mut best) {
            let cost = measure(command)?;
            *best = Cost {
                seconds: best.seconds.min(cost.seconds),
                megabytes: best.megabytes.max(cost.megabytes),
            };
        }
    }
    Ok(best)
}

fn code_size(object: &Path) -> Result<f64> {
    let bytes = fs::read(object)?;
    let file = object::File::parse(&*bytes)?;
    let code = file.sections().filter(|section| section.kind() == SectionKind::Text);
    Ok(code.map(|section| section.size()).sum::<u64>() as f64)
}

fn row(what: &str, ours: f64, llcs: f64, ratio: &str) {
    println!("  {what:<36} {ours:>10.1} {llcs:>10.1}   {ratio}");
}

fn speed(what: &str, ours: Cost, llcs: Cost) {
    row(
        what,
        ours.seconds * 1e3,
        llcs.seconds * 1e3,
        &format!("{:.1} times as fast", llcs.seconds / ours.seconds),
    );
}

fn amount(what: &str, ours: f64, llcs: f64) {
    row(what, ours, llcs, &format!("{:.3} of llc's", ours / llcs));
}

fn program(outrigger: &Outrigger, recipe: &'static Recipe, scratch: &Path) -> Result<()> {
    let program = recipe.prepare()?;
    let (bitcode, text) = (&program.library, &program.library.with_extension("ll"));
    let writing = |mut command: Command, input: &Path| {
        command.arg(input).arg("-o").arg(scratch.join("timed.o"));
        command
    };
    let us =
        |jobs: u32, input| writing(outrigger.command(&format!("compile -O2 --emit obj -j{jobs}")), input);
    let [alone, llc, paired, from_text, llc_from_text] = best([
        us(1, bitcode),
        writing(tool(LLC), bitcode),
        us(2, bitcode),
        us(1, text),
        writing(tool(LLC), text),
    ])?;
    println!("{:<38} {:>10} {:>10}", recipe.name, "outrigger", "llc -O2");
    speed("from bitcode, -j1 (ms)", alone, llc);
    speed("from bitcode, -j2 (ms)", paired, llc);
    speed("from text, -j1 (ms)", from_text, llc_from_text);
    amount("peak memory from bitcode, -j1 (MiB)", alone.megabytes, llc.megabytes);
    amount("peak memory from text, -j1 (MiB)", from_text.megabytes, llc_from_text.megabytes);

    let modules = [&program.library, &program.driver];
    let ours: Vec<_> =
        modules.iter().map(|module| outrigger.object(module, "-O2", scratch)).collect::<Result<_>>()?;
    let llcs: Vec<_> = modules.iter().map(|module| baseline::object(module)).collect::<Result<_>>()?;
    amount("code (KiB)", code_size(&ours[0])? / 1024.0, code_size(&llcs[0])? / 1024.0);

    let (archives, executable) = (program.archives(outrigger, scratch)?, [scratch.join("program")]);
    let simulate = |objects: &[PathBuf]| {
        outrigger.command("link -o").args(&executable).args(objects).args(&archives).run()?;
        let start = Instant::now();
        let millions = program.check(outrigger, "", &executable)? as f64 / 1e6;
        let seconds = start.elapsed().as_secs_f64();
        let flat =
            program.check(outrigger, &format!("--helper-cost {HELPER_COST}"), &executable)? as f64 / 1e6;
        anyhow::Ok((millions, flat, seconds))
    };
    let ((ours, our_flat, our_seconds), (llcs, llc_flat, llc_seconds)) = (simulate(&ours)?, simulate(&llcs)?);
    amount("executed instructions (millions)", ours, llcs);
    amount(&format!("the same, with {HELPER_COST} for each helper"), our_flat, llc_flat);
    println!(
        "  -j2 is {:.2} times as fast as -j1; the simulator ran {:.0} million instructions a second\n",
        alone.seconds / paired.seconds,
        (ours + llcs) / (our_seconds + llc_seconds)
    );
    Ok(())
}

/// Compiling for PTX, where ptxas does the rest.
fn kernels(outrigger: &Outrigger, scratch: &Path) -> Result<()> {
    let bitcode = hashcat::bitcode(&piglit::nvptx_flags()?)?;
    let writing = |mut command: Command| {
        command.arg(&bitcode).arg("-o").arg(scratch.join("timed.ptx"));
        command
    };
    let us = |jobs: u32| writing(outrigger.command(&format!("compile -O2 --cpu {CHIP} -j{jobs}")));
    let [alone, llc, paired] = best([us(1), writing(tool(&format!("llc-22 -O2 -mcpu={CHIP}"))), us(2)])?;
    println!("{HASHCAT:<38} {:>10} {:>10}", "outrigger", "llc -O2");
    speed("to PTX, -j1 (ms)", alone, llc);
    speed("to PTX, -j2 (ms)", paired, llc);
    amount("peak memory, -j1 (MiB)", alone.megabytes, llc.megabytes);
    Ok(())
}

pub fn names() -> Vec<&'static str> {
    ALL.iter().map(|recipe| recipe.name).chain([HASHCAT]).collect()
}

/// Measures the programs called `names`, or all.
pub fn run(names: &[String]) -> Result<()> {
    let (outrigger, scratch) = (Outrigger::find()?, tempfile::tempdir()?);
    let is_chosen = |name: &str| names.is_empty() || names.iter().any(|it| it == name);
    let mut chosen = ALL.into_iter().filter(|recipe| is_chosen(recipe.name));
    chosen.try_for_each(|recipe| program(&outrigger, recipe, scratch.path()))?;
    if is_chosen(HASHCAT) { kernels(&outrigger, scratch.path()) } else { Ok(()) }
}
