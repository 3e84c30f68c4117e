//! `outrigger bisect`: interprets a program after each pass, and then runs its code, until the result changes.

use std::path::PathBuf;
use std::{fmt, io};

use clap::Args;
use outrigger::{Compiler, Error, File, Module, Outcome, Registry, Result, RunOptions};
use outrigger_ir::error;

use crate::common::{self, Failure};
use crate::inputs::Inputs;
use crate::run::Program;
use crate::targets::print;

#[derive(Args)]
pub struct Bisect {
    #[command(flatten)]
    program: Program,
    /// The standard input of every run [default: none]
    #[arg(long, value_name = "FILE")]
    stdin: Option<PathBuf>,
}

/// All that can be seen of a run.
#[derive(PartialEq)]
struct Behaviour {
    status: i32,
    stdout: Vec<u8>,
    stderr: Vec<u8>,
}

enum Change {
    Fault(Error),
    Status { before: i32, after: i32 },
    Output { stream: &'static str, line: usize },
}

impl Behaviour {
    fn change_to(&self, after: Result<Self>) -> Option<Change> {
        let after = match after {
            Ok(after) => after,
            Err(fault) => return Some(Change::Fault(fault)),
        };
        let output = |stream, before: &[u8], after: &[u8]| {
            let shared = before.iter().zip(after).take_while(|(before, after)| before == after);
            let line = 1 + shared.filter(|&(&byte, _)| byte == b'\n').count();
            (before != after).then_some(Change::Output { stream, line })
        };
        output("output", &self.stdout, &after.stdout)
            .or_else(|| output("error", &self.stderr, &after.stderr))
            .or((self.status != after.status)
                .then_some(Change::Status { before: self.status, after: after.status }))
    }
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Fault(error) => write!(f, "{error}"),
            Self::Status { before, after } => write!(f, "the exit status is {after}, not {before}"),
            Self::Output { stream, line } => write!(f, "standard {stream} differs from line {line} on"),
        }
    }
}

impl Bisect {
    pub fn execute(self, registry: &Registry) -> Result<i32, Failure> {
        self.program.settings.begin(registry)?;
        let inputs = Inputs::read(registry, &self.program.files)?;
        let compiler = inputs.compiler(registry, &self.program.settings)?;
        let module = inputs.into_module(Some(&compiler))?;
        let stdin = self.stdin.as_deref().map(common::read).transpose()?.unwrap_or_default().1;
        let observe = |run: &dyn Fn(RunOptions<'_>) -> Result<Outcome>| {
            let (mut stdout, mut stderr) = (Vec::new(), Vec::new());
            let status =
                run(self.program.options(&mut io::Cursor::new(&stdin), &mut stdout, &mut stderr))?.status;
            Ok(Behaviour { status, stdout, stderr })
        };

        let original = observe(&|options| outrigger::interpret(&mut module.clone(), options))
            .map_err(|fault: Error| error!("the program fails before any pass: {fault}"))?;
        let passes = compiler.target().passes().iter().map(|&pass| Some(pass));
        for stage in passes.chain(compiler.target().runner().map(|_| None)) {
            let name = stage.unwrap_or("code generation");
            match original.change_to(observe(&|options| run_after(stage, &compiler, module.clone(), options)))
            {
                None => print(&format!("same after {name}"))?,
                Some(change) => {
                    print(&format!("the result first changes after {name}: {change}"))?;
                    return Ok(1);
                }
            }
        }
        print("no pass changes the result")?;
        Ok(0)
    }
}

/// Interprets `module` as it stands after `pass`; without one, runs its code.
fn run_after(
    pass: Option<&str>,
    compiler: &Compiler,
    mut module: Module,
    options: RunOptions<'_>,
) -> Result<Outcome> {
    let mut compiler = compiler.clone();
    compiler.options.passes.stop_after = pass.map(str::to_owned);
    let object = compiler.object(&mut module)?;
    if pass.is_some() {
        return outrigger::interpret(&mut module, options);
    }
    let name = &module.file;
    let program = match compiler.target().linker() {
        Some(_) => compiler.link(&[File { name, bytes: &object }])?,
        None => object,
    };
    compiler.run(File { name, bytes: &program }, options)
}
