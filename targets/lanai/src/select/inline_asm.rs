//! How Lanai writes the operands of inline assembly.

use outrigger_codegen::assembly::Text;
use outrigger_codegen::machine::Register;
use outrigger_codegen::select::{Filler, InlineSyntax};

use crate::isa::{self, Isa};

impl InlineSyntax for Isa {
    const LETTERS: &str =
        "Lanai has `r` for a register, `m` for memory, and `i`, `n` and `I` to `O` for a constant";
    const RESERVED: &str = "`sp`, `fp`, `pc`, `rr1`, `rr2` and `rca`";
    const STORES: [&str; 3] = ["st.b $0, $1", "st.h $0, $1", "st $0, $1"];
    const MOVE: &str = "mov $1, $0";
    const KEEP_LOWEST_BIT: &str = "sh $0, 31, $0; sh $0, -31, $0";
    const SET_AND_JUMP: &str = "bt $2; mov $1, $0";

    fn register(name: &[u8]) -> Option<Register> {
        let register = isa::Register::from_name(name.strip_prefix(b"%").unwrap_or(name))?;
        Some(Register(register.number().into()))
    }

    fn takes(letter: u8, _: &Filler) -> bool {
        matches!(letter, b'I'..=b'O')
    }

    fn print(filler: &Filler, modifier: &[u8], text: &mut Text) -> bool {
        let name = |register: Register| isa::Register::new(register.0 as u8).name();
        match (filler, modifier) {
            (Filler::Registers(all), b"" | b"H") if let Some(&register) = all.get(modifier.len()) => {
                text.push("%").push(name(register))
            }
            (&Filler::Memory(base, offset), b"") => {
                text.decimal(offset).push("[%").push(name(base)).push("]")
            }
            _ => return false,
        };
        true
    }
}
