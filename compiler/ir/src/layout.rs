//! The data layout: byte order, and the size and alignment of every type.

use crate::{Global, Module, Result, Type, TypeKind, bail, error, limits};

/// How pointers into one address space are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PointerLayout {
    pub space: u32,
    pub bits: u32,
    /// The width of offsets.
    pub index_bits: u32,
    alignment: Alignments,
}

/// Alignments in bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Alignments {
    required: u64,
    preferred: u64,
}

impl Alignments {
    const fn both(bytes: u64) -> Self {
        Self { required: bytes, preferred: bytes }
    }
}

/// A parsed `target datalayout` string. The default is LLVM's, that of the empty string.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DataLayout {
    text: String,
    pub big_endian: bool,
    /// The address space of functions.
    pub program_space: u32,
    /// The address space of `alloca`.
    pub stack_space: u32,
    /// The address space of variables that the compiler makes.
    pub global_space: u32,
    pointers: Vec<PointerLayout>,
    integers: Vec<(u32, Alignments)>,
    floats: Vec<(u32, Alignments)>,
    vectors: Vec<(u32, Alignments)>,
    aggregates: Alignments,
}

impl Default for DataLayout {
    fn default() -> Self {
        let natural = |widths: &[u32]| -> Vec<_> {
            widths.iter().map(|&bits| (bits, Alignments::both(u64::from(bits / 8)))).collect()
        };
        let mut integers = natural(&[8, 16, 32]);
        integers.push((64, Alignments { required: 4, preferred: 8 }));
        Self {
            text: String::new(),
            big_endian: false,
            program_space: 0,
            stack_space: 0,
            global_space: 0,
            pointers: vec![PointerLayout {
                space: 0,
                bits: 64,
                index_bits: 64,
                alignment: Alignments::both(8),
            }],
            integers,
            floats: natural(&[16, 32, 64, 128]),
            vectors: natural(&[64, 128]),
            aggregates: Alignments { required: 1, preferred: 8 },
        }
    }
}

impl DataLayout {
    /// Parses the string of `target datalayout`.
    pub fn parse(text: &str) -> Result<Self> {
        if text.split('-').count() > limits::LAYOUT_PARTS {
            bail!("a data layout can have at most {} parts", limits::LAYOUT_PARTS);
        }
        let mut layout = Self { text: text.to_owned(), ..Self::default() };
        for part in text.split('-').filter(|_| !text.is_empty()) {
            layout.apply(part).ok_or_else(|| error!("the data layout has a malformed part, {part:?}"))?;
        }
        Ok(layout)
    }

    fn apply(&mut self, part: &str) -> Option<()> {
        let (letter, rest) = part.split_at_checked(1)?;
        let number = |text: &str| text.parse::<u32>().ok().filter(|&number| number < 1 << 24);
        let mut fields = rest.split(':');
        let head = fields.next()?;
        let alignments = |fields: &mut std::str::Split<'_, char>| {
            let bytes = |text| {
                let bits = number(text).filter(|&bits| bits == 0 || bits >= 8 && bits.is_power_of_two())?;
                Some(u64::from(bits / 8).max(1))
            };
            let required = bytes(fields.next()?)?;
            Some(Alignments { required, preferred: fields.next().map_or(Some(required), bytes)? })
        };
        match letter {
            "e" | "E" if rest.is_empty() => self.big_endian = letter == "E",
            "P" => self.program_space = number(rest)?,
            "A" => self.stack_space = number(rest)?,
            "G" => self.global_space = number(rest)?,
            "a" => self.aggregates = alignments(&mut fields)?,
            "p" => {
                let head = head.trim_start_matches(['u', 'e']);
                let head = head.split_once('(').map_or(head, |(space, _name)| space);
                let space = if head.is_empty() { 0 } else { number(head)? };
                let bits = number(fields.next()?).filter(|&bits| bits > 0)?;
                let alignment = alignments(&mut fields)?;
                let index_bits =
                    fields.next().map_or(Some(bits), number).filter(|n| (1..=bits).contains(n))?;
                self.pointers.retain(|pointer| pointer.space != space);
                self.pointers.push(PointerLayout { space, bits, index_bits, alignment });
                self.pointers.sort_by_key(|pointer| pointer.space);
            }
            "i" | "f" | "v" => {
                let entry = (number(head).filter(|&bits| bits > 0)?, alignments(&mut fields)?);
                let table = match letter {
                    "i" => &mut self.integers,
                    "f" => &mut self.floats,
                    _ => &mut self.vectors,
                };
                table.retain(|other| other.0 != entry.0);
                table.push(entry);
                table.sort_by_key(|entry| entry.0);
            }
            // Mangling, native widths, and stack and code alignment change no type.
            "m" | "n" | "S" | "F" | "s" => {}
            _ => return None,
        }
        Some(())
    }

    /// The string that this was parsed from; empty for a module that gave none.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// How pointers into `space` are stored.
    #[inline]
    pub fn pointer(&self, space: u32) -> PointerLayout {
        *self.pointers.iter().find(|pointer| pointer.space == space).unwrap_or(&self.pointers[0])
    }

    /// The width of an integer, float, pointer or fixed vector; 0 for any other type.
    #[inline]
    pub fn bits(&self, ty: Type) -> u64 {
        let lane = ty.lane();
        let bits = lane.scalar_bits().or_else(|| lane.address_space().map(|space| self.pointer(space).bits));
        u64::from(bits.unwrap_or(0)) * u64::from(ty.lanes().unwrap_or(1))
    }

    fn alignments(&self, ty: Type) -> Alignments {
        let bits = self.bits(ty);
        if let Some(space) = ty.address_space() {
            return self.pointer(space).alignment;
        }
        if ty.is_int() {
            let wide_enough = self.integers.iter().find(|entry| u64::from(entry.0) >= bits);
            return wide_enough.or(self.integers.last()).map_or(Alignments::both(1), |entry| entry.1);
        }
        let table = if ty.is_vector() { &self.vectors } else { &self.floats };
        let natural = Alignments::both(bits.div_ceil(8).next_power_of_two());
        table.iter().find(|entry| u64::from(entry.0) == bits).map_or(natural, |entry| entry.1)
    }
}

/// The memory form of a struct, array or target type. Sizes saturate.
#[derive(Clone)]
pub(crate) struct Shape {
    size: u64,
    alignment: Alignments,
    offsets: Box<[u64]>,
}

fn round_up(size: u64, alignment: u64) -> u64 {
    size.checked_next_multiple_of(alignment).unwrap_or(u64::MAX)
}

impl Module {
    fn shape(&self, compound: Type) -> &Shape {
        self.types.shape(compound).get_or_init(|| match self.types.kind(compound) {
            TypeKind::Array { element, length } => Shape {
                size: self.size_of(element).saturating_mul(length),
                alignment: self.alignments(element),
                offsets: Box::default(),
            },
            TypeKind::Struct(structure) => {
                let (mut size, mut strictest) = (0, 1);
                let place = |&field| {
                    let alignment = if structure.packed { 1 } else { self.align_of(field) };
                    let offset = round_up(size, alignment);
                    size = offset.saturating_add(self.size_of(field));
                    strictest = alignment.max(strictest);
                    offset
                };
                let offsets = structure.fields.iter().map(place).collect();
                let least = self.layout().aggregates;
                let required = if structure.packed { 1 } else { strictest.max(least.required) };
                let alignment = Alignments { required, preferred: strictest.max(least.preferred) };
                Shape { size: round_up(size, strictest), alignment, offsets }
            }
            // The target types that may be stored are handles.
            _ => Shape {
                size: self.size_of(Type::PTR),
                alignment: self.alignments(Type::PTR),
                offsets: [].into(),
            },
        })
    }

    fn alignments(&self, ty: Type) -> Alignments {
        if ty.is_compound() { self.shape(ty).alignment } else { self.layout().alignments(ty) }
    }

    /// The bytes that a store of `ty` may write.
    #[inline]
    pub fn store_size(&self, ty: Type) -> u64 {
        if ty.is_compound() { self.shape(ty).size } else { self.layout().bits(ty).div_ceil(8) }
    }

    /// The bytes from one `ty` to the next in an array.
    pub fn size_of(&self, ty: Type) -> u64 {
        round_up(self.store_size(ty), self.align_of(ty))
    }

    /// The alignment that `ty` requires, in bytes.
    pub fn align_of(&self, ty: Type) -> u64 {
        self.alignments(ty).required
    }

    /// The alignment of a variable, in bytes. LLVM's optimizer counts on 16 for a large one that names none.
    pub fn variable_align(&self, variable: &Global) -> u64 {
        let ty = variable.value_type;
        let least = if self.store_size(ty) > 16 { 16 } else { 1 };
        variable.align.bytes().unwrap_or_else(|| self.preferred_align_of(ty).max(least))
    }

    /// The alignment of an `alloca` of `ty` that names none, in bytes.
    pub fn preferred_align_of(&self, ty: Type) -> u64 {
        self.alignments(ty).preferred
    }

    /// Where a struct's field or an array's element starts, in bytes.
    pub fn member_offset(&self, aggregate: Type, index: u64) -> u64 {
        match self.types.kind(aggregate) {
            TypeKind::Struct(_) => self.shape(aggregate).offsets[index as usize],
            _ => {
                self.types.member(aggregate, 0).map_or(0, |element| self.size_of(element).wrapping_mul(index))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_follow_the_layout_that_is_set() {
        let mut module = Module::default();
        let pair = module.types.tuple(&[Type::I8, Type::I64, Type::PTR]);
        assert_eq!((module.member_offset(pair, 1), module.size_of(pair)), (4, 24));
        module.set_layout(DataLayout::parse("E-m:e-p:32:32-i64:64-a:0:32-n32-S64").unwrap());
        assert_eq!((module.member_offset(pair, 1), module.size_of(pair)), (8, 24));
        assert_eq!((module.store_size(Type::int(72)), module.size_of(Type::int(72))), (9, 16));
        assert_eq!(module.size_of(Type::vector(Type::I32, 3).unwrap()), 16);
        assert!(DataLayout::parse("e-i64:7").is_err());
    }
}
