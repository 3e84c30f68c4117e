//! `cargo ci gpu`: a folder that checks and times our PTX on any machine with an NVIDIA driver, and needs nothing
//! else there. It holds `outrigger`, this program, and PTX that was made here.

mod timing;

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context as _, Result, ensure};
use clap::Args;

use crate::corpus::piglit::{self, Program};
use crate::oracles::{Context, each, expect_values};
use crate::tools::{Outrigger, Run, tool};

const MOST_BYTES: u64 = 60_000_000;

/// The names of this program, of the list of piglit's programs and of the chip's name, in the folder.
const RUNNER: &str = "outrigger-ci";
const PROGRAMS: &str = "programs.txt";
const CHIP: &str = "chip.txt";

#[derive(Args)]
pub struct Gpu {
    /// The folder
    #[arg(default_value = "target/gpu")]
    pub folder: PathBuf,
    /// The oldest chip that it is to run on
    #[arg(long, default_value = "sm_75")]
    pub cpu: String,
    /// Don't prepare the folder, but run it on this machine's GPU
    #[arg(long, conflicts_with = "cpu")]
    pub run: bool,
    /// Only a few programs, on little data
    #[arg(long)]
    pub sample: bool,
}

impl Gpu {
    pub fn execute(&self) -> Result<()> {
        if self.run {
            return self.check();
        }
        let megabytes = self.prepare(&Outrigger::find()?)? / 1_000_000;
        let folder = self.folder.display();
        println!("{folder} has {megabytes} MB. In it, on a machine with a GPU, run: ./{RUNNER} gpu --run .");
        Ok(())
    }

    /// Fills the folder, and gives its size.
    pub fn prepare(&self, outrigger: &Outrigger) -> Result<u64> {
        let folder = &self.folder;
        fs::create_dir_all(folder)?;
        for (program, name) in [(outrigger.path(), "outrigger"), (&env::current_exe()?, RUNNER)] {
            tool("llvm-strip-22 -o").arg(folder.join(name)).arg(program).run()?;
        }
        let compile = |ir: &Path, ptx: &Path| {
            outrigger.command("compile --cpu").arg(&self.cpu).arg(ir).arg("-o").arg(ptx).run().map(drop)
        };

        let mut programs = Vec::new();
        for program in piglit::programs(if self.sample { 8 * piglit::STRIDE } else { 1 })? {
            programs.extend(program.ptx_ir()?.map(|ir| (program, ir)));
        }
        each(
            &programs,
            |(program, _)| program.name.clone(),
            |(program, ir)| {
                let (cases, ptx) = self.piglit_files(&program.name);
                fs::create_dir_all(cases.parent().context("a program has no folder")?)?;
                fs::copy(&program.path, cases)?;
                compile(ir, &ptx)
            },
        )?;
        let names: Vec<_> = programs.iter().map(|(program, _)| program.name.as_str()).collect();
        fs::write(folder.join(PROGRAMS), names.join("\n"))?;
        fs::write(folder.join(CHIP), &self.cpu)?;
        timing::prepare(self, compile)?;

        let usage = tool("du --summarize --bytes").arg(folder).run()?;
        let bytes: u64 = usage.split_whitespace().next().unwrap_or_default().parse()?;
        ensure!(self.sample || bytes <= MOST_BYTES, "{} has {bytes} bytes", folder.display());
        Ok(bytes)
    }

    /// The file with a program's cases, and its PTX.
    fn piglit_files(&self, name: &str) -> (PathBuf, PathBuf) {
        let file = |extension| self.folder.join(format!("piglit/{name}.{extension}"));
        (file("cases"), file("ptx"))
    }

    /// Runs all three parts, even if one fails.
    fn check(&self) -> Result<()> {
        let read = |name| {
            let path = self.folder.join(name);
            fs::read_to_string(&path).with_context(|| format!("can't read {}", path.display()))
        };
        let (outrigger, scratch) = (&Outrigger::at(&self.folder.join("outrigger"))?, tempfile::tempdir()?);
        let context = Context { outrigger, full: !self.sample, scratch: scratch.path() };

        let mut conform = outrigger.command("conform --target ptx --device --cpu");
        conform.arg(read(CHIP)?).args(self.sample.then_some("branches"));
        let conforms = conform.status()?.success();

        let program = |name: &str| {
            let (path, ptx) = self.piglit_files(name);
            (Program { name: name.into(), path }, ptx)
        };
        let programs: Vec<_> = read(PROGRAMS)?.lines().map(program).collect();
        let piglit = expect_values(&context, "ptx", "run --device", &programs, |ptx, _| Ok(ptx.to_owned()));
        println!("piglit: {}", piglit.as_ref().map_or_else(|error| format!("{error:#}"), String::clone));

        timing::run(self, &context)?;
        ensure!(conforms && piglit.is_ok(), "the bring-up suite or piglit fails");
        Ok(())
    }
}
