//! Source lines, from the origins that a target notes as it encodes to the rows of the object.

use outrigger_ir::{GlobalId, Notes, SourceLine};

use super::{CompiledFunction, Writer, symbol_name};
use crate::dwarf::{Row, SourceFile, Subprogram};
use crate::machine::{Function, Instruction};
use crate::object::SectionId;
use crate::source_files::SourceFiles;

/// Where a function's code comes from. Each entry holds from its offset up to the next.
#[derive(Default)]
pub(super) struct Lines {
    /// The origins of allocated instructions.
    origins: Vec<(u32, u32)>,
    places: Vec<(u32, SourceLine)>,
}

/// What the writer has gathered for the compile unit.
#[derive(Default)]
pub(super) struct Unit {
    files: SourceFiles,
    pub(super) functions: Vec<Subprogram>,
}

impl CompiledFunction {
    /// Says that the code that comes next stems from the allocated instruction with this
    /// [origin](Instruction::origin). A target calls it only if [`Placed::has_lines`](crate::backend::Placed::has_lines).
    #[cold]
    pub fn note_origin(&mut self, origin: u32) {
        let (origins, offset) = (&mut self.lines.get_or_insert_default().origins, self.code.len() as u32);
        origins.pop_if(|last| last.0 == offset);
        if origins.last().is_none_or(|last| last.1 != origin) {
            origins.push((offset, origin));
        }
    }

    /// Looks up the origins' places. Code with none counts to the function's head if it comes first, and else to
    /// the code after it, which it prepares.
    pub(crate) fn find_lines(&mut self, function: &Function, notes: &Notes) {
        let Some(Lines { origins, places }) = self.lines.as_deref_mut() else { return };
        let mut waiting = None;
        if notes.start.line != 0 {
            places.push((0, notes.start));
        }
        for (offset, origin) in
            std::mem::take(origins).into_iter().filter(|it| (it.0 as usize) < self.code.len())
        {
            let place = match origin {
                Instruction::MERGED => places.last().map(|last| SourceLine { line: 0, column: 0, ..last.1 }),
                _ => notes.source_line(function.origin_of(origin)),
            };
            let Some(place) = place else {
                waiting.get_or_insert(offset);
                continue;
            };
            let start = waiting.take().filter(|&start| start != 0 || places.is_empty()).unwrap_or(offset);
            if places.last().is_none_or(|last| last.1 != place) {
                places.push((start, place));
            }
        }
    }
}

impl Writer<'_> {
    /// Adds the rows of a function that stands at `start`.
    pub(super) fn add_lines(
        &mut self,
        id: GlobalId,
        function: &CompiledFunction,
        section: SectionId,
        start: u32,
    ) {
        let first = self.object[section].rows.len();
        for &(offset, place) in function.lines.iter().flat_map(|lines| &lines.places) {
            let (file, is_new) = self.unit.files.number(place);
            if is_new {
                let names = &self.module.names;
                self.object.files.insert(file, SourceFile::new(&names[place.directory], &names[place.file]));
            }
            self.object[section].rows.push(Row {
                offset: start + offset,
                file,
                line: place.line,
                column: place.column,
            });
        }
        let rows = &mut self.object[section].rows;
        if let Some(&Row { file, .. }) = rows.get(first) {
            let (name, size) = (symbol_name(self.module, id), function.code.len() as u32);
            self.unit.functions.push(Subprogram { name, file, section, offset: start, size });
        } else if let Some(&last) = rows.last().filter(|last| last.line != 0) {
            rows.push(Row { offset: start, line: 0, column: 0, ..last });
        }
    }
}
