//! `outrigger asm`, `disasm`, `lift` and `link`.

use std::path::PathBuf;

use clap::Args;
use outrigger::{Capability, Compiler, File, LiftOptions, Registry, Release};
use outrigger_ir::error;

use crate::common::{self, Destination, Failure};
use crate::compile::Settings;
use crate::inputs::{self, Inputs};

#[derive(Args)]
pub struct Assemble {
    /// Assembly text
    input: PathBuf,
    /// Where to write the object [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// A target's name or a triple
    #[arg(long, value_name = "TRIPLE")]
    target: String,
}

impl Assemble {
    pub fn execute(self, registry: &Registry) -> Result<i32, Failure> {
        let compiler = Compiler::new(registry, &self.target).map_err(Failure::Call)?;
        let destination = Destination::new(self.output.as_deref(), true, [&self.input])?;
        let (name, bytes) = &common::read(&self.input)?;
        destination.write(&compiler.assemble(File { name, bytes })?)?;
        Ok(0)
    }
}

#[derive(Args)]
pub struct Disassemble {
    /// An object or an executable
    input: PathBuf,
    /// Where to write [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// A target's name or a triple [default: the input's own]
    #[arg(long, value_name = "TRIPLE")]
    target: Option<String>,
}

impl Disassemble {
    pub fn execute(self, registry: &Registry) -> Result<i32, Failure> {
        let destination = Destination::new(self.output.as_deref(), false, [&self.input])?;
        let (name, bytes) = &common::read(&self.input)?;
        let target = self.target.as_deref().or_else(|| Some(registry.identify(bytes)?.0.name()));
        let target = target.ok_or_else(|| inputs::foreign(registry, name))?;
        let compiler = Compiler::new(registry, target).map_err(Failure::Call)?;
        destination.write(&compiler.disassemble(File { name, bytes })?)?;
        Ok(0)
    }
}

#[derive(Args)]
pub struct Lift {
    /// A target's code
    input: PathBuf,
    /// Where to write: bitcode if it is named `.bc`, and otherwise text [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// A target's name or a triple [default: the input's own]
    #[arg(long, value_name = "TRIPLE")]
    target: Option<String>,
    /// The release of LLVM that is to read the IR
    #[arg(long, value_name = "N", default_value_t)]
    llvm_version: Release,
    /// How built-in functions are spelt, where the target has several ways
    #[arg(long, value_name = "NAME")]
    environment: Option<String>,
}

impl Lift {
    pub fn execute(self, registry: &Registry) -> Result<i32, Failure> {
        let binary = self.output.as_ref().is_some_and(|path| path.extension().is_some_and(|it| it == "bc"));
        let destination = Destination::new(self.output.as_deref(), binary, [&self.input])?;
        let (name, bytes) = &common::read(&self.input)?;
        let target = match (&self.target, registry.identify(bytes)) {
            (Some(target), _) => registry.find(target).map_err(Failure::Call)?.0,
            (None, Some((target, _))) => target,
            (None, None) => {
                return Err(error!("this is not the code of a known target")
                    .in_file(name)
                    .with_help(registry.describe())
                    .into());
            }
        };
        let mut options = LiftOptions::default();
        options.environment = self.environment;
        if let Some(lifter) = target.lifter() {
            options.check_environment(lifter).map_err(Failure::Call)?;
        }
        let module = target.lift_with(File { name, bytes }, &options)?;
        let write = if binary { Release::write_bitcode } else { Release::write_text };
        destination.write(&write(self.llvm_version, &module)?)?;
        Ok(0)
    }
}

#[derive(Args)]
pub struct Link {
    /// Objects and archives; IR and assembly are compiled first
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// Where to write the executable [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    settings: Settings,
}

impl Link {
    pub fn execute(self, registry: &Registry) -> Result<i32, Failure> {
        let mut destination = Destination::new(self.output.as_deref(), true, &self.files)?;
        destination.is_executable = true;
        self.settings.begin(registry)?;
        let inputs = Inputs::read(registry, &self.files)?;
        let compiler = inputs.compiler(registry, &self.settings)?;
        compiler.target().linker().ok_or_else(|| compiler.target().lacks(Capability::Link))?;
        destination.write(&inputs.into_executable(&compiler)?.bytes)?;
        Ok(0)
    }
}
