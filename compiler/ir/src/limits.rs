//! Every limit on input. Past one comes a quick refusal; below them, time and memory grow linearly.

/// The widest integer type, which is LLVM's own limit.
pub const INTEGER_BITS: u32 = 1 << 23;

/// The most lanes in a vector.
pub const VECTOR_LANES: u32 = 1 << 16;

/// The largest aggregate or vector that is a value, rather than only an object in memory, in bytes.
pub const VALUE_BYTES: u64 = 1 << 20;

/// How deep types, constants, metadata and expressions may nest.
pub const NESTING: u32 = 256;

/// The most bytes in a constant that is laid out in memory.
pub const IMAGE_BYTES: u64 = 1 << 31;

/// The most bytes that the assembler or the linker puts in a file. Sections of zeros don't count.
pub const OBJECT_BYTES: u64 = 1 << 30;

/// How many of a function's or a call's parameters can have attributes in bitcode.
pub const ATTRIBUTED_PARAMETERS: u32 = 1 << 16;

/// The most fields in an abbreviation of bitcode.
pub const ABBREVIATION_FIELDS: u32 = 256;

/// The most elements in an `appending` array that linking joins to another.
pub const APPENDED_ELEMENTS: u64 = 1 << 24;

/// The longest LLVM text that is written.
pub const TEXT_BYTES: usize = 1 << 30;

/// The most bytes of memory that an interpreted program has.
pub const INTERPRETED_MEMORY: u64 = 1 << 31;

/// The most 64-bit words that the values of one interpreted function take, and the most steps in its code.
pub const INTERPRETED_WORDS: u64 = 1 << 24;

/// How deep an interpreted program's calls may nest.
pub const INTERPRETED_CALLS: usize = 1 << 21;

/// The most threads in one group of a kernel's launch.
pub const GROUP_THREADS: u32 = 1 << 13;

/// The most response files that one command line takes, with those that they name.
pub const RESPONSE_FILES: u32 = 1 << 10;
