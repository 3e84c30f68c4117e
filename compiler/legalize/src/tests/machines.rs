//! Made-up targets, each after one kind of real one.

use outrigger_ir::Op::{self, *};
use outrigger_ir::RmwOperation as Rmw;

use crate::class::*;
use crate::{Rules, Variadics};

pub(super) struct Machine {
    pub(super) name: &'static str,
    pub(super) rules: Rules,
    pub(super) layout: String,
}

const BASICS: [Op; 10] = [Add, Sub, And, Or, Xor, Shl, LShr, AShr, ICmp, Switch];
const DIVISIONS: [Op; 4] = [UDiv, SDiv, URem, SRem];
const FLOAT_BASICS: [Op; 5] = [FAdd, FSub, FMul, FDiv, FCmp];
const FLOAT_CASTS: [Op; 6] = [FpExt, FpTrunc, FpToSi, FpToUi, SiToFp, UiToFp];

impl Machine {
    /// The same machine in the other byte order.
    pub(super) fn mirrored(mut self) -> Self {
        let order = if self.layout.starts_with('e') { "E" } else { "e" };
        self.layout.replace_range(..1, order);
        self
    }
}

/// Every machine with memory, in both byte orders.
pub(super) fn all() -> impl Iterator<Item = Machine> {
    [soft, risc, gpu, structured].into_iter().flat_map(|make| [make(), make().mirrored()])
}

/// Rules with one integer width and only what no expansion can do without.
fn bare(word: Class) -> Rules {
    let mut rules = Rules::new([word]);
    rules.ops(BASICS).legal([word]);
    rules.ops([And, Or, Xor]).legal([I1]);
    rules.op(Select).keep();
    rules
}

/// Words of so few bits that every input can be tried. It has no memory.
pub(super) fn tiny(bits: u32) -> Machine {
    Machine { name: "tiny", rules: bare(Class::int(bits)), layout: "e".into() }
}

/// As [`tiny`], with the operations that other expansions build on if they are there.
pub(super) fn tiny_and_rich(bits: u32) -> Machine {
    let mut machine = tiny(bits);
    machine.rules.ops([Mul, UMulHigh, SMulHigh, Fshl, Fshr, Carry, ZExt, SExt, Trunc]).keep();
    machine
}

/// 32 bits with a carry flag, and a library for products, floats and atomics.
pub(super) fn soft() -> Machine {
    let mut rules = bare(I32);
    rules.ops([Carry, AddWithCarry, SubWithBorrow, LessWithBorrow, SExtInReg, Ctlz, ZExt, SExt]).keep();
    rules.op(ICmp).legal([PTR]);
    rules.ops([Load, Store]).legal_if_aligned([I32, PTR]);
    rules.ops([LoadZExt, LoadSExt, StoreTrunc]).legal_if_aligned([I8, I16, I32]);
    rules.ops(DIVISIONS.into_iter().chain([Mul])).widen_to(I32).call([I32, I64]);
    rules.ops(FLOAT_BASICS).call([F32, F64]);
    rules.ops(FLOAT_CASTS).call([I32, I64, F32, F64]);
    rules.ops([MemCpy, MemMove, MemSet]).call([PTR]);
    rules.ops([AtomicLoad, AtomicStore, CmpXchg]).call([I8, I16, I32, I64]).unshared();
    rules.atomic_rmw([Rmw::Xchg, Rmw::Add, Rmw::Nand]).call([I8, I16, I32, I64]);
    rules.op(Fence).unshared();
    Machine { name: "soft", rules, layout: "E-p:32:32-i64:64".into() }
}

/// 32 bits with a multiplier, doubles, and atomics on words; no flags and no select.
pub(super) fn risc() -> Machine {
    let mut rules = Rules::new([I32, F32, F64]);
    rules.ops(BASICS).legal([I32]);
    rules.ops([Mul, UMulHigh, SMulHigh]).legal([I32]);
    rules.ops([And, Or, Xor]).legal([I1]);
    rules.ops([ZExt, SExt]).keep();
    rules.ops(FLOAT_BASICS).keep();
    rules.ops(FLOAT_CASTS).keep();
    rules.op(Select).legal([F64]);
    rules.ops([Load, Store]).legal_if_aligned([I32, F32, F64]);
    rules.ops([LoadZExt, StoreTrunc]).legal_if_aligned([I8, I16, I32]);
    rules.op(CmpXchg).legal_if_aligned([I32]);
    Machine { name: "risc", rules, layout: "e-p:32:32-i64:64".into() }
}

/// Registers of several widths, packed halves, 64-bit pointers, and no library.
pub(super) fn gpu() -> Machine {
    let (ints, pair) = ([I16, I32, I64], HALF.times(2));
    let mut rules = Rules::new([I16, I32, I64, HALF, F32, F64, pair]);
    rules.ops(BASICS.into_iter().chain(DIVISIONS).chain([Mul, UMulHigh, SMin, Abs])).legal(ints);
    rules.ops([And, Or, Xor]).legal([I1]);
    rules.ops([Ctlz, Ctpop, BitReverse]).legal([I32, I64]).widen_to(I32);
    rules.ops([Trunc, ZExt, SExt]).legal(ints);
    rules.op(Select).legal([I16, I32, I64, HALF, F32, F64, PTR]).widen_to(I16);
    rules.ops([FAdd, FSub, FMul, Fma]).keep();
    rules.ops([FDiv, FCmp, Sqrt]).legal([F32, F64]);
    rules.ops(FLOAT_CASTS).legal([I16, I32, I64, HALF, F32, F64]);
    rules.ops([Load, Store]).legal_if_aligned([I16, I32, I64, HALF, F32, F64, PTR, pair]);
    rules.ops([LoadZExt, LoadSExt, StoreTrunc]).legal_if_aligned([I8, I16]);
    rules.ops([AtomicLoad, CmpXchg]).legal_if_aligned([I32, I64]);
    rules.atomic_rmw([Rmw::Xchg, Rmw::Add, Rmw::Max, Rmw::FAdd]).legal_if_aligned([I32, I64, F32]);
    rules.ops([StackSave, StackRestore]).refuse("give the array a constant size");
    rules.variadics(Variadics::Buffer);
    rules.claim_intrinsics("llvm.made.up.");
    Machine { name: "gpu", rules, layout: "e-p3:32:32-i64:64".into() }
}

/// Keeps structs, arrays, element pointers and short vectors.
pub(super) fn structured() -> Machine {
    let scalars = [I1, I8, I16, I32, I64, F32, F64];
    let vectors = scalars.into_iter().flat_map(|lane| [2, 3, 4].map(|lanes| lane.times(lanes)));
    let numbers: Vec<_> =
        scalars.into_iter().chain(vectors).filter(|it| it.ty().lane().int_bits() != Some(1)).collect();
    let truths = [I1, I1.times(2), I1.times(3), I1.times(4)];
    let mut rules = Rules::new(numbers.iter().copied().chain(truths).chain([AGGREGATE]));
    rules.ops(BASICS.into_iter().chain(DIVISIONS).chain([Mul, Trunc, ZExt, SExt])).legal(numbers.clone());
    rules.ops([And, Or, Xor]).legal(truths);
    rules.ops(FLOAT_BASICS).keep();
    rules.ops(FLOAT_CASTS).legal(numbers.clone());
    rules.ops([Select, GetElementPtr, ShuffleVector, MemCpy, UAddOverflow]).keep();
    rules.ops([Load, Store]).legal(numbers.into_iter().chain([PTR, AGGREGATE]));
    rules.ops([AtomicLoad, AtomicStore, CmpXchg]).legal_if_aligned([I32, I64]);
    rules.variadics(Variadics::Buffer);
    Machine { name: "structured", rules, layout: "e-i64:64".into() }
}
