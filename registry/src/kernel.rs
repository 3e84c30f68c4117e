//! What follows from a target's capabilities for kernels: its code as checked IR, and launches of that code.

use std::time::Duration;

use outrigger_interp::kernel;
use outrigger_ir::{Error, Module, Result, bail, error, verify};

use crate::{Capability, File, Launch, LiftOptions, Lifter, Target};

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
        self.lift_with(code, &LiftOptions::default())
    }

    /// As [`lift`](Target#method.lift), with options, which it checks against the target and the code.
    pub fn lift_with(&self, code: File<'_>, options: &LiftOptions) -> Result<Module> {
        let lifter = self.lifter().ok_or_else(|| self.lacks(Capability::Lift))?;
        let lift = || {
            options.check_environment(lifter)?;
            check_constants(lifter, code, options)?;
            let mut module = lifter.lift(code, options)?;
            module.file = code.name.to_owned();
            module.load_all()?;
            verify::module(&module).map(|()| module)
        };
        lift().map_err(|error| error.in_file(code.name))
    }

    /// Runs a launch of the target's code in the interpreter, and gives the number of instructions of IR it took.
    pub fn launch(&self, code: File<'_>, launch: &mut Launch<'_>) -> Result<u64> {
        match self.launcher() {
            Some(launcher) => launcher.launch_code(code, launch),
            None if self.dialect().is_none() => Err(self.lacks(Capability::Launch)),
            None => self.launch_module(&mut self.lift(code)?, launch),
        }
    }

    /// Runs a launch of a verified module that may use the target's intrinsics, likewise.
    pub fn launch_module(&self, module: &mut Module, launch: &mut Launch<'_>) -> Result<u64> {
        if let Some(launcher) = self.launcher() {
            return launcher.launch_module(module, launch);
        }
        let dialect = self.dialect().ok_or_else(|| self.lacks(Capability::Launch))?;
        dialect.prepare(module)?;
        // A built-in that is declared with odd types lowers to ill-typed IR, which the interpreter must not get.
        verify::module(module)?;
        kernel::run(module, dialect, launch)
    }

    /// Runs a launch of the target's code on real hardware, and gives the time that the kernel itself took.
    pub fn launch_on_device(&self, code: File<'_>, launch: &mut Launch<'_>) -> Result<Duration> {
        let device = self.device().ok_or_else(|| self.lacks(Capability::Device))?;
        device.launch(code, launch).map_err(|error| error.in_file(code.name))
    }
}

impl LiftOptions {
    /// Checks that `lifter` has the environment that these name.
    #[doc(hidden)]
    pub fn check_environment(&self, lifter: &dyn Lifter) -> Result<()> {
        match (self.environment.as_deref(), lifter.environments()) {
            (Some(_), []) => bail!("this code is lifted in one way only, so it takes no environment"),
            (Some(name), known) if !known.contains(&name) => Err(error!("{name:?} is not an environment")
                .with_help(format!("choose from {}", known.join(", ")))),
            _ => Ok(()),
        }
    }
}

fn check_constants(lifter: &dyn Lifter, code: File<'_>, options: &LiftOptions) -> Result<()> {
    if options.constants.is_empty() {
        return Ok(());
    }
    let mut declared = lifter.specialization_constants(code)?;
    declared.sort_by_key(|constant| constant.id);
    for given in &options.constants {
        let (id, type_name) = (given.id, &given.type_name);
        let Ok(index) = declared.binary_search_by_key(&id, |constant| constant.id) else {
            bail!("no specialization constant has the id {id}");
        };
        let own = &declared[index];
        if own.type_name != *type_name {
            bail!("the specialization constant {id} is an {}, not an {type_name}", own.type_name);
        }
        if own.value.len() != given.value.len() {
            bail!("an {type_name} takes {} bytes, not {}", own.value.len(), given.value.len());
        }
    }
    Ok(())
}
