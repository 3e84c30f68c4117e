//! OpenCL's built-in functions, and the instructions that they stand for.
//!
//! One [table](table) serves both directions. A declared function is [resolved](Builtin::resolve) once, and each
//! call of it then gives its [`Instruction`]s to an [`Emitter`]. A [`Speller`] turns an instruction into a call.

mod builder;
mod convert;
mod emit;
mod handle;
mod input;
mod mangle;
mod memory;
mod resolve;
mod row;
mod spell;
mod spirv_form;
mod table;
#[cfg(test)]
mod tests;

use outrigger_ir::{Error, Module, Result, Type, Value, error};
use smallvec::SmallVec;
use spirv::{BuiltIn, FPRoundingMode, Op, OpenclStd100Op};

pub(crate) use self::builder::Builder;
pub(crate) use self::convert::type_name;
pub(crate) use self::handle::{handle, handle_name, is_array, named as handle_named, sampler_bits};
pub(crate) use self::input::{InputPlace, input};
pub(crate) use self::resolve::Builtin;
pub(crate) use self::spell::{Speller, Spelling, is_call};
pub(crate) use self::spirv_form::{is_in_spirv_form, variable};
use crate::module::Version;

/// LLVM's numbers for OpenCL's address spaces.
pub(crate) mod space {
    pub const PRIVATE: u32 = 0;
    pub const GLOBAL: u32 = 1;
    pub const CONSTANT: u32 = 2;
    pub const LOCAL: u32 = 3;
    pub const GENERIC: u32 = 4;
}

/// The scalars of `vec_type_hint`, by their numbers in SPIR-V.
pub(crate) const HINTED_LANES: [Type; 7] =
    [Type::I8, Type::I16, Type::I32, Type::I64, Type::HALF, Type::F32, Type::F64];

/// What an instruction does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Operation {
    Core(Op),
    /// An instruction of `OpenCL.std`.
    Extended(OpenclStd100Op),
    /// Reads a built-in variable: all of it, or the lane that the only operand names.
    Variable(BuiltIn),
}

/// An operand, where `Id` names a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Operand<Id = Value> {
    Id(Id),
    /// A pointer, and the type that it must point to.
    Pointer(Id, Type),
    Literal(u32),
}

impl<Id: Copy> Operand<Id> {
    pub fn id(self) -> Option<Id> {
        match self {
            Self::Id(id) | Self::Pointer(id, _) => Some(id),
            Self::Literal(_) => None,
        }
    }
}

/// An instruction of SPIR-V, with the types of the IR. A result that is a pointer points to bytes.
#[derive(Clone, Debug)]
pub(crate) struct Instruction<Id = Value> {
    pub operation: Operation,
    /// `void` if it has none.
    pub result: Type,
    /// Those after the result; in an extended instruction, those after its number.
    pub operands: SmallVec<[Operand<Id>; 6]>,
    /// The decorations of a conversion.
    pub rounding: Option<FPRoundingMode>,
    pub saturated: bool,
}

impl<Id: Copy> Instruction<Id> {
    pub fn new(operation: Operation, result: Type, operands: impl IntoIterator<Item = Operand<Id>>) -> Self {
        Self { operation, result, operands: operands.into_iter().collect(), rounding: None, saturated: false }
    }

    /// The operand at `index`, which must be a value.
    pub fn id(&self, index: usize) -> Result<Id> {
        self.operands.get(index).and_then(|operand| operand.id()).ok_or_else(malformed)
    }

    /// The operand at `index`, which must be a literal.
    pub fn literal(&self, index: usize) -> Result<u32> {
        match self.operands.get(index) {
            Some(&Operand::Literal(word)) => Ok(word),
            _ => Err(malformed()),
        }
    }
}

/// Takes the instructions that a call of a built-in stands for.
pub(crate) trait Emitter {
    type Id: Copy;

    /// The integer or float with these bits, in every lane. Bits past its width are dropped.
    fn constant(&mut self, ty: Type, bits: u64) -> Result<Self::Id>;

    /// The bits of a scalar constant, zero-extended.
    fn known(&self, id: Self::Id) -> Option<u64>;

    /// Adds an instruction, and gives its result; any id, if it has none.
    fn emit(&mut self, instruction: Instruction<Self::Id>) -> Result<Self::Id>;

    /// Stores `value` through `pointer`, which stays untouched if `skips` is true.
    fn store_unless(&mut self, skips: Self::Id, pointer: Operand<Self::Id>, value: Self::Id) -> Result<()>;

    /// Whether the module may have to be of this version.
    fn allows(&self, _version: Version) -> bool {
        true
    }

    /// Adds a core instruction whose operands are all values.
    fn core(&mut self, op: Op, result: Type, operands: &[Self::Id]) -> Result<Self::Id> {
        self.emit(Instruction::new(Operation::Core(op), result, operands.iter().map(|&id| Operand::Id(id))))
    }
}

#[cold]
pub(crate) fn malformed() -> Error {
    error!("a built-in has operands or a result that it can't have")
}

/// `size_t`.
pub(crate) fn size_type(module: &Module) -> Type {
    Type::int(module.layout().pointer(space::GLOBAL).bits)
}

/// The shape of `ty`, scalar or vector, with another lane.
fn shaped(ty: Type, lane: Type) -> Result<Type> {
    ty.with_lane(lane).ok_or_else(malformed)
}

/// A vector, or for one lane the scalar.
fn vector(lane: Type, lanes: u32) -> Result<Type> {
    if lanes == 1 { Ok(lane) } else { Type::vector(lane, lanes).ok_or_else(malformed) }
}
