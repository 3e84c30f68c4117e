//! Side tables of a body: what the input says about instructions that doesn't change what they do.

use crate::{Block, MetadataId, Name, Names, Value};

/// A place in the program's source, from debug information. Line 0 is no place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SourceLine {
    /// What `file` starts from if it is relative; it may be empty.
    pub directory: Name,
    pub file: Name,
    pub line: u32,
    pub column: u32,
}

impl SourceLine {
    /// The file's whole path, whichever system the front end ran on.
    pub fn path(&self, names: &Names) -> Vec<u8> {
        let (directory, file): (&[u8], &[u8]) = (&names[self.directory], &names[self.file]);
        match (directory, file) {
            ([], _) | (_, [b'/' | b'\\', ..] | [_, b':', b'/' | b'\\', ..]) => file.to_vec(),
            ([.., b'/' | b'\\'], _) => [directory, file].concat(),
            _ => [directory, b"/", file].concat(),
        }
    }
}

/// Metadata on an instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attachment {
    pub origin: u32,
    /// `dbg`, `prof`, `llvm.loop` and so on.
    pub kind: Name,
    pub node: MetadataId,
}

crate::global::keywords! {
    /// The kind of a debug record, by its keyword after `#`.
    DebugRecordKind {
        Value "dbg_value", Declare "dbg_declare", Assign "dbg_assign", Label "dbg_label",
        DeclareValue "dbg_declare_value",
    }
}

/// A debug record, which stands before the instruction `origin`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DebugRecord {
    pub origin: u32,
    pub kind: DebugRecordKind,
    /// Values of type `metadata`, in the order of LLVM text.
    pub operands: Vec<Value>,
}

/// The side tables, keyed by [`Instruction::origin`](crate::Instruction::origin), so passes need not touch
/// them. Any may be empty or stop short.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Notes {
    /// Line and column in a text input.
    pub positions: Vec<(u32, u32)>,
    pub source_lines: Vec<SourceLine>,
    /// Where the function's body opens in the source.
    pub start: SourceLine,
    /// Sorted by origin.
    pub attachments: Vec<Attachment>,
    /// Sorted by origin. Only a lossless read keeps these and the names, and the first pass drops these.
    pub debug_records: Vec<DebugRecord>,
    pub value_names: Vec<(Value, Name)>,
    pub block_names: Vec<(Block, Name)>,
}

impl Notes {
    pub(crate) fn clear(&mut self) {
        self.positions.clear();
        self.source_lines.clear();
        self.start = SourceLine::default();
        self.attachments.clear();
        self.debug_records.clear();
        self.value_names.clear();
        self.block_names.clear();
    }

    /// The metadata on the instruction `origin`.
    pub fn attachments_of(&self, origin: u32) -> &[Attachment] {
        let rest = &self.attachments[self.attachments.partition_point(|other| other.origin < origin)..];
        &rest[..rest.iter().take_while(|other| other.origin == origin).count()]
    }

    /// The source line of the instruction `origin`.
    pub fn source_line(&self, origin: u32) -> Option<SourceLine> {
        self.source_lines.get(origin as usize).copied().filter(|source| source.line != 0)
    }
}
