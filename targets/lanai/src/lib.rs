//! Outrigger's Lanai target.

mod abi;
mod backend;
mod emit;
pub mod isa;
mod rules;
mod runtime;
mod select;
mod sim;
mod tools;

use outrigger_codegen::emit::Sections;
use outrigger_codegen::object::Object;
use outrigger_ir::{Module, Result};
use outrigger_legalize::Rules;
use outrigger_registry::{
    Assembler, CompileOptions, Disassembler, Emit, FileKind, Linker, Machine, Runner, Target, Tier, Triple,
};

/// Google's Lanai: a big-endian 32-bit machine with delay slots and no multiplier.
pub struct Lanai;

outrigger_registry::register!(Lanai);

impl Target for Lanai {
    fn name(&self) -> &str {
        "lanai"
    }

    fn version(&self) -> &str {
        env!("CARGO_PKG_VERSION")
    }

    fn description(&self) -> &str {
        "Lanai machine code, with a linker, a runtime and a simulator"
    }

    fn tier(&self) -> Tier {
        Tier::Official
    }

    fn architectures(&self) -> &[&str] {
        &["lanai"]
    }

    fn default_triple(&self) -> &str {
        "lanai-unknown-unknown"
    }

    fn data_layout(&self, _: &Triple) -> Result<&str> {
        Ok("E-m:e-p:32:32-i64:64-a:0:32-n32-S64")
    }

    fn cpus(&self) -> &[&str] {
        &["generic", "v11"]
    }

    fn passes(&self) -> &[&str] {
        outrigger_codegen::backend::PASSES
    }

    fn rules(&self, _: &Machine) -> Option<&Rules> {
        Some(rules::rules())
    }

    fn compile(&self, module: &mut Module, options: &CompileOptions) -> Result<Vec<u8>> {
        let sections = Sections { functions: options.function_sections, variables: options.data_sections };
        let object = outrigger_codegen::backend::compile::<Self>(module, &options.passes, sections)?;
        let write = |object: Object| match options.emit {
            Emit::Object => object.to_elf(),
            _ => Ok(outrigger_codegen::assembly::print(&isa::Isa, &object)),
        };
        tracing::debug_span!("write").in_scope(|| object.map_or(Ok(Vec::new()), write))
    }

    fn identify(&self, bytes: &[u8]) -> Option<FileKind> {
        tools::identify(bytes)
    }

    fn assembler(&self) -> Option<&dyn Assembler> {
        Some(self)
    }

    fn disassembler(&self) -> Option<&dyn Disassembler> {
        Some(self)
    }

    fn linker(&self) -> Option<&dyn Linker> {
        Some(self)
    }

    fn runner(&self) -> Option<&dyn Runner> {
        Some(self)
    }
}
