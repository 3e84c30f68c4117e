//! Outrigger's Lanai target.

mod abi;
mod backend;
mod emit;
mod isa;
mod rules;
mod runtime;
mod select;
mod sim;

use outrigger_codegen::tools::Tools;
use outrigger_ir::{Module, Result};
use outrigger_registry::{CompileOptions, File, Outcome, RunOptions, Runner, Target, Tier};

/// Google's Lanai: a big-endian 32-bit machine with delay slots and no multiplier.
pub struct Lanai;

outrigger_registry::register!(Lanai);

impl Target for Lanai {
    outrigger_codegen::backend_methods!();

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

    fn cpus(&self) -> &[&str] {
        &["generic", "v11"]
    }

    fn compile(&self, module: &mut Module, options: &CompileOptions) -> Result<Vec<u8>> {
        Tools::<Self>::compile(module, options)
    }

    fn runner(&self) -> Option<&dyn Runner> {
        Some(self)
    }
}

impl Runner for Lanai {
    fn run(&self, program: File<'_>, options: RunOptions<'_>) -> Result<Outcome> {
        sim::run(&Tools::<Self>::read(program)?, options).map_err(|error| error.in_file(program.name))
    }
}
