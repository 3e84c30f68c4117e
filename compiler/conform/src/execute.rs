//! The ways to run a program. The programs know nothing of them.

use std::collections::HashMap;
use std::io;
use std::sync::{Arc, Mutex, PoisonError};

use outrigger_interp::Interpreter;
use outrigger_ir::{DataLayout, Error, Module, Result, error, verify};
use outrigger_llvm::Mode;
use outrigger_registry::{Capability, CompileOptions, Emit, File, LinkOptions, Machine, RunOptions, Target};

use crate::{Program, RunnerCommand, kernel};

/// Ends a program that a fault has sent into a loop. The longest needs about a tenth of this.
const MOST_STEPS: u64 = 500_000_000;

/// Why a program gave no result.
#[derive(Debug)]
#[non_exhaustive]
pub enum Stop {
    /// Compiling or linking it gave an error.
    Refused(Error),
    /// The same, where the error's way out is a feature of the target that was not asked for.
    Gated(Error),
    /// It faulted or didn't end.
    Crashed(Error),
}

/// One way to compile and run programs.
pub trait Executor: Sync {
    /// What a report calls it, such as `-O2`.
    fn name(&self) -> &str;

    /// What the program's `@check` returned; `None` if it can only be compiled.
    fn execute(&self, program: &Program) -> Result<Option<i32>, Stop>;
}

fn read(program: &Program, text: String, layout: &str) -> Result<Module> {
    let mut module = outrigger_llvm::read(&program.name, text.into(), Mode::Compile)?;
    module.set_layout(DataLayout::parse(layout)?);
    verify::globals(&module)?;
    Ok(module)
}

/// What runs a target's code.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub enum Way {
    /// The target's runner; or, for kernels, its lifter and the interpreter.
    #[default]
    Own,
    /// Real hardware.
    Device,
    Command(RunnerCommand),
}

/// Compiles for a target with every pass verified, and runs `@check` from `main` or from a kernel.
pub struct OnTarget {
    target: &'static dyn Target,
    options: CompileOptions,
    way: Way,
    /// The code with which each program has passed at the other level. The same bytes need no second run.
    passed: Arc<Mutex<HashMap<String, Vec<u8>>>>,
}

impl OnTarget {
    /// One without optimization, and one with.
    pub fn at_each_level(target: &'static dyn Target, machine: &Machine) -> [Self; 2] {
        let passed = Arc::default();
        [false, true].map(|optimize| {
            let mut options = CompileOptions::new(machine.triple.clone());
            (options.machine, options.emit) = (machine.clone(), Emit::Object);
            (options.passes.optimize, options.passes.verify_each, options.passes.jobs) = (optimize, true, 1);
            Self { target, options, way: Way::Own, passed: Arc::clone(&passed) }
        })
    }

    /// Runs the code another way.
    pub fn by(self, way: Way) -> Self {
        Self { way, ..self }
    }

    fn has_kernels(&self) -> bool {
        self.target.offers(Capability::Launch) || self.target.device().is_some()
    }

    fn can_run(&self) -> bool {
        let interprets = self.target.offers(Capability::Launch) && self.target.lifter().is_some();
        interprets || self.target.runner().is_some() || !matches!(self.way, Way::Own)
    }

    fn build(&self, program: &Program) -> Result<Vec<u8>> {
        let triple = &self.options.machine.triple;
        let text = match self.can_run() {
            _ if self.has_kernels() => program.text.clone() + &kernel::wrapper("check"),
            true => program.with_main(),
            false => program.text.clone(),
        };
        let mut module = read(program, text, self.target.data_layout(triple)?)?;
        module.triple = triple.to_string();
        let object = self.target.compile(&mut module, &self.options)?;
        match self.target.linker().filter(|_| self.can_run()) {
            Some(linker) => {
                linker.link(&[File { name: &program.name, bytes: &object }], &LinkOptions::default())
            }
            None => Ok(object),
        }
    }

    fn refusal(&self, error: Error) -> Stop {
        let is_off = |feature: &&&str| !self.options.machine.features.iter().any(|it| it == **feature);
        let mut words = error.help().unwrap_or_default().split_whitespace();
        match words.any(|word| self.target.features().iter().filter(is_off).any(|&feature| feature == word)) {
            true => Stop::Gated(error),
            false => Stop::Refused(error),
        }
    }

    fn run(&self, code: File<'_>) -> Result<i32> {
        match (&self.way, self.target.runner()) {
            (Way::Command(command), _) if self.has_kernels() => {
                kernel::status(MOST_STEPS, |launch| command.launch(code.bytes, launch))
            }
            (Way::Command(command), _) => command.run(code.bytes),
            (Way::Device, _) => {
                kernel::status(MOST_STEPS, |launch| self.target.launch_on_device(code, launch))
            }
            (Way::Own, Some(runner)) if !self.has_kernels() => {
                let (mut stdin, mut stdout, mut stderr) = (io::empty(), io::sink(), io::sink());
                let mut options = RunOptions::new(&mut stdin, &mut stdout, &mut stderr);
                options.max_steps = Some(MOST_STEPS);
                Ok(runner.run(code, options)?.status)
            }
            (Way::Own, _) => kernel::status(MOST_STEPS, |launch| self.target.launch(code, launch)),
        }
    }
}

impl Executor for OnTarget {
    fn name(&self) -> &str {
        if self.options.passes.optimize { "-O2" } else { "-O0" }
    }

    fn execute(&self, program: &Program) -> Result<Option<i32>, Stop> {
        let code = self.build(program).map_err(|error| self.refusal(error))?;
        if !self.can_run() {
            return Ok(None);
        }
        let passed = || self.passed.lock().unwrap_or_else(PoisonError::into_inner);
        let earlier = passed().remove(&program.name);
        let status = match &earlier {
            Some(earlier) if *earlier == code => 0,
            _ => self.run(File { name: &program.name, bytes: &code }).map_err(Stop::Crashed)?,
        };
        if status == 0 && earlier.is_none() {
            passed().insert(program.name.clone(), code);
        }
        Ok(Some(status))
    }
}

/// Runs `@check` in the reference interpreter.
pub struct Interpreted<'a> {
    /// A `target datalayout` string.
    pub layout: &'a str,
}

impl Executor for Interpreted<'_> {
    fn name(&self) -> &str {
        self.layout
    }

    fn execute(&self, program: &Program) -> Result<Option<i32>, Stop> {
        let module = read(program, program.text.clone(), self.layout).map_err(Stop::Refused)?;
        let check = module.find("check").ok_or_else(|| Stop::Refused(error!("the program has no @check")))?;
        let mut interpreter = Interpreter::new(&module).map_err(Stop::Refused)?;
        let result = interpreter.call(check, &[]).map_err(Stop::Crashed)?;
        Ok(result.first().map(|&word| word as i32))
    }
}
