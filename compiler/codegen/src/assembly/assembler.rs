//! The assembler's one pass over the text, and the fix-ups that follow it.

use outrigger_ir::{Result, bail, error, limits};

use super::label::{LabelId, Labels, Undefined};
use super::section::Sections;
use super::{Cursor, Expression, Syntax};
use crate::object::{Definition, Object, Relocation, RelocationTarget, SectionId, SectionKind};

/// The state of assembling one text, from which a [`Syntax`] reads operands and to which it emits.
pub struct Assembler<'a> {
    /// The place in the text.
    pub cursor: Cursor<'a>,
    pub(super) syntax: &'a dyn Syntax,
    pub(super) object: &'a mut Object,
    pub(super) labels: Labels,
    pub(super) sections: Sections,
    pub(super) sizes: Vec<(LabelId, Expression)>,
    /// Whether `.file` and `.loc` count. They don't in text within a module, whose own lines have their numbers.
    pub(super) keeps_lines: bool,
    fixups: Vec<Fixup>,
    /// The bytes emitted so far, in all sections.
    emitted: u64,
    /// How many it may emit.
    pub(super) most_bytes: u64,
}

/// A place that waits for the value of an expression.
struct Fixup {
    section: SectionId,
    offset: u32,
    field: Field,
    expression: Expression,
}

#[derive(Clone, Copy)]
pub(super) enum Field {
    /// An integer of this many bytes.
    Data(usize),
    /// A LEB128 number of [`PADDED_LEB128`] bytes.
    Leb128,
    /// What this relocation would fill.
    Operand(u8),
    /// This relocation itself, even if the value is a number.
    Relocation(u8),
}

/// The room left for a LEB128 number that is not known yet. Any distance within a section fits.
pub(super) const PADDED_LEB128: usize = 5;

impl<'a> Assembler<'a> {
    pub(super) fn new(syntax: &'a dyn Syntax, source: &'a [u8], object: &'a mut Object) -> Self {
        Self {
            cursor: Cursor::new(source, syntax.comment()),
            syntax,
            labels: Labels::of(object),
            sections: Sections::of(object),
            object,
            sizes: Vec::new(),
            keeps_lines: false,
            fixups: Vec::new(),
            emitted: 0,
            most_bytes: limits::OBJECT_BYTES,
        }
    }

    pub(super) fn keeping_lines(self) -> Self {
        Self { keeps_lines: true, ..self }
    }

    pub(super) fn run(mut self, undefined: Undefined) -> Result<()> {
        while self.cursor.find_statement() {
            let start = self.cursor.position();
            self.statement().map_err(|error| self.cursor.locate(start, error))?;
        }
        self.finish(undefined)
    }

    fn statement(&mut self) -> Result<()> {
        let start = self.cursor;
        if start.peek().is_ascii_digit() {
            let number = self.cursor.take_while(|byte| byte.is_ascii_digit());
            self.labels.define_numbered(number, self.here(), start.position());
            return self.cursor.expect(":");
        }
        if start.peek() != b'"' && { start }.word().is_none() {
            bail!("expected a label, a directive or an instruction");
        }
        let name = self.cursor.name()?;
        if self.cursor.eat(":") {
            let label = self.labels.named(&name, start.position());
            return self.labels.define(label, self.here());
        } else if self.cursor.eat("=") {
            let (label, value) = (self.labels.named(&name, start.position()), self.expression()?);
            self.labels.set(label, value)?;
        } else if name.starts_with(b".") {
            self.directive(&name)?;
        } else {
            self.syntax.parse_instruction(&name, self)?;
        }
        if self.cursor.at_statement_end() {
            Ok(())
        } else {
            Err(self.cursor.error("expected the end of the line"))
        }
    }

    /// Appends an instruction. With a relocation, that fills in the expression's value, now or at link time.
    pub fn emit_instruction(&mut self, bytes: &[u8], operand: Option<(u8, Expression)>) -> Result<()> {
        let alignment = self.syntax.nop().len() as u32;
        let section = &mut self.object[self.sections.current];
        section.alignment = section.alignment.max(alignment);
        if !section.size().is_multiple_of(alignment) {
            let error = error!("this instruction is not aligned to {alignment} bytes");
            return Err(error.with_help(format!("put `.balign {alignment}` after the data before it")));
        }
        if let Some((kind, expression)) = operand {
            self.fix_later(Field::Operand(kind), expression);
        }
        self.emit(bytes)
    }

    /// Reads a name.
    pub(super) fn label(&mut self) -> Result<LabelId> {
        let position = self.cursor.position();
        Ok(self.labels.named(&self.cursor.name()?, position))
    }

    pub(super) fn here(&self) -> Definition {
        let section = self.sections.current;
        Definition::Section { section, offset: self.object[section].size() }
    }

    /// Checks that the current section may grow by `count` bytes, and returns its size then.
    pub(super) fn reserve(&mut self, count: u64) -> Result<u32> {
        let section = &self.object[self.sections.current];
        if section.kind != SectionKind::Zeros {
            self.emitted = self.emitted.saturating_add(count);
        }
        match u32::try_from(count.saturating_add(section.size().into())) {
            _ if self.emitted > self.most_bytes => {
                bail!("the assembly would make more than {} bytes", self.most_bytes)
            }
            Ok(size) => Ok(size),
            Err(_) => bail!("the section would not fit in the address space"),
        }
    }

    pub(super) fn emit(&mut self, bytes: &[u8]) -> Result<()> {
        self.emit_repeated(bytes, 1)
    }

    pub(super) fn emit_repeated(&mut self, bytes: &[u8], count: u64) -> Result<()> {
        let size = self.reserve(count.saturating_mul(bytes.len() as u64))?;
        let section = &mut self.object[self.sections.current];
        let zeros = bytes.iter().all(|&byte| byte == 0);
        match section.kind {
            SectionKind::Zeros if zeros => section.zeros = size,
            SectionKind::Zeros => bail!("the section `{}` can hold only zeros", section.name),
            _ if zeros => section.bytes.resize(size as usize, 0),
            _ => (0..count).for_each(|_| section.bytes.extend_from_slice(bytes)),
        }
        Ok(())
    }

    /// Notes that what is emitted next waits for `expression`.
    pub(super) fn fix_later(&mut self, field: Field, expression: Expression) {
        self.fix_at(self.object[self.sections.current].size(), field, expression);
    }

    pub(super) fn fix_at(&mut self, offset: u32, field: Field, expression: Expression) {
        self.fixups.push(Fixup { section: self.sections.current, offset, field, expression });
    }

    fn finish(mut self, undefined: Undefined) -> Result<()> {
        let cursor = self.cursor;
        self.labels.name_sections(self.object);
        self.labels.settle_all(&cursor)?;
        for &(label, size) in &self.sizes {
            let size = self.labels.number(size).map_err(|error| cursor.locate(size.position, error))?;
            self.labels.all[label].symbol.size = size as u32;
        }
        self.name_groups();
        self.labels.export(self.object, &cursor)?;
        for fixup in std::mem::take(&mut self.fixups) {
            self.fix(&fixup, undefined).map_err(|error| cursor.locate(fixup.expression.position, error))?;
        }
        Ok(())
    }

    fn fix(&mut self, fixup: &Fixup, undefined: Undefined) -> Result<()> {
        let value = self.labels.evaluate(fixup.expression)?;
        let section = &mut self.object[fixup.section];
        let Some(place) = section.bytes.get_mut(fixup.offset as usize..).filter(|place| !place.is_empty())
        else {
            bail!("the section `{}` has no bytes here to hold an address", section.name);
        };
        if value.minus.is_some() {
            let error = error!("no relocation can express this difference");
            return Err(error.with_help("define both labels in one section of this file"));
        }
        let number = value.constant;
        let kind = match (fixup.field, value.plus) {
            (Field::Data(size), None) => {
                self.syntax.architecture().byte_order.write(&mut place[..size], fit(number, size)?);
                return Ok(());
            }
            (Field::Leb128, None) => {
                fit(number, 4)?;
                for (index, byte) in place[..PADDED_LEB128].iter_mut().enumerate() {
                    *byte = (number >> (7 * index)) as u8 & 0x7f | u8::from(index + 1 < PADDED_LEB128) << 7;
                }
                return Ok(());
            }
            (Field::Operand(kind), None) => {
                let applied = self.syntax.relocate(kind, place, fixup.offset, fit(number, 4)? as u32);
                return applied.map_err(|cause| error!("the value {number} {cause}"));
            }
            (Field::Data(4), Some(_)) => self.syntax.word_relocation(),
            (Field::Data(_) | Field::Leb128, Some(_)) => bail!("an address needs a field of four bytes"),
            (Field::Operand(kind) | Field::Relocation(kind), _) => kind,
        };
        let (target, distance) = match value.plus {
            Some(label) => self.labels.target(label, self.object, undefined)?,
            None => (RelocationTarget::Absolute, 0),
        };
        let addend = (fit(number, 4)? as u32).wrapping_add(distance) as i32;
        self.object[fixup.section].relocations.push(Relocation {
            offset: fixup.offset,
            kind,
            target,
            addend,
        });
        Ok(())
    }
}

/// Checks that `size` bytes hold a number, signed or not.
pub(super) fn fit(number: i64, size: usize) -> Result<u64> {
    let range = 1i128 << (8 * size);
    if !(-range / 2..range).contains(&number.into()) {
        bail!("the value {number} doesn't fit in {} bits", 8 * size);
    }
    Ok(number as u64)
}
