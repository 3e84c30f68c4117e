//! Writes ELF32 objects and executables.

use std::collections::BTreeMap;

use object::write::StringId;
use object::write::elf::{
    FileHeader, ProgramHeader, Rel, SectionHeader, SectionIndex, Sym, SymbolIndex, Writer,
};
use object::{Endianness, elf};
use outrigger_ir::{Result, bail, error};

use super::elf::Numbered;
use super::*;

impl Object {
    /// What a section is aligned to in the file. An executable's may be mapped into memory, by pages.
    fn file_alignment(&self, section: &Section) -> u32 {
        section.alignment.min(if self.entry.is_some() { 4096 } else { 16 })
    }

    /// The object as an ELF file: an executable if it has an entry point.
    pub(crate) fn to_elf(&self) -> Result<Vec<u8>> {
        let section_names = self.sections.iter().map(|section| &section.name);
        let mut names = section_names.chain(self.symbols.iter().map(|symbol| &symbol.name));
        if let Some(name) = names.find(|name| name.contains(&0)) {
            bail!("the name {name:?} holds a zero byte, which ELF can't store");
        }
        let relocation_names: Vec<_> =
            self.sections.iter().map(|section| [b".rela", section.name.as_slice()].concat()).collect();
        let endian = match self.architecture.byte_order {
            ByteOrder::Big => Endianness::Big,
            ByteOrder::Little => Endianness::Little,
        };
        let mut file = Vec::new();
        let mut output = Output {
            object: self,
            writer: Writer::new(endian, false, &mut file),
            groups: BTreeMap::new(),
            sections: Vec::new(),
            symbols: Vec::new(),
            symbol_indices: vec![0; self.symbols.len()],
            local_count: 0,
        };
        output.number_sections(&relocation_names);
        output.number_symbols();
        output.reserve_contents();
        if u32::try_from(output.writer.reserved_len()).is_err() || output.writer.symbol_count() >= 1 << 24 {
            bail!("the object is too large for a 32-bit ELF file");
        }
        output.write_headers()?;
        output.write_contents();
        output.write_section_headers();
        drop(output);
        Ok(file)
    }
}

/// Where a section goes in the file.
struct PlacedSection {
    index: SectionIndex,
    name: StringId,
    offset: usize,
    /// The index of its section symbol, if a relocation needs one.
    symbol: u32,
    relocation_name: Option<StringId>,
    relocation_offset: usize,
}

struct PlacedGroup {
    name: StringId,
    offset: usize,
    members: Vec<SectionIndex>,
}

struct Output<'a> {
    object: &'a Object,
    writer: Writer<'a>,
    groups: BTreeMap<SymbolId, PlacedGroup>,
    sections: Vec<PlacedSection>,
    /// The symbol table in file order.
    symbols: Vec<Sym>,
    /// By [`SymbolId`].
    symbol_indices: Vec<u32>,
    local_count: u32,
}

impl<'a> Output<'a> {
    fn number_sections(&mut self, relocation_names: &'a [Vec<u8>]) {
        let writer = &mut self.writer;
        writer.reserve_null_section_index();
        // ELF wants a group's header before those of its members.
        for signature in self.object.sections.iter().filter_map(|section| section.group) {
            self.groups.entry(signature).or_insert_with(|| {
                writer.reserve_section_index();
                PlacedGroup { name: writer.add_section_name(b".group"), offset: 0, members: Vec::new() }
            });
        }
        for (section, relocation_name) in self.object.sections.iter().zip(relocation_names) {
            let index = writer.reserve_section_index();
            let relocation_index = (!section.relocations.is_empty()).then(|| writer.reserve_section_index());
            if let Some(group) = section.group.and_then(|signature| self.groups.get_mut(&signature)) {
                group.members.extend([index].into_iter().chain(relocation_index));
            }
            self.sections.push(PlacedSection {
                index,
                name: writer.add_section_name(&section.name),
                offset: 0,
                symbol: 0,
                relocation_name: relocation_index.map(|_| writer.add_section_name(relocation_name)),
                relocation_offset: 0,
            });
        }
    }

    fn number_symbols(&mut self) {
        let object = self.object;
        self.writer.reserve_null_symbol_index();
        let special = |st_type, section, st_shndx| Sym {
            name: None,
            section,
            st_info: elf::STB_LOCAL << 4 | st_type,
            st_other: 0,
            st_shndx,
            st_value: 0,
            st_size: 0,
        };
        if let Some(name) = object.source_name.split(|&byte| byte == 0).next().filter(|name| !name.is_empty())
        {
            self.add_symbol(name, special(elf::STT_FILE, None, elf::SHN_ABS));
        }
        for relocation in object.sections.iter().flat_map(|section| &section.relocations) {
            if let RelocationTarget::Section(SectionId(id)) = relocation.target
                && let PlacedSection { index, symbol: 0, .. } = self.sections[id as usize]
            {
                self.sections[id as usize].symbol =
                    self.add_symbol(b"", special(elf::STT_SECTION, Some(index), 0));
            }
        }
        for local in [true, false] {
            self.local_count = self.writer.symbol_count();
            for (id, symbol) in object.iter_symbols() {
                if (symbol.binding == Binding::Local) == local {
                    self.symbol_indices[id.0 as usize] = self.add_symbol(&symbol.name, self.describe(symbol));
                }
            }
        }
    }

    fn describe(&self, symbol: &Symbol) -> Sym {
        let value = self.object.value(symbol.definition).unwrap_or(0);
        let (section, st_shndx, value) = match symbol.definition {
            Definition::Undefined => (None, elf::SHN_UNDEF, 0),
            Definition::Section { section, .. } => (Some(self.sections[section.0 as usize].index), 0, value),
            Definition::Common { alignment } => (None, elf::SHN_COMMON, alignment),
            Definition::Absolute(_) => (None, elf::SHN_ABS, value),
        };
        Sym {
            name: None,
            section,
            st_info: symbol.binding.number() << 4 | symbol.kind.number(),
            st_other: symbol.visibility.number(),
            st_shndx,
            st_value: value.into(),
            st_size: symbol.size.into(),
        }
    }

    fn add_symbol(&mut self, name: &'a [u8], mut symbol: Sym) -> u32 {
        symbol.name = (!name.is_empty()).then(|| self.writer.add_string(name));
        let SymbolIndex(index) = self.writer.reserve_symbol_index(symbol.section);
        self.symbols.push(symbol);
        index
    }

    fn reserve_contents(&mut self) {
        let segment_count = self.segments().count();
        let writer = &mut self.writer;
        writer.reserve_symtab_section_index();
        if writer.symtab_shndx_needed() {
            writer.reserve_symtab_shndx_section_index();
        }
        writer.reserve_strtab_section_index();
        writer.reserve_shstrtab_section_index();

        writer.reserve_file_header();
        writer.reserve_program_headers(segment_count as u32);
        for group in self.groups.values_mut() {
            group.offset = writer.reserve_comdat(group.members.len());
        }
        for (section, placed) in self.object.sections.iter().zip(&mut self.sections) {
            placed.offset = writer.reserve(section.bytes.len(), self.object.file_alignment(section) as usize);
            if !section.relocations.is_empty() {
                placed.relocation_offset = writer.reserve_relocations(section.relocations.len(), true);
            }
        }
        writer.reserve_symtab();
        writer.reserve_symtab_shndx();
        writer.reserve_strtab();
        writer.reserve_shstrtab();
        writer.reserve_section_headers();
    }

    /// An executable has one segment for each section in memory.
    fn segments(&self) -> impl Iterator<Item = ProgramHeader> {
        let sections = self.object.sections.iter().zip(&self.sections);
        let loaded = sections.filter(|(section, _)| {
            self.object.entry.is_some()
                && section.flags.contains(SectionFlags::ALLOCATE)
                && section.size() > 0
        });
        loaded.map(|(section, placed)| {
            let allow = |flag, permission| if section.flags.contains(flag) { permission } else { 0 };
            ProgramHeader {
                p_type: elf::PT_LOAD,
                p_flags: elf::PF_R
                    | allow(SectionFlags::WRITE, elf::PF_W)
                    | allow(SectionFlags::EXECUTE, elf::PF_X),
                p_offset: placed.offset as u64,
                p_vaddr: section.address.into(),
                p_paddr: section.address.into(),
                p_filesz: section.bytes.len() as u64,
                p_memsz: section.size().into(),
                p_align: self.object.file_alignment(section).into(),
            }
        })
    }

    fn write_headers(&mut self) -> Result<()> {
        let header = FileHeader {
            os_abi: elf::ELFOSABI_NONE,
            abi_version: 0,
            e_type: if self.object.entry.is_some() { elf::ET_EXEC } else { elf::ET_REL },
            e_machine: self.object.architecture.machine,
            e_entry: self.object.entry.unwrap_or(0).into(),
            e_flags: self.object.architecture.flags,
        };
        self.writer
            .write_file_header(&header)
            .map_err(|cause| error!("can't write the ELF file: {cause}"))?;
        self.writer.write_align_program_headers();
        for segment in self.segments().collect::<Vec<_>>() {
            self.writer.write_program_header(&segment);
        }
        Ok(())
    }

    fn write_contents(&mut self) {
        let writer = &mut self.writer;
        for group in self.groups.values() {
            writer.write_comdat_header();
            group.members.iter().for_each(|&member| writer.write_comdat_entry(member));
        }
        for (section, placed) in self.object.sections.iter().zip(&self.sections) {
            writer.pad_until(placed.offset);
            writer.write(&section.bytes);
            if !section.relocations.is_empty() {
                writer.write_align_relocation();
            }
            for relocation in &section.relocations {
                let entry = Rel {
                    r_offset: relocation.offset.into(),
                    r_sym: match relocation.target {
                        RelocationTarget::Symbol(id) => self.symbol_indices[id.0 as usize],
                        RelocationTarget::Section(id) => self.sections[id.0 as usize].symbol,
                        RelocationTarget::Absolute => 0,
                    },
                    r_type: relocation.kind.into(),
                    r_addend: relocation.addend.into(),
                };
                writer.write_relocation(true, &entry);
            }
        }
        writer.write_null_symbol();
        self.symbols.iter().for_each(|symbol| writer.write_symbol(symbol));
        writer.write_symtab_shndx();
        writer.write_strtab();
        writer.write_shstrtab();
    }

    fn write_section_headers(&mut self) {
        let writer = &mut self.writer;
        let symbol_table = writer.symtab_index();
        let mut groups = self.groups.iter().collect::<Vec<_>>();
        groups.sort_by_key(|(_, group)| group.members[0]);
        writer.write_null_section_header();
        for (signature, group) in groups {
            let signature = SymbolIndex(self.symbol_indices[signature.0 as usize]);
            writer.write_comdat_section_header(
                group.name,
                symbol_table,
                signature,
                group.offset,
                group.members.len(),
            );
        }
        for (section, placed) in self.object.sections.iter().zip(&self.sections) {
            let group_flag = if section.group.is_some() { elf::SHF_GROUP } else { 0 };
            writer.write_section_header(&SectionHeader {
                name: Some(placed.name),
                sh_type: section.kind.number(),
                sh_flags: (section.flags.bits() | group_flag).into(),
                sh_addr: section.address.into(),
                sh_offset: placed.offset as u64,
                sh_size: section.size().into(),
                sh_link: 0,
                sh_info: 0,
                sh_addralign: section.alignment.into(),
                sh_entsize: section.entry_size.into(),
            });
            if placed.relocation_name.is_some() {
                let entry_size = size_of::<elf::Rela32<Endianness>>() as u64;
                writer.write_section_header(&SectionHeader {
                    name: placed.relocation_name,
                    sh_type: elf::SHT_RELA,
                    sh_flags: (elf::SHF_INFO_LINK | group_flag).into(),
                    sh_addr: 0,
                    sh_offset: placed.relocation_offset as u64,
                    sh_size: section.relocations.len() as u64 * entry_size,
                    sh_link: symbol_table.0,
                    sh_info: placed.index.0,
                    sh_addralign: 4,
                    sh_entsize: entry_size,
                });
            }
        }
        writer.write_symtab_section_header(self.local_count);
        writer.write_symtab_shndx_section_header();
        writer.write_strtab_section_header();
        writer.write_shstrtab_section_header();
    }
}
