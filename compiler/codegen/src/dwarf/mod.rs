//! DWARF line tables. An [`Object`] holds its lines as rows until it becomes a file, so that assembly text can
//! state them as `.file` and `.loc`.

mod read;
mod write;

use bstr::BString;
use gimli::RunTimeEndian;

pub use read::line_at;
pub(crate) use write::{Subprogram, describe, encode};

use crate::object::{ByteOrder, Object};

/// A file of the program's source.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SourceFile {
    /// What a relative name starts from; it may be empty.
    pub directory: BString,
    pub name: BString,
}

impl SourceFile {
    /// In DWARF a zero byte ends a name, and an empty name ends the list of them.
    pub fn new(directory: &[u8], name: &[u8]) -> Self {
        let [directory, name] =
            [directory, name].map(|text| text.iter().copied().filter(|&byte| byte != 0).collect::<BString>());
        Self { directory, name: if name.is_empty() { "<unknown>".into() } else { name } }
    }
}

/// The place in the source of a section's code, from `offset` up to the next row. Line 0 is no place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Row {
    pub offset: u32,
    /// A key of [`Object::files`].
    pub file: u32,
    pub line: u32,
    pub column: u32,
}

fn endian(object: &Object) -> RunTimeEndian {
    match object.architecture.byte_order {
        ByteOrder::Big => RunTimeEndian::Big,
        ByteOrder::Little => RunTimeEndian::Little,
    }
}
