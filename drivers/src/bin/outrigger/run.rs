//! `outrigger run`: on a target, or in the interpreter.

use std::ffi::OsString;
use std::io::{self, BufWriter, Read, Write};
use std::path::PathBuf;

use clap::Args;
use outrigger::{Capability, Outcome, Registry, RunOptions};
use outrigger_ir::error;

use crate::common::{self, Failure};
use crate::compile::Settings;
use crate::inputs::Inputs;
use crate::kernel::Kernel;
use crate::profile;

// A program, and how to start it.
#[derive(Args)]
pub struct Program {
    /// IR and archives of it; where nothing is interpreted, also assembly and objects, or one executable
    #[arg(required = true)]
    pub files: Vec<PathBuf>,
    #[command(flatten)]
    pub settings: Settings,
    /// Give up after this many instructions
    #[arg(long, value_name = "N")]
    pub max_steps: Option<u64>,
    /// The program's arguments
    #[arg(last = true)]
    arguments: Vec<OsString>,
}

impl Program {
    pub fn options<'a>(
        &self,
        stdin: &'a mut dyn Read,
        stdout: &'a mut dyn Write,
        stderr: &'a mut dyn Write,
    ) -> RunOptions<'a> {
        let arguments =
            [self.files[0].as_os_str()].into_iter().chain(self.arguments.iter().map(OsString::as_os_str));
        let mut options = RunOptions::new(stdin, stdout, stderr);
        options.arguments = arguments.map(|argument| argument.as_encoded_bytes().to_vec()).collect();
        options.max_steps = self.max_steps;
        options
    }
}

#[derive(Args)]
pub struct Run {
    #[command(flatten)]
    program: Program,
    /// Run IR in the reference interpreter, which needs no target
    #[arg(long)]
    interpret: bool,
    /// Print the number of executed instructions on standard error, or with --device the time
    #[arg(long)]
    stats: bool,
    /// Print on standard error how many instructions each function executed
    #[arg(long, conflicts_with_all = ["helper_cost", "device"])]
    profile: bool,
    /// Count each call of an arithmetic helper as this many instructions, whatever it takes
    #[arg(long, value_name = "N", conflicts_with = "interpret")]
    helper_cost: Option<u64>,
    /// Print each executed instruction on standard error
    #[arg(long, conflicts_with = "interpret")]
    trace: bool,
    #[command(flatten)]
    kernel: Kernel,
}

/// The line that `--stats` prints.
pub fn counted(instructions: u64) -> String {
    format!("instructions: {instructions}")
}

impl Run {
    pub fn execute(self, registry: &Registry) -> Result<i32, Failure> {
        self.program.settings.begin(registry)?;
        let mut profile = Vec::new();
        let ended = match &self.kernel.kernel {
            Some(name) => self
                .kernel
                .launch(registry, name, &self.program, self.interpret, &mut profile)
                .map(|stats| (0, Some(stats))),
            None => self.run_main(registry, &mut profile).map(|it| (it.status, it.instructions.map(counted))),
        };
        // After a fault or at the limit of steps too, which shows where a program hangs.
        if self.profile && (ended.is_ok() || !profile.is_empty()) {
            profile::print(profile);
        }
        let (status, stats) = ended?;
        if let Some(stats) = stats.filter(|_| self.stats) {
            common::note(&stats);
        }
        Ok(status)
    }

    fn run_main(&self, registry: &Registry, profile: &mut Vec<(String, u64)>) -> Result<Outcome, Failure> {
        let Program { files, settings, .. } = &self.program;
        let inputs = Inputs::read(registry, files)?;
        let compiler = inputs.compiler(registry, settings);

        // A trace is too many lines to write one by one; the program's own complaints must not wait.
        let buffer = if self.trace { 1 << 16 } else { 0 };
        let (mut stdin, mut stdout) = (io::stdin(), Quiet(io::stdout()));
        let mut stderr = BufWriter::with_capacity(buffer, Quiet(io::stderr()));
        let mut options = self.program.options(&mut stdin, &mut stdout, &mut stderr);
        options.trace = self.trace;
        options.profile = self.profile.then_some(profile);
        options.helper_cost = self.helper_cost;

        Ok(if self.interpret {
            let compiler = if settings.target.is_some() { Some(compiler?) } else { compiler.ok() };
            outrigger::interpret(&mut inputs.into_module(compiler.as_ref())?, options)?
        } else {
            let compiler = compiler?;
            if compiler.target().runner().is_none() && compiler.target().offers(Capability::Launch) {
                let error = error!("the target {} runs only kernels", compiler.target().name());
                return Err(Failure::Call(error.with_help("launch one with --kernel NAME --global THREADS")));
            }
            if compiler.target().runner().is_none() {
                let help = "use --interpret, or give what `outrigger link` makes to an emulator";
                return Err(compiler.target().lacks(Capability::Run).with_help(help).into());
            }
            compiler.run(inputs.into_executable(&compiler)?.file(), options)?
        })
    }
}

/// A standard stream that ends the run, without a word, once nobody reads it.
struct Quiet<W>(W);

impl<W: Write> Write for Quiet<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes).inspect_err(exit_if_closed)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush().inspect_err(exit_if_closed)
    }
}

fn exit_if_closed(error: &io::Error) {
    if error.kind() == io::ErrorKind::BrokenPipe {
        common::exit(Ok(0));
    }
}
