//! The functions that a module may call without defining them: a small C library, and a compiler's routines.

pub(crate) mod format;
mod languages;
mod routines;
mod stdio;
mod stdlib;
mod string;

use std::rc::Rc;

use bstr::ByteSlice;
use outrigger_ir::{Module, Name, Result, Type, error};
use rustc_hash::FxHashMap;

use self::routines::Routine;
pub(crate) use self::stdio::stream_fault;
use crate::code::Code;
use crate::memory::Memory;
use crate::thread::Thread;
use crate::words::{self, Words};
use crate::{Interpreter, Stop};

/// The library's variables, each of one word. A stream points to itself. The first four are laid out as
/// newlib's headers expect to find them behind `_impure_ptr`.
const VARIABLES: [&str; 5] = ["errno", "stdin", "stdout", "stderr", "_impure_ptr"];

pub(crate) struct Library {
    /// The size of a pointer, and of `long`.
    word: u8,
    variables: u64,
    /// Functions and their arguments.
    pub(crate) exit_handlers: Vec<(u64, u64)>,
    /// How many calls back into the program are under way.
    depth: u32,
    random: u64,
    /// What each name that has been called means, if it is an arithmetic routine's.
    routines: FxHashMap<Name, Option<Routine>>,
}

impl Library {
    pub(crate) fn new(module: &Module, memory: &mut Memory<'_>) -> Result<Self> {
        let word = module.store_size(Type::PTR).min(8) as u8;
        let variables = memory.place(&vec![0; usize::from(word) * VARIABLES.len()])?;
        let address = |index: u64| variables + index * u64::from(word);
        for (variable, target) in [(1, 1), (2, 2), (3, 3), (4, 0)] {
            memory.store(address(variable), word, address(target))?;
        }
        let (exit_handlers, routines) = Default::default();
        Ok(Self { word, variables, exit_handlers, depth: 0, random: 1, routines })
    }

    /// The address of one of the library's variables.
    pub(crate) fn variable(&self, name: &[u8]) -> Option<u64> {
        VARIABLES
            .iter()
            .position(|it| it.as_bytes() == name)
            .map(|index| self.variables + u64::from(self.word) * index as u64)
    }
}

/// A call that waits for the library.
struct Request<'r, 'a> {
    interpreter: &'r mut Interpreter<'a>,
    thread: &'r mut Thread,
    code: Rc<Code>,
    call: usize,
    base: usize,
}

/// The result of a function, or `None` where a part of the library has no function of that name.
type Answer = Result<Option<u64>, Stop>;

impl Request<'_, '_> {
    /// An argument's words; none if the call has no such argument.
    fn words(&self, index: usize) -> &[u64] {
        let argument = self.code.calls[self.call].arguments.get(index);
        argument.map_or(&[], |it| {
            &self.thread.registers[self.base + it.place.slot as usize..][..it.words as usize]
        })
    }

    fn bits(&self, index: usize) -> u32 {
        let argument = self.code.calls[self.call].arguments.get(index);
        argument.map_or(0, |it| self.interpreter.program.shapes.bits(it.place.ty))
    }

    fn unsigned(&self, index: usize) -> u64 {
        self.words(index).first().copied().unwrap_or(0)
    }

    fn signed(&self, index: usize) -> i64 {
        words::sign_extend(self.unsigned(index), words::unused(self.bits(index).min(64)))
    }

    /// The first arguments, as unsigned numbers.
    fn arguments<const N: usize>(&self) -> [u64; N] {
        std::array::from_fn(|index| self.unsigned(index))
    }

    /// Makes a `va_list` of the arguments from `first` on.
    fn variadics(&mut self, first: usize) -> Result<u64> {
        let Interpreter { program, memory, .. } = self.interpreter;
        let arguments = self.code.calls[self.call].arguments.get(first..).unwrap_or_default();
        self.thread.pack(program, memory, arguments, self.base)
    }

    fn answer(&mut self, name: Name) -> Result<Words, Stop> {
        let text = self.interpreter.program.module.names[name].to_str().unwrap_or_default();
        // A target's copy of a routine has a prefix, so that it meets no user's name.
        let plain = text.strip_prefix("__outrigger_").unwrap_or(text).trim_start_matches('\x01');
        if let Some(routine) =
            *self.interpreter.library.routines.entry(name).or_insert_with(|| Routine::named(plain))
        {
            return Ok(routine.run(self)?);
        }
        for part in [string::call, stdlib::call, stdio::call, languages::call] {
            if let Some(result) = part(self, plain)? {
                return Ok(Words::from_slice(&[result]));
            }
        }
        if let Some(result) = languages::complex(self, plain)? {
            return Ok(result);
        }
        if text.starts_with("llvm.") {
            return Err(error!("the interpreter can't model the intrinsic @{text}").into());
        }
        let unknown = error!("the program calls @{text}, which neither it nor the interpreter defines");
        Err(unknown.with_help("pass the IR that defines it as another input").into())
    }
}

/// Runs the function `name` for the call at which `thread` waits.
pub(crate) fn serve(interpreter: &mut Interpreter<'_>, thread: &mut Thread, name: Name) -> Result<(), Stop> {
    let Some((frame, call)) = thread.waiting_call() else { return Ok(()) };
    let (code, base) = (frame.code.clone(), frame.base);
    let result = Request { interpreter, thread, code, call, base }.answer(name)?;
    thread.reply(&interpreter.program, &result);
    Ok(())
}
