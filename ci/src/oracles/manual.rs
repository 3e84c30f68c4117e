//! Runs the manual's `console` blocks: each line after `$ ` is a command, and the lines below are what it prints.
//! A line `...` stands for any further lines. A block that opens with a comment such as `// hello.c` is that file.

use std::ffi::OsStr;
use std::path::Path;
use std::{env, fs};

use anyhow::{Context as _, Result, ensure};
use regex_lite::Regex;

use super::Context;
use crate::tools::{Run, expect_same, files, root, stem, tool};

/// The page that has to work in an empty folder. The others have the examples.
const FIRST_STEPS: &str = "docs/first-steps.md";

pub fn check(context: &Context) -> Result<String> {
    let programs = context.outrigger.path().parent().context("the program is in no folder")?;
    follow(programs, context.scratch)
}

/// Runs each page, in a folder of its own under `scratch`, with the `programs` in that folder.
pub fn follow(programs: &Path, scratch: &Path) -> Result<String> {
    let inherited = env::var_os("PATH").unwrap_or_default();
    let path = env::join_paths([programs.to_owned()].into_iter().chain(env::split_paths(&inherited)))?;
    let mut counts = Vec::new();
    for page in [root().join("README.md")].into_iter().chain(files(&root().join("docs"), "md")?) {
        let folder = scratch.join(stem(&page));
        fs::create_dir(&folder)?;
        if !page.ends_with(FIRST_STEPS) {
            tool("cp --recursive").arg(root().join("examples")).arg(&folder).run()?;
        }
        let text = fs::read_to_string(&page)?;
        let count = check_links(&text, &page).and_then(|()| run_page(&text, &folder, &path));
        counts.push(count.with_context(|| format!("{}.md", stem(&page)))?);
    }
    ensure!(counts[0] > 0, "the README shows no command");
    counts.retain(|&count| count > 0);
    Ok(format!("{} commands on {} pages", counts.iter().sum::<usize>(), counts.len()))
}

/// Gives the number of commands.
fn run_page(page: &str, folder: &Path, path: &OsStr) -> Result<usize> {
    for file in Regex::new(r"(?s)```\w+\n(// (\w+\.\w+)\n.*?)```")?.captures_iter(page) {
        fs::write(folder.join(&file[2]), &file[1])?;
    }
    let examples = examples(page);
    for (command, shown) in &examples {
        let mut shell = tool("bash -c");
        let output =
            shell.arg(format!("exec 2>&1; {command}")).env("PATH", path).current_dir(folder).output()?;
        let printed = String::from_utf8_lossy(&output.stdout);
        let judged = match shown.strip_suffix("...\n") {
            Some(start) => expect_same(start, printed.get(..start.len()).unwrap_or(&printed)),
            None => expect_same(shown, &printed),
        };
        judged.with_context(|| command.to_string())?;
        let is_error = shown.starts_with("error") || shown.contains(r#""message""#);
        ensure!(output.status.success() != is_error, "{command} ended with {}", output.status);
    }
    Ok(examples.len())
}

/// Each link has to lead to a file, and to a heading if it names one.
fn check_links(text: &str, page: &Path) -> Result<()> {
    let anchor = |heading: &str| -> String {
        let kept = heading.trim().chars().filter(|&it| it.is_alphanumeric() || " -_".contains(it));
        kept.collect::<String>().to_lowercase().replace(' ', "-")
    };
    for link in Regex::new(r"\]\(([\w./-]*)(?:#([\w-]+))?\)")?.captures_iter(text) {
        let file = if link[1].is_empty() { page.to_owned() } else { page.with_file_name(&link[1]) };
        let has_heading = |name: &str| {
            let text = fs::read_to_string(&file).unwrap_or_default();
            text.lines().any(|line| line.starts_with('#') && anchor(line.trim_start_matches('#')) == name)
        };
        let leads_there = file.exists() && link.get(2).is_none_or(|name| has_heading(name.as_str()));
        ensure!(leads_there, "the link {} leads nowhere", &link[0][1..]);
    }
    Ok(())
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
