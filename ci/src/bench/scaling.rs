//! What ten times the input costs, for each shape of module on every target.

use anyhow::{Context, Result};
use serde::Deserialize;

use super::report::{Goal, Table};
use super::{Bench, measure};
use crate::corpus::shapes::{SHAPES, Shape};
use crate::tools::Run;

const GROWTH: usize = 10;
const BOUND: f64 = 12.0;

/// A long run seldom escapes all disturbance as a short one does, so each round has this many.
const RUNS: u32 = 4;

const SCALING: Table = Table {
    title: "Ten times the input",
    columns: &[
        ("Larger (ms)", 0),
        ("Larger (MiB)", 0),
        ("Times the time", 1),
        ("From text", 1),
        ("Times the memory", 1),
        ("From text", 1),
    ],
};

#[derive(Deserialize)]
struct Target {
    name: String,
    capabilities: Vec<String>,
}

pub fn all(bench: &mut Bench) -> Result<()> {
    let listed = bench.outrigger.command("--list-targets --format json").run()?;
    let targets: Vec<Target> = serde_json::from_str(&listed)?;
    for shape in SHAPES {
        let mut factors = Vec::new();
        for target in &targets {
            let name = format!("{} for {}", shape.name, target.name);
            if bench.wants(&name) {
                factors.extend(row(bench, &name, shape, target).context(name)?);
            }
        }
        if let Some(worst) = factors.into_iter().reduce(f64::max) {
            let what = format!("Ten times the input, {}: worst factor", shape.name);
            bench.report.judge(&what, worst, Goal::AtMost(BOUND));
        }
    }
    Ok(())
}

/// The factors by which time and memory grow, from bitcode and from text.
fn row(bench: &mut Bench, name: &str, shape: &Shape, target: &Target) -> Result<[f64; 4]> {
    let (small, large) = (shape.module(shape.size)?, shape.module(shape.size * GROWTH)?);
    let form = if target.capabilities.iter().any(|it| it == "assemble") { "obj" } else { "asm" };
    let commands =
        [(&small, "bc"), (&large, "bc"), (&small, "ll"), (&large, "ll")].map(|(module, extension)| {
            let mut compile =
                bench.outrigger.command(&format!("compile -j1 --emit {form} --target {}", target.name));
            compile.arg(module.with_extension(extension)).arg("-o").arg(bench.scratch.join("output"));
            compile
        });
    let [small, large, small_text, large_text] = measure::best(bench.rounds * RUNS, commands)?;
    let factors = [
        large.milliseconds / small.milliseconds,
        large_text.milliseconds / small_text.milliseconds,
        large.mebibytes / small.mebibytes,
        large_text.mebibytes / small_text.mebibytes,
    ];
    bench.report.row(&SCALING, name, &[&[large.milliseconds, large.mebibytes][..], &factors].concat());
    Ok(factors)
}
