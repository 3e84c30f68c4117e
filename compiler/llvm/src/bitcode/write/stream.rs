//! The bitstream container. Each block fills a buffer of its own, so blocks can be built in any order, and
//! each record takes the first abbreviation that it fits.

use crate::bitcode::codes::{CHAR6, block, constant, encoding, entry, function, metadata, sundry, types};

#[derive(Clone, Copy)]
enum Field {
    Literal(u64),
    Fixed(u32),
    Variable(u32),
    Char6,
    /// All remaining operands, each as the next field says.
    Array,
    Blob,
}

use Field::*;

/// The abbreviations of each kind of block: a record's code, and how its operands are held.
fn abbreviations(kind: u32) -> &'static [(u32, &'static [Field])] {
    const NUMBER: Field = Variable(6);
    const FLAG: Field = Fixed(1);
    const SHORT: Field = Variable(4);
    match kind {
        block::FUNCTION => &[
            (function::LOAD, &[NUMBER, NUMBER, SHORT, FLAG]),
            (function::STORE, &[NUMBER, NUMBER, SHORT, FLAG]),
            (function::GEP, &[Fixed(3), NUMBER, NUMBER, NUMBER]),
            (function::GEP, &[Fixed(3), NUMBER, Array, NUMBER]),
            (function::BINARY, &[NUMBER, NUMBER, Fixed(4)]),
            (function::BINARY, &[NUMBER, NUMBER, Fixed(4), SHORT]),
            (function::CAST, &[NUMBER, NUMBER, Fixed(4)]),
            (function::COMPARE, &[NUMBER, NUMBER, Fixed(6)]),
            (function::BR, &[NUMBER]),
            (function::BR, &[NUMBER, NUMBER, SHORT]),
            (function::LOCATION, &[Variable(8), NUMBER, Variable(8), NUMBER, FLAG, Literal(0), Literal(0)]),
            (function::SAME_LOCATION, &[]),
        ],
        block::CONSTANTS => &[
            (constant::SET_TYPE, &[NUMBER]),
            (constant::INTEGER, &[Variable(8)]),
            (constant::NULL, &[]),
            (constant::AGGREGATE, &[Array, Variable(8)]),
            (constant::C_STRING, &[Array, Char6]),
            (constant::C_STRING, &[Array, Fixed(8)]),
            (constant::STRING, &[Array, Fixed(8)]),
        ],
        block::NAMES => &[
            (sundry::VALUE_NAME, &[Variable(8), Array, Char6]),
            (sundry::VALUE_NAME, &[Variable(8), Array, Fixed(8)]),
            (sundry::BLOCK_NAME, &[Variable(8), Array, Char6]),
            (sundry::BLOCK_NAME, &[Variable(8), Array, Fixed(8)]),
        ],
        block::TYPES => &[(types::NAME, &[Array, Char6]), (types::NAME, &[Array, Fixed(8)])],
        block::METADATA => &[(metadata::STRINGS, &[NUMBER, NUMBER, Blob])],
        block::STRING_TABLE => &[(sundry::STRING_TABLE, &[Blob])],
        _ => &[],
    }
}

/// The kinds of block that a module has many of. The block-information block defines their abbreviations.
const REPEATED: [u32; 4] = [block::FUNCTION, block::CONSTANTS, block::NAMES, block::METADATA];

fn char6(character: u64) -> Option<u64> {
    CHAR6.iter().position(|&other| u64::from(other) == character).map(|index| index as u64)
}

impl Field {
    fn holds(self, number: u64) -> bool {
        match self {
            Literal(literal) => number == literal,
            Fixed(width) => number >> width == 0,
            Variable(_) => true,
            Char6 => char6(number).is_some(),
            Array | Blob => false,
        }
    }
}

fn fits(fields: &[Field], operands: &[u64]) -> bool {
    match (fields, operands) {
        ([] | [Blob], []) => true,
        ([Array, element], _) => operands.iter().all(|&operand| element.holds(operand)),
        ([field, fields @ ..], [operand, operands @ ..]) => field.holds(*operand) && fits(fields, operands),
        _ => false,
    }
}

/// Bits, packed from the least significant.
#[derive(Default)]
pub(super) struct Bits {
    bytes: Vec<u8>,
    pending: u64,
    pending_width: u32,
}

impl Bits {
    fn fixed(&mut self, number: u64, width: u32) {
        self.pending |= number << self.pending_width;
        self.pending_width += width;
        if self.pending_width >= 32 {
            self.bytes.extend((self.pending as u32).to_le_bytes());
            self.pending >>= 32;
            self.pending_width -= 32;
        }
    }

    pub(super) fn variable(&mut self, mut number: u64, width: u32) {
        let more = 1 << (width - 1);
        while number >= more {
            self.fixed(number & (more - 1) | more, width);
            number >>= width - 1;
        }
        self.fixed(number, width);
    }

    fn align(&mut self) {
        self.fixed(0, (32 - self.pending_width) % 32);
    }

    /// Whole words, from a word's start.
    fn words(&mut self, bytes: &[u8]) {
        self.align();
        self.bytes.extend(bytes);
        self.bytes.resize(self.bytes.len().next_multiple_of(4), 0);
    }

    pub(super) fn finish(mut self) -> Vec<u8> {
        self.align();
        self.bytes
    }

    fn field(&mut self, field: Field, number: u64) {
        match field {
            Fixed(width) => self.fixed(number, width),
            Variable(width) => self.variable(number, width),
            Char6 => self.fixed(char6(number).unwrap_or(0), 6),
            Literal(_) | Array | Blob => {}
        }
    }
}

/// A block that is being written.
pub(crate) struct Block {
    kind: u32,
    entry_width: u32,
    bits: Bits,
}

impl Block {
    /// The outermost level, which holds only blocks.
    pub(crate) fn file(magic: &[u8]) -> Self {
        Self { kind: u32::MAX, entry_width: 2, bits: Bits { bytes: magic.to_vec(), ..Bits::default() } }
    }

    pub(crate) fn new(kind: u32) -> Self {
        let last_entry = entry::PLAIN_RECORD + abbreviations(kind).len() as u32;
        let mut block = Self { kind, entry_width: last_entry.ilog2() + 1, bits: Bits::default() };
        if !REPEATED.contains(&kind) {
            block.define_abbreviations(kind);
        }
        block
    }

    /// The block-information block.
    pub(crate) fn info() -> Self {
        let mut info = Self::new(block::INFO);
        for kind in REPEATED {
            info.record(sundry::SET_BLOCK, &[kind.into()]);
            info.define_abbreviations(kind);
        }
        info
    }

    fn entry(&mut self, entry: u32) {
        self.bits.fixed(entry.into(), self.entry_width);
    }

    fn define_abbreviations(&mut self, kind: u32) {
        for &(code, fields) in abbreviations(kind) {
            self.entry(entry::DEFINE_ABBREVIATION);
            self.bits.variable(fields.len() as u64 + 1, 5);
            for &field in [Literal(code.into())].iter().chain(fields) {
                let (encoding, width) = match field {
                    Literal(literal) => {
                        self.bits.fixed(1, 1);
                        self.bits.variable(literal, 8);
                        continue;
                    }
                    Fixed(width) => (encoding::FIXED, Some(width)),
                    Variable(width) => (encoding::VARIABLE, Some(width)),
                    Char6 => (encoding::CHAR6, None),
                    Array => (encoding::ARRAY, None),
                    Blob => (encoding::BLOB, None),
                };
                self.bits.fixed(u64::from(encoding) << 1, 4);
                width.into_iter().for_each(|width| self.bits.variable(width.into(), 5));
            }
        }
    }

    pub(crate) fn record(&mut self, code: u32, operands: &[u64]) {
        let mut candidates = (entry::FIRST_ABBREVIATION..).zip(abbreviations(self.kind));
        let Some((number, (_, fields))) = candidates.find(|(_, it)| it.0 == code && fits(it.1, operands))
        else {
            self.entry(entry::PLAIN_RECORD);
            for &number in [code.into(), operands.len() as u64].iter().chain(operands) {
                self.bits.variable(number, 6);
            }
            return;
        };
        self.entry(number);
        let scalars = fields.iter().take_while(|field| !matches!(field, Array | Blob)).count();
        fields
            .iter()
            .zip(&operands[..scalars])
            .for_each(|(&field, &operand)| self.bits.field(field, operand));
        if let [Array, element] = fields[scalars..] {
            self.bits.variable((operands.len() - scalars) as u64, 6);
            operands[scalars..].iter().for_each(|&operand| self.bits.field(element, operand));
        }
    }

    /// A record of some numbers and then a string.
    pub(crate) fn text(&mut self, code: u32, numbers: &[u64], text: &[u8]) {
        self.record(code, &numbers.iter().copied().chain(characters(text)).collect::<Vec<_>>());
    }

    /// A record whose abbreviation ends in a blob.
    pub(crate) fn blob(&mut self, code: u32, operands: &[u64], blob: &[u8]) {
        self.record(code, operands);
        self.bits.variable(blob.len() as u64, 6);
        self.bits.words(blob);
    }

    /// Ends `inner` and puts it here, unless nothing was written to it.
    pub(crate) fn nest(&mut self, mut inner: Self) {
        if inner.bits.bytes.is_empty() && inner.bits.pending_width == 0 {
            return;
        }
        inner.entry(entry::END_BLOCK);
        let bytes = inner.bits.finish();
        self.entry(entry::BEGIN_BLOCK);
        self.bits.variable(inner.kind.into(), 8);
        self.bits.variable(inner.entry_width.into(), 4);
        self.bits.align();
        self.bits.fixed(bytes.len() as u64 / 4, 32);
        self.bits.words(&bytes);
    }

    pub(crate) fn finish(self) -> Vec<u8> {
        self.bits.finish()
    }
}

pub(super) fn characters(text: &[u8]) -> impl Iterator<Item = u64> {
    text.iter().map(|&byte| byte.into())
}
