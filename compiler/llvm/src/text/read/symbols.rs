//! Tables from the names and numbers in a text to what they stand for.

use std::borrow::Cow;

use outrigger_ir::HashedNumbers;
use rustc_hash::FxHashMap;

/// What follows `%`, `@`, `$` or `!`.
#[derive(Clone)]
pub(super) enum Symbol<'a> {
    Number(u32),
    Name(Cow<'a, [u8]>),
}

impl Symbol<'_> {
    pub(super) fn into_owned(self) -> Symbol<'static> {
        match self {
            Self::Number(number) => Symbol::Number(number),
            Self::Name(name) => Symbol::Name(Cow::Owned(name.into_owned())),
        }
    }
}

/// One scope. Numbers may have gaps, so only those below a limit index an array.
pub(super) struct Symbols<'a, T> {
    dense: Vec<Option<T>>,
    dense_limit: usize,
    sparse: FxHashMap<u32, Option<T>>,
    /// In the order of their first mention, which keeps those of one stretch of text together in memory.
    named: Vec<(Cow<'a, [u8]>, Option<T>)>,
    positions: HashedNumbers,
}

impl<'a, T: Copy> Symbols<'a, T> {
    /// A table for a scope that takes `length` bytes of text.
    pub(super) fn new(length: usize) -> Self {
        Self {
            dense: Vec::new(),
            dense_limit: length / 8,
            sparse: FxHashMap::default(),
            named: Vec::new(),
            positions: HashedNumbers::default(),
        }
    }

    #[inline]
    pub(super) fn get(&self, symbol: &Symbol<'_>) -> Option<T> {
        *match symbol {
            &Symbol::Number(number) if (number as usize) < self.dense_limit => {
                self.dense.get(number as usize)
            }
            Symbol::Number(number) => self.sparse.get(number),
            Symbol::Name(name) => {
                let found = self.positions.find(&**name, |position| self.named[position as usize].0 == *name);
                found.map(|position| &self.named[position as usize].1)
            }
        }?
    }

    #[inline]
    pub(super) fn entry(&mut self, symbol: Symbol<'a>) -> &mut Option<T> {
        match symbol {
            Symbol::Number(number) if (number as usize) < self.dense_limit => {
                let index = number as usize;
                if index >= self.dense.len() {
                    self.dense.resize((index + 64).max(self.dense.len() * 2), None);
                }
                &mut self.dense[index]
            }
            Symbol::Number(number) => self.sparse.entry(number).or_default(),
            Symbol::Name(name) => {
                let next = self.named.len() as u32;
                let position =
                    self.positions.find_or_add(&*name, |it| self.named[it as usize].0 == name, next);
                if position == next {
                    self.named.push((name, None));
                }
                &mut self.named[position as usize].1
            }
        }
    }
}
