//! The small things that text is made of, each of which knows how to write itself.

use std::io::Write;

use num_bigint::BigInt;
use outrigger_ir::{Align, Name};
use rustc_hash::FxHashSet;

use super::Writer;
use crate::text::read::is_name_byte;

pub(super) trait Piece {
    fn put(self, writer: &mut Writer<'_>);
}

/// Writes pieces one after the other.
macro_rules! put {
    ($writer:expr, $($piece:expr),+ $(,)?) => {{
        $($crate::text::write::pieces::Piece::put($piece, $writer);)+
    }};
}
pub(super) use put;

impl Piece for &str {
    #[inline]
    fn put(self, writer: &mut Writer<'_>) {
        writer.out.extend_from_slice(self.as_bytes());
    }
}

impl Piece for std::fmt::Arguments<'_> {
    fn put(self, writer: &mut Writer<'_>) {
        writer.out.write_fmt(self).expect("a Vec takes all that is written to it");
    }
}

macro_rules! numbers {
    ($($number:ty),*) => {$(
        impl Piece for $number {
            fn put(self, writer: &mut Writer<'_>) {
                put!(writer, format_args!("{self}"));
            }
        }
    )*};
}
numbers!(u16, u32, u64, usize, i64, &BigInt);

/// A keyword after a space; nothing if it is empty.
pub(super) struct Word(pub(super) &'static str);

impl Word {
    pub(super) fn only_if(condition: bool, word: &'static str) -> Self {
        Self(if condition { word } else { "" })
    }
}

impl Piece for Word {
    fn put(self, writer: &mut Writer<'_>) {
        if !self.0.is_empty() {
            put!(writer, " ", self.0);
        }
    }
}

/// The alignment that ends an instruction or a variable.
impl Piece for Align {
    fn put(self, writer: &mut Writer<'_>) {
        if let Some(bytes) = self.bytes() {
            put!(writer, ", align ", bytes);
        }
    }
}

/// Items with commas between them.
pub(super) struct Commas<I>(pub(super) I);

impl<I: IntoIterator<Item: Piece>> Piece for Commas<I> {
    fn put(self, writer: &mut Writer<'_>) {
        writer.separated(", ", self.0, |writer, item| item.put(writer));
    }
}

/// A string.
pub(super) struct Quoted<'a>(pub(super) &'a [u8]);

impl Piece for Quoted<'_> {
    fn put(self, writer: &mut Writer<'_>) {
        put!(writer, "\"");
        writer.escaped(self.0, |_, byte| matches!(byte, b' '..=b'~') && !matches!(byte, b'"' | b'\\'));
        put!(writer, "\"");
    }
}

/// As a string.
impl Piece for Name {
    fn put(self, writer: &mut Writer<'_>) {
        put!(writer, Quoted(&writer.module.names[self]));
    }
}

/// What follows `%`, `@` or `$`.
#[derive(Clone, Copy)]
pub(super) enum Label<'a> {
    Number(u32),
    Name(&'a [u8]),
}

impl Piece for Label<'_> {
    fn put(self, writer: &mut Writer<'_>) {
        match self {
            Self::Number(number) => put!(writer, number),
            Self::Name(name @ [first, ..])
                if !first.is_ascii_digit() && name.iter().all(|&it| is_name_byte(it)) =>
            {
                writer.out.extend_from_slice(name);
            }
            Self::Name(name) => put!(writer, Quoted(name)),
        }
    }
}

/// Hands out the labels of one scope.
#[derive(Default)]
pub(super) struct Labels<'a> {
    taken: FxHashSet<&'a [u8]>,
    numbers: u32,
}

impl<'a> Labels<'a> {
    /// The label `name`, or the next number if that is empty or taken.
    pub(super) fn next(&mut self, name: &'a [u8]) -> Label<'a> {
        if !name.is_empty() && self.taken.insert(name) {
            return Label::Name(name);
        }
        self.numbers += 1;
        Label::Number(self.numbers - 1)
    }
}

impl Writer<'_> {
    pub(super) fn separated<T>(
        &mut self,
        separator: &str,
        items: impl IntoIterator<Item = T>,
        mut write: impl FnMut(&mut Self, T),
    ) {
        for (index, item) in items.into_iter().enumerate() {
            put!(self, if index == 0 { "" } else { separator });
            write(self, item);
        }
    }

    /// Writes `bytes`, with `\XX` for each that is not plain at its position.
    pub(super) fn escaped(&mut self, bytes: &[u8], is_plain: impl Fn(usize, u8) -> bool) {
        for (index, &byte) in bytes.iter().enumerate() {
            if is_plain(index, byte) { self.out.push(byte) } else { put!(self, format_args!("\\{byte:02X}")) }
        }
    }
}
