//! The reference interpreter: runs IR as it is read, or as it stands after any pass.
//!
//! The program, its memory and its threads are three things. The program never changes, a thread is only data,
//! and whoever runs a thread serves its calls to the outside.
//!
//! ```
//! # use outrigger_llvm::Mode;
//! let text = "define i32 @twice(i32 %n) { %sum = add i32 %n, %n  ret i32 %sum }";
//! let module = outrigger_llvm::read("twice.ll", text.into(), Mode::Compile)?;
//! let mut interpreter = outrigger_interp::Interpreter::new(&module)?;
//! assert_eq!(interpreter.call(module.find("twice").unwrap(), &[21])?, [42]);
//! # Ok::<(), outrigger_ir::Error>(())
//! ```

mod code;
mod decode;
mod execute;
pub mod kernel;
mod library;
mod memory;
mod program;
mod scalar;
mod shape;
mod start;
mod thread;
mod words;

use std::io::{self, Read, Write};

use outrigger_ir::{Error, GlobalId, Module, Result, error};

use crate::code::Callee;
use crate::library::Library;
use crate::memory::Memory;
use crate::program::Program;
use crate::thread::{Event, Thread};

/// How to run a program. Its streams are all that it reaches of the host; by default they lead nowhere.
#[non_exhaustive]
pub struct Options<'a> {
    pub stdin: Box<dyn Read + 'a>,
    pub stdout: Box<dyn Write + 'a>,
    pub stderr: Box<dyn Write + 'a>,
    /// The number of instructions after which a run or a call is an error.
    pub max_steps: Option<u64>,
    /// Whether a load or store at an address that lacks the alignment it states is an error.
    pub check_alignment: bool,
}

impl Default for Options<'_> {
    fn default() -> Self {
        let (stdin, stdout, stderr) = (Box::new(io::empty()), Box::new(io::sink()), Box::new(io::sink()));
        Self { stdin, stdout, stderr, max_steps: None, check_alignment: false }
    }
}

/// A verified module, loaded into a memory of its own.
pub struct Interpreter<'a> {
    program: Program<'a>,
    memory: Memory<'a>,
    library: Library,
    options: Options<'a>,
    /// Kept from one call to the next, for its memory.
    thread: Thread,
    /// How many instructions may still run.
    fuel: i64,
}

/// Why a call didn't return.
enum Stop {
    Exit(i32),
    Fault(Error),
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Fault(error)
    }
}

impl<'a> Interpreter<'a> {
    /// Loads `module`, with the default options.
    pub fn new(module: &'a Module) -> Result<Self> {
        Self::with_options(module, Options::default())
    }

    /// Loads `module`: its variables get their first values, and no code runs yet.
    pub fn with_options(module: &'a Module, options: Options<'a>) -> Result<Self> {
        Self::load(module, Memory::new(module), options, |_| None)
    }

    /// `supply` may give the address of a variable that the module only declares.
    fn load(
        module: &'a Module,
        mut memory: Memory<'a>,
        options: Options<'a>,
        supply: impl Fn(GlobalId) -> Option<u64>,
    ) -> Result<Self> {
        let library = Library::new(module, &mut memory).map_err(|error| error.in_file(&module.file))?;
        let supply = |global| supply(global).or_else(|| library.variable(module.name_of(global)));
        let program = Program::load(module, &mut memory, options.check_alignment, supply)?;
        let mut interpreter = Self { program, memory, library, options, thread: Thread::default(), fuel: 0 };
        interpreter.fuel = interpreter.full_fuel();
        Ok(interpreter)
    }

    /// Calls a function that the module defines.
    ///
    /// The arguments and the result are lists of words. Each scalar, taking fields, elements and lanes depth
    /// first, has as many words as its bits need, least significant first.
    pub fn call(&mut self, function: GlobalId, arguments: &[u64]) -> Result<&[u64]> {
        self.fuel = self.full_fuel();
        let mut thread = std::mem::take(&mut self.thread);
        let ended = self.run(&mut thread, function, arguments);
        thread.cut_stack(&mut self.memory, 0);
        self.thread = thread;
        match ended {
            Ok(()) => Ok(self.thread.result()),
            Err(Stop::Fault(error)) => Err(self.program.module.locate_global(error, function)),
            Err(Stop::Exit(status)) => {
                Err(self.thread.locate(&self.program, error!("the program exits with {status}")))
            }
        }
    }

    /// How many instructions the last run or call executed. A block counts in full once it is entered.
    pub fn instructions(&self) -> u64 {
        self.full_fuel().abs_diff(self.fuel)
    }

    /// The name of each function that has run, with the number of instructions executed in it so far.
    pub fn profile(&self) -> impl Iterator<Item = (String, u64)> {
        let ran = self.program.decoded().filter(|code| code.executed.get() != 0);
        ran.map(|code| (self.program.module.name_of(code.function).to_string(), code.executed.get()))
    }

    /// Puts `bytes` into a new object in the program's memory, and gives its address.
    pub fn allocate(&mut self, bytes: &[u8]) -> Result<u64> {
        self.memory.place(bytes)
    }

    /// The address of a function or variable.
    pub fn address(&self, global: GlobalId) -> u64 {
        self.program.addresses[global]
    }

    /// Reads the program's memory.
    pub fn read(&self, address: u64, length: u64) -> Result<&[u8]> {
        self.memory.read(address, length)
    }

    fn full_fuel(&self) -> i64 {
        self.options.max_steps.and_then(|steps| steps.try_into().ok()).unwrap_or(i64::MAX)
    }

    /// Runs `function` on `thread` until it returns.
    fn run(&mut self, thread: &mut Thread, function: GlobalId, arguments: &[u64]) -> Result<(), Stop> {
        thread.start(&self.program, self.program.code(function)?, arguments)?;
        loop {
            let served = match thread.run(&self.program, &mut self.memory, &mut self.fuel)? {
                Event::Finished => return Ok(()),
                Event::External(name) => library::serve(self, thread, name),
                Event::OutOfFuel => {
                    Err(error!("the program is past its limit of {} steps", self.full_fuel()).into())
                }
            };
            served.map_err(|stop| match stop {
                Stop::Fault(error) => Stop::Fault(thread.locate(&self.program, error)),
                exit => exit,
            })?;
        }
    }

    /// Runs the function at `address` on a new thread, and gives the first word of its result.
    fn call_back(&mut self, address: u64, arguments: &[u64]) -> Result<u64, Stop> {
        let Callee::Defined(function) = self.program.callee_at(address)? else {
            return Err(error!("the C library can call only functions that the module defines").into());
        };
        let mut thread = Thread::default();
        self.run(&mut thread, function, arguments)?;
        Ok(thread.result().first().copied().unwrap_or(0))
    }
}
