//! Every limit on input. Past one comes a quick refusal; below them, time and memory grow linearly.
//!
//! What a format or a machine can't hold is no limit of ours, and stands with its target.

/// The widest integer type, which is LLVM's own limit.
pub const INTEGER_BITS: u32 = budget(1 << 23) as u32;

/// The most lanes in a vector.
pub const VECTOR_LANES: u32 = 1 << 16;

/// The largest aggregate or vector that is a value, rather than only an object in memory, in bytes.
pub const VALUE_BYTES: u64 = budget(1 << 20);

/// How deep types, constants, metadata and expressions may nest.
pub const NESTING: u32 = 256;

/// The most parts in a data layout.
pub const LAYOUT_PARTS: usize = 1 << 10;

/// The most bytes in a variable.
pub const VARIABLE_BYTES: u64 = 1 << 48;

/// The most bytes in a constant that is laid out in memory, and in all of a module's initial values but those that
/// are only zeros.
pub const IMAGE_BYTES: u64 = budget(1 << 30);

/// The most bytes in the sections of an object or an executable. Sections of zeros don't count.
pub const OBJECT_BYTES: u64 = budget(1 << 30);

/// The most bytes that one piece of inline assembly in a function makes, and its greatest alignment.
pub const INLINE_ASSEMBLY_BYTES: u64 = budget(1 << 20);

/// The most that may come of `size`: the operations of a function once it is legal, the bytes of the names in a
/// binary file, where many can share their letters, and copies that a reader has to make.
pub const fn growth(size: usize) -> usize {
    size.saturating_mul(64).saturating_add(budget(1 << 22) as usize)
}

/// How many of a function's or a call's parameters can have attributes in bitcode.
pub const ATTRIBUTED_PARAMETERS: u32 = 1 << 16;

/// The most fields in an abbreviation of bitcode.
pub const ABBREVIATION_FIELDS: u32 = 256;

/// The most elements in an `appending` array that linking joins to another.
pub const APPENDED_ELEMENTS: u64 = budget(1 << 24);

/// The longest LLVM text that is written.
pub const TEXT_BYTES: usize = budget(1 << 30) as usize;

/// The most bytes of memory that an interpreted program has.
pub const INTERPRETED_MEMORY: u64 = budget(1 << 31);

/// The most 64-bit words that the values of one interpreted function take, and the most steps in its code. Also the
/// most words in one value of each aggregate type that a program uses.
pub const INTERPRETED_WORDS: u64 = budget(1 << 24);

/// The most bytes that one call of the interpreter's `printf` makes.
pub const PRINTED_BYTES: usize = budget(1 << 27) as usize;

/// How deep an interpreted program's calls may nest.
pub const INTERPRETED_CALLS: usize = 1 << 21;

/// The most threads in one group of a kernel's launch.
pub const GROUP_THREADS: u32 = 1 << 13;

/// The most response files that one command line takes, with those that they name.
pub const RESPONSE_FILES: u32 = 1 << 10;

/// A limit on what a few bytes of input can ask for. Fuzzers get a smaller one, so that they try both sides of it
/// quickly, and any large use of time or memory is a finding.
#[expect(unexpected_cfgs, reason = "`cargo fuzz` sets it")]
const fn budget(amount: u64) -> u64 {
    if cfg!(fuzzing) { amount >> 8 } else { amount }
}
