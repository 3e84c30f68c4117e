//! Taking records apart, with an error for each operand that is missing or out of range.

use num_bigint::{BigInt, BigUint};
use outrigger_ir::{Align, Error, Name, Names, Result, Span, bail, error, limits};
use smallvec::SmallVec;

use crate::bitcode::codes::decode_signed;

/// The operands of a record that have not been taken yet.
#[derive(Clone, Copy)]
pub(super) struct Operands<'a>(pub(super) &'a [u64]);

impl<'a> Operands<'a> {
    #[inline(always)]
    pub(super) fn next(&mut self) -> Result<u64> {
        self.optional().ok_or_else(too_short)
    }

    #[inline(always)]
    pub(super) fn optional(&mut self) -> Option<u64> {
        self.0.split_off_first().copied()
    }

    /// An operand that older producers, or all of them when it is zero, leave out.
    #[inline(always)]
    pub(super) fn or_zero(&mut self) -> u64 {
        self.optional().unwrap_or(0)
    }

    #[inline(always)]
    pub(super) fn is_empty(self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn take(&mut self, count: u64) -> Result<&'a [u64]> {
        self.0.split_off(..usize::try_from(count).unwrap_or(usize::MAX)).ok_or_else(too_short)
    }

    /// A count, and that many operands.
    pub(super) fn counted(&mut self) -> Result<&'a [u64]> {
        let count = self.next()?;
        self.take(count)
    }

    /// The operands up to a zero, which is dropped.
    pub(super) fn terminated(&mut self) -> Result<&'a [u64]> {
        let text = self.take(self.0.iter().take_while(|&&operand| operand != 0).count() as u64)?;
        self.next().map(|_| text)
    }

    #[inline(always)]
    pub(super) fn align(&mut self) -> Result<Align> {
        align(self.or_zero())
    }

    /// The bounds of a range of integers of `width` bits.
    pub(super) fn range(&mut self, width: u32) -> Result<(BigInt, BigInt)> {
        let counts = if width > 64 { self.next()? } else { 1 << 32 | 1 };
        let lower = signed_integer(self.take(counts & u64::from(u32::MAX))?, width);
        Ok((lower, signed_integer(self.take(counts >> 32)?, width)))
    }
}

#[cold]
fn too_short() -> Error {
    error!("a record has too few operands")
}

#[cold]
pub(super) fn unknown(what: &str, number: impl Into<u64>) -> Error {
    error!("unknown {what} {}", number.into())
}

/// The entry of `table` that `number` names.
#[inline(always)]
pub(super) fn pick<T: Copy>(table: &[T], number: u64, what: &str) -> Result<T> {
    let entry = usize::try_from(number).ok().and_then(|index| table.get(index));
    entry.copied().ok_or_else(|| unknown(what, number))
}

/// As [`pick`], where numbers count from 1 and 0 names nothing.
#[inline(always)]
pub(super) fn pick_optional<T: Copy>(table: &[T], number: u64, what: &str) -> Result<Option<T>> {
    number.checked_sub(1).map(|number| pick(table, number, what)).transpose()
}

#[inline(always)]
pub(super) fn align(code: u64) -> Result<Align> {
    Align::from_code(code).ok_or_else(|| unknown("alignment code", code))
}

pub(super) fn address_space(number: u64) -> Result<u32> {
    if number >= 1 << 24 {
        bail!("the address space {number} has more than 24 bits");
    }
    Ok(number as u32)
}

pub(super) fn integer_width(width: u64) -> Result<u32> {
    if !(1..=u64::from(limits::INTEGER_BITS)).contains(&width) {
        bail!("an integer can't have {width} bits");
    }
    Ok(width as u32)
}

pub(super) fn bytes(characters: &[u64]) -> impl Iterator<Item = u8> {
    characters.iter().map(|&character| character as u8)
}

pub(super) fn text(characters: &[u64]) -> String {
    String::from_utf8_lossy(&bytes(characters).collect::<Vec<_>>()).into_owned()
}

pub(super) fn name(names: &Names, characters: &[u64]) -> Name {
    names.intern(bytes(characters).collect::<SmallVec<[u8; 128]>>())
}

/// The lowest `width` bits of an integer whose 64-bit words, lowest first, are each held as a signed number.
pub(super) fn unsigned_integer(words: &[u64], width: u32) -> BigUint {
    let digits =
        words.iter().map(|&word| decode_signed(word)).flat_map(|word| [word as u32, (word >> 32) as u32]);
    let bits = BigUint::new(digits.collect());
    if bits.bits() > u64::from(width) { bits % (BigUint::from(1u8) << width) } else { bits }
}

/// As [`unsigned_integer`], taken as two's complement.
pub(super) fn signed_integer(words: &[u64], width: u32) -> BigInt {
    let bits = BigInt::from(unsigned_integer(words, width));
    if bits.bits() == u64::from(width) { bits - (BigInt::from(1) << width) } else { bits }
}

/// Records that are kept for later, since they name things that follow them.
#[derive(Default)]
pub(super) struct Shelf(Vec<u64>);

/// A record on a [`Shelf`].
#[derive(Clone, Copy)]
pub(super) struct Shelved {
    pub(super) code: u32,
    operands: Span,
    pub(super) byte: u64,
}

impl Shelf {
    pub(super) fn put(&mut self, code: u32, operands: &[u64], byte: u64) -> Shelved {
        Shelved { code, operands: Span::append(&mut self.0, operands.iter().copied()), byte }
    }

    pub(super) fn operands(&self, record: Shelved) -> Operands<'_> {
        Operands(&self.0[record.operands.range()])
    }

    pub(super) fn clear(&mut self) {
        self.0.clear();
    }
}
