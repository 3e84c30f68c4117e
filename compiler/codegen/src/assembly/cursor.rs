//! Reads the tokens of assembly text, and places errors.

use std::borrow::Cow;

use bstr::ByteSlice;
use outrigger_ir::{Error, Result};

/// A position in assembly text, always at the start of a token: spaces and comments are skipped.
#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    source: &'a [u8],
    position: usize,
    /// The number and the start of its line. A parser may try a form and drop the error, so that must be cheap.
    line: (u32, usize),
    comment: u8,
}

pub(super) fn starts_name(byte: u8) -> bool {
    byte.is_ascii_alphabetic() || matches!(byte, b'_' | b'.')
}

pub(super) fn continues_name(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'.' | b'$')
}

impl<'a> Cursor<'a> {
    pub(super) fn new(source: &'a [u8], comment: u8) -> Self {
        let source = source.strip_prefix("\u{feff}".as_bytes()).unwrap_or(source);
        let mut cursor = Self { source, position: 0, line: (1, 0), comment };
        cursor.advance(0);
        cursor
    }

    fn rest(&self) -> &'a [u8] {
        &self.source[self.position..]
    }

    /// Moves past `count` bytes and the blanks after them.
    fn advance(&mut self, count: usize) {
        let from = self.position;
        self.position += count;
        loop {
            let rest = self.rest();
            self.position += match *rest {
                [b' ' | b'\t' | 0x0c, ..] => 1,
                [b'/', b'*', ..] => rest[2..].find("*/").map_or(rest.len(), |end| end + 4),
                [b'/', b'/', ..] => self.line_length(),
                [first, ..] if first == self.comment => self.line_length(),
                _ => break,
            };
        }
        for end in (from..self.position).filter(|&at| self.source[at] == b'\n') {
            self.line = (self.line.0 + 1, end + 1);
        }
    }

    fn line_length(&self) -> usize {
        self.rest().find_byteset(b"\n\r").unwrap_or(self.rest().len())
    }

    /// An error at this position.
    #[cold]
    pub fn error(&self, message: impl Into<String>) -> Error {
        Error::new(message).at(self.line.0, (self.position - self.line.1 + 1) as u32)
    }

    pub(super) fn position(&self) -> usize {
        self.position
    }

    #[cold]
    pub(super) fn error_at(&self, position: usize, message: impl Into<String>) -> Error {
        self.locate(position, Error::new(message))
    }

    pub(super) fn locate(&self, position: usize, error: Error) -> Error {
        let before = &self.source[..position];
        let line_start = before.rfind_byte(b'\n').map_or(0, |end| end + 1);
        let line = before.find_iter("\n").count() + 1;
        error.at(line as u32, (position - line_start + 1) as u32)
    }

    /// The next byte, or a line end at the end of the text.
    pub fn peek(&self) -> u8 {
        self.rest().first().copied().unwrap_or(b'\n')
    }

    /// Moves past `token` if it comes next.
    #[inline]
    pub fn eat(&mut self, token: &str) -> bool {
        let found = self.rest().starts_with(token.as_bytes());
        if found {
            self.advance(token.len());
        }
        found
    }

    /// Moves past `token`, which must come next.
    #[inline]
    pub fn expect(&mut self, token: &str) -> Result<()> {
        if self.eat(token) { Ok(()) } else { Err(self.error(format!("expected `{token}`"))) }
    }

    /// Whether the statement has nothing more.
    pub fn at_statement_end(&self) -> bool {
        matches!(self.peek(), b'\n' | b'\r' | b';')
    }

    /// Moves to the next statement. Returns whether there is one.
    pub(super) fn find_statement(&mut self) -> bool {
        loop {
            match self.rest().first() {
                None => return false,
                Some(b'\n' | b'\r' | b';') => self.advance(1),
                // The preprocessor's line markers, and the marks around inline assembly.
                Some(b'#') => self.advance(self.line_length()),
                Some(_) => return true,
            }
        }
    }

    pub(super) fn skip_statement(&mut self) -> Result<()> {
        while !self.at_statement_end() {
            match self.peek() {
                b'"' => drop(self.quoted()?),
                _ => self.advance(1),
            }
        }
        Ok(())
    }

    pub(super) fn take_while(&mut self, accept: impl Fn(u8) -> bool) -> &'a [u8] {
        let rest = self.rest();
        let length = rest.iter().position(|&byte| !accept(byte)).unwrap_or(rest.len());
        self.advance(length);
        &rest[..length]
    }

    /// Reads a name without quotes, if one comes next.
    pub fn word(&mut self) -> Option<&'a [u8]> {
        let unusual = |byte: u8| matches!(byte, b'$' | b'@' | b'?') || !byte.is_ascii();
        let first = self.peek();
        (starts_name(first) || unusual(first))
            .then(|| self.take_while(|byte| continues_name(byte) || unusual(byte)))
    }

    /// Reads a name, with or without quotes. In quotes only `\"` and `\\` are escapes, as for `llvm-mc`.
    pub(super) fn name(&mut self) -> Result<Cow<'a, [u8]>> {
        if self.peek() != b'"' {
            return self.word().map(Cow::Borrowed).ok_or_else(|| self.error("expected a name"));
        }
        let mut bytes = self.quoted()?.iter().copied().peekable();
        let mut name = Vec::new();
        while let Some(byte) = bytes.next() {
            name.push(bytes.next_if(|next| byte == b'\\' && matches!(next, b'"' | b'\\')).unwrap_or(byte));
        }
        Ok(Cow::Owned(name))
    }

    /// What stands between double quotes, with its escapes as written.
    fn quoted(&mut self) -> Result<&'a [u8]> {
        let Some(rest) = self.rest().strip_prefix(b"\"") else { return Err(self.error("expected a string")) };
        let mut length = 0;
        loop {
            length += match rest.get(length) {
                None => return Err(self.error("this string has no closing quote")),
                Some(b'"') => break,
                Some(b'\\') => 2,
                Some(_) => 1,
            };
        }
        self.advance(length + 2);
        Ok(&rest[..length])
    }

    /// Reads a string with C's escapes.
    pub(super) fn string(&mut self) -> Result<Vec<u8>> {
        let start = *self;
        let mut rest = self.quoted()?;
        let mut bytes = Vec::with_capacity(rest.len());
        while !rest.is_empty() {
            bytes.push(
                take_character(&mut rest).ok_or_else(|| start.error("this string has an unknown escape"))?,
            );
        }
        Ok(bytes)
    }

    /// Reads a character in single quotes.
    pub(super) fn character(&mut self) -> Result<u8> {
        let mut rest = &self.rest()[1..];
        let (Some(character), [b'\'', ..]) = (take_character(&mut rest), rest) else {
            return Err(self.error("expected one character in single quotes"));
        };
        self.advance(self.rest().len() - rest.len() + 1);
        Ok(character)
    }
}

fn take_character(text: &mut &[u8]) -> Option<u8> {
    let number = |digits: &[u8], radix, most| {
        let digits = digits.iter().take(most).map_while(|&digit| char::from(digit).to_digit(radix));
        digits.fold((0u8, 0), |(value, count), digit| {
            (value.wrapping_mul(radix as u8) | digit as u8, count + 1)
        })
    };
    let (character, length) = match **text {
        [b'\\', b'0'..=b'7', ..] => {
            let (value, count) = number(&text[1..], 8, 3);
            (value, count + 1)
        }
        [b'\\', b'x' | b'X', digit, ..] if digit.is_ascii_hexdigit() => {
            let (value, count) = number(&text[2..], 16, usize::MAX);
            (value, count + 2)
        }
        [b'\\', letter, ..] => (b"\x07\x08\x0c\n\r\t\x0b\"'\\"[b"abfnrtv\"'\\".find_byte(letter)?], 2),
        _ => (*text.first()?, 1),
    };
    *text = &text[length..];
    Some(character)
}
