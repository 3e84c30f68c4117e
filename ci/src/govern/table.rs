//! The table of targets in GOVERNANCE.md.

use std::cmp::Reverse;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::checks::Target;

const HEADING: &str = "| Target | Tier | In-tree | Public specification | Devices available | Can I run the code? |\n|---|---|---|---|---|---|\n";

pub fn render(targets: &[&Target]) -> String {
    let mut targets = targets.to_vec();
    targets.sort_by_key(|target| (Reverse(target.manifest.tier), &target.name));
    let answer = |fact: &Option<String>| match fact {
        Some(fact) => {
            format!("Yes: {}", fact.split_whitespace().collect::<Vec<_>>().join(" ").replace('|', "\\|"))
        }
        None => "No".into(),
    };
    let row = |Target { name, in_tree, manifest, .. }: &Target| {
        let facts = [&manifest.specification, &manifest.devices, &manifest.run].map(answer).join(" | ");
        format!("| `{name}` | {} | {} | {facts} |\n", manifest.tier, if *in_tree { "Yes" } else { "No" })
    };
    targets.into_iter().map(row).fold(HEADING.to_owned(), |table, row| table + &row)
}

/// Checks that the document in `root` has the table of `targets`, or else writes it there.
pub fn keep(root: &Path, targets: &[&Target], write: bool) -> Result<()> {
    let path = root.join("GOVERNANCE.md");
    let text = fs::read_to_string(&path).context("can't read GOVERNANCE.md")?.replace("\r\n", "\n");
    let start = text.find("| Target |").context("GOVERNANCE.md has no table of targets")?;
    let rows = text[start..].split_inclusive('\n').take_while(|line| line.starts_with('|'));
    let (end, table) = (start + rows.map(str::len).sum::<usize>(), render(targets));
    if text[start..end].trim_end() != table.trim_end() {
        ensure!(
            write,
            "the table in GOVERNANCE.md is not true; `cargo ci govern --write` makes it:\n{table}"
        );
        fs::write(path, [&text[..start], &table, &text[end..]].concat())?;
    }
    Ok(())
}
