//! The trait that every target implements, and the capabilities that it may add.

use std::fmt;
use std::time::Duration;

use outrigger_ir::{Error, Module, Result, error};
use outrigger_legalize::Rules;

use crate::{
    CompileOptions, Dialect, File, Launch, LiftOptions, LinkOptions, Machine, Outcome, RunOptions,
    SpecializationConstant, Triple,
};

/// A machine that Outrigger compiles for. Compiling is required; a target offers each other capability by
/// returning `Some(self)` from its method.
pub trait Target: Send + Sync {
    /// The short name that `--target` takes.
    fn name(&self) -> &str;

    /// The version of the target's crate.
    fn version(&self) -> &str;

    /// One line for `--list-targets`.
    fn description(&self) -> &str;

    /// What the project promises about the target.
    fn tier(&self) -> Tier {
        Tier::OutOfTree
    }

    /// The architectures of the triples that it serves.
    fn architectures(&self) -> &[&str];

    /// Whether it serves `architecture`. A target whose architectures carry a version overrides this.
    fn serves(&self, architecture: &str) -> bool {
        self.architectures().contains(&architecture)
    }

    /// The triple that its name stands for.
    fn default_triple(&self) -> &str;

    /// The `target datalayout` string for a triple that it serves, or why it refuses that triple.
    fn data_layout(&self, triple: &Triple) -> Result<&str>;

    /// The processors that `--cpu` takes.
    fn cpus(&self) -> &[&str] {
        &[]
    }

    /// The optional features that `--feature` takes.
    fn features(&self) -> &[&str] {
        &[]
    }

    /// The passes that `--stop-after` takes, in the order in which they run.
    fn passes(&self) -> &[&str] {
        &[]
    }

    /// What is legal on `machine`, if the target uses the shared legalizer.
    fn rules(&self, _machine: &Machine) -> Option<&Rules> {
        None
    }

    /// Says how an operation such as `udiv i128` becomes legal.
    fn explain(&self, machine: &Machine, operation: &str) -> Result<String> {
        self.rules(machine).ok_or_else(|| no_rules(self.name()))?.explain(operation)
    }

    /// Checks that the rules for each of its processors have no gap, no loop and no rule that never fires.
    fn check_rules(&self) -> Result<()> {
        let mut machine = Machine::new(self.default_triple().parse()?);
        let mut checked = Vec::new();
        for cpu in [None].into_iter().chain(self.cpus().iter().map(|cpu| Some(cpu.to_string()))) {
            machine.cpu = cpu;
            let rules = self.rules(&machine).ok_or_else(|| no_rules(self.name()))?;
            if !checked.contains(&std::ptr::from_ref(rules)) {
                rules.check().map_err(|error| match &machine.cpu {
                    Some(cpu) => error!("for {cpu}: {error}"),
                    None => error,
                })?;
                checked.push(rules);
            }
        }
        Ok(())
    }

    /// The stages of the bring-up suite that it passes; `None` claims all, as an official target must.
    fn claimed_stages(&self) -> Option<&[&str]> {
        None
    }

    /// Compiles a module that has the target's data layout. It verifies each function as it comes to it.
    ///
    /// With `options.passes.stop_after`, it returns no bytes and leaves `module` as it stands after that pass.
    /// Otherwise what is left in `module` is unspecified.
    fn compile(&self, module: &mut Module, options: &CompileOptions) -> Result<Vec<u8>>;

    /// What `bytes` hold, if they are recognizably a file for this target.
    fn identify(&self, _bytes: &[u8]) -> Option<FileKind> {
        None
    }

    /// Its assembler, if it has one.
    fn assembler(&self) -> Option<&dyn Assembler> {
        None
    }

    /// Its disassembler, if it has one.
    fn disassembler(&self) -> Option<&dyn Disassembler> {
        None
    }

    /// Its way back to IR, if it has one.
    fn lifter(&self) -> Option<&dyn Lifter> {
        None
    }

    /// Its linker, if it has one.
    fn linker(&self) -> Option<&dyn Linker> {
        None
    }

    /// Its way to run programs, if it has one.
    fn runner(&self) -> Option<&dyn Runner> {
        None
    }

    /// What the interpreter must know to run its IR, lifted or not, if it is a target for kernels.
    fn dialect(&self) -> Option<&dyn Dialect> {
        None
    }

    /// Its way to run kernels with no device, if that is not the interpreter with its dialect.
    fn launcher(&self) -> Option<&dyn Launcher> {
        None
    }

    /// Its way to make its IR fit for other targets for kernels, if it has one.
    fn front_end(&self) -> Option<&dyn FrontEnd> {
        None
    }

    /// Its way to run kernels on real hardware, if it has one.
    fn device(&self) -> Option<&dyn Device> {
        None
    }
}

pub(crate) fn no_rules(target: &str) -> Error {
    error!("the target {target} has no rules")
}

/// Turns assembly text into an object.
pub trait Assembler {
    fn assemble(&self, source: File<'_>, machine: &Machine) -> Result<Vec<u8>>;
}

/// Turns an object or an executable into assembly text.
pub trait Disassembler {
    fn disassemble(&self, binary: File<'_>) -> Result<Vec<u8>>;
}

/// Turns the target's code into IR.
pub trait Lifter {
    /// The caller has checked `options` against the two lists below.
    fn lift(&self, code: File<'_>, options: &LiftOptions) -> Result<Module>;

    /// The libraries whose built-in functions the IR can be made to call, the default first.
    fn environments(&self) -> &[&str] {
        &[]
    }

    /// The constants of `code` whose values may be chosen when it is lifted.
    fn specialization_constants(&self, _code: File<'_>) -> Result<Vec<SpecializationConstant>> {
        Ok(Vec::new())
    }
}

/// Rewrites the target's IR in the vocabulary of [`outrigger_ir::kernel`], so that other targets can compile it.
pub trait FrontEnd {
    /// Rewrites a verified module. A built-in that has to stay a call gets the attribute [`MISSING`].
    /// The code may count on groups of at most 1,024 threads.
    fn lower(&self, module: &mut Module) -> Result<()>;
}

/// The string attribute of a declared function that a library must define if it is called. Its value says why.
pub const MISSING: &str = "outrigger-missing";

/// Joins objects and archives, and what they need of the target's runtime, into an executable.
pub trait Linker {
    fn link(&self, inputs: &[File<'_>], options: &LinkOptions) -> Result<Vec<u8>>;
}

/// Runs an executable or, on a target with no linker, an object. A fault of the program is an error.
pub trait Runner {
    fn run(&self, program: File<'_>, options: RunOptions<'_>) -> Result<Outcome>;
}

/// Runs kernels with no device, and gives the number of instructions that a launch took. A loaded target has
/// this in place of a dialect, which stays in its library.
pub trait Launcher {
    /// Runs a launch of the target's code.
    fn launch_code(&self, code: File<'_>, launch: &mut Launch<'_>) -> Result<u64>;

    /// Runs a launch of a verified module that may use the target's intrinsics.
    fn launch_module(&self, module: &mut Module, launch: &mut Launch<'_>) -> Result<u64>;
}

/// Runs a kernel of the target's code on real hardware, whose driver it loads only when it is called.
pub trait Device {
    /// Says which hardware would run a launch, or why none can.
    fn describe(&self) -> Result<String>;

    /// Runs `launch`, with the [grid](Launch::grid) that the kernel's bounds give, and updates its buffers.
    /// Gives the time that the kernel itself took.
    fn launch(&self, code: File<'_>, launch: &mut Launch<'_>) -> Result<Duration>;
}

/// The kinds of file that belong to one target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FileKind {
    Assembly,
    Object,
    Archive,
    Executable,
}

/// What the project promises about a target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Tier {
    /// Built by default and always tested.
    Official,
    /// In the workspace, but built only on request.
    Experimental,
    /// Kept elsewhere by its owners.
    OutOfTree,
}

impl fmt::Display for Tier {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Official => "official",
            Self::Experimental => "experimental",
            Self::OutOfTree => "out-of-tree",
        })
    }
}

/// Something that a target can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Capability {
    Compile,
    Assemble,
    Disassemble,
    Lift,
    Link,
    Run,
    /// Running kernels in the interpreter.
    Launch,
    /// Running kernels on real hardware.
    Device,
}

impl fmt::Display for Capability {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Compile => "compile",
            Self::Assemble => "assemble",
            Self::Disassemble => "disassemble",
            Self::Lift => "lift",
            Self::Link => "link",
            Self::Run => "run",
            Self::Launch => "launch",
            Self::Device => "device",
        })
    }
}

impl dyn Target + '_ {
    /// All that the target can do.
    pub fn capabilities(&self) -> Vec<Capability> {
        let offers = [
            (Capability::Compile, true),
            (Capability::Assemble, self.assembler().is_some()),
            (Capability::Disassemble, self.disassembler().is_some()),
            (Capability::Lift, self.lifter().is_some()),
            (Capability::Link, self.linker().is_some()),
            (Capability::Run, self.runner().is_some()),
            (Capability::Launch, self.dialect().is_some() || self.launcher().is_some()),
            (Capability::Device, self.device().is_some()),
        ];
        offers.into_iter().filter_map(|(capability, offered)| offered.then_some(capability)).collect()
    }

    /// Whether the target has this capability.
    pub fn offers(&self, capability: Capability) -> bool {
        self.capabilities().contains(&capability)
    }
}

impl fmt::Debug for dyn Target + '_ {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
