//! Splits assembly text into words and strings.

use outrigger_ir::Error;

/// A run of characters up to white space or a comment. Within quotes or after a backslash, neither ends it.
#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub text: &'a [u8],
    pub line: u32,
    pub column: u32,
}

impl Token<'_> {
    pub fn locate(&self, error: Error) -> Error {
        error.at(self.line, self.column)
    }

    /// The name after `Op`, if it looks like an instruction's. Enumerants such as `OpenCL` don't.
    pub fn opcode(&self) -> Option<&[u8]> {
        self.text.strip_prefix(b"Op").filter(|name| name.first().is_some_and(u8::is_ascii_uppercase))
    }

    /// What a string literal holds; `None` for anything else.
    pub fn string(&self) -> Option<Vec<u8>> {
        let (mut rest, mut string) = (self.text.strip_prefix(b"\"")?, Vec::new());
        loop {
            rest = match rest {
                [b'"'] => return Some(string),
                [] | [b'"', ..] => return None,
                [b'\\', byte, rest @ ..] | [b'\r', byte @ b'\n', rest @ ..] | [byte, rest @ ..] => {
                    string.push(*byte);
                    rest
                }
            };
        }
    }
}

#[derive(Clone)]
pub(super) struct Lexer<'a> {
    text: &'a [u8],
    offset: usize,
    line: u32,
    line_start: usize,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a [u8]) -> Self {
        Self {
            text: text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text),
            offset: 0,
            line: 1,
            line_start: 0,
        }
    }

    /// The comments and white space before the first token.
    pub fn header(mut self) -> &'a [u8] {
        self.skip_space();
        &self.text[..self.offset]
    }

    /// Steps over bytes as long as `takes` says so.
    fn advance(&mut self, mut takes: impl FnMut(u8) -> bool) {
        while let Some(&byte) = self.text.get(self.offset).filter(|&&byte| takes(byte)) {
            self.offset += 1;
            if byte == b'\n' {
                (self.line, self.line_start) = (self.line.saturating_add(1), self.offset);
            }
        }
    }

    fn skip_space(&mut self) {
        let mut comment = false;
        self.advance(|byte| {
            comment = byte == b';' || comment && !matches!(byte, b'\n' | b'\r');
            comment || byte.is_ascii_whitespace()
        });
    }
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        self.skip_space();
        let (start, line, column) = (self.offset, self.line, (self.offset - self.line_start + 1) as u32);
        if self.text.get(start) == Some(&b'=') {
            self.offset += 1;
        } else {
            let (mut quoted, mut escaped) = (false, false);
            self.advance(|byte| {
                let literal = std::mem::take(&mut escaped);
                escaped = !literal && byte == b'\\';
                quoted ^= !literal && byte == b'"';
                literal || quoted || !(byte.is_ascii_whitespace() || matches!(byte, b';' | b'='))
            });
        }
        (self.offset > start).then(|| Token { text: &self.text[start..self.offset], line, column })
    }
}
