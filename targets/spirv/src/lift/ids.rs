//! What each id stands for, in an array.

use outrigger_ir::{
    Block, Constant, ConstantId, ConstantKind, Error, GlobalId, Module, Name, Result, Type, Value, bail,
    error,
};
use spirv::{BuiltIn, Op};

use super::decorations::Decorations;
use crate::module::{self, Id, Operands};

/// The bound that every reader has to take (section 2.17). A larger one needs a module with that many words.
const UNIVERSAL_BOUND: usize = 4_194_303;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Meaning {
    #[default]
    Undefined,
    Type(Type),
    /// Also the address of a variable or a function.
    Constant(ConstantId),
    /// A constant that each function computes for itself, by its index in [`Shared::deferred`](super::Shared).
    Deferred(u32),
    /// A parameter, or the result of an instruction.
    Local,
    /// A block, and the number of its body.
    Label(Block, u32),
    /// A built-in variable. The IR has none: what is loaded from it comes from calls.
    Variable(BuiltIn),
    /// The address of one lane of the built-in variable with this id.
    LaneAddress(Id, u32),
    /// The vector in a built-in variable, of which most code wants one lane.
    Loaded(BuiltIn),
    String(Name),
    /// The set `OpenCL.std`.
    OpenCl,
    /// Another set of instructions, by its name.
    OtherSet(Name),
    /// Debug information or a hint, or a set of such.
    Ignored,
}

#[derive(Clone, Copy)]
pub(super) struct Slot {
    pub meaning: Meaning,
    /// The type of a value. For a pointer type, what it points to, or 0.
    pub ty: Id,
    /// How deep a constant nests.
    pub depth: u32,
    pub name: Name,
    /// The number of the body that has it as `value`, or 0.
    pub body: u32,
    pub value: Value,
    decorations: u32,
}

pub(super) struct Ids {
    slots: Vec<Slot>,
    /// The first is that of every id that has none.
    decorations: Vec<Decorations>,
}

impl Ids {
    pub fn new(source: &module::Module) -> Result<Self> {
        let (bound, words) = (source.bound as usize, source.parts().map(|code| code.words().len()).sum());
        if bound > UNIVERSAL_BOUND.max(words) {
            return Err(error!(
                "the bound on ids, {bound}, is past the limit of {UNIVERSAL_BOUND}, at word 3"
            )
            .at_byte(12));
        }
        let (meaning, name) = (Meaning::Undefined, Name::EMPTY);
        let empty = Slot { meaning, ty: 0, depth: 0, name, body: 0, value: Value::NONE, decorations: 0 };
        Ok(Self { slots: vec![empty; bound], decorations: vec![Decorations::default()] })
    }

    #[inline]
    pub fn get(&self, id: Id) -> Result<&Slot> {
        self.slots.get(id as usize).ok_or_else(|| outside(id))
    }

    #[inline]
    pub fn get_mut(&mut self, id: Id) -> Result<&mut Slot> {
        self.slots.get_mut(id as usize).filter(|_| id != 0).ok_or_else(|| outside(id))
    }

    #[inline]
    pub fn meaning(&self, id: Id) -> Result<Meaning> {
        Ok(self.get(id)?.meaning)
    }

    #[inline]
    pub fn define(&mut self, id: Id, ty: Id, meaning: Meaning) -> Result<&mut Slot> {
        let slot = self.get_mut(id)?;
        if slot.meaning != Meaning::Undefined {
            bail!("%{id} is defined twice");
        }
        (slot.meaning, slot.ty) = (meaning, ty);
        Ok(slot)
    }

    #[inline]
    pub fn decorations(&self, id: Id) -> &Decorations {
        &self.decorations[self.slots.get(id as usize).map_or(0, |slot| slot.decorations as usize)]
    }

    pub fn decorations_mut(&mut self, id: Id) -> Result<&mut Decorations> {
        let next = self.decorations.len() as u32;
        let slot = self.get_mut(id)?;
        let index = if slot.decorations == 0 { next } else { slot.decorations };
        slot.decorations = index;
        if index == next {
            self.decorations.push(Decorations::default());
        }
        Ok(&mut self.decorations[index as usize])
    }

    #[inline]
    pub fn ty(&self, id: Id) -> Result<Type> {
        match self.meaning(id)? {
            Meaning::Type(ty) => Ok(ty),
            _ => Err(self.is_not(id, "a type")),
        }
    }

    /// A type that a value can have.
    #[inline]
    pub fn value_type(&self, module: &Module, id: Id) -> Result<Type> {
        let ty = self.ty(id)?;
        if ty == Type::VOID || ty.is_compound() && module.types.as_function(ty).is_some() {
            return Err(self.is_not(id, "a type that a value can have"));
        }
        Ok(ty)
    }

    /// What the pointer type `id` points to; `None` for an untyped pointer, and for any other type.
    #[inline]
    pub fn pointee(&self, id: Id) -> Option<Type> {
        self.ty(self.get(id).ok()?.ty).ok()
    }

    /// What the value `id` points to, by its type.
    #[inline]
    pub fn pointee_of(&self, id: Id) -> Result<Type> {
        self.pointee(self.get(id)?.ty).ok_or_else(|| self.is_not(id, "a pointer with a type"))
    }

    pub fn constant(&self, id: Id) -> Result<ConstantId> {
        match self.meaning(id)? {
            Meaning::Constant(constant) => Ok(constant),
            _ => Err(self.is_not(id, "a constant that data can hold")),
        }
    }

    /// The type of what a variable holds. `operands` are those after its storage class.
    pub fn variable_type(&self, op: Op, pointer: Id, operands: &mut Operands) -> Result<Type> {
        match op {
            Op::UntypedVariableKHR => self.ty(operands.word()?),
            _ => self.pointee(pointer).ok_or_else(|| self.is_not(pointer, "a pointer type")),
        }
    }

    #[inline]
    pub fn function(&self, module: &Module, id: Id) -> Result<GlobalId> {
        let global = self.constant(id).ok().and_then(|constant| module.constants[constant].kind.global());
        global
            .filter(|&it| module.globals[it].as_function().is_some())
            .ok_or_else(|| self.is_not(id, "a function"))
    }

    /// The value of a constant integer, zero-extended.
    pub fn number(&self, module: &Module, id: Id) -> Result<u64> {
        match module.constants[self.constant(id)?] {
            Constant { ty, kind: ConstantKind::Scalar(bits) } if ty.is_int() => Ok(bits),
            _ => Err(self.is_not(id, "a constant integer")),
        }
    }

    #[cold]
    pub fn is_not(&self, id: Id, wanted: &str) -> Error {
        match self.meaning(id) {
            Ok(Meaning::Undefined) => error!("%{id} is used before it is defined"),
            _ => error!("%{id} is not {wanted}"),
        }
    }
}

#[cold]
fn outside(id: Id) -> Error {
    error!("%{id} is outside the bound that the header gives for ids")
}
