//! The benchmark: Outrigger beside `llc -O2`, whole process against whole process.
//! A new group of rows is a file here and a line in `GROUPS`.

mod chart;
mod lanai;
mod latency;
mod measure;
mod ptx;
mod report;
mod riscv32;
mod scaling;
mod speed;
mod spirv;

use std::path::Path;
use std::time::Instant;
use std::{env, fs, thread};

use anyhow::{Result, ensure};
use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser};

use self::report::{Report, Table};
use crate::tools::{Outrigger, root};

type Group = fn(&mut Bench) -> Result<()>;

const GROUPS: &[(&str, &str, Group)] = &[
    ("lanai-speed", "time and memory to compile the real programs for Lanai", lanai::speed),
    ("lanai-code", "their executed instructions and their size", lanai::code),
    ("lanai-runtime", "the instructions that an arithmetic helper executes", lanai::runtime),
    ("ptx-speed", "time and memory to compile hashcat to PTX", ptx::speed),
    ("ptx-latency", "time to compile a small kernel to PTX", ptx::latency),
    ("ptx-code", "ptxas's instructions and registers for piglit and hashcat", ptx::code),
    ("spirv-speed", "time and memory to compile hashcat to SPIR-V", spirv::speed),
    ("spirv-latency", "time to compile a small kernel to SPIR-V", spirv::latency),
    ("spirv-translator", "hashcat to SPIR-V and back, beside llvm-spirv", spirv::translation),
    ("spirv-code", "the time of kernels on an OpenCL runtime", spirv::run_time),
    ("scaling", "what ten times the input costs, on every target", scaling::all),
    // Last, since its build takes the place of the one that the others measure.
    ("riscv32", "time to compile the real programs for RISC-V, and their code", riscv32::all),
];

const MACHINE: Table = Table { title: "Processor", columns: &[("Cores", 0)] };

const PAGE: &str = "docs/performance.md";
const CHART: &str = "docs/performance.svg";

#[derive(Args)]
pub struct Options {
    /// The groups of rows to measure [default: all]
    #[arg(value_parser = PossibleValuesParser::new(
        GROUPS.iter().map(|&(name, about, _)| PossibleValue::new(name).help(about))
    ))]
    groups: Vec<String>,
    /// Measure only the rows whose names hold one of these
    #[arg(long, value_name = "TEXT", value_delimiter = ',')]
    only: Vec<String>,
    /// How often each command runs. Its best time counts
    #[arg(long, default_value = "3", value_parser = clap::value_parser!(u32).range(1..))]
    rounds: u32,
    /// Put the tables in docs/performance.md, and draw its chart
    #[arg(long, conflicts_with_all = ["groups", "only"])]
    write: bool,
}

/// What a group has to work with.
struct Bench<'a> {
    outrigger: &'a Outrigger,
    /// An empty folder of the group's own.
    scratch: &'a Path,
    rounds: u32,
    only: &'a [String],
    report: &'a mut Report,
}

impl Bench<'_> {
    /// Whether to measure the row called `name`.
    fn wants(&self, name: &str) -> bool {
        self.only.is_empty() || self.only.iter().any(|text| name.contains(text))
    }
}

pub fn run(options: &Options) -> Result<()> {
    let (outrigger, mut report) = (&Outrigger::find()?, Report::default());
    let Options { groups, only, rounds, write } = options;
    report.row(&MACHINE, &processor()?, &[thread::available_parallelism()?.get() as f64]);
    let mut failed = Vec::new();
    for &(name, _, group) in GROUPS {
        if groups.is_empty() || groups.iter().any(|it| it == name) {
            let scratch = tempfile::tempdir()?;
            let mut bench =
                Bench { outrigger, scratch: scratch.path(), rounds: *rounds, only, report: &mut report };
            let start = Instant::now();
            match group(&mut bench) {
                Ok(()) => eprintln!("{name} took {} s", start.elapsed().as_secs()),
                // The other groups' figures are worth having all the same.
                Err(error) => {
                    eprintln!("{name} failed: {error:#}");
                    report.fail(name);
                    failed.push(name);
                }
            }
        }
    }
    println!("\n{}", report.markdown().join("\n"));
    if *write {
        let page = root().join(PAGE);
        fs::write(&page, report.merged_into(&fs::read_to_string(&page)?))?;
        fs::write(root().join(CHART), chart::draw(&report))?;
    }
    ensure!(failed.is_empty(), "these groups failed: {}", failed.join(", "));
    Ok(())
}

fn processor() -> Result<String> {
    let description = fs::read_to_string("/proc/cpuinfo")?;
    let name = description.lines().find_map(|line| line.strip_prefix("model name")?.split_once(": "));
    Ok(name.map_or(env::consts::ARCH, |it| it.1).to_owned())
}
