//! PTX as it is written: what the parser makes of text, before any name has a meaning.

mod declaration;
mod expression;
mod lexer;
mod parser;

use std::ops::Range;

use outrigger_ir::Error;

pub(crate) use self::parser::{fragment, program, starts_program};
use super::format::Format;

/// Line and column, both from 1.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Place(pub(crate) u32, pub(crate) u32);

impl Place {
    pub(crate) fn locate(self, error: Error) -> Error {
        error.at(self.0, self.1)
    }
}

/// A whole file.
#[derive(Default)]
pub(crate) struct Program<'a> {
    pub(crate) variables: Vec<Variable<'a>>,
    pub(crate) functions: Vec<Function<'a>>,
    /// Each alias, and the function that it stands for.
    pub(crate) aliases: Vec<(Place, &'a str, &'a str)>,
    /// The source files, by the numbers that `.loc` gives them.
    pub(crate) files: Vec<(u64, &'a str)>,
    /// The offset of the first declaration.
    pub(crate) start: usize,
}

/// Who else sees a function or a variable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Visibility {
    Own,
    Extern,
    Visible,
    Weak,
}

/// A function, or the prototype of a call.
pub(crate) struct Function<'a> {
    pub(crate) place: Place,
    pub(crate) visibility: Visibility,
    pub(crate) is_kernel: bool,
    pub(crate) name: &'a str,
    pub(crate) result: Option<Variable<'a>>,
    pub(crate) parameters: Vec<Variable<'a>>,
    /// Such as `maxntid`, each with its numbers.
    pub(crate) directives: Vec<(&'a str, Vec<u64>)>,
    pub(crate) body: Option<Vec<Statement<'a>>>,
}

/// A variable, a parameter or some registers.
#[derive(Clone)]
pub(crate) struct Variable<'a> {
    pub(crate) place: Place,
    pub(crate) visibility: Visibility,
    /// The state space, without its dot.
    pub(crate) space: &'a str,
    pub(crate) alignment: u64,
    pub(crate) format: Format,
    pub(crate) lanes: u64,
    pub(crate) name: &'a str,
    /// The 5 of `%r<5>`.
    pub(crate) count: Option<u64>,
    pub(crate) is_array: bool,
    /// In bytes; 0 for an array that doesn't say.
    pub(crate) size: u64,
    pub(crate) pointee: Option<Pointee<'a>>,
    /// Values by their rising offsets. All else is zero.
    pub(crate) initializer: Vec<(u64, Datum<'a>)>,
}

/// The `.ptr` attribute of a kernel's parameter.
#[derive(Clone)]
pub(crate) struct Pointee<'a> {
    /// Empty for a generic address.
    pub(crate) space: &'a str,
    /// Where the attribute stands in the text.
    pub(crate) span: Range<usize>,
}

/// One value of an initializer.
#[derive(Clone, Copy)]
pub(crate) enum Datum<'a> {
    Constant(Constant),
    Address(Reference<'a>),
    /// The byte of an address that has this number.
    Byte(Reference<'a>, u32),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Reference<'a> {
    pub(crate) name: &'a str,
    pub(crate) is_generic: bool,
    pub(crate) offset: i64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Constant {
    Signed(i64),
    Unsigned(u64),
    /// The exact bits of a `0f` literal.
    Single(u32),
    Double(f64),
}

/// Braces don't nest here: they are statements too.
pub(crate) enum Statement<'a> {
    /// With the labels that stand directly in the scope, since they are known before they come.
    Open(Vec<(Place, &'a str)>),
    Close,
    Label(Place, &'a str),
    Variable(Box<Variable<'a>>),
    /// A named list of labels or functions.
    Targets(Place, &'a str, Vec<&'a str>),
    Prototype(&'a str, Box<Function<'a>>),
    /// `.loc`: file, line and column.
    Source([u64; 3]),
    Instruction(Instruction<'a>),
}

pub(crate) struct Instruction<'a> {
    pub(crate) place: Place,
    pub(crate) guard: Option<Operand<'a>>,
    pub(crate) name: &'a str,
    /// Without their dots.
    pub(crate) modifiers: Vec<&'a str>,
    pub(crate) operands: Vec<Operand<'a>>,
    /// The offset after its semicolon.
    pub(crate) end: usize,
}

#[derive(Clone, Debug)]
pub(crate) enum Operand<'a> {
    /// A name, and what follows its dot, if anything does.
    Name(&'a str, &'a str),
    /// `name+4`.
    Offset(&'a str, i64),
    /// `!p`.
    Not(&'a str),
    Constant(Constant),
    /// `_`.
    Sink,
    /// In brackets. Only those of textures and surfaces have several parts.
    Address(Vec<Operand<'a>>),
    /// In braces.
    Vector(Vec<Operand<'a>>),
    /// In parentheses.
    List(Vec<Operand<'a>>),
    /// `a|b`.
    Pair(Box<[Operand<'a>; 2]>),
}

impl<'a> Operand<'a> {
    /// The name and the offset, of `name` or `name+4`.
    pub(crate) fn as_named(&self) -> Option<(&'a str, i64)> {
        match *self {
            Self::Name(name, "") => Some((name, 0)),
            Self::Offset(name, offset) => Some((name, offset)),
            _ => None,
        }
    }

    /// The same, of `[name]` or `[name+4]`.
    pub(crate) fn as_named_address(&self) -> Option<(&'a str, i64)> {
        match self {
            Self::Address(parts) if parts.len() == 1 => parts[0].as_named(),
            _ => None,
        }
    }
}

impl Constant {
    pub(crate) fn as_int(self) -> Option<u64> {
        match self {
            Self::Signed(number) => Some(number as u64),
            Self::Unsigned(number) => Some(number),
            Self::Single(_) | Self::Double(_) => None,
        }
    }

    pub(crate) fn to_double(self) -> f64 {
        match self {
            Self::Signed(number) => number as f64,
            Self::Unsigned(number) => number as f64,
            Self::Single(bits) => f32::from_bits(bits).into(),
            Self::Double(number) => number,
        }
    }
}

/// The bytes that a string stands for. A backslash starts up to three octal digits, or else quotes what follows.
pub(super) fn unescape(text: &str) -> Vec<u8> {
    let (mut rest, mut bytes) = (text.bytes().peekable(), Vec::new());
    while let Some(byte) = rest.next() {
        let digits = std::iter::from_fn(|| rest.next_if(|it| byte == b'\\' && matches!(it, b'0'..=b'7')));
        let octal = digits.take(3).map(|digit| digit - b'0').reduce(|number, digit| number << 3 | digit);
        bytes.extend(if byte == b'\\' { octal.or_else(|| rest.next()) } else { Some(byte) });
    }
    bytes
}
