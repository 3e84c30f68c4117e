//! `outrigger conform`: the bring-up suite.

use std::fs;
use std::path::{Path, PathBuf};

use clap::Args;
use outrigger::{Compiler, Registry, Result};
use outrigger_conform::{Entry, Executor, OnTarget, STAGES, Subject};
use outrigger_ir::error;

use crate::common::{Destination, Failure};
use crate::targets::{Format, json, print};

#[derive(Args)]
pub struct Conform {
    /// Stages, or programs as STAGE/PROGRAM [default: all]
    names: Vec<String>,
    /// A target's name or a triple
    #[arg(long, value_name = "TRIPLE", required_unless_present_any = ["list", "print"])]
    target: Option<String>,
    /// The processor to compile for
    #[arg(long)]
    cpu: Option<String>,
    /// An optional feature of the target that the code may use
    #[arg(long = "feature", value_name = "NAME")]
    features: Vec<String>,
    /// How to report
    #[arg(long, default_value = "table")]
    format: Format,
    /// Write each program that doesn't pass into this folder
    #[arg(long, value_name = "FOLDER")]
    save: Option<PathBuf>,
    /// Name the programs, and run none
    #[arg(long, conflicts_with_all = ["print", "save"])]
    list: bool,
    /// Print one program, with a `main`
    #[arg(long, value_name = "STAGE/PROGRAM", conflicts_with_all = ["names", "save"])]
    print: Option<String>,
}

/// Whether `name` is that of `program` or of its stage.
fn names(name: &str, program: &str) -> bool {
    program.strip_prefix(name).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
}

fn unknown(what: &str, name: &str) -> Failure {
    Failure::Call(
        error!("the suite has no {what} named {name:?}").with_help("`outrigger conform --list` names them"),
    )
}

fn save(folder: &Path, entry: &Entry) -> Result<(), Failure> {
    fs::create_dir_all(folder).map_err(|cause| error!("can't make {}: {cause}", folder.display()))?;
    let path = folder.join(format!("{}.ll", entry.name.replace('/', ".")));
    Ok(Destination::new(Some(&path), false, [])?.write(entry.build()?.with_main().as_bytes())?)
}

impl Conform {
    pub fn execute(self, registry: &Registry) -> Result<i32, Failure> {
        let entries: Vec<_> = STAGES.iter().flat_map(|stage| stage.entries()).collect();
        if let Some(name) =
            self.names.iter().find(|name| !entries.iter().any(|entry| names(name, &entry.name)))
        {
            return Err(unknown("stage or program", name));
        }
        let chosen =
            |program: &str| self.names.is_empty() || self.names.iter().any(|name| names(name, program));
        if let Some(name) = &self.print {
            let entry =
                entries.iter().find(|entry| entry.name == *name).ok_or_else(|| unknown("program", name))?;
            print(&entry.build()?.with_main())?;
            return Ok(0);
        }
        let Some(target) = self.target.as_ref().filter(|_| !self.list) else {
            entries.iter().filter(|entry| chosen(&entry.name)).try_for_each(|entry| print(&entry.name))?;
            return Ok(0);
        };
        let mut compiler = Compiler::new(registry, target).map_err(Failure::Call)?;
        let machine = &mut compiler.options.machine;
        (machine.cpu, machine.features) = (self.cpu.clone(), self.features.clone());
        compiler.check_options().map_err(Failure::Call)?;

        let levels = OnTarget::at_each_level(compiler.target(), &compiler.options.machine);
        let executors = levels.each_ref().map(|level| level as &dyn Executor);
        let report = outrigger_conform::run(Subject::target(compiler.target()), &executors, chosen)?;
        print(&match self.format {
            Format::Table => report.to_string(),
            Format::Json => json(&report)?,
        })?;
        if let Some(folder) = &self.save {
            let mut failed = entries.iter().filter(|entry| report.failures().any(|it| it.name == entry.name));
            failed.try_for_each(|entry| save(folder, entry))?;
        }
        Ok(i32::from(!report.passed))
    }
}
