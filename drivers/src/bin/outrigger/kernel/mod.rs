//! `outrigger run --kernel`: one launch, in the interpreter or on a device.

mod argument;
mod array;

use std::io;
use std::path::PathBuf;

use clap::Args;
use outrigger::{Launch, Mode, Registry};
use outrigger_ir::error;

use self::argument::Spec;
use crate::common::{Aside, Destination, Failure};
use crate::inputs::{self, Inputs};
use crate::run::{Program, counted};

#[derive(Args)]
#[command(next_help_heading = "Kernels")]
pub struct Kernel {
    /// Launch this kernel, rather than run `main`
    #[arg(long, value_name = "NAME", requires = "global", conflicts_with_all = ["arguments", "trace", "helper_cost"])]
    pub kernel: Option<String>,
    /// The number of threads in all, not of groups
    #[arg(long, value_name = "X[,Y,Z]", requires = "kernel", value_parser = sizes::<u64>)]
    global: Option<Sizes<u64>>,
    /// The number of threads in a group [default: one that divides the global size]
    #[arg(long, value_name = "X[,Y,Z]", requires = "kernel", value_parser = sizes::<u32>)]
    local: Option<Sizes<u32>>,
    /// What is added to each global id
    #[arg(long, value_name = "X[,Y,Z]", requires = "kernel", value_parser = sizes::<u64>)]
    offset: Option<Sizes<u64>>,
    /// The bytes of dynamic shared memory in each group
    #[arg(long, value_name = "BYTES", requires = "kernel")]
    shared: Option<u32>,
    #[arg(long = "arg", value_name = "SPEC", requires = "kernel", help = format!("The next argument: {}", argument::FORMS))]
    specs: Vec<Spec>,
    /// A library of IR, or an archive of such, from which only what is used is taken
    #[arg(long, value_name = "LIB", requires = "kernel")]
    link: Vec<PathBuf>,
    /// Run on real hardware
    #[arg(long, requires = "kernel", conflicts_with_all = ["interpret", "max_steps"])]
    device: bool,
}

/// A number for each axis. The alias keeps clap from taking it for a list of values.
type Sizes<T> = Vec<T>;

fn sizes<T: std::str::FromStr>(text: &str) -> Result<Sizes<T>, &'static str> {
    let sizes = text.split(',').map(|size| size.trim().parse().ok()).collect::<Option<Vec<T>>>();
    sizes.filter(|sizes| sizes.len() <= 3).ok_or("give one to three whole numbers, with commas between")
}

impl Kernel {
    /// Runs the kernel `name`, writes its outputs, and gives the line that `--stats` prints.
    pub fn launch(
        &self,
        registry: &Registry,
        name: &str,
        program: &Program,
        interpret: bool,
        profile: &mut Vec<(String, u64)>,
    ) -> Result<String, Failure> {
        let mut stdout = Aside(io::stdout());
        let mut launch = Launch::new(name, self.global.as_deref().unwrap_or_default(), &mut stdout);
        launch.local = self.local.clone().unwrap_or_default();
        launch.offset = self.offset.clone().unwrap_or_default();
        launch.shared_bytes = self.shared.unwrap_or(0);
        launch.max_steps = program.max_steps;
        launch.grid(Default::default()).map_err(Failure::Call)?;

        let read_only =
            || program.files.iter().chain(&self.link).chain(self.specs.iter().filter_map(Spec::only_read));
        let mut outputs = Vec::new();
        for (index, spec) in self.specs.iter().enumerate() {
            let (argument, output) = spec.load()?;
            launch.arguments.push(argument);
            if let Some(output) = output {
                if outputs.iter().any(|(_, other, _): &(_, argument::Output, _)| other.path == output.path) {
                    return Err(Failure::Call(error!("two arguments would write {}", output.path.display())));
                }
                let destination = Destination::new(Some(output.path), true, read_only())?;
                outputs.push((index, output, destination));
            }
        }

        let stats = self.run(registry, program, interpret, &mut launch);
        profile.append(&mut launch.profile);
        let stats = stats?;
        let files =
            outputs.iter().map(|(index, output, to)| Ok((to, output.encode(&launch.arguments[*index])?)));
        Destination::write_all(&files.collect::<Result<Vec<_>, Failure>>()?)?;
        Ok(stats)
    }

    fn run(
        &self,
        registry: &Registry,
        Program { files, settings, .. }: &Program,
        interpret: bool,
        launch: &mut Launch<'_>,
    ) -> Result<String, Failure> {
        let inputs = Inputs::read(registry, files)?;
        let compiler = inputs.compiler(registry, settings);
        let run_code = |compiler: &outrigger::Compiler,
                        code: outrigger::File<'_>,
                        launch: &mut Launch<'_>| {
            Ok(match self.device {
                true => {
                    format!("microseconds: {}", compiler.target().launch_on_device(code, launch)?.as_micros())
                }
                false => counted(compiler.target().launch(code, launch)?),
            })
        };
        if let Ok(compiler) = &compiler
            && let Some(code) = inputs.only_code_of(compiler.target()).filter(|_| self.link.is_empty())
        {
            return run_code(compiler, code.file(), launch);
        }
        let needs_target = self.device || settings.target.is_some();
        let compiler = if needs_target { Some(compiler?) } else { compiler.ok() };
        let mut module = inputs.into_module(compiler.as_ref())?;
        inputs::link(registry, compiler.as_ref(), &mut module, &self.link, Mode::Compile)?;
        match compiler {
            Some(compiler) if needs_target && !interpret => {
                let name = format!("{} as compiled for {}", module.file, compiler.target().name());
                run_code(
                    &compiler,
                    outrigger::File { name: &name, bytes: &compiler.object(&mut module)? },
                    launch,
                )
            }
            _ => {
                Ok(counted(outrigger::interpret_kernel(&mut module, compiler.map(|it| it.target()), launch)?))
            }
        }
    }
}
