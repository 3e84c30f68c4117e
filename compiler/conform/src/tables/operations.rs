//! The operations that the generated programs try. Each is a few lines of IR that compute `%r` from the operands
//! `%a`, `%b` and `%c`, with these words standing for types:
//!
//! | Word | Type |
//! |---|---|
//! | `$T` | the type that is tried |
//! | `$U` | the type that it is converted to |
//! | `$L` | a lane of `$T` |
//! | `$B`, `$I` | `i1` and `i32`, with as many lanes as `$T` |
//!
//! `$OP` is the operation's name, `$N` the number of lanes and `$H` half the width of a lane. `@cell` is a variable
//! of type `$T`, and `@second` a function that returns the second of two.

use outrigger_ir::Type;

use super::values::Domain::{self, *};

/// Operations that differ only in their name.
pub(crate) struct Family {
    /// Separated by spaces.
    pub names: &'static str,
    /// What tells these from others of the same name.
    pub label: &'static str,
    pub operands: &'static [Operand],
    pub result: &'static str,
    pub code: &'static str,
    /// Whether they exist for `$T` and `$U`.
    pub exists: fn(Type, Type) -> bool,
    /// Whether to try them with a constant for `%b` too. The code must be one line.
    pub with_constants: bool,
    /// By how many units in the last place a result may be off.
    pub tolerance: u32,
}

type Operand = (&'static str, Domain);

const fn each(names: &'static str, operands: &'static [Operand], code: &'static str) -> Family {
    Family {
        names,
        label: "",
        operands,
        result: "$T",
        code,
        exists: |_, _| true,
        with_constants: false,
        tolerance: 0,
    }
}

impl Family {
    const fn gives(self, result: &'static str) -> Self {
        Self { result, ..self }
    }

    const fn called(self, label: &'static str) -> Self {
        Self { label, ..self }
    }

    const fn when(self, exists: fn(Type, Type) -> bool) -> Self {
        Self { exists, ..self }
    }

    const fn and_constants(self) -> Self {
        Self { with_constants: true, ..self }
    }

    const fn within(self, tolerance: u32) -> Self {
        Self { tolerance, ..self }
    }
}

const ANY: Operand = ("$T", Any);
const MASK: Operand = ("$B", Any);
const ONE: &[Operand] = &[ANY];
const TWO: &[Operand] = &[ANY, ANY];
const BINARY: &str = "%r = $OP $T %a, %b";
const CAST: &str = "%r = $OP $T %a to $U";
const CALL_1: &str = "%r = call $T @llvm.$OP($T %a)";
const CALL_2: &str = "%r = call $T @llvm.$OP($T %a, $T %b)";
const CALL_3: &str = "%r = call $T @llvm.$OP($T %a, $T %b, $T %c)";
const CALL_CAST: &str = "%r = call $U @llvm.$OP($T %a)";
const INT_PREDICATES: &str = "eq ne ult ule ugt uge slt sle sgt sge";
const FLOAT_PREDICATES: &str = "false oeq ogt oge olt ole one ord uno ueq ugt uge ult ule une true";
const OVERFLOWS: &str = "sadd uadd ssub usub smul umul";

fn width(ty: Type) -> u32 {
    ty.lane().scalar_bits().unwrap_or(0)
}

fn is_int(ty: Type) -> bool {
    ty.lane().is_int()
}

fn is_scalar(ty: Type, _: Type) -> bool {
    !ty.is_vector()
}

/// Whether each lane has an address.
fn has_byte_lanes(ty: Type, _: Type) -> bool {
    width(ty) >= 8 && width(ty).is_power_of_two()
}

/// What every type can do.
pub(crate) const MOVES: &[Family] = &[
    each("store", ONE, "store volatile $T %a, ptr @cell\n%r = load volatile $T, ptr @cell"),
    each("store", ONE, "store volatile $T %a, ptr @cell, align 1\n%r = load volatile $T, ptr @cell, align 1")
        .called("unaligned"),
    each("freeze", ONE, "%r = freeze $T %a"),
    each("call", &[("$T", Few), ANY], "%r = call $T @second($T %a, $T %b)"),
    each("select", &[ANY, ("$T", Few), ("i1", Any)], "%r = select i1 %c, $T %a, $T %b"),
    each(
        "phi",
        &[ANY, ("$T", Few), ("i1", Any)],
        "br i1 %c, label %then, label %join\nthen:\nstore volatile $T %b, ptr @cell\nbr label %join\n\
         join:\n%r = phi $T [ %a, %then ], [ %b, %row ]",
    ),
];

pub(crate) const INTEGER_INSTRUCTIONS: &[Family] = &[
    each("add sub mul and or xor", TWO, BINARY).and_constants(),
    each("shl lshr ashr", &[ANY, ("$T", Shift)], BINARY).and_constants(),
    each("udiv urem", &[ANY, ("$T", Divisor)], BINARY).and_constants(),
    each("sdiv srem", &[ANY, ("$T", SignedDivisor)], BINARY).and_constants().when(|ty, _| width(ty) > 1),
    each(INT_PREDICATES, TWO, "%r = icmp $OP $T %a, %b").gives("$B").called("icmp").and_constants(),
    each(
        INT_PREDICATES,
        TWO,
        "%holds = icmp $OP $T %a, %b\nbr i1 %holds, label %then, label %join\n\
         then:\nstore volatile $T %b, ptr @cell\nbr label %join\njoin:\n%r = phi i32 [ 1, %then ], [ 2, %row ]",
    )
    .gives("i32")
    .called("branch on icmp")
    .when(is_scalar),
];

pub(crate) const INTEGER_INTRINSICS: &[Family] = &[
    each("smin smax umin umax sadd.sat uadd.sat ssub.sat usub.sat", TWO, CALL_2),
    each("sshl.sat ushl.sat", &[ANY, ("$T", Shift)], CALL_2),
    each("ctpop bitreverse", ONE, CALL_1),
    each("bswap", ONE, CALL_1).when(|ty, _| width(ty).is_multiple_of(16)),
    each("abs ctlz cttz", ONE, "%r = call $T @llvm.$OP($T %a, i1 false)"),
    each("fshl fshr", &[ANY, ANY, ANY], CALL_3),
    each("fshl fshr", TWO, "%r = call $T @llvm.$OP($T %a, $T %a, $T %b)").called("rotate by").and_constants(),
    each("scmp ucmp", TWO, "%r = call $I @llvm.$OP($T %a, $T %b)").gives("$I"),
    each(OVERFLOWS, TWO, "%both = call { $T, $B } @llvm.$OP.with.overflow($T %a, $T %b)\n%r = extractvalue { $T, $B } %both, 0")
        .called("wrapped"),
    each(OVERFLOWS, TWO, "%both = call { $T, $B } @llvm.$OP.with.overflow($T %a, $T %b)\n%r = extractvalue { $T, $B } %both, 1")
        .gives("$B")
        .called("overflow of"),
];

pub(crate) const FIXED_POINT: &[Family] = &[
    each("smul.fix.sat umul.fix.sat", TWO, "%r = call $T @llvm.$OP($T %a, $T %b, i32 $H)"),
    each(
        "sdiv.fix.sat udiv.fix.sat",
        &[ANY, ("$T", Divisor)],
        "%r = call $T @llvm.$OP($T %a, $T %b, i32 $H)",
    ),
    each(
        "smul.fix umul.fix udiv.fix sdiv.fix",
        &[("$T", Few), ("$T", Few)],
        "%r = call $T @llvm.$OP($T %a, $T %b, i32 2)",
    ),
    each("clmul", TWO, CALL_2),
];

pub(crate) const FLOAT_INSTRUCTIONS: &[Family] = &[
    each("fadd fsub fmul fdiv frem", TWO, BINARY),
    each("fneg", ONE, "%r = fneg $T %a"),
    each(FLOAT_PREDICATES, TWO, "%r = fcmp $OP $T %a, %b").gives("$B").called("fcmp"),
];

pub(crate) const FLOAT_INTRINSICS: &[Family] = &[
    each("fabs sqrt canonicalize", ONE, CALL_1),
    each("floor ceil trunc round roundeven rint nearbyint", &[("$T", Many)], CALL_1),
    each("copysign minimum maximum minimumnum maximumnum", TWO, CALL_2),
    each("minnum maxnum", &[ANY, ("$T", Divisor)], CALL_2),
    each("fma", &[ANY, ANY, ANY], CALL_3),
    each("fmuladd", &[("$T", Few), ("$T", Few), ("$T", Few)], CALL_3),
    each("3 96 264 144 516 60", &[("$T", Many)], "%r = call $B @llvm.is.fpclass($T %a, i32 $OP)")
        .gives("$B")
        .called("is.fpclass"),
    each("ldexp", &[ANY, ("$I", Exponent)], "%r = call $T @llvm.ldexp($T %a, $I %b)"),
    each(
        "frexp",
        &[("$T", Many)],
        "%both = call { $T, $I } @llvm.frexp($T %a)\n%r = extractvalue { $T, $I } %both, 0",
    ),
    each(
        "frexp",
        &[("$T", Finite)],
        "%both = call { $T, $I } @llvm.frexp($T %a)\n%r = extractvalue { $T, $I } %both, 1",
    )
    .gives("$I")
    .called("exponent of"),
    each(
        "0 1",
        &[("$T", Many)],
        "%both = call { $T, $T } @llvm.modf($T %a)\n%r = extractvalue { $T, $T } %both, $OP",
    )
    .called("modf"),
    each("lround lrint", &[("$T", Small)], "%r = call $I @llvm.$OP($T %a)").gives("$I").when(is_scalar),
];

/// The tolerances are OpenCL's, and one more for the expected value's own error.
pub(crate) const MATH: &[Family] = &[
    each("exp exp2 exp10 log log2 log10", &[("$T", Many)], CALL_1).within(4),
    each("sin cos asin acos sinh cosh", &[("$T", Many)], CALL_1).within(5),
    each("tan atan tanh", &[("$T", Many)], CALL_1).within(6),
    each("atan2", TWO, CALL_2).within(7),
    each("pow", TWO, CALL_2).within(17),
    each("powi", &[("$T", Few), ("i32", Few)], "%r = call $T @llvm.powi($T %a, i32 %b)").within(17),
    each(
        "0 1",
        &[("$T", Many)],
        "%both = call { $T, $T } @llvm.sincos($T %a)\n%r = extractvalue { $T, $T } %both, $OP",
    )
    .called("sincos")
    .within(5),
];

/// Tried from each type to each of its partners, and back.
pub(crate) const CONVERSIONS: &[Family] = &[
    each("trunc", ONE, CAST).gives("$U").when(|t, u| is_int(t) && is_int(u) && width(t) > width(u)),
    each("zext sext", ONE, CAST).gives("$U").when(|t, u| is_int(t) && is_int(u) && width(t) < width(u)),
    each("fptrunc", &[("$T", Many)], CAST)
        .gives("$U")
        .when(|t, u| !is_int(t) && !is_int(u) && width(t) > width(u)),
    each("fpext", &[("$T", Many)], CAST)
        .gives("$U")
        .when(|t, u| !is_int(t) && !is_int(u) && width(t) < width(u)),
    each("sitofp uitofp", &[("$T", Many)], CAST).gives("$U").when(|t, u| is_int(t) && !is_int(u)),
    each("fptosi", &[("$T", FitsSigned)], CAST).gives("$U").when(|t, u| !is_int(t) && is_int(u)),
    each("fptoui", &[("$T", FitsUnsigned)], CAST).gives("$U").when(|t, u| !is_int(t) && is_int(u)),
    each("fptosi.sat fptoui.sat", &[("$T", Many)], CALL_CAST)
        .gives("$U")
        .when(|t, u| !is_int(t) && is_int(u)),
];

macro_rules! update {
    ($($line:literal),*) => {
        concat!("store atomic $T %a, ptr @cell monotonic, align 8\n", $($line, "\n"),*)
    };
}

const INTEGER_UPDATES: &str =
    "xchg add sub and nand or xor max min umax umin uinc_wrap udec_wrap usub_cond usub_sat";
const UPDATED: &str = update!(
    "%old = atomicrmw $OP ptr @cell, $T %b seq_cst",
    "%r = load atomic $T, ptr @cell acquire, align 8"
);

pub(crate) const ATOMICS: &[Family] = &[
    each(INTEGER_UPDATES, TWO, UPDATED).called("atomicrmw").when(|ty, _| is_int(ty)),
    each("xchg fadd fsub fmaximum fminimum", TWO, UPDATED).called("atomicrmw").when(|ty, _| !is_int(ty)),
    each("fmax fmin", &[ANY, ("$T", Divisor)], UPDATED).called("atomicrmw").when(|ty, _| !is_int(ty)),
    each("xchg", TWO, update!("%r = atomicrmw xchg ptr @cell, $T %b acq_rel")).called("old value of"),
    each(
        "cmpxchg",
        &[ANY, ANY, ("$T", Few)],
        update!(
            "%both = cmpxchg ptr @cell, $T %b, $T %c seq_cst monotonic",
            "%old = extractvalue { $T, i1 } %both, 0",
            "%stored = extractvalue { $T, i1 } %both, 1",
            "%new = load atomic $T, ptr @cell seq_cst, align 8",
            "%sum = add $T %old, %new",
            "%r = select i1 %stored, $T %sum, $T %new"
        ),
    )
    .when(|ty, _| is_int(ty)),
];

const LANE: Operand = ("i32", Lane);

pub(crate) const LANES: &[Family] = &[
    each("extractelement", &[ANY, LANE], "%r = extractelement $T %a, i32 %b").gives("$L").and_constants(),
    each("insertelement", &[ANY, LANE, ("$L", Few)], "%r = insertelement $T %a, $L %c, i32 %b")
        .and_constants(),
    each("splat", ONE, "%r = shufflevector $T %a, $T poison, $I zeroinitializer"),
    each("select", &[ANY, ("$T", Few), MASK], "%r = select $B %c, $T %a, $T %b").called("lanewise"),
    each("vector.reverse", ONE, CALL_1),
    each("vector.splice.right", TWO, "%r = call $T @llvm.$OP($T %a, $T %b, i32 1)"),
    each("add mul and or xor smin smax umin umax", ONE, "%r = call $L @llvm.vector.reduce.$OP($T %a)")
        .gives("$L")
        .called("reduce")
        .when(|ty, _| is_int(ty)),
    each("fadd fmul", &[("$T", Small), ("$L", Few)], "%r = call $L @llvm.vector.reduce.$OP($L %b, $T %a)")
        .gives("$L")
        .called("reduce")
        .when(|ty, _| !is_int(ty)),
    each("fmin fmax fminimum fmaximum", &[("$T", Divisor)], "%r = call $L @llvm.vector.reduce.$OP($T %a)")
        .gives("$L")
        .called("reduce")
        .when(|ty, _| !is_int(ty)),
];

const MASKED_OPERANDS: &[Operand] = &[ANY, ("$T", Few), MASK];

macro_rules! in_cell {
    ($($line:literal),*) => {
        concat!(
            "store volatile $T %a, ptr @cell\n%steps = call $I @llvm.stepvector()\n",
            "%back = call $I @llvm.vector.reverse($I %steps)\n%places = getelementptr $L, ptr @cell, $I %back\n",
            $($line, "\n"),*
        )
    };
}

pub(crate) const MASKED: &[Family] = &[
    each(
        "masked.load masked.expandload",
        MASKED_OPERANDS,
        in_cell!("%r = call $T @llvm.$OP(ptr @cell, $B %c, $T %b)"),
    )
    .when(has_byte_lanes),
    each(
        "masked.gather",
        MASKED_OPERANDS,
        in_cell!("%r = call $T @llvm.$OP(<$N x ptr> %places, $B %c, $T %b)"),
    )
    .when(has_byte_lanes),
    each(
        "masked.store masked.compressstore",
        MASKED_OPERANDS,
        in_cell!("call void @llvm.$OP($T %b, ptr @cell, $B %c)", "%r = load volatile $T, ptr @cell"),
    )
    .when(has_byte_lanes),
    each(
        "masked.scatter",
        MASKED_OPERANDS,
        in_cell!("call void @llvm.$OP($T %b, <$N x ptr> %places, $B %c)", "%r = load volatile $T, ptr @cell"),
    )
    .when(has_byte_lanes),
];

/// For vectors of integers.
pub(crate) const PREDICATED: &[Family] = &[
    each("vector.compress", MASKED_OPERANDS, "%r = call $T @llvm.experimental.$OP($T %a, $B %c, $T %b)"),
    each("cttz.elts", &[MASK], "%r = call i32 @llvm.experimental.$OP($B %a, i1 false)").gives("i32"),
    each(
        "vector.extract.last.active",
        &[ANY, MASK],
        "%r = call $L @llvm.experimental.$OP($T %a, $B %b, $L 1)",
    )
    .gives("$L"),
    each("get.active.lane.mask", &[("$L", Any), ("$L", Any)], "%r = call $B @llvm.$OP($L %a, $L %b)")
        .gives("$B"),
    each("vp.merge", &[ANY, MASK, LANE], "%r = call $T @llvm.$OP($B %b, $T %a, $T splat ($L 7), i32 %c)"),
    each(
        "add mul and smin",
        &[ANY, MASK, LANE],
        "%r = call $L @llvm.vp.reduce.$OP($L 5, $T %a, $B %b, i32 %c)",
    )
    .gives("$L")
    .called("vp.reduce"),
    each(
        "add udiv umax",
        &[ANY, ("$T", Divisor), MASK],
        "%on = call $T @llvm.vp.$OP($T %a, $T %b, $B %c, i32 $N)\n%r = select $B %c, $T %on, $T %a",
    )
    .called("vp"),
];
