//! Outrigger's target for NVIDIA's PTX.

mod abi;
mod annotations;
mod backend;
mod builtin;
mod calls;
mod chip;
mod device;
mod lift;
mod nvvm;
mod plan;
mod print;
mod reflect;
mod relative;
mod rules;
mod space;
mod symbols;
mod thread_local;

use outrigger_ir::{Module, Result, error};
use outrigger_legalize::Rules;
use outrigger_registry::{CompileOptions, Device, Dialect, FileKind, Lifter, Machine, Target, Tier, Triple};

/// PTX, the virtual instruction set that NVIDIA's driver compiles for each of its GPUs.
pub struct Ptx;

outrigger_registry::register!(Ptx);

impl Target for Ptx {
    fn name(&self) -> &str {
        "ptx"
    }

    fn version(&self) -> &str {
        env!("CARGO_PKG_VERSION")
    }

    fn description(&self) -> &str {
        "PTX for NVIDIA's GPUs, from CUDA, OpenCL and Rust kernels"
    }

    fn tier(&self) -> Tier {
        Tier::Official
    }

    fn architectures(&self) -> &[&str] {
        &["nvptx64", "nvptx"]
    }

    fn default_triple(&self) -> &str {
        "nvptx64-nvidia-cuda"
    }

    fn data_layout(&self, triple: &Triple) -> Result<&str> {
        match triple.architecture() {
            "nvptx64" => Ok("e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"),
            _ => Err(error!("NVIDIA's tools no longer take 32-bit PTX")
                .with_help("have the front end compile for nvptx64")),
        }
    }

    fn cpus(&self) -> &[&str] {
        &chip::NAMES
    }

    fn features(&self) -> &[&str] {
        chip::FEATURES
    }

    fn passes(&self) -> &[&str] {
        backend::PASSES
    }

    fn rules(&self, machine: &Machine) -> Option<&Rules> {
        Some(rules::rules(chip::Chip::choose(machine, &Module::default()).ok()?))
    }

    fn compile(&self, module: &mut Module, options: &CompileOptions) -> Result<Vec<u8>> {
        backend::compile(module, options)
    }

    fn identify(&self, bytes: &[u8]) -> Option<FileKind> {
        lift::is_ptx(bytes).then_some(FileKind::Assembly)
    }

    fn lifter(&self) -> Option<&dyn Lifter> {
        Some(self)
    }

    fn device(&self) -> Option<&dyn Device> {
        Some(self)
    }

    fn dialect(&self) -> Option<&dyn Dialect> {
        Some(self)
    }
}
