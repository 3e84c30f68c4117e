//! `outrigger compile`, and the flags of every command that compiles.

use std::mem::ManuallyDrop;
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use outrigger::{Compiler, Emit, Mode, Module, Registry, Release, Result};
use outrigger_ir::error;

use crate::common::{self, Destination, Failure};
use crate::inputs;

// What to compile for, and how. As a doc comment, this would replace a command's own line of help.
#[derive(Args)]
pub struct Settings {
    /// A target's name or a triple [default: the input's own]
    #[arg(long, value_name = "TRIPLE")]
    pub target: Option<String>,
    /// The processor
    #[arg(long)]
    cpu: Option<String>,
    /// An optional feature of the target that the code may use
    #[arg(long = "feature", value_name = "NAME")]
    features: Vec<String>,
    /// 0 for plain code; 1, 2 and 3 are the same
    #[arg(short = 'O', default_value_t = 2, value_parser = clap::value_parser!(u8).range(..=3))]
    level: u8,
    /// How many threads compile functions [default: one for each core]
    #[arg(short, long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
    /// Give each function its own section, which the linker can drop
    #[arg(long)]
    function_sections: bool,
    /// Give each variable its own section, which the linker can drop
    #[arg(long)]
    data_sections: bool,
    /// Check each pass's contract after it
    #[arg(long)]
    verify_each: bool,
    /// Print the time of each pass on standard error
    #[arg(long)]
    time_passes: bool,
}

impl Settings {
    /// Does what has to come before any input is read.
    pub fn begin(&self, registry: &Registry) -> Result<(), Failure> {
        if self.time_passes {
            common::timing::start();
        }
        self.target.iter().try_for_each(|target| registry.find(target).map(drop)).map_err(Failure::Call)
    }

    /// The compiler for `module`.
    pub fn compiler_for(&self, registry: &Registry, module: &Module) -> Result<Compiler, Failure> {
        let blame = if module.triple.is_empty() { Failure::Call } else { Failure::Input };
        self.apply(Compiler::for_module(registry, module, self.target.as_deref()).map_err(blame)?)
    }

    pub fn apply(&self, mut compiler: Compiler) -> Result<Compiler, Failure> {
        let options = &mut compiler.options;
        options.machine.cpu = self.cpu.clone();
        options.machine.features = self.features.clone();
        options.passes.optimize = self.level > 0;
        options.passes.jobs = self.jobs.map_or(0, usize::from);
        options.passes.verify_each = self.verify_each;
        options.function_sections = self.function_sections;
        options.data_sections = self.data_sections;
        compiler.check_options().map_err(Failure::Call)?;
        Ok(compiler)
    }
}

#[derive(Args)]
pub struct Compile {
    /// LLVM text or bitcode, or code that can be lifted to it
    input: PathBuf,
    /// Where to write [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// What to write [default: by the output's extension, or else asm]
    #[arg(long, value_name = "FORM")]
    emit: Option<Form>,
    /// A library of IR, or an archive of such, from which only what is used is taken
    #[arg(long, value_name = "LIB")]
    link: Vec<PathBuf>,
    /// Write the IR as it stands after this pass
    #[arg(long, value_name = "PASS")]
    stop_after: Option<String>,
    /// The release of LLVM that is to read the IR [default: the newest]
    #[arg(long, value_name = "N")]
    llvm_version: Option<Release>,
    #[command(flatten)]
    settings: Settings,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Form {
    Asm,
    Obj,
    LlvmIr,
    LlvmBc,
}

impl Compile {
    fn form(&self) -> Form {
        let extension = self.output.as_deref().and_then(Path::extension).and_then(|it| it.to_str());
        self.emit.unwrap_or(match extension {
            Some("bc") => Form::LlvmBc,
            _ if self.stop_after.is_some() => Form::LlvmIr,
            Some("ll") => Form::LlvmIr,
            Some("o" | "spv") => Form::Obj,
            _ => Form::Asm,
        })
    }

    pub fn execute(self, registry: &Registry) -> Result<i32, Failure> {
        let form = self.form();
        let writes_ir = matches!(form, Form::LlvmIr | Form::LlvmBc);
        let flag =
            self.stop_after.as_ref().map(|_| "--stop-after").or(self.llvm_version.map(|_| "--llvm-version"));
        if let Some(flag) = flag.filter(|_| !writes_ir) {
            return Err(Failure::Call(error!("{flag} writes IR").with_help("use --emit llvm-ir or llvm-bc")));
        }
        let binary = matches!(form, Form::Obj | Form::LlvmBc);
        let destination =
            Destination::new(self.output.as_deref(), binary, self.link.iter().chain([&self.input]))?;
        self.settings.begin(registry)?;

        let converts = writes_ir && self.stop_after.is_none();
        let mode = if converts { Mode::Lossless } else { Mode::Compile };
        let (name, bytes) = common::read(&self.input)?;
        // The process ends sooner than a large module is taken apart.
        let mut module = ManuallyDrop::new(outrigger::read_or_lift(registry, &name, bytes, mode)?);
        let needs_target = !converts || self.settings.target.is_some();
        let compiler = needs_target.then(|| self.settings.compiler_for(registry, &module)).transpose()?;
        compiler.iter().try_for_each(|compiler| compiler.adopt(&mut module))?;
        inputs::link(registry, compiler.as_ref(), &mut module, &self.link, mode)?;

        let mut code = Vec::new();
        match compiler.filter(|_| !converts) {
            None => outrigger::verify(&mut module)?,
            Some(mut compiler) => {
                compiler.options.emit = if form == Form::Obj { Emit::Object } else { Emit::Assembly };
                compiler.options.passes.stop_after = self.stop_after.clone();
                compiler.check_options().map_err(Failure::Call)?;
                code = compiler.compile(&mut module)?;
                if writes_ir {
                    outrigger_ir::raise::module(&mut module)?;
                }
            }
        }
        destination.write(&match form {
            Form::Asm | Form::Obj => code,
            Form::LlvmIr => self.llvm_version.unwrap_or_default().write_text(&module)?,
            Form::LlvmBc => self.llvm_version.unwrap_or_default().write_bitcode(&module)?,
        })?;
        Ok(0)
    }
}
