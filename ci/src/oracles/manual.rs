//! Runs the manual's `console` blocks: each line after `$ ` is a command, and the lines below are what it prints.
//! A line `...` stands for any further lines.

use std::path::Path;
use std::{env, fs};

use anyhow::{Context as _, Result, ensure};

use super::Context;
use crate::tools::{Run, expect_same, root, tool};

const PAGES: &[&str] = &["README.md", "docs/command-line.md"];

pub fn check(context: &Context) -> Result<String> {
    let programs = context.outrigger.path().parent().map(Path::to_owned);
    let path = env::join_paths(
        programs.into_iter().chain(env::split_paths(&env::var_os("PATH").unwrap_or_default())),
    )?;
    tool("cp --recursive").arg(root().join("examples")).arg(context.scratch).run()?;
    let mut count = 0;
    for page in PAGES {
        let text = fs::read_to_string(root().join(page))?;
        let examples = examples(&text);
        ensure!(!examples.is_empty(), "{page} shows no command");
        count += examples.len();
        for (command, shown) in examples {
            let folder = if command.starts_with("cargo ") { root() } else { context.scratch };
            let mut shell = tool("bash -c");
            shell.arg(format!("exec 2>&1; {command}")).env("PATH", &path).current_dir(folder);
            let output = shell.output()?;
            let printed = String::from_utf8_lossy(&output.stdout);
            let judged = match shown.strip_suffix("...\n") {
                Some(start) => expect_same(start, printed.get(..start.len()).unwrap_or(&printed)),
                None => expect_same(&shown, &printed),
            };
            judged.with_context(|| format!("{page}: {command}"))?;
            ensure!(
                output.status.success() != shown.starts_with("error"),
                "{page}: {command} ended with {}",
                output.status
            );
        }
    }
    Ok(format!("{count} commands"))
}

fn examples(page: &str) -> Vec<(&str, String)> {
    let blocks = page.split("```console\n").skip(1).filter_map(|rest| rest.split("```").next());
    let mut examples: Vec<(&str, String)> = Vec::new();
    for line in blocks.flat_map(str::lines) {
        match (line.strip_prefix("$ "), examples.last_mut()) {
            (Some(command), _) => examples.push((command, String::new())),
            (None, Some((_, shown))) => shown.extend([line, "\n"]),
            (None, None) => {}
        }
    }
    examples
}
