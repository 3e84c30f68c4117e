//! Outrigger's RISC-V target: RV32IM with the ilp32 convention.

mod abi;
mod backend;
mod emit;
mod isa;
mod rules;
mod select;

use outrigger_codegen::tools::Tools;
use outrigger_ir::{Module, Result};
use outrigger_registry::{CompileOptions, Target, Tier};

/// A little-endian 32-bit RISC-V with a multiplier, and with no floats, atomics or short instructions.
pub struct Riscv32;

outrigger_registry::register!(Riscv32);

impl Target for Riscv32 {
    outrigger_codegen::backend_methods!();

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
        &["riscv32", "riscv32im"]
    }

    fn default_triple(&self) -> &str {
        "riscv32-unknown-unknown-elf"
    }

    fn cpus(&self) -> &[&str] {
        &["generic", "generic-rv32"]
    }

    /// The code always may use it. It is listed because llc has to be asked for it.
    fn features(&self) -> &[&str] {
        &["m"]
    }

    fn compile(&self, module: &mut Module, options: &CompileOptions) -> Result<Vec<u8>> {
        abi::check(module)?;
        Tools::<Self>::compile(module, options)
    }
}
