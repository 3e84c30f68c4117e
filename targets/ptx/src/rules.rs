//! What is legal in PTX, for each generation of chips. The shared rules see to everything else.

use std::sync::OnceLock;

use outrigger_ir::Op::*;
use outrigger_ir::RmwOperation as Rmw;
use outrigger_legalize::class::*;
use outrigger_legalize::{Rules, Variadics};

use crate::chip::Chip;

/// The chips at which the rules change.
pub(crate) const GENERATIONS: [u16; 6] = [50, 53, 60, 70, 80, 90];

const INTS: [Class; 3] = [I16, I32, I64];
const HALVES: [Class; 2] = [HALF, HALF.times(2)];
const BFLOATS: [Class; 2] = [BFLOAT, BFLOAT.times(2)];

pub(crate) fn rules(chip: Chip) -> &'static Rules {
    static RULES: [OnceLock<Rules>; GENERATIONS.len()] = [const { OnceLock::new() }; GENERATIONS.len()];
    let generation = GENERATIONS.partition_point(|&first| first <= chip.number) - 1;
    RULES[generation].get_or_init(|| {
        let mut rules = Rules::new(registers());
        integers(&mut rules);
        floats(&mut rules, GENERATIONS[generation]);
        memory(&mut rules, GENERATIONS[generation]);
        rules.op(CallBr).refuse("PTX has no `asm goto`; set a value, and branch on it");
        rules.variadics(Variadics::Buffer);
        for start in ["llvm.nvvm.", "llvm.readcyclecounter", "llvm.readsteadycounter"] {
            rules.claim_intrinsics(start);
        }
        rules
    })
}

fn registers() -> impl Iterator<Item = Class> {
    INTS.into_iter().chain([F32, F64, PTR]).chain(HALVES).chain(BFLOATS)
}

fn integers(rules: &mut Rules) {
    rules.ops([And, Or, Xor]).legal([I1, I16, I32, I64]);
    rules.ops([Add, Sub, Mul, UMulHigh, SMulHigh, UDiv, SDiv, URem, SRem, Shl, LShr, AShr]).legal(INTS);
    rules.ops([SMin, SMax, UMin, UMax, Abs, Trunc, ZExt, SExt, SExtInReg, Switch]).legal(INTS);
    rules.ops([Ctlz, Cttz, Ctpop, BitReverse, Bswap]).legal([I32, I64]).widen_to(I32);
    rules.ops([Fshl, Fshr]).legal([I32]);
    rules.op(ICmp).legal([I16, I32, I64, PTR]);
    rules.op(Select).legal(registers());
}

fn floats(rules: &mut Rules, chip: u16) {
    let with = |halves: u16, bfloats: u16| {
        let small =
            [(halves, HALVES), (bfloats, BFLOATS)].into_iter().filter(move |&(first, _)| chip >= first);
        [F32, F64].into_iter().chain(small.flat_map(|(_, types)| types))
    };
    rules.ops([FAdd, FSub, FMul]).legal(with(53, 90));
    rules.ops([Fma, FMulAdd, FNeg, FAbs]).legal(with(53, 80));
    rules.ops([MinNum, MaxNum, MinimumNum, MaximumNum]).legal(with(80, 80));
    if chip < 80 {
        rules.ops([MinNum, MaxNum, MinimumNum, MaximumNum]).promote([HALF, BFLOAT], F32);
    } else {
        rules.ops([Minimum, Maximum]).legal([F32].into_iter().chain(HALVES).chain(BFLOATS));
    }
    rules.op(FCmp).legal([F32, F64].into_iter().chain((chip >= 53).then_some(HALF)));
    rules.ops([FDiv, Sqrt, CopySign, Round]).legal([F32, F64]);
    rules.ops([Sin, Cos, Exp, Exp2, Exp10, Log, Log2, Log10]).legal_if_approximate([F32]);
    rules.ops([Floor, Ceil, FTrunc, RoundEven]).legal([HALF, F32, F64]);

    let convertible = [HALF, F32, F64].into_iter().chain((chip >= 90).then_some(BFLOAT));
    rules.ops([FpExt, FpTrunc]).legal(convertible.clone());
    rules.ops([FpToSi, FpToUi, SiToFp, UiToFp]).legal(convertible.chain(INTS));
    if (80..90).contains(&chip) {
        rules.op(FpTrunc).legal([F32, BFLOAT]);
    }
}

fn memory(rules: &mut Rules, chip: u16) {
    rules.ops([Load, Store]).legal_if_aligned(registers());
    rules.ops([LoadZExt, StoreTrunc]).legal_if_aligned([I8, I16]);
    rules.ops([AtomicLoad, AtomicStore]).legal_if_aligned([I16, I32, I64, F32, F64, PTR]);

    let since = |first: u16, class: Class| (chip >= first).then_some(class);
    rules.op(CmpXchg).legal_if_aligned([I32, I64, PTR]);
    let bitwise = [Rmw::Xchg, Rmw::And, Rmw::Or, Rmw::Xor];
    let arithmetic = [Rmw::Add, Rmw::Sub, Rmw::Min, Rmw::Max, Rmw::UMin, Rmw::UMax];
    rules.atomic_rmw(bitwise.into_iter().chain(arithmetic)).legal_if_aligned([I32, I64]);
    rules.atomic_rmw([Rmw::UIncWrap, Rmw::UDecWrap]).legal_if_aligned([I32]);
    let added = [Some(F32), since(60, F64), since(70, HALF), since(90, BFLOAT)];
    rules.atomic_rmw([Rmw::FAdd]).legal_if_aligned(added.into_iter().flatten());
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_generation_legalizes_every_operation() {
        for number in GENERATIONS {
            let chip = Chip::named(&format!("sm_{number}")).unwrap();
            rules(chip).check().unwrap_or_else(|error| panic!("{}: {error}", chip.name));
        }
    }
}
