//! The classes of types that rules speak of.

use outrigger_ir::{FloatKind, Type};

/// One type, or a family of types that no rule tells apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Class(Members);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Members {
    Like(Type),
    Aggregates,
    Handles,
}

pub const I1: Class = Class::int(1);
pub const I8: Class = Class::int(8);
pub const I16: Class = Class::int(16);
pub const I32: Class = Class::int(32);
pub const I64: Class = Class::int(64);
pub const I128: Class = Class::int(128);
pub const HALF: Class = Class(Members::Like(Type::HALF));
pub const BFLOAT: Class = Class(Members::Like(Type::BFLOAT));
pub const F32: Class = Class(Members::Like(Type::F32));
pub const F64: Class = Class(Members::Like(Type::F64));
pub const F128: Class = Class(Members::Like(Type::F128));
/// Pointers into any address space.
pub const PTR: Class = Class(Members::Like(Type::PTR));
/// Structs and arrays whose members are all legal.
pub const AGGREGATE: Class = Class(Members::Aggregates);
/// `target("…")` types.
pub const HANDLE: Class = Class(Members::Handles);

impl Class {
    /// The integers of `bits` bits.
    pub const fn int(bits: u32) -> Self {
        Self(Members::Like(Type::int(bits)))
    }

    /// The vectors with `lanes` lanes of this class.
    ///
    /// # Panics
    /// If there are no such vectors.
    pub const fn times(self, lanes: u32) -> Self {
        Self(Members::Like(Type::vector(self.ty(), lanes).expect("a vector needs scalar lanes")))
    }

    /// The type that stands for the class; `void` for aggregates and handles.
    pub(crate) const fn ty(self) -> Type {
        match self.0 {
            Members::Like(ty) => ty,
            Members::Aggregates | Members::Handles => Type::VOID,
        }
    }
}

/// A set of classes, in which the common ones are a bit each.
#[derive(Clone, Debug, Default)]
pub(crate) struct ClassSet {
    common: u32,
    /// Vectors, and integers of odd widths.
    others: Vec<Type>,
}

const FIRST_FLOAT: u32 = 8;
const POINTERS: u32 = FIRST_FLOAT + FloatKind::ALL.len() as u32;
const AGGREGATES: u32 = POINTERS + 1;
const HANDLES: u32 = POINTERS + 2;
/// `void`, `label`, `metadata` and `token`, which are in every set.
const VALUELESS: u32 = POINTERS + 3;

#[inline]
fn bit(ty: Type) -> Option<u32> {
    if let Some(bits) = ty.int_bits() {
        (bits.is_power_of_two() && bits < 1 << FIRST_FLOAT).then(|| bits.trailing_zeros())
    } else if ty.is_pointer() {
        Some(POINTERS)
    } else if let Some(kind) = ty.float_kind() {
        Some(FIRST_FLOAT + kind as u32)
    } else if ty.is_compound() {
        Some(if ty.is_aggregate() { AGGREGATES } else { HANDLES })
    } else {
        (!ty.is_vector() && ty != Type::X86_AMX).then_some(VALUELESS)
    }
}

impl ClassSet {
    pub(crate) fn new(classes: impl IntoIterator<Item = Class>) -> Self {
        let mut set = Self { common: 1 << VALUELESS, others: Vec::new() };
        for Class(members) in classes {
            match members {
                Members::Aggregates => set.common |= 1 << AGGREGATES,
                Members::Handles => set.common |= 1 << HANDLES,
                Members::Like(ty) => match bit(ty) {
                    Some(bit) => set.common |= 1 << bit,
                    None => set.others.push(ty),
                },
            }
        }
        set
    }

    #[inline]
    pub(crate) fn contains(&self, ty: Type) -> bool {
        match bit(ty) {
            Some(bit) => self.common >> bit & 1 != 0,
            None if ty.lane().is_pointer() => {
                ty.with_lane(Type::PTR).is_some_and(|it| self.others.contains(&it))
            }
            None => self.others.contains(&ty),
        }
    }

    /// One type of each class of scalars and vectors in the set.
    pub(crate) fn types(&self) -> impl Iterator<Item = Type> {
        let ints = (0..FIRST_FLOAT).map(|logarithm| Type::int(1 << logarithm));
        let common = ints.chain(FloatKind::ALL.map(Type::float)).chain([Type::PTR]);
        common.filter(|&ty| self.contains(ty)).chain(self.others.iter().copied())
    }
}
