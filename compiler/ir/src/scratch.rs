//! Hash tables that are emptied for one function or block after another.

use std::ops::{Deref, DerefMut};

use rustc_hash::FxHashMap;

/// How many times its last contents a table's memory may be when it is kept.
const SPARE: usize = 8;
/// A table for up to this many entries is always kept.
const SMALL: usize = 1024;

/// A hash map that is cleared in a time that follows what it holds. A plain one wipes all its memory, so after one
/// huge function each small one would pay for it again.
pub struct ScratchMap<K, V>(FxHashMap<K, V>);

impl<K, V> ScratchMap<K, V> {
    /// Removes all entries.
    #[inline]
    pub fn clear(&mut self) {
        if self.0.capacity() > SMALL.max(self.0.len() * SPARE) {
            self.0 = FxHashMap::default();
        } else {
            self.0.clear();
        }
    }
}

impl<K, V> Default for ScratchMap<K, V> {
    fn default() -> Self {
        Self(FxHashMap::default())
    }
}

impl<K, V> Deref for ScratchMap<K, V> {
    type Target = FxHashMap<K, V>;
    #[inline]
    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl<K, V> DerefMut for ScratchMap<K, V> {
    #[inline]
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}

#[cfg(test)]
mod tests {
    use super::{SMALL, ScratchMap};

    #[test]
    fn memory_is_kept_only_while_it_is_used() {
        let mut map = ScratchMap::default();
        map.extend((0..100_000).map(|key| (key, ())));
        map.clear();
        assert!(map.is_empty() && map.capacity() >= 100_000);
        map.insert(0, ());
        map.clear();
        assert!(map.is_empty() && map.capacity() <= SMALL);
    }
}
