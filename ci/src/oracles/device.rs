//! PTX beyond the assembler's checks: the bring-up suite, and `--device` on a stand-in for NVIDIA's driver.

use std::fs;
use std::process::Command;

use anyhow::{Result, ensure};

use super::{Context, each, ptxas};
use crate::corpus::piglit::CHIP;
use crate::gpu::Gpu;
use crate::tools::{Run, root, tool};

/// Of how many programs one goes through ptxas by default.
const STRIDE: usize = 8;

/// Each program runs in the interpreter, and ptxas takes it.
pub fn bring_up(context: &Context) -> Result<String> {
    let list = context.outrigger.command("conform --list").run()?;
    let names: Vec<_> = list.lines().step_by(if context.full { 1 } else { STRIDE }).collect();
    context.outrigger.command("conform --target ptx --cpu").arg(CHIP).args(&names).run()?;
    each(
        &names,
        |&name| name.into(),
        |name| {
            let ir = context.scratch.join(name.replace('/', "-") + ".ll");
            fs::write(&ir, context.outrigger.command("conform --print").arg(name).run()?)?;
            ptxas::assemble(&ptxas::compile(context, &ir, &format!("suite-{name}"), CHIP, "")?, CHIP, "-c")
                .map(drop)
        },
    )?;
    Ok(format!("{} programs", names.len()))
}

/// A sample of the folder of `cargo ci gpu` runs, with the interpreter behind the driver's functions.
pub fn mock_driver(context: &Context) -> Result<String> {
    // With the whole workspace's features, it is what `cargo test` has built already.
    let build = "cargo build --workspace --example mock_driver --target-dir target";
    tool(build).current_dir(root()).run()?;
    fs::copy(root().join("target/debug/examples/libmock_driver.so"), context.scratch.join("libcuda.so.1"))?;
    let gpu = Gpu { folder: context.scratch.join("gpu"), cpu: "sm_75".into(), run: false, sample: true };
    gpu.prepare(context.outrigger)?;
    let mut runner = Command::new(gpu.folder.join("outrigger-ci"));
    runner
        .args(["gpu", "--sample", "--run", "."])
        .current_dir(&gpu.folder)
        .env("LD_LIBRARY_PATH", context.scratch);
    let printed = runner.streams()?;
    ensure!(printed.stderr.contains("mock driver"), "another driver ran: {}", printed.stderr);
    Ok(printed.stdout.lines().find(|line| line.starts_with("piglit")).unwrap_or_default().into())
}
