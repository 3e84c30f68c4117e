//! Bit strings held in 64-bit words, least significant first. Bits past a value's width are always zero.

use num_bigint::BigUint;
use smallvec::SmallVec;

/// The words of one value.
pub(crate) type Words = SmallVec<[u64; 2]>;

/// Stands for bits that the IR leaves open. Code that counts on them being zero then goes wrong visibly.
pub(crate) const JUNK: u64 = 0xd5a7_93cb_e6b9_c5ad;

/// How many words hold `bits` bits.
pub(crate) fn count(bits: u32) -> u32 {
    bits.div_ceil(64)
}

/// How many bits of its last word a value of `bits` bits leaves unused.
pub(crate) fn unused(bits: u32) -> u8 {
    (bits.wrapping_neg() % 64) as u8
}

#[inline]
pub(crate) fn truncate(word: u64, unused: u8) -> u64 {
    word & u64::MAX >> unused
}

#[inline]
pub(crate) fn sign_extend(word: u64, unused: u8) -> i64 {
    (word << unused) as i64 >> unused
}

/// The first `bits` bits of `words`, which are padded with zeros if they end early.
pub(crate) fn take(bits: u32, words: impl IntoIterator<Item = u64>) -> Words {
    let mut words: Words = words.into_iter().chain(std::iter::repeat(0)).take(count(bits) as usize).collect();
    if let Some(last) = words.last_mut() {
        *last = truncate(*last, unused(bits));
    }
    words
}

pub(crate) fn junk(bits: u32) -> Words {
    take(bits, std::iter::repeat(JUNK))
}

pub(crate) fn from_u128(bits: u32, number: u128) -> Words {
    take(bits, [number as u64, (number >> 64) as u64])
}

/// The low 128 bits.
pub(crate) fn to_u128(words: &[u64]) -> u128 {
    words.iter().take(2).rev().fold(0, |number, &word| number << 64 | u128::from(word))
}

pub(crate) fn to_big(words: &[u64]) -> BigUint {
    BigUint::new(words.iter().flat_map(|&word| [word as u32, (word >> 32) as u32]).collect())
}

/// The `length` bits, at most 64, from bit `start` on.
pub(crate) fn field(words: &[u64], start: u64, length: u32) -> u64 {
    truncate((to_u128(&words[(start / 64) as usize..]) >> (start % 64)) as u64, unused(length))
}

/// Replaces the `length` bits, at most 64, from bit `start` on.
pub(crate) fn set_field(words: &mut [u64], start: u64, length: u32, field: u64) {
    let (mask, shift) = (u128::from(truncate(u64::MAX, unused(length))), start % 64);
    let words = &mut words[(start / 64) as usize..];
    let pair = to_u128(words) & !(mask << shift) | (u128::from(field) & mask) << shift;
    words.iter_mut().zip([pair as u64, (pair >> 64) as u64]).for_each(|(word, new)| *word = new);
}

/// The number that `bytes` of memory hold.
pub(crate) fn from_bytes(bytes: &[u8], big_endian: bool) -> Words {
    let push = |word, &byte| word << 8 | u64::from(byte);
    if big_endian {
        bytes.rchunks(8).map(|chunk| chunk.iter().fold(0, push)).collect()
    } else {
        bytes.chunks(8).map(|chunk| chunk.iter().rev().fold(0, push)).collect()
    }
}

/// Stores the number in `words` into all of `bytes`.
pub(crate) fn to_bytes(words: &[u64], bytes: &mut [u8], big_endian: bool) {
    let number = words.iter().flat_map(|word| word.to_le_bytes()).chain(std::iter::repeat(0));
    bytes.iter_mut().zip(number).for_each(|(to, from)| *to = from);
    if big_endian {
        bytes.reverse();
    }
}
