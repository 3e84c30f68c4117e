//! The instructions that Outrigger itself executes, which callgrind counts the same on a busy machine.

use std::path::{Path, PathBuf};
use std::sync::Mutex;

use anyhow::{Context as _, Result, ensure};

use super::{Context, each};
use crate::corpus::programs::ZLIB;
use crate::corpus::{hashcat, piglit, saxpy};
use crate::tools::{Run, tool};

/// How far a count may be above its figure: other processors and C libraries differ a little.
const SLACK: f64 = 1.1;

struct Budget {
    name: &'static str,
    input: fn(&Context) -> Result<PathBuf>,
    flags: &'static str,
    /// What a release build took. After a gain, or a pass that is worth its cost, set it to what the check prints.
    millions: f64,
}

fn zlib(_: &Context) -> Result<PathBuf> {
    Ok(ZLIB.prepare()?.library)
}

const BUDGETS: &[Budget] = &[
    Budget { name: "zlib", input: zlib, flags: "--emit obj", millions: 91.2 },
    Budget {
        name: "zlib from text to text",
        input: |context| Ok(zlib(context)?.with_extension("ll")),
        flags: "--emit asm",
        millions: 132.6,
    },
    Budget {
        name: "hashcat to PTX",
        input: |_| hashcat::bitcode(&piglit::nvptx_flags()?),
        flags: "",
        millions: 993.0,
    },
    Budget {
        name: "a small kernel",
        input: |context| saxpy::bitcode(&piglit::nvptx_flags()?, context.scratch),
        flags: "",
        millions: 1.40,
    },
];

pub fn check(context: &Context) -> Result<String> {
    let found = Mutex::new(Vec::new());
    each(
        BUDGETS,
        |budget| budget.name.into(),
        |&Budget { name, input, flags, millions }| {
            let count = count(context, &input(context)?, flags)? / 1e6;
            found.lock().unwrap().push(format!("{name} {count:.2}"));
            ensure!(
                count <= millions * SLACK,
                "it takes {count:.2} million instructions, and took {millions}"
            );
            Ok(())
        },
    )?;
    let mut found = found.into_inner()?;
    found.sort();
    Ok(format!("millions of instructions: {}", found.join(", ")))
}

fn count(context: &Context, input: &Path, flags: &str) -> Result<f64> {
    let mut callgrind = tool("valgrind --tool=callgrind --callgrind-out-file=/dev/null");
    let compile = context.outrigger.command(&format!("compile -j1 -o /dev/null {flags}"));
    let log = callgrind.arg(compile.get_program()).args(compile.get_args()).arg(input).streams()?.stderr;
    let count = log.lines().find_map(|line| line.split_once("Collected : ")?.1.parse().ok());
    count.context("callgrind gave no count")
}
