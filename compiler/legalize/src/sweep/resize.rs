//! Moving bits between integer types, whatever holds them.

use outrigger_ir::{Op, Type};

use super::{Sweep, Term, Terms};
use crate::rules::legality::Form;

/// What new upper bits are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Extension {
    Any,
    Zero,
    Sign,
}

impl Extension {
    pub(crate) fn of(signed: bool) -> Self {
        if signed { Self::Sign } else { Self::Zero }
    }
}

impl<'s> Sweep<'s> {
    /// The type that holds an integer type with no bit to spare: a legal one, or whole words.
    pub(crate) fn carrier_type(&self, ty: Type) -> Type {
        if let Form::Widened(wide) = self.form(ty) { wide } else { ty }
    }

    /// The integer in the low bits of `carrier`, whose type is its [`Self::carrier_type`].
    fn carried(&'s self, ty: Type, carrier: Term<'s>) -> Term<'s> {
        if carrier.ty == ty { carrier } else { self.hold(ty, &[carrier]) }
    }

    /// The integer made of equal pieces, least significant first.
    pub(crate) fn join(&'s self, ty: Type, pieces: &[Term<'s>]) -> Term<'s> {
        match self.form(ty) {
            Form::Narrowed(word) if word == pieces[0].ty => self.hold(ty, pieces),
            _ => self.repack(pieces, [ty])[0],
        }
    }

    /// The bits of `inputs` as integers of other types. Both run from the least significant.
    pub(crate) fn repack(
        &'s self,
        inputs: &[Term<'s>],
        outputs: impl IntoIterator<Item = Type>,
    ) -> Terms<'s> {
        let word = self.rules.word();
        let mut fragments = Terms::new();
        for input in inputs {
            if input.ty.int_bits() <= word.int_bits() {
                fragments.push(*input);
            } else {
                let words = input.carrier().pieces().into_iter();
                fragments.extend(words.zip(in_words(input.ty, word)).map(|(word, ty)| word.trunc(ty)));
            }
        }
        let mut reader = BitReader { sweep: self, fragments: &fragments, offset: 0 };
        let read = |ty: Type| {
            if ty.int_bits() <= word.int_bits() {
                return reader.read(ty);
            }
            let words: Terms<'_> = in_words(ty, word).map(|part| reader.read(part).trunc(word)).collect();
            self.carried(ty, self.hold(self.carrier_type(ty), &words))
        };
        outputs.into_iter().map(read).collect()
    }
}

/// An integer type as words and, at the top, what is left over.
fn in_words(ty: Type, word: Type) -> impl Iterator<Item = Type> {
    let (bits, word) = (ty.int_bits().unwrap_or(0), word.int_bits().unwrap_or(1));
    (0..bits).step_by(word as usize).map(move |start| Type::int(word.min(bits - start)))
}

/// Reads on through integers of at most a word each.
struct BitReader<'a, 's> {
    sweep: &'s Sweep<'s>,
    fragments: &'a [Term<'s>],
    /// How many bits of the first fragment have been read.
    offset: u32,
}

impl<'s> BitReader<'_, 's> {
    fn read(&mut self, ty: Type) -> Term<'s> {
        let (mut result, mut filled) = (self.sweep.int(ty, 0), 0);
        while let Some(&fragment) = self.fragments.first().filter(|_| filled < result.bits()) {
            let count = (fragment.bits() - self.offset).min(result.bits() - filled);
            // What stands above the last bits falls off the top, so it need not be cleared.
            let part = if filled + count == result.bits() {
                (fragment.carrier() >> self.offset).trunc(ty)
            } else {
                (fragment >> self.offset).zext(ty)
            };
            result = result | part << filled;
            filled += count;
            self.offset = (self.offset + count) % fragment.bits();
            if self.offset == 0 {
                self.fragments = &self.fragments[1..];
            }
        }
        result
    }
}

impl<'s> Term<'s> {
    /// What holds this integer in its low bits.
    pub(crate) fn carrier(self) -> Self {
        if let Form::Widened(wide) = self.sweep.form(self.ty) { self.piece(0, wide) } else { self }
    }

    /// Extends or truncates an integer.
    pub(crate) fn resize(self, to: Type, extension: Extension) -> Self {
        if self.ty == to {
            return self;
        }
        let (sweep, record) = (self.sweep, self.record());
        match (record.as_scalar(), record.as_signed()) {
            (_, Some(number)) if extension == Extension::Sign => return sweep.int(to, number.into()),
            (Some(number), _) => return sweep.int(to, number.into()),
            _ => {}
        }
        let mut carrier = self.carrier();
        if to.int_bits() > self.ty.int_bits() {
            carrier = carrier.extend_in_place(self.bits(), extension);
        }
        sweep.carried(to, carrier.change_carrier(sweep.carrier_type(to), extension))
    }

    fn change_carrier(self, to: Type, extension: Extension) -> Self {
        let (sweep, word) = (self.sweep, self.sweep.rules.word());
        match (sweep.is_legal(self.ty), sweep.is_legal(to)) {
            _ if self.ty == to => self,
            (true, true) if to.int_bits() < self.ty.int_bits() => self.cast(Op::Trunc, to),
            (true, true) => self.cast(if extension == Extension::Sign { Op::SExt } else { Op::ZExt }, to),
            (false, true) => self.piece(0, word).trunc(to),
            (legal, false) => {
                let count = sweep.piece_types(to).count();
                let mut words =
                    if legal { Terms::from_elem(self.resize(word, extension), 1) } else { self.pieces() };
                let top = words[words.len() - 1];
                let signed = extension == Extension::Sign && words.len() < count;
                words.resize(count, if signed { top.sign() } else { top.constant(0) });
                sweep.hold(to, &words)
            }
        }
    }

    /// An integer as pieces of one type, least significant first.
    pub(crate) fn split(self, piece: Type) -> Terms<'s> {
        if self.sweep.form(self.ty) == Form::Narrowed(piece) {
            return self.pieces();
        }
        self.sweep.repack(&[self], in_words(self.ty, piece))
    }
}
