//! How values lie in parameters. It is llc's convention, so that code from both can call each other.

use outrigger_ir::{AttributeKind, AttributeSet, Module, Result, Type, TypeKind, bail, error, limits};

/// The name of a function's own result.
pub(crate) const RESULT: &str = "func_retval0";

const GREATEST_ALIGNMENT: u64 = 128;

/// One parameter, or a result.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Parameter {
    /// The type of the value; for `byval`, of its object.
    pub(crate) ty: Type,
    pub(crate) kind: Kind,
    pub(crate) size: u64,
    pub(crate) alignment: u64,
    /// Whether a narrow integer is extended by its sign.
    pub(crate) signed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Scalar,
    /// The value's bytes, as in memory.
    Bytes,
    /// A copy of the object that the value points to.
    Object,
    /// Its leaves one after another, each aligned. This is for vectors whose lanes have no address of their own.
    Leaves,
}

impl Parameter {
    /// An attribute in any of `sets` holds for it.
    pub(crate) fn new(module: &Module, ty: Type, sets: &[AttributeSet], of_kernel: bool) -> Result<Self> {
        let attributes = &module.attributes;
        let int = |kind| sets.iter().find_map(|&set| attributes.int(set, kind));
        let object = sets.iter().find_map(|&set| attributes.type_of(set, AttributeKind::ByVal));
        let ty = object.unwrap_or(ty);
        if !module.types.is_sized(ty) || ty.is_scalable() || module.size_of(ty) > limits::VALUE_BYTES {
            let ty = module.types.display(&module.names, ty);
            return Err(error!("PTX can't pass a {ty} by value").with_help("pass its address"));
        }
        let natural = int(AttributeKind::AlignStack).unwrap_or(module.align_of(ty).min(GREATEST_ALIGNMENT));
        let (kind, size, alignment) = if object.is_some() {
            let asked = int(AttributeKind::Align).unwrap_or(1).min(GREATEST_ALIGNMENT);
            (Kind::Object, module.size_of(ty), natural.max(asked))
        } else if ty.is_pointer()
            || matches!(ty, Type::F32 | Type::F64)
            || matches!(ty.int_bits(), Some(..=64))
        {
            let size = leaf_size(module, ty).max(if of_kernel { 1 } else { 4 });
            (Kind::Scalar, size, size)
        } else if has_addresses(module, ty) {
            (Kind::Bytes, module.size_of(ty), natural)
        } else if of_kernel {
            bail!("a kernel can't take a {}", module.types.display(&module.names, ty));
        } else {
            let mut end = 0;
            visit(module, ty, 0, &mut |_, leaf| {
                end = place_next(module, end, leaf) + leaf_size(module, leaf)
            });
            (Kind::Leaves, end, natural)
        };
        let signed = sets.iter().any(|&set| attributes.has(set, AttributeKind::SignExt));
        // PTX has no empty arrays.
        Ok(Self { ty, kind, size: size.max(1), alignment, signed })
    }

    /// Replaces `leaves` with the offset and type of each scalar in the value.
    pub(crate) fn leaves(&self, module: &Module, leaves: &mut Vec<(u64, Type)>) {
        leaves.clear();
        let mut end = 0;
        visit(module, self.ty, 0, &mut |offset, leaf| {
            let offset = if self.kind == Kind::Leaves { place_next(module, end, leaf) } else { offset };
            end = offset + leaf_size(module, leaf);
            leaves.push((offset, leaf));
        });
    }
}

/// The bytes that are read and written for a leaf: a power of two, or whole words.
pub(crate) fn leaf_size(module: &Module, leaf: Type) -> u64 {
    match module.store_size(leaf) {
        size @ ..=8 => size.next_power_of_two(),
        size => size.next_multiple_of(8),
    }
}

fn place_next(module: &Module, end: u64, leaf: Type) -> u64 {
    end.next_multiple_of(leaf_size(module, leaf).min(8))
}

/// Whether each leaf of a `ty` in memory has all the bytes that [`leaf_size`] gives it.
fn has_addresses(module: &Module, ty: Type) -> bool {
    match module.types.kind(ty) {
        _ if module.size_of(ty) == 0 => true,
        TypeKind::Vector { lane, .. } => module.layout().bits(lane) == 8 * leaf_size(module, lane),
        TypeKind::Array { element, .. } => has_addresses(module, element),
        TypeKind::Struct(structure) => structure.fields.iter().all(|&field| has_addresses(module, field)),
        _ => true,
    }
}

fn visit(module: &Module, ty: Type, offset: u64, each: &mut dyn FnMut(u64, Type)) {
    if let Some(lanes) = ty.lanes() {
        let stride = module.store_size(ty.lane());
        (0..u64::from(lanes)).for_each(|lane| each(offset + lane * stride, ty.lane()));
    } else if !ty.is_aggregate() {
        each(offset, ty);
    } else if module.size_of(ty) != 0 {
        for index in 0..module.types.member_count(ty).unwrap_or(0) {
            let member = module.types.member(ty, index).unwrap_or(Type::VOID);
            visit(module, member, offset + module.member_offset(ty, index), each);
        }
    }
}
