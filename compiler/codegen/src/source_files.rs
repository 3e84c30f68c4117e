//! Numbers the source files of a module, as assembly's `.file` and `.loc` do.

use outrigger_ir::{Name, SourceLine};
use rustc_hash::FxHashMap;

/// The files that have been met, numbered from 1 in that order.
#[derive(Default)]
pub struct SourceFiles(FxHashMap<(Name, Name), u32>);

impl SourceFiles {
    /// The number of the file that `place` stands in, and whether that is met for the first time.
    #[inline]
    pub fn number(&mut self, place: SourceLine) -> (u32, bool) {
        let next = self.0.len() as u32 + 1;
        let number = *self.0.entry((place.directory, place.file)).or_insert(next);
        (number, number == next)
    }
}
