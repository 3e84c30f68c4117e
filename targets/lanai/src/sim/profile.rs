//! Counts how often each instruction runs, and sums that by function.

use std::collections::BTreeMap;
use std::ops::Range;

use outrigger_codegen::object::{Binding, Object, SymbolKind};

use crate::isa::INSTRUCTION_SIZE;

pub(super) struct Profiler {
    /// For each word of code, by how much its count differs from that of the word before. So a run of any
    /// length costs two additions.
    changes: Vec<u64>,
    /// The counts of instructions that lie beyond the code.
    beyond: BTreeMap<u32, u64>,
}

impl Profiler {
    /// For code that ends after `words` words from address zero.
    pub fn new(words: usize) -> Self {
        Self { changes: vec![0; words + 1], beyond: BTreeMap::new() }
    }

    /// Counts consecutive words of the code.
    #[inline]
    pub fn count_run(&mut self, words: Range<usize>) {
        self.changes[words.start] = self.changes[words.start].wrapping_add(1);
        self.changes[words.end] = self.changes[words.end].wrapping_sub(1);
    }

    pub fn count(&mut self, address: u32) {
        match (address / INSTRUCTION_SIZE) as usize {
            word if word + 1 < self.changes.len() => self.count_run(word..word + 1),
            _ => *self.beyond.entry(address).or_default() += 1,
        }
    }

    /// Each function that ran, with its count. Code outside functions goes by the label before it.
    pub fn by_function(self, executable: &Object) -> Vec<(String, u64)> {
        let named =
            executable.symbols.iter().filter(|it| it.kind != SymbolKind::Variable && !it.is_temporary());
        let mut symbols: Vec<_> =
            named.filter_map(|it| Some((executable.value(it.definition)?, it))).collect();
        symbols.sort_by_key(|&(address, it)| (address, it.size == 0, it.binding == Binding::Local));
        let mut end = 0;
        symbols.retain(|&(address, symbol)| {
            let is_inside = u64::from(address) < end;
            end = end.max(u64::from(address) + u64::from(symbol.size.max(1)));
            !is_inside
        });

        let counts = self.changes.iter().zip(0..).scan(0u64, |count, (&change, word)| {
            *count = count.wrapping_add(change);
            Some((word * INSTRUCTION_SIZE, *count))
        });
        let mut sums = BTreeMap::<_, u64>::new();
        for (address, count) in counts.chain(self.beyond).filter(|it| it.1 != 0) {
            *sums.entry(symbols.partition_point(|it| it.0 <= address).checked_sub(1)).or_default() += count;
        }
        let name = |index: Option<usize>| index.map_or("?".into(), |index| symbols[index].1.name.to_string());
        sums.into_iter().map(|(index, count)| (name(index), count)).collect()
    }
}
