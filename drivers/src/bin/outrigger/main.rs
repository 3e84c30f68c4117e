//! `outrigger`: the command line, with one module for each group of commands.

mod bisect;
#[path = "../common/mod.rs"]
mod common;
mod compile;
mod conform;
mod inputs;
mod kernel;
mod run;
mod targets;
mod tools;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand};
use common::Failure;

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

#[derive(Subcommand)]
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
}

fn execute(line: CommandLine) -> Result<i32, Failure> {
    let registry = &outrigger::registry()?;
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
        _ => CommandLine::command()
            .error(ErrorKind::ArgumentConflict, "give either a command or --list-targets")
            .exit(),
    }
}

fn main() {
    common::exit(execute(CommandLine::parse()))
}
