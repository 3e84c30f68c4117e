//! The real programs, built by us, by llc and by both.

use std::fs;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use rayon::prelude::*;

use super::{Context, each};
use crate::corpus::baseline;
use crate::corpus::programs::{FURTHER, Recipe, SQLITE, ZLIB};
use crate::tools::Run;

pub fn ours(context: &Context, recipe: &'static Recipe) -> Result<String> {
    let program = recipe.prepare()?;
    let archives = program.archives(context.outrigger, context.scratch)?;
    let ways = [("bc", "-O2"), ("ll", "-O2 --verify-each"), ("bc", "-O0 --verify-each")];
    each(
        &ways,
        |(form, flags)| format!(".{form} with {flags}"),
        |(form, flags)| {
            let modules = [&program.driver, &program.library].map(|module| module.with_extension(form));
            program.check(context.outrigger, flags, &[&modules, &archives[..]].concat()).map(drop)
        },
    )?;
    Ok("from bitcode and text, at -O2 and -O0".into())
}

pub fn further(context: &Context) -> Result<String> {
    const SAMPLE: usize = 3;
    let recipes = if context.full { &FURTHER[..] } else { &FURTHER[..SAMPLE] };
    each(recipes, |recipe| recipe.name.into(), |recipe| ours(context, recipe).map(drop))?;
    Ok(recipes.iter().map(|recipe| recipe.name).collect::<Vec<_>>().join(", "))
}

pub fn llc_objects(context: &Context) -> Result<String> {
    for recipe in [&SQLITE, &ZLIB] {
        let (program, executable) = (recipe.prepare()?, context.scratch.join(recipe.name));
        let objects = [baseline::object(&program.driver)?, baseline::object(&program.library)?];
        context.outrigger.command("link -o").arg(&executable).args(objects).run()?;
        program.check(context.outrigger, "", &[executable])?;
    }
    Ok("SQLite and zlib".into())
}

pub fn halves(context: &Context) -> Result<String> {
    for recipe in [&SQLITE, &ZLIB] {
        let program = recipe.prepare()?;
        let [first, second] = baseline::halves(&program.library)?;
        let ours = [program.driver.clone(), first, second];
        let llcs: Vec<PathBuf> =
            ours.par_iter().map(|module| baseline::object(module)).collect::<Result<_>>()?;
        for (one, other) in [(&ours[..], &llcs[..]), (&llcs, &ours)] {
            program.check(context.outrigger, "", &[&one[..2], &other[2..]].concat())?;
        }
    }
    Ok("SQLite and zlib, each half by each compiler".into())
}

pub fn jobs(context: &Context) -> Result<String> {
    let (library, output) = (SQLITE.prepare()?.library, context.scratch.join("output"));
    for form in ["obj", "asm"] {
        let compile = |jobs: u32| {
            let mut compile = context.outrigger.command(&format!("compile --emit {form} -j {jobs} -o"));
            compile.arg(&output).arg(&library).run()?;
            anyhow::Ok(fs::read(&output)?)
        };
        let alone = compile(1)?;
        for jobs in [2, 7] {
            ensure!(compile(jobs)? == alone, "--emit {form} gives other bytes with -j {jobs} than with -j 1");
        }
    }
    Ok("SQLite's object and assembly, with 1, 2 and 7 threads".into())
}
