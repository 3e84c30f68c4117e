//! Which section each function and variable goes into.

use bstr::BString;
use outrigger_ir::image::{Aliased, Image};
use outrigger_ir::{ComdatId, ComdatSelection, GlobalId, Module, Name, Result, Table, bail, limits};
use rustc_hash::FxHashMap;

use super::Writer;
use super::symbols::symbol_name;
use crate::object::{Section, SectionFlags, SectionId, SectionKind};

/// Which globals get a section of their own, which a linker can drop.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Sections {
    pub functions: bool,
    pub variables: bool,
}

/// The most bytes that a section may have: all addresses, and differences of them, then fit 32 bits.
const LARGEST: u64 = i32::MAX as u64;

pub(super) struct Directory {
    separate: Sections,
    by_name: FxHashMap<(BString, Option<ComdatId>), SectionId>,
    /// The globals whose distance from another is a constant's value. No relocation says that, so they
    /// share one section, which has the flags of them all.
    joined: Table<GlobalId, bool>,
    joined_flags: SectionFlags,
}

/// How a variable or a function is loaded.
pub(super) fn flags_of(module: &Module, global: GlobalId) -> SectionFlags {
    match module.globals[global].as_variable() {
        Some(variable) if variable.constant && !variable.externally_initialized => SectionFlags::ALLOCATE,
        Some(_) => SectionFlags::DATA,
        None => SectionFlags::CODE,
    }
}

/// The section that `#pragma clang section` gives a variable in place of `stem`.
fn pragma_section(module: &Module, global: GlobalId, stem: &str) -> Option<Name> {
    let attributes = module.globals[global].as_variable()?.attributes;
    let key = || module.names.intern(format!("{}-section", &stem[1..]));
    (!module.attributes[attributes].is_empty()).then(|| module.attributes.text(attributes, key()))?
}

impl Directory {
    pub(super) fn new(
        module: &Module,
        separate: Sections,
        aliased: &Aliased,
        variables: &[(GlobalId, Option<Image>)],
    ) -> Self {
        let (mut joined, mut joined_flags) = (Table::default(), SectionFlags::empty());
        joined.reset(module.globals.len(), false);
        for fixup in variables.iter().flat_map(|variable| &variable.1).flat_map(|image| &image.fixups) {
            let ends = fixup
                .minus
                .into_iter()
                .flat_map(|minus| [minus, fixup.symbol])
                .filter(|end| end.block.is_none());
            for global in ends.filter_map(|end| aliased[end.global].0) {
                joined[global] = true;
                joined_flags |= flags_of(module, global);
            }
        }
        Self { separate, by_name: FxHashMap::default(), joined, joined_flags }
    }

    pub(super) fn is_joined(&self, global: GlobalId) -> bool {
        self.joined[global]
    }
}

impl Writer<'_> {
    /// The section for a global that needs `flags`, and whose bytes may all be zero.
    pub(super) fn section_for(
        &mut self,
        id: GlobalId,
        flags: SectionFlags,
        is_zero: bool,
    ) -> Result<SectionId> {
        let (named, is_joined) = (self.module.globals[id].section, self.sections.joined[id]);
        let flags = if is_joined { self.sections.joined_flags } else { flags };
        let stem = match (flags.contains(SectionFlags::EXECUTE), flags.contains(SectionFlags::WRITE)) {
            (true, _) => ".text",
            (false, false) => ".rodata",
            (false, true) if is_zero && !is_joined => ".bss",
            (false, true) => ".data",
        };
        let named =
            if named == Name::EMPTY { pragma_section(self.module, id, stem).unwrap_or(named) } else { named };
        let section = match named {
            Name::EMPTY if is_joined => self.section(format!("{stem}..relative").into(), None)?,
            Name::EMPTY => self.section_from(stem, id)?,
            _ => self.section(self.module.names[named].into(), self.group_of(id))?,
        };
        self.object[section].flags |= flags;
        Ok(section)
    }

    /// The section for a function's jump tables, which is kept or dropped with the function.
    pub(super) fn section_beside(&mut self, function: GlobalId) -> Result<SectionId> {
        self.section_from(".rodata", function)
    }

    fn section_from(&mut self, stem: &str, id: GlobalId) -> Result<SectionId> {
        let Sections { functions, variables } = self.sections.separate;
        let is_separate = if self.module.globals[id].as_function().is_some() { functions } else { variables };
        let (mut name, group) = (BString::from(stem), self.group_of(id));
        if is_separate || group.is_some() {
            name.push(b'.');
            name.extend_from_slice(&symbol_name(self.module, id));
        }
        self.section(name, group)
    }

    fn group_of(&self, id: GlobalId) -> Option<ComdatId> {
        let merges =
            |&comdat: &ComdatId| self.module.comdats[comdat].selection != ComdatSelection::NoDeduplicate;
        self.module.globals[id].comdat.filter(merges).filter(|_| !self.sections.joined[id])
    }

    pub(super) fn section(&mut self, name: BString, group: Option<ComdatId>) -> Result<SectionId> {
        let key = (name, group);
        if let Some(&known) = self.sections.by_name.get(&key) {
            return Ok(known);
        }
        if key.0.contains(&0) {
            bail!("the name of a section can't hold a zero byte");
        }
        let mut section = Section::new(key.0.clone());
        // A program has one thread.
        section.flags -= SectionFlags::THREAD_LOCAL;
        section.group = group.map(|comdat| self.symbol_named(self.module.comdats[comdat].name));
        let section = self.object.add_section(section);
        self.sections.by_name.insert(key, section);
        Ok(section)
    }

    /// Appends `bytes` and then `zeros` zero bytes at an aligned offset, which it returns.
    pub(super) fn append(&mut self, id: SectionId, alignment: u64, bytes: &[u8], zeros: u64) -> Result<u32> {
        let section = &mut self.object[id];
        let offset = u64::from(section.size()).next_multiple_of(alignment);
        let end = (offset + bytes.len() as u64).saturating_add(zeros);
        if end > LARGEST || alignment > LARGEST {
            bail!("the section {} would take 2 GiB or more, too much for a 32-bit machine", section.name);
        }
        section.alignment = section.alignment.max(alignment as u32);
        if section.kind == SectionKind::Zeros {
            if !bytes.is_empty() {
                bail!("the section {} can hold only zeros", section.name);
            }
            section.zeros = end as u32;
        } else {
            self.stored += end - u64::from(section.size());
            if self.stored > limits::OBJECT_BYTES {
                bail!("the object would hold more than {} bytes", limits::OBJECT_BYTES);
            }
            section.pad_to(offset as u32, self.syntax);
            section.bytes.extend_from_slice(bytes);
            section.bytes.resize(end as usize, 0);
        }
        Ok(offset as u32)
    }
}
