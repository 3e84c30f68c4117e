//! What is legal. Outrigger's shared rules see to everything that is not named here.

use std::sync::LazyLock;

use outrigger_ir::Op::*;
use outrigger_legalize::Rules;
use outrigger_legalize::class::*;

pub fn rules() -> &'static Rules {
    static RULES: LazyLock<Rules> = LazyLock::new(|| {
        let mut rules = Rules::new([I32]);
        rules.ops([Add, Sub, Mul, UDiv, SDiv, URem, SRem, Shl, LShr, AShr, Switch]).legal([I32]);
        rules.ops([And, Or, Xor, ZExt]).legal([I1, I32]);
        rules.op(ICmp).legal([I32, PTR]);
        rules.op(Select).keep();
        rules.ops([Load, Store]).legal_if_aligned([I32, PTR]);
        rules.ops([LoadZExt, StoreTrunc]).legal_if_aligned([I8, I16, I32]);
        // With one thread, an atomic access is a plain one.
        rules.ops([AtomicLoad, AtomicStore, AtomicRmw, CmpXchg, Fence]).unshared();

        // These call a library with libgcc's names, which the target has yet to get.
        rules.ops([FAdd, FSub, FMul, FDiv, FCmp, FpExt, FpTrunc]).call([F32, F64]);
        rules.ops([FpToSi, FpToUi, SiToFp, UiToFp]).call([I32, I64, F32, F64]);
        rules
    });
    &RULES
}
