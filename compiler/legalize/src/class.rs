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

/// The bit of a type's class as a mask; 0 if it has none.
fn mask(ty: Type) -> u32 {
    match scalar_mask(ty) {
        0 if ty.is_compound() => 1 << if ty.is_aggregate() { AGGREGATES } else { HANDLES },
        0 if [Type::LABEL, Type::METADATA, Type::TOKEN].contains(&ty) => 1 << VALUELESS,
        mask => mask,
    }
}

/// The bit of a common scalar type or `void` as a mask; 0 for any other type.
#[inline(always)]
pub(crate) fn scalar_mask(ty: Type) -> u32 {
    // The bit of an integer is the logarithm of its width, so its mask is the width.
    let width = ty.int_bits().unwrap_or(0);
    let int = if width & width.wrapping_sub(1) == 0 { width % (1 << FIRST_FLOAT) } else { 0 };
    // Integers and pointers alternate too freely for a branch.
    match int | u32::from(ty.is_pointer()) << POINTERS {
        0 if ty == Type::VOID => 1 << VALUELESS,
        0 => ty.float_kind().map_or(0, |kind| 1 << (FIRST_FLOAT + kind as u32)),
        mask => mask,
    }
}

impl ClassSet {
    pub(crate) fn new(classes: impl IntoIterator<Item = Class>) -> Self {
        Self::gather(&mut classes.into_iter())
    }

    // One copy of the loop for all rules: they are made once, when every line of code is a cache miss.
    #[inline(never)]
    fn gather(classes: &mut dyn Iterator<Item = Class>) -> Self {
        let mut set = Self { common: 1 << VALUELESS, others: Vec::new() };
        for Class(members) in classes {
            match members {
                Members::Aggregates => set.common |= 1 << AGGREGATES,
                Members::Handles => set.common |= 1 << HANDLES,
                Members::Like(ty) => match mask(ty) {
                    0 => set.others.push(ty),
                    mask => set.common |= mask,
                },
            }
        }
        set
    }

    /// The [`scalar_mask`]s of its classes, and maybe other bits.
    #[inline]
    pub(crate) fn scalars(&self) -> u32 {
        self.common
    }

    #[inline]
    pub(crate) fn contains(&self, ty: Type) -> bool {
        match scalar_mask(ty) {
            0 => self.contains_rare(ty),
            mask => self.common & mask != 0,
        }
    }

    fn contains_rare(&self, ty: Type) -> bool {
        match mask(ty) {
            0 if ty.lane().is_pointer() => {
                ty.with_lane(Type::PTR).is_some_and(|it| self.others.contains(&it))
            }
            0 => self.others.contains(&ty),
            mask => self.common & mask != 0,
        }
    }

    /// One type of each class of scalars and vectors in the set.
    pub(crate) fn types(&self) -> impl Iterator<Item = Type> {
        let ints = (0..FIRST_FLOAT).map(|logarithm| Type::int(1 << logarithm));
        let common = ints.chain(FloatKind::ALL.map(Type::float)).chain([Type::PTR]);
        common.filter(|&ty| self.contains(ty)).chain(self.others.iter().copied())
    }
}
