//! What callers pass to a target, and what a run gives back.

use std::io::{Read, Write};

use outrigger_ir::pass;

use crate::Triple;

/// An input's bytes, with the name that errors call it by.
#[derive(Clone, Copy, Debug)]
pub struct File<'a> {
    pub name: &'a str,
    pub bytes: &'a [u8],
}

/// One member of a target's family of machines.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Machine {
    pub triple: Triple,
    /// One of [`Target::cpus`](crate::Target::cpus), or `None` for the target's choice.
    pub cpu: Option<String>,
    /// Those of [`Target::features`](crate::Target::features) that the code may use.
    pub features: Vec<String>,
}

impl Machine {
    /// The default machine of `triple`.
    pub fn new(triple: Triple) -> Self {
        Self { triple, cpu: None, features: Vec::new() }
    }
}

/// The form of compiled code.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Emit {
    #[default]
    Assembly,
    Object,
}

/// How to compile a module.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct CompileOptions {
    pub machine: Machine,
    pub emit: Emit,
    /// Optimization, threads, and where to verify or stop.
    pub passes: pass::Options,
    /// Gives each function a section of its own, which a linker can drop.
    pub function_sections: bool,
    /// Gives each variable a section of its own, which a linker can drop.
    pub data_sections: bool,
}

impl CompileOptions {
    /// Assembly for the default machine of `triple`.
    pub fn new(triple: Triple) -> Self {
        Self {
            machine: Machine::new(triple),
            emit: Emit::default(),
            passes: pass::Options::default(),
            function_sections: false,
            data_sections: false,
        }
    }
}

/// How to turn a target's code into IR.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct LiftOptions {
    /// One of [`Lifter::environments`](crate::Lifter::environments), or `None` for the first.
    pub environment: Option<String>,
    /// Values in place of the code's own. Of two with the same id, the later counts.
    pub constants: Vec<SpecializationConstant>,
}

/// A scalar constant in a target's code, whose value the code's user may choose.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SpecializationConstant {
    pub id: u32,
    /// `i1`, `i32`, `f64` and so on.
    pub type_name: String,
    /// Little-endian, in as many bytes as the type takes.
    pub value: Vec<u8>,
}

impl SpecializationConstant {
    pub fn new(id: u32, type_name: impl Into<String>, value: Vec<u8>) -> Self {
        Self { id, type_name: type_name.into(), value }
    }
}

/// How to link a program.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct LinkOptions {}

/// How to run a program. Its streams are all that it reaches of the host.
#[non_exhaustive]
pub struct RunOptions<'a> {
    /// `argv`, from the program's name on.
    pub arguments: Vec<Vec<u8>>,
    pub stdin: &'a mut dyn Read,
    pub stdout: &'a mut dyn Write,
    pub stderr: &'a mut dyn Write,
    /// The number of instructions after which the run is an error.
    pub max_steps: Option<u64>,
    /// Whether each executed instruction is written to `stderr`.
    pub trace: bool,
    /// Counts each call of one of libgcc's arithmetic helpers as this many instructions, whatever it takes.
    pub helper_cost: Option<u64>,
    /// Takes the name of each function that ran, with the number of instructions executed in it, even if the
    /// run ends in a fault. A target that can't tell adds nothing, and nor does a plugin after a fault.
    pub profile: Option<&'a mut Vec<(String, u64)>>,
}

impl<'a> RunOptions<'a> {
    /// A run with no arguments and no limit.
    pub fn new(stdin: &'a mut dyn Read, stdout: &'a mut dyn Write, stderr: &'a mut dyn Write) -> Self {
        Self {
            arguments: Vec::new(),
            stdin,
            stdout,
            stderr,
            max_steps: None,
            trace: false,
            helper_cost: None,
            profile: None,
        }
    }
}

/// How a program ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// What `main` returned or `exit` was given, in full.
    pub status: i32,
    /// The number of instructions executed, where they were counted.
    pub instructions: Option<u64>,
}

impl Outcome {
    pub fn new(status: i32, instructions: Option<u64>) -> Self {
        Self { status, instructions }
    }
}
