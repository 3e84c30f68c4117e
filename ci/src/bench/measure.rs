//! The time and the memory of whole processes.

use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result};

use crate::tools::{Run, tool};

/// What a process took.
#[derive(Clone, Copy)]
pub struct Cost {
    pub milliseconds: f64,
    /// Its peak resident memory.
    pub mebibytes: f64,
}

/// Runs every command once in each round, so that a busy moment falls on all, and gives each one's best time.
pub fn best<const N: usize>(rounds: u32, mut commands: [Command; N]) -> Result<[Cost; N]> {
    let mut costs = [Cost { milliseconds: f64::INFINITY, mebibytes: 0.0 }; N];
    for round in 0..rounds {
        for (command, cost) in commands.iter_mut().zip(&mut costs) {
            let start = Instant::now();
            // Asking for the memory takes a second process, so only the first round does.
            if round == 0 {
                cost.mebibytes = peak_memory(command)?;
            } else {
                command.run()?;
            }
            cost.milliseconds = cost.milliseconds.min(start.elapsed().as_secs_f64() * 1e3);
        }
    }
    Ok(costs)
}

fn peak_memory(command: &Command) -> Result<f64> {
    let told = tool("time --format %M").arg(command.get_program()).args(command.get_args()).streams()?.stderr;
    let kibibytes: f64 = told.lines().last().unwrap_or_default().parse().context("`time` gave no memory")?;
    Ok(kibibytes / 1024.0)
}
