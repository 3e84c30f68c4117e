//! `outrigger asm`, `disasm` and `link`.

use std::path::PathBuf;

use clap::Args;
use outrigger::{Compiler, File, Registry};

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
        let destination = Destination::new(self.output.as_deref(), true, &self.files)?;
        self.settings.begin(registry)?;
        let inputs = Inputs::read(registry, &self.files)?;
        let compiler = inputs.compiler(registry, &self.settings)?;
        destination.write(&inputs.into_executable(&compiler)?.bytes)?;
        Ok(0)
    }
}
