//! What the programs do only on a terminal, which `script` provides.

use anyhow::{Result, ensure};

use super::Context;
use crate::tools::{Run, root, tool};

pub fn check(context: &Context) -> Result<String> {
    let shown = |arguments: &str| {
        let mut script = tool("script --quiet /dev/null --command");
        script.arg(format!("\"$PROGRAM\" {arguments}")).env("PROGRAM", context.outrigger.path());
        script.env("TERM", "xterm").env("SHELL", "/bin/sh").current_dir(root()).run()
    };
    let suite = "conform --target lanai --generate 5";
    let progress = shown(suite)?;
    ensure!(progress.contains("/10 runs"), "there is no progress line in {progress:?}");
    let piped = context.outrigger.command(suite).streams()?;
    ensure!(piped.stderr.is_empty(), "a pipe gets {:?}", piped.stderr);
    let binary = shown("compile examples/primes.ll --emit obj")?;
    ensure!(binary.contains("the output is not text"), "a terminal gets {binary:?}");
    Ok("a progress line, and no object".into())
}
