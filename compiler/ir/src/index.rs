//! Typed 32-bit indices, and the arrays that they index.

use std::marker::PhantomData;

/// A typed position in a flat array.
pub trait Index: Copy {
    /// The index of position `index`.
    fn new(index: usize) -> Self;
    /// The position.
    fn index(self) -> usize;
}

/// Declares [`Index`] types.
#[macro_export]
macro_rules! indices {
    ($($(#[$doc:meta])* $visibility:vis $name:ident;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        $visibility struct $name(pub u32);

        impl $name {
            /// Stands for no entry, in tables where an `Option` would double the size.
            pub const NONE: Self = Self(u32::MAX);
        }

        impl $crate::Index for $name {
            #[inline]
            fn new(index: usize) -> Self {
                Self(index as u32)
            }
            #[inline]
            fn index(self) -> usize {
                self.0 as usize
            }
        }
    )*};
}

indices! {
    /// An instruction, argument or constant of one [`Body`](crate::Body).
    pub Value;
    /// A basic block of one [`Body`](crate::Body). It keeps its number through every pass.
    pub Block;
    /// A function, variable or alias of a module.
    pub GlobalId;
    /// An interned [`Constant`](crate::Constant).
    pub ConstantId;
    /// A [`Comdat`](crate::Comdat) of a module.
    pub ComdatId;
    /// A metadata node of a module.
    pub MetadataId;
    /// An interned string of bytes.
    pub Name;
}

/// A `Vec` that is indexed by `K`.
#[derive(Debug, PartialEq, Eq)]
pub struct Table<K, V>(Vec<V>, PhantomData<K>);

impl<K, V> Default for Table<K, V> {
    fn default() -> Self {
        Self(Vec::new(), PhantomData)
    }
}

impl<K, V: Clone> Clone for Table<K, V> {
    fn clone(&self) -> Self {
        Self(self.0.clone(), PhantomData)
    }

    fn clone_from(&mut self, source: &Self) {
        self.0.clone_from(&source.0);
    }
}

impl<K: Index, V> Table<K, V> {
    /// Appends an entry and gives its index.
    #[inline]
    pub fn push(&mut self, value: V) -> K {
        self.0.push(value);
        K::new(self.0.len() - 1)
    }

    /// The entry at `key`, if the table is that long.
    #[inline]
    pub fn get(&self, key: K) -> Option<&V> {
        self.0.get(key.index())
    }

    /// Makes this `length` copies of `value`, in the memory that it already has.
    pub fn reset(&mut self, length: usize, value: V)
    where
        V: Clone,
    {
        self.0.clear();
        self.0.resize(length, value);
    }

    /// All indices, in order.
    pub fn keys(&self) -> impl DoubleEndedIterator<Item = K> + ExactSizeIterator + use<K, V> {
        (0..self.0.len()).map(K::new)
    }

    /// The indices from position `first` on. Unlike `skip`, it doesn't count its way there.
    pub fn keys_from(&self, first: usize) -> impl Iterator<Item = K> + use<K, V> {
        (first..self.0.len()).map(K::new)
    }

    /// All entries with their indices, in order.
    pub fn entries(&self) -> impl DoubleEndedIterator<Item = (K, &V)> {
        self.keys().zip(&self.0)
    }
}

impl<K, V> std::ops::Deref for Table<K, V> {
    type Target = Vec<V>;
    #[inline]
    fn deref(&self) -> &Vec<V> {
        &self.0
    }
}

impl<K, V> std::ops::DerefMut for Table<K, V> {
    #[inline]
    fn deref_mut(&mut self) -> &mut Vec<V> {
        &mut self.0
    }
}

impl<K: Index, V> std::ops::Index<K> for Table<K, V> {
    type Output = V;
    #[inline]
    fn index(&self, key: K) -> &V {
        &self.0[key.index()]
    }
}

impl<K: Index, V> std::ops::IndexMut<K> for Table<K, V> {
    #[inline]
    fn index_mut(&mut self, key: K) -> &mut V {
        &mut self.0[key.index()]
    }
}

impl<K, V> FromIterator<V> for Table<K, V> {
    fn from_iter<I: IntoIterator<Item = V>>(values: I) -> Self {
        Self(values.into_iter().collect(), PhantomData)
    }
}
