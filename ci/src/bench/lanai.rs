//! The real programs for Lanai: how fast they compile, and how good their code is.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use object::{Object, ObjectSection, SectionKind};

use super::Bench;
use super::report::{Goal, Table, geometric_mean};
use super::speed::{self, Compilation};
use crate::corpus::baseline::{self, LLC};
use crate::corpus::programs::{self, LUA, Recipe, SQLITE};
use crate::tools::Run;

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
    ],
};

/// The columns of `CODE` that hold our figure over llc's.
pub const EXECUTED: usize = 1;
const WITH_FLAT_HELPERS: usize = 2;
pub const SIZE: usize = 4;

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
            bench.report.judge(
                &format!("{name}: gain of `-j2`, with the same bytes"),
                gain,
                Goal::AtLeast(1.6),
            );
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
        let (plain, flat) = rayon::join(|| count(""), || count(HELPER_COST));
        anyhow::Ok([plain?, flat?, code_size(&objects[0])?].map(|figure| figure as f64))
    };
    let [executed, flat, size] = figures("outrigger", &|module| outrigger.object(module, "-O2", scratch))?;
    let [llc_executed, llc_flat, llc_size] = figures("llc", &baseline::object)?;
    let figures = [executed / 1e6, executed / llc_executed, flat / llc_flat, size / 1024.0, size / llc_size];
    bench.report.row(&CODE, recipe.name, &figures);
    Ok(())
}

pub fn code_size(object: &Path) -> Result<u64> {
    let bytes = fs::read(object)?;
    let file = object::File::parse(&*bytes)?;
    let code = file.sections().filter(|section| section.kind() == SectionKind::Text);
    Ok(code.map(|section| section.size()).sum())
}
