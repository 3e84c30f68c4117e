//! The directives: data, alignment and the properties of symbols.

use bstr::BStr;
use gimli::leb128::write::Leb128;
use outrigger_ir::{Result, bail};

use super::Assembler;
use super::assembler::{Field, PADDED_LEB128, fit};
use super::label::Label;
use crate::object::{Binding, Definition, SymbolKind, Visibility};

pub(super) const BINDINGS: [(&str, Binding); 4] = [
    (".local", Binding::Local),
    (".globl", Binding::Global),
    (".global", Binding::Global),
    (".weak", Binding::Weak),
];

pub(super) const VISIBILITIES: [(&str, Visibility); 3] = [
    (".internal", Visibility::Internal),
    (".hidden", Visibility::Hidden),
    (".protected", Visibility::Protected),
];

pub(super) const SYMBOL_KINDS: [(&str, SymbolKind); 5] = [
    ("notype", SymbolKind::Unknown),
    ("function", SymbolKind::Function),
    ("object", SymbolKind::Variable),
    ("common", SymbolKind::Variable),
    ("tls_object", SymbolKind::ThreadLocal),
];

fn look_up<T: Copy>(table: &[(&str, T)], name: &[u8]) -> Option<T> {
    table.iter().find(|entry| entry.0.as_bytes() == name).map(|entry| entry.1)
}

impl Assembler<'_> {
    pub(super) fn directive(&mut self, name: &[u8]) -> Result<()> {
        let name = look_up(self.syntax.directive_aliases(), name).map_or(name, str::as_bytes);
        if let Some(binding) = look_up(&BINDINGS, name) {
            return self.each_label(|label| (label.symbol.binding, label.bound) = (binding, true));
        }
        if let Some(visibility) = look_up(&VISIBILITIES, name) {
            return self.each_label(|label| label.symbol.visibility = visibility);
        }
        match name {
            b".byte" => self.list(|this| this.integer(1))?,
            b".short" | b".hword" | b".half" | b".2byte" => self.list(|this| this.integer(2))?,
            b".long" | b".int" | b".word" | b".4byte" => self.list(|this| this.integer(4))?,
            b".quad" | b".8byte" => self.list(|this| this.integer(8))?,
            b".float" | b".single" => self.list(|this| this.float(4, |value: f32| value.to_bits().into()))?,
            b".double" => self.list(|this| this.float(8, f64::to_bits))?,
            b".uleb128" => self.list(|this| this.leb128(false))?,
            b".sleb128" => self.list(|this| this.leb128(true))?,
            b".ascii" => self.list(|this| this.string(b""))?,
            b".asciz" | b".string" => self.list(|this| this.string(b"\0"))?,
            b".zero" | b".space" | b".skip" => self.fill(false)?,
            b".fill" => self.fill(true)?,
            b".p2align" => self.align_directive(true)?,
            b".balign" | b".align" => self.align_directive(false)?,
            b".reloc" => self.relocation()?,

            b".text" | b".data" | b".bss" | b".rodata" => self.switch_by_name(name),
            b".section" => self.section_directive()?,
            b".pushsection" => {
                self.sections.push();
                self.section_directive()?;
            }
            b".popsection" => self.sections.pop()?,
            b".previous" => self.sections.swap(),

            b".set" | b".equ" | b".equiv" => {
                let (label, (), value) = (self.label()?, self.cursor.expect(",")?, self.expression()?);
                self.labels.set(label, value)?;
            }
            b".size" => {
                let (label, (), size) = (self.label()?, self.cursor.expect(",")?, self.expression()?);
                match size.constant() {
                    Some(size) => self.labels.all[label].symbol.size = size as u32,
                    None => self.sizes.push((label, size)),
                }
            }
            b".type" => self.symbol_type()?,
            b".comm" => self.common(false)?,
            b".lcomm" => self.common(true)?,
            b".file" if self.cursor.peek() == b'"' => self.object.source_name = self.cursor.string()?.into(),
            b".file" if self.keeps_lines => self.file_directive()?,
            b".loc" if self.keeps_lines => self.location_directive()?,

            // Unwinding tables, hints to other linkers and the like, none of which change the program.
            b".file" | b".loc" | b".ident" | b".addrsig" | b".addrsig_sym" | b".cg_profile" => {
                self.cursor.skip_statement()?;
            }
            _ if name.starts_with(b".cfi_") => self.cursor.skip_statement()?,
            _ => bail!("unknown directive `{}`", BStr::new(name)),
        }
        Ok(())
    }

    fn list(&mut self, mut item: impl FnMut(&mut Self) -> Result<()>) -> Result<()> {
        let mut more = !self.cursor.at_statement_end();
        while more {
            let start = self.cursor.position();
            item(self).map_err(|error| self.cursor.locate(start, error))?;
            more = self.cursor.eat(",");
        }
        Ok(())
    }

    fn each_label(&mut self, change: impl Fn(&mut Label)) -> Result<()> {
        self.list(|this| this.label().map(|label| change(&mut this.labels.all[label])))
    }

    /// Reads a comma and a number, either of which may be left out.
    fn optional_number(&mut self) -> Result<Option<i64>> {
        let given = self.cursor.eat(",") && self.cursor.peek() != b',';
        given.then(|| self.number()).transpose()
    }

    fn count(&mut self) -> Result<u64> {
        let start = self.cursor;
        u64::try_from(self.number()?).map_err(|_| start.error("expected a number that is not negative"))
    }

    fn emit_integers(&mut self, value: u64, size: usize, count: u64) -> Result<()> {
        let bytes = &mut [0; 8][..size];
        self.object.architecture.byte_order.write(bytes, value);
        self.emit_repeated(bytes, count)
    }

    fn integer(&mut self, size: usize) -> Result<()> {
        let expression = self.expression()?;
        if expression.constant().is_none() {
            self.fix_later(Field::Data(size), expression);
        }
        self.emit_integers(fit(expression.constant().unwrap_or(0), size)?, size, 1)
    }

    fn float<T: std::str::FromStr>(&mut self, size: usize, bits: fn(T) -> u64) -> Result<()> {
        let token = self.cursor.take_while(|byte| byte.is_ascii_alphanumeric() || b"+-.".contains(&byte));
        match str::from_utf8(token).ok().and_then(|token| token.parse().ok()) {
            Some(value) => self.emit_integers(bits(value), size, 1),
            None => bail!("expected a decimal floating-point number"),
        }
    }

    fn leb128(&mut self, signed: bool) -> Result<()> {
        let expression = self.expression()?;
        let Some(number) = expression.constant() else {
            self.fix_later(Field::Leb128, expression);
            return self.emit(&[0; PADDED_LEB128]);
        };
        self.emit(if signed { Leb128::signed(number) } else { Leb128::unsigned(number as u64) }.bytes())
    }

    fn string(&mut self, end: &[u8]) -> Result<()> {
        let bytes = self.cursor.string()?;
        self.emit(&bytes)?;
        self.emit(end)
    }

    /// `.fill COUNT[, SIZE[, VALUE]]` or `.space COUNT[, VALUE]`
    fn fill(&mut self, has_size: bool) -> Result<()> {
        let count = self.count()?;
        let size = if has_size { self.optional_number()?.unwrap_or(1) } else { 1 };
        if !(0..=8).contains(&size) {
            bail!("the size of an item must be from 0 to 8");
        }
        let value = self.optional_number()?.unwrap_or(0);
        self.emit_integers(value as u64, size as usize, count)
    }

    /// `ALIGNMENT[, FILL[, MOST_BYTES]]`
    fn align_directive(&mut self, is_exponent: bool) -> Result<()> {
        let number = self.count()?;
        let alignment = alignment(if is_exponent { 1 << number.min(63) } else { number })?;
        let (fill, most) = (self.optional_number()?, self.optional_number()?);
        self.align(alignment, fill, most.map_or(u64::MAX, |most| most as u64))
    }

    fn align(&mut self, alignment: u32, fill: Option<i64>, most: u64) -> Result<()> {
        let section = &mut self.object[self.sections.current];
        section.alignment = section.alignment.max(alignment);
        let padding = u64::from(section.size().wrapping_neg() % alignment);
        match fill {
            _ if padding > most => Ok(()),
            Some(fill) => self.emit_repeated(&[fill as u8], padding),
            None => {
                self.reserve(padding).map(|size| self.object[self.sections.current].pad_to(size, self.syntax))
            }
        }
    }

    /// `.reloc OFFSET, NUMBER, EXPRESSION`, for a relocation that no operand can spell.
    fn relocation(&mut self) -> Result<()> {
        let (offset, (), kind) = (self.count()?, self.cursor.expect(",")?, self.count()?);
        let ((), target) = (self.cursor.expect(",")?, self.expression()?);
        self.fix_at(fit(offset as i64, 4)? as u32, Field::Relocation(fit(kind as i64, 1)? as u8), target);
        Ok(())
    }

    fn symbol_type(&mut self) -> Result<()> {
        let label = self.label()?;
        self.cursor.eat(",");
        let name = self.type_name()?;
        let Some(kind) = look_up(&SYMBOL_KINDS, &name) else {
            bail!("unknown symbol type `{}`", BStr::new(&name))
        };
        self.labels.all[label].symbol.kind = kind;
        Ok(())
    }

    /// `.comm NAME, SIZE[, ALIGNMENT]`. A local one is simply a place in `.bss`.
    fn common(&mut self, local: bool) -> Result<()> {
        let (id, (), size) = (self.label()?, self.cursor.expect(",")?, self.count()?);
        let alignment = alignment(self.optional_number()?.unwrap_or(1) as u64)?;
        let label = &mut self.labels.all[id];
        (label.symbol.kind, label.symbol.size) = (SymbolKind::Variable, fit(size as i64, 4)? as u32);
        if !(local || label.bound && label.symbol.binding == Binding::Local) {
            return self.labels.define(id, Definition::Common { alignment });
        }
        self.sections.push();
        self.switch_by_name(b".bss");
        self.align(alignment, None, u64::MAX)?;
        self.labels.define(id, self.here())?;
        self.emit_repeated(&[0], size)?;
        self.sections.pop()
    }
}

fn alignment(bytes: u64) -> Result<u32> {
    match u32::try_from(bytes.max(1)) {
        Ok(bytes) if bytes.is_power_of_two() => Ok(bytes),
        _ => bail!("an alignment must be a power of two below 4 GiB"),
    }
}
