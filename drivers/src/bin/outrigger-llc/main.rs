//! `outrigger-llc`: compiles with llc's command line. A flag that it doesn't know is an error.

mod adjustments;
#[path = "../common/mod.rs"]
mod common;
mod harmless;
#[path = "../common/llvm_flags.rs"]
mod llvm_flags;
mod machine;

use std::mem::ManuallyDrop;
use std::path::{Path, PathBuf};

use adjustments::Adjustments;
use clap::{ArgAction, Parser, ValueEnum};
use common::{Destination, Failure};
use harmless::Harmless;
use llvm_flags::switch;
use machine::MachineFlags;
use outrigger::{Emit, Mode};

/// Compiles LLVM IR with llc's flags. Each takes one dash or two, and its value after `=` or a space. `@FILE` stands
/// for the arguments in that file.
#[derive(Parser)]
#[command(name = "outrigger-llc", args_override_self = true, mut_args = switch)]
struct Flags {
    /// LLVM text or bitcode
    #[arg(default_value = "-")]
    input: PathBuf,
    /// The output [default: the input's name with .s or .o]
    #[arg(short, long = "o", value_name = "FILE")]
    output: Option<PathBuf>,
    /// What to write
    #[arg(long, default_value = "asm")]
    filetype: FileType,
    /// 0 for plain code; 1, 2 and 3 are the same
    #[arg(short = 'O', default_value_t = 2, value_parser = clap::value_parser!(u8).range(..=3))]
    level: u8,
    /// Give each function its own section
    #[arg(long)]
    function_sections: bool,
    /// Give each variable its own section
    #[arg(long)]
    data_sections: bool,
    /// Check each pass's result
    #[arg(long, alias = "verify-each")]
    verify_machineinstrs: bool,
    /// Print the time of each pass
    #[arg(long)]
    time_passes: bool,
    /// Print the version and the architectures
    #[arg(long)]
    version: bool,
    #[arg(long = "help-hidden", aliases = ["help-list", "help-list-hidden"], action = ArgAction::Help, hide = true)]
    _help: (),
    #[command(flatten)]
    machine: MachineFlags,
    #[command(flatten)]
    adjustments: Adjustments,
    #[command(flatten)]
    harmless: Harmless,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum FileType {
    Asm,
    Obj,
    Null,
}

impl Flags {
    /// llc's choice: the input's name, less a `.ll` or `.bc`, with the output's extension.
    fn default_output(&self) -> Option<PathBuf> {
        let extension = match self.filetype {
            FileType::Asm => "s",
            FileType::Obj => "o",
            FileType::Null => return None,
        };
        let is_ir = self.input.extension().is_some_and(|extension| extension == "ll" || extension == "bc");
        let stem = if is_ir { self.input.with_extension("") } else { self.input.clone() };
        (self.input != Path::new("-")).then(|| stem.with_added_extension(extension))
    }

    fn execute(&self) -> Result<i32, Failure> {
        let registry = &common::registry(&[])?;
        if self.version {
            Destination::new(None, false, [])?.write(machine::version(registry).as_bytes())?;
            return Ok(0);
        }
        if self.machine.asks_for_help() {
            common::note(&self.machine.help(registry)?);
            return Ok(0);
        }
        if self.time_passes {
            common::timing::start();
        }
        let path = self.output.clone().or_else(|| self.default_output());
        let destination = Destination::new(path.as_deref(), self.filetype == FileType::Obj, [&self.input])?;
        let (name, bytes) = common::read(&self.input)?;
        let mut module = ManuallyDrop::new(outrigger::read(&name, bytes, Mode::Compile)?);

        let mut compiler = self.machine.compiler(registry, &module)?;
        self.harmless.check(compiler.target()).map_err(Failure::Call)?;
        let options = &mut compiler.options;
        options.emit = if self.filetype == FileType::Asm { Emit::Assembly } else { Emit::Object };
        options.passes.optimize = self.level > 0;
        options.passes.verify_each = self.verify_machineinstrs;
        options.function_sections = self.function_sections;
        options.data_sections = self.data_sections;
        self.adjustments.apply(&compiler, &mut module)?;

        let code = compiler.compile(&mut module)?;
        destination.write(if self.filetype == FileType::Null { &[] } else { &code })?;
        Ok(0)
    }
}

fn main() {
    common::exit(llvm_flags::parse::<Flags>().execute())
}
