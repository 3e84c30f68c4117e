//! How the IR's address spaces and types stand in SPIR-V.

use std::sync::{Mutex, PoisonError};

use outrigger_ir::{Module, Result, Type, TypeKind, error};
use rustc_hash::{FxHashMap, FxHashSet};
use spirv::StorageClass;

use crate::backend::Context;
pub(crate) use crate::builtin::space::{CONSTANT, GENERIC, GLOBAL, LOCAL};

/// Private memory has a number of its own here, since space 0 stands for it or for [`GENERIC`].
pub(crate) const PRIVATE: u32 = 5;
/// Where clang puts functions for Intel's devices. Their addresses are held as global pointers.
const CODE: u32 = 9;

pub(crate) fn storage_class(space: u32) -> Result<StorageClass> {
    Ok(match space {
        GLOBAL => StorageClass::CrossWorkgroup,
        CONSTANT => StorageClass::UniformConstant,
        LOCAL => StorageClass::Workgroup,
        GENERIC => StorageClass::Generic,
        PRIVATE => StorageClass::Function,
        _ => {
            let help = "the spaces are 0 and 5 private, 1 global, 2 constant, 3 local and 4 generic";
            return Err(error!("SPIR-V has no address space {space}").with_help(help));
        }
    })
}

/// A type of SPIR-V: one of the IR, and for a pointer what it points to. A pointer in memory points to bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Typed {
    pub(crate) ty: Type,
    /// `void` unless `ty` is a pointer.
    pub(crate) pointee: Type,
}

impl Typed {
    #[inline]
    pub(crate) const fn pointer(space: u32, pointee: Type) -> Self {
        Self { ty: Type::pointer(space), pointee }
    }

    /// The address space of a pointer.
    #[inline]
    pub(crate) fn space(self) -> u32 {
        self.ty.address_space().unwrap_or(GENERIC)
    }

    /// The same pointer to another type.
    #[inline]
    pub(crate) fn to(self, pointee: Type) -> Self {
        Self { pointee, ..self }
    }
}

/// For a type that is no pointer.
impl From<Type> for Typed {
    #[inline]
    fn from(ty: Type) -> Self {
        Self { ty, pointee: Type::VOID }
    }
}

/// What has been found out about types that are no plain scalars.
#[derive(Default)]
pub(crate) struct Legal(Mutex<FxHashMap<Type, bool>>);

impl Context {
    /// The one number of the storage class that `space` stands for.
    #[inline]
    pub(crate) fn space(&self, space: u32) -> u32 {
        match space {
            0 if self.mode.flat => GENERIC,
            0 => PRIVATE,
            CODE => GLOBAL,
            space => space,
        }
    }

    /// A legal type as it stands where nothing is known of pointees.
    #[inline]
    pub(crate) fn plain(&self, ty: Type) -> Typed {
        ty.address_space().map_or(ty.into(), |space| Typed::pointer(self.space(space), Type::I8))
    }

    #[inline]
    pub(crate) fn is_legal(&self, module: &Module, ty: Type) -> bool {
        if matches!(ty, Type::I32 | Type::I64 | Type::I8 | Type::F32 | Type::VOID) || ty.is_pointer() {
            return true;
        }
        let mut known = self.legal.0.lock().unwrap_or_else(PoisonError::into_inner);
        *known.entry(ty).or_insert_with(|| self.rules.is_legal(module, ty))
    }

    /// The type of a parameter or result. One that is not legal goes as its only part, or as a struct of them.
    pub(crate) fn passed(&self, module: &Module, ty: Type) -> Typed {
        if self.is_legal(module, ty) {
            return self.plain(ty);
        }
        match self.rules.part_types(module, ty)[..] {
            [only] => self.plain(only),
            ref parts => module.types.tuple(parts).into(),
        }
    }

    /// The type of an object that holds a `ty`: itself if SPIR-V gives it the same layout, or else its bytes.
    pub(crate) fn stored(&self, module: &Module, ty: Type) -> Type {
        if ty.lane() != Type::I1 && self.is_legal(module, ty) {
            return self.plain(ty).ty;
        }
        match (module.types.kind(ty), module.size_of(ty)) {
            (_, 0 | 1) => Type::I8,
            (TypeKind::Array { element, length }, _) => {
                module.types.array(self.stored(module, element), length)
            }
            (_, size) => module.types.array(Type::I8, size),
        }
    }

    /// The size and alignment of an object, with room for a narrow atomic operation to use the whole word.
    pub(crate) fn padded(&self, size: u64, alignment: u64) -> (u64, u64) {
        if self.mode.padded { (size.saturating_add(3) & !3, alignment.max(4)) } else { (size, alignment) }
    }
}

/// Whether `ty` is or holds a pointer of space 0.
#[inline]
pub(crate) fn holds_plain_pointer(module: &Module, ty: Type) -> bool {
    fn search(module: &Module, ty: Type, seen: &mut FxHashSet<Type>) -> bool {
        match module.types.kind(ty) {
            TypeKind::Array { element, .. } => search(module, element, seen),
            TypeKind::Struct(_) => {
                seen.insert(ty)
                    && (0..).map_while(|it| module.types.member(ty, it)).any(|it| search(module, it, seen))
            }
            _ => ty.lane() == Type::PTR,
        }
    }
    if ty.is_aggregate() { search(module, ty, &mut FxHashSet::default()) } else { ty.lane() == Type::PTR }
}

/// The integer type of addresses.
#[inline]
pub(crate) fn address_type(module: &Module) -> Type {
    Type::int(module.layout().pointer(0).bits)
}

/// Refuses a layout by which SPIR-V's own structs, which state no offsets, would differ from the module's.
pub(crate) fn vet_layout(module: &Module) -> Result<()> {
    let lanes = [Type::I8, Type::I16, Type::I32, Type::I64];
    let vectors =
        lanes.into_iter().flat_map(|lane| [2, 3, 4, 8, 16].map(|it| Type::vector(lane, it))).flatten();
    let odd = vectors
        .chain([Type::HALF])
        .find(|&ty| module.align_of(ty) != module.store_size(ty).next_power_of_two());
    let shape = |ty| (module.size_of(ty), module.align_of(ty));
    let narrow = || (GLOBAL..=PRIVATE).map(Type::pointer).find(|&ty| shape(ty) != shape(Type::PTR));
    let byte = || Some(module.types.tuple(&[Type::I8])).filter(|&ty| module.align_of(ty) != 1);
    match odd.or_else(narrow).or_else(byte) {
        Some(ty) => {
            let ty = module.types.display(&module.names, ty);
            Err(error!("the module's data layout conflicts with SPIR-V's on {ty}")
                .with_help("have the front end compile for spirv64 or spirv32"))
        }
        None => Ok(()),
    }
}
