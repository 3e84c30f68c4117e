//! The psABI's ilp32 convention and LLVM's `fastcc`: the roles of registers, and where each word of a call goes.

use outrigger_codegen::machine::{Register, RegisterFile, RegisterSet};
use outrigger_codegen::select::{Convention, Piece, Place};
use outrigger_ir::{CallingConvention, GlobalId, Module, Result, error};

use crate::isa::{register_name, register_named};

pub(crate) const ZERO: Register = Register(0);
pub(crate) const RA: Register = Register(1);
pub(crate) const SP: Register = Register(2);
/// `t0`, which is dead but between the allocator's moves.
pub(crate) const SCRATCH: Register = Register(5);
/// `t1`, through which `tail` jumps too.
pub(crate) const CALLEE: Register = Register(6);
/// `t2`.
const STATIC_CHAIN: Register = Register(7);
/// `s0`.
pub(crate) const FP: Register = Register(8);
pub(crate) const WORD: i32 = 4;

/// `a0` to `a7`, and then `t3` to `t6` for `fastcc`.
const ARGUMENTS: [Register; 12] = [
    Register(10),
    Register(11),
    Register(12),
    Register(13),
    Register(14),
    Register(15),
    Register(16),
    Register(17),
    Register(28),
    Register(29),
    Register(30),
    Register(31),
];
const STANDARD_ARGUMENTS: usize = 8;

/// `gp` and `tp` belong to the system, and are never touched.
pub(crate) const REGISTERS: RegisterFile = RegisterFile {
    allocatable: RegisterSet(0xffff_ffff & !RegisterSet::of(&[0, 1, 2, 3, 4, 5, 8]).0),
    conventional: RegisterSet::of(&[10, 11, 12, 13]),
    short_lived: RegisterSet::of(&[6, 7, 28]),
    preserved: RegisterSet::of(&[8, 9, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27]),
    scratch: SCRATCH,
};

/// Refuses IR for another convention, whose structs and `va_arg` a front end has already laid out otherwise.
pub(crate) fn check(module: &Module) -> Result<()> {
    if let Some(name) = module.metadata_string(module.flag("target-abi")).filter(|&name| name != "ilp32") {
        return Err(error!("the module is for the convention {name}, and riscv32 has only ilp32")
            .with_help("give clang `-march=rv32im -mabi=ilp32`"));
    }
    module
        .globals
        .keys()
        .try_for_each(|id| check_function(module, id).map_err(|error| module.locate_global(error, id)))
}

/// Refuses a function of which others expect what only another convention gives.
fn check_function(module: &Module, id: GlobalId) -> Result<()> {
    let global = &module.globals[id];
    let Some(function) = global.as_function().filter(|_| global.is_emitted()) else { return Ok(()) };
    if module.text_attribute(id, "interrupt").is_some() {
        return Err(error!("riscv32 can't compile an interrupt handler")
            .with_help("write its entry in assembly, and call an ordinary function from there"));
    }
    let features = module.text_attribute(id, "target-features").unwrap_or_default().split(',');
    let mut reserved =
        features.filter_map(|feature| register_named(feature.strip_prefix("+reserve-")?.as_bytes()));
    if let Some(register) = reserved.find(|&it| REGISTERS.allocatable.contains(it) || it == SCRATCH) {
        return Err(error!("riscv32 can't leave `{}` alone", register_name(register))
            .with_help("only `gp` and `tp` are free for a program's own use"));
    }
    let known = [CallingConvention::C, CallingConvention::FAST, CallingConvention::COLD];
    if !known.contains(&function.convention) && !global.linkage.is_local() {
        return Err(error!("between modules, riscv32 has only the conventions of C, `fastcc` and `coldcc`"));
    }
    Ok(())
}

/// Hands out the places of a call's words, in order.
pub struct Places {
    is_fast: bool,
    registers: &'static [Register],
    stack: i32,
}

impl Convention for Places {
    const STACK_POINTER: Register = SP;
    const FRAME_POINTER: Register = FP;
    const STACK_ALIGNMENT: u32 = 16;
    const RESULTS: &[Register] = &[ARGUMENTS[0], ARGUMENTS[1]];
    const CALLEE: Register = CALLEE;
    const RETURNS_STRUCT_ADDRESS: bool = false;

    fn new(convention: CallingConvention, variadic: bool) -> Self {
        let is_fast = convention == CallingConvention::FAST && !variadic;
        Self {
            is_fast,
            registers: if is_fast { &ARGUMENTS } else { &ARGUMENTS[..STANDARD_ARGUMENTS] },
            stack: 0,
        }
    }

    fn is_by_reference(&self, words: usize) -> bool {
        words > 2 && !self.is_fast
    }

    /// A pair is aligned on the stack. In registers, only an unnamed one is: `va_arg` finds it in memory.
    #[inline]
    fn next(&mut self, module: &Module, piece: Piece, index: usize) -> Place {
        if piece.is_static_chain && piece.ty.is_pointer() && !self.is_fast {
            return Place::Register(STATIC_CHAIN);
        }
        let starts_pair = || index == 0 && !self.is_fast && module.align_of(piece.ty) == 8;
        if piece.is_unnamed && self.registers.len() % 2 == 1 && starts_pair() {
            self.registers = &self.registers[1..];
        }
        if let Some(&register) = self.registers.split_off_first() {
            return Place::Register(register);
        }
        let offset = if starts_pair() { (self.stack + WORD) & -8 } else { self.stack };
        self.stack = offset + WORD;
        Place::Stack(offset)
    }

    fn stack(&self) -> i32 {
        self.stack
    }

    fn unnamed_registers(&self) -> &'static [Register] {
        self.registers
    }
}

#[cfg(test)]
mod tests {
    use outrigger_ir::metadata::Node;

    use super::*;

    #[test]
    fn a_module_for_another_convention_is_refused() {
        let checked = |name: &str| {
            let mut module = Module::default();
            let [key, value] = ["target-abi", name]
                .map(|it| module.metadata.nodes.push(Node::String(module.names.intern(it))));
            let operands = [None, Some(key), Some(value)].into();
            let flag = module.metadata.nodes.push(Node::Tuple { distinct: false, operands });
            module.metadata.named.push((module.names.intern("llvm.module.flags"), vec![flag]));
            check(&module)
        };
        assert_eq!(checked("ilp32"), Ok(()));
        assert!(checked("ilp32d").unwrap_err().message().contains("convention ilp32d"));
    }
}
