//! The program's memory: an unmapped page, code and constants, data, heap, an unmapped gap, and the stack.

use std::ops::Range;

use outrigger_codegen::object::{Object, SectionFlags};
use outrigger_ir::{Result, bail};

use super::{Fault, PROGRAM_ADDRESSES};
use crate::isa::Access;

pub(super) const FIRST_ADDRESS: u32 = 0x1000;
const STACK_SIZE: u32 = 64 << 20;
/// The gap below the stack. It is large so that even a huge frame ends in it.
const GAP_SIZE: u32 = 64 << 20;
const SMALLEST_HEAP: u32 = 256 << 20;
const SMALLEST_MEMORY: u32 = 1 << 30;

pub(super) struct Memory {
    /// By address. The host gives it pages only as the program touches them.
    bytes: Vec<u8>,
    /// Everything below this is read-only.
    writable: u32,
    heap_start: u32,
    gap_start: u32,
}

/// The memory as loads and stores see it, small enough to stay in registers.
pub(super) struct Bus<'a> {
    bytes: &'a mut [u8],
    writable: u32,
    gap_start: u32,
}

impl Memory {
    pub fn new(executable: &Object) -> Result<Self> {
        let loaded =
            executable.sections.iter().filter(|section| section.flags.contains(SectionFlags::ALLOCATE));
        let end_of = |flags: SectionFlags| {
            let chosen = loaded.clone().filter(|section| !section.flags.intersects(flags));
            chosen.map(|section| section.address + section.size()).fold(FIRST_ADDRESS, u32::max)
        };
        let (end, writable) = (end_of(SectionFlags::empty()), end_of(SectionFlags::WRITE));
        for section in loaded.clone() {
            let lowest = if section.flags.contains(SectionFlags::WRITE) { writable } else { FIRST_ADDRESS };
            if section.address < lowest || section.address + section.size() > PROGRAM_ADDRESSES.end {
                bail!("the section `{}` can't be loaded at {:#x}", section.name, section.address);
            }
        }
        let heap_start = end.next_multiple_of(FIRST_ADDRESS);
        let size = SMALLEST_MEMORY.max(heap_start + SMALLEST_HEAP + GAP_SIZE + STACK_SIZE);
        let mut bytes = vec![0; size as usize];
        for section in loaded {
            bytes[section.address as usize..][..section.bytes.len()].copy_from_slice(&section.bytes);
        }
        Ok(Self { bytes, writable, heap_start, gap_start: size - STACK_SIZE - GAP_SIZE })
    }

    pub fn heap(&self) -> Range<u32> {
        self.heap_start..self.gap_start
    }

    /// Copies the arguments to the top of the stack and returns `argv`, below which the stack begins.
    pub fn place_arguments(&mut self, arguments: &[Vec<u8>]) -> Result<u32> {
        let table_size = 4 * (arguments.len() + 1);
        let size = table_size + arguments.iter().map(|argument| argument.len() + 1).sum::<usize>();
        if size > STACK_SIZE as usize / 2 {
            bail!("the program's arguments would fill half of its stack");
        }
        // Whole pages, so that the stack's addresses don't change with the length of the program's name.
        let argv = self.bytes.len() - size.next_multiple_of(4096);
        let mut string = argv + table_size;
        for (index, argument) in arguments.iter().enumerate() {
            self.bytes[argv + 4 * index..][..4].copy_from_slice(&(string as u32).to_be_bytes());
            self.bytes[string..][..argument.len()].copy_from_slice(argument);
            string += argument.len() + 1;
        }
        Ok(argv as u32)
    }

    pub fn bus(&mut self) -> Bus<'_> {
        Bus { bytes: &mut self.bytes, writable: self.writable, gap_start: self.gap_start }
    }

    /// The word at an address, for a look from outside the program.
    pub fn word(&self, address: u32) -> Option<u32> {
        let range = self.range(address & !3, 4, false).ok()?;
        self.bytes[range].first_chunk().copied().map(u32::from_be_bytes)
    }

    /// A buffer that the program hands to the host.
    pub fn buffer(&mut self, address: u32, length: u32, write: bool) -> Result<&mut [u8], Fault> {
        let range = self.range(address, length, write)?;
        Ok(&mut self.bytes[range])
    }

    fn range(&self, address: u32, length: u32, write: bool) -> Result<Range<usize>, Fault> {
        let lowest = if write { self.writable } else { FIRST_ADDRESS };
        let limit =
            if address < self.gap_start + GAP_SIZE { self.gap_start } else { self.bytes.len() as u32 };
        match address.checked_add(length) {
            _ if length == 0 => Ok(0..0),
            Some(end) if address >= lowest && end <= limit => Ok(address as usize..end as usize),
            _ => Err(self.fault(if address < lowest { address } else { address.max(limit) }, write)),
        }
    }

    /// Why an address can't be read or written.
    pub fn fault(&self, address: u32, write: bool) -> Fault {
        if (FIRST_ADDRESS..self.writable).contains(&address) {
            Fault::ReadOnly { address }
        } else {
            Fault::Unmapped { address, write }
        }
    }

    /// Whether an address lies in the gap below the stack or in the lowest part of the stack.
    pub fn is_past_stack(&self, address: u32) -> bool {
        (self.gap_start..self.gap_start + GAP_SIZE + FIRST_ADDRESS).contains(&address)
    }
}

impl Bus<'_> {
    /// The bytes of an access. The machine ignores the low bits of a misaligned address.
    #[inline(always)]
    fn place<const SIZE: usize>(&mut self, address: u32, lowest: u32) -> Option<&mut [u8; SIZE]> {
        let address = address & !(SIZE as u32 - 1);
        if address < lowest || address.wrapping_sub(self.gap_start) < GAP_SIZE {
            return None;
        }
        self.bytes.get_mut(address as usize..address as usize + SIZE)?.try_into().ok()
    }

    /// Loads or stores, and returns what the register holds afterwards. Does nothing at a bad address.
    #[inline(always)]
    pub fn transfer(&mut self, access: Access, address: u32, register: u32) -> Option<u32> {
        let (readable, writable) = (FIRST_ADDRESS, self.writable);
        Some(match access {
            Access::LoadWord => u32::from_be_bytes(*self.place(address, readable)?),
            Access::LoadHalf => i16::from_be_bytes(*self.place(address, readable)?) as u32,
            Access::LoadHalfUnsigned => u16::from_be_bytes(*self.place(address, readable)?).into(),
            Access::LoadByte => i8::from_be_bytes(*self.place(address, readable)?) as u32,
            Access::LoadByteUnsigned => u8::from_be_bytes(*self.place(address, readable)?).into(),
            Access::StoreWord => self
                .place(address, writable)
                .map(|place| *place = register.to_be_bytes())
                .and(Some(register))?,
            Access::StoreHalf => self
                .place(address, writable)
                .map(|place| *place = (register as u16).to_be_bytes())
                .and(Some(register))?,
            Access::StoreByte => {
                self.place(address, writable).map(|place| *place = [register as u8]).and(Some(register))?
            }
        })
    }
}
