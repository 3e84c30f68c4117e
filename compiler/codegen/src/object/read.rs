//! Reads ELF32 objects and executables. Every index in the result is valid.

use bstr::BStr;
use object::elf::{self, FileHeader32, SectionHeader32, Sym32};
use object::read::elf::{FileHeader, SectionHeader, SectionTable, Sym, SymbolTable};
use object::{Endianness, SectionIndex, SymbolIndex};
use outrigger_ir::{Error, Result, bail, error, limits};

use super::elf::Numbered;
use super::*;

type Header = FileHeader32<Endianness>;

impl Architecture {
    /// The machine of an ELF object or executable, and the entry point of the latter, from the header alone.
    pub(crate) fn of_elf(file: &[u8]) -> Result<(Self, Option<u32>)> {
        let (header, endian) = header(file)?;
        let byte_order = if header.is_big_endian() { ByteOrder::Big } else { ByteOrder::Little };
        let entry = match header.e_type(endian) {
            elf::ET_REL => None,
            elf::ET_EXEC => Some(header.e_entry(endian)),
            _ => bail!("this ELF file is neither an object nor a static executable"),
        };
        Ok((Self { machine: header.e_machine(endian), flags: header.e_flags(endian), byte_order }, entry))
    }
}

impl Object {
    /// Reads a relocatable object or an executable.
    pub(crate) fn from_elf(file: &[u8]) -> Result<Self> {
        let (architecture, entry) = Architecture::of_elf(file)?;
        let object = Self { entry, ..Self::new(architecture) };
        let (header, endian) = header(file)?;
        let headers = header.sections(endian, file).map_err(damaged)?;
        let symbols = headers.symbols(endian, file, elf::SHT_SYMTAB).map_err(damaged)?;
        let (sections, targets) = (Vec::new(), Vec::new());
        let (unclaimed, letters) = (file.len(), limits::growth(file.len()));
        Reader { file, endian, headers, symbols, object, sections, targets, unclaimed, letters }.read()
    }
}

fn header(file: &[u8]) -> Result<(&Header, Endianness)> {
    if !file.starts_with(&elf::ELFMAG) {
        bail!("not an ELF file");
    }
    if file.get(elf::ELFMAG.len()) == Some(&elf::ELFCLASS64) {
        bail!("this is a 64-bit ELF file, and only 32-bit ones can be read");
    }
    let header = Header::parse(file).map_err(damaged)?;
    Ok((header, header.endian().map_err(damaged)?))
}

fn damaged(cause: impl std::fmt::Display) -> Error {
    error!("damaged ELF file: {cause}")
}

fn alignment(number: u32) -> Result<u32> {
    Some(number.max(1))
        .filter(|number| number.is_power_of_two())
        .ok_or_else(|| damaged("an alignment is not a power of two"))
}

struct Reader<'a> {
    file: &'a [u8],
    endian: Endianness,
    headers: SectionTable<'a, Header>,
    symbols: SymbolTable<'a, Header>,
    object: Object,
    /// By ELF section index. The file's own tables have no section in the object.
    sections: Vec<Option<SectionId>>,
    /// By ELF symbol index.
    targets: Vec<RelocationTarget>,
    /// The bytes that no section has claimed yet. Overlapping sections would multiply the file in memory.
    unclaimed: usize,
    /// How many more bytes names may take.
    letters: usize,
}

impl<'a> Reader<'a> {
    fn read(mut self) -> Result<Object> {
        for header in self.headers.iter() {
            let section = self.read_section(header)?;
            self.sections.push(section.map(|section| self.object.add_section(section)));
        }
        for (index, symbol) in self.symbols.enumerate() {
            let target = self.read_symbol(index, symbol)?;
            self.targets.push(target);
        }
        for header in self.headers.iter() {
            match header.sh_type(self.endian) {
                elf::SHT_RELA => self.read_relocations(header)?,
                elf::SHT_REL => bail!("relocations without addends (SHT_REL) can't be read"),
                elf::SHT_GROUP => self.read_group(header)?,
                _ => {}
            }
        }
        Ok(self.object)
    }

    fn name(&mut self, found: object::Result<&'a [u8]>) -> Result<&'a BStr> {
        let name = found.map_err(damaged)?;
        self.letters =
            self.letters.checked_sub(name.len()).ok_or_else(|| damaged("too many names overlap"))?;
        Ok(BStr::new(name))
    }

    fn section(&self, index: usize) -> Result<Option<SectionId>> {
        self.sections.get(index).copied().ok_or_else(|| damaged("a section index is out of range"))
    }

    fn target(&self, index: u32) -> Result<RelocationTarget> {
        self.targets.get(index as usize).copied().ok_or_else(|| damaged("a symbol index is out of range"))
    }

    fn read_section(&mut self, header: &SectionHeader32<Endianness>) -> Result<Option<Section>> {
        let endian = self.endian;
        let bytes = header.data(endian, self.file).map_err(damaged)?;
        self.unclaimed =
            self.unclaimed.checked_sub(bytes.len()).ok_or_else(|| damaged("sections overlap"))?;
        let flags = SectionFlags::from_bits_truncate(header.sh_flags(endian));
        let kind = match SectionKind::from_number(header.sh_type(endian)) {
            _ if header.sh_flags(endian) & elf::SHF_COMPRESSED != 0 => return Ok(None),
            Some(kind) => kind,
            None if flags.contains(SectionFlags::ALLOCATE) => SectionKind::Bytes,
            None => return Ok(None),
        };
        let address = if self.object.entry.is_some() { header.sh_addr(endian) } else { 0 };
        if address.checked_add(header.sh_size(endian)).is_none() {
            return Err(damaged("a section passes the end of the address space"));
        }
        Ok(Some(Section {
            name: self.name(self.headers.section_name(endian, header))?.into(),
            kind,
            flags,
            alignment: alignment(header.sh_addralign(endian))?,
            entry_size: header.sh_entsize(endian),
            address,
            bytes: bytes.to_vec(),
            zeros: if kind == SectionKind::Zeros { header.sh_size(endian) } else { 0 },
            relocations: Vec::new(),
            group: None,
            rows: Vec::new(),
        }))
    }

    fn read_symbol(&mut self, index: SymbolIndex, symbol: &Sym32<Endianness>) -> Result<RelocationTarget> {
        let endian = self.endian;
        if index.0 == 0 {
            return Ok(RelocationTarget::Absolute);
        }
        let name = self.name(self.symbols.symbol_name(endian, symbol))?;
        let section = match self.symbols.symbol_section(endian, symbol, index).map_err(damaged)? {
            Some(SectionIndex(index)) => self.section(index)?,
            None => None,
        };
        let kind = match symbol.st_type() {
            elf::STT_SECTION => {
                return Ok(section.map_or(RelocationTarget::Absolute, RelocationTarget::Section));
            }
            elf::STT_FILE => {
                self.object.source_name = name.into();
                return Ok(RelocationTarget::Absolute);
            }
            number => SymbolKind::from_number(number).ok_or_else(|| {
                error!("the symbol `{name}` has a type ({number}) that needs a dynamic linker")
            })?,
        };
        let value = symbol.st_value(endian);
        let definition = match (section, symbol.st_shndx(endian)) {
            (Some(section), _) => {
                Definition::Section { section, offset: value.wrapping_sub(self.object[section].address) }
            }
            (None, elf::SHN_UNDEF) => Definition::Undefined,
            (None, elf::SHN_COMMON) => Definition::Common { alignment: alignment(value)? },
            (None, _) => Definition::Absolute(value),
        };
        Ok(RelocationTarget::Symbol(self.object.add_symbol(Symbol {
            name: name.into(),
            binding:
                Binding::from_number(symbol.st_bind()).ok_or_else(|| damaged("unknown symbol binding"))?,
            visibility: Visibility::from_number(symbol.st_visibility()).unwrap_or(Visibility::Default),
            kind,
            size: symbol.st_size(endian),
            definition,
        })))
    }

    fn read_relocations(&mut self, header: &SectionHeader32<Endianness>) -> Result<()> {
        let endian = self.endian;
        let Some(section) = self.section(header.sh_info(endian) as usize)? else { return Ok(()) };
        let entries: &[elf::Rela32<Endianness>] = header.data_as_array(endian, self.file).map_err(damaged)?;
        for entry in entries {
            let relocation = Relocation {
                offset: entry.r_offset.get(endian),
                kind: entry.r_type(endian) as u8,
                target: self.target(entry.r_sym(endian))?,
                addend: entry.r_addend.get(endian),
            };
            if relocation.offset as usize >= self.object[section].bytes.len() {
                return Err(damaged("a relocation lies outside its section"));
            }
            self.object[section].relocations.push(relocation);
        }
        Ok(())
    }

    fn read_group(&mut self, header: &SectionHeader32<Endianness>) -> Result<()> {
        let Some((elf::GRP_COMDAT, members)) = header.group(self.endian, self.file).map_err(damaged)? else {
            return Ok(());
        };
        let signature = match self.target(header.sh_info(self.endian))? {
            RelocationTarget::Symbol(symbol) => symbol,
            RelocationTarget::Section(section) => self.object.add_symbol(Symbol {
                binding: Binding::Local,
                definition: Definition::Section { section, offset: 0 },
                ..Symbol::new(self.object[section].name.clone())
            }),
            RelocationTarget::Absolute => return Err(damaged("a group has no name")),
        };
        for member in members {
            if let Some(section) = self.section(member.get(self.endian) as usize)? {
                self.object[section].group = Some(signature);
            }
        }
        Ok(())
    }
}
