//! Lanai as a register machine for the shared code generator.

use outrigger_codegen::assembly::Syntax;
use outrigger_codegen::backend::{Backend, Placed};
use outrigger_codegen::emit::CompiledFunction;
use outrigger_codegen::machine::RegisterFile;
use outrigger_legalize::Rules;

use crate::emit::Emitter;
use crate::isa::{Isa, RelocationKind};
use crate::{Lanai, abi, rules};

impl Backend for Lanai {
    const REGISTERS: RegisterFile = abi::REGISTERS;
    const ADDRESS_RELOCATION: u8 = RelocationKind::Word32 as u8;
    const SYNTAX: &'static dyn Syntax = &Isa;

    type Emitter = Emitter;

    fn rules() -> &'static Rules {
        rules::rules()
    }

    fn emit(emitter: &mut Emitter, placed: Placed<'_>) -> CompiledFunction {
        emitter.run(placed)
    }
}
