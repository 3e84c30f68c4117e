//! Lays a constant out as it stands in memory: bytes, and the addresses to put into them.

mod aliases;
mod fold;
#[cfg(test)]
mod tests;

use num_bigint::BigUint;
use rustc_hash::FxHashSet;

use crate::{Block, ConstantId, ConstantKind, GlobalId, Module, Result, Type, bail, limits};
pub use aliases::{Aliased, aliases};
use fold::Folder;

/// Something whose address is not known until the program is linked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symbol {
    pub global: GlobalId,
    /// The block of that function, for a `blockaddress`.
    pub block: Option<Block>,
}

/// `symbol - minus + addend`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Address {
    /// `None` in a plain number, which no [`Fixup`] holds.
    pub symbol: Option<Symbol>,
    pub minus: Option<Symbol>,
    pub addend: i64,
}

/// Bytes of an [`Image`] that are zero until an address is put there, in the module's byte order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fixup {
    pub offset: u64,
    /// In bytes: those of a pointer, or fewer if the address is truncated.
    pub size: u32,
    pub symbol: Symbol,
    pub minus: Option<Symbol>,
    pub addend: i64,
}

/// A constant in memory. Padding, `undef` and `poison` are zero.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Image {
    /// As many as [`Module::size_of`] says.
    pub bytes: Vec<u8>,
    /// By rising offset.
    pub fixups: Vec<Fixup>,
}

/// The image of `constant`. It is an error, with no place yet, if no relocation could express it.
pub fn layout(module: &Module, constant: ConstantId) -> Result<Image> {
    Writer::run(module, constant, None)
}

/// The bytes of `constant`, given the address of every symbol.
pub fn resolve(module: &Module, constant: ConstantId, addresses: &dyn Fn(Symbol) -> u64) -> Result<Vec<u8>> {
    Ok(Writer::run(module, constant, Some(addresses))?.bytes)
}

/// A pointer or integer constant as one address. An alias stands for itself, not for what it names.
pub fn address(module: &Module, constant: ConstantId) -> Result<Address> {
    let folder = &mut Folder::new(module, None);
    let (address, _, rest) = folder.scalar(constant, 0)?.split(module)?;
    if rest != BigUint::ZERO {
        bail!("this constant is too large to be an address");
    }
    Ok(address)
}

/// Whether the image of `constant` is all zero, with no fix-up. This takes no memory of its size.
pub fn is_zero(module: &Module, constant: ConstantId) -> bool {
    let (mut pending, mut seen) = (vec![constant], FxHashSet::default());
    while let Some(constant) = pending.pop() {
        let zero = match &module.constants[constant].kind {
            ConstantKind::Zero | ConstantKind::Undef | ConstantKind::Poison | ConstantKind::Scalar(0) => true,
            ConstantKind::Wide(bits) => *bits == BigUint::ZERO,
            ConstantKind::Data(bytes) => bytes.iter().all(|&byte| byte == 0),
            kind @ (ConstantKind::Aggregate(_) | ConstantKind::Splat(_)) => {
                if seen.insert(constant) {
                    pending.extend(kind.operands());
                }
                true
            }
            ConstantKind::Expression(_) => layout(module, constant)
                .is_ok_and(|image| image.fixups.is_empty() && image.bytes.iter().all(|&byte| byte == 0)),
            _ => false,
        };
        if !zero {
            return false;
        }
    }
    true
}

struct Writer<'a> {
    module: &'a Module,
    folder: Folder<'a>,
    image: Image,
}

impl<'a> Writer<'a> {
    fn run(
        module: &'a Module,
        constant: ConstantId,
        addresses: Option<&'a dyn Fn(Symbol) -> u64>,
    ) -> Result<Image> {
        let size = module.size_of(module.constants[constant].ty);
        if size > limits::IMAGE_BYTES {
            bail!("a constant of {size} bytes is past the limit of {}", limits::IMAGE_BYTES);
        }
        let image = Image { bytes: vec![0; size as usize], fixups: Vec::new() };
        let mut writer = Self { module, folder: Folder::new(module, addresses), image };
        writer.write(constant, 0)?;
        Ok(writer.image)
    }

    fn write(&mut self, id: ConstantId, offset: usize) -> Result<()> {
        let module = self.module;
        let (ty, kind) = (module.constants[id].ty, &module.constants[id].kind);
        let size = module.store_size(ty) as usize;
        if ty.is_scalable() {
            bail!("a scalable vector has no fixed size");
        }
        match kind {
            _ if size == 0 => {}
            ConstantKind::Zero | ConstantKind::Undef | ConstantKind::Poison => {}
            ConstantKind::Scalar(bits) => self.put(&bits.to_le_bytes(), offset, size),
            ConstantKind::Data(bytes) => self.write_data(ty, bytes, offset),
            ConstantKind::Aggregate(members) if ty.is_aggregate() => {
                for (index, &member) in (0..).zip(members) {
                    self.write(member, offset + module.member_offset(ty, index) as usize)?;
                }
            }
            _ if module.layout().bits(ty.lane()).is_multiple_of(8) || !ty.is_vector() => {
                let lanes = ty.lanes().unwrap_or(1);
                let lane_size = size / lanes as usize;
                for lane in 0..lanes {
                    self.write_lane(id, lane, offset + lane as usize * lane_size, lane_size)?;
                }
            }
            _ => {
                let packed = self.folder.packed(id)?;
                self.put(&packed.to_bytes_le(), offset, size);
            }
        }
        Ok(())
    }

    fn write_data(&mut self, ty: Type, bytes: &[u8], offset: usize) {
        let element = self.module.types.member(ty, 0).unwrap_or(Type::I8);
        let size = self.module.store_size(element) as usize;
        let stride = if ty.is_vector() { size } else { self.module.size_of(element) as usize };
        if stride == size && (size == 1 || !self.module.layout().big_endian) {
            self.image.bytes[offset..][..bytes.len()].copy_from_slice(bytes);
        } else {
            for (index, element) in bytes.chunks_exact(size).enumerate() {
                self.put(element, offset + index * stride, size);
            }
        }
    }

    fn write_lane(&mut self, constant: ConstantId, lane: u32, offset: usize, size: usize) -> Result<()> {
        let sum = self.folder.scalar(constant, lane)?;
        if let Some(number) = sum.as_number() {
            self.put(&number.to_bytes_le(), offset, size);
            return Ok(());
        }
        let (Address { symbol, minus, addend }, bits, rest) = sum.split(self.module)?;
        let Some(symbol) = symbol.filter(|_| bits.is_multiple_of(8)) else {
            bail!("no relocation can put an address into {bits} bits");
        };
        self.put(&(rest << bits).to_bytes_le(), offset, size);
        let skipped = if self.module.layout().big_endian { size - bits as usize / 8 } else { 0 };
        let offset = (offset + skipped) as u64;
        self.image.fixups.push(Fixup { offset, size: bits / 8, symbol, minus, addend });
        Ok(())
    }

    /// Stores a number, given from its least significant byte, in `size` bytes that are still zero.
    #[inline]
    fn put(&mut self, number: &[u8], offset: usize, size: usize) {
        let place = &mut self.image.bytes[offset..][..size];
        if self.module.layout().big_endian {
            place.iter_mut().rev().zip(number).for_each(|(to, from)| *to = *from);
        } else {
            place.iter_mut().zip(number).for_each(|(to, from)| *to = *from);
        }
    }
}
