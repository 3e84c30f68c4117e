//! `outrigger`: the command line, with one module for each group of commands.

mod archive;
mod bisect;
#[path = "../common/mod.rs"]
mod common;
mod compile;
mod conform;
mod inputs;
mod kernel;
mod new_target;
mod profile;
mod run;
mod targets;
mod tools;

use std::env;
use std::path::PathBuf;

use clap::error::ErrorKind;
use clap::{Arg, ArgAction, CommandFactory, FromArgMatches, Parser, Subcommand, value_parser};
use clap_complete::Shell;
use common::{Destination, Failure, report};

/// A retargetable compiler back end for LLVM IR.
#[derive(Parser)]
#[command(version, arg_required_else_help = true, args_override_self = true)]
#[command(
    after_help = "A file named `-` is standard input or output. Exit status 1 is a fault in the input, and 2 a wrong call."
)]
struct CommandLine {
    /// List the targets of this build
    #[arg(long)]
    list_targets: bool,
    /// How to list them
    #[arg(long, default_value = "table", requires = "list_targets")]
    format: targets::Format,
    #[command(subcommand)]
    command: Option<Command>,
}

// Only the chosen command's flags are set up, which a small compile would otherwise notice.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Compile LLVM IR to assembly or an object, or convert it between text and bitcode
    Compile(compile::Compile),
    /// Turn a target's code, such as a kernel, back into LLVM IR
    Lift(tools::Lift),
    /// Turn assembly into an object
    Asm(tools::Assemble),
    /// Print an object or an executable as assembly
    Disasm(tools::Disassemble),
    /// Join objects, archives and the runtime into an executable
    Link(tools::Link),
    /// Run a program and exit with its status, or launch a kernel
    Run(run::Run),
    /// Show how an operation becomes legal on a target
    Explain(targets::Explain),
    /// Name the first pass after which a program's result changes
    Bisect(bisect::Bisect),
    /// Run the bring-up suite on a target
    Conform(conform::Conform),
    /// Write a crate that builds a new target as a plugin
    NewTarget(new_target::NewTarget),
    /// Print the script with which a shell completes commands and flags
    Completions { shell: Shell },
}

const LOAD_TARGET: &str = "load-target";

/// All commands and flags.
fn grammar() -> clap::Command {
    // Of a global flag that is given in both places, clap would keep only the later values.
    let flag = Arg::new(LOAD_TARGET)
        .long(LOAD_TARGET)
        .value_name("LIB")
        .value_parser(value_parser!(PathBuf))
        .action(ArgAction::Append)
        .display_order(report::LAST_FLAGS)
        .help("Load a target from this dynamic library; see also OUTRIGGER_TARGET_PATH");
    CommandLine::command().arg(&flag).arg(report::flag()).mut_subcommands(|it| it.arg(&flag))
}

/// Reads the command line, and the libraries that it names before and after the command.
fn parse() -> (CommandLine, Vec<PathBuf>) {
    let matches = report::parse(grammar(), env::args_os().collect());
    let levels = [&matches].into_iter().chain(matches.subcommand().map(|(_, inner)| inner));
    let libraries = levels.filter_map(|level| level.get_many(LOAD_TARGET)).flatten().cloned().collect();
    (CommandLine::from_arg_matches(&matches).unwrap_or_else(|error| report::reject(&error)), libraries)
}

fn execute((line, libraries): (CommandLine, Vec<PathBuf>)) -> Result<i32, Failure> {
    let registry = &common::registry(&libraries)?;
    match (line.list_targets, line.command) {
        (true, None) => targets::list(registry, line.format),
        (false, Some(Command::Compile(command))) => command.execute(registry),
        (false, Some(Command::Lift(command))) => command.execute(registry),
        (false, Some(Command::Asm(command))) => command.execute(registry),
        (false, Some(Command::Disasm(command))) => command.execute(registry),
        (false, Some(Command::Link(command))) => command.execute(registry),
        (false, Some(Command::Run(command))) => command.execute(registry),
        (false, Some(Command::Explain(command))) => command.execute(registry),
        (false, Some(Command::Conform(command))) => command.execute(registry),
        (false, Some(Command::Bisect(command))) => command.execute(registry),
        (false, Some(Command::NewTarget(command))) => command.execute(registry),
        (false, Some(Command::Completions { shell })) => complete(shell),
        _ => report::reject(
            &grammar().error(ErrorKind::ArgumentConflict, "give either a command or --list-targets"),
        ),
    }
}

fn complete(shell: Shell) -> Result<i32, Failure> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut grammar(), "outrigger", &mut script);
    Destination::new(None, false, [])?.write(&script)?;
    Ok(0)
}

fn main() {
    common::exit(execute(parse()))
}
