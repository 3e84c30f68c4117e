//! What is legal on Lanai. The shared rules see to everything that is not named here.

use std::sync::LazyLock;

use outrigger_codegen::runtime::call_library;
use outrigger_codegen::select::claim_register_intrinsics;
use outrigger_ir::CallingConvention;
use outrigger_ir::Op::*;
use outrigger_legalize::Rules;
use outrigger_legalize::class::*;

/// Lanai's rules.
pub(crate) fn rules() -> &'static Rules {
    static RULES: LazyLock<Rules> = LazyLock::new(|| {
        let mut rules = Rules::new([I32]);
        instructions(&mut rules);
        library(&mut rules);
        rules
    });
    &RULES
}

fn instructions(rules: &mut Rules) {
    rules.ops([Add, Sub, Shl, LShr, AShr, Ctlz, Cttz, Ctpop, SExtInReg, Switch]).legal([I32]);
    rules.ops([Carry, AddWithCarry, SubWithBorrow, LessWithBorrow]).legal([I32]);
    rules.ops([And, Or, Xor, ZExt, SExt]).legal([I1, I32]);
    rules.op(ICmp).legal([I32, PTR]);
    rules.op(Select).keep();
    claim_register_intrinsics(rules);
    rules.ops([Load, Store]).legal_if_aligned([I32, PTR]);
    rules.ops([LoadZExt, LoadSExt, StoreTrunc]).legal_if_aligned([I8, I16, I32]);
}

/// The routines that llc calls too.
fn library(rules: &mut Rules) {
    rules.routine_convention(CallingConvention::FAST);
    rules.ops([Mul, UDiv, SDiv, URem, SRem]).widen_to(I32).call([I32, I64]);
    call_library(rules);
    rules.op(Fence).unshared();
}
