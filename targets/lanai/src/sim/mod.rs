//! The simulator. [`step`] says what every instruction does; [`fast`] runs the common ones from a predecoded
//! copy of the code, and leaves whatever is unusual to it.

mod alu;
mod fast;
mod fault;
mod helpers;
mod host;
mod memory;
mod profile;
mod step;
mod trace;
mod unwind;

use std::ops::Range;

use outrigger_codegen::object::Object;
use outrigger_ir::{Result, bail};
use outrigger_registry::{Outcome, RunOptions};

use crate::isa::{ARCHITECTURE, Register};
use alu::Flags;
use fast::Code;
use fault::{Fault, Stop};
use helpers::HelperMeter;
use host::Host;
use memory::Memory;
use profile::Profiler;
use trace::Tracer;

/// The addresses that a program's code and data may take.
pub(crate) const PROGRAM_ADDRESSES: Range<u32> = memory::FIRST_ADDRESS..0xe000_0000;

/// Output is passed on at least once in this many instructions, so that a long run shows its progress.
const FLUSH_INTERVAL: u64 = 1 << 24;

/// The state of the processor.
struct Processor {
    /// Those past the 32nd serve [`fast`]; with 256, a byte needs no check as an index.
    registers: [u32; 256],
    flags: Flags,
    pc: u32,
    /// The address of the instruction that ran last.
    previous_pc: u32,
    /// Jumps under way: where control goes after the next instruction, the one after it, and the third.
    jumps: [Option<u32>; 3],
    steps: u64,
}

impl Processor {
    fn get(&self, register: Register) -> u32 {
        self.registers[usize::from(register.number())]
    }
}

struct Simulator<'a> {
    executable: &'a Object,
    processor: Processor,
    memory: Memory,
    host: Host<'a>,
    profiler: Option<Profiler>,
}

/// Runs an executable to its exit. A fault is an error that names the instruction, its function and its source line.
pub(crate) fn run(executable: &Object, options: RunOptions<'_>) -> Result<Outcome> {
    let RunOptions { arguments, stdin, stdout, stderr, max_steps, trace, helper_cost, profile, .. } = options;
    let mut simulator = Simulator::new(executable, &arguments, Host::new(stdin, stdout, stderr))?;
    let mut code = Code::new(executable);
    let mut meter = helper_cost.map(|cost| HelperMeter::new(executable, &mut code, cost));
    let tracer = trace.then(|| Tracer::new(executable));
    simulator.profiler = profile.is_some().then(|| Profiler::new(code.words()));
    let stop = simulator.run(&mut code, max_steps.unwrap_or(u64::MAX), meter.as_mut(), tracer);
    if let Some((profile, profiler)) = profile.zip(simulator.profiler.take()) {
        profile.extend(profiler.by_function(executable));
    }
    let flushed = simulator.host.flush();
    match (stop, flushed) {
        (Stop::Fault(fault), _) | (_, Err(fault)) => Err(simulator.report(fault)),
        (Stop::Exit(status), Ok(())) => {
            let steps = simulator.processor.steps;
            Ok(Outcome::new(status, Some(meter.map_or(steps, |meter| meter.count(steps)))))
        }
    }
}

impl<'a> Simulator<'a> {
    /// Loads the program, as if its entry had just been called with its arguments and the bounds of its heap.
    fn new(executable: &'a Object, arguments: &[Vec<u8>], host: Host<'a>) -> Result<Self> {
        let (Some(entry), ARCHITECTURE) = (executable.entry, executable.architecture) else {
            bail!("this is not a Lanai executable");
        };
        let mut memory = Memory::new(executable)?;
        let argv = memory.place_arguments(arguments)?;
        let heap = memory.heap();
        let mut registers = [0; 256];
        let initial =
            [(1, u32::MAX), (6, arguments.len() as u32), (7, argv), (18, heap.start), (19, heap.end)];
        for (number, value) in initial {
            registers[number] = value;
        }
        // The word there is zero, so a return from the entry faults.
        registers[usize::from(Register::SP.number())] = argv - 4;
        let processor = Processor {
            registers,
            flags: Flags::default(),
            pc: entry,
            previous_pc: entry,
            jumps: [None; 3],
            steps: 0,
        };
        Ok(Self { executable, processor, memory, host, profiler: None })
    }

    fn run(
        &mut self,
        code: &mut Code,
        max_steps: u64,
        mut meter: Option<&mut HelperMeter>,
        tracer: Option<Tracer<'_>>,
    ) -> Stop {
        let mut next_flush = FLUSH_INTERVAL;
        let mut advance = || {
            let limit = next_flush.min(max_steps.saturating_sub(code.words() as u64));
            match &mut self.profiler {
                _ if tracer.is_some() => {}
                Some(profiler) => {
                    code.run(&mut self.processor, &mut self.memory, limit, |it| profiler.count_run(it))
                }
                None => code.run(&mut self.processor, &mut self.memory, limit, drop),
            }
            if self.processor.steps >= max_steps {
                return Err(Fault::StepLimit(max_steps).into());
            }
            if self.processor.steps >= next_flush {
                next_flush = self.processor.steps + FLUSH_INTERVAL;
                self.host.flush()?;
            }
            if let Some(meter) = &mut meter {
                meter.observe(&self.processor, &self.memory, code);
            }
            match &tracer {
                Some(tracer) => tracer.step(self),
                None => self.step(),
            }
        };
        loop {
            if let Err(stop) = advance() {
                return stop;
            }
        }
    }
}

#[cfg(test)]
mod tests;
