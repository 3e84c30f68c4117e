//! Taking expected tokens from the lexer, and saying where and why that failed.

use std::borrow::Cow;

use bstr::ByteSlice;
use num_bigint::{BigInt, BigUint};
use outrigger_ir::{Error, Result, limits};

use super::lexer::{Form, Kind, Lexer, Mark, Token};
use super::symbols::Symbol;
use crate::schema::names::Names;

impl<'a> Token<'a> {
    /// Its text with the escapes undone.
    #[inline]
    pub(super) fn bytes(&self) -> Cow<'a, [u8]> {
        if self.form == Form::Escaped && self.text.contains(&b'\\') {
            Cow::Owned(unescape(self.text))
        } else {
            Cow::Borrowed(self.text)
        }
    }

    #[inline]
    pub(super) fn symbol(&self) -> Symbol<'a> {
        if self.form == Form::Number {
            Symbol::Number(self.number as u32)
        } else {
            Symbol::Name(self.bytes())
        }
    }

    /// The low 64 bits of a decimal integer of at most 19 digits.
    #[inline]
    pub(super) fn small_integer(&self) -> Option<u64> {
        let value = || if self.text[0] == b'-' { self.number.wrapping_neg() } else { self.number };
        (self.kind == Kind::Integer && self.form == Form::Number).then(value)
    }
}

fn unescape(mut text: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(text.len());
    let digit = |byte: u8| char::from(byte).to_digit(16).map(|digit| digit as u8);
    loop {
        let (byte, length) = match *text {
            [b'\\', b'\\', ..] => (b'\\', 2),
            [b'\\', high, low, ..] => {
                digit(high).zip(digit(low)).map_or((b'\\', 1), |(high, low)| (high << 4 | low, 3))
            }
            [byte, ..] => (byte, 1),
            [] => return bytes,
        };
        bytes.push(byte);
        text = &text[length..];
    }
}

/// Splits long numbers in halves, since taking them digit by digit is quadratic.
fn decimal(digits: &[u8]) -> Option<BigUint> {
    if digits.len() <= 1000 {
        return BigUint::parse_bytes(digits, 10);
    }
    let (high, low) = digits.split_at(digits.len() / 2);
    Some(decimal(high)? * BigUint::from(10u8).pow(low.len() as u32) + decimal(low)?)
}

impl<'a> Lexer<'a> {
    /// An error at the byte `offset`.
    #[cold]
    pub(super) fn error_at(&self, offset: usize, message: impl Into<String>) -> Error {
        let (line, column) = Mark::default().moved_to(self.text, offset).position();
        Error::new(message).at(line, column)
    }

    /// An error at the token.
    #[cold]
    pub(super) fn error(&self, message: impl Into<String>) -> Error {
        self.error_at(self.token.start, message)
    }

    /// The token that starts at `offset`, for a message.
    #[cold]
    pub(super) fn spelling_at(&self, offset: usize) -> String {
        let end = Self::new(self.text, Mark::default().moved_to(self.text, offset)).end;
        let shown = self.text[offset..end.min(offset + 200)].lines().next().unwrap_or_default();
        shown.chars().map(|it| if it.is_control() { char::REPLACEMENT_CHARACTER } else { it }).collect()
    }

    /// An error about the token that starts at `offset`: "`token` complaint".
    #[cold]
    pub(super) fn complain(&self, offset: usize, complaint: &str) -> Error {
        self.error_at(offset, format!("`{}` {complaint}", self.spelling_at(offset)))
    }

    #[cold]
    pub(super) fn expected(&self, what: &str) -> Error {
        let found = match (self.token.kind, self.token.form) {
            (Kind::End, _) => "the end of the file".to_owned(),
            (Kind::Invalid, Form::Escaped) => "a string that is never closed".to_owned(),
            (Kind::Invalid, _)
                if let Some(character) = self.text[self.token.start..].chars().next()
                    && !character.is_ascii_graphic() =>
            {
                format!("the character U+{:04X}, which can stand only between quotes", u32::from(character))
            }
            _ => format!("`{}`", self.spelling_at(self.token.start)),
        };
        self.error(format!("expected {what}, found {found}"))
    }

    #[inline]
    pub(super) fn is(&self, punctuation: u8) -> bool {
        self.token.kind == Kind::Punctuation && self.token.number == punctuation.into()
    }

    #[inline]
    fn advance_if(&mut self, condition: bool) -> bool {
        if condition {
            self.advance();
        }
        condition
    }

    #[inline]
    pub(super) fn eat(&mut self, punctuation: u8) -> bool {
        self.advance_if(self.is(punctuation))
    }

    #[inline]
    pub(super) fn expect(&mut self, punctuation: u8) -> Result<()> {
        if self.eat(punctuation) { Ok(()) } else { Err(self.expected_punctuation(punctuation)) }
    }

    #[cold]
    fn expected_punctuation(&self, punctuation: u8) -> Error {
        self.expected(&format!("`{}`", char::from(punctuation)))
    }

    /// The token's text if it is a word, and otherwise nothing.
    #[inline]
    pub(super) fn word(&self) -> &'a [u8] {
        if self.token.kind == Kind::Word { self.token.text } else { &[] }
    }

    #[inline]
    pub(super) fn eat_word(&mut self, word: &str) -> bool {
        self.advance_if(self.token.kind == Kind::Word && self.token.text == word.as_bytes())
    }

    #[inline]
    pub(super) fn expect_word(&mut self, word: &str) -> Result<()> {
        if self.eat_word(word) { Ok(()) } else { Err(self.expected(&format!("`{word}`"))) }
    }

    /// Takes a word that `meaning` knows.
    #[inline]
    pub(super) fn keyword<T>(&mut self, meaning: impl FnOnce(&[u8]) -> Option<T>) -> Option<T> {
        let meaning = if self.token.kind == Kind::Word { meaning(self.token.text) } else { None };
        self.advance_if(meaning.is_some());
        meaning
    }

    #[inline]
    pub(super) fn expect_keyword<T>(
        &mut self,
        meaning: impl FnOnce(&[u8]) -> Option<T>,
        what: &str,
    ) -> Result<T> {
        self.keyword(meaning).ok_or_else(|| self.expected(what))
    }

    /// Takes one of `names`.
    pub(super) fn one_of(&mut self, names: &Names) -> Result<u64> {
        let example = names.entries[0].1;
        self.keyword(|word| names.number(word))
            .ok_or_else(|| self.expected(&format!("a word such as `{}{example}`", names.prefix)))
    }

    #[inline]
    pub(super) fn eat_kind(&mut self, kind: Kind) -> Option<Token<'a>> {
        let token = self.token;
        self.advance_if(token.kind == kind).then_some(token)
    }

    #[inline]
    pub(super) fn take(&mut self, kind: Kind, what: &str) -> Result<Token<'a>> {
        self.eat_kind(kind).ok_or_else(|| self.expected(what))
    }

    pub(super) fn quoted(&mut self) -> Result<Cow<'a, [u8]>> {
        Ok(self.take(Kind::String, "a string")?.bytes())
    }

    /// Takes the comma before the next item of a list, or the bracket that ends it. Gives whether an item
    /// follows.
    #[inline]
    pub(super) fn next_item(&mut self, close: u8, first: bool) -> Result<bool> {
        if self.eat(close) {
            Ok(false)
        } else if first || self.eat(b',') {
            Ok(true)
        } else {
            Err(self.expected(&format!("`,` or `{}`", char::from(close))))
        }
    }

    /// Takes an integer of any size: decimal, `u0x…` or `s0x…`.
    pub(super) fn integer(&mut self) -> Result<BigInt> {
        if self.token.text.len() > limits::INTEGER_BITS as usize / 3 {
            return Err(self.error("this number is wider than any integer type"));
        }
        let hex = |digits: &[u8]| {
            BigInt::parse_bytes(digits, 16).filter(|_| digits.iter().all(u8::is_ascii_hexdigit))
        };
        let value = match (self.token.kind, self.token.text) {
            (Kind::Integer, [b'-', digits @ ..]) => decimal(digits).map(|value| -BigInt::from(value)),
            (Kind::Integer, digits) => decimal(digits).map(BigInt::from),
            (Kind::Word, [b'u', b'0', b'x', digits @ ..]) => hex(digits),
            // LLVM takes the highest bit that is set as the sign.
            (Kind::Word, [b's', b'0', b'x', digits @ ..]) => hex(digits).map(|value| {
                if value.bits() == 0 { value } else { &value - (BigInt::from(1) << value.bits()) }
            }),
            _ => None,
        };
        self.advance_if(value.is_some());
        value.ok_or_else(|| self.expected("an integer"))
    }

    /// Takes an integer that fits a `T`.
    #[inline]
    pub(super) fn number_of<T: TryFrom<u64> + TryFrom<BigInt>>(&mut self) -> Result<T> {
        let start = self.token.start;
        let number = match self.token.small_integer() {
            Some(number) if self.token.text[0] != b'-' => {
                self.advance();
                T::try_from(number).ok()
            }
            _ => T::try_from(self.integer()?).ok(),
        };
        number.ok_or_else(|| self.complain(start, "is out of range"))
    }

    /// Moves past the token, and if it opens a bracket, past all up to the one that closes it. Gives whether
    /// a metadata string or tuple may be spelt out there.
    pub(super) fn skip(&mut self) -> Result<bool> {
        match [*b"()", *b"[]", *b"{}"].into_iter().find(|&[open, _]| self.is(open)) {
            Some([open, close]) => self
                .skip_brackets(open, close)
                .ok_or_else(|| self.complain(self.token.start, "is never closed")),
            None if matches!(self.token.kind, Kind::End | Kind::Invalid) => {
                Err(self.expected("more LLVM IR"))
            }
            None => {
                self.advance();
                Ok(false)
            }
        }
    }

    /// Moves past `(…)`.
    pub(super) fn skip_parentheses(&mut self) -> Result<()> {
        if self.is(b'(') { self.skip().map(drop) } else { self.expect(b'(') }
    }
}
