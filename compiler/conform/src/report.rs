//! Running the suite, and what came of it.

use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};

use outrigger_ir::{Result, error};
use outrigger_registry::{Target, Tier, is_plugin_panic};
use rayon::prelude::*;
use serde::Serialize;

use crate::{Entry, Executor, Program, STAGES, Stage, Stop};

/// What became of a program, from best to worst. A stage has the worst of its programs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Verdict {
    Pass,
    /// It belongs to a stage that a machine may lack, and the target's error names the feature that would help.
    Gated,
    /// The target gave an error for it.
    Refused,
    /// A check failed.
    Wrong,
    /// The compiler panicked, or the program faulted or didn't end.
    Crashed,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{self:?}").to_lowercase())
    }
}

/// The results of one run of the suite. It prints as a table.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct Report {
    pub target: String,
    /// Whether programs were run. If not, a pass says only that they compiled.
    pub ran: bool,
    /// Whether every stage that the target claims passed.
    pub passed: bool,
    pub stages: Vec<StageReport>,
}

/// The results of one stage.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct StageReport {
    pub name: &'static str,
    pub about: &'static str,
    pub claimed: bool,
    pub result: Verdict,
    pub programs: Vec<ProgramReport>,
}

/// The result of one program.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct ProgramReport {
    pub name: String,
    pub result: Verdict,
    /// The error, or the check that failed.
    pub detail: Option<String>,
    #[serde(skip)]
    ran: bool,
}

/// What the suite is run on.
#[derive(Clone, Copy, Debug)]
pub struct Subject<'a> {
    pub name: &'a str,
    /// The stages that must pass; `None` for all.
    pub claims: Option<&'a [&'a str]>,
}

impl<'a> Subject<'a> {
    /// A target and its claims. An official one is held to every stage.
    pub fn target(target: &'a dyn Target) -> Self {
        Self {
            name: target.name(),
            claims: target.claimed_stages().filter(|_| target.tier() != Tier::Official),
        }
    }
}

/// Runs the programs whose names `chosen` accepts, each in all the ways of `executors`.
pub fn run(
    subject: Subject,
    executors: &[&dyn Executor],
    chosen: impl Fn(&str) -> bool + Sync,
) -> Result<Report> {
    let Subject { name: target, claims } = subject;
    if let Some(unknown) =
        claims.into_iter().flatten().find(|&&name| STAGES.iter().all(|stage| stage.name != name))
    {
        let names: Vec<_> = STAGES.iter().map(|stage| stage.name).collect();
        let error = error!("{target} claims a stage named {unknown:?}, which the suite lacks");
        return Err(error.with_help(format!("the stages are: {}", names.join(", "))));
    }
    let run_stage = |stage: &'static Stage| {
        let entries: Vec<_> = stage.entries().into_iter().filter(|entry| chosen(&entry.name)).collect();
        let programs =
            entries.par_iter().map(|entry| try_entry(entry, executors)).collect::<Result<Vec<_>>>()?;
        let claimed = claims.is_none_or(|claims| claims.contains(&stage.name));
        let result = programs.iter().map(|program| program.result).max();
        Ok(result.map(|result| StageReport {
            name: stage.name,
            about: stage.about,
            claimed,
            result,
            programs,
        }))
    };
    let stages: Vec<_> =
        STAGES.par_iter().map(run_stage).filter_map(Result::transpose).collect::<Result<_>>()?;
    Ok(Report::new(target, stages))
}

/// Runs [random](Entry::random) programs as one stage, each in all the ways of `executors`.
pub fn run_generated(target: &str, executors: &[&dyn Executor], entries: &[Entry]) -> Result<Report> {
    let programs: Vec<_> =
        entries.par_iter().map(|entry| try_entry(entry, executors)).collect::<Result<_>>()?;
    let result = programs.iter().map(|program| program.result).max().unwrap_or(Verdict::Pass);
    let about = "the interpreter's results from random programs";
    Ok(Report::new(target, vec![StageReport { name: "generated", about, claimed: true, result, programs }]))
}

fn try_entry(entry: &Entry, executors: &[&dyn Executor]) -> Result<ProgramReport> {
    let program = entry.build()?;
    let mut report =
        ProgramReport { name: entry.name.clone(), result: Verdict::Pass, detail: None, ran: false };
    for &executor in executors {
        let (mut result, detail, ran) = try_program(&program, executor);
        if result == Verdict::Gated && !entry.may_need_feature() {
            result = Verdict::Refused;
        }
        report.ran |= ran;
        if result > report.result {
            (report.result, report.detail) = (result, Some(format!("at {}: {detail}", executor.name())));
        }
    }
    Ok(report)
}

/// The verdict, its reason, and whether the program started.
fn try_program(program: &Program, executor: &dyn Executor) -> (Verdict, String, bool) {
    // A target that is being brought up may well panic, and the other programs should still be tried.
    match catch_unwind(AssertUnwindSafe(|| executor.execute(program))) {
        Ok(Ok(status @ (None | Some(0)))) => (Verdict::Pass, String::new(), status.is_some()),
        Ok(Ok(Some(check))) => (Verdict::Wrong, program.describe(check), true),
        Ok(Err(Stop::Gated(error))) => (Verdict::Gated, error.to_string(), false),
        Ok(Err(Stop::Refused(error))) if is_plugin_panic(&error) => {
            (Verdict::Crashed, error.to_string(), false)
        }
        Ok(Err(Stop::Refused(error))) => (Verdict::Refused, error.to_string(), false),
        Ok(Err(Stop::Crashed(error))) => (Verdict::Crashed, error.to_string(), true),
        Err(panic) => {
            let message =
                panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
            (Verdict::Crashed, format!("the compiler panicked: {}", message.unwrap_or_default()), false)
        }
    }
}

impl Report {
    fn new(target: &str, stages: Vec<StageReport>) -> Self {
        Self {
            target: target.to_owned(),
            ran: stages.iter().flat_map(|stage| &stage.programs).any(|program| program.ran),
            passed: stages.iter().all(|stage| !stage.claimed || stage.result <= Verdict::Gated),
            stages,
        }
    }

    /// The programs that did not pass, in the order of their stages.
    pub fn failures(&self) -> impl Iterator<Item = &ProgramReport> {
        self.stages.iter().flat_map(|stage| &stage.programs).filter(|program| program.result > Verdict::Gated)
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{:<16} {:<8} {:<7} {:<8} NEEDS", "STAGE", "RESULT", "PASSED", "CLAIMED")?;
        for stage in &self.stages {
            let passed = stage.programs.iter().filter(|program| program.result == Verdict::Pass).count();
            let (count, claimed) =
                (format!("{passed}/{}", stage.programs.len()), if stage.claimed { "yes" } else { "no" });
            writeln!(f, "{:<16} {:<8} {count:<7} {claimed:<8} {}", stage.name, stage.result, stage.about)?;
        }
        // Of the stages that aren't claimed yet, only the next one is of interest.
        let next = self.stages.iter().position(|stage| stage.result > Verdict::Gated);
        for (_, stage) in
            self.stages.iter().enumerate().filter(|&(index, stage)| stage.claimed || Some(index) == next)
        {
            for program in &stage.programs {
                if let Some(detail) = &program.detail {
                    writeln!(f, "\n{}: {} {detail}", program.name, program.result)?;
                }
            }
        }
        let claimed = self.stages.iter().filter(|stage| stage.claimed);
        let passed = claimed.clone().filter(|stage| stage.result == Verdict::Pass).count();
        write!(f, "\n{} passes {passed} of {} claimed stages.", self.target, claimed.count())?;
        let gated =
            self.stages.iter().filter(|stage| stage.claimed && stage.result == Verdict::Gated).count();
        if gated > 0 {
            write!(f, " Parts of {gated} more need a --feature.")?;
        }
        if !self.ran {
            write!(f, " No program was run: only compiling was checked.")?;
        }
        Ok(())
    }
}
