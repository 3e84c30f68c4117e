//! The numbers of the bitcode format, and how they stand to the IR. The reader and the writer share them.

use outrigger_ir::{DebugRecordKind, Flags, FloatKind, Linkage, Op, Type};

macro_rules! codes {
    ($($(#[$doc:meta])* $group:ident { $($name:ident $code:literal),* $(,)? })*) => {$(
        $(#[$doc])*
        pub(super) mod $group {
            $(pub(crate) const $name: u32 = $code;)*
        }
    )*};
}

codes! {
    /// What comes next in a block. Higher numbers are records with an abbreviation.
    entry { END_BLOCK 0, BEGIN_BLOCK 1, DEFINE_ABBREVIATION 2, PLAIN_RECORD 3, FIRST_ABBREVIATION 4 }
    /// How an abbreviation holds an operand that is no literal.
    encoding { FIXED 1, VARIABLE 2, ARRAY 3, CHAR6 4, BLOB 5 }
    block {
        INFO 0, MODULE 8, ATTRIBUTE_LISTS 9, ATTRIBUTE_GROUPS 10, CONSTANTS 11, FUNCTION 12, IDENTIFICATION 13,
        NAMES 14, METADATA 15, ATTACHMENTS 16, TYPES 17, BUNDLE_TAGS 21, METADATA_KINDS 22, STRING_TABLE 23,
        SYNC_SCOPES 26,
    }
    /// The records of the blocks that have only one or two kinds.
    sundry {
        SET_BLOCK 1, PRODUCER 1, EPOCH 2, ATTRIBUTE_LIST 2, ATTRIBUTE_GROUP 3, BUNDLE_TAG 1, SYNC_SCOPE 1,
        STRING_TABLE 1, VALUE_NAME 1, BLOCK_NAME 2, FUNCTION_NAME 3,
    }
    module {
        VERSION 1, TRIPLE 2, DATA_LAYOUT 3, ASSEMBLY 4, SECTION 5, DEPENDENT_LIBRARY 6, VARIABLE 7, FUNCTION 8,
        COLLECTOR 11, COMDAT 12, NAMES_OFFSET 13, ALIAS 14, METADATA_COUNT 15, SOURCE_FILENAME 16, HASH 17,
        INDIRECT 18,
    }
    /// The forms of an attribute in a group.
    attribute { FLAG 0, INT 1, KEY 3, KEY_VALUE 4, UNTYPED 5, TYPE 6, RANGE 7, RANGES 8 }
    types {
        COUNT 1, OPAQUE_STRUCT 6, INTEGER 7, TYPED_POINTER 8, ARRAY 11, VECTOR 12, X86_MMX 17, LITERAL_STRUCT 18,
        NAME 19, NAMED_STRUCT 20, FUNCTION 21, POINTER 25, TARGET 26,
    }
    constant {
        SET_TYPE 1, NULL 2, UNDEF 3, INTEGER 4, WIDE_INTEGER 5, FLOAT 6, AGGREGATE 7, STRING 8, C_STRING 9,
        BINARY 10, CAST 11, OLD_GEP 12, SELECT 13, EXTRACT_ELEMENT 14, INSERT_ELEMENT 15, SHUFFLE 16, COMPARE 17,
        OLDEST_ASSEMBLY 18, RESIZING_SHUFFLE 19, OLD_IN_BOUNDS_GEP 20, BLOCK_ADDRESS 21, DATA 22,
        OLDER_ASSEMBLY 23, OLD_IN_RANGE_GEP 24, UNARY 25, POISON 26, DSO_LOCAL_EQUIVALENT 27, OLD_ASSEMBLY 28,
        NO_CFI 29, ASSEMBLY 30, IN_RANGE_GEP 31, GEP 32, OLD_POINTER_AUTHENTICATION 33, POINTER_AUTHENTICATION 34,
    }
    /// The codes of debug-information nodes stand in the schema.
    metadata {
        OLD_STRING 1, VALUE 2, TUPLE 3, NAME 4, DISTINCT_TUPLE 5, KIND 6, NAMED 10, ATTACHMENT 11,
        STRINGS 35, GLOBAL_ATTACHMENT 36,
        INDEX_OFFSET 38, INDEX 39, ARGUMENT_LIST 46,
    }
    function {
        BLOCK_COUNT 1, BINARY 2, CAST 3, EXTRACT_ELEMENT 6, INSERT_ELEMENT 7, SHUFFLE 8, RET 10, BR 11, SWITCH 12,
        INVOKE 13, UNREACHABLE 15, PHI 16, ALLOCA 19, LOAD 20, VA_ARG 23, EXTRACT_VALUE 26, INSERT_VALUE 27,
        COMPARE 28, SELECT 29, INDIRECT_BR 31, SAME_LOCATION 33, CALL 34, LOCATION 35, FENCE 36, OLD_ATOMIC_RMW 38,
        RESUME 39, ATOMIC_LOAD 41, GEP 43, STORE 44, ATOMIC_STORE 45, CMPXCHG 46, LANDING_PAD 47, CLEANUP_RET 48,
        CATCH_RET 49, CATCH_PAD 50, CLEANUP_PAD 51, CATCH_SWITCH 52, BUNDLE 55, UNARY 56, CALL_BR 57, FREEZE 58,
        ATOMIC_RMW 59, BLOCK_ADDRESS_USERS 60, DEBUG_VALUE 61, DEBUG_DECLARE 62, DEBUG_ASSIGN 63,
        DEBUG_SIMPLE_VALUE 64, DEBUG_LABEL 65, DEBUG_DECLARE_VALUE 66,
    }
    /// The places of the bits in the word of a `call` or `callbr` that also holds its convention.
    call { TAIL 0, CONVENTION 1, MUST_TAIL 14, EXPLICIT_TYPE 15, NO_TAIL 16, FAST_MATH 17, INVOKE_EXPLICIT_TYPE 13 }
    /// The places of the bits in the word of an `alloca`. The alignment's lower five bits come first.
    alloca { IN_ALLOCA 5, EXPLICIT_TYPE 6, SWIFT_ERROR 7, UPPER_ALIGN 8 }
}

pub(super) const MAGIC: &[u8] = b"BC\xc0\xde";
pub(super) const WRAPPER_MAGIC: &[u8] = b"\xde\xc0\x17\x0b";
pub(super) const CHAR6: &[u8; 64] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._";

/// The position of a function's own attributes; its result is at 0 and its parameters follow.
pub(super) const FUNCTION_ATTRIBUTES: u64 = u32::MAX as u64;
/// Where the `memory` attribute says which set of locations it speaks of.
pub(super) const MEMORY_VERSION_SHIFT: u32 = 56;
/// Stands before an operand of a bundle that is metadata.
pub(super) const METADATA_OPERAND: u64 = 1 << 31;
/// The number of the first predicate of `icmp`. Those of `fcmp` start at 0.
pub(super) const FIRST_INT_PREDICATE: u64 = 32;
/// The synchronization scopes that every module has, by number.
pub(super) const SYNC_SCOPES: [&str; 2] = ["singlethread", ""];

/// The types whose record has no operand.
pub(super) const PLAIN_TYPES: [(u32, Type); 12] = [
    (2, Type::VOID),
    (3, Type::F32),
    (4, Type::F64),
    (5, Type::LABEL),
    (10, Type::HALF),
    (13, Type::float(FloatKind::X86Fp80)),
    (14, Type::F128),
    (15, Type::float(FloatKind::PpcFp128)),
    (16, Type::METADATA),
    (22, Type::TOKEN),
    (23, Type::BFLOAT),
    (24, Type::X86_AMX),
];

/// Linkages by number. Where several numbers mean the same, the first entry has today's.
pub(super) const LINKAGES: [(u64, Linkage); 20] = {
    use Linkage::*;
    [
        (0, External),
        (2, Appending),
        (3, Internal),
        (7, ExternWeak),
        (8, Common),
        (9, Private),
        (12, AvailableExternally),
        (16, Weak),
        (17, WeakOdr),
        (18, LinkOnce),
        (19, LinkOnceOdr),
        (1, Weak),
        (4, LinkOnce),
        (5, External),
        (6, External),
        (10, WeakOdr),
        (11, LinkOnceOdr),
        (13, Private),
        (14, Private),
        (15, LinkOnceOdr),
    ]
};

/// Casts by number.
pub(super) const CASTS: [Op; 14] = {
    use Op::*;
    [
        Trunc,
        ZExt,
        SExt,
        FpToUi,
        FpToSi,
        UiToFp,
        SiToFp,
        FpTrunc,
        FpExt,
        PtrToInt,
        IntToPtr,
        BitCast,
        AddrSpaceCast,
        PtrToAddr,
    ]
};

/// Binary operations by number: on integers, and on floats.
pub(super) const BINARY: [(Op, Option<Op>); 13] = [
    (Op::Add, Some(Op::FAdd)),
    (Op::Sub, Some(Op::FSub)),
    (Op::Mul, Some(Op::FMul)),
    (Op::UDiv, None),
    (Op::SDiv, Some(Op::FDiv)),
    (Op::URem, None),
    (Op::SRem, Some(Op::FRem)),
    (Op::Shl, None),
    (Op::LShr, None),
    (Op::AShr, None),
    (Op::And, None),
    (Op::Or, None),
    (Op::Xor, None),
];

pub(super) fn cast_number(op: Op) -> Option<u64> {
    CASTS.iter().position(|&cast| cast == op).map(|number| number as u64)
}

pub(super) fn binary_number(op: Op) -> Option<u64> {
    BINARY.iter().position(|&(int, float)| int == op || float == Some(op)).map(|number| number as u64)
}

/// The number of the predicate that is the detail of `icmp` or `fcmp`.
pub(super) fn predicate_number(op: Op, detail: u8) -> u64 {
    u64::from(detail) + if op == Op::ICmp { FIRST_INT_PREDICATE } else { 0 }
}

/// The flags that each bit of an operation's flag word stands for, from the lowest.
#[inline]
fn flag_bits(op: Op) -> &'static [Flags] {
    use Op::*;
    const IN_BOUNDS: Flags = Flags::IN_BOUNDS.union(Flags::NSW);
    match op {
        Add | Sub | Mul | Shl | Trunc => &[Flags::NUW, Flags::NSW],
        UDiv | SDiv | LShr | AShr => &[Flags::EXACT],
        Or => &[Flags::DISJOINT],
        ZExt | UiToFp => &[Flags::NNEG],
        ICmp => &[Flags::SAME_SIGN],
        GetElementPtr | PtrAdd => &[IN_BOUNDS, Flags::NSW, Flags::NUW],
        FNeg | FAdd | FSub | FMul | FDiv | FRem | FpTrunc | FpExt | FCmp | Select | Phi | Call => &[
            Flags::FAST,
            Flags::NO_NANS,
            Flags::NO_INFINITIES,
            Flags::NO_SIGNED_ZEROS,
            Flags::RECIPROCAL,
            Flags::CONTRACT,
            Flags::APPROXIMATE,
            Flags::REASSOCIATE,
        ],
        _ => &[],
    }
}

/// The flags that `word` gives the operation `op`.
#[inline]
pub(super) fn decode_flags(op: Op, word: u64) -> Flags {
    let mut flags = Flags::empty();
    for (bit, &flag) in flag_bits(op).iter().enumerate() {
        flags |= if word >> bit & 1 != 0 { flag } else { Flags::empty() };
    }
    flags
}

pub(super) fn encode_flags(op: Op, flags: Flags) -> u64 {
    // The one bit for all fast-math flags is only read.
    let is_set = |flag: Flags| flag != Flags::FAST && flags.contains(flag);
    flag_bits(op).iter().rev().fold(0, |word, &flag| word << 1 | u64::from(is_set(flag)))
}

pub(super) fn encode_signed(number: i64) -> u64 {
    number.unsigned_abs() << 1 | u64::from(number < 0)
}

/// The signed number whose sign stands in the lowest bit of `word`. Minus zero is the least number.
#[inline]
pub(super) fn decode_signed(word: u64) -> i64 {
    match (word & 1, (word >> 1) as i64) {
        (0, magnitude) => magnitude,
        (_, 0) => i64::MIN,
        (_, magnitude) => -magnitude,
    }
}

/// Each kind of debug record: its code, and for each operand of the record, its place in LLVM text.
pub(super) const DEBUG_RECORDS: [(u32, DebugRecordKind, &[usize]); 5] = [
    (function::DEBUG_VALUE, DebugRecordKind::Value, &[3, 1, 2, 0]),
    (function::DEBUG_DECLARE, DebugRecordKind::Declare, &[3, 1, 2, 0]),
    (function::DEBUG_DECLARE_VALUE, DebugRecordKind::DeclareValue, &[3, 1, 2, 0]),
    (function::DEBUG_ASSIGN, DebugRecordKind::Assign, &[6, 1, 2, 0, 3, 5, 4]),
    (function::DEBUG_LABEL, DebugRecordKind::Label, &[1, 0]),
];

/// Added to a compile unit's language when that is a `sourceLanguageName`.
pub(super) const LANGUAGE_NAME: u64 = 1 << 63;

/// The bits in the first word of a debug-information node, beside the lowest, which says `distinct`.
pub(super) struct NodeHeader {
    /// Those that tell the layout of LLVM 13 and later from older ones.
    pub(super) version: u64,
    /// The one that LLVM 21 added, for sizes and offsets that are nodes and not numbers.
    pub(super) sizes_are_nodes: u64,
}

impl NodeHeader {
    pub(super) fn of(kind: u8) -> Self {
        use crate::schema::code::*;
        let (version, sizes_are_nodes) = match kind {
            BASIC_TYPE | DERIVED_TYPE | FIXED_POINT_TYPE | STRING_TYPE | SUBRANGE_TYPE => (0, 2),
            COMPOSITE_TYPE => (2, 4),
            LOCAL_VARIABLE | SUBROUTINE_TYPE => (2, 0),
            ENUMERATOR | GLOBAL_VARIABLE | SUBRANGE => (4, 0),
            EXPRESSION | SUBPROGRAM => (6, 0),
            _ => (0, 0),
        };
        Self { version, sizes_are_nodes }
    }
}
