//! The ways to run a program. The programs know nothing of them.

use std::io;

use outrigger_interp::Interpreter;
use outrigger_ir::{DataLayout, Error, Module, Result, error, verify};
use outrigger_llvm::Mode;
use outrigger_registry::{CompileOptions, Emit, File, LinkOptions, Machine, RunOptions, Target};

use crate::Program;

/// Ends a program that a fault has sent into a loop. The longest needs about a tenth of this.
const MOST_STEPS: u64 = 500_000_000;

/// Why a program gave no result.
#[derive(Debug)]
#[non_exhaustive]
pub enum Stop {
    /// Compiling or linking it gave an error.
    Refused(Error),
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

/// Compiles for a target with every pass verified, and runs `main` by the target's own linker and runner.
pub struct OnTarget {
    target: &'static dyn Target,
    options: CompileOptions,
}

impl OnTarget {
    /// One without optimization, and one with.
    pub fn at_each_level(target: &'static dyn Target, machine: &Machine) -> [Self; 2] {
        [false, true].map(|optimize| {
            let mut options = CompileOptions::new(machine.triple.clone());
            (options.machine, options.emit) = (machine.clone(), Emit::Object);
            (options.passes.optimize, options.passes.verify_each, options.passes.jobs) = (optimize, true, 1);
            Self { target, options }
        })
    }

    fn build(&self, program: &Program) -> Result<Vec<u8>> {
        let triple = &self.options.machine.triple;
        let runs = self.target.runner().is_some();
        let text = if runs { program.with_main() } else { program.text.clone() };
        let mut module = read(program, text, self.target.data_layout(triple)?)?;
        module.triple = triple.to_string();
        let object = self.target.compile(&mut module, &self.options)?;
        match self.target.linker().filter(|_| runs) {
            Some(linker) => {
                linker.link(&[File { name: &program.name, bytes: &object }], &LinkOptions::default())
            }
            None => Ok(object),
        }
    }
}

impl Executor for OnTarget {
    fn name(&self) -> &str {
        if self.options.passes.optimize { "-O2" } else { "-O0" }
    }

    fn execute(&self, program: &Program) -> Result<Option<i32>, Stop> {
        let code = self.build(program).map_err(Stop::Refused)?;
        let Some(runner) = self.target.runner() else { return Ok(None) };
        let (mut stdin, mut stdout, mut stderr) = (io::empty(), io::sink(), io::sink());
        let mut options = RunOptions::new(&mut stdin, &mut stdout, &mut stderr);
        options.max_steps = Some(MOST_STEPS);
        let outcome =
            runner.run(File { name: &program.name, bytes: &code }, options).map_err(Stop::Crashed)?;
        Ok(Some(outcome.status))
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
