//! Runs of instructions as flat words: how they are written, and how they are read.

use outrigger_ir::{Error, Result, error};
use spirv::Op;

use super::Id;

/// The most words in an instruction, its first included.
pub(crate) const INSTRUCTION_WORDS: usize = 0xffff;

/// Whole instructions, one after another.
#[derive(Clone, Debug, Default)]
pub(crate) struct Code {
    words: Vec<u32>,
    /// Where the first word stood in the binary that this was decoded from.
    start: u32,
    /// The first instruction that was left out for having too many words, which makes encoding fail.
    pub(super) overlong: Option<Op>,
}

impl Code {
    /// `words` must be whole instructions, which stood at the word `start` of a binary.
    pub(super) fn decoded(words: Vec<u32>, start: u32) -> Self {
        Self { words, start, overlong: None }
    }

    /// Adds an instruction. Its result type and result, if it has them, are its first operands.
    #[inline]
    pub fn push(&mut self, op: Op, operands: &[u32]) {
        self.begin(op).words(operands);
    }

    /// Adds an instruction piece by piece. It ends when the builder is dropped.
    #[inline]
    pub fn begin(&mut self, op: Op) -> Builder<'_> {
        let first = self.words.len();
        self.words.push(0);
        Builder { code: self, first, op }
    }

    /// Adds whole instructions.
    pub fn extend(&mut self, words: &[u32]) {
        self.words.extend_from_slice(words);
    }

    pub fn words(&self) -> &[u32] {
        &self.words
    }

    pub fn iter(&self) -> Instructions<'_> {
        Instructions { words: &self.words, offset: self.start }
    }
}

/// An instruction that is being added to a [`Code`].
pub(crate) struct Builder<'a> {
    code: &'a mut Code,
    first: usize,
    op: Op,
}

impl Builder<'_> {
    #[inline]
    pub fn word(&mut self, word: u32) -> &mut Self {
        self.code.words.push(word);
        self
    }

    #[inline]
    pub fn words(&mut self, words: &[u32]) -> &mut Self {
        self.code.words.extend_from_slice(words);
        self
    }

    /// Adds a literal string, which a zero byte in `text` would end.
    pub fn string(&mut self, text: impl AsRef<[u8]>) -> &mut Self {
        push_string(&mut self.code.words, text.as_ref());
        self
    }
}

/// Appends the words of a literal string, which a zero byte in `text` would end.
pub(crate) fn push_string(words: &mut Vec<u32>, text: &[u8]) {
    let end = text.iter().position(|&byte| byte == 0).unwrap_or(text.len());
    let (whole, rest) = text[..end].as_chunks();
    let mut last = [0; 4];
    last[..rest.len()].copy_from_slice(rest);
    words.extend(whole.iter().chain([&last]).map(|&bytes| u32::from_le_bytes(bytes)));
}

impl Drop for Builder<'_> {
    #[inline]
    fn drop(&mut self) {
        let count = self.code.words.len() - self.first;
        if count <= INSTRUCTION_WORDS {
            self.code.words[self.first] = (count as u32) << 16 | self.op as u32;
        } else {
            self.code.words.truncate(self.first);
            self.code.overlong.get_or_insert(self.op);
        }
    }
}

/// The instructions of a [`Code`], in order.
#[derive(Clone, Debug)]
pub(crate) struct Instructions<'a> {
    words: &'a [u32],
    offset: u32,
}

impl<'a> Iterator for Instructions<'a> {
    type Item = Instruction<'a>;

    #[inline]
    fn next(&mut self) -> Option<Instruction<'a>> {
        let first = *self.words.first()?;
        let (words, rest) = self.words.split_at((first >> 16) as usize);
        let instruction = Instruction { opcode: first as u16, offset: self.offset, operands: &words[1..] };
        (self.words, self.offset) = (rest, self.offset + (first >> 16));
        Some(instruction)
    }
}

/// A view of one instruction.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Instruction<'a> {
    pub opcode: u16,
    /// The index of its first word: in the binary if it was decoded, and else in its [`Code`].
    pub offset: u32,
    /// Every word after the first, so the result type and the result too.
    pub operands: &'a [u32],
}

impl<'a> Instruction<'a> {
    /// `None` for an opcode that no known version or extension has.
    #[inline]
    pub fn op(&self) -> Option<Op> {
        Op::from_u32(self.opcode.into())
    }

    #[inline]
    pub fn known_op(&self) -> Result<Op> {
        self.op().ok_or_else(|| error!("the opcode {} is not known", self.opcode))
    }

    /// Its operands, to be taken one by one.
    #[inline]
    pub fn reader(&self) -> Operands<'a> {
        Operands(self.operands)
    }

    /// Places `error` at this instruction.
    #[cold]
    pub fn locate(&self, error: Error) -> Error {
        let circumstance = match self.op() {
            Some(op) => format!("in the Op{op:?} at word {}", self.offset),
            None => format!("at word {}", self.offset),
        };
        match error.location().byte {
            Some(_) => error,
            None => error.with_circumstance(circumstance).at_byte(u64::from(self.offset) * 4),
        }
    }
}

/// The operands of an instruction that are still to be read.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Operands<'a>(pub &'a [u32]);

impl<'a> Operands<'a> {
    #[inline]
    pub fn word(&mut self) -> Result<u32> {
        self.optional().ok_or_else(missing)
    }

    #[inline]
    pub fn words<const N: usize>(&mut self) -> Result<[Id; N]> {
        let (words, rest) = self.0.split_first_chunk().ok_or_else(missing)?;
        self.0 = rest;
        Ok(*words)
    }

    #[inline]
    pub fn take(&mut self, count: usize) -> Result<&'a [u32]> {
        self.0.split_off(..count).ok_or_else(missing)
    }

    #[inline]
    pub fn optional(&mut self) -> Option<u32> {
        self.0.split_off_first().copied()
    }

    /// An enumerant, which `known` looks up. An error calls it `what`.
    pub fn enumerant<T>(&mut self, what: &str, known: fn(u32) -> Option<T>) -> Result<T> {
        let word = self.word()?;
        known(word).ok_or_else(|| error!("the {what} {word} is not known"))
    }

    /// A literal string, without the zero that ends it.
    pub fn string(&mut self) -> Result<Vec<u8>> {
        let text: Vec<u8> =
            self.0.iter().flat_map(|word| word.to_le_bytes()).take_while(|&byte| byte != 0).collect();
        self.take(text.len() / 4 + 1).map_err(|_| error!("a string has no end"))?;
        Ok(text)
    }
}

#[cold]
fn missing() -> Error {
    error!("an operand is missing")
}
