//! `OpLine`, which holds up to the next one, an `OpNoLine` or the end of its block.

use outrigger_ir::{Op as Ir, Value};
use spirv::Op;

use super::Writer;
use crate::write::stream::Key;

impl Writer<'_> {
    /// States the source line of `value`, which is written next.
    #[cold]
    pub(super) fn note_line(&mut self, value: Value) {
        let place = self.body.notes.source_line(self.body[value].origin);
        if matches!(self.body[value].op, Ir::Phi | Ir::Part)
            || std::mem::replace(&mut self.line, place) == place
        {
            return;
        }
        let Some(place) = place else { return self.out.code.push(Op::NoLine, &[]) };
        let file = self.share(Key::SourceFile(place.directory, place.file));
        let start = self.out.code.begin(&[file]);
        [place.line, place.column].into_iter().for_each(|number| self.out.code.literal(number));
        self.end(Op::Line, start);
    }
}
