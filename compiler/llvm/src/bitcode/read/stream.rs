//! The bitstream container: bits, abbreviations, records and blocks. It knows nothing of the IR.

use std::ops::{Deref, Range};

use outrigger_ir::{Error, Result, bail, limits};

use crate::bitcode::codes::{CHAR6, block, encoding, entry, sundry};

/// The bits of a word that are left after shifting out part of a byte.
const PEEKED: u32 = 57;

/// A position in the file. Past the file's end it reads zeros, so bounds are checked once for each record.
#[derive(Clone, Copy)]
pub(super) struct Bits<'a> {
    bytes: &'a [u8],
    position: usize,
}

impl<'a> Bits<'a> {
    pub(super) fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, position: 0 }
    }

    /// At least the next [`PEEKED`] bits.
    #[inline(always)]
    fn peek(self) -> u64 {
        let byte = self.position / 8;
        let word = match self.bytes.get(byte..byte + 8).and_then(<[u8]>::first_chunk) {
            Some(&word) => u64::from_le_bytes(word),
            None => last_word(self.bytes, byte),
        };
        word >> (self.position % 8)
    }

    /// A number of at most 32 bits.
    #[inline(always)]
    fn fixed(&mut self, width: u32) -> u64 {
        let number = self.peek() & ((1 << width) - 1);
        self.position += width as usize;
        number
    }

    /// A number in chunks of `width` bits, each with a top bit that says whether another follows.
    #[inline(always)]
    fn variable(&mut self, width: u32) -> u64 {
        let more = 1 << (width - 1);
        let (mut number, mut shift) = (0, 0);
        loop {
            let chunk = self.fixed(width);
            number |= (chunk & (more - 1)) << shift;
            shift += width - 1;
            if chunk & more == 0 || shift >= u64::BITS {
                return number;
            }
        }
    }

    /// [`Self::variable`] on a copy, so that the position can stay in a register on the usual path.
    #[inline(always)]
    fn long_variable(&mut self, width: u32) -> u64 {
        #[cold]
        fn read(bytes: &[u8], position: usize, width: u32) -> (u64, usize) {
            let mut bits = Bits { bytes, position };
            (bits.variable(width), bits.position)
        }
        let number;
        (number, self.position) = read(self.bytes, self.position, width);
        number
    }

    /// [`Self::variable`] with the usual six bits. The count of chunks is hard to predict, so up to four are
    /// joined without a branch.
    #[inline(always)]
    pub(super) fn variable6(&mut self) -> u64 {
        let word = self.peek();
        let last_chunks = !word & 0b100000_100000_100000_100000;
        if last_chunks == 0 {
            return self.long_variable(6);
        }
        self.position += last_chunks.trailing_zeros() as usize + 1;
        let word = word & (last_chunks ^ (last_chunks - 1));
        (0..4).fold(0, |number, chunk| number | word >> chunk & 31 << (5 * chunk))
    }

    #[inline(always)]
    fn field(&mut self, field: &Field) -> u64 {
        let chunk = self.peek() & field.mask;
        if chunk & field.more != 0 {
            return if field.width == 6 { self.variable6() } else { self.variable(field.width) };
        }
        self.position += field.width as usize;
        chunk | field.literal
    }

    fn align(&mut self) {
        self.position = self.position.next_multiple_of(32);
    }
}

#[cold]
fn last_word(bytes: &[u8], byte: usize) -> u64 {
    bytes.iter().skip(byte).rev().fold(0, |word, &byte| word << 8 | u64::from(byte))
}

/// One number of an abbreviated record. All encodings share this form, so that reading one seldom branches.
#[derive(Clone, Copy, Default)]
struct Field {
    literal: u64,
    mask: u64,
    /// The bit that says that another chunk follows, if the encoding has one.
    more: u64,
    width: u32,
    /// Where it starts, if all fields before it have one chunk.
    shift: u32,
    char6: bool,
}

impl Field {
    fn fixed(width: u32) -> Self {
        Self { mask: (1 << width) - 1, width, ..Self::default() }
    }
}

#[derive(Clone, Copy)]
enum Tail {
    Array(Field),
    Blob,
}

struct Abbreviation {
    code: Field,
    operands: Vec<Field>,
    tail: Option<Tail>,
    /// The width of the code and the operands if each has one chunk, and the bits that say that one has more.
    /// Most records are so short, and come out of a single word.
    short: Option<(u32, u64)>,
    has_char6: bool,
}

impl Abbreviation {
    fn new(mut fields: Vec<Field>, tail: Option<Tail>) -> Self {
        let (mut width, mut more) = (0, 0);
        for field in &mut fields {
            field.shift = width.min(PEEKED);
            more |= field.more << field.shift;
            width += field.width;
        }
        let has_char6 = fields.iter().any(|it| it.char6) || matches!(tail, Some(Tail::Array(it)) if it.char6);
        let short = (width <= PEEKED).then_some((width, more));
        Self { code: fields.remove(0), operands: fields, tail, short, has_char6 }
    }

    /// Turns the operands that are six-bit characters into bytes.
    fn spell(&self, operands: &mut [u64]) {
        let in_array = matches!(self.tail, Some(Tail::Array(element)) if element.char6);
        for (index, operand) in operands.iter_mut().enumerate() {
            if self.operands.get(index).map_or(in_array, |field| field.char6) {
                *operand = CHAR6[*operand as usize % 64].into();
            }
        }
    }
}

/// The abbreviations that all blocks of a kind start with.
#[derive(Default)]
pub(super) struct SharedAbbreviations([Vec<Abbreviation>; 32]);

impl SharedAbbreviations {
    /// Adds those of the block-information block at `place`.
    pub(super) fn read(&mut self, bytes: &[u8], place: Place) -> Result<()> {
        debug_assert_eq!(place.kind, block::INFO);
        let mut stream = Stream::with_abbreviations(bytes, place, &[]);
        let (mut operands, mut kind) = (Buffer::default(), None::<usize>);
        loop {
            let entry = stream.next(&mut operands).map_err(|error| error.at_byte(stream.byte()))?;
            if let Some(shared) = kind.and_then(|kind| self.0.get_mut(kind)) {
                shared.append(&mut stream.own);
            }
            stream.own.clear();
            match entry {
                Entry::Record(sundry::SET_BLOCK) => kind = operands.first().map(|&kind| kind as usize),
                Entry::Record(_) | Entry::Block(_) => {}
                Entry::End => return Ok(()),
            }
        }
    }
}

/// Where a block stands, in bits.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub(super) kind: u32,
    entry_width: u32,
    start: usize,
    end: usize,
}

impl Place {
    /// The outermost level, which holds only blocks, in these bytes of the file.
    pub(super) fn file(bytes: Range<usize>) -> Self {
        Self { kind: u32::MAX, entry_width: 2, start: bytes.start * 8, end: bytes.end * 8 }
    }

    /// The offset of the first entry.
    pub(super) fn byte(self) -> u64 {
        self.start as u64 / 8
    }
}

/// The operands of one record after another. Its memory is never cleared, only written over.
#[derive(Default)]
pub(super) struct Buffer {
    words: Vec<u64>,
    length: usize,
}

impl Buffer {
    /// Room for `count` more operands.
    #[inline(always)]
    fn grow(&mut self, count: usize) -> &mut [u64] {
        let start = self.length;
        self.length += count;
        if self.words.len() < self.length {
            self.words.resize(self.length, 0);
        }
        &mut self.words[start..self.length]
    }
}

impl Deref for Buffer {
    type Target = [u64];
    #[inline(always)]
    fn deref(&self) -> &[u64] {
        &self.words[..self.length]
    }
}

pub(super) enum Entry {
    /// A record's code.
    Record(u32),
    /// An inner block, which the stream has already stepped over.
    Block(Place),
    End,
}

/// The entries of one block.
pub(super) struct Stream<'a> {
    bits: Bits<'a>,
    place: Place,
    shared: &'a [Abbreviation],
    own: Vec<Abbreviation>,
    entry_start: usize,
    /// The bytes of the last record that had a blob.
    pub(super) blob: &'a [u8],
}

impl<'a> Stream<'a> {
    pub(super) fn new(bytes: &'a [u8], place: Place, shared: &'a SharedAbbreviations) -> Self {
        Self::with_abbreviations(bytes, place, shared.0.get(place.kind as usize).map_or(&[], Vec::as_slice))
    }

    fn with_abbreviations(bytes: &'a [u8], place: Place, shared: &'a [Abbreviation]) -> Self {
        let bits = Bits { bytes, position: place.start };
        Self { bits, place, shared, own: Vec::new(), entry_start: place.start, blob: &[] }
    }

    /// The offset of the last entry.
    pub(super) fn byte(&self) -> u64 {
        self.entry_start as u64 / 8
    }

    /// How many bits the block has left, which bounds the count of anything that is still to come.
    #[inline]
    pub(super) fn bits_left(&self) -> usize {
        self.place.end.saturating_sub(self.bits.position)
    }

    /// The next entry. A record's operands replace what `operands` holds.
    #[inline(always)]
    pub(super) fn next(&mut self, operands: &mut Buffer) -> Result<Entry> {
        operands.length = 0;
        loop {
            self.entry_start = self.bits.position;
            let code = match self.bits.fixed(self.place.entry_width) as u32 {
                entry::END_BLOCK => return self.check_bounds().map(|()| Entry::End),
                entry::BEGIN_BLOCK => return self.inner_block().map(Entry::Block),
                entry::DEFINE_ABBREVIATION => {
                    self.define_abbreviation()?;
                    continue;
                }
                entry::PLAIN_RECORD => self.plain_record(operands)?,
                number => self.abbreviated_record((number - entry::FIRST_ABBREVIATION) as usize, operands)?,
            };
            self.check_bounds()?;
            return Ok(Entry::Record(u32::try_from(code).unwrap_or(u32::MAX)));
        }
    }

    /// Calls `each` with the code and operands of every record, and places its errors.
    #[inline]
    pub(super) fn for_each(
        mut self,
        operands: &mut Buffer,
        mut each: impl FnMut(u32, &[u64], &Self) -> Result<()>,
    ) -> Result<()> {
        let mut all = || loop {
            match self.next(operands)? {
                Entry::Record(code) => each(code, operands, &self)?,
                Entry::Block(_) => {}
                Entry::End => return Ok(()),
            }
        };
        all().map_err(|error: Error| error.at_byte(self.byte()))
    }

    #[inline(always)]
    fn check_bounds(&self) -> Result<()> {
        if self.bits.position > self.place.end {
            bail!("a record runs past the end of its block");
        }
        Ok(())
    }

    #[inline(never)]
    fn plain_record(&mut self, operands: &mut Buffer) -> Result<u64> {
        let mut bits = self.bits;
        let code = bits.variable6();
        let count = self.checked_count(bits.variable6(), 6)?;
        for operand in operands.grow(count) {
            *operand = bits.variable6();
        }
        self.bits.position = bits.position;
        Ok(code)
    }

    #[inline(never)]
    fn abbreviated_record(&mut self, number: usize, operands: &mut Buffer) -> Result<u64> {
        let Some(abbreviation) = self.shared.get(number).or_else(|| self.own.get(number - self.shared.len()))
        else {
            bail!("a record uses an abbreviation that is not defined");
        };
        let (mut bits, word) = (self.bits, self.bits.peek());
        let scalars = operands.grow(abbreviation.operands.len()).iter_mut().zip(&abbreviation.operands);
        let code;
        if let Some((width, _)) = abbreviation.short.filter(|(_, more)| word & more == 0) {
            let extract = |field: &Field| word >> field.shift & field.mask | field.literal;
            code = extract(&abbreviation.code);
            for (operand, field) in scalars {
                *operand = extract(field);
            }
            bits.position += width as usize;
        } else {
            code = bits.field(&abbreviation.code);
            for (operand, field) in scalars {
                *operand = bits.field(field);
            }
        }
        match abbreviation.tail {
            None => {}
            Some(Tail::Array(element)) => {
                let count = self.checked_count(bits.variable6(), element.width)?;
                for operand in operands.grow(count) {
                    *operand = bits.field(&element);
                }
            }
            Some(Tail::Blob) => {
                let length = self.checked_count(bits.variable6(), 8)?;
                bits.align();
                self.blob = bits.bytes.get(bits.position / 8..bits.position / 8 + length).unwrap_or_default();
                bits.position += length * 8;
                bits.align();
            }
        }
        if abbreviation.has_char6 {
            abbreviation.spell(&mut operands.words[..operands.length]);
        }
        self.bits.position = bits.position;
        Ok(code)
    }

    /// `count`, if the block has room for that many things of `width` bits.
    #[inline(always)]
    fn checked_count(&self, count: u64, width: u32) -> Result<usize> {
        if count.saturating_mul(u64::from(width)) > self.bits_left() as u64 {
            bail!("a record runs past the end of its block");
        }
        Ok(count as usize)
    }

    fn inner_block(&mut self) -> Result<Place> {
        let kind = u32::try_from(self.bits.variable(8)).unwrap_or(u32::MAX);
        let entry_width = self.bits.variable(4);
        self.bits.align();
        let length = self.bits.fixed(32) * 32;
        if !(2..=32).contains(&entry_width) {
            bail!("a block's header is malformed");
        }
        if length > self.bits_left() as u64 {
            bail!("a block is cut short: {} of its {} bytes are there", self.bits_left() / 8, length / 8);
        }
        let start = self.bits.position;
        self.bits.position += length as usize;
        Ok(Place { kind, entry_width: entry_width as u32, start, end: self.bits.position })
    }

    fn define_abbreviation(&mut self) -> Result<()> {
        let count = self.bits.variable(5);
        if count > u64::from(limits::ABBREVIATION_FIELDS) {
            bail!("an abbreviation has {count} fields");
        }
        let (mut fields, mut tail, mut in_array) = (Vec::new(), None, false);
        for left in (0..count).rev() {
            let field = if self.bits.fixed(1) == 1 {
                Field { literal: self.bits.variable(8), ..Field::default() }
            } else {
                match (self.bits.fixed(3) as u32, left) {
                    (kind @ (encoding::FIXED | encoding::VARIABLE), _) => self.number_field(kind)?,
                    (encoding::CHAR6, _) => Field { char6: true, ..Field::fixed(6) },
                    (encoding::ARRAY, 1) => {
                        in_array = true;
                        continue;
                    }
                    (encoding::BLOB, 0) if !in_array => {
                        tail = Some(Tail::Blob);
                        continue;
                    }
                    _ => bail!("an abbreviation is malformed"),
                }
            };
            match in_array {
                true if field.width == 0 => bail!("an abbreviation has an array of empty elements"),
                true => tail = Some(Tail::Array(field)),
                false => fields.push(field),
            }
        }
        if fields.is_empty() {
            bail!("an abbreviation has no code");
        }
        self.own.push(Abbreviation::new(fields, tail));
        self.check_bounds()
    }

    fn number_field(&mut self, kind: u32) -> Result<Field> {
        let field = match self.bits.variable(5) {
            1 if kind == encoding::VARIABLE => bail!("an abbreviation has chunks of one bit"),
            width @ ..=32 => Field::fixed(width as u32),
            width => bail!("an abbreviation has a field of {width} bits"),
        };
        let more = if kind == encoding::VARIABLE { field.mask ^ field.mask >> 1 } else { 0 };
        Ok(Field { more, ..field })
    }
}
