//! `outrigger-llc`: compiles with llc's command line. A flag that it doesn't know is an error.

#[path = "../common/mod.rs"]
mod common;
#[path = "../common/llvm_flags.rs"]
mod llvm_flags;

use std::mem::ManuallyDrop;
use std::path::{Path, PathBuf};

use clap::{Parser, ValueEnum};
use common::{Destination, Failure};
use llvm_flags::{ExtensionChange, extension_change, switch};
use outrigger::{Compiler, Emit, Mode};

/// Compiles LLVM IR with llc's flags. Each takes one dash or two, and its value after `=` or a space.
#[derive(Parser)]
#[command(name = "outrigger-llc", version, args_override_self = true, mut_args = switch)]
struct Flags {
    /// LLVM text or bitcode
    #[arg(default_value = "-")]
    input: PathBuf,
    /// The output [default: the input's name with .s or .o]
    #[arg(short, long = "o", value_name = "FILE")]
    output: Option<PathBuf>,
    /// The triple [default: the module's]
    #[arg(long)]
    mtriple: Option<String>,
    /// The architecture, in place of the triple's
    #[arg(long)]
    march: Option<String>,
    /// The processor
    #[arg(long)]
    mcpu: Option<String>,
    /// Features to allow or forbid: +a,-b
    #[arg(long, value_delimiter = ',', allow_hyphen_values = true)]
    mattr: Vec<String>,
    /// Extensions of SPIR-V to allow or forbid: +SPV_a,-SPV_b, all or khr
    #[arg(long, value_name = "LIST", value_delimiter = ',', allow_hyphen_values = true, value_parser = extension_change)]
    spirv_ext: Vec<ExtensionChange>,
    /// 0 for plain code; 1, 2 and 3 are the same
    #[arg(short = 'O', default_value_t = 2, value_parser = clap::value_parser!(u8).range(..=3))]
    level: u8,
    /// What to write
    #[arg(long, default_value = "asm")]
    filetype: FileType,
    /// Code always has fixed addresses
    #[arg(long, value_parser = ["static"])]
    relocation_model: Option<String>,
    /// Give each function its own section
    #[arg(long)]
    function_sections: bool,
    /// Give each variable its own section
    #[arg(long)]
    data_sections: bool,
    /// Check each pass's result
    #[arg(long)]
    verify_machineinstrs: bool,
    /// Print the time of each pass
    #[arg(long)]
    time_passes: bool,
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
        let is_ir = self.input.extension().is_some_and(|extension| extension == "ll" || extension == "bc");
        let stem = if is_ir { self.input.with_extension("") } else { self.input.clone() };
        let extension = if self.filetype == FileType::Obj { "o" } else { "s" };
        (self.input != Path::new("-")).then(|| stem.with_added_extension(extension))
    }

    fn triple(&self, own: &str) -> Option<String> {
        let triple = self.mtriple.as_deref().filter(|triple| !triple.is_empty());
        match (&self.march, triple.unwrap_or(own).split_once('-')) {
            (Some(architecture), Some((_, rest))) => Some(format!("{architecture}-{rest}")),
            (Some(architecture), None) => Some(architecture.clone()),
            (None, _) => triple.map(str::to_owned),
        }
    }

    fn features(&self) -> Vec<String> {
        let mut features = Vec::new();
        for change in self.mattr.iter().filter(|change| !change.is_empty()) {
            let name = change.trim_start_matches(['+', '-']);
            features.retain(|feature| feature != name);
            if !change.starts_with('-') {
                features.push(name.to_owned());
            }
        }
        features
    }

    fn compile(&self) -> Result<i32, Failure> {
        if self.time_passes {
            common::timing::start();
        }
        let path = self.output.clone().or_else(|| self.default_output());
        let destination = Destination::new(path.as_deref(), self.filetype == FileType::Obj, [&self.input])?;
        let (name, bytes) = common::read(&self.input)?;
        let mut module = ManuallyDrop::new(outrigger::read(&name, bytes, Mode::Compile)?);

        let triple = self.triple(&module.triple);
        let blame = if triple.is_some() || module.triple.is_empty() { Failure::Call } else { Failure::Input };
        let mut compiler =
            Compiler::for_module(&common::registry(&[])?, &module, triple.as_deref()).map_err(blame)?;
        let extensions = llvm_flags::extensions(compiler.target(), &self.spirv_ext);
        let options = &mut compiler.options;
        options.machine.cpu = self.mcpu.clone().filter(|cpu| !cpu.is_empty());
        options.machine.features = self.features().into_iter().chain(extensions).collect();
        options.emit = if self.filetype == FileType::Asm { Emit::Assembly } else { Emit::Object };
        options.passes.optimize = self.level > 0;
        options.passes.verify_each = self.verify_machineinstrs;
        options.function_sections = self.function_sections;
        options.data_sections = self.data_sections;
        compiler.check_options().map_err(Failure::Call)?;

        let code = compiler.compile(&mut module)?;
        if self.filetype != FileType::Null {
            destination.write(&code)?;
        }
        Ok(0)
    }
}

fn main() {
    common::exit(llvm_flags::parse::<Flags>().compile())
}
