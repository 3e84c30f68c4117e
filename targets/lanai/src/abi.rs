//! LLVM's calling conventions for Lanai: the roles of registers, and where each word of a call goes.

use outrigger_codegen::machine::{Register, RegisterFile, RegisterSet};
use outrigger_ir::CallingConvention;

pub(crate) const ZERO: Register = Register(0);
pub(crate) const ONES: Register = Register(1);
pub(crate) const SP: Register = Register(4);
pub(crate) const FP: Register = Register(5);
pub(crate) const ARGUMENTS: [Register; 4] = [Register(6), Register(7), Register(18), Register(19)];
/// A larger result goes through memory whose address is a hidden first argument.
pub(crate) const RESULTS: [Register; 2] = [Register(8), Register(9)];
/// Holds the address of a call through a pointer.
pub(crate) const CALLEE: Register = Register(3);
pub(crate) const STACK_ALIGNMENT: u32 = 8;
pub(crate) const WORD: i32 = 4;

/// No allocatable register survives a call. `rca` is live only within a call sequence, so it is the scratch
/// register; `rr1` and `rr2` are reserved, and never touched.
pub(crate) const REGISTERS: RegisterFile = RegisterFile {
    allocatable: RegisterSet(0xffff_ffff & !RegisterSet::of(&[0, 1, 2, 4, 5, 10, 11, 15]).0),
    conventional: RegisterSet::of(&[6, 7, 8, 18, 19]),
    short_lived: RegisterSet::of(&[3, 9, 12, 13]),
    scratch: Register(15),
};

/// Where a word of an argument is passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    Register(Register),
    /// At this offset from the caller's stack pointer.
    Stack(i32),
}

/// Hands out the places of a call's words, in order.
pub(crate) struct Places {
    convention: CallingConvention,
    variadic: bool,
    registers: usize,
    /// The bytes of stack that are taken so far.
    pub(crate) stack: i32,
}

impl Places {
    pub(crate) fn new(convention: CallingConvention, variadic: bool) -> Self {
        Self { convention, variadic, registers: 0, stack: 0 }
    }

    /// The place of the next word, whose argument may be marked `inreg`.
    #[inline]
    pub(crate) fn next(&mut self, in_register: bool) -> Place {
        let wants_register = !self.variadic && (in_register || self.convention == CallingConvention::FAST);
        if let Some(&register) = ARGUMENTS.get(self.registers).filter(|_| wants_register) {
            self.registers += 1;
            return Place::Register(register);
        }
        self.stack += WORD;
        Place::Stack(self.stack - WORD)
    }
}
