//! LLVM's way with a command line, for the programs that stand in for LLVM's: a flag takes one dash or two, and its
//! value after `=` or a space.

use std::env;
use std::ffi::OsString;

use clap::builder::BoolishValueParser;
use clap::{Arg, ArgAction, Command, Parser};
use outrigger::Target;

use crate::common::report;

/// The process's flags. `Flags` must give each of its arguments to [`switch`].
pub fn parse<Flags: Parser>() -> Flags {
    let command = Flags::command().arg(report::flag());
    let arguments = respell(&command, env::args_os());
    Flags::from_arg_matches(&report::parse(command, arguments)).unwrap_or_else(|error| report::reject(&error))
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

/// The features of `target` that are allowed after all `changes`.
pub fn extensions(target: &dyn Target, changes: &[ExtensionChange]) -> impl Iterator<Item = String> {
    let is_allowed = move |feature: &&&str| {
        let covers = |change: &&ExtensionChange| match change.name.to_lowercase().as_str() {
            "all" => feature.starts_with("SPV_"),
            "khr" => feature.starts_with("SPV_KHR_"),
            _ => change.name == **feature,
        };
        changes.iter().rfind(covers).is_some_and(|change| change.allows)
    };
    target.features().iter().filter(is_allowed).map(|&feature| feature.to_owned())
}
