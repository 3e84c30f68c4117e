//! What makes a release build start soon, as Rust's own linker links it.

use std::collections::BTreeSet;

use anyhow::{Result, bail, ensure};

use super::Context;
use crate::start_up::{LIST, traces};
use crate::tools::{Run, tool};

/// How much of a file Linux maps at one fault.
const STRETCH: u64 = 64 << 10;

/// How many stretches the code of a small compile may lie in. With no list of functions, it lies in about 80.
const MOST_STRETCHES: usize = 40;

pub fn check(context: &Context) -> Result<String> {
    let dynamic = tool("llvm-readelf-22 --dynamic").arg(context.outrigger.path()).run()?;
    let mut libraries = dynamic.lines().filter(|line| line.contains("(NEEDED)"));
    if let Some(line) = libraries.find(|line| !line.contains("[libc.so") && !line.contains("[ld-linux")) {
        bail!("each start has a further library to load; see drivers/build.rs\n{line}");
    }
    let mut found = Vec::new();
    for (target, addresses) in traces(context.outrigger, context.scratch)? {
        let count = addresses.iter().map(|address| address / STRETCH).collect::<BTreeSet<_>>().len();
        ensure!(
            count <= MOST_STRETCHES,
            "a small compile for {target} runs code in {count} stretches; `cargo ci start-up` renews {LIST}"
        );
        found.push(format!("{target} {count}"));
    }
    Ok(format!("stretches of 64 KiB that a small compile runs: {}", found.join(", ")))
}
