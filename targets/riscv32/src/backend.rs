//! RISC-V as a register machine for the shared code generator and linker.

use outrigger_codegen::backend::{Backend, Placed};
use outrigger_codegen::emit::CompiledFunction;
use outrigger_codegen::link;
use outrigger_codegen::runtime::Runtime;
use outrigger_ir::CallingConvention;
use outrigger_legalize::Rules;
use outrigger_legalize::runtime::Unit;

use crate::emit::Emitter;
use crate::{Riscv32, rules};

impl Backend for Riscv32 {
    const NAME: &str = "RV32IM with the ilp32 convention";
    const DATA_LAYOUT: &str = "e-m:e-p:32:32-i64:64-n32-S128";
    /// Linux keeps the lowest addresses free, and maps a program by pages.
    const PROGRAM: link::Options = link::Options::new(0x1_0000..0x8000_0000).aligned_to(4096);
    const RUNTIME: Runtime = Runtime {
        units: include!("../runtime/generated/units.rs"),
        assembly: &[
            (&["_start"], include_str!("../runtime/entry.s")),
            (&["setjmp", "_setjmp", "longjmp", "_longjmp"], include_str!("../runtime/setjmp.s")),
        ],
        helper_convention: CallingConvention::C,
    };

    type Emitter = Emitter;

    fn rules() -> &'static Rules {
        rules::rules()
    }

    fn emit(emitter: &mut Emitter, placed: Placed<'_>) -> CompiledFunction {
        emitter.run(placed)
    }
}
