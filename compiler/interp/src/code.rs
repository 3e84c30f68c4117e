//! A function in the form that runs: steps on the 64-bit registers of a frame.
//!
//! Vectors, aggregates and atomics are taken apart while decoding, so that every step works on one scalar.

use outrigger_ir::kernel::Space;
use outrigger_ir::{Error, GlobalId, Name, Op, Type};

use crate::scalar::Operator;
use crate::shape::Place;

/// The registers of a step with two operands, and how many high bits of each operand are unused.
#[derive(Clone, Copy)]
pub(crate) struct Binary {
    pub(crate) to: u32,
    pub(crate) left: u32,
    pub(crate) right: u32,
    pub(crate) unused: u8,
}

/// A load or store of 1 to 8 bytes.
#[derive(Clone, Copy)]
pub(crate) struct Access {
    pub(crate) value: u32,
    pub(crate) address: u32,
    pub(crate) offset: u32,
    pub(crate) size: u8,
}

/// One step. A `u32` is a register, unless its name or comment says otherwise.
#[derive(Clone, Copy)]
#[repr(u8)]
pub(crate) enum Step {
    /// Counts the instructions of the block that it starts.
    Enter {
        instructions: u32,
    },
    Jump {
        target: u32,
    },
    Branch {
        condition: u32,
        targets: [u32; 2],
    },
    /// `cases` is an index into [`Code::switches`].
    Switch {
        value: u32,
        cases: u32,
        default: u32,
    },
    /// An index into [`Code::calls`].
    Call(u32),
    Return {
        value: u32,
    },
    /// An index into [`Code::faults`].
    Fault(u32),

    Copy {
        to: u32,
        from: u32,
    },
    CopyMany {
        to: u32,
        from: u32,
        count: u32,
    },
    /// Copies at most 64 bits, which start inside the registers named and may run on into the next.
    CopyBits {
        to: u32,
        to_bit: u8,
        from: u32,
        from_bit: u8,
        length: u8,
    },
    /// Gives a register bits that differ from one time to the next.
    Junk {
        to: u32,
        unused: u8,
    },
    Select {
        to: u32,
        condition: u32,
        choices: [u32; 2],
    },
    Extract {
        to: u32,
        vector: u32,
        index: u32,
        lanes: u32,
        words: u32,
    },
    Insert {
        vector: u32,
        from: u32,
        index: u32,
        lanes: u32,
        words: u32,
    },

    Truncate {
        to: u32,
        from: u32,
        unused: u8,
    },
    SignExtend {
        to: u32,
        from: u32,
        from_unused: u8,
        unused: u8,
    },
    Add(Binary),
    Sub(Binary),
    Mul(Binary),
    And(Binary),
    Or(Binary),
    Xor(Binary),
    Shl(Binary),
    LShr(Binary),
    AShr(Binary),
    Divide(Op, Binary),
    /// Compares integers. The mask has a bit for each outcome that gives true, as `fcmp` numbers them.
    Unsigned(u8, Binary),
    Signed(u8, Binary),
    /// `left + right * scale`, where `right` is signed and has its own width.
    Index {
        sum: Binary,
        scale: u32,
        right_unused: u8,
    },
    /// Arithmetic that the host does exactly; for `fcmp`, with the predicate.
    Float(Op, u8, Binary),
    Double(Op, u8, Binary),
    /// An index into [`Code::operations`].
    Operation(u32),

    Load(Access),
    Store(Access),
    CheckAlignment {
        address: u32,
        logarithm: u8,
    },
    CheckSpace {
        address: u32,
        space: Space,
    },
    CopyMemory {
        to: u32,
        from: u32,
        length: u32,
    },
    FillMemory {
        to: u32,
        byte: u32,
        length: u32,
    },
    Allocate {
        to: u32,
        count: u32,
        size: u32,
        logarithm: u8,
    },
    SaveStack {
        to: u32,
    },
    RestoreStack {
        from: u32,
    },
    /// The address of the frame's variadic arguments.
    Variadics {
        to: u32,
    },
}

const _: () = assert!(size_of::<Step>() <= 28);

/// An operation on scalars that has no step of its own.
pub(crate) struct Operation {
    pub(crate) operator: Operator,
    pub(crate) result: Place,
    pub(crate) operands: Box<[Place]>,
}

#[derive(Clone, Copy)]
pub(crate) enum Callee {
    Defined(GlobalId),
    /// A function that the module only names.
    External(Name),
    /// The register that holds its address.
    Indirect(u32),
}

/// An argument, result or parameter.
#[derive(Clone, Copy)]
pub(crate) struct Passed {
    pub(crate) place: Place,
    pub(crate) words: u32,
    /// For `byval`, the size and alignment of what is copied.
    pub(crate) copied: Option<(u64, u64)>,
}

pub(crate) struct Call {
    pub(crate) callee: Callee,
    pub(crate) arguments: Box<[Passed]>,
    pub(crate) result: Passed,
    /// Whether the callee takes the caller's frame.
    pub(crate) tail: bool,
}

/// A frame holds the parameters, the results of instructions, and last the `constants`.
pub(crate) struct Code {
    pub(crate) function: GlobalId,
    pub(crate) parameters: Vec<Passed>,
    pub(crate) variadic: bool,
    pub(crate) result: Type,
    pub(crate) result_words: u32,
    pub(crate) constants_start: u32,
    pub(crate) constants: Vec<u64>,
    pub(crate) steps: Vec<Step>,
    /// For each step, the origin of its instruction.
    pub(crate) origins: Vec<u32>,
    pub(crate) operations: Vec<Operation>,
    pub(crate) calls: Vec<Call>,
    /// Values and their targets, by rising value.
    pub(crate) switches: Vec<Vec<(u64, u32)>>,
    pub(crate) faults: Vec<Error>,
    /// How many of its instructions have run.
    pub(crate) executed: std::cell::Cell<u64>,
}

impl Code {
    pub(crate) fn frame_words(&self) -> usize {
        self.constants_start as usize + self.constants.len()
    }
}
