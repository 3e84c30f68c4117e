//! The program's memory: one flat space, in which each byte knows whether it may be read and written.
//!
//! Every object has a slot of its own, which ends in bytes that allow neither. A freed slot waits a while
//! before it is used again, so that a late access finds it closed.

use std::collections::VecDeque;
use std::ops::Range;

use outrigger_ir::kernel::Space;
use outrigger_ir::{Error, GlobalId, Module, Result, bail, error, limits};

use crate::words;

const READ: u8 = 1;
const WRITE: u8 = 2;
/// No object lies below this address.
const NULL_PAGE: u64 = 4096;
/// The alignment of slots, and the least gap between objects.
const GAP: u64 = 16;
/// How many bytes of slots of one size lie freed before the oldest is used again.
const QUARANTINE: u64 = 16 << 10;

/// Where an object comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    Global(GlobalId),
    Stack,
    Heap,
    /// The memory that a launch passes as this argument.
    Argument(u32),
    DynamicShared,
}

/// Names an object until it is freed.
#[derive(Clone, Copy)]
pub(crate) struct Object(u32);

struct Slot {
    start: u64,
    class: usize,
    object: Range<u64>,
    origin: Origin,
    space: Space,
    live: bool,
}

pub(crate) struct Memory<'a> {
    module: &'a Module,
    big_endian: bool,
    limit: u64,
    bytes: Vec<u8>,
    rights: Vec<u8>,
    /// By rising address.
    slots: Vec<Slot>,
    /// By size class, oldest first.
    freed: Vec<VecDeque<Object>>,
}

/// The size class for a slot of at least `size` bytes, and that class's size. Each doubling has four.
fn size_class(size: u64) -> (usize, u64) {
    let step = (size.next_power_of_two() / 8).max(GAP);
    let steps = size.div_ceil(step);
    ((step / GAP).ilog2() as usize * 4 + steps as usize, steps * step)
}

impl<'a> Memory<'a> {
    pub(crate) fn new(module: &'a Module) -> Self {
        let layout = module.layout();
        let limit = limits::INTERPRETED_MEMORY.min(1 << layout.pointer(0).bits.min(63));
        let closed = vec![0; NULL_PAGE as usize];
        let (slots, freed) = Default::default();
        Self {
            module,
            big_endian: layout.big_endian,
            limit,
            bytes: closed.clone(),
            rights: closed,
            slots,
            freed,
        }
    }

    /// A new object that holds junk, and its address; `None` if there is no room.
    pub(crate) fn allocate(&mut self, size: u64, align: u64, origin: Origin) -> Option<(Object, u64)> {
        if size.max(align) > self.limit {
            return None;
        }
        let (class, length) = size_class(size + align.max(GAP) + (size / 8).min(NULL_PAGE));
        if self.freed.len() <= class {
            self.freed.resize_with(class + 1, VecDeque::new);
        }
        let space = if origin == Origin::Stack { Space::Private } else { Space::Global };
        let (end, waiting) = (self.bytes.len() as u64, self.freed[class].len() as u64);
        let object = if waiting.saturating_sub(1) * length > QUARANTINE || end + length > self.limit {
            self.freed[class].pop_front()?
        } else {
            self.bytes.try_reserve(length as usize).and(self.rights.try_reserve(length as usize)).ok()?;
            self.bytes.resize((end + length) as usize, 0);
            self.rights.resize((end + length) as usize, 0);
            self.slots.push(Slot { start: end, class, object: end..end, origin, space, live: false });
            Object(self.slots.len() as u32 - 1)
        };
        let slot = &mut self.slots[object.0 as usize];
        let address = slot.start.next_multiple_of(align);
        (slot.object, slot.origin, slot.space, slot.live) = (address..address + size, origin, space, true);
        let range = address as usize..(address + size) as usize;
        self.bytes[range.clone()].fill(words::JUNK as u8);
        self.rights[range].fill(READ | WRITE);
        Some((object, address))
    }

    /// As [`Self::allocate`], where the program has no way to learn that there is no room.
    pub(crate) fn demand(&mut self, size: u64, align: u64, origin: Origin) -> Result<(Object, u64)> {
        let limit = self.limit;
        let full =
            || error!("an object of {size} bytes doesn't fit in the interpreter's {limit} bytes of memory");
        self.allocate(size, align, origin).ok_or_else(full)
    }

    /// The address of a new object on the heap that holds `bytes`.
    pub(crate) fn place(&mut self, bytes: &[u8]) -> Result<u64> {
        let (_, address) = self.demand(bytes.len() as u64, GAP, Origin::Heap)?;
        self.write(address, bytes)?;
        Ok(address)
    }

    pub(crate) fn free(&mut self, object: Object) {
        let slot = &mut self.slots[object.0 as usize];
        slot.live = false;
        self.rights[slot.object.start as usize..slot.object.end as usize].fill(0);
        self.freed[slot.class].push_back(object);
    }

    /// Frees the object of the heap at `address`, unless that is null.
    pub(crate) fn release(&mut self, address: u64) -> Result<()> {
        if address != 0 {
            self.free(self.heap_object(address)?.0);
        }
        Ok(())
    }

    /// Forbids stores to the object at `address`.
    pub(crate) fn protect(&mut self, address: u64, size: u64) {
        self.rights[address as usize..][..size as usize].fill(READ);
    }

    /// Says in which space the object at `address` lies.
    pub(crate) fn assign(&mut self, address: u64, space: Space) {
        if let Some(index) = self.slot_at(address) {
            self.slots[index].space = space;
        }
    }

    /// The space of the object that `address` points into or just past.
    pub(crate) fn space(&self, address: u64) -> Option<Space> {
        let slot = &self.slots[self.slot_at(address)?];
        (slot.object.start..=slot.object.end).contains(&address).then_some(slot.space)
    }

    /// Checks that a pointer into `space` can reach `address`. A buffer may be passed as global or as constant.
    pub(crate) fn check_space(&self, address: u64, space: Space) -> Result<()> {
        let is_global = |space| matches!(space, Space::Global | Space::Constant);
        match self.space(address) {
            Some(found) if found != space && !(is_global(found) && is_global(space)) => {
                let [space, found] = [space, found].map(|space| format!("{space:?}").to_lowercase());
                bail!("a pointer to {space} memory is used to reach {found} memory")
            }
            _ => Ok(()),
        }
    }

    /// The object of the heap that starts at `address`, and its size.
    pub(crate) fn heap_object(&self, address: u64) -> Result<(Object, u64)> {
        match self.slot_at(address).map(|index| (index, &self.slots[index])) {
            Some((index, slot)) if slot.origin == Origin::Heap && slot.object.start == address => {
                if !slot.live {
                    bail!("the block at {address:#x} is freed twice");
                }
                Ok((Object(index as u32), slot.object.end - address))
            }
            _ => bail!("the address {address:#x} is freed, but doesn't come from `malloc`"),
        }
    }

    /// The eight bytes at `address` as a little-endian word, if those under `mask` have `right`.
    #[inline]
    fn word(&self, address: u64, mask: u64, right: u8) -> Option<u64> {
        let read = |bytes: &[u8]| Some(u64::from_le_bytes(*bytes.get(address as usize..)?.first_chunk()?));
        let missing = !read(&self.rights)? & u64::from_le_bytes([right; 8]);
        if missing & mask == 0 { read(&self.bytes) } else { None }
    }

    /// Loads a number of 1 to 8 bytes.
    #[inline]
    pub(crate) fn load(&self, address: u64, size: u8) -> Result<u64> {
        let unused = 64 - size * 8;
        match self.word(address, u64::MAX >> unused, READ) {
            Some(word) if self.big_endian => Ok(word.swap_bytes() >> unused),
            Some(word) => Ok(words::truncate(word, unused)),
            None => Err(self.fault(address, size.into(), READ)),
        }
    }

    /// Stores a number in 1 to 8 bytes.
    #[inline]
    pub(crate) fn store(&mut self, address: u64, size: u8, number: u64) -> Result<()> {
        let unused = 64 - size * 8;
        let mask = u64::MAX >> unused;
        let Some(old) = self.word(address, mask, WRITE) else {
            return Err(self.fault(address, size.into(), WRITE));
        };
        let new = if self.big_endian { (number << unused).swap_bytes() } else { number & mask };
        self.bytes[address as usize..][..8].copy_from_slice(&(old & !mask | new).to_le_bytes());
        Ok(())
    }

    fn check(&self, address: u64, size: u64, right: u8) -> Result<Range<usize>> {
        let range = if size == 0 { 0..0 } else { address as usize..address.saturating_add(size) as usize };
        match self.rights.get(range.clone()) {
            Some(rights) if rights.iter().fold(right, |all, rights| all & rights) != 0 => Ok(range),
            _ => Err(self.fault(address, size, right)),
        }
    }

    pub(crate) fn read(&self, address: u64, size: u64) -> Result<&[u8]> {
        Ok(&self.bytes[self.check(address, size, READ)?])
    }

    pub(crate) fn writable(&mut self, address: u64, size: u64) -> Result<&mut [u8]> {
        let range = self.check(address, size, WRITE)?;
        Ok(&mut self.bytes[range])
    }

    pub(crate) fn write(&mut self, address: u64, bytes: &[u8]) -> Result<()> {
        self.writable(address, bytes.len() as u64)?.copy_from_slice(bytes);
        Ok(())
    }

    /// Copies bytes, which may overlap.
    pub(crate) fn copy(&mut self, to: u64, from: u64, size: u64) -> Result<()> {
        let (from, to) = (self.check(from, size, READ)?, self.check(to, size, WRITE)?);
        self.bytes.copy_within(from, to.start);
        Ok(())
    }

    /// The bytes from `address` up to the first that is `end`, and at most `limit` of them.
    pub(crate) fn until(&self, address: u64, end: u8, limit: u64) -> Result<&[u8]> {
        let mut length = 0;
        while length < limit && self.load(address + length, 1)? != u64::from(end) {
            length += 1;
        }
        self.read(address, length)
    }

    /// The C string at `address`, without its terminator.
    pub(crate) fn string(&self, address: u64) -> Result<&[u8]> {
        self.until(address, 0, u64::MAX)
    }

    fn slot_at(&self, address: u64) -> Option<usize> {
        let index = self.slots.partition_point(|slot| slot.start <= address).checked_sub(1);
        index.filter(|_| address < self.bytes.len() as u64)
    }

    #[cold]
    fn fault(&self, address: u64, size: u64, right: u8) -> Error {
        let (verb, plural) = (if right == READ { "load" } else { "store" }, if size == 1 { "" } else { "s" });
        let access = format!("{verb} of {size} byte{plural}");
        let Some(index) = self.slot_at(address) else {
            return match address {
                ..NULL_PAGE => error!("{access} through a null pointer"),
                _ => error!("out-of-bounds {access} at address {address:#x}, which is in no object"),
            };
        };
        let mut slot = &self.slots[index];
        if let Some(next) = self.slots.get(index + 1)
            && next.object.start - address < address.saturating_sub(slot.object.end)
        {
            slot = next;
        }
        let (offset, length) =
            (address as i64 - slot.object.start as i64, slot.object.end - slot.object.start);
        let object = match slot.origin {
            Origin::Global(global) => {
                let name = self.module.name_of(global);
                if self.module.globals[global].is_declaration() {
                    return error!("{access} in @{name}, which the module doesn't define");
                }
                format!("@{name}")
            }
            Origin::Stack => "an object on the stack".to_owned(),
            Origin::Heap => "a block on the heap".to_owned(),
            Origin::Argument(index) => format!("argument {index}"),
            Origin::DynamicShared => "the dynamic shared memory".to_owned(),
        };
        if offset < 0 || size > length.saturating_sub(offset as u64) {
            error!("out-of-bounds {access} at offset {offset} of {object}, which has {length} bytes")
        } else if slot.live {
            error!("{access} in {object}, which is constant")
        } else {
            error!("{access} in {object} after it was freed")
        }
    }
}
