//! Cuts PTX text into tokens.

use outrigger_ir::{Result, error};

use super::Place;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Name,
    /// A word that starts with a dot. Its text lacks the dot.
    Dotted,
    Number,
    /// Its text lacks the quotes.
    String,
    Sign,
    End,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    pub(super) kind: Kind,
    pub(super) text: &'a str,
    pub(super) place: Place,
    pub(super) offset: usize,
}

pub(super) struct Lexer<'a> {
    text: &'a str,
    offset: usize,
    line: u32,
    line_start: usize,
}

const LONG_SIGNS: [&str; 8] = ["<<", ">>", "<=", ">=", "==", "!=", "&&", "||"];

fn continues_name(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'$')
}

impl<'a> Lexer<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        let offset = text.len() - text.trim_start_matches('\u{feff}').len();
        Self { text, offset, line: 1, line_start: offset }
    }

    fn place(&self) -> Place {
        Place(self.line, (self.offset - self.line_start + 1) as u32)
    }

    /// Goes past text that may hold the ends of lines.
    fn pass(&mut self, length: usize) {
        let bytes = self.text.as_bytes();
        for at in self.offset..self.offset + length {
            if bytes[at] == b'\n' || bytes[at] == b'\r' && bytes.get(at + 1) != Some(&b'\n') {
                (self.line, self.line_start) = (self.line.saturating_add(1), at + 1);
            }
        }
        self.offset += length;
    }

    fn skip_blanks(&mut self) -> Result<()> {
        loop {
            let rest = &self.text[self.offset..];
            let length = if rest.starts_with("//") {
                rest.find(['\n', '\r']).unwrap_or(rest.len())
            } else if let Some(comment) = rest.strip_prefix("/*") {
                comment.find("*/").ok_or_else(|| self.place().locate(error!("this comment has no end")))? + 4
            } else {
                // The driver takes PTX as a C string, so files often end with its terminator.
                rest.len() - rest.trim_start_matches(|it: char| it.is_whitespace() || it == '\0').len()
            };
            if length == 0 {
                return Ok(());
            }
            self.pass(length);
        }
    }

    pub(super) fn next(&mut self) -> Result<Token<'a>> {
        self.skip_blanks()?;
        let (place, offset, rest) = (self.place(), self.offset, &self.text[self.offset..]);
        let bytes = rest.as_bytes();
        let word_end =
            |start: usize| start + bytes[start..].iter().take_while(|&&it| continues_name(it)).count();
        let (kind, length) = match *bytes {
            [] => (Kind::End, 0),
            [b'0'..=b'9', ..] => (Kind::Number, number_length(bytes)),
            // `.5` and `.5e3` are numbers, but `.2d` is a modifier.
            [b'.', b'0'..=b'9', ..]
                if bytes[1..word_end(1)].iter().all(|it| b"0123456789eE".contains(it)) =>
            {
                (Kind::Number, number_length(bytes))
            }
            [first, ..] if continues_name(first) => (Kind::Name, word_end(1)),
            [b'%', second, ..] if continues_name(second) => (Kind::Name, word_end(1)),
            [b'.', second, ..] if continues_name(second) => {
                let mut end = word_end(1);
                while bytes[end..].starts_with(b"::") {
                    end = word_end(end + 2);
                }
                (Kind::Dotted, end)
            }
            [b'"', ..] => {
                let length = string_length(bytes);
                (Kind::String, length.ok_or_else(|| place.locate(error!("this string has no end")))?)
            }
            _ if LONG_SIGNS.iter().any(|sign| rest.starts_with(sign)) => (Kind::Sign, 2),
            _ => (Kind::Sign, rest.chars().next().map_or(0, char::len_utf8)),
        };
        self.offset += length;
        let text = match kind {
            Kind::Dotted => &rest[1..length],
            Kind::String => &rest[1..length - 1],
            _ => &rest[..length],
        };
        Ok(Token { kind, text, place, offset })
    }
}

fn number_length(bytes: &[u8]) -> usize {
    let is_decimal = !matches!(bytes.get(1), Some(b'x' | b'X' | b'f' | b'F' | b'd' | b'D'));
    let continues = |pair: &&[u8]| match **pair {
        [b'e' | b'E', b'+' | b'-'] | [_, b'.'] => is_decimal,
        _ => pair[1].is_ascii_alphanumeric(),
    };
    1 + bytes.windows(2).take_while(continues).count()
}

fn string_length(bytes: &[u8]) -> Option<usize> {
    let mut end = 1;
    loop {
        match *bytes.get(end)? {
            b'"' => return Some(end + 1),
            b'\n' | b'\r' => return None,
            b'\\' => end += 2,
            _ => end += 1,
        }
    }
}
