//! Splits text into tokens, one at a time and in place. What can't be a token is the parser's to report.

use memchr::{memchr, memchr_iter, memchr2, memchr3, memmem, memrchr, memrchr3};

/// What a token is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    End,
    Invalid,
    /// A keyword or a type such as `i32`.
    Word,
    /// A name, number or string, and a colon.
    Label,
    /// Decimal digits, perhaps negative.
    Integer,
    /// Decimal with a point, or `0x…`.
    Float,
    String,
    /// `%name`
    Local,
    /// `@name`
    Global,
    /// `$name`
    Comdat,
    /// `!name`
    MetadataName,
    /// `!7`
    Node,
    /// `#7`
    Group,
    /// `#name`
    Record,
    /// `^7`
    Summary,
    Ellipsis,
    /// One character, which is the token's `number`.
    Punctuation,
}

/// How the text of a token is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    Plain,
    /// It may hold `\XX`.
    Escaped,
    /// The token's `number` is its value, without the sign.
    Number,
}

#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub(super) kind: Kind,
    pub(super) form: Form,
    pub(super) start: usize,
    /// Without its sigil, quotes or colon.
    pub(super) text: &'a [u8],
    pub(super) number: u64,
}

/// The place of a token, to come back to.
#[derive(Clone, Copy, Default)]
pub(super) struct Mark {
    pub(super) offset: usize,
    line_start: usize,
    line: u32,
}

impl Mark {
    /// Line and column, both from 1.
    #[inline]
    pub(super) fn position(self) -> (u32, u32) {
        (self.line.wrapping_add(1), (self.offset - self.line_start + 1) as u32)
    }

    /// The place `offset`, which lies at or after this one.
    pub(super) fn moved_to(self, text: &[u8], offset: usize) -> Self {
        let between = &text[self.offset..offset];
        let Some(last) = memrchr(b'\n', between) else { return Self { offset, ..self } };
        let line = self.line.wrapping_add(memchr_iter(b'\n', between).count() as u32);
        Self { offset, line_start: self.offset + last + 1, line }
    }
}

/// A place in a text, and the token there.
#[derive(Clone)]
pub(super) struct Lexer<'a> {
    pub(super) text: &'a [u8],
    pub(super) token: Token<'a>,
    /// Where the token ends.
    pub(super) end: usize,
    /// These two are of the token's start.
    line: u32,
    line_start: usize,
    /// Whether the token is quoted, and so may hold line breaks that are yet to be counted.
    quoted: bool,
}

const WORD: u8 = 1;
const NAME: u8 = 2;

static CLASSES: [u8; 256] = {
    let mut classes = [0; 256];
    let mut byte = 0;
    while byte < 128 {
        classes[byte as usize] = match byte {
            b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'_' => WORD | NAME,
            b'-' | b'.' | b'$' => NAME,
            _ => 0,
        };
        byte += 1u8;
    }
    classes
};

/// Whether `byte` may stand in a name without quotes.
#[inline]
pub(in crate::text) fn is_name_byte(byte: u8) -> bool {
    CLASSES[usize::from(byte)] & NAME != 0
}

impl<'a> Lexer<'a> {
    pub(super) fn new(text: &'a [u8], mark: Mark) -> Self {
        let token = Token { kind: Kind::End, form: Form::Plain, start: 0, text: &[], number: 0 };
        let mut lexer = Self {
            text,
            token,
            end: mark.offset,
            line: mark.line,
            line_start: mark.line_start,
            quoted: false,
        };
        lexer.advance();
        lexer
    }

    #[inline]
    pub(super) fn mark(&self) -> Mark {
        Mark { offset: self.token.start, line_start: self.line_start, line: self.line }
    }

    pub(super) fn seek(&mut self, mark: Mark) {
        *self = Self::new(self.text, mark);
    }

    /// The lexer one token on.
    pub(super) fn peek(&self) -> Self {
        let mut next = self.clone();
        next.advance();
        next
    }

    #[inline]
    fn byte(&self, at: usize) -> u8 {
        self.text.get(at).copied().unwrap_or(0)
    }

    #[inline]
    fn end_of(&self, mut at: usize, class: u8) -> usize {
        while CLASSES[usize::from(self.byte(at))] & class != 0 {
            at += 1;
        }
        at
    }

    /// The end of the digits at `at`, and their value if there are at most 19.
    #[inline]
    fn digits(&self, mut at: usize) -> (usize, u64) {
        let mut number = 0u64;
        while let digit @ 0..=9 = self.byte(at).wrapping_sub(b'0') {
            number = number.wrapping_mul(10).wrapping_add(digit.into());
            at += 1;
        }
        (at, number)
    }

    #[inline]
    fn set(&mut self, kind: Kind, form: Form, text: std::ops::Range<usize>, end: usize) {
        (self.token.kind, self.token.form, self.token.text) = (kind, form, &self.text[text]);
        self.end = end;
    }

    fn count_lines(&mut self, from: usize, to: usize) {
        let mark = Mark { offset: from, ..self.mark() }.moved_to(self.text, to);
        (self.line, self.line_start) = (mark.line, mark.line_start);
    }

    /// Moves to the next token.
    pub(super) fn advance(&mut self) {
        if self.quoted {
            self.quoted = false;
            self.count_lines(self.token.start, self.end);
        }
        let mut at = self.end;
        let first = loop {
            match self.byte(at) {
                b' ' | b'\t' | b'\r' => at += 1,
                b'\n' => {
                    at += 1;
                    (self.line, self.line_start) = (self.line.wrapping_add(1), at);
                }
                b';' | b'/' => match comment_end(self.text, at) {
                    Some(end) => {
                        if self.byte(at) == b'/' {
                            self.count_lines(at, end);
                        }
                        at = end;
                    }
                    None => break b'/',
                },
                first => break first,
            }
        };
        self.token.start = at;
        match first {
            b'a'..=b'z' | b'A'..=b'Z' | b'_' => {
                let end = self.end_of(at + 1, WORD);
                self.set(Kind::Word, Form::Plain, at..end, end);
                self.extend_to_label();
            }
            b',' | b'=' | b'(' | b')' | b'[' | b']' | b'{' | b'}' | b'<' | b'>' | b'*' | b'|' | b':' => {
                self.punctuation(at, first)
            }
            b'%' => self.name(Kind::Local, at),
            b'0'..=b'9' => self.number(at, at),
            b'@' => self.name(Kind::Global, at),
            b'!' => self.after_bang(at),
            _ => self.rare_token(at, first),
        }
    }

    #[inline]
    fn punctuation(&mut self, at: usize, byte: u8) {
        (self.token.kind, self.token.number, self.end) = (Kind::Punctuation, byte.into(), at + 1);
    }

    fn rare_token(&mut self, at: usize, first: u8) {
        match (first, self.byte(at + 1)) {
            (b'-' | b'+', b'0'..=b'9') => self.number(at, at + 1),
            (b'#', b'0'..=b'9') => self.numbered(Kind::Group, at),
            (b'#', _) => self.name(Kind::Record, at),
            (b'^', _) => self.name(Kind::Summary, at),
            (b'"', _) => {
                self.string(Kind::String, at);
                if self.token.kind == Kind::String && self.byte(self.end) == b':' {
                    (self.token.kind, self.end) = (Kind::Label, self.end + 1);
                }
            }
            (b'$' | b'.' | b'-', _) => {
                match first {
                    b'$' => self.name(Kind::Comdat, at),
                    _ if self.text[at..].starts_with(b"...") => {
                        self.set(Kind::Ellipsis, Form::Plain, 0..0, at + 3)
                    }
                    _ => self.set(Kind::Invalid, Form::Plain, 0..0, at + 1),
                }
                if !self.quoted {
                    self.extend_to_label();
                }
            }
            _ if at == self.text.len() => self.set(Kind::End, Form::Plain, 0..0, at),
            _ => self.set(Kind::Invalid, Form::Plain, 0..0, at + 1),
        }
    }

    /// Makes the token a label, if the name that it starts ends in a colon.
    #[inline]
    fn extend_to_label(&mut self) {
        let next = self.byte(self.end);
        if next != b':' && !is_name_byte(next) {
            return;
        }
        let end = self.end_of(self.end, NAME);
        if self.byte(end) == b':' {
            self.set(Kind::Label, Form::Plain, self.token.start..end, end + 1);
        } else if end - self.end > 32 {
            // No valid text glues so many tokens together, and looking ahead from each would be quadratic.
            self.set(Kind::Invalid, Form::Plain, 0..0, end);
        }
    }

    #[inline]
    fn numbered(&mut self, kind: Kind, sigil: usize) {
        let (end, number) = self.digits(sigil + 1);
        let fits = end - sigil <= 19 && number < u32::MAX.into();
        self.set(if fits { kind } else { Kind::Invalid }, Form::Number, sigil + 1..end, end);
        self.token.number = number;
    }

    #[inline]
    fn name(&mut self, kind: Kind, sigil: usize) {
        match self.byte(sigil + 1) {
            b'0'..=b'9' => self.numbered(kind, sigil),
            b'"' => self.string(kind, sigil + 1),
            _ => {
                let end = self.end_of(sigil + 1, NAME);
                self.set(
                    if end > sigil + 1 { kind } else { Kind::Invalid },
                    Form::Plain,
                    sigil + 1..end,
                    end,
                );
            }
        }
    }

    fn string(&mut self, kind: Kind, quote: usize) {
        self.quoted = true;
        match memchr(b'"', &self.text[quote + 1..]) {
            Some(length) => self.set(kind, Form::Escaped, quote + 1..quote + 1 + length, quote + length + 2),
            None => self.set(Kind::Invalid, Form::Escaped, 0..0, self.text.len()),
        }
    }

    #[inline]
    fn after_bang(&mut self, at: usize) {
        if self.byte(at + 1).is_ascii_digit() {
            return self.numbered(Kind::Node, at);
        }
        let (mut end, mut form) = (self.end_of(at + 1, NAME), Form::Plain);
        while self.byte(end) == b'\\' {
            (end, form) = (self.end_of(end + 1, NAME), Form::Escaped);
        }
        if end == at + 1 {
            self.punctuation(at, b'!')
        } else {
            self.set(Kind::MetadataName, form, at + 1..end, end)
        }
    }

    fn number(&mut self, start: usize, digits: usize) {
        let (mut end, number) = self.digits(digits);
        let form = if end - digits <= 19 { Form::Number } else { Form::Plain };
        self.token.number = number;
        match self.byte(end) {
            b':' if start == digits && form == Form::Number && number < u32::MAX.into() => {
                return self.set(Kind::Label, form, start..end, end + 1);
            }
            b'x' if &self.text[start..end] == b"0" => {
                end = self.end_of(end, WORD);
                self.set(Kind::Float, Form::Plain, start..end, end);
            }
            b'.' => {
                end = self.digits(end + 1).0;
                let exponent = end + 1 + usize::from(matches!(self.byte(end + 1), b'-' | b'+'));
                if matches!(self.byte(end), b'e' | b'E') && self.byte(exponent).is_ascii_digit() {
                    end = self.digits(exponent).0;
                }
                self.set(Kind::Float, Form::Plain, start..end, end);
            }
            _ if self.byte(start) == b'+' => self.set(Kind::Invalid, form, start..end, end),
            _ => self.set(Kind::Integer, form, start..end, end),
        }
        self.extend_to_label();
    }

    /// Moves past the bracket that closes the token, without splitting what lies between. Gives whether a
    /// metadata string or tuple may be spelt out there, or `None` if nothing closes it.
    pub(super) fn skip_brackets(&mut self, open: u8, close: u8) -> Option<bool> {
        let text = self.text;
        let (mut at, mut depth, mut has_metadata) = (self.end, 1usize, false);
        while depth > 0 {
            let found = at + memchr3(open, close, b'"', &text[at..])?;
            if let Some(end) = comment_around(text, at, found) {
                at = end;
                continue;
            }
            has_metadata |= text[at..found].trim_ascii_end().ends_with(b"!");
            at = found + 1;
            match text[found] {
                b'"' => at += memchr(b'"', &text[at..])? + 1,
                byte if byte == open => depth += 1,
                _ => depth -= 1,
            }
        }
        self.seek(self.mark().moved_to(text, at));
        Some(has_metadata)
    }
}

/// The end of the comment that starts at `at`, if one does.
fn comment_end(text: &[u8], at: usize) -> Option<usize> {
    match &text[at..] {
        [b';', rest @ ..] => Some(at + 1 + memchr2(b'\n', b'\r', rest).unwrap_or(rest.len())),
        [b'/', b'*', rest @ ..] => {
            Some(at + 2 + memmem::find(rest, b"*/").map_or(rest.len(), |length| length + 2))
        }
        _ => None,
    }
}

/// The end of the comment that `found` lies in, if any. No string lies between `from` and `found`.
fn comment_around(text: &[u8], mut from: usize, found: usize) -> Option<usize> {
    let line_comment = |from: usize, to: usize| {
        memrchr3(b';', b'\n', b'\r', &text[from..to])
            .filter(|&last| text[from + last] == b';')
            .map(|last| from + last)
    };
    while let Some(slash) = memchr(b'/', &text[from..found]) {
        let start = line_comment(from, from + slash).unwrap_or(from + slash);
        from = comment_end(text, start).unwrap_or(start + 1);
        if from > found {
            return Some(from);
        }
    }
    comment_end(text, line_comment(from, found)?)
}
