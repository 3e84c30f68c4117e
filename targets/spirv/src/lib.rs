//! Outrigger's target for SPIR-V, as OpenCL uses it.

mod backend;
mod builtin;
mod device;
mod fast_math;
mod grammar;
mod lift;
mod lower;
mod machine;
mod module;
mod rules;
mod text;
mod write;

use outrigger_ir::{Module, Result, error};
use outrigger_legalize::Rules;
use outrigger_registry::{
    Assembler, CompileOptions, Device, Dialect, Disassembler, FileKind, FrontEnd, Lifter, Machine, Target,
    Tier, Triple,
};

/// SPIR-V, the form in which OpenCL runtimes take compiled kernels.
pub struct Spirv;

outrigger_registry::register!(Spirv);

impl Target for Spirv {
    fn name(&self) -> &str {
        "spirv"
    }

    fn version(&self) -> &str {
        env!("CARGO_PKG_VERSION")
    }

    fn description(&self) -> &str {
        "SPIR-V for OpenCL runtimes, in both directions"
    }

    fn tier(&self) -> Tier {
        Tier::Official
    }

    fn architectures(&self) -> &[&str] {
        &["spirv64", "spirv32", "spir64", "spir"]
    }

    fn serves(&self, architecture: &str) -> bool {
        self.architectures().contains(&machine::split_architecture(architecture).0)
    }

    fn default_triple(&self) -> &str {
        "spirv64-unknown-unknown"
    }

    fn data_layout(&self, triple: &Triple) -> Result<&str> {
        if triple.system_name().starts_with("vulkan") {
            let error = error!("Outrigger writes SPIR-V for OpenCL, and not for Vulkan");
            return Err(error.with_help("compile the kernel for spirv64-unknown-unknown"));
        }
        Ok(data_layout(triple.architecture().contains("64")))
    }

    fn cpus(&self) -> &[&str] {
        machine::VERSIONS
    }

    fn features(&self) -> &[&str] {
        machine::EXTENSIONS
    }

    fn passes(&self) -> &[&str] {
        backend::PASSES
    }

    fn rules(&self, machine: &Machine) -> Option<&Rules> {
        Some(rules::rules(&machine::Allowed::new(machine).ok()?))
    }

    fn compile(&self, module: &mut Module, options: &CompileOptions) -> Result<Vec<u8>> {
        backend::compile(module, options)
    }

    fn device(&self) -> Option<&dyn Device> {
        Some(self)
    }

    fn dialect(&self) -> Option<&dyn Dialect> {
        Some(self)
    }

    fn front_end(&self) -> Option<&dyn FrontEnd> {
        Some(self)
    }

    fn identify(&self, bytes: &[u8]) -> Option<FileKind> {
        let assembly = || text::is_assembly(bytes).then_some(FileKind::Assembly);
        module::is_binary(bytes).then_some(FileKind::Object).or_else(assembly)
    }

    fn assembler(&self) -> Option<&dyn Assembler> {
        Some(self)
    }

    fn lifter(&self) -> Option<&dyn Lifter> {
        Some(self)
    }

    fn disassembler(&self) -> Option<&dyn Disassembler> {
        Some(self)
    }
}

/// The data layout for addresses of 64 bits if `wide`, and else of 32.
fn data_layout(wide: bool) -> &'static str {
    if wide {
        "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-G1"
    } else {
        "e-p:32:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-G1"
    }
}
