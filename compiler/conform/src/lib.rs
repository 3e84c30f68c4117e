//! Outrigger's bring-up suite for targets: self-checking programs, in stages from returning a constant to wide
//! vectors. An [`Executor`] says how a program is compiled and run, and [`run`] reports on each stage.

mod command;
mod execute;
mod generate;
pub mod kernel;
mod report;
mod suite;
mod tables;

pub use command::RunnerCommand;
pub use execute::{Executor, Interpreted, OnTarget, Stop, Way};
pub use generate::{Feature, Recipe};
pub use report::{ProgramReport, Report, StageReport, Subject, Verdict, run, run_generated};
pub use suite::{Entry, Program, STAGES, Stage};
