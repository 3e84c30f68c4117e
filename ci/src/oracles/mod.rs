//! The checks against outside tools and programs. A new one is a file here and a line in `CHECKS`.

mod assembly;
mod budget;
mod conformance;
mod conventions;
mod device;
mod generated;
mod install;
mod library;
mod llc_flags;
mod llvm_ir;
mod manual;
mod piglit;
mod plugins;
mod programs;
pub mod ptxas;
mod riscv32;
mod source_lines;
mod spirv;
mod spirv_builtins;
mod spirv_lifting;
mod spirv_writer;
mod start_up;
mod suites;
mod terminal;
mod translator_flags;

use std::path::Path;
use std::time::Instant;

use anyhow::{Result, bail, ensure};
use clap::builder::{PossibleValue, PossibleValuesParser};
use rayon::prelude::*;

pub use self::piglit::expect_values;
use crate::corpus::programs::{LUA, SQLITE, ZLIB};
use crate::tools::Outrigger;
use crate::{runtime, runtime_accuracy};

/// A check gives a few words on what it found right, or an error.
type Check = fn(&Context) -> Result<String>;

const CHECKS: &[(&str, &str, Check)] = &[
    ("sqlite", "SQLite prints what it prints natively", |context| programs::ours(context, &SQLITE)),
    ("zlib", "zlib prints what it prints natively", |context| programs::ours(context, &ZLIB)),
    ("lua", "Lua on newlib prints what it prints natively", |context| programs::ours(context, &LUA)),
    ("programs", "codecs, parsers and ciphers print what they print natively", programs::further),
    ("llc-objects", "llc's objects run on our linker and simulator", programs::llc_objects),
    ("halves", "programs built half by llc and half by us run", programs::halves),
    ("conventions", "our functions and llc's call each other with any signature", conventions::check),
    ("jobs", "the output is the same with any number of threads", programs::jobs),
    ("assembly", "llvm-mc makes our objects of our assembly, and llvm-objdump reads them", assembly::check),
    ("encodings", "any word, disassembled, is the same word to llvm-mc", assembly::encodings),
    ("llvm-ir", "the IR of clang 13 to 22 and rustc is the same after we write it", llvm_ir::check),
    ("llvm-releases", "LLVM 15 and 19 take clang 22's IR as we write it for them", llvm_ir::releases),
    ("conformance", "lli passes the bring-up suite", conformance::check),
    ("torture", "GCC's torture tests pass", suites::torture),
    ("csmith", "csmith's programs print their native checksums", suites::csmith),
    ("generated", "random programs give the interpreter's results on Lanai", generated::on_lanai),
    (
        "interpreter",
        "random programs and torture tests give LLVM's results in the interpreter",
        generated::interpreter,
    ),
    ("piglit-nvvm", "piglit's values come out of clang's IR for NVIDIA's GPUs", piglit::nvvm_ir),
    ("piglit-llc", "piglit's values come out of llc's PTX", piglit::llc_ptx),
    ("piglit-ptx", "piglit's values come out of our PTX", piglit::our_ptx),
    ("ptxas-piglit", "ptxas takes our PTX for piglit, and it costs no more than llc's", ptxas::piglit),
    ("ptxas-hashcat", "ptxas takes our PTX for hashcat", ptxas::hashcat),
    ("ptxas-cuda", "ptxas takes our PTX for CUDA programs, on old chips too", ptxas::cuda),
    ("ptxas-rust", "ptxas takes our PTX for rustc's IR", ptxas::rust),
    ("ptxas-files", "ptxas takes our PTX for the file tests, and for every chip", ptxas::files_and_chips),
    ("ptx-bring-up", "the bring-up suite's PTX runs, and ptxas takes it", device::bring_up),
    (
        "mock-driver",
        "the folder of `cargo ci gpu` runs on a stand-in for NVIDIA's driver",
        device::mock_driver,
    ),
    ("piglit-spirv", "piglit's values come out of our SPIR-V on an OpenCL runtime", spirv::piglit),
    ("spirv-round-trip", "they still do after SPIR-V to IR to SPIR-V", spirv::round_trip),
    ("spirv-translator", "Khronos's translator reads our SPIR-V", spirv::translator),
    (
        "spirv-lifted",
        "LLVM 15, 19 and 22 take the IR that we lift from three writers' SPIR-V",
        spirv_lifting::lifted,
    ),
    (
        "spirv-probes",
        "each family of built-ins gives what the runtime's own compiler does",
        spirv_writer::probes,
    ),
    (
        "spirv-files",
        "spirv-val takes our SPIR-V for the file tests and rustc's IR",
        spirv_writer::files_and_rust,
    ),
    (
        "spirv-generated",
        "random programs give valid SPIR-V and the interpreter's results",
        spirv_writer::generated,
    ),
    ("spirv-hashcat", "spirv-val takes our SPIR-V for hashcat", spirv::hashcat),
    (
        "spirv-device",
        "`--device` runs the bring-up suite and piglit's images on an OpenCL runtime",
        spirv::device,
    ),
    ("spirv-header", "clang's OpenCL header is written, lifted and lowered", spirv_builtins::header),
    ("spirv-exact", "lowered built-ins give what an OpenCL runtime gives", spirv_builtins::exact),
    ("spirv-images", "the interpreter's images behave as an OpenCL runtime's", spirv_builtins::images),
    (
        "spirv-three-ways",
        "a kernel runs from SPIR-V in the interpreter, as PTX and on x86-64",
        spirv_builtins::three_ways,
    ),
    ("spirv-text", "spirv-as reads our assembly, and we read spirv-dis's", spirv_lifting::text),
    ("piglit-lifted", "piglit's values come out of our SPIR-V in the interpreter", spirv_lifting::ours),
    ("piglit-lifted-llc", "they come out of llc's SPIR-V there", spirv_lifting::llcs),
    (
        "piglit-lifted-translator",
        "they come out of the translator's SPIR-V there",
        spirv_lifting::translators,
    ),
    (
        "piglit-lifted-ptx",
        "they come out of the PTX for our SPIR-V, which ptxas takes",
        spirv_lifting::as_ptx,
    ),
    (
        "source-lines",
        "outside tools find the right lines in what -g gives, and the code is the same",
        source_lines::official,
    ),
    ("runtime", "the runtime's committed IR is current", |_| {
        runtime::generate(true).map(|()| "current".into())
    }),
    ("accuracy", "the runtime's arithmetic agrees with the host's", |_| runtime_accuracy::check(20_000)),
    ("library", "the C library prints what glibc prints", library::check),
    ("budget", "a release build compiles within its budgets of instructions", budget::check),
    ("start-up", "it loads only the C library, and a small compile's code lies together", start_up::check),
    ("new-target", "a new target builds, loads and passes its stages", plugins::new_target),
    ("plugin-in-c", "a plugin written in C loads", plugins::in_c),
    ("llc-flags", "outrigger-llc has only llc's flags, and they do the same", llc_flags::check),
    (
        "translator-flags",
        "outrigger-llvm-spirv answers a command line as llvm-spirv does",
        translator_flags::check,
    ),
    ("terminal", "a terminal gets a progress line, and no object", terminal::check),
    ("install", "the packaged crates build outside the checkout", install::check),
    ("manual", "the manual's commands print what it shows", manual::check),
];

/// The checks that need an experimental target, which `.ci/run` reports without blocking.
const EXPERIMENTAL: &[(&str, &str, Check)] = &[
    ("riscv-bring-up", "the bring-up suite and random programs pass under qemu", riscv32::bring_up),
    (
        "riscv-programs",
        "SQLite runs right under qemu, and llvm-mc makes the same code of its assembly",
        riscv32::programs,
    ),
    ("riscv-encodings", "any word, disassembled, is the same word to llvm-mc", riscv32::encodings),
    ("riscv-calls", "our functions and llc's call each other with any signature", riscv32::calls_across),
    ("riscv-library", "the C library prints what glibc prints", riscv32::library),
    ("riscv-suites", "csmith's programs and GCC's torture tests pass", riscv32::suites),
    ("riscv-plugin", "a copy of riscv32, built as a plugin, gives the same bytes", riscv32::as_plugin),
    ("riscv-source-lines", "llvm-symbolizer finds the right lines in what -g gives", source_lines::riscv32),
];

/// What a check has to work with.
pub struct Context<'a> {
    pub outrigger: &'a Outrigger,
    /// Whether to run every case, not a sample.
    pub full: bool,
    /// An empty folder of its own, which is kept if the check fails.
    pub scratch: &'a Path,
}

pub fn names() -> PossibleValuesParser {
    PossibleValuesParser::new(
        CHECKS.iter().chain(EXPERIMENTAL).map(|&(name, about, _)| PossibleValue::new(name).help(about)),
    )
}

/// Runs the checks called `names`, or else all those of the official or the `experimental` targets.
pub fn run(names: &[String], experimental: bool, full: bool) -> Result<()> {
    let chosen = |table: &'static [(&str, &str, Check)], by_default: bool| -> Vec<_> {
        let is_chosen = |name| if names.is_empty() { by_default } else { names.iter().any(|it| it == name) };
        table.iter().filter(|(name, ..)| is_chosen(name)).collect()
    };
    let (official, others) = (chosen(CHECKS, !experimental), chosen(EXPERIMENTAL, experimental));
    let outrigger =
        &if others.is_empty() && !experimental { Outrigger::find() } else { Outrigger::experimental() }?;
    let mut failed = Vec::new();
    for &(name, _, check) in official.into_iter().chain(others) {
        let (start, scratch) = (Instant::now(), tempfile::tempdir()?);
        match check(&Context { outrigger, full, scratch: scratch.path() }) {
            Ok(found) => println!("ok     {name:<12} {:>4} s  {found}", start.elapsed().as_secs()),
            Err(error) => {
                println!("FAILED {name:<12} {error:#}\n       its files are in {}", scratch.keep().display());
                failed.push(name);
            }
        }
    }
    ensure!(failed.is_empty(), "failed: {}", failed.join(", "));
    Ok(())
}

/// Tries every case, in parallel. The error tells of the first few that fail, and names the others.
pub fn each<T: Sync>(
    cases: &[T],
    name: impl Fn(&T) -> String + Sync,
    check: impl Fn(&T) -> Result<()> + Sync,
) -> Result<()> {
    const IN_FULL: usize = 10;
    ensure!(!cases.is_empty(), "there are no cases");
    let progress = indicatif::ProgressBar::new(cases.len() as u64);
    let results = cases.par_iter().map(|case| (check(case), case)).inspect(|_| progress.inc(1));
    let failures: Vec<_> = results.filter_map(|(result, case)| Some((result.err()?, name(case)))).collect();
    progress.finish_and_clear();
    if failures.is_empty() {
        return Ok(());
    }
    let tell = |(index, (error, name)): (usize, &(anyhow::Error, String))| match index {
        ..IN_FULL => format!("{name}: {error:#}\n"),
        _ => format!("{name} "),
    };
    let told: String = failures.iter().enumerate().map(tell).collect();
    bail!("{} of {} failed\n{}", failures.len(), cases.len(), told.trim_end())
}
