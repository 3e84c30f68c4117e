//! The code of one function before the module has given out its ids.
//!
//! A word whose top bit is set is an id: of one of the function's own results, or of one of its keys.

use outrigger_ir::{ConstantId, GlobalId, Name, Type};
use spirv::{BuiltIn, Op};

use super::storage::Typed;
use crate::module::{Code, INSTRUCTION_WORDS, Id};

const OWN: u32 = 0b10 << 30;
const SHARED: u32 = 0b11 << 30;

/// The id of a function's result `number`.
#[inline]
pub(crate) const fn own(number: u32) -> Id {
    OWN | number
}

/// The id of what a function's key `number` stands for.
#[inline]
pub(crate) const fn shared(number: u32) -> Id {
    SHARED | number
}

/// Something that the module declares once, for all functions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Key {
    Type(Typed),
    /// The type that a function's parameter turns out to have.
    Parameter(GlobalId, u32),
    /// The type of a pointer to a function of this type.
    FunctionPointer(Type),
    /// A number or an address; in a vector, each lane.
    Scalar(Type, u64),
    Null(Typed),
    Undefined(Typed),
    Constant(ConstantId),
    /// A specialization constant: its number, its type and its default.
    Specialization(u32, Type, u64),
    /// The type and the operands of `OpConstantSampler`.
    Sampler(Type, [u8; 3]),
    Variable(GlobalId),
    /// A copy in constant memory of a variable that holds a string.
    Text(GlobalId),
    Function(GlobalId),
    Routine(Name),
    /// The address of a function, as an integer.
    FunctionAddress(GlobalId),
    /// The variable that holds a built-in of this type.
    Input(BuiltIn, Type),
    /// The path of a source file, by its directory and name.
    SourceFile(Name, Name),
    /// The import of `OpenCL.std`.
    OpenCl,
}

/// Instructions whose ids are still the function's own.
#[derive(Clone, Default)]
pub(crate) struct Stream {
    pub(crate) words: Vec<u32>,
    /// The words that would pass for ids, each with its position, where a zero stands.
    literals: Vec<(usize, u32)>,
}

impl Stream {
    /// Adds a short instruction, in which no literal has its top bit set.
    #[inline]
    pub(crate) fn push(&mut self, op: Op, operands: &[u32]) {
        self.words.push((operands.len() as u32 + 1) << 16 | op as u32);
        self.words.extend_from_slice(operands);
    }

    /// Starts an instruction of any length, and gives its position for [`Self::end`].
    #[inline]
    pub(crate) fn begin(&mut self, operands: &[u32]) -> usize {
        self.words.push(0);
        self.words.extend_from_slice(operands);
        self.words.len() - operands.len() - 1
    }

    #[inline]
    pub(crate) fn literal(&mut self, word: u32) {
        self.words.push(0);
        self.set_literal(self.words.len() - 1, word);
    }

    #[inline]
    fn set_literal(&mut self, position: usize, word: u32) {
        if word < OWN { self.words[position] = word } else { self.literals.push((position, word)) }
    }

    /// Ends the instruction at `start`, and tells whether it is short enough.
    #[inline]
    #[must_use]
    pub(crate) fn end(&mut self, op: Op, start: usize) -> bool {
        let count = self.words.len() - start;
        self.set_literal(start, (count as u32) << 16 | op as u32);
        count <= INSTRUCTION_WORDS
    }

    /// Gives the words their last form. The function's results start at `first`, and its keys have these `ids`.
    pub(crate) fn relocate(&mut self, first: Id, ids: &[Id]) {
        for word in &mut self.words {
            *word = match *word {
                SHARED.. => ids[(*word - SHARED) as usize],
                OWN.. => first + (*word - OWN),
                literal => literal,
            };
        }
        self.literals.iter().for_each(|&(position, word)| self.words[position] = word);
    }

    /// Appends the relocated instructions, but for those that start at the rising positions `dropped`.
    pub(crate) fn copy_to(&self, code: &mut Code, dropped: impl IntoIterator<Item = usize>) {
        let mut next = 0;
        for start in dropped {
            code.extend(&self.words[next..start]);
            next = start + (self.words[start] >> 16) as usize;
        }
        code.extend(&self.words[next..]);
    }
}
