//! How RISC-V writes the operands of inline assembly.

use outrigger_codegen::assembly::Text;
use outrigger_codegen::machine::Register;
use outrigger_codegen::select::{Filler, InlineSyntax};

use crate::isa::{Field, Isa, register_name, register_named};

impl InlineSyntax for Isa {
    const LETTERS: &str = "RISC-V has `r` for a register, `m` and `A` for memory, and `i`, `n`, `I`, `J`, `K` and `S` for a constant";
    const RESERVED: &str = "`zero`, `ra`, `sp`, `gp`, `tp`, `t0` and `s0`";
    const STORES: [&str; 3] = ["sb $0, $1", "sh $0, $1", "sw $0, $1"];
    const MOVE: &str = "mv $0, $1";
    const KEEP_LOWEST_BIT: &str = "andi $0, $0, 1";
    const SET_AND_JUMP: &str = "li $0, $1; j $2";

    fn register(name: &[u8]) -> Option<Register> {
        register_named(name)
    }

    fn takes(letter: u8, constant: &Filler) -> bool {
        match (letter, constant) {
            (b'I', &Filler::Number(number)) => Field::I.holds(number),
            (b'J', Filler::Number(0)) | (b'K', Filler::Number(0..32)) | (b'S', Filler::Address(..)) => true,
            _ => false,
        }
    }

    /// The modifier `z` writes the number 0 as its register, and `i` writes an `i` for a constant.
    fn print(filler: &Filler, modifier: &[u8], text: &mut Text) -> bool {
        match (filler, modifier) {
            (Filler::Registers(all), b"" | b"z") if let [first, ..] = all[..] => {
                text.push(register_name(first))
            }
            (&Filler::Memory(base, offset), b"") => {
                text.decimal(offset).push("(").push(register_name(base)).push(")")
            }
            (Filler::Number(0), b"z") => text.push("zero"),
            (&Filler::Number(number), b"z") => text.decimal(number),
            (Filler::Registers(_), b"i") => text,
            (_, b"i") => text.push("i"),
            _ => return false,
        };
        true
    }
}
