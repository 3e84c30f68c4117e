//! The names of registers, and the ways to write each instruction.

use std::sync::LazyLock;

use bstr::ByteSlice;
use outrigger_codegen::machine::Register;

use super::format::{Instruction, Op, far_jump};
use crate::abi::{CALLEE, FP, RA, ZERO};

const REGISTER_NAMES: [&str; 32] = [
    "zero", "ra", "sp", "gp", "tp", "t0", "t1", "t2", "s0", "s1", "a0", "a1", "a2", "a3", "a4", "a5", "a6",
    "a7", "s2", "s3", "s4", "s5", "s6", "s7", "s8", "s9", "s10", "s11", "t3", "t4", "t5", "t6",
];

pub(crate) fn register_name(register: Register) -> &'static str {
    REGISTER_NAMES[register.0 as usize]
}

/// The register with this name in the psABI, or with this number after an `x`.
pub(crate) fn register_named(name: &[u8]) -> Option<Register> {
    match name {
        b"fp" => Some(FP),
        [b'x', number @ ..] => number.to_str().ok()?.parse().ok().filter(|&number| number < 32).map(Register),
        _ => (0..32).map(Register).find(|&register| register_name(register).as_bytes() == name),
    }
}

/// The mnemonics of an `auipc` and a `jalr` to a symbol.
pub(crate) const CALLS: [(&str, [Instruction; 2]); 2] =
    [("call", far_jump(RA, RA)), ("tail", far_jump(ZERO, CALLEE))];

/// What a fence orders, from the highest of its four bits down.
pub(super) const FENCE_LETTERS: &[u8; 4] = b"iorw";

/// A mnemonic, the [pattern](super::format::Format) of its operands, and the values of those that it leaves out.
pub(super) type Spelling = (&'static str, &'static str, Instruction);

const fn with_number(op: Op, number: i32) -> Instruction {
    Instruction { number, ..Instruction::bare(op) }
}

/// Those that are printed wherever they fit.
const PREFERRED: &[Spelling] = &[
    ("nop", "", Instruction::bare(Op::Addi)),
    ("li", "d, i", Instruction::bare(Op::Addi)),
    ("mv", "d, s", Instruction::bare(Op::Addi)),
    ("not", "d, s", with_number(Op::Xori, -1)),
    ("neg", "d, t", Instruction::bare(Op::Sub)),
    ("seqz", "d, s", with_number(Op::Sltiu, 1)),
    ("snez", "d, t", Instruction::bare(Op::Sltu)),
    ("sltz", "d, s", Instruction::bare(Op::Slt)),
    ("sgtz", "d, t", Instruction::bare(Op::Slt)),
    ("beqz", "s, i", Instruction::bare(Op::Beq)),
    ("bnez", "s, i", Instruction::bare(Op::Bne)),
    ("bltz", "s, i", Instruction::bare(Op::Blt)),
    ("bgez", "s, i", Instruction::bare(Op::Bge)),
    ("bgtz", "t, i", Instruction::bare(Op::Blt)),
    ("blez", "t, i", Instruction::bare(Op::Bge)),
    ("j", "i", Instruction::bare(Op::Jal)),
    ("ret", "", Instruction::new(Op::Jalr, [ZERO, RA, ZERO], 0)),
    ("jr", "s", Instruction::bare(Op::Jalr)),
    ("jalr", "s", Instruction::new(Op::Jalr, [RA, ZERO, ZERO], 0)),
];

/// Those that are only read.
const ACCEPTED: &[Spelling] = &[
    ("bgt", "t, s, i", Instruction::bare(Op::Blt)),
    ("ble", "t, s, i", Instruction::bare(Op::Bge)),
    ("bgtu", "t, s, i", Instruction::bare(Op::Bltu)),
    ("bleu", "t, s, i", Instruction::bare(Op::Bgeu)),
    ("sgt", "d, t, s", Instruction::bare(Op::Slt)),
    ("sgtu", "d, t, s", Instruction::bare(Op::Sltu)),
    ("zext.b", "d, s", with_number(Op::Andi, 0xff)),
    ("jal", "i", Instruction::new(Op::Jal, [RA, ZERO, ZERO], 0)),
    ("jalr", "d, s", Instruction::bare(Op::Jalr)),
    ("jalr", "d, s, i", Instruction::bare(Op::Jalr)),
    ("jalr", "i(s)", Instruction::new(Op::Jalr, [RA, ZERO, ZERO], 0)),
    ("jr", "s, i", Instruction::bare(Op::Jalr)),
    ("jr", "i(s)", Instruction::bare(Op::Jalr)),
    ("fence", "", with_number(Op::Fence, 0xff)),
];

/// Every spelling. Of those that fit an instruction, the first is printed.
pub(super) static SPELLINGS: LazyLock<Vec<Spelling>> = LazyLock::new(|| {
    let spell = |name: Op, op: Op| (name.name(), op.format().0, Instruction::bare(op));
    let own = Op::all().map(|op| spell(op, op));
    // `add a0, a0, 1` means `addi`.
    let with_numbers = Op::all().filter_map(|op| Some(spell(op, op.with_number()?)));
    PREFERRED.iter().copied().chain(own).chain(with_numbers).chain(ACCEPTED.iter().copied()).collect()
});
