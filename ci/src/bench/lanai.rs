//! The real programs for Lanai: how fast they compile, how good their code is, and what the runtime's helpers take.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Context, Result};
use object::{Object, ObjectSection, SectionKind};

use super::Bench;
use super::report::{Goal, Table, geometric_mean};
use super::speed::{self, Compilation};
use crate::corpus::CLANG;
use crate::corpus::baseline::{self, LLC};
use crate::corpus::programs::{self, LUA, Recipe, SQLITE};
use crate::tools::{Run, root, tool};

/// A flat count for each call of an arithmetic helper, which shows the compiler's gain without the runtime's.
const HELPER_COST: &str = "--helper-cost 40";

pub const CODE: Table = Table {
    title: "Lanai code",
    columns: &[
        ("Executed (millions)", 1),
        ("Of llc's", 3),
        ("With helpers at 40", 3),
        ("Size (KiB)", 1),
        ("Of llc's", 3),
        ("Simulated (millions a second)", 0),
    ],
};

/// The columns of `CODE` that hold our figure over llc's.
pub const EXECUTED: usize = 1;
const WITH_FLAT_HELPERS: usize = 2;
pub const SIZE: usize = 4;

const RUNTIME: Table =
    Table { title: "Instructions for a helper call", columns: &[("32 bits", 0), ("64 bits", 0)] };

/// Each row of `RUNTIME`, and its case in `ci/runtime/helpers.c`.
const HELPERS: [(&str, &str); 8] = [
    ("Multiply, half width by half", "multiply-short"),
    ("Multiply, full width by full", "multiply-full"),
    ("Divide, half width by a quarter", "divide-short"),
    ("Divide, full width by half", "divide-full"),
    ("Add floats", "float-add"),
    ("Multiply floats", "float-multiply"),
    ("Divide floats", "float-divide"),
    ("Compare floats", "float-compare"),
];

fn chosen(bench: &Bench) -> Vec<&'static Recipe> {
    programs::all().filter(|recipe| bench.wants(recipe.name)).collect()
}

pub fn speed(bench: &mut Bench) -> Result<()> {
    for recipe in chosen(bench) {
        let name = &format!("{} for Lanai", recipe.name);
        let job = Compilation {
            name,
            bitcode: &recipe.prepare()?.library,
            flags: "--emit obj",
            llc: LLC,
            functions: speed::object_functions,
            has_goals: [SQLITE.name, LUA.name].contains(&recipe.name),
        };
        let gain = speed::compare(bench, &job)?;
        if recipe.name == SQLITE.name {
            bench.report.judge(&format!("{name}: gain of `-j2`"), gain, Goal::AtLeast(1.6));
        }
    }
    Ok(())
}

pub fn code(bench: &mut Bench) -> Result<()> {
    let recipes = chosen(bench);
    if recipes.is_empty() {
        return Ok(());
    }
    recipes.iter().try_for_each(|recipe| program(bench, recipe))?;
    let judged = [
        ("executed instructions", EXECUTED, 0.97, Some(1.08)),
        ("the same with helpers at 40", WITH_FLAT_HELPERS, 0.97, Some(1.08)),
        ("code size", SIZE, 1.0, None),
    ];
    for (what, column, mean_bound, worst_bound) in judged {
        let ratios: Vec<_> = bench.report.column(&CODE, column).iter().map(|it| it.1).collect();
        let (mean, worst) = (geometric_mean(ratios.iter().copied()), ratios.into_iter().fold(0.0, f64::max));
        let what = format!("Lanai: {what} over llc's");
        bench.report.judge(&format!("{what}, mean of {}", recipes.len()), mean, Goal::AtMost(mean_bound));
        if let Some(bound) = worst_bound {
            bench.report.judge(&format!("{what}, worst"), worst, Goal::AtMost(bound));
        }
    }
    Ok(())
}

/// Runs a program from our objects and from llc's. Both must print what the native build prints.
fn program(bench: &mut Bench, recipe: &'static Recipe) -> Result<()> {
    let (outrigger, scratch, program) = (bench.outrigger, bench.scratch, recipe.prepare()?);
    let archives = program.archives(outrigger, scratch)?;
    let figures = |maker: &str, object: &dyn Fn(&Path) -> Result<PathBuf>| {
        let objects = [object(&program.library)?, object(&program.driver)?];
        let executable = [scratch.join(format!("{}-{maker}", recipe.name))];
        outrigger.command("link -o").args(&executable).args(&objects).args(&archives).run()?;
        let count = |flags| program.check(outrigger, flags, &executable);
        let start = Instant::now();
        let ((plain, time), flat) = rayon::join(|| (count(""), start.elapsed()), || count(HELPER_COST));
        anyhow::Ok(([plain?, flat?, code_size(&objects[0])?].map(|figure| figure as f64), time.as_secs_f64()))
    };
    let ([executed, flat, size], seconds) =
        figures("outrigger", &|module| outrigger.object(module, "-O2", scratch))?;
    let ([llc_executed, llc_flat, llc_size], _) = figures("llc", &baseline::object)?;
    let millions = executed / 1e6;
    let figures = [
        millions,
        executed / llc_executed,
        flat / llc_flat,
        size / 1024.0,
        size / llc_size,
        millions / seconds,
    ];
    bench.report.row(&CODE, recipe.name, &figures);
    Ok(())
}

/// What one call of each arithmetic helper takes: the count of a run, less the count with helpers for nothing.
pub fn runtime(bench: &mut Bench) -> Result<()> {
    const CALLS: u32 = 1000;
    let (bitcode, executable) = (bench.scratch.join("helpers.bc"), bench.scratch.join("helpers"));
    let source = root().join("ci/runtime/helpers.c");
    tool(&format!("{CLANG} -std=c23 -c -emit-llvm -o")).arg(&bitcode).arg(source).run()?;
    let object = bench.outrigger.object(&bitcode, "-O2", bench.scratch)?;
    bench.outrigger.command("link -o").arg(&executable).arg(object).run()?;
    let count = |case: &str, calls: u32, flags: &str| {
        let mut run = bench.outrigger.simulate(&format!("--stats {flags}"));
        let told = run.arg(&executable).args(["--", case, &calls.to_string()]).streams()?.stderr;
        programs::instructions(&told).with_context(|| format!("{run:?} wrote {told:?}"))
    };
    let in_helpers =
        |case: &str, calls| anyhow::Ok(count(case, calls, "")? - count(case, calls, "--helper-cost 0")?);
    for (name, case) in HELPERS {
        if bench.wants(name) {
            let [narrow, wide] = [32, 64].map(|width| {
                let case = format!("{case}-{width}");
                anyhow::Ok((in_helpers(&case, CALLS)? - in_helpers(&case, 0)?) as f64 / f64::from(CALLS))
            });
            bench.report.row(&RUNTIME, name, &[narrow?, wide?]);
        }
    }
    Ok(())
}

pub fn code_size(object: &Path) -> Result<u64> {
    let bytes = fs::read(object)?;
    let file = object::File::parse(&*bytes)?;
    let code = file.sections().filter(|section| section.kind() == SectionKind::Text);
    Ok(code.map(|section| section.size()).sum())
}
