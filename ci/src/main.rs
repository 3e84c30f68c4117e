//! `cargo ci`: tool set-up, the checks against outside tools, and the benchmark.

#![allow(clippy::print_stdout, clippy::print_stderr)]

mod bench;
mod cache;
mod corpus;
mod fuzz;
mod govern;
mod gpu;
mod oracles;
mod runtime;
mod runtime_accuracy;
mod setup;
mod spirv_grammar;
mod start_up;
mod tools;

use std::process::ExitCode;

use clap::Parser;

/// Outrigger's checks against programs that it didn't write. OUTRIGGER_BIN names the `outrigger` to
/// check; without it, a release build is made.
#[derive(Parser)]
#[command(bin_name = "cargo ci")]
enum Task {
    /// Install the outside tools, and fetch and prepare the real programs
    Setup,
    /// Run the outside checks
    Oracles {
        /// The checks to run [default: all]
        #[arg(value_parser = oracles::names())]
        names: Vec<String>,
        /// Run the checks of the experimental targets, in place of the others
        #[arg(long, conflicts_with = "names")]
        experimental: bool,
        /// Run every case of the large suites, not a sample
        #[arg(long)]
        full: bool,
    },
    /// Hold each target to its tier, and say what stands between it and the next
    Govern(govern::Govern),
    /// Generate the runtime's committed IR from its C
    Runtime {
        /// Only check that it is current
        #[arg(long)]
        check: bool,
    },
    /// Generate the committed tables of SPIR-V's grammar from Khronos's headers
    Grammar {
        /// Only check that they are current
        #[arg(long)]
        check: bool,
    },
    /// Generate the committed list of the functions that small compiles run, for the linker
    StartUp,
    /// Prepare a folder that checks and times our PTX on a machine with an NVIDIA GPU
    Gpu(gpu::Gpu),
    /// Fuzz the parsers
    Fuzz(fuzz::Fuzz),
    /// Measure Outrigger beside llc
    Bench(bench::Options),
}

fn main() -> ExitCode {
    let result = match Task::parse() {
        Task::Setup => setup::run(),
        Task::Oracles { names, experimental, full } => oracles::run(&names, experimental, full),
        Task::Govern(govern) => govern.execute(),
        Task::Runtime { check } => runtime::generate(check),
        Task::Grammar { check } => spirv_grammar::generate(check),
        Task::StartUp => start_up::generate(),
        Task::Gpu(gpu) => gpu.execute(),
        Task::Fuzz(fuzz) => fuzz.execute(),
        Task::Bench(options) => bench::run(&options),
    };
    result.map(|()| ExitCode::SUCCESS).unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::FAILURE
    })
}
