//! Random programs carry the interpreter's results. LLVM must agree with those, and so must our targets.

use std::fs;
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Result, ensure};

use super::{Context, each};
use crate::corpus::torture;
use crate::tools::{Run, stem, tool};

/// LLVM 22's x86 back end gets conversions of these wrong, so only its verifier sees them.
const BEYOND_LLI: &str = "bfloat,wide-integers";

/// The torture test that compares the addresses of frames, which have none in the interpreter.
const BEYOND_THE_INTERPRETER: &str = "frame-address";

pub fn on_lanai(context: &Context) -> Result<String> {
    let count = if context.full { 10_000 } else { 300 };
    let mut command = context.outrigger.command(&format!("conform --target lanai --generate {count} --save"));
    command.arg(context.scratch).run()?;
    Ok(format!("{count} programs, at -O2 and -O0"))
}

pub fn interpreter(context: &Context) -> Result<String> {
    let seeds: Vec<u32> = (0..if context.full { 400 } else { 60 }).collect();
    let builtins = tool("clang-22 -rtlib=compiler-rt -print-libgcc-file-name").run()?;
    let crashes = AtomicUsize::new(0);
    let write = |seed: u32, name: &str, flags: &str| -> Result<_> {
        let path = context.scratch.join(format!("{seed}-{name}.ll"));
        fs::write(
            &path,
            context.outrigger.command(&format!("conform --print generated/{seed} {flags}")).run()?,
        )?;
        Ok(path)
    };
    let confirm = |&seed: &u32| {
        tool("opt-22 -passes=verify -disable-output").arg(write(seed, "whole", "")?).run()?;
        let program = write(seed, "run", &format!("--without {BEYOND_LLI}"))?;
        match tool("lli-22 -mcpu=x86-64 -extra-archive").arg(builtins.trim()).arg(&program).run() {
            Err(_) if tool("llc-22 -filetype=null").arg(&program).run().is_err() => {
                crashes.fetch_add(1, Ordering::Relaxed);
                Ok(())
            }
            outcome => outcome.map(drop),
        }
    };
    each(&seeds, |seed| format!("seed {seed}"), confirm)?;
    let crashes = crashes.into_inner();
    ensure!(crashes * 20 <= seeds.len(), "LLVM can't compile {crashes} of {} programs", seeds.len());

    let mut tests = torture::tests(if context.full { 1 } else { 3 })?;
    tests.retain(|test| stem(test) != BEYOND_THE_INTERPRETER);
    each(
        &tests,
        |test| stem(test).into(),
        |test| context.outrigger.simulate("--interpret").arg(test).run().map(drop),
    )?;
    Ok(format!(
        "{} programs, and {crashes} that LLVM can't compile; {} tests",
        seeds.len() - crashes,
        tests.len()
    ))
}
