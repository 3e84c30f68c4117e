//! Finds the source line of an instruction. This reads all line tables, so it is for error messages, and a
//! damaged table just gives no line.

use std::borrow::Cow;

use gimli::{DebugLineOffset, Dwarf, EndianSlice};

use crate::object::{Definition, Object, RelocationTarget, Section, SectionId};

/// DWARF's mark for the address of code that is not there.
const NOWHERE: u32 = u32::MAX;

/// The file and line of the instruction at `offset` in a section of an object or an executable.
pub fn line_at(object: &Object, section: SectionId, offset: u32) -> Option<(String, u32)> {
    let find = |id: gimli::SectionId| object.sections.iter().find(|section| section.name == id.name());
    let tables = linked_alone(object, find(gimli::SectionId::DebugLine)?, section);
    let load = |id| {
        let bytes: &[u8] = match id {
            gimli::SectionId::DebugLine => &tables,
            _ => find(id).map_or(&[], |it| &it.bytes),
        };
        gimli::Result::Ok(EndianSlice::new(bytes, super::endian(object)))
    };
    let address = u64::from(object[section].address) + u64::from(offset);
    let (dwarf, mut next) = (Dwarf::load(load).ok()?, 0);
    loop {
        let mut rows = dwarf.debug_line.program(DebugLineOffset(next), 4, None, None).ok()?.rows();
        next += rows.header().unit_length() + usize::from(rows.header().format().initial_length_size());
        let mut previous: Option<gimli::LineRow> = None;
        while let Some((header, &row)) = rows.next_row().ok()? {
            if let Some(found) = previous.filter(|it| (it.address()..row.address()).contains(&address)) {
                let name = dwarf.attr_line_string(found.file(header)?.path_name()).ok()?;
                return Some((name.to_string_lossy().into(), found.line()?.get().try_into().ok()?));
            }
            previous = Some(row).filter(|row| !row.end_sequence());
        }
    }
}

/// The bytes of `tables` as they would be if `code` were the only section in memory, at address zero.
fn linked_alone<'a>(object: &Object, tables: &'a Section, code: SectionId) -> Cow<'a, [u8]> {
    let mut bytes = Cow::from(&tables.bytes[..]);
    for relocation in &tables.relocations {
        let target = match relocation.target {
            RelocationTarget::Symbol(symbol) => object[symbol].definition,
            RelocationTarget::Section(section) => Definition::Section { section, offset: 0 },
            RelocationTarget::Absolute => continue,
        };
        let value = match target {
            Definition::Section { section, offset }
                if section == code || object[section].name.starts_with(b".debug_") =>
            {
                offset.wrapping_add_signed(relocation.addend)
            }
            _ => NOWHERE,
        };
        if let Some(word) =
            bytes.to_mut().get_mut(relocation.offset as usize..).and_then(|rest| rest.get_mut(..4))
        {
            object.architecture.byte_order.write(word, value.into());
        }
    }
    bytes
}
