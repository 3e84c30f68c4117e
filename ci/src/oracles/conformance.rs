//! The bring-up suite's expected results, as LLVM computes them.

use std::fs;
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::Result;
use regex_lite::{Captures, Regex};

use super::{Context, each};
use crate::tools::{Run, tool};

/// The cases that LLVM 22's x86 back end crashes on or gets wrong. Its constant folder computes them instead.
const FOLDED: &str = concat!(
    r"^(fsh[lr] i200|rotate by fsh[lr] i200.*|[su]itofp i200 to .*|fpto[su]i\.sat .* to i200",
    r"|m(in|ax)imum fp128|exponent of frexp <2 x double>|[su]itofp i(32|64) to bfloat)$"
);

/// The cases that it can neither compile nor fold.
const UNCONFIRMED: &str =
    r"^(vector\.extract\.last\.active .*|modf . (<2 x )?half>?|canonicalize <2 x half>)$";

pub fn check(context: &Context) -> Result<String> {
    let names = context.outrigger.command("conform --list").run()?;
    let names: Vec<_> = names.lines().collect();
    let builtins = tool("clang-22 -rtlib=compiler-rt -print-libgcc-file-name").run()?;
    let (folded, unconfirmed) = (Regex::new(FOLDED)?, Regex::new(UNCONFIRMED)?);
    let case = Regex::new(r#"(?m)^  (%got\d+) = call i32 @"(.*)"\(\)$"#)?;
    let counts: [AtomicUsize; 3] = Default::default();
    let way = |name: &str| if unconfirmed.is_match(name) { 2 } else { usize::from(folded.is_match(name)) };
    each(
        &names,
        |&name| name.into(),
        |name| {
            let text = context.outrigger.command("conform --print").arg(name).run()?;
            let ways: Vec<_> = case.captures_iter(&text).map(|call| way(&call[2])).collect();
            ways.iter().for_each(|&way| _ = counts[way].fetch_add(1, Ordering::Relaxed));
            let only = |wanted| {
                let skip = |call: &Captures| {
                    if way(&call[2]) == wanted {
                        call[0].to_owned()
                    } else {
                        format!("  {} = add i32 0, 0", &call[1])
                    }
                };
                case.replace_all(&text, skip).into_owned()
            };
            let run = |suffix: &str, text: String, opt: &str| {
                let source = context.scratch.join(format!("{}.{suffix}.ll", name.replace('/', ".")));
                let bitcode = source.with_extension("bc");
                fs::write(&source, text)?;
                tool(opt).arg(&source).arg("-o").arg(&bitcode).run()?;
                tool("lli-22 -mcpu=x86-64 -extra-archive").arg(builtins.trim()).arg(&bitcode).run().map(drop)
            };
            if ways.contains(&1) {
                let opt = "opt-22 -passes=default<O2> -unroll-threshold=1000000";
                run("folded", only(1).replace("load volatile", "load"), opt)?;
            }
            run("run", only(0), "opt-22 -passes=globaldce")
        },
    )?;
    let [run, folded, unconfirmed] = counts.map(AtomicUsize::into_inner);
    Ok(format!(
        "{} programs; of the tables' cases, {run} run, {folded} folded, {unconfirmed} beyond LLVM",
        names.len()
    ))
}
