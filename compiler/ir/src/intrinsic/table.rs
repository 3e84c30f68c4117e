//! What each target-independent intrinsic becomes.

use super::{arithmetic, memory, predicated, vector};
use crate::expansion::{Expansion, MALFORMED, Made};
use crate::{Flags, Instruction, Name, Op, Type, Value};

/// Gives the call's result, or `Value::NONE` if it has none.
type Expand = fn(&mut Expansion) -> Made;

#[derive(Clone, Copy)]
pub(super) enum Lowering {
    /// The operation, on the call's arguments.
    Operation(Op),
    /// A reduction by the operation.
    Reduction(Op),
    /// A hint without a result.
    Nothing,
    /// A hint that gives back its first argument.
    Forward,
    /// A question that has one answer for us.
    Answer(u64),
    Expand(Expand),
    /// An expansion that must know how many lanes its vectors have.
    Lanes(Expand),
    /// A form of the operation that lanes can be switched off in.
    Predicated(Op),
    PredicatedReduction(Op),
    /// `fptrunc.round`, which is `fptrunc` only if it rounds to nearest.
    RoundedTruncation,
    Trap,
    /// No intrinsic, but a function that C marks with `error`, for this reason.
    Forbidden(Name),
}

/// The lowering for a [base name](super::base_name).
pub(super) fn find(name: &str) -> Option<Lowering> {
    if let Some(name) = name.strip_prefix("experimental.constrained.") {
        // No target lets a program change the floating-point environment, so the default one holds.
        return match name {
            "fcmp" | "fcmps" => Some(Lowering::Expand(arithmetic::constrained_comparison)),
            _ => plain(name).or_else(|| instruction(name).map(Lowering::Operation)),
        };
    }
    if let Some(name) = name.strip_prefix("vp.").or_else(|| name.strip_prefix("experimental.vp.")) {
        return predicated::find(name);
    }
    // Several vector intrinsics began life with this prefix.
    plain(name.strip_prefix("experimental.").unwrap_or(name))
}

/// The operation of an instruction that only computes.
pub(super) fn instruction(name: &str) -> Option<Op> {
    use Op::*;
    let computes =
        |op: &Op| op.is_cast() || (Add..=FRem).contains(op) || matches!(op, UDiv | SDiv | URem | SRem);
    Op::ALL.iter().copied().filter(computes).find(|op| op.name() == name)
}

/// The operation that `vector.reduce.NAME` folds by.
pub(super) fn reduction(name: &str) -> Option<Op> {
    REDUCTIONS.iter().find(|entry| entry.0 == name).map(|entry| entry.1)
}

pub(crate) const REDUCTIONS: [(&str, Op); 15] = [
    ("add", Op::Add),
    ("mul", Op::Mul),
    ("and", Op::And),
    ("or", Op::Or),
    ("xor", Op::Xor),
    ("smin", Op::SMin),
    ("smax", Op::SMax),
    ("umin", Op::UMin),
    ("umax", Op::UMax),
    ("fadd", Op::FAdd),
    ("fmul", Op::FMul),
    ("fmin", Op::MinNum),
    ("fmax", Op::MaxNum),
    ("fminimum", Op::Minimum),
    ("fmaximum", Op::Maximum),
];

pub(super) fn plain(name: &str) -> Option<Lowering> {
    use Lowering::*;
    use arithmetic::{fixed_divide, fixed_multiply};
    if let Some(name) = name.strip_prefix("vector.reduce") {
        return reduction(name.strip_prefix('.')?).map(Reduction);
    }
    Some(match name {
        "assume"
        | "codeview.annotation"
        | "clear_cache"
        | "dbg.addr"
        | "dbg.assign"
        | "dbg.declare"
        | "dbg.label"
        | "dbg.value"
        | "donothing"
        | "eh.unwind.init"
        | "fake.use"
        | "invariant.end"
        | "lifetime.end"
        | "lifetime.start"
        | "noalias.scope.decl"
        | "pcmarker"
        | "prefetch"
        | "pseudoprobe"
        | "reloc.none"
        | "sideeffect"
        | "va_end"
        | "var.annotation" => Nothing,
        "annotation"
        | "arithmetic.fence"
        | "callbr.landingpad"
        | "expect"
        | "expect.with.probability"
        | "launder.invariant.group"
        | "preserve.static.offset"
        | "preserve.union.access.index"
        | "ptr.annotation"
        | "ssa.copy"
        | "strip.invariant.group"
        | "threadlocal.address" => Forward,
        "allow.runtime.check"
        | "allow.ubsan.check"
        | "flt.rounds"
        | "get.rounding"
        | "public.type.test"
        | "widenable.condition" => Answer(1),
        "allow.sanitize.address"
        | "allow.sanitize.hwaddress"
        | "allow.sanitize.memory"
        | "allow.sanitize.thread"
        | "convergence.anchor"
        | "convergence.entry"
        | "convergence.loop"
        | "get.dynamic.area.offset"
        | "invariant.start"
        | "readcyclecounter"
        | "readsteadycounter" => Answer(0),
        "objectsize" => Expand(memory::object_size),
        "is.constant" => Expand(arithmetic::is_constant),
        "eh.typeid.for" => Expand(memory::type_id),
        "trap" | "debugtrap" | "ubsantrap" => Trap,

        "abs" => Expand(|e| arithmetic::without_poison_flag(e, Op::Abs)),
        "ctlz" => Expand(|e| arithmetic::without_poison_flag(e, Op::Ctlz)),
        "cttz" => Expand(|e| arithmetic::without_poison_flag(e, Op::Cttz)),
        "clmul" => Expand(arithmetic::carryless_multiply),
        "smul.fix" => Expand(|e| fixed_multiply(e, Op::SExt, false)),
        "umul.fix" => Expand(|e| fixed_multiply(e, Op::ZExt, false)),
        "smul.fix.sat" => Expand(|e| fixed_multiply(e, Op::SExt, true)),
        "umul.fix.sat" => Expand(|e| fixed_multiply(e, Op::ZExt, true)),
        "sdiv.fix" => Expand(|e| fixed_divide(e, Op::SExt, false)),
        "udiv.fix" => Expand(|e| fixed_divide(e, Op::ZExt, false)),
        "sdiv.fix.sat" => Expand(|e| fixed_divide(e, Op::SExt, true)),
        "udiv.fix.sat" => Expand(|e| fixed_divide(e, Op::ZExt, true)),

        "rint" | "nearbyint" => Operation(Op::RoundEven),
        "lround" | "llround" => Expand(|e| arithmetic::round_to_integer(e, Op::Round)),
        "lrint" | "llrint" => Expand(|e| arithmetic::round_to_integer(e, Op::RoundEven)),
        "sincos" => Expand(arithmetic::sine_and_cosine),
        "sincospi" => Expand(arithmetic::sine_and_cosine_of_half_turns),
        "is.fpclass" => Expand(arithmetic::is_class),
        "fptrunc.round" => RoundedTruncation,
        "convert.to.fp16" => Expand(arithmetic::to_half_bits),
        "convert.from.fp16" => Expand(arithmetic::from_half_bits),

        "memcpy" => Expand(|e| memory::block(e, Op::MemCpy, Flags::empty())),
        "memmove" => Expand(|e| memory::block(e, Op::MemMove, Flags::empty())),
        "memset" => Expand(|e| memory::block(e, Op::MemSet, Flags::empty())),
        "memcpy.inline" => Expand(|e| memory::block(e, Op::MemCpy, Flags::INLINE)),
        "memset.inline" => Expand(|e| memory::block(e, Op::MemSet, Flags::INLINE)),
        "memcpy.element.unordered.atomic" => Expand(|e| memory::by_elements(e, Op::MemCpy)),
        "memmove.element.unordered.atomic" => Expand(|e| memory::by_elements(e, Op::MemMove)),
        "memset.element.unordered.atomic" => Expand(|e| memory::by_elements(e, Op::MemSet)),
        "memset.pattern" => Expand(memory::fill),
        "masked.load" => Expand(|e| memory::masked(e, Op::MaskedLoad)),
        "masked.gather" => Expand(|e| memory::masked(e, Op::Gather)),
        "masked.expandload" => Expand(|e| memory::masked(e, Op::ExpandLoad)),
        "masked.store" => Expand(|e| memory::masked(e, Op::MaskedStore)),
        "masked.scatter" => Expand(|e| memory::masked(e, Op::Scatter)),
        "masked.compressstore" => Expand(|e| memory::masked(e, Op::CompressStore)),
        "load.relative" => Expand(memory::load_relative),
        "stackprotector" => Operation(Op::Store),
        "frameaddress" => Expand(|e| memory::frame(e, Op::FrameAddress)),
        "returnaddress" => Expand(|e| memory::frame(e, Op::ReturnAddress)),

        "stepvector" => Lanes(|e| e.steps(e.ty.lane(), e.ty.lanes().ok_or(MALFORMED)?)),
        "get.active.lane.mask" => Lanes(vector::active_lanes),
        "get.vector.length" => Expand(vector::length),
        "vector.histogram.add" => Lanes(|e| vector::histogram(e, Op::Add)),
        "vector.histogram.uadd.sat" => Lanes(|e| vector::histogram(e, Op::UAddSat)),
        "vector.histogram.umax" => Lanes(|e| vector::histogram(e, Op::UMax)),
        "vector.histogram.umin" => Lanes(|e| vector::histogram(e, Op::UMin)),
        "cttz.elts" => Lanes(vector::trailing_zero_lanes),
        "vector.reverse" => Lanes(vector::reverse),
        "vector.splice" => Lanes(vector::splice),
        "vector.splice.left" => Lanes(|e| vector::splice_by(e, |offset, _| Some(offset))),
        "vector.splice.right" => Lanes(|e| vector::splice_by(e, |offset, lanes| lanes.checked_sub(offset))),
        "vector.insert" => Lanes(vector::insert),
        "vector.extract" => Lanes(vector::extract),
        "vector.compress" => Lanes(vector::compress),
        "vector.extract.last.active" => Lanes(vector::last_active),
        "vector.match" => Lanes(vector::matches),
        "vector.partial.reduce.add" => Lanes(|e| vector::partial_reduce(e, Op::Add)),
        "vector.partial.reduce.fadd" => Lanes(|e| vector::partial_reduce(e, Op::FAdd)),
        _ => match name.trim_end_matches(|digit| ('2'..='8').contains(&digit)) {
            "vector.interleave" => Lanes(vector::interleave),
            "vector.deinterleave" => Lanes(vector::deinterleave),
            _ => Operation(Op::ALL.iter().copied().find(|op| op.is_intrinsic() && op.name() == name)?),
        },
    })
}

impl Lowering {
    /// Whether it can replace this call. If not, the call stays for the target.
    pub(super) fn applies(self, e: &Expansion) -> bool {
        match self {
            Self::Lanes(_) | Self::Predicated(_) | Self::PredicatedReduction(_) => {
                !e.ty.is_scalable() && !e.arguments.iter().any(|&argument| e.type_of(argument).is_scalable())
            }
            Self::RoundedTruncation => {
                e.arguments.last().is_none_or(|&mode| e.text(mode) == Ok(b"round.tonearest"))
            }
            _ => true,
        }
    }

    pub(super) fn apply(self, e: &mut Expansion) -> Made {
        // Rounding modes and exception behaviour. A comparison's predicate is its third argument, and stays.
        let kept = if e.ty.lane() == Type::I1 && e.arguments.len() > 3 { 3 } else { 0 };
        while e.arguments.len() > kept
            && e.arguments.last().is_some_and(|&last| e.type_of(last) == Type::METADATA)
        {
            e.arguments.pop();
        }
        match self {
            Self::Operation(op) => operation(e, op),
            Self::RoundedTruncation => operation(e, Op::FpTrunc),
            Self::Reduction(op @ (Op::FAdd | Op::FMul)) => {
                let record = Instruction::new(Op::ReduceFrom, e.ty, e.arguments::<2>()?);
                e.emit(record.with_detail(op as u8).with_flags(e.flags()))
            }
            Self::Reduction(op) => e.reduce(op, e.arguments::<1>()?[0]),
            Self::Trap => e.emit(Instruction::new(Op::Trap, Type::VOID, [])),
            Self::Forbidden(_) => Err(MALFORMED),
            Self::Nothing => Ok(Value::NONE),
            Self::Forward => e.arguments.first().copied().ok_or(MALFORMED),
            Self::Answer(0) if e.ty.is_pointer() || e.ty == Type::TOKEN => {
                Ok(e.constant(e.module.constants.zero(e.ty)))
            }
            Self::Answer(answer) => e.int(e.ty, answer),
            Self::Expand(expand) | Self::Lanes(expand) => expand(e),
            Self::Predicated(op) => predicated::operation(e, op),
            Self::PredicatedReduction(op) => predicated::reduction(e, op),
        }
    }
}

/// `op` on the arguments that the call has left.
pub(super) fn operation(e: &mut Expansion, op: Op) -> Made {
    if op.arity() != Some(e.arguments.len()) {
        return Err(MALFORMED);
    }
    let mut record = Instruction { op, ..Instruction::new(Op::Poison, e.ty, []) };
    record.slots[..e.arguments.len()].copy_from_slice(&e.arguments);
    e.emit(record.with_flags(e.flags()))
}
