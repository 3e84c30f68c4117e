//! What is legal on RV32IM. The shared rules see to everything that is not named here.

use std::sync::LazyLock;

use outrigger_codegen::runtime::call_library;
use outrigger_codegen::select::claim_register_intrinsics;
use outrigger_ir::Op::*;
use outrigger_legalize::class::*;
use outrigger_legalize::{Rules, Variadics};

pub(crate) fn rules() -> &'static Rules {
    static RULES: LazyLock<Rules> = LazyLock::new(|| {
        let mut rules = Rules::new([I32]);
        rules.ops([Add, Sub, Mul, UMulHigh, SMulHigh, Shl, LShr, AShr, Switch]).legal([I32]);
        rules.ops([UDiv, SDiv, URem, SRem]).legal([I32]).widen_to(I32).call([I64]);
        rules.ops([And, Or, Xor, ZExt, SExt]).legal([I1, I32]);
        rules.op(SExtInReg).legal([I32]);
        rules.op(ICmp).legal([I32, PTR]);
        rules.op(Select).keep();
        rules.ops([Load, Store]).legal_if_aligned([I32, PTR]);
        rules.ops([LoadZExt, LoadSExt, StoreTrunc]).legal_if_aligned([I8, I16, I32]);
        claim_register_intrinsics(&mut rules);
        rules.variadics(Variadics::AlignedWords);
        call_library(&mut rules);
        rules
    });
    &RULES
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_operation_becomes_legal_and_every_rule_fires() {
        super::rules().check().unwrap();
    }
}
