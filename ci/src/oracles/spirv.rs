//! SPIR-V, judged by Khronos's validator and translator, by LLVM, and by what a real OpenCL runtime computes.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Result, ensure};
use rayon::prelude::*;

use super::{Context, each};
use crate::corpus::piglit::{self, Program, STRIDE};
use crate::corpus::{gpu_tools, hashcat, opencl};
use crate::tools::{Run, convert};

/// How many programs have a case that the runtime passes from source.
const COUNTED_PROGRAMS: usize = 626;

/// Of how many programs of the bring-up suite one runs by default.
const DEVICE_STRIDE: usize = 8;

/// Programs that pass what few others do, for `--device`: images, samplers, local memory and offsets.
const DEVICE_PROGRAMS: [&str; 6] = [
    "execute/global-offset",
    "execute/image-attributes",
    "execute/image-read-2d",
    "execute/image-write-2d",
    "execute/local-memory",
    "execute/sampler",
];

/// One of piglit's programs, with its IR and a folder of its own.
struct Prepared {
    program: Program,
    ir: PathBuf,
    folder: PathBuf,
}

fn prepare(context: &Context, programs: Vec<Program>) -> Result<Vec<Prepared>> {
    let prepare = |program: Program| {
        let folder = context.scratch.join(&program.name);
        fs::create_dir_all(&folder)?;
        Ok(program.spirv_ir()?.map(|ir| Prepared { program, ir, folder }))
    };
    programs.into_par_iter().map(prepare).filter_map(Result::transpose).collect()
}

/// Tries each program of the sample, or each of all, and gives how many of them `check` counts.
fn each_program(context: &Context, check: impl Fn(&Prepared) -> Result<bool> + Sync) -> Result<usize> {
    let programs = prepare(context, piglit::programs(if context.full { 1 } else { STRIDE })?)?;
    let counted = AtomicUsize::new(0);
    let count =
        |it: &Prepared| check(it).map(|counts| _ = counted.fetch_add(counts.into(), Ordering::Relaxed));
    each(&programs, |it| it.program.name.clone(), count)?;
    Ok(counted.into_inner())
}

fn validate(module: &Path) -> Result<()> {
    gpu_tools::spirv_tool("spirv-val")?.arg(module).run().map(drop)
}

/// Our module for `ir`, which the validator has accepted.
pub(super) fn compile(context: &Context, ir: &Path, output: PathBuf) -> Result<PathBuf> {
    compile_with(context, "", ir, output)
}

pub(super) fn compile_with(context: &Context, flags: &str, ir: &Path, output: PathBuf) -> Result<PathBuf> {
    let module = convert(
        context.outrigger.command(&format!("compile -j1 --verify-each --emit obj {flags}")),
        ir,
        output,
    )?;
    validate(&module).map(|()| module)
}

impl Prepared {
    fn ours(&self, context: &Context) -> Result<PathBuf> {
        compile(context, &self.ir, self.folder.join("our.spv"))
    }
}

/// How many of a program's cases pass out of `module`. Any that the runtime passes from source must.
fn passing_cases(program: &Program, module: &[u8]) -> Result<usize> {
    let cases = program.cases()?;
    if program.on_runtime(&cases, Some(module))?.iter().all(Result::is_ok) {
        return Ok(cases.len());
    }
    // Building is slow, so the source is asked only now. A case that fails from there may have ended the host.
    let cases = program.cases_passing_from_source()?;
    if !cases.is_empty() {
        program.on_runtime(&cases, Some(module))?.into_iter().collect::<Result<()>>()?;
    }
    Ok(cases.len())
}

/// Every case that the runtime passes from source must pass out of the module that `make` gives.
fn expect_values(context: &Context, make: impl Fn(&Prepared) -> Result<PathBuf> + Sync) -> Result<String> {
    let passed_cases = AtomicUsize::new(0);
    let counted = each_program(context, |prepared| {
        let passed = passing_cases(&prepared.program, &fs::read(make(prepared)?)?)?;
        passed_cases.fetch_add(passed, Ordering::Relaxed);
        Ok(passed > 0)
    })?;
    let least = if context.full { COUNTED_PROGRAMS } else { 1 };
    ensure!(counted >= least, "only {counted} programs have a case that passes");
    Ok(format!("{counted} programs, {} cases", passed_cases.into_inner()))
}

pub fn piglit(context: &Context) -> Result<String> {
    expect_values(context, |prepared| prepared.ours(context))
}

pub fn round_trip(context: &Context) -> Result<String> {
    expect_values(context, |prepared| {
        let (lift, folder) = (context.outrigger.command("lift"), &prepared.folder);
        let lifted = convert(lift, &prepared.ours(context)?, folder.join("lifted.ll"))?;
        compile(context, &lifted, folder.join("again.spv"))
    })
}

/// The translator reads our modules.
pub fn translator(context: &Context) -> Result<String> {
    let count = each_program(context, |prepared| {
        let mut reverse = gpu_tools::translator()?;
        reverse.arg("-r");
        convert(reverse, &prepared.ours(context)?, prepared.folder.join("reversed.bc")).map(|_| true)
    })?;
    Ok(format!("{count} modules"))
}

pub fn hashcat(context: &Context) -> Result<String> {
    let bitcode = hashcat::bitcode(&piglit::spirv_flags())?;
    let module = compile(context, &bitcode, context.scratch.join("hashcat.spv"))?;
    Ok(format!("{} KiB", fs::metadata(module)?.len() / 1024))
}

/// `--device` runs the bring-up suite, and passes each kind of argument.
pub fn device(context: &Context) -> Result<String> {
    let on_device = |words| opencl::with_runtime(context.outrigger.command(words));
    let list = context.outrigger.command("conform --list").run()?;
    let names: Vec<_> = list.lines().step_by(if context.full { 1 } else { DEVICE_STRIDE }).collect();
    on_device("conform --target spirv --device")?.args(&names).run()?;

    let programs =
        prepare(context, DEVICE_PROGRAMS.into_iter().map(piglit::program).collect::<Result<_>>()?)?;
    let launch = |prepared: &Prepared| {
        let module = prepared.ours(context)?;
        prepared.program.cases()?.iter().try_for_each(|case| {
            let mut run = on_device("run --device")?;
            run.arg(&module);
            case.run(run, &prepared.folder)
        })
    };
    each(&programs, |it| it.program.name.clone(), launch)?;
    Ok(format!("{} programs of the bring-up suite, {} of piglit", names.len(), programs.len()))
}
