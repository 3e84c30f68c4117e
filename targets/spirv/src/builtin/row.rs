//! What a row of the table says: how a function's arguments and result relate to an instruction's.

use std::borrow::Cow;

use outrigger_ir::Type;
use smallvec::SmallVec;

use super::Operation;

/// One overload family of one function.
#[derive(Debug)]
pub(super) struct Row {
    /// `#` stands for a number of lanes, and `@` for a rounding mode such as `_rtz`.
    pub name: Cow<'static, str>,
    pub operation: Operation,
    /// Where each operand of the instruction comes from.
    pub slots: SmallVec<[Slot; 6]>,
    pub class: Class,
    pub outcome: Outcome,
    pub usage: Usage,
    /// The only type of lane for which an instruction is spelt so: its result's, or else its last value's.
    pub lane: Option<Type>,
}

/// What the first argument is, or points to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Class {
    Any,
    Float,
    Integer,
    Signed,
    Unsigned,
}

/// When an instruction is spelt by a row. Calls are always understood.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Usage {
    Always,
    /// For OpenCL 1.2.
    Legacy,
    Never,
}

/// The place of an argument.
pub(super) type Position = u8;

/// An operand. Where it is no argument, an instruction is spelt by the row only if it has that operand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Slot {
    /// An argument, unsigned if the row's class is.
    Value(Position),
    Unsigned(Position),
    Uint(Position),
    Size(Position),
    /// An argument that may be a scalar where the result is a vector.
    Splat(Position),
    Negated(Position),
    /// A lane for each axis of an image. OpenCL C gives three axes four lanes.
    Gradient(Position),
    /// Whether an `int` is other than zero.
    Truth(Position),
    /// Whether each lane is negative.
    Signs(Position),
    Pointer(Position, Pointee),
    /// What an argument points to.
    Expected(Position),
    /// The arguments after the first, as a vector of this many lanes.
    Coordinates(u8),
    /// The arguments after the first, each as an operand.
    Rest,
    /// The first argument, as the lane of a variable. Past the third lane, the result is this number.
    Axis(u8),

    /// A `memory_scope`.
    Scope(Position),
    /// A `memory_order`, as semantics.
    Order(Position),
    /// Fence flags as the first argument, with these semantics added.
    Fence(u32),
    /// Fence flags as the first argument, and a `memory_order` as the second.
    OrderedFence,
    /// The scope of an atomic of OpenCL 1.2: all who can see what the first argument points to.
    Reach,
    /// The semantics of an atomic of OpenCL 1.2.
    Relaxed,

    /// A constant `uint`.
    Fixed(u32),
    /// The `size_t` 1.
    UnitStride,
    Literal(u32),
    /// The `#` of the name.
    Lanes,
    /// The `@` of the name.
    Rounding,

    /// The first argument, an image, with the second, a sampler.
    Sampled,
    /// The mask of image operands, which is left out if it is empty.
    ImageOperands(u32),
    /// The float 0.
    BaseLevel,
    /// The bits of a sampler, as three literals.
    SamplerBits,
    /// The first argument, a pipe with this access.
    Pipe(u32),
}

/// How a function declares what a pointer points to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pointee {
    Plain,
    Constant,
    Volatile,
    Atomic,
    /// `void`, which SPIR-V takes as bytes.
    Bytes,
}

/// How the function's result follows from the instruction's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Outcome {
    Same,
    /// A truth becomes an `int` that is 1, or lanes that are -1.
    Truth,
    /// A truth stays a `bool`.
    Bool,
    Plus(u32),
    /// Semantics become fence flags.
    FenceFlags,
    /// The old value goes where the expected one was, and the result says whether they are equal.
    Exchanged,
    /// An image of depths gives only one lane.
    Texel,
    /// One of an image's sizes, by its axis.
    Extent(u32),
    Extents,
    Layers,
}

impl Slot {
    /// One more than the place of the last argument that it takes.
    fn reach(self) -> u8 {
        use Slot::*;
        match self {
            Value(at)
            | Unsigned(at)
            | Uint(at)
            | Size(at)
            | Splat(at)
            | Negated(at)
            | Gradient(at)
            | Truth(at)
            | Signs(at)
            | Pointer(at, _)
            | Expected(at)
            | Coordinates(at)
            | Scope(at)
            | Order(at) => at + 1,
            Axis(_) | Fence(_) | SamplerBits | Pipe(_) => 1,
            OrderedFence | Sampled => 2,
            Rest | Reach | Relaxed | Fixed(_) | UnitStride | Literal(_) | Lanes | Rounding
            | ImageOperands(_) | BaseLevel => 0,
        }
    }

    pub fn is_literal(self) -> bool {
        matches!(self, Self::Literal(_) | Self::Lanes | Self::Rounding | Self::ImageOperands(_))
    }
}

impl Row {
    /// How many parameters the function names.
    pub fn arity(&self) -> usize {
        self.slots.iter().map(|slot| slot.reach()).max().unwrap_or(0).into()
    }

    /// Whether clang gives the function a mangled name.
    pub fn is_mangled(&self) -> bool {
        !(self.name.starts_with("__") || self.name.starts_with("outrigger.") || self.name == "printf")
    }

    pub fn of(&mut self, class: Class) -> &mut Self {
        self.class = class;
        self
    }

    pub fn giving(&mut self, outcome: Outcome) -> &mut Self {
        self.outcome = outcome;
        self
    }

    pub fn used(&mut self, usage: Usage) -> &mut Self {
        self.usage = usage;
        self
    }

    pub fn only(&mut self, lane: Option<Type>) -> &mut Self {
        self.lane = lane;
        self
    }
}
