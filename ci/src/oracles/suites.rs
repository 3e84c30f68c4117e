//! The large suites of small programs, from plain clang output.

use std::path::Path;

use anyhow::{Result, ensure};

use super::{Context, each};
use crate::corpus::{CLANG, csmith, torture};
use crate::tools::{Run, expect_same, stem};

/// How many of GCC 12's tests clang accepts and a back end can pass.
const TORTURE_TESTS: usize = 1506;

/// Runs a module at each level, and gives `judge` what it printed.
fn at_each_level(context: &Context, module: &Path, judge: impl Fn(&str) -> Result<()>) -> Result<()> {
    ["-O2", "-O0"].into_iter().try_for_each(|level| {
        let printed = context.outrigger.simulate(&format!("-j1 --verify-each {level}")).arg(module).run()?;
        judge(&printed).map_err(|error| error.context(format!("{} at {level}", module.display())))
    })
}

pub fn torture(context: &Context) -> Result<String> {
    let stride = if context.full { 1 } else { 3 };
    let tests = torture::tests(stride)?;
    // A sample's size varies a little with where the rejected tests fall.
    let least = if context.full { TORTURE_TESTS } else { TORTURE_TESTS / stride * 9 / 10 };
    ensure!(tests.len() >= least, "clang accepts only {} tests", tests.len());
    each(&tests, |test| stem(test).into(), |test| at_each_level(context, test, |_| Ok(())))?;
    Ok(format!("{} tests, at -O2 and -O0", tests.len()))
}

pub fn csmith(context: &Context) -> Result<String> {
    let samples = csmith::samples(if context.full { 1000 } else { 40 }, CLANG)?;
    each(
        &samples,
        |sample| format!("seed {}", sample.seed),
        |sample| at_each_level(context, &sample.bitcode, |printed| expect_same(&sample.expected, printed)),
    )?;
    Ok(format!("{} programs, at -O2 and -O0", samples.len()))
}
