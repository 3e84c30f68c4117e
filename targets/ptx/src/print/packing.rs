//! Moving bytes between registers of different widths, and between registers and memory at any alignment.

use smallvec::SmallVec;

use super::Printer;
use super::text::{At, Class, Operand, Register, Vector, emit};
use crate::space::Space;

/// Bytes in memory.
#[derive(Clone, Copy)]
pub(super) struct Place<'a> {
    pub(super) at: At<'a>,
    pub(super) space: Space,
    pub(super) alignment: u64,
}

impl Place<'_> {
    pub(super) fn plus(self, offset: u64) -> Self {
        Self { at: self.at.plus(offset), alignment: 1 << (self.alignment | offset).trailing_zeros(), ..self }
    }
}

/// The type of an access of `size` bytes to or from a register of `class`.
pub(super) fn access_type(size: u32, class: Class, signed: bool) -> (&'static str, u32) {
    let kind = match signed {
        _ if 8 * size == class.bits() => ".b",
        true => ".s",
        false => ".u",
    };
    (kind, 8 * size)
}

impl<'a> Printer<'a> {
    /// The `size` bytes of `word` from `first` on, extended or cut to `class`.
    pub(super) fn unpack(
        &mut self,
        word: Register,
        first: u32,
        size: u32,
        class: Class,
        signed: bool,
    ) -> Operand<'a> {
        let mut bytes = word;
        if size < 4 && (first != 0 || 8 * size < class.bits()) {
            // In a selector, byte 4 is zero, and 8 more asks for a byte's sign.
            let fill = if signed { first + size + 7 } else { 4 };
            let selector = (0..4).map(|byte| if byte < size { first + byte } else { fill } << (4 * byte));
            bytes = self.temporary(Class::B32);
            emit!(self, ["prmt.b32"], bytes, word, 0, selector.sum::<u32>());
        }
        let result = self.resized(bytes.into(), class, signed);
        if let Operand::Register(result) = result
            && size < 4
        {
            self.tables.unpacked.insert(result, (word, first, size));
        }
        result
    }

    /// Where the low `size` bytes of `piece` start: in the word that they were loaded in, if that is known.
    pub(super) fn origin(&self, piece: Operand<'a>, size: u32) -> (Operand<'a>, u32) {
        let Operand::Register(register) = piece else { return (piece, 0) };
        let loaded = self.tables.unpacked.get(&register).filter(|loaded| loaded.2 >= size);
        loaded.map_or((piece, 0), |&(word, first, _)| (word.into(), first))
    }

    /// The low `size` bytes of each of `pieces` in one register, of at least 32 bits. The first are the lowest.
    pub(super) fn pack(&mut self, pieces: &[Operand<'a>], size: u32) -> Operand<'a> {
        let total = size * pieces.len() as u32;
        if let [only] = *pieces {
            return self.resized(only, Class::holding(size.max(4)), false);
        }
        if total > 4 {
            let (low, high) = pieces.split_at(pieces.len() / 2);
            let (halves, result) =
                ([low, high].map(|half| self.pack(half, size)), self.temporary(Class::B64));
            emit!(self, ["mov.b64"], result, Vector(&halves));
            return result.into();
        }
        let sources: SmallVec<[_; 4]> = pieces.iter().map(|&piece| self.origin(piece, size)).collect();
        let mut word = self.resized(sources[0].0, Class::B32, false);
        let mut selector: SmallVec<[u32; 4]> = (0..size).map(|byte| sources[0].1 + byte).collect();
        let mut other: Option<Operand<'a>> = None;
        for &(source, first) in &sources[1..] {
            // `prmt` picks from two words.
            if source != word && other.is_some_and(|other| other != source) {
                word = self.permute(word, other.take(), &selector);
                (0..).zip(&mut selector).for_each(|(byte, picked)| *picked = byte);
            }
            other = if source == word { other } else { Some(source) };
            selector.extend((0..size).map(|byte| first + byte + if source == word { 0 } else { 4 }));
        }
        self.permute(word, other, &selector)
    }

    fn permute(&mut self, first: Operand<'a>, second: Option<Operand<'a>>, bytes: &[u32]) -> Operand<'a> {
        let second = self.resized(second.unwrap_or(Operand::Int(0)), Class::B32, false);
        if (0..).zip(bytes).all(|(byte, &picked)| byte == picked) {
            return first;
        }
        if let (Operand::Int(first), Operand::Int(second)) = (first, second) {
            let both = (second << 32 | first & 0xFFFF_FFFF).to_le_bytes();
            return Operand::Int(
                bytes.iter().rev().fold(0, |word, &byte| word << 8 | i64::from(both[byte as usize])),
            );
        }
        let result = self.temporary(Class::B32);
        emit!(
            self,
            ["prmt.b32"],
            result,
            first,
            second,
            bytes.iter().rev().fold(0, |all, byte| all << 4 | byte)
        );
        result.into()
    }

    /// Loads `size` bytes, a power of two, into a register of `class`.
    pub(super) fn read(&mut self, place: Place<'a>, size: u32, class: Class, signed: bool) -> Operand<'a> {
        if class == Class::Predicate {
            let (byte, [bit, truth]) =
                (self.read(place, 1, Class::B16, false), [Class::B16, class].map(|it| self.temporary(it)));
            emit!(self, ["and.b16"], bit, byte, 1);
            emit!(self, ["setp.ne.b16"], truth, bit, 0);
            return truth.into();
        }
        if place.alignment < size.into() {
            let bytes: SmallVec<[_; 8]> =
                (0..size).map(|byte| self.read(place.plus(byte.into()), 1, Class::B32, false)).collect();
            let packed = self.pack(&bytes, 1);
            return self.resized(packed, class, false);
        }
        let result = self.temporary(class);
        emit!(self, ["ld", place.space.suffix(), access_type(size, class, signed)], result, place.at);
        result.into()
    }

    /// Stores `size` bytes, a power of two, extending the source if it has fewer.
    pub(super) fn write(&mut self, place: Place<'a>, size: u32, source: Operand<'a>, signed: bool) {
        let class = Class::holding(size);
        let source = self.resized(source, class, signed);
        if place.alignment >= size.into() {
            return emit!(self, ["st", place.space.suffix(), ".b", 8 * size], place.at, source);
        }
        for byte in 0..size {
            let shifted = self.temporary(class);
            emit!(self, ["shr", class.int(false)], shifted, source, 8 * byte);
            emit!(self, ["st", place.space.suffix(), ".b8"], place.at.plus(byte.into()), shifted);
        }
    }

    /// Copies an object, as the parameter space needs it: with no loop.
    pub(super) fn copy_object(&mut self, to: Place<'a>, from: Place<'a>, size: u64) {
        let mut offset = 0;
        while offset < size {
            let (to, from) = (to.plus(offset), from.plus(offset));
            let step = to.alignment.min(from.alignment).min(1 << (size - offset).min(8).ilog2()) as u32;
            let bytes = self.read(from, step, Class::holding(step), false);
            self.write(to, step, bytes, false);
            offset += u64::from(step);
        }
    }
}
