//! Object files and executables in memory, for any 32-bit register machine, and their ELF form.

mod architecture;
mod elf;
mod read;
mod write;

use std::collections::BTreeMap;
use std::ops::{Index, IndexMut};

use bstr::BString;

pub use self::architecture::{Architecture, ByteOrder, InstructionSet, RelocationError};
use crate::dwarf::{Row, SourceFile};

/// A relocatable object or, if it has an entry point, an executable.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Object {
    /// The machine that the code is for.
    pub architecture: Architecture,
    /// The address at which an executable starts.
    pub entry: Option<u32>,
    /// The name of the source file, or nothing.
    pub(crate) source_name: BString,
    /// The sections, by [`SectionId`].
    pub sections: Vec<Section>,
    /// The symbols, by [`SymbolId`], in any order.
    pub symbols: Vec<Symbol>,
    /// The source files that the sections' rows name, until they are encoded.
    pub(crate) files: BTreeMap<u32, SourceFile>,
}

/// The index of a section in its object.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct SectionId(pub u32);

/// The index of a symbol in its object.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct SymbolId(pub u32);

impl Object {
    /// An empty relocatable object.
    pub fn new(architecture: Architecture) -> Self {
        let (source_name, files) = Default::default();
        Self { architecture, entry: None, source_name, sections: Vec::new(), symbols: Vec::new(), files }
    }

    /// Appends a section. Several may share a name.
    pub fn add_section(&mut self, section: Section) -> SectionId {
        self.sections.push(section);
        SectionId(self.sections.len() as u32 - 1)
    }

    /// Appends a symbol. Nothing checks that its name is new.
    pub(crate) fn add_symbol(&mut self, symbol: Symbol) -> SymbolId {
        self.symbols.push(symbol);
        SymbolId(self.symbols.len() as u32 - 1)
    }

    /// The sections with their indices.
    pub fn iter_sections(&self) -> impl Iterator<Item = (SectionId, &Section)> + Clone {
        (0..).map(SectionId).zip(&self.sections)
    }

    /// The symbols with their indices.
    pub(crate) fn iter_symbols(&self) -> impl Iterator<Item = (SymbolId, &Symbol)> + Clone {
        (0..).map(SymbolId).zip(&self.symbols)
    }

    /// The value of a defined symbol: its address in an executable, else its offset in its section.
    pub fn value(&self, definition: Definition) -> Option<u32> {
        match definition {
            Definition::Section { section, offset } => Some(self[section].address.wrapping_add(offset)),
            Definition::Absolute(value) => Some(value),
            Definition::Undefined | Definition::Common { .. } => None,
        }
    }

    /// The function or variable that covers `offset` in a section, or else the last label before it.
    /// This searches all symbols, so it is for error messages.
    pub fn symbol_at(&self, section: SectionId, offset: u32) -> Option<(&Symbol, u32)> {
        let before = self.symbols.iter().filter_map(|symbol| match symbol.definition {
            Definition::Section { section: home, offset: start } if home == section => {
                Some((symbol, offset.checked_sub(start)?))
            }
            _ => None,
        });
        before
            .filter(|&(symbol, distance)| {
                // `$x` and its kin only say whether code or data follows.
                distance < symbol.size
                    || symbol.size == 0 && !symbol.is_temporary() && !symbol.name.starts_with(b"$")
            })
            .min_by_key(|&(symbol, distance)| (symbol.size == 0, distance, symbol.binding == Binding::Local))
    }
}

macro_rules! index_by {
    ($id:ty, $field:ident, $output:ty) => {
        impl Index<$id> for Object {
            type Output = $output;
            fn index(&self, id: $id) -> &$output {
                &self.$field[id.0 as usize]
            }
        }

        impl IndexMut<$id> for Object {
            fn index_mut(&mut self, id: $id) -> &mut $output {
                &mut self.$field[id.0 as usize]
            }
        }
    };
}
index_by!(SectionId, sections, Section);
index_by!(SymbolId, symbols, Symbol);

/// What a section holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SectionKind {
    /// Code or data.
    Bytes,
    /// Zeros that take no room in the file.
    Zeros,
    /// Pointers to functions that run before the constructors.
    PreinitArray,
    /// Pointers to constructors.
    InitArray,
    /// Pointers to destructors.
    FiniArray,
    /// Notes for tools.
    Note,
    /// Which instructions the code may hold.
    Attributes,
}

bitflags::bitflags! {
    /// How a section is loaded. The values are ELF's.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct SectionFlags: u32 {
        /// The program may write to it.
        const WRITE = object::elf::SHF_WRITE;
        /// It is in the program's memory.
        const ALLOCATE = object::elf::SHF_ALLOC;
        /// It holds instructions.
        const EXECUTE = object::elf::SHF_EXECINSTR;
        /// A linker may merge equal entries of [`Section::entry_size`] bytes.
        const MERGE = object::elf::SHF_MERGE;
        /// Its entries are zero-terminated strings.
        const STRINGS = object::elf::SHF_STRINGS;
        /// Each thread has its own copy.
        const THREAD_LOCAL = object::elf::SHF_TLS;
        /// The linker keeps it though nothing refers to it.
        const RETAIN = object::elf::SHF_GNU_RETAIN;
        /// The linker leaves it out.
        const EXCLUDE = object::elf::SHF_EXCLUDE;

        /// The flags of `.text`.
        const CODE = Self::ALLOCATE.bits() | Self::EXECUTE.bits();
        /// The flags of `.data` and `.bss`.
        const DATA = Self::ALLOCATE.bits() | Self::WRITE.bits();
    }
}

/// A run of code or data that the linker places or drops as a whole.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Section {
    /// Any bytes but zero.
    pub name: BString,
    /// What it holds.
    pub kind: SectionKind,
    /// How it is loaded.
    pub flags: SectionFlags,
    /// A power of two, in bytes.
    pub alignment: u32,
    /// The size of one entry, in a section that can be merged.
    pub(crate) entry_size: u32,
    /// Its place in an executable. Zero in a relocatable object.
    pub address: u32,
    /// The contents. Empty for [`SectionKind::Zeros`].
    pub bytes: Vec<u8>,
    /// The size of a [`SectionKind::Zeros`] section. Zero for the other kinds.
    pub(crate) zeros: u32,
    /// The places in `bytes` that the linker fills in, in any order.
    pub relocations: Vec<Relocation>,
    /// The symbol that names its COMDAT group. The linker keeps the first group of each name.
    pub group: Option<SymbolId>,
    /// Its source lines, by rising offset, until they are encoded.
    pub(crate) rows: Vec<Row>,
}

impl Section {
    /// An empty section with the kind and flags that its name implies by convention: `.text`, `.data`,
    /// `.rodata`, `.bss`, `.init_array` and so on, with any suffix after a dot. Other names get no flags.
    pub fn new(name: impl Into<BString>) -> Self {
        use SectionKind::*;
        const THREAD_DATA: SectionFlags = SectionFlags::DATA.union(SectionFlags::THREAD_LOCAL);
        const CONVENTIONS: [(&str, SectionKind, SectionFlags); 14] = [
            (".text", Bytes, SectionFlags::CODE),
            (".rodata", Bytes, SectionFlags::ALLOCATE),
            (".data", Bytes, SectionFlags::DATA),
            (".sdata", Bytes, SectionFlags::DATA),
            (".bss", Zeros, SectionFlags::DATA),
            (".sbss", Zeros, SectionFlags::DATA),
            (".tdata", Bytes, THREAD_DATA),
            (".tbss", Zeros, THREAD_DATA),
            (".preinit_array", PreinitArray, SectionFlags::DATA),
            (".init_array", InitArray, SectionFlags::DATA),
            (".fini_array", FiniArray, SectionFlags::DATA),
            (".ctors", Bytes, SectionFlags::DATA),
            (".dtors", Bytes, SectionFlags::DATA),
            (".note", Note, SectionFlags::empty()),
        ];
        let mut section = Self {
            name: name.into(),
            kind: Bytes,
            flags: SectionFlags::empty(),
            alignment: 1,
            entry_size: 0,
            address: 0,
            bytes: Vec::new(),
            zeros: 0,
            relocations: Vec::new(),
            group: None,
            rows: Vec::new(),
        };
        if let Some(&(_, kind, flags)) = CONVENTIONS.iter().find(|(stem, ..)| section.suffix(stem).is_some())
        {
            (section.kind, section.flags) = (kind, flags);
        }
        section
    }

    /// The rest of the name, if it is `stem` alone or `stem` and a dot and more.
    pub(crate) fn suffix(&self, stem: &str) -> Option<&[u8]> {
        match self.name.strip_prefix(stem.as_bytes())? {
            [] => Some(&[]),
            [b'.', suffix @ ..] => Some(suffix),
            _ => None,
        }
    }

    /// Grows the section to `size` bytes: with instructions that do nothing if it is code, else with zeros.
    pub(crate) fn pad_to(&mut self, size: u32, instructions: &dyn InstructionSet) {
        if self.kind == SectionKind::Zeros {
            self.zeros = size;
            return;
        }
        let start = self.bytes.len();
        self.bytes.resize(size as usize, 0);
        if self.flags.contains(SectionFlags::EXECUTE) {
            let nop = instructions.nop();
            self.bytes[start..].rchunks_exact_mut(nop.len()).for_each(|slot| slot.copy_from_slice(nop));
        }
    }

    /// The size in memory.
    pub fn size(&self) -> u32 {
        self.bytes.len() as u32 + self.zeros
    }
}

/// Who sees a symbol at link time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Binding {
    /// Only its own object.
    Local,
    /// Every object.
    Global,
    /// Every object, but a global definition replaces it; undefined, it is zero.
    Weak,
}

/// Who sees a symbol outside the linked program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Visibility {
    /// As its binding says.
    Default,
    /// Nobody, not even through a pointer.
    Internal,
    /// Nobody.
    Hidden,
    /// Everybody, but nobody can replace it.
    Protected,
}

/// What a symbol names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SymbolKind {
    /// A plain label, or something undefined.
    Unknown,
    /// Code.
    Function,
    /// Data.
    Variable,
    /// Data of which each thread has a copy.
    ThreadLocal,
}

/// Where a symbol's value comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Definition {
    /// From another object.
    Undefined,
    /// A place in this object.
    Section {
        /// The section that holds it.
        section: SectionId,
        /// Its distance from the start of that section.
        offset: u32,
    },
    /// Zeros that the linker allocates once for all objects, unless one of them has a definition.
    Common {
        /// A power of two, in bytes.
        alignment: u32,
    },
    /// A number.
    Absolute(u32),
}

/// A name for an address.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Symbol {
    /// Any bytes but zero.
    pub name: BString,
    /// Who sees it at link time.
    pub binding: Binding,
    /// Who sees it afterwards.
    pub visibility: Visibility,
    /// What it names.
    pub kind: SymbolKind,
    /// The size of what it names, in bytes.
    pub size: u32,
    /// Where its value comes from.
    pub definition: Definition,
}

impl Symbol {
    /// An undefined global symbol.
    pub fn new(name: impl Into<BString>) -> Self {
        Self {
            name: name.into(),
            binding: Binding::Global,
            visibility: Visibility::Default,
            kind: SymbolKind::Unknown,
            size: 0,
            definition: Definition::Undefined,
        }
    }

    /// Whether this is a label that only a compiler or an assembler knows of.
    pub fn is_temporary(&self) -> bool {
        self.binding == Binding::Local && (self.name.is_empty() || self.name.starts_with(b".L"))
    }
}

/// The address to which a relocation adds its addend.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RelocationTarget {
    /// That of a symbol.
    Symbol(SymbolId),
    /// The start of a section of the same object.
    Section(SectionId),
    /// Zero.
    Absolute,
}

/// A place in a section that the linker fills in with an address.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Relocation {
    /// The place, from the start of the section.
    pub offset: u32,
    /// The machine's ELF relocation number.
    pub kind: u8,
    /// What the address is counted from.
    pub target: RelocationTarget,
    /// The distance from the target.
    pub addend: i32,
}

#[cfg(test)]
mod tests;
