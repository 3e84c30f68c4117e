//! LLVM's way with a command line, for the programs that stand in for LLVM's: a flag takes one dash or two, and its
//! value after `=` or a space, and `@FILE` stands for the arguments in a file.

use std::ffi::OsString;
use std::path::Path;
use std::{env, str};

use clap::builder::BoolishValueParser;
use clap::{Arg, ArgAction, Command, Parser};
use outrigger::{Result, Target};
use outrigger_ir::{bail, error, limits};

use crate::common::{self, Failure, report};

/// The process's flags. `Flags` must give each of its arguments to [`switch`].
pub fn parse<Flags: Parser>() -> Flags {
    let command = Flags::command().arg(report::flag());
    report::choose_format(&respell(&command, env::args_os()));
    let arguments = respell(&command, arguments());
    Flags::from_arg_matches(&report::parse(command, arguments)).unwrap_or_else(|error| report::reject(&error))
}

/// The process's arguments, with those of each response file in its place.
fn arguments() -> impl Iterator<Item = OsString> {
    expand(env::args_os().collect())
        .unwrap_or_else(|error| common::exit(Err(Failure::Call(error))))
        .into_iter()
}

fn expand(mut waiting: Vec<OsString>) -> Result<Vec<OsString>> {
    waiting.reverse();
    let (mut arguments, mut files) = (Vec::new(), 0);
    while let Some(argument) = waiting.pop() {
        // As with LLVM, a name that starts with `@` is only a name if there is no such response file.
        let path = argument.to_str().and_then(|text| text.strip_prefix('@')).map(Path::new);
        let Some(path) = path.filter(|path| path.exists()) else {
            arguments.push(argument);
            continue;
        };
        files += 1;
        let (name, bytes) = common::read(path)?;
        if files > limits::RESPONSE_FILES {
            let error = error!("a command line may take at most {} response files", limits::RESPONSE_FILES);
            return Err(error.in_file(name).with_help("see whether one of them names itself"));
        }
        waiting.extend(words(&bytes).map_err(|error| error.in_file(name))?.into_iter().rev().map(Into::into));
    }
    Ok(arguments)
}

/// The arguments in a response file. Unlike a shell, LLVM knows no comments, and lets `\` escape within any quotes.
fn words(file: &[u8]) -> Result<Vec<String>> {
    let Ok(text) = str::from_utf8(file) else { bail!("this response file is not in UTF-8") };
    let (mut words, mut quote) = (vec![String::new()], None);
    let mut characters = text.trim_start_matches('\u{feff}').chars();
    while let Some(character) = characters.next() {
        let last = words.len() - 1;
        match character {
            '\\' => words[last].push(characters.next().unwrap_or(character)),
            _ if quote == Some(character) => quote = None,
            '"' | '\'' if quote.is_none() => quote = Some(character),
            _ if quote.is_none() && character.is_ascii_whitespace() => words.push(String::new()),
            _ => words[last].push(character),
        }
    }
    if quote.is_some() {
        bail!("this response file ends inside a quotation");
    }
    words.retain(|word| !word.is_empty());
    Ok(words)
}

/// Lets a switch take `=true` or `=0`, as LLVM's do.
pub fn switch(flag: Arg) -> Arg {
    if !matches!(flag.get_action(), ArgAction::SetTrue) {
        return flag;
    }
    let flag = flag.action(ArgAction::Set).value_parser(BoolishValueParser::new()).hide_possible_values(true);
    flag.num_args(0..=1)
        .require_equals(true)
        .default_missing_value("true")
        .default_value("false")
        .hide_default_value(true)
        .value_name("BOOL")
}

/// Gives each long flag two dashes and `-O` one, which is how clap tells them apart.
fn respell(command: &Command, arguments: impl Iterator<Item = OsString>) -> Vec<OsString> {
    let takes_next = |name: &str| {
        command.get_arguments().any(|flag| flag.get_long() == Some(name) && !flag.is_require_equals_set())
    };
    let (mut is_value, mut flags_ended) = (false, false);
    let respell_one = |argument: OsString| {
        flags_ended |= argument == "--";
        let flag = argument.to_str().filter(|text| text.len() > 1 && text.starts_with('-'));
        let name = flag.filter(|_| !is_value && !flags_ended).map(|flag| flag.trim_start_matches('-'));
        is_value = name.is_some_and(takes_next);
        match name {
            Some(name) if name.starts_with('O') || name == "h" => format!("-{name}").into(),
            Some(name) => format!("--{name}").into(),
            None => argument,
        }
    };
    arguments.map(respell_one).collect()
}

/// One entry of `--spirv-ext`: `+NAME` or `-NAME`, for an extension or `all`. llc also has `all` and `khr` bare.
#[derive(Clone)]
pub struct ExtensionChange {
    allows: bool,
    name: String,
}

/// Any name of Khronos's form is taken: to allow an extension that the target never writes changes nothing.
pub fn extension_change(text: &str) -> Result<ExtensionChange, &'static str> {
    let name = text.strip_prefix(['+', '-']).unwrap_or(text);
    let is_group = ["", "all", "khr"].iter().any(|group| name.eq_ignore_ascii_case(group));
    if !(is_group || name != text && name.starts_with("SPV_")) {
        return Err("give +NAME or -NAME, where NAME is all or an extension such as SPV_KHR_linkonce_odr");
    }
    Ok(ExtensionChange { allows: !text.starts_with('-'), name: name.into() })
}

/// Whether the last of `changes` that covers `extension` allows it.
pub fn last_word(changes: &[ExtensionChange], extension: &str) -> Option<bool> {
    let covers = |change: &&ExtensionChange| match change.name.to_lowercase().as_str() {
        "all" => extension.starts_with("SPV_"),
        "khr" => extension.starts_with("SPV_KHR_"),
        _ => change.name == extension,
    };
    changes.iter().rfind(covers).map(|change| change.allows)
}

/// The features of `target` that are allowed after all `changes`.
pub fn extensions(target: &dyn Target, changes: &[ExtensionChange]) -> impl Iterator<Item = String> {
    let allowed = target.features().iter().filter(|feature| last_word(changes, feature) == Some(true));
    allowed.map(|&feature| feature.to_owned())
}
