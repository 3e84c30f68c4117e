//! Lanai as a register machine for the shared code generator.

use outrigger_codegen::backend::{Backend, Placed};
use outrigger_codegen::emit::CompiledFunction;
use outrigger_codegen::link;
use outrigger_codegen::passes::LoopCosts;
use outrigger_codegen::runtime::Runtime;
use outrigger_legalize::Rules;

use crate::emit::Emitter;
use crate::{Lanai, rules, runtime, sim};

impl Backend for Lanai {
    const NAME: &str = "Lanai";
    const DATA_LAYOUT: &str = "E-m:e-p:32:32-i64:64-a:0:32-n32-S64";
    const PROGRAM: link::Options = link::Options::new(sim::PROGRAM_ADDRESSES);
    const RUNTIME: Runtime = runtime::RUNTIME;
    /// One instruction makes a frame, and a delay slot frees it.
    const HAS_COSTLY_FRAME: bool = false;
    /// Multiplication is a call, and the offset of a byte's or a half's access has 10 bits.
    const LOOP_COSTS: LoopCosts = {
        let mut costs = LoopCosts::PLAIN;
        (costs.multiplication, costs.indexes, costs.update_reach, costs.tests_sums) = (40, true, 511, true);
        costs
    };

    type Emitter = Emitter;

    fn rules() -> &'static Rules {
        rules::rules()
    }

    fn emit(emitter: &mut Emitter, placed: Placed<'_>) -> CompiledFunction {
        emitter.run(placed)
    }
}
