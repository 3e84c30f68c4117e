//! LLVM's calling conventions for Lanai: the roles of registers, and where each word of a call goes.

use outrigger_codegen::machine::{Register, RegisterFile, RegisterSet};
use outrigger_codegen::select::{Convention, Piece, Place};
use outrigger_ir::{AttributeKind, Body, CallingConvention, GlobalId, Module, Value};

pub(crate) const ZERO: Register = Register(0);
pub(crate) const ONES: Register = Register(1);
const ARGUMENTS: &[Register] = &[Register(6), Register(7), Register(18), Register(19)];
pub(crate) const WORD: i32 = 4;

/// No allocatable register survives a call. `rca` is live only within a call sequence, so it is the scratch
/// register; `rr1` and `rr2` are reserved, and never touched.
pub(crate) const REGISTERS: RegisterFile = RegisterFile {
    allocatable: RegisterSet(0xffff_ffff & !RegisterSet::of(&[0, 1, 2, 4, 5, 10, 11, 15]).0),
    conventional: RegisterSet::of(&[6, 7, 8, 18, 19]),
    short_lived: RegisterSet::of(&[3, 9, 12, 13]),
    preserved: RegisterSet::EMPTY,
    scratch: Register(15),
};

/// Hands out the places of a call's words, in order.
pub struct Places {
    convention: CallingConvention,
    variadic: bool,
    registers: usize,
    stack: i32,
}

impl Convention for Places {
    const STACK_POINTER: Register = Register(4);
    const FRAME_POINTER: Register = Register(5);
    const STACK_ALIGNMENT: u32 = 8;
    const RESULTS: &[Register] = &[Register(8), Register(9)];
    const CALLEE: Register = Register(31);
    const RETURNS_STRUCT_ADDRESS: bool = true;

    fn new(convention: CallingConvention, variadic: bool) -> Self {
        Self { convention, variadic, registers: 0, stack: 0 }
    }

    #[inline]
    fn next(&mut self, _: &Module, piece: Piece, _: usize) -> Place {
        let wants_register =
            !self.variadic && (piece.in_register || self.convention == CallingConvention::FAST);
        if let Some(&register) = ARGUMENTS.get(self.registers).filter(|_| wants_register) {
            self.registers += 1;
            return Place::Register(register);
        }
        self.stack += WORD;
        Place::Stack(self.stack - WORD)
    }

    fn stack(&self) -> i32 {
        self.stack
    }

    /// A call with no `inreg` may be to a C function that has it: LLVM's optimizer makes such calls (`printf`
    /// becomes `puts`). Their words go in both places, which suits any callee.
    fn duplicates(&self, module: &Module, body: &Body, call: Value, words: usize) -> &'static [Register] {
        let is_own = |callee: GlobalId| {
            module.globals[callee].is_emitted() && module.globals[callee].as_function().is_some()
        };
        let may_lack_inreg = self.registers == 0
            && !self.variadic
            && (1..=ARGUMENTS.len()).contains(&words)
            && !body[body.callee(call)].as_global().is_some_and(is_own)
            && !module.call_has(body, call, |it| it.parameter(0), AttributeKind::StructRet);
        if may_lack_inreg { ARGUMENTS } else { &[] }
    }
}
