//! Finds the source line of an address.

use gimli::{DebugLineOffset, Dwarf, EndianSlice, SectionId};

use crate::object::Object;

/// The file and line of the instruction at `address`, by an executable's line tables. This reads them all, so
/// it is for error messages, and a damaged table just gives no line.
pub fn line_at(executable: &Object, address: u32) -> Option<(String, u32)> {
    let section = |id: SectionId| {
        let found = executable.sections.iter().find(|section| section.name == id.name());
        gimli::Result::Ok(EndianSlice::new(found.map_or(&[], |it| &it.bytes), super::endian(executable)))
    };
    let (dwarf, mut offset) = (Dwarf::load(section).ok()?, 0);
    loop {
        let mut rows = dwarf.debug_line.program(DebugLineOffset(offset), 4, None, None).ok()?.rows();
        offset += rows.header().unit_length() + usize::from(rows.header().format().initial_length_size());
        let mut previous: Option<gimli::LineRow> = None;
        while let Some((header, &row)) = rows.next_row().ok()? {
            if let Some(found) = previous.filter(|it| (it.address()..row.address()).contains(&address.into()))
            {
                let name = dwarf.attr_line_string(found.file(header)?.path_name()).ok()?;
                return Some((name.to_string_lossy().into(), found.line()?.get().try_into().ok()?));
            }
            previous = Some(row).filter(|row| !row.end_sequence());
        }
    }
}
