//! The RV32IM instruction set, for the shared assembler, printer and linker.

mod format;
mod parse;
mod print;
mod relocation;
mod spelling;

use outrigger_codegen::assembly::{Assembler, Attributes, Printed, Reference, Syntax, Text};
use outrigger_codegen::object::{Architecture, ByteOrder, InstructionSet, RelocationError};
use outrigger_ir::Result;

pub(crate) use format::{Field, Instruction, Op, far_jump, load_number, split};
pub(crate) use relocation::RelocationKind;
pub(crate) use spelling::{register_name, register_named};

pub struct Isa;

impl InstructionSet for Isa {
    /// No flag is set: floats pass in integer registers, and no instruction is short.
    fn architecture(&self) -> Architecture {
        Architecture { machine: 243, flags: 0, byte_order: ByteOrder::Little }
    }

    fn nop(&self) -> &[u8] {
        &[0x13, 0, 0, 0]
    }

    fn word_relocation(&self) -> u8 {
        RelocationKind::Word32 as u8
    }

    fn relocate(&self, kind: u8, bytes: &mut [u8], address: u32, value: u32) -> Result<(), RelocationError> {
        RelocationKind::from_number(kind).ok_or(RelocationError::UnknownKind)?.apply(bytes, address, value)
    }
}

impl Syntax for Isa {
    fn comment(&self) -> u8 {
        b'#'
    }

    fn is_reserved(&self, name: &[u8]) -> bool {
        register_named(name).is_some()
    }

    fn parse_instruction(&self, mnemonic: &[u8], assembler: &mut Assembler<'_>) -> Result<()> {
        parse::instruction(mnemonic, assembler)
    }

    fn print_instruction(
        &self,
        text: &mut Text,
        bytes: &[u8],
        reference: Option<Reference<'_>>,
    ) -> Option<Printed> {
        print::instruction(text, bytes, reference)
    }

    fn local_jump(&self, bytes: &[u8]) -> Option<(u8, i32)> {
        print::local_jump(bytes)
    }

    /// Options and attributes choose among extensions and ways to shorten code, and there is no choice here.
    fn directive_aliases(&self) -> &[(&str, &str)] {
        &[(".align", ".p2align"), (".dword", ".quad"), (".option", ".ident"), (".attribute", ".ident")]
    }

    /// They tell disassemblers and linkers that the code multiplies. The tag 5 names the architecture.
    fn attributes(&self) -> Option<Attributes> {
        Some(Attributes {
            section: ".riscv.attributes",
            bytes: b"A\x27\0\0\0riscv\0\x01\x1d\0\0\0\x05rv32i2p1_m2p0_zmmul1p0\0",
            directives: "\t.attribute\t5, \"rv32i2p1_m2p0_zmmul1p0\"\n\t.option\tnorelax\n",
        })
    }
}

#[cfg(test)]
mod tests;
