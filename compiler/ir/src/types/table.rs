//! The types that don't fit in 32 bits, and the table in which a module interns them.

use std::borrow::Borrow;
use std::sync::OnceLock;

use super::*;
use crate::interner::Interner;
use crate::layout::Shape;
use crate::{Name, Names};

/// What tells a struct from others with the same fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum StructName {
    /// Nothing: `{ i32, i8 }`.
    Literal,
    /// `%name`.
    Named(Name),
    /// `%7`.
    Numbered(u32),
}

/// A struct type.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct StructType {
    pub name: StructName,
    pub fields: Box<[Type]>,
    pub packed: bool,
    /// Declared without fields, and so without a size.
    pub opaque: bool,
}

/// A function type.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct FunctionType {
    pub result: Type,
    pub parameters: Box<[Type]>,
    pub variadic: bool,
}

/// `target("name", types…, integers…)`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TargetType {
    pub name: Name,
    pub types: Box<[Type]>,
    pub integers: Box<[u32]>,
}

/// A type taken apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TypeKind<'a> {
    /// `void`, `label`, `metadata`, `token` or `x86_amx`.
    Simple,
    Int(u32),
    Float(FloatKind),
    Pointer(u32),
    Vector {
        lane: Type,
        lanes: u32,
        scalable: bool,
    },
    Array {
        element: Type,
        length: u64,
    },
    Struct(&'a StructType),
    Function(&'a FunctionType),
    Target(&'a TargetType),
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Compound {
    Struct(StructType),
    Array(Type, u64),
    Function(FunctionType),
    Target(TargetType),
}

#[derive(Clone)]
struct Entry {
    compound: Compound,
    depth: u32,
    sized: bool,
    shape: OnceLock<Shape>,
}

impl Borrow<Compound> for Entry {
    fn borrow(&self) -> &Compound {
        &self.compound
    }
}

/// The struct, array, function and target types of a module. None can hold itself, as pointers are opaque.
#[derive(Clone, Default)]
pub struct Types(Interner<Entry>);

impl Types {
    fn intern(&self, tag: u32, compound: Compound) -> Type {
        let make = |compound| {
            let deepest = |types: &[Type]| types.iter().map(|&ty| self.depth(ty)).max().unwrap_or(0);
            let inner = match &compound {
                Compound::Struct(structure) => deepest(&structure.fields),
                Compound::Array(element, _) => self.depth(*element),
                Compound::Function(function) => {
                    deepest(&function.parameters).max(self.depth(function.result))
                }
                Compound::Target(target) => deepest(&target.types),
            };
            let sized = match &compound {
                Compound::Struct(structure) => {
                    !structure.opaque && structure.fields.iter().all(|&field| self.is_sized(field))
                }
                Compound::Array(element, _) => self.is_sized(*element),
                Compound::Function(_) => false,
                Compound::Target(_) => true,
            };
            Entry { compound, depth: inner + 1, sized, shape: OnceLock::new() }
        };
        Type::tagged(tag, self.0.intern::<Compound, _>(compound, make))
    }

    /// Interns a struct type.
    pub fn structure(&self, structure: StructType) -> Type {
        self.intern(STRUCT, Compound::Struct(structure))
    }

    /// The literal, unpacked struct of `fields`.
    pub fn tuple(&self, fields: &[Type]) -> Type {
        let fields = fields.into();
        self.structure(StructType { name: StructName::Literal, fields, packed: false, opaque: false })
    }

    /// Interns an array type.
    pub fn array(&self, element: Type, length: u64) -> Type {
        self.intern(ARRAY, Compound::Array(element, length))
    }

    /// Interns a function type.
    pub fn function(&self, result: Type, parameters: &[Type], variadic: bool) -> Type {
        let function = FunctionType { result, parameters: parameters.into(), variadic };
        self.intern(FUNCTION, Compound::Function(function))
    }

    /// Interns a target type.
    pub fn target(&self, target: TargetType) -> Type {
        self.intern(TARGET, Compound::Target(target))
    }

    /// How deep `ty` nests. Readers hold it to [`limits::NESTING`], so that all else may recurse on types.
    pub fn depth(&self, ty: Type) -> u32 {
        if ty.is_compound() { self.0.get(ty.payload()).depth } else { 0 }
    }

    /// Whether memory can hold a `ty`.
    #[inline]
    pub fn is_sized(&self, ty: Type) -> bool {
        if ty.is_compound() {
            self.0.get(ty.payload()).sized
        } else {
            ty.tag() != SIMPLE || ty == Type::X86_AMX
        }
    }

    /// Takes `ty` apart.
    #[inline]
    pub fn kind(&self, ty: Type) -> TypeKind<'_> {
        match (ty.tag(), ty.lanes()) {
            (_, Some(lanes)) => TypeKind::Vector { lane: ty.lane(), lanes, scalable: ty.is_scalable() },
            (SIMPLE, _) => TypeKind::Simple,
            (INT, _) => TypeKind::Int(ty.payload()),
            (FLOAT, _) => TypeKind::Float(FloatKind::ALL[ty.payload() as usize]),
            (POINTER, _) => TypeKind::Pointer(ty.payload()),
            _ => match &self.0.get(ty.payload()).compound {
                Compound::Struct(structure) => TypeKind::Struct(structure),
                &Compound::Array(element, length) => TypeKind::Array { element, length },
                Compound::Function(function) => TypeKind::Function(function),
                Compound::Target(target) => TypeKind::Target(target),
            },
        }
    }

    /// `ty` as a function type, if it is one.
    #[inline]
    pub fn as_function(&self, ty: Type) -> Option<&FunctionType> {
        match self.kind(ty) {
            TypeKind::Function(function) => Some(function),
            _ => None,
        }
    }

    /// How many fields, elements or lanes a struct, array or vector has.
    pub fn member_count(&self, ty: Type) -> Option<u64> {
        match self.kind(ty) {
            TypeKind::Struct(structure) => Some(structure.fields.len() as u64),
            TypeKind::Array { length, .. } => Some(length),
            _ => ty.lanes().map(u64::from),
        }
    }

    /// The type of a struct's field, or of any element of an array or vector.
    pub fn member(&self, ty: Type, index: u64) -> Option<Type> {
        match self.kind(ty) {
            TypeKind::Struct(structure) => structure.fields.get(usize::try_from(index).ok()?).copied(),
            TypeKind::Array { element, .. } | TypeKind::Vector { lane: element, .. } => Some(element),
            _ => None,
        }
    }

    /// The names that struct types have, each with its type.
    pub(crate) fn struct_names(&self) -> impl Iterator<Item = (StructName, Type)> {
        (0..self.0.len() as u32).filter_map(|number| match &self.0.get(number).compound {
            Compound::Struct(structure) if structure.name != StructName::Literal => {
                Some((structure.name, Type::tagged(STRUCT, number)))
            }
            _ => None,
        })
    }

    pub(crate) fn shape(&self, compound: Type) -> &OnceLock<Shape> {
        &self.0.get(compound.payload()).shape
    }

    /// The same types under the same numbers, without the sizes that a data layout gave them.
    pub(crate) fn without_shapes(&self) -> Self {
        let types = Self::default();
        for number in 0..self.0.len() as u32 {
            types.intern(STRUCT, self.0.get(number).compound.clone());
        }
        types
    }

    /// `ty` for a message, with what is nested deep left out.
    pub fn display(&self, names: &Names, ty: Type) -> String {
        self.spell(names, ty, 3)
    }

    fn spell(&self, names: &Names, ty: Type, depth: u32) -> String {
        if depth == 0 && ty.is_compound() {
            return "…".to_owned();
        }
        let inner = |ty| self.spell(names, ty, depth - 1);
        let list = |types: &[Type]| {
            let rest = (types.len() > 16).then(|| "…".to_owned());
            types.iter().take(16).map(|&ty| inner(ty)).chain(rest).collect::<Vec<_>>().join(", ")
        };
        match self.kind(ty) {
            TypeKind::Array { element, length } => format!("[{length} x {}]", inner(element)),
            TypeKind::Struct(structure) => match structure.name {
                StructName::Named(name) => format!("%{}", &names[name]),
                StructName::Numbered(number) => format!("%{number}"),
                StructName::Literal if structure.packed => format!("<{{ {} }}>", list(&structure.fields)),
                StructName::Literal => format!("{{ {} }}", list(&structure.fields)),
            },
            TypeKind::Function(FunctionType { result, parameters, variadic }) => {
                let rest =
                    [["", ""], [", ...", "..."]][usize::from(*variadic)][usize::from(parameters.is_empty())];
                format!("{} ({}{rest})", inner(*result), list(parameters))
            }
            TypeKind::Target(target) => format!("target({:?})", &names[target.name]),
            _ => format!("{ty:?}"),
        }
    }
}
