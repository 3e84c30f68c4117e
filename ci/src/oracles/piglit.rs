//! piglit's expected values, out of a target's code. That llc's code gives them too shows that the interpreter
//! is right.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Context as _, Result, bail, ensure};
use rayon::prelude::*;

use super::{Context, each};
use crate::corpus::piglit::{self, CHIP, Program, STRIDE};
use crate::tools::Run;

/// How many programs have IR for NVIDIA's GPUs.
const PTX_PROGRAMS: usize = 588;

/// The share of all programs that must pass, in percent.
const LEAST_PASSING: usize = 97;

/// They are built in, since `cargo ci gpu` takes this program to machines that lack the sources.
const EXCEPTIONS: &str = include_str!("../../programs/piglit-exceptions.txt");

pub(super) const INTERPRET: &str = "run --max-steps 1000000000";

/// Runs every case of each program by `outrigger RUN CODE`, where `code` makes CODE of the program's IR in a
/// folder of its own. Just those programs must fail that `piglit-exceptions.txt` lists for `maker`.
pub fn expect_values(
    context: &Context,
    maker: &str,
    run: &str,
    programs: &[(Program, PathBuf)],
    code: impl Fn(&Path, &Path) -> Result<PathBuf> + Sync,
) -> Result<String> {
    let is_excepted = |program: &Program| {
        EXCEPTIONS.lines().any(|line| {
            let mut words = line.split_whitespace();
            words.next() == Some(&program.name)
                && words.next().is_some_and(|it| it.split(',').any(|it| it == maker))
        })
    };
    let (passed, passed_cases) = (AtomicUsize::new(0), AtomicUsize::new(0));
    let try_program = |program: &Program, ir: &Path| {
        let folder = context.scratch.join(&program.name);
        fs::create_dir_all(&folder)?;
        let code = code(ir, &folder)?;
        for case in program.cases()? {
            let mut command = context.outrigger.command(run);
            command.arg(&code);
            case.run(command, &folder)?;
            passed_cases.fetch_add(1, Ordering::Relaxed);
        }
        anyhow::Ok(passed.fetch_add(1, Ordering::Relaxed))
    };
    each(
        programs,
        |(program, _)| program.name.clone(),
        |(program, ir)| match (try_program(program, ir), is_excepted(program)) {
            (Ok(_), true) => bail!("it passes, but is listed as an exception"),
            (Err(error), false) => Err(error),
            _ => Ok(()),
        },
    )?;
    let (passed, all) = (passed.into_inner(), programs.len());
    ensure!(!context.full || passed * 100 >= all * LEAST_PASSING, "only {passed} of {all} programs pass");
    Ok(format!("{passed} of {all} programs, {} cases", passed_cases.into_inner()))
}

/// The programs to try, each with its IR for NVIDIA's GPUs.
pub fn ptx_programs(context: &Context) -> Result<Vec<(Program, PathBuf)>> {
    let programs = piglit::programs(if context.full { 1 } else { STRIDE })?;
    let prepare = |program: Program| Ok(program.ptx_ir()?.map(|ir| (program, ir)));
    let programs: Vec<_> =
        programs.into_par_iter().map(prepare).filter_map(Result::transpose).collect::<Result<_>>()?;
    ensure!(!context.full || programs.len() >= PTX_PROGRAMS, "only {} programs have IR", programs.len());
    Ok(programs)
}

pub fn our_ptx(context: &Context) -> Result<String> {
    expect_values(context, "ptx", INTERPRET, &ptx_programs(context)?, |ir, folder| {
        let (mut compile, ptx) =
            (context.outrigger.command("compile -j1 --verify-each"), folder.join("our.ptx"));
        compile.args(["--cpu", CHIP]).arg(ir).arg("-o").arg(&ptx).run()?;
        Ok(ptx)
    })
}

pub fn llc_ptx(context: &Context) -> Result<String> {
    let code = |ir: &Path, _: &Path| piglit::llc_ptx(ir)?.context("llc fails");
    expect_values(context, "llc-ptx", INTERPRET, &ptx_programs(context)?, code)
}

pub fn nvvm_ir(context: &Context) -> Result<String> {
    expect_values(context, "nvvm", INTERPRET, &ptx_programs(context)?, |ir, _| Ok(ir.to_owned()))
}
