//! `outrigger conform`: the bring-up suite.

use std::fs;
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, value_parser};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use outrigger::{Capability, Compiler, Registry, Result, Target};
use outrigger_conform::{
    Entry, Executor, Feature, OnTarget, Program, Recipe, RunnerCommand, STAGES, Stop, Subject, Way,
};
use outrigger_ir::error;

use crate::common::{self, Destination, Failure};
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
    /// Run the kernels on real hardware
    #[arg(long, conflicts_with = "runner")]
    device: bool,
    /// Run each program by this command, which is called as `outrigger run` is
    #[arg(long, value_name = "COMMAND")]
    runner: Option<RunnerCommand>,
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
    /// Run this many random programs, named generated/SEED, in place of the suite
    #[arg(long, value_name = "N", conflicts_with_all = ["names", "print"])]
    #[arg(value_parser = value_parser!(u32).range(1..=1_000_000))]
    generate: Option<u32>,
    /// The seed of the first random program
    #[arg(long, default_value = "0", requires = "generate")]
    seed: u64,
    /// What random programs leave out
    #[arg(long, value_name = "FEATURE", value_delimiter = ',', value_parser = feature_names())]
    without: Vec<Feature>,
}

fn feature_names() -> impl TypedValueParser<Value = Feature> {
    let feature = |name: String| Feature::NAMES.iter().find(|it| it.0 == name).map(|it| it.1).ok_or(name);
    PossibleValuesParser::new(Feature::NAMES.iter().map(|it| it.0)).try_map(feature)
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

/// An executor that advances the progress line, which only a terminal shows.
struct Watched<'a>(OnTarget, &'a ProgressBar);

impl Executor for Watched<'_> {
    fn name(&self) -> &str {
        self.0.name()
    }

    fn execute(&self, program: &Program) -> Result<Option<i32>, Stop> {
        self.1.set_message(program.name.clone());
        let result = self.0.execute(program);
        self.1.inc(1);
        result
    }
}

impl Conform {
    fn way(&self, target: &dyn Target) -> Result<Way, Failure> {
        if !self.device {
            return Ok(self.runner.clone().map_or(Way::Own, Way::Command));
        }
        let device = target.device().ok_or_else(|| Failure::Call(target.lacks(Capability::Device)))?;
        common::note(&format!("running on {}", device.describe()?));
        Ok(Way::Device)
    }

    fn compiler(&self, registry: &Registry, target: &str) -> Result<Compiler, Failure> {
        let mut compiler = Compiler::new(registry, target).map_err(Failure::Call)?;
        let machine = &mut compiler.options.machine;
        (machine.cpu, machine.features) = (self.cpu.clone(), self.features.clone());
        compiler.check_options().map_err(Failure::Call)?;
        Ok(compiler)
    }

    /// The random programs that are asked for, or else the whole suite.
    fn entries(&self, compiler: Option<&Compiler>) -> Result<Vec<Entry>> {
        let printed = self.print.as_ref().and_then(|name| name.strip_prefix("generated/")?.parse().ok());
        let Some((first, count)) = printed.zip(Some(1)).or(Some(self.seed).zip(self.generate)) else {
            return Ok(STAGES.iter().flat_map(|stage| stage.entries()).collect());
        };
        let mut recipe = Recipe::default();
        recipe.without.clone_from(&self.without);
        if let Some(compiler) = compiler {
            recipe.layout = compiler.target().data_layout(&compiler.options.machine.triple)?.to_owned();
        }
        Ok((0..count).map(|index| Entry::random(&recipe, first.wrapping_add(index.into()))).collect())
    }

    pub fn execute(self, registry: &Registry) -> Result<i32, Failure> {
        let compiler = self.target.as_ref().map(|target| self.compiler(registry, target)).transpose()?;
        let entries = self.entries(compiler.as_ref())?;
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
        let Some(compiler) = compiler.filter(|_| !self.list) else {
            entries.iter().filter(|entry| chosen(&entry.name)).try_for_each(|entry| print(&entry.name))?;
            return Ok(0);
        };
        let way = self.way(compiler.target())?;
        let style =
            ProgressStyle::with_template("{pos}/{len} runs, {elapsed}: {wide_msg}").expect("it is valid");
        let progress = ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear);
        let levels = OnTarget::at_each_level(compiler.target(), &compiler.options.machine)
            .map(|it| Watched(it.by(way.clone()), &progress));
        progress
            .set_length((levels.len() * entries.iter().filter(|entry| chosen(&entry.name)).count()) as u64);
        let executors = levels.each_ref().map(|level| level as &dyn Executor);
        let report = match self.generate {
            Some(_) => outrigger_conform::run_generated(compiler.target().name(), &executors, &entries)?,
            None => outrigger_conform::run(Subject::target(compiler.target()), &executors, chosen)?,
        };
        progress.finish_and_clear();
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
