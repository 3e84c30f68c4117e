//! A thread: its frames, its registers and its objects on the stack, and how calls change them.
//!
//! A thread stops at each call to a function that the module doesn't define, and waits for the result. So
//! whoever runs threads can serve such a call at once, or hold the thread until others have caught up.

use std::rc::Rc;

use outrigger_ir::{Error, Name, Result, Type, bail, limits};

use crate::code::{Call, Callee, Code, Passed, Step};
use crate::execute::Pause;
use crate::memory::{Memory, Object, Origin};
use crate::program::Program;
use crate::shape::Place;
use crate::words;

pub(crate) struct Frame {
    pub(crate) code: Rc<Code>,
    /// Its first register among the thread's.
    pub(crate) base: usize,
    /// The next step to run.
    pub(crate) next: usize,
    /// How many objects were on the stack before it.
    pub(crate) stack_start: usize,
    pub(crate) variadics: u64,
    /// Tells it from other frames that stood at its depth.
    serial: u32,
}

/// Why a thread stopped.
pub(crate) enum Event {
    /// Its first function returned: see [`Thread::result`].
    Finished,
    /// It called a function that the module doesn't define, and waits for [`Thread::reply`].
    External(Name),
    /// The block that it entered has more instructions than it was allowed.
    OutOfFuel,
}

/// What `setjmp` keeps: a frame's depth, serial and next step, and the height of the stack.
pub(crate) type JumpPoint = [u32; 4];

#[derive(Default)]
pub(crate) struct Thread {
    pub(crate) registers: Vec<u64>,
    pub(crate) frames: Vec<Frame>,
    pub(crate) stack: Vec<Object>,
    /// Counts frames and junk.
    pub(crate) serial: u32,
    result: std::ops::Range<usize>,
}

/// Cuts a scalar to the width of `ty`, where a caller and its callee disagree on a type.
fn fit(program: &Program<'_>, registers: &mut [u64], ty: Type) {
    if let Some(last) = registers.last_mut().filter(|_| !ty.is_aggregate()) {
        *last = words::truncate(*last, words::unused(program.shapes.bits(ty)));
    }
}

/// Whether one side of a call has an argument or the result in memory, and the other has it as a value.
fn disagree_on_memory(call: &Call, code: &Code) -> bool {
    let is_object_for_value = |a: &Passed, b: &Passed| a.copied.is_some() && !b.place.ty.is_pointer();
    let mut pairs = call.arguments.iter().zip(&code.parameters);
    // A result in memory takes one more argument.
    let moves_result = (call.result.place.ty == Type::VOID) != (code.result == Type::VOID)
        && call.arguments.len() != code.parameters.len();
    moves_result || pairs.any(|(a, b)| is_object_for_value(a, b) || is_object_for_value(b, a))
}

impl Thread {
    /// Sets the thread at the start of a function. Arguments that are missing are zero.
    pub(crate) fn start(&mut self, program: &Program<'_>, code: &Rc<Code>, arguments: &[u64]) -> Result<()> {
        self.frames.clear();
        self.push(code, 0)?;
        let words = code.parameters.iter().map(|parameter| parameter.words as usize).sum();
        let arguments = arguments.iter().chain(std::iter::repeat(&0));
        self.registers[..words].iter_mut().zip(arguments).for_each(|(to, from)| *to = *from);
        for &Passed { place, words, .. } in &code.parameters {
            if place.ty.is_aggregate() || place.ty.is_vector() {
                for leaf in program.shapes.leaves(place)? {
                    fit(program, &mut self.registers[leaf.range()], leaf.ty);
                }
            } else {
                fit(program, &mut self.registers[place.slot as usize..][..words as usize], place.ty);
            }
        }
        Ok(())
    }

    /// Gives a thread that has just started its own copy of each `byval` argument.
    pub(crate) fn copy_arguments(&mut self, memory: &mut Memory<'_>, code: &Code) -> Result<()> {
        for &Passed { place, copied, .. } in &code.parameters {
            if let Some(copied) = copied {
                let slot = place.slot as usize;
                self.registers[slot] = self.copy_object(memory, self.registers[slot], copied)?;
            }
        }
        Ok(())
    }

    /// What the first function returned.
    pub(crate) fn result(&self) -> &[u64] {
        &self.registers[self.result.clone()]
    }

    /// Runs until something happens that the thread can't deal with alone. Each instruction takes one `fuel`.
    pub(crate) fn run(
        &mut self,
        program: &Program<'_>,
        memory: &mut Memory<'_>,
        fuel: &mut i64,
    ) -> Result<Event> {
        while let Some(frame) = self.frames.last() {
            let (code, base, before) = (frame.code.clone(), frame.base, *fuel);
            let paused = self.execute(&code, memory, fuel);
            code.executed.update(|count| count + before.abs_diff(*fuel));
            let event = paused.and_then(|pause| match pause {
                Pause::Call(call) => self.call(program, memory, &code.calls[call as usize], base),
                Pause::Return(value) => {
                    self.leave(program, memory, &code, base + value as usize);
                    Ok(None)
                }
                Pause::OutOfFuel => Ok(Some(Event::OutOfFuel)),
            });
            if let Some(event) = event.map_err(|error| self.locate(program, error))? {
                return Ok(event);
            }
        }
        Ok(Event::Finished)
    }

    /// Places `error` at the step that ran last.
    pub(crate) fn locate(&self, program: &Program<'_>, error: Error) -> Error {
        match self.frames.last() {
            Some(frame) => program.locate(error, &frame.code, frame.next.saturating_sub(1)),
            None => error,
        }
    }

    /// Checks that one more frame and `registers` fit in a `share`th of the room for stacks.
    #[inline]
    fn check_room(&self, registers: usize, share: usize) -> Result<()> {
        let most_registers = limits::INTERPRETED_MEMORY as usize / 16;
        if self.frames.len() * share >= limits::INTERPRETED_CALLS || registers > most_registers / share {
            bail!("the stack overflows, {} calls deep", self.frames.len());
        }
        Ok(())
    }

    /// Checks the stack of one of `share` threads that run side by side.
    pub(crate) fn check_depth(&self, share: usize) -> Result<()> {
        let (outermost, newest) = (self.frames.first(), self.frames.last());
        // One large function is no recursion, so only the frames between these two count.
        let between =
            outermost.zip(newest).map(|(first, last)| last.base.saturating_sub(first.code.frame_words()));
        self.check_room(between.unwrap_or(0), share)
    }

    #[inline]
    fn push(&mut self, code: &Rc<Code>, base: usize) -> Result<()> {
        let end = base + code.frame_words();
        self.check_room(end, 1)?;
        if self.registers.len() < end {
            self.registers.resize(end, 0);
        }
        self.registers[end - code.constants.len()..end].copy_from_slice(&code.constants);
        self.serial = self.serial.wrapping_add(1);
        let (stack_start, serial) = (self.stack.len(), self.serial);
        self.frames.push(Frame { code: code.clone(), base, next: 0, stack_start, variadics: 0, serial });
        Ok(())
    }

    /// Frees the objects above `height`.
    pub(crate) fn cut_stack(&mut self, memory: &mut Memory<'_>, height: usize) {
        self.stack.drain(height.min(self.stack.len())..).for_each(|object| memory.free(object));
    }

    fn allocate(&mut self, memory: &mut Memory<'_>, size: u64, align: u64) -> Result<u64> {
        let (object, address) = memory.demand(size, align, Origin::Stack)?;
        self.stack.push(object);
        Ok(address)
    }

    /// Copies a value between frames.
    #[inline]
    fn pass(&mut self, program: &Program<'_>, to: usize, wanted: Passed, from: usize, ty: Type, words: u32) {
        let (given, end) = (words.min(wanted.words) as usize, to + wanted.words as usize);
        match given {
            1 => self.registers[to] = self.registers[from],
            _ => self.registers.copy_within(from..from + given, to),
        }
        if ty != wanted.place.ty {
            self.registers[to + given..end].fill(0);
            fit(program, &mut self.registers[to..end], wanted.place.ty);
        }
    }

    fn call(
        &mut self,
        program: &Program<'_>,
        memory: &mut Memory<'_>,
        call: &Call,
        caller: usize,
    ) -> Result<Option<Event>> {
        let mut callee = call.callee;
        let code = loop {
            match callee {
                Callee::Defined(function) => break program.code(function)?,
                Callee::External(name) => return Ok(Some(Event::External(name))),
                Callee::Indirect(slot) => {
                    callee = program.callee_at(self.registers[caller + slot as usize])?
                }
            }
        };
        // A GPU has small arrays in registers, so such a call may well work there. Here it would pass an address.
        if program.dialect.is_some() && disagree_on_memory(call, code) {
            bail!(
                "the call and its callee disagree on whether an argument or the result is an array in memory"
            );
        }
        let depth = self.frames.len();
        let base = caller + self.frames[depth - 1].code.frame_words();
        self.push(code, base)?;
        if let Err(error) = self.pass_arguments(program, memory, call, code, caller, base) {
            self.frames.pop();
            return Err(error);
        }
        if call.tail {
            let old = self.frames.swap_remove(depth - 1);
            let new = &mut self.frames[depth - 1];
            self.registers.copy_within(base..base + code.frame_words(), caller);
            if old.code.variadic {
                new.variadics = old.variadics;
            } else {
                self.stack.drain(old.stack_start..new.stack_start).for_each(|object| memory.free(object));
            }
            (new.base, new.stack_start) = (caller, old.stack_start);
        }
        Ok(None)
    }

    #[inline]
    fn pass_arguments(
        &mut self,
        program: &Program<'_>,
        memory: &mut Memory<'_>,
        call: &Call,
        code: &Code,
        caller: usize,
        base: usize,
    ) -> Result<()> {
        for (index, &parameter) in code.parameters.iter().enumerate() {
            let to = base + parameter.place.slot as usize;
            let Some(&Passed { place, words, copied }) = call.arguments.get(index) else {
                self.pass(program, to, parameter, to, Type::VOID, 0);
                continue;
            };
            self.pass(program, to, parameter, caller + place.slot as usize, place.ty, words);
            if let Some(copied) = copied.or(parameter.copied).filter(|_| parameter.words != 0) {
                self.registers[to] = self.copy_object(memory, self.registers[to], copied)?;
            }
        }
        if code.variadic {
            let rest = call.arguments.get(code.parameters.len()..).unwrap_or_default();
            let (address, depth) = (self.pack(program, memory, rest, caller)?, self.frames.len());
            self.frames[depth - 1].variadics = address;
        }
        Ok(())
    }

    fn copy_object(&mut self, memory: &mut Memory<'_>, from: u64, (size, align): (u64, u64)) -> Result<u64> {
        let copy = self.allocate(memory, size, align)?;
        memory.copy(copy, from, size)?;
        Ok(copy)
    }

    /// Puts arguments into a new object on the stack, as `va_arg` reads them, and gives its address.
    pub(crate) fn pack(
        &mut self,
        program: &Program<'_>,
        memory: &mut Memory<'_>,
        arguments: &[Passed],
        base: usize,
    ) -> Result<u64> {
        let mut bytes = Vec::new();
        for argument in arguments {
            for leaf in program.shapes.leaves(argument.place)? {
                let mut value = words::Words::from_slice(&self.registers[base..][leaf.range()]);
                if let Some(copied) = argument.copied {
                    value[0] = self.copy_object(memory, value[0], copied)?;
                }
                let start = bytes.len();
                bytes.resize(start + program.shapes.variadic_size(leaf) as usize, 0);
                words::to_bytes(&value, &mut bytes[start..], program.module.layout().big_endian);
            }
        }
        let address = self.allocate(memory, bytes.len() as u64, 16)?;
        memory.write(address, &bytes)?;
        Ok(address)
    }

    #[inline]
    fn leave(&mut self, program: &Program<'_>, memory: &mut Memory<'_>, code: &Code, value: usize) {
        if let Some(frame) = self.frames.pop() {
            self.cut_stack(memory, frame.stack_start);
        }
        match self.waiting_call() {
            Some((frame, call)) => {
                let result = frame.code.calls[call].result;
                let to = frame.base + result.place.slot as usize;
                self.pass(program, to, result, value, code.result, code.result_words);
            }
            None => self.result = value..value + code.result_words as usize,
        }
    }

    /// The newest frame, and the number of the call at which it stands.
    #[inline]
    pub(crate) fn waiting_call(&self) -> Option<(&Frame, usize)> {
        let frame = self.frames.last()?;
        match frame.code.steps.get(frame.next.checked_sub(1)?)? {
            &Step::Call(call) => Some((frame, call as usize)),
            _ => None,
        }
    }

    /// Gives the waiting call its result.
    pub(crate) fn reply(&mut self, program: &Program<'_>, value: &[u64]) {
        if let Some((frame, call)) = self.waiting_call() {
            let (Passed { place: Place { slot, ty }, words, .. }, base) =
                (frame.code.calls[call].result, frame.base);
            let result = &mut self.registers[base + slot as usize..][..words as usize];
            let value = value.iter().chain(std::iter::repeat(&0));
            result.iter_mut().zip(value).for_each(|(to, from)| *to = *from);
            fit(program, result, ty);
        }
    }

    /// The point to which [`Self::jump`] comes back: the waiting call.
    pub(crate) fn jump_point(&self) -> JumpPoint {
        let (serial, next) = self.frames.last().map_or((0, 0), |frame| (frame.serial, frame.next));
        [self.frames.len() as u32, serial, next as u32, self.stack.len() as u32]
    }

    /// Waits again in an earlier call, whose frame must still be there.
    pub(crate) fn jump(
        &mut self,
        memory: &mut Memory<'_>,
        [depth, serial, next, height]: JumpPoint,
    ) -> Result<()> {
        let is_call =
            |code: &Code| matches!(code.steps.get(next.wrapping_sub(1) as usize), Some(Step::Call(_)));
        match self.frames.get_mut(depth.wrapping_sub(1) as usize) {
            Some(frame) if frame.serial == serial && is_call(&frame.code) => frame.next = next as usize,
            _ => bail!("`longjmp` to a buffer that no running function has set"),
        }
        self.frames.truncate(depth as usize);
        self.cut_stack(memory, height as usize);
        Ok(())
    }
}
