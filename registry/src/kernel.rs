//! What follows from a target's capabilities for kernels: its code as checked IR, and launches of that code.

use std::time::Duration;

use outrigger_interp::kernel;
use outrigger_ir::{Error, Module, Result, error, verify};

use crate::{Capability, File, Launch, Target};

impl dyn Target + '_ {
    /// The error for a capability that the target doesn't have.
    pub fn lacks(&self, capability: Capability) -> Error {
        match capability {
            Capability::Launch => error!("the target {} has no kernels", self.name()),
            Capability::Device => error!("the target {} can't run on a device", self.name()),
            _ => error!("the target {} can't {capability}", self.name()),
        }
    }

    /// Turns the target's code into a verified module.
    pub fn lift(&self, code: File<'_>) -> Result<Module> {
        let lifter = self.lifter().ok_or_else(|| self.lacks(Capability::Lift))?;
        let lift = || {
            let mut module = lifter.lift(code)?;
            module.file = code.name.to_owned();
            module.load_all()?;
            verify::module(&module).map(|()| module)
        };
        lift().map_err(|error| error.in_file(code.name))
    }

    /// Runs a launch of the target's code in the interpreter, and gives the number of instructions of IR it took.
    pub fn launch(&self, code: File<'_>, launch: &mut Launch<'_>) -> Result<u64> {
        let dialect = self.dialect().ok_or_else(|| self.lacks(Capability::Launch))?;
        let mut module = self.lift(code)?;
        dialect.prepare(&mut module)?;
        kernel::run(&module, dialect, launch)
    }

    /// Runs a launch of the target's code on real hardware, and gives the time that the kernel itself took.
    pub fn launch_on_device(&self, code: File<'_>, launch: &mut Launch<'_>) -> Result<Duration> {
        let device = self.device().ok_or_else(|| self.lacks(Capability::Device))?;
        device.launch(code, launch).map_err(|error| error.in_file(code.name))
    }
}
