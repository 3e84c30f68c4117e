//! `cargo ci fuzz`: runs the fuzzers in fuzz/ from seeds of our own. What they gather stays in `.cache/fuzz`.

mod seeds;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Result, ensure};
use clap::Args;
use clap::builder::PossibleValuesParser;

use crate::tools::{Outrigger, Run, root, tool};

/// Each fuzzer, with the folders whose string literals make its dictionary.
const FUZZERS: &[(&str, &[&str])] = &[
    ("llvm-text", &["compiler/llvm/src", "compiler/ir/src", "compiler/interp/src/library"]),
    ("llvm-bitcode", &[]),
    ("spirv-binary", &[]),
    ("spirv-text", &["targets/spirv/src/grammar"]),
    ("ptx", &["targets/ptx/src/lift"]),
    ("assembly", &["compiler/codegen/src/assembly", "targets/lanai/src/isa", "targets/riscv32/src/isa"]),
    ("linker", &[]),
];

/// libFuzzer's caps: seconds for an input, and megabytes in all and in one allocation.
const CAPS: &str = "-timeout=60 -rss_limit_mb=2048 -malloc_limit_mb=1024";

#[derive(Args)]
pub struct Fuzz {
    /// The fuzzers to run [default: all]
    #[arg(value_parser = PossibleValuesParser::new(FUZZERS.iter().map(|fuzzer| fuzzer.0)))]
    names: Vec<String>,
    /// How long each runs; 0 only makes the seeds
    #[arg(long, value_name = "N", default_value_t = 1)]
    minutes: u64,
    /// Only check the fuzzers' formatting and lints
    #[arg(long, conflicts_with_all = ["names", "minutes"])]
    check: bool,
}

impl Fuzz {
    pub fn execute(&self) -> Result<()> {
        // The fuzzers try the versions of libraries that users get.
        fs::copy(root().join("Cargo.lock"), root().join("fuzz/Cargo.lock"))?;
        if self.check {
            let lint = "cargo clippy --no-default-features --target-dir ../target -- -D warnings";
            return ["cargo fmt --check", lint]
                .into_iter()
                .try_for_each(|check| tool(check).current_dir(root().join("fuzz")).run().map(drop));
        }
        seeds::make(&Outrigger::find()?)?;
        let mut findings = 0;
        for &(name, sources) in FUZZERS {
            if self.names.is_empty() || self.names.iter().any(|chosen| chosen == name) {
                fs::write(folder(name, "")?.join("dictionary"), seeds::dictionary(sources)?)?;
                findings += if self.minutes > 0 { self.run(name)? } else { 0 };
            }
        }
        ensure!(findings == 0, "there are {findings} findings");
        Ok(())
    }

    /// Runs a fuzzer, which goes on past a finding, and lists and counts the files that still show one.
    fn run(&self, name: &str) -> Result<usize> {
        let findings = folder(name, "findings")?;
        let mut fuzzer = cargo_fuzz(name)?;
        fuzzer.arg(folder(name, "corpus")?).arg(folder(name, "seeds")?).arg("--").args(CAPS.split(' '));
        fuzzer.args(["-fork=1", "-ignore_crashes=1", "-max_len=8192"]);
        fuzzer.arg(format!("-max_total_time={}", self.minutes * 60));
        fuzzer.arg(format!("-dict={}dictionary", folder(name, "")?.display()));
        let status = fuzzer.arg(format!("-artifact_prefix={}/", findings.display())).status()?;

        let mut count = 0;
        for entry in fs::read_dir(findings)? {
            let file = entry?.path();
            if cargo_fuzz(name)?.arg(&file).arg("--").args(CAPS.split(' ')).output()?.status.success() {
                fs::remove_file(file)?;
            } else {
                println!("finding: {}", file.display());
                count += 1;
            }
        }
        ensure!(status.success() || count > 0, "the fuzzer {name} ended with {status}");
        Ok(count)
    }
}

/// One of a fuzzer's folders.
fn folder(fuzzer: &str, name: &str) -> Result<PathBuf> {
    let folder = root().join(".cache/fuzz").join(fuzzer).join(name);
    fs::create_dir_all(&folder)?;
    Ok(folder)
}

/// The start of a command that builds and runs a fuzzer. Safe Rust needs no sanitizer, and so no nightly compiler.
fn cargo_fuzz(name: &str) -> Result<Command> {
    let installed = root().join(".cache/cargo-fuzz");
    let program = installed.join(Path::new("bin/cargo-fuzz").with_extension(env::consts::EXE_EXTENSION));
    if !program.exists() {
        tool("cargo install cargo-fuzz --locked --debug --root").arg(installed).run()?;
    }
    let mut command = Command::new(program);
    command
        .args(["run", "--sanitizer", "none", "--no-trace-compares", "--codegen-units", "64", name])
        .current_dir(root());
    Ok(command)
}
