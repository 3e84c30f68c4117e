//! The fuzzers' seeds and dictionaries: the repository's own files, and what Outrigger makes of them.

use std::collections::BTreeSet;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use anyhow::Result;
use rayon::prelude::*;
use regex_lite::Regex;

use super::folder;
use crate::tools::{Outrigger, Run, root, stem, tool};

/// Larger seeds would slow a fuzzer down by more than they teach it.
const MOST_BYTES: usize = 8192;

/// About how many seeds each recipe makes.
const MOST_MADE: usize = 300;

/// How to make a seed from LLVM text: the fuzzer that gets it, and Outrigger's arguments.
const RECIPES: &[(&str, &str)] = &[
    ("llvm-bitcode", "compile --emit llvm-bc"),
    ("spirv-binary", "compile --target spirv --emit obj"),
    ("spirv-text", "compile --target spirv"),
    ("ptx", "compile --target ptx"),
    ("assembly", "compile --target lanai"),
    ("linker", "compile --target lanai --emit obj"),
    ("assembly", "compile --target riscv32"),
    ("linker", "compile --target riscv32 --emit obj"),
];

/// The fuzzers that take the repository's files of each extension as they are.
const SOURCES: &[(&str, &str)] = &[("spirv-text", "*.spvasm"), ("ptx", "*.ptx"), ("assembly", "*.s")];

pub fn make(outrigger: &Outrigger) -> Result<()> {
    for (fuzzer, pattern) in SOURCES {
        tracked(pattern)?.iter().try_for_each(|file| add(fuzzer, &fs::read(file)?).map(drop))?;
    }
    ptx_instructions()?;
    let mut modules = Vec::new();
    for file in tracked("*.ll")? {
        for piece in pieces(&String::from_utf8_lossy(&fs::read(file)?)) {
            modules.extend(add("llvm-text", piece.as_bytes())?);
        }
    }
    modules.sort();
    modules.dedup();
    let stride = modules.len().div_ceil(MOST_MADE).max(1);
    modules.par_iter().step_by(stride).try_for_each(|module| {
        RECIPES
            .iter()
            .try_for_each(|(fuzzer, arguments)| derive(outrigger, fuzzer, arguments, module).map(drop))
    })?;
    link(outrigger)
}

/// Adds a kernel for each case in the tests of single instructions, most of which no compiler writes.
fn ptx_instructions() -> Result<()> {
    const START: &str = ".version 8.7\n.target sm_90\n.address_size 64\n.entry k(.param .u64 p) {\n\
        .reg .pred %p<4>;\n.reg .b16 %h<4>;\n.reg .b32 %r<16>, %t;\n.reg .b64 %l<4>, %own;\n\
        ld.param.u64 %own, [p];\nmov.u32 %t, %tid.x;\n";
    let instructions = Regex::new(r#""([a-z.{@][^"]*%[^"]*;)""#)?;
    for file in tracked("targets/ptx/tests/running/*.rs")? {
        for case in instructions.captures_iter(&fs::read_to_string(file)?) {
            add("ptx", format!("{START}{}\nst.b32 [%own], %r0;\n}}\n", &case[1]).as_bytes())?;
        }
    }
    Ok(())
}

/// Adds what Outrigger makes of `input`, if it succeeds: most modules suit only some targets.
fn derive(outrigger: &Outrigger, fuzzer: &str, arguments: &str, input: &Path) -> Result<Option<PathBuf>> {
    let output = outrigger.command(arguments).arg(input).output()?;
    if output.status.success() { add(fuzzer, &output.stdout) } else { Ok(None) }
}

/// Adds each example as an executable, and as an archive.
fn link(outrigger: &Outrigger) -> Result<()> {
    let scratch = tempfile::tempdir()?;
    for (example, target) in tracked("examples/*.ll")?.iter().flat_map(|it| [(it, "lanai"), (it, "riscv32")])
    {
        derive(outrigger, "linker", &format!("link --target {target}"), example)?;
        if let Some(object) =
            derive(outrigger, "linker", &format!("compile --emit obj --target {target}"), example)?
        {
            let archive = scratch.path().join(stem(&object));
            tool("ar rc").arg(&archive).arg(object).run()?;
            add("linker", &fs::read(archive)?)?;
        }
    }
    Ok(())
}

/// The repository's files that match one of git's patterns.
fn tracked(pattern: &str) -> Result<Vec<PathBuf>> {
    let names = tool("git ls-files -z").arg(pattern).current_dir(root()).run()?;
    Ok(names.split_terminator('\0').map(|name| root().join(name)).collect())
}

/// Gives a fuzzer a seed, unless it is too large, and names its file.
fn add(fuzzer: &str, seed: &[u8]) -> Result<Option<PathBuf>> {
    if seed.len() > MOST_BYTES {
        return Ok(None);
    }
    let mut hasher = DefaultHasher::new();
    seed.hash(&mut hasher);
    let file = folder(fuzzer, "seeds")?.join(format!("{:016x}", hasher.finish()));
    fs::write(&file, seed)?;
    Ok(Some(file))
}

/// Cuts a module into small ones: each function or variable, with what it mentions.
fn pieces(module: &str) -> Vec<String> {
    let mut entities: Vec<String> = Vec::new();
    let mut in_body = false;
    for line in module.lines().filter(|line| !line.is_empty() && !line.trim_start().starts_with(';')) {
        match entities.last_mut().filter(|_| in_body || line.starts_with([' ', ']', '}'])) {
            Some(entity) => entity.extend([line, "\n"]),
            None => entities.push(format!("{line}\n")),
        }
        in_body = (in_body || line.starts_with("define") && !line.ends_with('}')) && line != "}";
    }
    let name = Regex::new(r#"[@%#!$]("[^"]*"|[-\w.$]+)"#).expect("the pattern is valid");
    let mentions: Vec<BTreeSet<_>> =
        entities.iter().map(|entity| name.find_iter(entity).map(|found| found.as_str()).collect()).collect();
    let defines: Vec<_> = (entities.iter())
        .map(|entity| {
            let mut names = name.find_iter(entity).map(|found| found.as_str());
            let is_function = entity.starts_with("define") || entity.starts_with("declare");
            names.find(|name| !is_function || name.starts_with('@'))
        })
        .collect();

    let piece = |first: usize| {
        let is_common = |&at: &usize| defines[at].is_none() || entities[at].starts_with("!nvvm");
        let mut kept: BTreeSet<_> = (0..entities.len()).filter(is_common).chain([first]).collect();
        let mut waiting: Vec<_> = kept.iter().copied().collect();
        while let Some(user) = waiting.pop() {
            let is_used = |&at: &usize| defines[at].is_some_and(|name| mentions[user].contains(name));
            waiting.extend((0..entities.len()).filter(is_used).filter(|&at| kept.insert(at)));
        }
        kept.into_iter().map(|at| entities[at].as_str()).collect()
    };
    let is_root = |&at: &usize| {
        let is_named_list = entities[at].starts_with('!') && !entities[at][1..].starts_with(char::is_numeric);
        is_named_list || entities[at].starts_with("define") || entities[at].starts_with('@')
    };
    (0..entities.len()).filter(is_root).map(piece).collect()
}

/// The words among the string literals of the Rust files in `folders`, in libFuzzer's form.
pub fn dictionary(folders: &[&str]) -> Result<String> {
    let literal = Regex::new(r#""[\w.%@!#:-]{2,40}""#)?;
    // libFuzzer refuses an empty dictionary.
    let mut words = BTreeSet::from([r#""\xff\xff\xff\x7f""#.to_owned()]);
    for folder in folders {
        for file in tracked(&Path::new(folder).join("*.rs").to_string_lossy())? {
            words.extend(literal.find_iter(&fs::read_to_string(file)?).map(|word| word.as_str().to_owned()));
        }
    }
    Ok(words.into_iter().map(|word| word + "\n").collect())
}
