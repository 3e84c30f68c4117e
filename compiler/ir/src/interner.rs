//! Tables that give equal values one number. Reading takes no lock, and any thread may add.

use std::borrow::Borrow;
use std::hash::{BuildHasher, Hash};
use std::sync::{Mutex, PoisonError};

use bstr::BStr;
use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use crate::Name;

pub(crate) struct Interner<T> {
    values: boxcar::Vec<T>,
    numbers: Mutex<Numbers>,
}

#[derive(Clone, Default)]
struct Numbers {
    hashed: HashedNumbers,
    /// For each value, the first that was made with it as its newest part, or 0. Those are not hashed: a large
    /// table is built of fresh parts, and this way it stays in the processor's cache.
    first_wholes: Vec<u32>,
}

/// Finds the number of a value that is kept elsewhere. It holds the hashes, so that growing reads no value.
#[derive(Clone, Default)]
pub struct HashedNumbers(HashTable<(u32, u32)>);

impl HashedNumbers {
    /// The number for which `is_key` holds.
    #[inline]
    pub fn find(&self, key: &(impl Hash + ?Sized), is_key: impl Fn(u32) -> bool) -> Option<u32> {
        self.find_hashed(FxBuildHasher.hash_one(key) as u32, is_key)
    }

    /// The same, or else `new`, which stands for `key` from now on.
    #[inline]
    pub fn find_or_add(&mut self, key: &(impl Hash + ?Sized), is_key: impl Fn(u32) -> bool, new: u32) -> u32 {
        let hash = FxBuildHasher.hash_one(key) as u32;
        self.find_hashed(hash, is_key).unwrap_or_else(|| {
            self.0.insert_unique(widen(hash), (hash, new), |it| widen(it.0));
            new
        })
    }

    #[inline]
    fn find_hashed(&self, hash: u32, is_key: impl Fn(u32) -> bool) -> Option<u32> {
        self.0.find(widen(hash), |it| it.0 == hash && is_key(it.1)).map(|it| it.1)
    }
}

/// The table looks at both ends of a hash.
fn widen(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

impl<T> Default for Interner<T> {
    fn default() -> Self {
        Self { values: boxcar::Vec::new(), numbers: Mutex::default() }
    }
}

impl<T: Clone> Clone for Interner<T> {
    fn clone(&self) -> Self {
        let numbers = self.numbers.lock().unwrap_or_else(PoisonError::into_inner);
        Self { values: self.values.clone(), numbers: Mutex::new(numbers.clone()) }
    }
}

impl<T> Interner<T> {
    /// The number of the value equal to `key`, which `make` turns into a new value if there is none.
    pub(crate) fn intern<Q, K>(&self, key: K, make: impl FnOnce(K) -> T) -> u32
    where
        Q: Hash + Eq + ?Sized,
        K: Borrow<Q>,
        T: Borrow<Q>,
    {
        self.intern_whole::<Q, K>(key, None, make)
    }

    /// The same for a value that holds the numbers of others, of which `newest_part` is the highest.
    #[inline]
    pub(crate) fn intern_whole<Q, K>(
        &self,
        key: K,
        newest_part: Option<u32>,
        make: impl FnOnce(K) -> T,
    ) -> u32
    where
        Q: Hash + Eq + ?Sized,
        K: Borrow<Q>,
        T: Borrow<Q>,
    {
        let mut numbers = self.numbers.lock().unwrap_or_else(PoisonError::into_inner);
        let (next, is_key) = (self.values.count() as u32, |it| self.get(it).borrow() == key.borrow());
        let first = newest_part.map(|part| {
            let wholes = &mut numbers.first_wholes;
            wholes.resize(wholes.len().max(part as usize + 1), 0);
            if wholes[part as usize] == 0 {
                wholes[part as usize] = next;
            }
            wholes[part as usize]
        });
        let number = match first {
            Some(first) if first == next || is_key(first) => first,
            _ => numbers.hashed.find_or_add(key.borrow(), is_key, next),
        };
        if number == next {
            self.values.push(make(key));
        }
        number
    }

    #[inline]
    pub(crate) fn get(&self, number: u32) -> &T {
        &self.values[number as usize]
    }

    pub(crate) fn len(&self) -> usize {
        self.values.count()
    }
}

/// The interned strings of a module. They are bytes, since LLVM's names need not be UTF-8.
#[derive(Clone)]
pub struct Names(Interner<Box<[u8]>>);

impl Name {
    /// The empty string, in every module.
    pub const EMPTY: Self = Self(0);
}

impl Default for Name {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl Default for Names {
    fn default() -> Self {
        let names = Self(Interner::default());
        names.intern("");
        names
    }
}

impl Names {
    /// The one [`Name`] for `text`.
    pub fn intern(&self, text: impl AsRef<[u8]>) -> Name {
        Name(self.0.intern::<[u8], _>(text.as_ref(), Box::from))
    }
}

impl std::ops::Index<Name> for Names {
    type Output = BStr;
    #[inline]
    fn index(&self, name: Name) -> &BStr {
        BStr::new(self.0.get(name.0))
    }
}
