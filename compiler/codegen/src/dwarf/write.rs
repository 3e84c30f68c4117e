//! Writes an object's rows as a line table, and the compile unit by which a debugger finds that.

use std::collections::BTreeMap;

use bstr::BString;
use gimli::write::{
    self, Address, AttributeValue, DebugLine, DwarfUnit, EndianVec, FileId, LineProgram, LineString, Range,
    RangeList, RelocateWriter, Sections,
};
use gimli::{Encoding, Format, LineEncoding, RunTimeEndian};
use outrigger_ir::{Error, Result, error};

use super::SourceFile;
use crate::object::{InstructionSet, Object, Relocation, RelocationTarget, Section, SectionId, SectionKind};

const LINE_TABLE: gimli::SectionId = gimli::SectionId::DebugLine;

/// A function that has source lines.
pub(crate) struct Subprogram {
    pub name: BString,
    pub file: u32,
    pub section: SectionId,
    pub offset: u32,
    pub size: u32,
}

/// A section as gimli writes it. Its symbols are the numbers of the object's sections.
#[derive(Clone)]
struct Draft {
    bytes: EndianVec<RunTimeEndian>,
    relocations: Vec<write::Relocation>,
}

impl RelocateWriter for Draft {
    type Writer = EndianVec<RunTimeEndian>;

    fn writer(&self) -> &Self::Writer {
        &self.bytes
    }

    fn writer_mut(&mut self) -> &mut Self::Writer {
        &mut self.bytes
    }

    fn relocate(&mut self, relocation: write::Relocation) {
        self.relocations.push(relocation);
    }
}

impl Draft {
    fn new(object: &Object) -> Self {
        Self { bytes: EndianVec::new(super::endian(object)), relocations: Vec::new() }
    }

    /// `others` has the sections of debug information that it refers to.
    fn append_to(&self, section: &mut Section, kind: u8, others: &BTreeMap<gimli::SectionId, SectionId>) {
        let start = section.size();
        section.bytes.extend_from_slice(self.bytes.slice());
        section.relocations.extend(self.relocations.iter().map(|it| {
            let target = RelocationTarget::Section(match it.target {
                write::RelocationTarget::Symbol(section) => SectionId(section as u32),
                write::RelocationTarget::Section(other) => others[&other],
            });
            Relocation { offset: start + it.offset as u32, kind, target, addend: it.addend as i32 }
        }));
    }
}

fn address(section: SectionId, offset: u32) -> Address {
    Address::Symbol { symbol: section.0 as usize, addend: offset.into() }
}

fn unwritable(cause: write::Error) -> Error {
    error!("the line table can't be written: {cause}")
}

/// A table with the object's files and no rows, and each file by its number.
fn empty_table(object: &Object) -> (LineProgram, BTreeMap<u32, FileId>) {
    let text = |text: &BString| LineString::String(text.to_vec());
    // Only version 5 has a file 0, which is the unit's own.
    let own = object.files.get(&0);
    let encoding =
        Encoding { format: Format::Dwarf32, version: if own.is_some() { 5 } else { 4 }, address_size: 4 };
    let [directory, name] =
        own.map_or([&BString::default(); 2].map(text), |it| [&it.directory, &it.name].map(text));
    let mut table = LineProgram::new(encoding, LineEncoding::default(), directory, None, name, None);
    let mut add = |file: &SourceFile| {
        let directory = match file.directory.is_empty() {
            true => table.default_directory(),
            false => table.add_directory(text(&file.directory)),
        };
        table.add_file(text(&file.name), directory, None)
    };
    let files = object.files.iter().map(|(&number, file)| (number, add(file))).collect();
    (table, files)
}

/// Adds a compile unit with these functions, if there are any, and an empty section for its line table.
pub(crate) fn describe(
    object: &mut Object,
    machine: &dyn InstructionSet,
    functions: Vec<Subprogram>,
) -> Result<()> {
    let Some(first) = functions.first().map(|function| &object.files[&function.file]) else { return Ok(()) };
    let text = |text: &[u8]| AttributeValue::String(text.to_vec());
    let (table, files) = empty_table(object);
    let mut dwarf = DwarfUnit::new(table.encoding());
    let unit = &mut dwarf.unit;
    unit.line_program = table;

    let range = |it: &Subprogram| Range::StartLength {
        begin: address(it.section, it.offset),
        length: it.size.into(),
    };
    let ranges = unit.ranges.add(RangeList(functions.iter().map(range).collect()));
    let root = unit.get_mut(unit.root());
    root.set(gimli::DW_AT_producer, text(b"Outrigger"));
    root.set(
        gimli::DW_AT_name,
        text(if object.source_name.is_empty() { &first.name } else { &object.source_name }),
    );
    root.set(gimli::DW_AT_comp_dir, text(&first.directory));
    root.set(gimli::DW_AT_low_pc, AttributeValue::Address(Address::Constant(0)));
    root.set(gimli::DW_AT_ranges, AttributeValue::RangeListRef(ranges));
    for function in functions {
        // A list of ranges is what every linker can empty, if it drops the function.
        let ranges = unit.ranges.add(RangeList(vec![range(&function)]));
        let entry = unit.add(unit.root(), gimli::DW_TAG_subprogram);
        let entry = unit.get_mut(entry);
        entry.set(gimli::DW_AT_name, text(&function.name));
        entry.set(gimli::DW_AT_decl_file, AttributeValue::FileIndex(Some(files[&function.file])));
        entry.set(gimli::DW_AT_ranges, AttributeValue::RangeListRef(ranges));
    }

    let mut drafts = Sections::new(Draft::new(object));
    dwarf.write(&mut drafts).map_err(unwritable)?;
    use gimli::SectionId::{DebugAbbrev, DebugInfo, DebugRanges};
    let ids = [DebugAbbrev, DebugInfo, DebugRanges, LINE_TABLE];
    let sections = BTreeMap::from(ids.map(|id| (id, object.add_section(Section::new(id.name())))));
    for (&id, &section) in sections.iter().filter(|it| *it.0 != LINE_TABLE) {
        drafts
            .get(id)
            .inspect(|draft| draft.append_to(&mut object[section], machine.word_relocation(), &sections));
    }
    Ok(())
}

/// Turns the object's files and rows into a table at the end of its `.debug_line`, as assemblers do.
pub(crate) fn encode(object: &mut Object, machine: &dyn InstructionSet) -> Result<()> {
    if object.files.is_empty() {
        return Ok(());
    }
    let (mut table, files) = empty_table(object);
    object.files.clear();
    for (id, section) in (0..).map(SectionId).zip(&mut object.sections).filter(|it| !it.1.rows.is_empty()) {
        table.begin_sequence(Some(address(id, 0)));
        for row in std::mem::take(&mut section.rows) {
            let state = table.row();
            (state.address_offset, state.file) = (row.offset.into(), files[&row.file]);
            (state.line, state.column) = (row.line.into(), row.column.into());
            table.generate_row();
        }
        table.end_sequence(section.size().into());
    }
    let mut draft = DebugLine(Draft::new(object));
    table
        .write(&mut draft, table.encoding(), &mut Default::default(), &mut Default::default())
        .map_err(unwritable)?;

    let is_home = |it: &Section| it.name == LINE_TABLE.name() && it.kind == SectionKind::Bytes;
    let home = object.sections.iter().rposition(is_home).map(|index| SectionId(index as u32));
    let home = home.unwrap_or_else(|| object.add_section(Section::new(LINE_TABLE.name())));
    draft.0.append_to(&mut object[home], machine.word_relocation(), &BTreeMap::new());
    Ok(())
}
