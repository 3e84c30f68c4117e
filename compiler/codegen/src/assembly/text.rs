//! A buffer for assembly text, which formats numbers and strings without `std::fmt`.

use super::Reference;

/// Assembly text being printed. Every method appends.
#[derive(Default)]
pub struct Text(pub(super) Vec<u8>);

impl Text {
    /// The text so far.
    pub fn as_bytes(&self) -> &[u8] {
        &self.0
    }

    /// Appends a string or bytes as they are.
    #[inline]
    pub fn push(&mut self, text: impl AsRef<[u8]>) -> &mut Self {
        self.0.extend_from_slice(text.as_ref());
        self
    }

    /// Appends a number in decimal.
    pub fn decimal(&mut self, number: impl Into<i64>) -> &mut Self {
        self.signed::<10>(number.into(), "")
    }

    /// Appends a number in hexadecimal, with `0x`.
    pub fn hex(&mut self, number: impl Into<i64>) -> &mut Self {
        self.signed::<16>(number.into(), "0x")
    }

    #[inline]
    fn signed<const RADIX: u64>(&mut self, number: i64, prefix: &str) -> &mut Self {
        if number < 0 {
            self.push("-");
        }
        self.push(prefix);
        let (start, mut rest) = (self.0.len(), number.unsigned_abs());
        loop {
            self.0.push(b"0123456789abcdef"[(rest % RADIX) as usize]);
            rest /= RADIX;
            if rest == 0 {
                break;
            }
        }
        self.0[start..].reverse();
        self
    }

    /// Appends a symbol and its addend. A negative one is written `+-8`, the only form that some
    /// assemblers take inside an operand.
    pub fn reference(&mut self, reference: Reference<'_>) -> &mut Self {
        self.push(reference.name);
        if reference.addend == 0 { self } else { self.push("+").decimal(reference.addend) }
    }

    /// Appends bytes as a string of printable ASCII with C's escapes.
    pub(super) fn string(&mut self, bytes: &[u8]) -> &mut Self {
        self.push("\"");
        for &byte in bytes {
            match byte {
                b'"' | b'\\' => self.push([b'\\', byte]),
                b'\n' => self.push("\\n"),
                b'\t' => self.push("\\t"),
                b' '..=b'~' => self.push([byte]),
                _ => self.push([b'\\', b'0' + (byte >> 6), b'0' + (byte >> 3 & 7), b'0' + (byte & 7)]),
            };
        }
        self.push("\"")
    }

    /// Appends a name in quotes, in which any byte but a quote and a backslash stands for itself.
    pub(crate) fn quoted_name(&mut self, name: &[u8]) -> &mut Self {
        self.push("\"");
        for &byte in name {
            if matches!(byte, b'"' | b'\\') {
                self.push("\\");
            }
            self.push([byte]);
        }
        self.push("\"")
    }
}
