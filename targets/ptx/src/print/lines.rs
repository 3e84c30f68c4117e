//! `.file` and `.loc`. Files get their numbers only when the functions are joined, so each function lists the
//! places in its text where a `.loc` belongs.

use outrigger_codegen::source_files::SourceFiles;
use outrigger_ir::{Module, SourceLine, Value};

use super::text::put;
use super::{Printed, Printer};

impl Printer<'_> {
    /// Says that what is printed next stems from `value`.
    #[inline]
    pub(super) fn note_line(&mut self, value: Value) {
        if let Some(place) = self.body.notes.source_line(self.body[value].origin) {
            self.note_place(place);
        }
    }

    #[cold]
    pub(super) fn note_place(&mut self, place: SourceLine) {
        let lines = &mut self.printed.lines;
        lines.pop_if(|last| last.0 == self.out.len());
        if place.line != 0 && lines.last().is_none_or(|last| last.1 != place) {
            lines.push((self.out.len(), place));
        }
    }
}

/// The source files of the functions that have been appended.
#[derive(Default)]
pub(super) struct Files {
    numbers: SourceFiles,
    pub(super) directives: Vec<u8>,
}

impl Files {
    /// Appends a function's text, with its `.loc`s.
    pub(super) fn append(&mut self, module: &Module, function: &Printed, out: &mut Vec<u8>) {
        let mut done = 0;
        for &(offset, place) in &function.lines {
            let (file, is_new) = self.numbers.number(place);
            if is_new {
                self.declare(file, &place.path(&module.names));
            }
            out.extend_from_slice(&function.text[std::mem::replace(&mut done, offset)..offset]);
            put!(out, "\t.loc ", file, " ", place.line, " ", place.column, "\n");
        }
        out.extend_from_slice(&function.text[done..]);
    }

    /// PTX is ASCII, so other bytes are written in octal, and so is what could end the string.
    fn declare(&mut self, file: u32, path: &[u8]) {
        put!(&mut self.directives, ".file ", file, " \"");
        for &byte in path {
            match byte {
                b' '..=b'~' if !b"\"\\".contains(&byte) => self.directives.push(byte),
                _ => self.directives.extend(format!("\\{byte:03o}").bytes()),
            }
        }
        put!(&mut self.directives, "\"\n");
    }
}
