//! How fast, and in how much memory, one module is compiled for any target.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};
use object::{Object, ObjectSymbol, SymbolKind};

use super::report::{Goal, Table};
use super::{Bench, measure};
use crate::tools::{Run, tool};

pub const SPEED: Table = Table {
    title: "Compile time",
    columns: &[
        ("Outrigger (ms)", 1),
        ("llc (ms)", 0),
        ("Times as fast", 1),
        ("From text", 1),
        ("Gain of `-j2`", 2),
        ("Memory (MiB)", 1),
        ("Of llc's", 2),
    ],
};

/// The columns of `SPEED` that hold llc's time over ours.
pub const FROM_BITCODE: usize = 2;
pub const FROM_TEXT: usize = 3;

/// Two threads need both cores to be undisturbed at once, so each round compares them with one this many times.
const PAIRED_RUNS: u32 = 6;

/// The same job for both compilers.
pub struct Compilation<'a> {
    /// Such as `sqlite for Lanai`.
    pub name: &'a str,
    pub bitcode: &'a Path,
    /// What `outrigger compile -O2` needs beside the files and `-j`.
    pub flags: &'a str,
    /// llc with its flags.
    pub llc: &'a str,
    /// The names of the functions that an output defines.
    pub functions: fn(&[u8]) -> Result<BTreeSet<String>>,
    /// Whether the goals for speed and memory are set on this one.
    pub has_goals: bool,
}

/// Adds the row of `job`, and gives how many times as fast `-j2` is as `-j1`.
///
/// It is an error if we leave out a function that llc emits, or if `-j2` gives other bytes.
pub fn compare(bench: &mut Bench, job: &Compilation) -> Result<f64> {
    let &Compilation { name, bitcode, flags, llc, functions, has_goals } = job;
    let text = &bench.scratch.join("input.ll");
    tool("llvm-dis-22").arg(bitcode).arg("-o").arg(text).run()?;
    let writing = |mut command: Command, input: &Path, output: &str| {
        command.arg(input).arg("-o").arg(bench.scratch.join(output));
        command
    };
    let us = |jobs: u32| bench.outrigger.command(&format!("compile -O2 -j{jobs} {flags}"));
    let commands = [
        writing(us(1), bitcode, "alone"),
        writing(tool(llc), bitcode, "llc"),
        writing(us(1), text, "from-text"),
        writing(tool(llc), text, "llc"),
    ];
    // llc takes most of the benchmark's time, so a row that is only for show has a round less.
    let rounds = if has_goals { bench.rounds } else { (bench.rounds - 1).max(1) };
    let [alone, llc, from_text, llc_from_text] = measure::best(rounds, commands)?;
    let by_threads = [writing(us(1), bitcode, "alone"), writing(us(2), bitcode, "paired")];
    let [single, paired] = measure::best(rounds * PAIRED_RUNS, by_threads)?;

    let output = |name: &str| fs::read(bench.scratch.join(name));
    let (code, paired_code) = (output("alone")?, output("paired")?);
    let same_bytes = code.iter().zip(&paired_code).take_while(|pair| pair.0 == pair.1).count();
    ensure!(code == paired_code, "{name}: from byte {same_bytes} on, -j2 gives other bytes than -j1");
    let (ours, llcs) = (functions(&code)?, functions(&output("llc")?)?);
    ensure!(!llcs.is_empty(), "{name}: no function is found in llc's output");
    ensure!(ours.is_superset(&llcs), "{name}: only llc emits {:?}", llcs.difference(&ours));

    let speed = llc.milliseconds / alone.milliseconds;
    let text_speed = llc_from_text.milliseconds / from_text.milliseconds;
    let gain = single.milliseconds / paired.milliseconds;
    let memory = alone.mebibytes / llc.mebibytes;
    let report = &mut *bench.report;
    let figures = [alone.milliseconds, llc.milliseconds, speed, text_speed, gain, alone.mebibytes, memory];
    report.row(&SPEED, name, &figures);
    if has_goals {
        let emitted = ours.intersection(&llcs).count() as f64;
        let memory = memory.max(from_text.mebibytes / llc_from_text.mebibytes);
        report.judge(&format!("{name}: times llc's speed from bitcode"), speed, Goal::AtLeast(20.0));
        report.judge(&format!("{name}: times llc's speed from text"), text_speed, Goal::AtLeast(12.0));
        report.judge(&format!("{name}: llc's functions emitted"), emitted, Goal::AtLeast(llcs.len() as f64));
        let all_bytes = Goal::AtLeast(code.len() as f64);
        report.judge(&format!("{name}: bytes that are the same with `-j2`"), same_bytes as f64, all_bytes);
        report.judge(&format!("{name}: peak memory over llc's, from either"), memory, Goal::AtMost(0.5));
    }
    Ok(gain)
}

/// The functions of an ELF object.
pub fn object_functions(bytes: &[u8]) -> Result<BTreeSet<String>> {
    let file = object::File::parse(bytes)?;
    let functions = file.symbols().filter(|it| it.is_definition() && it.kind() == SymbolKind::Text);
    functions.map(|symbol| Ok(symbol.name()?.to_owned())).collect()
}
