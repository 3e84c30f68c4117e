//! What is legal in SPIR-V with `OpenCL.std`. The shared rules see to everything else.

use std::sync::OnceLock;

use outrigger_ir::Op::*;
use outrigger_ir::{CallingConvention, RmwOperation as Rmw};
use outrigger_legalize::class::*;
use outrigger_legalize::{Rules, Variadics};

use crate::machine::{Allowed, FLOAT_ADD};

/// The most members in a struct (section 2.17 of the specification).
pub(crate) const MEMBERS: u64 = 16383;

const INTS: [Class; 4] = [I8, I16, I32, I64];
const FLOATS: [Class; 3] = [HALF, F32, F64];

pub(crate) fn rules(allowed: &Allowed) -> &'static Rules {
    static RULES: [OnceLock<Rules>; 2] = [const { OnceLock::new() }; 2];
    let adds_floats = allowed.has(FLOAT_ADD);
    RULES[usize::from(adds_floats)].get_or_init(|| make(adds_floats))
}

/// The scalars, and their vectors of each length that OpenCL has.
fn shapes<const N: usize>(scalars: [Class; N]) -> impl Iterator<Item = Class> + Clone {
    scalars
        .into_iter()
        .chain([4, 2, 8, 16, 3].into_iter().flat_map(move |it| scalars.map(|lane| lane.times(it))))
}

fn numbers() -> impl Iterator<Item = Class> + Clone {
    shapes(INTS).chain(shapes(FLOATS))
}

fn make(adds_floats: bool) -> Rules {
    let mut rules = Rules::new(numbers().chain(shapes([I1])).chain([AGGREGATE, HANDLE]));
    // A Boolean has no size, so whatever holds one can't be in memory as it is.
    rules.limit_aggregates(numbers().chain([PTR, HANDLE]), MEMBERS);
    rules.allow_variable_lanes();
    rules.routine_convention(CallingConvention::SPIR_FUNCTION);
    rules.variadics(Variadics::Buffer);
    rules.claim_intrinsics("llvm.spv.");
    integers(&mut rules);
    floats(&mut rules);
    memory(&mut rules, adds_floats);
    // Only version 1.4 chooses between aggregates.
    rules.op(Select).legal(numbers().chain(shapes([I1])).chain([PTR]));
    rules.op(BitCast).legal(numbers().chain([PTR])).expand();
    rules.op(ShuffleVector).keep();
    rules.op(CallBr).refuse("SPIR-V has no inline assembly");
    rules
}

fn integers(rules: &mut Rules) {
    rules.ops([And, Or, Xor, Trunc, ZExt, SExt]).legal(shapes(INTS).chain(shapes([I1])));
    rules.ops([Add, Sub, Mul, UDiv, SDiv, URem, SRem, Shl, LShr, AShr, Fshl, Fshr]).legal(shapes(INTS));
    rules.ops([SMin, SMax, UMin, UMax, Abs, Ctlz, Cttz, Ctpop, UMulHigh, SMulHigh]).legal(shapes(INTS));
    rules.ops([SAddSat, UAddSat, SSubSat, USubSat]).legal(shapes(INTS));
    rules.op(ICmp).legal(shapes(INTS).chain([PTR]));
    rules.op(Switch).legal(INTS);
}

fn floats(rules: &mut Rules) {
    rules.ops([FNeg, FAdd, FSub, FMul, FDiv, FCmp, FpExt, FpTrunc]).legal(shapes(FLOATS));
    rules.ops([FAbs, CopySign, MinNum, MaxNum, Fma, FMulAdd, Sqrt, Ldexp]).legal(shapes(FLOATS));
    rules.ops([Floor, Ceil, FTrunc, Round, RoundEven]).legal(shapes(FLOATS));
    rules.ops([Pow, Exp, Exp2, Exp10, Log, Log2, Log10]).legal(shapes(FLOATS));
    rules.ops([Sin, Cos, Tan, Asin, Acos, Atan, Atan2, Sinh, Cosh, Tanh]).legal(shapes(FLOATS));
    // `frem` is exact. Intel's `fmod` is not, for operands near the smallest normal number.
    rules.op(FRem).legal_if_approximate(shapes(FLOATS));
    rules.op(Powi).legal(FLOATS);
    rules.ops([FpToSi, FpToUi, SiToFp, UiToFp]).legal(numbers());
}

fn memory(rules: &mut Rules, adds_floats: bool) {
    // An access to three lanes may touch a fourth, which in LLVM's IR can belong to something else.
    let triples: Vec<_> = INTS.into_iter().chain(FLOATS).map(|lane| lane.times(3)).collect();
    let whole = numbers().filter(|it| !triples.contains(it));
    rules.ops([Load, Store]).legal(whole.chain([PTR, AGGREGATE, HANDLE]));
    // To read that lane does no harm where the alignment keeps it beside the others.
    rules.op(Load).legal_if_aligned(triples);
    rules.ops([GetElementPtr, MemCpy]).keep();
    rules.ops([AtomicLoad, AtomicStore, CmpXchg]).legal_if_aligned([I32, I64]);
    let bitwise = [Rmw::Xchg, Rmw::And, Rmw::Or, Rmw::Xor];
    let arithmetic = [Rmw::Add, Rmw::Sub, Rmw::Min, Rmw::Max, Rmw::UMin, Rmw::UMax];
    rules.atomic_rmw(bitwise.into_iter().chain(arithmetic)).legal_if_aligned([I32, I64]);
    if adds_floats {
        rules.atomic_rmw([Rmw::FAdd]).legal_if_aligned([F32, F64]);
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_operation_is_legalized() {
        for adds_floats in [false, true] {
            super::make(adds_floats).check().unwrap_or_else(|error| panic!("{error}"));
        }
    }
}
