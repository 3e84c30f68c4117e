//! Outrigger's RISC-V target: RV32IM with the ilp32 convention.

mod abi;
mod backend;
mod emit;
mod isa;
mod rules;
mod select;

use outrigger_codegen::backend::{self as shared, Backend};
use outrigger_codegen::tools::Tools;
use outrigger_ir::{Module, Result};
use outrigger_legalize::Rules;
use outrigger_registry::{
    Assembler, CompileOptions, Disassembler, FileKind, Linker, Machine, Target, Tier, Triple,
};

/// A little-endian 32-bit RISC-V with a multiplier, and with no floats, atomics or short instructions.
pub struct Riscv32;

outrigger_registry::register!(Riscv32);

impl Target for Riscv32 {
    fn name(&self) -> &str {
        "riscv32"
    }

    fn version(&self) -> &str {
        env!("CARGO_PKG_VERSION")
    }

    fn description(&self) -> &str {
        "RISC-V machine code (RV32IM, ilp32), with a linker and a runtime for Linux"
    }

    fn tier(&self) -> Tier {
        Tier::Experimental
    }

    fn architectures(&self) -> &[&str] {
        &["riscv32"]
    }

    fn default_triple(&self) -> &str {
        "riscv32-unknown-unknown-elf"
    }

    fn data_layout(&self, _: &Triple) -> Result<&str> {
        Ok(Self::DATA_LAYOUT)
    }

    fn cpus(&self) -> &[&str] {
        &["generic", "generic-rv32"]
    }

    /// The code always may use it. It is listed because llc has to be asked for it.
    fn features(&self) -> &[&str] {
        &["m"]
    }

    fn passes(&self) -> &[&str] {
        shared::PASSES
    }

    fn rules(&self, _: &Machine) -> Option<&Rules> {
        Some(rules::rules())
    }

    fn compile(&self, module: &mut Module, options: &CompileOptions) -> Result<Vec<u8>> {
        Tools::<Self>::compile(module, options)
    }

    fn identify(&self, bytes: &[u8]) -> Option<FileKind> {
        Tools::<Self>::identify(bytes)
    }

    fn assembler(&self) -> Option<&dyn Assembler> {
        Some(&Tools::<Self>::ALL)
    }

    fn disassembler(&self) -> Option<&dyn Disassembler> {
        Some(&Tools::<Self>::ALL)
    }

    fn linker(&self) -> Option<&dyn Linker> {
        Some(&Tools::<Self>::ALL)
    }
}
