//! The instruction record, and the small facts that instructions carry.

use crate::global::keywords;
use crate::{AttributeList, CallingConvention, ConstantId, GlobalId, MetadataId, Name, Op, Type, Value};

/// One instruction, argument or constant: a fixed-size record that owns no memory.
///
/// Its three slots hold up to three operands. An operation with more keeps them in the body's pool, and the
/// first two slots say where. The last slot, if no operand takes it, is the *payload*.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Instruction {
    pub op: Op,
    /// A predicate, an alignment or an operation, as [`Op`] says.
    pub detail: u8,
    pub flags: Flags,
    /// The type of the result.
    pub ty: Type,
    pub slots: [Value; 3],
    /// The instruction of the input that this came from, counted from 0 in its function. It is the key to
    /// the body's [`Notes`](crate::Notes).
    pub origin: u32,
}

const _: () = assert!(size_of::<Instruction>() == 24);

impl Instruction {
    /// The origin of an instruction that comes from none in the input.
    pub const NO_ORIGIN: u32 = u32::MAX;

    /// An operation with all its operands, at most three. For more, see [`Body::pooled`](crate::Body::pooled).
    #[inline]
    pub fn new<const N: usize>(op: Op, ty: Type, operands: [Value; N]) -> Self {
        debug_assert!(op.arity().is_none_or(|arity| arity == N), "{op:?} with {N} operands");
        let slots = std::array::from_fn(|slot| operands.get(slot).copied().unwrap_or(Value(0)));
        Self { op, detail: 0, flags: Flags::empty(), ty, slots, origin: Self::NO_ORIGIN }
    }

    /// The integer, float or null pointer with these bits. Those past the type's width are dropped.
    #[inline]
    pub fn scalar(ty: Type, bits: u64) -> Self {
        let bits = match ty.int_bits() {
            Some(width @ ..64) => bits & ((1 << width) - 1),
            _ => bits,
        };
        Self {
            slots: [Value(bits as u32), Value((bits >> 32) as u32), Value(0)],
            ..Self::new(Op::Scalar, ty, [])
        }
    }

    /// A comparison of integers or pointers.
    #[inline]
    pub fn icmp(predicate: IntPredicate, ty: Type, left: Value, right: Value) -> Self {
        Self::new(Op::ICmp, ty, [left, right]).with_detail(predicate as u8)
    }

    /// An [`Op::Part`].
    #[inline]
    pub fn part(ty: Type, whole: Value, leaf: u32, bit: u32) -> Self {
        Self { slots: [whole, Value(leaf), Value(bit)], ..Self::new(Op::Part, ty, [whole]) }
    }

    #[inline]
    pub fn with_detail(self, detail: u8) -> Self {
        Self { detail, ..self }
    }

    #[inline]
    pub fn with_align(self, align: Align) -> Self {
        self.with_detail(align.0)
    }

    #[inline]
    pub fn with_flags(self, flags: Flags) -> Self {
        Self { flags, ..self }
    }

    #[inline]
    pub fn with_origin(self, origin: u32) -> Self {
        Self { origin, ..self }
    }

    #[inline]
    pub fn with_payload(mut self, payload: u32) -> Self {
        self.slots[2] = Value(payload);
        self
    }

    /// Sets the payload of `alloca` or `getelementptr`.
    #[inline]
    pub fn with_type_payload(self, ty: Type) -> Self {
        self.with_payload(ty.0)
    }

    #[inline]
    pub fn payload(&self) -> u32 {
        self.slots[2].0
    }

    /// The type that `alloca` allocates or that `getelementptr` steps over.
    #[inline]
    pub fn type_payload(&self) -> Type {
        Type(self.payload())
    }

    /// The leaf of an [`Op::Part`].
    #[inline]
    pub fn leaf(&self) -> u32 {
        self.slots[1].0
    }

    /// The bits of an [`Op::Scalar`], zero-extended.
    #[inline]
    pub fn as_scalar(&self) -> Option<u64> {
        (self.op == Op::Scalar).then(|| u64::from(self.slots[1].0) << 32 | u64::from(self.slots[0].0))
    }

    /// The value of an [`Op::Scalar`], sign-extended.
    #[inline]
    pub fn as_signed(&self) -> Option<i64> {
        let bits = self.as_scalar()?;
        let unused = 64 - self.ty.int_bits().unwrap_or(64);
        Some((bits << unused) as i64 >> unused)
    }

    #[inline]
    pub fn as_global(&self) -> Option<GlobalId> {
        (self.op == Op::Global).then_some(GlobalId(self.payload()))
    }

    /// The payload of an [`Op::Constant`]. For any constant, see [`Body::as_constant`](crate::Body::as_constant).
    #[inline]
    pub fn as_constant(&self) -> Option<ConstantId> {
        (self.op == Op::Constant).then_some(ConstantId(self.payload()))
    }

    #[inline]
    pub fn as_routine(&self) -> Option<Name> {
        (self.op == Op::Routine).then_some(Name(self.payload()))
    }

    #[inline]
    pub fn as_metadata(&self) -> Option<MetadataId> {
        (self.op == Op::Metadata).then_some(MetadataId(self.payload()))
    }

    /// The detail as an alignment.
    #[inline]
    pub fn align(&self) -> Align {
        Align(self.detail)
    }

    /// The detail as the predicate of `icmp`.
    #[inline]
    pub fn int_predicate(&self) -> IntPredicate {
        IntPredicate::ALL[usize::from(self.detail)]
    }

    /// The detail as the predicate of `fcmp`.
    #[inline]
    pub fn float_predicate(&self) -> FloatPredicate {
        FloatPredicate::ALL[usize::from(self.detail)]
    }

    /// The detail as the operation of a reduction.
    pub fn reduction(&self) -> Op {
        Op::ALL[usize::from(self.detail)]
    }

    /// Whether it stays even when its result is unused.
    #[inline]
    pub fn is_needed(&self) -> bool {
        self.op.has_effect() || self.flags.contains(Flags::VOLATILE)
    }
}

bitflags::bitflags! {
    /// The keywords that qualify an instruction.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Flags: u16 {
        const NUW = 1;
        /// Also `nusw` of `getelementptr`, which `inbounds` implies.
        const NSW = 1 << 1;
        const EXACT = 1 << 2;
        const DISJOINT = 1 << 3;
        const NNEG = 1 << 4;
        const SAME_SIGN = 1 << 5;
        const IN_BOUNDS = 1 << 6;
        const VOLATILE = 1 << 7;
        /// `weak` of `cmpxchg`.
        const WEAK = 1 << 8;
        const NO_NANS = 1 << 9;
        const NO_INFINITIES = 1 << 10;
        const NO_SIGNED_ZEROS = 1 << 11;
        const RECIPROCAL = 1 << 12;
        const CONTRACT = 1 << 13;
        const APPROXIMATE = 1 << 14;
        const REASSOCIATE = 1 << 15;
    }
}

impl Flags {
    /// All fast-math flags.
    pub const FAST: Self = Self::from_bits_retain(0x7f << 9);
    /// `cleanup` of `landingpad`. This and the next three share bits with flags that their instructions lack.
    pub const CLEANUP: Self = Self::WEAK;
    /// `inalloca` of `alloca`.
    pub const IN_ALLOCA: Self = Self::WEAK;
    /// `swifterror` of `alloca`.
    pub const SWIFT_ERROR: Self = Self::EXACT;
    /// Of `memcpy` and `memset`: their `.inline` forms, which must not become a call of the C library.
    pub const INLINE: Self = Self::EXACT;
}

/// An alignment, or none given. It is held as in bitcode: the logarithm plus one, or zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Align(u8);

impl Align {
    /// None given, so the type's own holds.
    pub const NONE: Self = Self(0);
    pub const ONE: Self = Self(1);

    /// `None` unless `bytes` is a power of two, at most 2³².
    #[inline]
    pub fn new(bytes: u64) -> Option<Self> {
        Self::from_code(u64::from(bytes.trailing_zeros()) + 1).filter(|_| bytes.is_power_of_two())
    }

    /// From the number in bitcode.
    #[inline]
    pub fn from_code(code: u64) -> Option<Self> {
        (code <= 33).then_some(Self(code as u8))
    }

    /// The number in bitcode.
    pub fn code(self) -> u8 {
        self.0
    }

    /// In bytes, if one was given.
    #[inline]
    pub fn bytes(self) -> Option<u64> {
        self.0.checked_sub(1).map(|logarithm| 1 << logarithm)
    }

    /// What is left of it `offset` bytes on.
    #[inline]
    pub(crate) fn at_offset(self, offset: u64) -> Self {
        Self(self.0.min(offset.trailing_zeros() as u8 + 1))
    }
}

keywords! {
    /// The predicate of `icmp`. Bitcode numbers them from 32.
    IntPredicate {
        Eq "eq", Ne "ne", Ugt "ugt", Uge "uge", Ult "ult", Ule "ule", Sgt "sgt", Sge "sge", Slt "slt", Sle "sle",
    }
    /// The predicate of `fcmp`, numbered as in bitcode: true for equal 1, greater 2, less 4, unordered 8.
    FloatPredicate {
        False "false", Oeq "oeq", Ogt "ogt", Oge "oge", Olt "olt", Ole "ole", One "one", Ord "ord",
        Uno "uno", Ueq "ueq", Ugt "ugt", Uge "uge", Ult "ult", Ule "ule", Une "une", True "true",
    }
    /// The ordering of an atomic operation, numbered as in bitcode.
    Ordering {
        NotAtomic "", Unordered "unordered", Monotonic "monotonic", Acquire "acquire", Release "release",
        AcquireRelease "acq_rel", Sequential "seq_cst",
    }
    /// The operation of `atomicrmw`, numbered as in bitcode.
    RmwOperation {
        Xchg "xchg", Add "add", Sub "sub", And "and", Nand "nand", Or "or", Xor "xor", Max "max", Min "min",
        UMax "umax", UMin "umin", FAdd "fadd", FSub "fsub", FMax "fmax", FMin "fmin", UIncWrap "uinc_wrap",
        UDecWrap "udec_wrap", USubCond "usub_cond", USubSat "usub_sat", FMaximum "fmaximum",
        FMinimum "fminimum",
    }
    /// What a call says about being a tail call.
    TailKind { None "", Tail "tail", MustTail "musttail", NoTail "notail" }
}

impl RmwOperation {
    /// The binary operation that gives what it stores, if there is one.
    pub fn op(self) -> Option<Op> {
        use RmwOperation::*;
        Some(match self {
            Add => Op::Add,
            Sub => Op::Sub,
            And => Op::And,
            Or => Op::Or,
            Xor => Op::Xor,
            Max => Op::SMax,
            Min => Op::SMin,
            UMax => Op::UMax,
            UMin => Op::UMin,
            USubSat => Op::USubSat,
            FAdd => Op::FAdd,
            FSub => Op::FSub,
            FMax => Op::MaxNum,
            FMin => Op::MinNum,
            FMaximum => Op::Maximum,
            FMinimum => Op::Minimum,
            Xchg | Nand | UIncWrap | UDecWrap | USubCond => return None,
        })
    }
}

impl IntPredicate {
    /// The predicate that is true where this is false.
    #[inline]
    pub fn inverse(self) -> Self {
        use IntPredicate::*;
        [Ne, Eq, Ule, Ult, Uge, Ugt, Sle, Slt, Sge, Sgt][self as usize]
    }

    /// The predicate that means the same with its operands exchanged.
    #[inline]
    pub fn swapped(self) -> Self {
        use IntPredicate::*;
        [Eq, Ne, Ult, Ule, Ugt, Uge, Slt, Sle, Sgt, Sge][self as usize]
    }

    #[inline]
    pub fn is_signed(self) -> bool {
        self as u8 >= Self::Sgt as u8
    }

    #[inline]
    pub fn is_equality(self) -> bool {
        matches!(self, Self::Eq | Self::Ne)
    }

    /// The same order, on unsigned integers.
    #[inline]
    pub fn unsigned(self) -> Self {
        if self.is_signed() { Self::ALL[self as usize - 4] } else { self }
    }

    /// Whether it is true of operands that compare so, in its own signedness.
    #[inline]
    pub fn holds(self, order: std::cmp::Ordering) -> bool {
        match self {
            Self::Eq => order.is_eq(),
            Self::Ne => order.is_ne(),
            Self::Ugt | Self::Sgt => order.is_gt(),
            Self::Uge | Self::Sge => order.is_ge(),
            Self::Ult | Self::Slt => order.is_lt(),
            Self::Ule | Self::Sle => order.is_le(),
        }
    }
}

/// What an atomic operation carries beside its operands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct AtomicInfo {
    pub ordering: Ordering,
    /// The ordering of a `cmpxchg` that fails.
    pub failure: Ordering,
    pub operation: RmwOperation,
    /// The `syncscope`; empty for the whole system.
    pub scope: Name,
}

/// What a call carries beside its operands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CallInfo {
    pub function_type: Type,
    pub attributes: AttributeList,
    pub convention: CallingConvention,
    pub tail: TailKind,
    /// Its entries in [`Body::bundles`](crate::Body::bundles).
    pub bundles: crate::Span,
}

impl CallInfo {
    /// A call with no attributes or bundles.
    pub fn new(function_type: Type, convention: CallingConvention) -> Self {
        let (attributes, tail, bundles) = Default::default();
        Self { function_type, attributes, convention, tail, bundles }
    }
}

/// An operand bundle: its tag, and how many of the call's last operands it takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bundle {
    pub tag: Name,
    pub operands: u32,
}
