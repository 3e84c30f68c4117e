//! The rules that come after every target's own.

use std::sync::LazyLock;

use outrigger_ir::Op::*;

use super::RuleTable;
use crate::class::*;

pub(super) fn table() -> &'static RuleTable {
    static TABLE: LazyLock<RuleTable> = LazyLock::new(|| {
        let mut rules = RuleTable::default();
        integers(&mut rules);
        floats(&mut rules);
        conversions(&mut rules);
        memory(&mut rules);
        structure(&mut rules);
        rules
    });
    &TABLE
}

fn integers(rules: &mut RuleTable) {
    rules.ops([Add, Sub, And, Or, Xor, Shl, LShr, AShr]).split().widen().narrow().widen_to_legal();
    rules.op(ICmp).split().widen().narrow().widen_to_legal().expand();
    rules.op(Mul).split().widen().narrow().widen_to_legal().expand();
    rules.ops([UDiv, SDiv, URem, SRem]).split().widen().widen_to_legal().runtime([I128]).expand();
    rules.ops([Ctlz, Cttz, Ctpop, Bswap, BitReverse, SExtInReg]).split().widen().narrow().expand();
    rules.ops([SMin, SMax, UMin, UMax, Abs]).split().widen().expand();
    rules.ops([SCmp, UCmp, Fshl, Fshr, UMulHigh, SMulHigh]).split().expand();
    rules.ops([SAddSat, UAddSat, SSubSat, USubSat, SShlSat, UShlSat]).split().expand();
    rules.ops([SAddOverflow, UAddOverflow, SSubOverflow, USubOverflow]).split().expand();
    rules.ops([SMulOverflow, UMulOverflow]).split().expand();
    rules.ops([Carry, AddWithCarry, SubWithBorrow, LessWithBorrow]).split().expand();
}

fn floats(rules: &mut RuleTable) {
    let (small, large) = ([HALF, BFLOAT], [F32, F64, F128]);
    rules.ops([FAdd, FSub, FMul, FDiv, FCmp]).split().promote(small, F32).runtime([F128]);
    // A float would round the sum twice. For bfloat, so would a double.
    rules.op(Fma).split().promote([HALF], F64).runtime(large).expand();
    let exact = [FRem, Sqrt, Floor, Ceil, FTrunc, Round, RoundEven, Ldexp, Frexp];
    let powers = [Powi, Pow, Exp, Exp2, Exp10, Log, Log2, Log10];
    let angles = [Sin, Cos, Tan, Asin, Acos, Atan, Atan2, Sinh, Cosh, Tanh];
    rules.ops(exact.into_iter().chain(powers).chain(angles)).split().promote(small, F32).runtime(large);
    rules.ops([FNeg, FAbs, CopySign, IsFpClass, Canonicalize, FMulAdd, Modf]).split().expand();
    rules.ops([MinNum, MaxNum, Minimum, Maximum, MinimumNum, MaximumNum]).split().expand();
}

fn conversions(rules: &mut RuleTable) {
    rules.ops([Trunc, ZExt, SExt, FpToSiSat, FpToUiSat]).split().expand();
    rules.op(FpExt).split().runtime([HALF, F32, F64, F128]).expand();
    rules.op(FpTrunc).split().runtime([HALF, BFLOAT, F32, F64, F128]);
    let (ints, floats) = ([I32, I64, I128], [F32, F64, F128]);
    rules.ops([FpToSi, FpToUi]).split().promote([HALF, BFLOAT], F32);
    // Every integer that a float rounds is beyond the range of half; not so for bfloat.
    rules.ops([SiToFp, UiToFp]).split().promote([HALF], F32);
    let mut between = rules.ops([FpToSi, FpToUi, SiToFp, UiToFp]);
    between.widen_to(I32).widen().runtime(ints.into_iter().chain([F128]));
    between.runtime(floats.into_iter().chain([I128])).expand();
    rules.op(BitCast).keep().expand();
}

fn memory(rules: &mut RuleTable) {
    rules.ops([PtrAdd, PtrToInt, IntToPtr, AddrSpaceCast]).split().keep().expand();
    rules.ops([GetElementPtr, PtrToAddr, PtrMask]).split().expand();
    rules.op(Alloca).keep().expand();
    rules.ops([Load, Store, LoadZExt, LoadSExt, StoreTrunc, MemCpy, MemMove, MemSet]).expand();
    rules.ops([MaskedLoad, Gather, ExpandLoad, MaskedStore, Scatter, CompressStore]).expand();
    rules.ops([AtomicLoad, AtomicStore, AtomicRmw, CmpXchg, VaArg, VaCopy]).expand();
    rules.ops([Fence, VaStart, StackSave, StackRestore, FrameAddress, ReturnAddress]).keep();
}

fn structure(rules: &mut RuleTable) {
    rules.op(Select).split().expand();
    rules.ops([Freeze, ExtractElement, InsertElement, ExtractValue, InsertValue]).keep().expand();
    rules.ops([ShuffleVector, Reduce, ReduceFrom]).expand();
    rules.ops([Call, CallBr, Ret]).keep().expand();
    rules.op(Switch).widen().narrow().widen_to_legal();
    rules.ops([Phi, RetVoid, Br, CondBr, IndirectBr, Unreachable, Trap]).keep();
    let exceptions = [Invoke, Resume, LandingPad, CatchSwitch, CatchPad, CatchRet, CleanupPad, CleanupRet];
    rules.ops(exceptions).refuse("the target can't unwind; compile with -fno-exceptions or -C panic=abort");
}
