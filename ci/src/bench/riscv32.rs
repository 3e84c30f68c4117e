//! The real programs for RISC-V: how fast they compile, how large their code is, and how long qemu runs it.

use std::path::PathBuf;
use std::time::Instant;

use anyhow::Result;

use super::Bench;
use super::lanai::code_size;
use super::report::Table;
use super::speed::{self, Compilation};
use crate::corpus::programs::MAIN;
use crate::corpus::riscv32::{CLANG, LLC, llc_object, qemu};
use crate::tools::{Outrigger, Run};

const CODE: Table = Table {
    title: "RISC-V code",
    columns: &[("Size (KiB)", 1), ("Of llc's", 3), ("Under qemu (ms)", 0), ("Of llc's", 2)],
};

pub fn all(bench: &mut Bench) -> Result<()> {
    let recipes: Vec<_> = MAIN.into_iter().filter(|recipe| bench.wants(recipe.name)).collect();
    if recipes.is_empty() {
        return Ok(());
    }
    let (outrigger, scratch) = (&Outrigger::experimental_release()?, bench.scratch);
    let bench = &mut Bench { outrigger, report: bench.report, ..*bench };
    for recipe in recipes {
        let program = recipe.prepare_with(CLANG)?;
        let job = Compilation {
            name: &format!("{} for RISC-V", recipe.name),
            bitcode: &program.library,
            flags: "--emit obj",
            llc: LLC,
            functions: speed::object_functions,
            has_goals: false,
        };
        speed::compare(bench, &job)?;

        let rest = [vec![program.driver.clone()], program.archives(outrigger, scratch)?].concat();
        let figures = |library: PathBuf| {
            let executable = scratch.join(recipe.name);
            outrigger.command("link -o").arg(&executable).arg(&library).args(&rest).run()?;
            let mut best = f64::INFINITY;
            for _ in 0..bench.rounds {
                let start = Instant::now();
                program.expect_output(&mut qemu(&executable))?;
                best = best.min(start.elapsed().as_secs_f64());
            }
            anyhow::Ok((code_size(&library)? as f64, best * 1e3))
        };
        let (size, time) = figures(outrigger.object(&program.library, "-O2", scratch)?)?;
        let (llc_size, llc_time) = figures(llc_object(&program.library)?)?;
        bench.report.row(&CODE, recipe.name, &[size / 1024.0, size / llc_size, time, time / llc_time]);
    }
    Ok(())
}
