//! How long a small kernel takes, as a process and through the library.

use std::path::Path;
use std::process::Command;

use anyhow::Result;

use super::report::{Goal, Table};
use super::{Bench, measure};
use crate::tools::{Run, tool};

const LATENCY: Table = Table {
    title: "A small kernel",
    columns: &[("As a process (ms)", 2), ("llc (ms)", 1), ("Through the library (ms)", 3)],
};

/// Such short runs are easily disturbed, so each round has this many.
const RUNS: u32 = 60;

/// Adds the row called `name`, for `bitcode` on `target`. `llc` is llc with its flags.
pub fn compare(bench: &mut Bench, name: &str, bitcode: &Path, target: &str, llc: &str) -> Result<()> {
    let commands = [bench.outrigger.command("compile -O2"), tool(llc)].map(|mut command| {
        command.arg(bitcode).arg("-o").arg(bench.scratch.join("output"));
        command
    });
    let [ours, llc] = measure::best(bench.rounds * RUNS, commands)?;
    let mut example = Command::new(bench.outrigger.example("compile_time")?);
    let library = example.arg(target).arg(bitcode).run()?.trim().parse()?;
    bench.report.row(&LATENCY, name, &[ours.milliseconds, llc.milliseconds, library]);
    bench.report.judge(&format!("{name}: milliseconds as a process"), ours.milliseconds, Goal::AtMost(3.0));
    Ok(())
}
