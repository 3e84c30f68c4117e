//! Prints an object as assembly that gives the same contents again, or an executable as a listing.

use std::borrow::Cow;
use std::ops::Range;

use bstr::ByteSlice;
use rustc_hash::{FxHashMap, FxHashSet};

use super::directive::{BINDINGS, SYMBOL_KINDS, VISIBILITIES};
use super::names::{Names, is_plain};
use super::section::{FLAGS, KINDS};
use super::{Reference, Syntax, Text};
use crate::object::{
    Binding, Definition, Object, Relocation, RelocationTarget, Section, SectionFlags, SectionId, SectionKind,
    SymbolId, SymbolKind,
};

/// Shorter runs of zeros are printed as numbers.
const SHORTEST_ZERO_RUN: usize = 8;
/// Shorter runs of characters are printed as numbers, unless they fill a whole variable.
const SHORTEST_STRING: usize = 5;
const NUMBERS_PER_LINE: usize = 8;

/// The object as assembly text.
pub fn print(syntax: &dyn Syntax, object: &Object) -> Vec<u8> {
    let object = &*with_local_jumps(syntax, object);
    let names = Names::of(object, syntax);
    let mut marks = vec![Vec::new(); object.sections.len()];
    let mut addresses = Vec::new();
    for (id, symbol) in object.iter_symbols() {
        if let Definition::Section { section, offset } = symbol.definition {
            marks[section.0 as usize].push(Mark {
                offset,
                name: names.symbol(id),
                kind: MarkKind::Symbol(id),
            });
            addresses.extend(object.entry.and(object.value(symbol.definition)).map(|address| (address, id)));
        }
    }
    addresses.sort_unstable();
    let mut printer = Printer {
        syntax,
        object,
        names: &names,
        addresses,
        lines: FxHashMap::default(),
        text: Text::default(),
    };

    printer.text.push(syntax.attributes().map_or("", |attributes| attributes.directives));
    if !object.source_name.is_empty() {
        printer.text.push("\t.file\t").string(&object.source_name).push("\n");
    }
    object.files.iter().for_each(|(&number, file)| printer.text.file_directive(number, file));
    for (alias, name) in names.aliases() {
        printer.text.push("\t.set\t").push(alias).push(", ").push(name).push("\n");
    }
    let mut headers = FxHashSet::default();
    for ((id, section), mut marks) in
        object.iter_sections().zip(marks).filter(|it| it.0.1.kind != SectionKind::Attributes)
    {
        marks.extend(names.labels(id).map(|(offset, name)| Mark { offset, name, kind: MarkKind::Label }));
        marks.extend((0..).zip(&section.rows).map(|(index, row)| Mark {
            offset: row.offset,
            name: b"",
            kind: MarkKind::Row(index),
        }));
        marks.sort_by_key(|mark| mark.offset);
        printer.section_header(id, !headers.insert((&section.name, section.group)));
        printer.section_contents(section, &marks);
    }
    printer.symbols_without_section();
    printer.text.0
}

/// The object with a relocation for each jump within a section, so that its target is printed as a label.
fn with_local_jumps<'a>(syntax: &dyn Syntax, object: &'a Object) -> Cow<'a, Object> {
    let (mut marked, unit) = (Cow::Borrowed(object), syntax.nop().len());
    for (id, section) in object.iter_sections().filter(|it| it.1.flags.contains(SectionFlags::EXECUTE)) {
        let relocated = std::cell::LazyCell::new(|| {
            section.relocations.iter().map(|it| it.offset).collect::<FxHashSet<_>>()
        });
        for offset in (0..section.bytes.len() as u32).step_by(unit) {
            if let Some((kind, distance)) = syntax.local_jump(&section.bytes[offset as usize..])
                && let Some(target) = offset.checked_add_signed(distance).filter(|&to| to <= section.size())
                && !relocated.contains(&offset)
            {
                let jump =
                    Relocation { offset, kind, target: RelocationTarget::Section(id), addend: target as i32 };
                marked.to_mut()[id].relocations.push(jump);
            }
        }
    }
    marked
}

/// A label or a source line to print at an offset in a section.
#[derive(Clone)]
struct Mark<'a> {
    offset: u32,
    name: &'a [u8],
    kind: MarkKind,
}

#[derive(Clone, Copy)]
enum MarkKind {
    Label,
    Symbol(SymbolId),
    /// By its place among the section's.
    Row(u32),
}

struct Printer<'a> {
    syntax: &'a dyn Syntax,
    object: &'a Object,
    names: &'a Names,
    /// The symbols of an executable, by address.
    addresses: Vec<(u32, SymbolId)>,
    /// Where the text has the line for a word of code. Most words recur, and copying beats decoding.
    lines: FxHashMap<u32, Range<usize>>,
    text: Text,
}

fn name_in<T: PartialEq>(table: &[(&'static str, T)], value: T) -> Option<&'static str> {
    table.iter().find(|entry| entry.1 == value).map(|entry| entry.0)
}

impl<'a> Printer<'a> {
    fn section_header(&mut self, id: SectionId, repeated: bool) {
        let section = &self.object[id];
        let text = self.text.push("\n\t.section\t");
        if is_plain(&section.name) {
            text.push(&section.name)
        } else {
            text.quoted_name(&section.name)
        };
        let mut flags = section.flags;
        if section.entry_size == 0 {
            flags.remove(SectionFlags::MERGE);
        }
        text.push(",\"").0.extend(FLAGS.iter().filter(|flag| flags.contains(flag.1)).map(|flag| flag.0));
        text.push(if section.group.is_some() { "G\",@" } else { "\",@" });
        text.push(name_in(&KINDS, section.kind).unwrap_or(KINDS[0].0));
        if flags.contains(SectionFlags::MERGE) {
            text.push(",").decimal(section.entry_size);
        }
        if let Some(group) = section.group {
            text.push(",").push(self.names.symbol(group)).push(",comdat");
        }
        if repeated {
            text.push(",unique,").decimal(id.0);
        }
        self.end_line(section, 0, None);
        if section.alignment > 1 {
            self.text.push("\t.p2align\t").decimal(section.alignment.ilog2()).push("\n");
        }
    }

    fn section_contents(&mut self, section: &Section, mut marks: &[Mark<'_>]) {
        let mut sorted: Vec<_> = section.relocations.iter().collect();
        sorted.sort_by_key(|relocation| relocation.offset);
        let mut relocations = sorted.as_slice();
        let size = section.size();
        // Variables may stand among code.
        let mut data_end = if section.flags.contains(SectionFlags::EXECUTE) { 0 } else { size };
        let mut offset = 0;
        loop {
            while let [mark, rest @ ..] = marks
                && (mark.offset <= offset || offset == size)
            {
                self.mark(section, mark, offset);
                if let MarkKind::Symbol(id) = mark.kind
                    && self.object[id].kind == SymbolKind::Variable
                {
                    data_end = data_end.max(mark.offset.saturating_add(self.object[id].size));
                }
                marks = rest;
            }
            if offset == size {
                return;
            }
            // An operand holds at most one relocation, at the start of its instruction or word.
            let mut own = None;
            while let [relocation, rest @ ..] = relocations
                && relocation.offset <= offset
            {
                let usable = relocation.offset == offset && relocation.target != RelocationTarget::Absolute;
                if usable && own.is_none() {
                    own = Some(*relocation)
                } else {
                    self.bare_relocation(relocation)
                }
                relocations = rest;
            }
            let next_relocation = relocations.first().map_or(size, |relocation| relocation.offset.min(size));
            let next_mark = marks.first().map_or(size, |mark| mark.offset);
            offset += if section.kind == SectionKind::Zeros {
                let count = next_mark.min(size) - offset;
                self.text.push("\t.zero\t").decimal(count).push("\n");
                count
            } else {
                let bytes = &section.bytes[offset as usize..next_relocation as usize];
                if own.is_none() && offset >= data_end {
                    self.plain_code(section, offset, bytes, (next_mark - offset) as usize) as u32
                } else {
                    let data_length =
                        (offset < data_end).then(|| (next_mark.min(data_end) - offset) as usize);
                    self.item(section, offset, bytes, own, data_length) as u32
                }
            };
        }
    }

    /// Prints code without relocations until it has passed `length` bytes, and returns how many it did.
    fn plain_code(&mut self, section: &Section, offset: u32, bytes: &[u8], length: usize) -> usize {
        let reusable = self.object.entry.is_none() && offset.is_multiple_of(4);
        let mut done = 0;
        while done < length.min(bytes.len()) {
            let word = bytes[done..]
                .first_chunk()
                .filter(|_| reusable && done.is_multiple_of(4))
                .copied()
                .map(u32::from_ne_bytes);
            if let Some(line) = word.and_then(|word| self.lines.get(&word)) {
                self.text.0.extend_from_within(line.clone());
                done += 4;
                continue;
            }
            let start = self.text.0.len();
            let size = self.item(section, offset + done as u32, &bytes[done..], None, None);
            self.lines.extend(word.filter(|_| size == 4).map(|word| (word, start..self.text.0.len())));
            done += size;
        }
        done
    }

    /// Prints something from the start of `bytes` and returns its size. Outside code, `data_length` is the
    /// distance to the next label.
    fn item(
        &mut self,
        section: &Section,
        offset: u32,
        bytes: &[u8],
        mut relocation: Option<&Relocation>,
        data_length: Option<usize>,
    ) -> usize {
        if let Some(word) = relocation.filter(|relocation| relocation.kind == self.syntax.word_relocation())
            && bytes.starts_with(&[0; 4])
        {
            let reference = self.reference(word, false);
            self.text.push("\t.long\t").reference(reference).push("\n");
            return 4;
        }
        let unit = self.syntax.nop().len();
        let misalignment = offset as usize % unit;
        if (data_length.is_none() || relocation.is_some()) && misalignment == 0 {
            if let Some(size) = self.instruction(section, offset, bytes, relocation) {
                return size;
            }
            relocation.take().inspect(|relocation| self.bare_relocation(relocation));
            if bytes.len() >= 4 {
                return self.inexact_instruction(section, offset, bytes);
            }
        }
        relocation.inspect(|relocation| self.bare_relocation(relocation));
        let length = data_length.unwrap_or(unit - misalignment).min(bytes.len());
        self.data(&bytes[..length], offset as usize);
        length
    }

    fn instruction(
        &mut self,
        section: &Section,
        offset: u32,
        bytes: &[u8],
        relocation: Option<&Relocation>,
    ) -> Option<usize> {
        let line_start = self.text.0.len();
        let reference = relocation.map(|relocation| self.reference(relocation, true));
        let printed = self.syntax.print_instruction(self.text.push("\t"), bytes, reference);
        // Nobody assembles the listing of an executable again.
        let Some(printed) = printed.filter(|printed| printed.exact || self.object.entry.is_some()) else {
            self.text.0.truncate(line_start);
            return None;
        };
        self.end_line(section, offset, printed.target);
        Some(printed.size)
    }

    /// Prints a word of code as a number, with what it does as a comment.
    fn inexact_instruction(&mut self, section: &Section, offset: u32, bytes: &[u8]) -> usize {
        let word = self.object.architecture.byte_order.read(&bytes[..4]);
        let comment_start = self.text.push("\t.long\t").hex(word as u32).0.len();
        self.text.push([b'\t', self.syntax.comment(), b' ']);
        if self.syntax.print_instruction(&mut self.text, bytes, None).is_none() {
            self.text.0.truncate(comment_start);
        }
        self.end_line(section, offset, None);
        4
    }

    /// In an executable, a line ends with its address and the symbol at the address that it names.
    fn end_line(&mut self, section: &Section, offset: u32, target: Option<u32>) {
        if self.object.entry.is_some() {
            self.text.push([b'\t', self.syntax.comment(), b' ']).hex(section.address.wrapping_add(offset));
            let before = |target| self.addresses.partition_point(|entry| entry.0 <= target).checked_sub(1);
            if let Some((target, index)) = target.zip(target.and_then(before)) {
                let (address, symbol) = self.addresses[index];
                let name = &self.object[symbol].name;
                self.text.push(" -> ");
                if is_plain(name) {
                    self.text.push(name)
                } else {
                    self.text.string(name)
                };
                if target > address {
                    self.text.push("+").hex(target - address);
                }
            }
        }
        self.text.push("\n");
    }

    fn reference(&self, relocation: &Relocation, in_operand: bool) -> Reference<'a> {
        let (name, addend) = self.names.target(self.object, relocation, in_operand);
        Reference { kind: relocation.kind, name, addend }
    }

    fn bare_relocation(&mut self, relocation: &Relocation) {
        let reference = self.reference(relocation, false);
        self.text.push("\t.reloc\t").decimal(relocation.offset).push(", ").decimal(relocation.kind);
        self.text.push(", ").reference(reference).push("\n");
    }

    /// Prints bytes as zeros, strings and numbers, whichever reads best.
    fn data(&mut self, mut bytes: &[u8], mut offset: usize) {
        let text = &mut self.text;
        // The size of the numbers on the last line, and how many it has.
        let mut line = (0, 0);
        while !bytes.is_empty() {
            let zeros = bytes.find_not_byteset([0]).unwrap_or(bytes.len());
            let characters =
                bytes.iter().take_while(|byte| matches!(byte, b' '..=b'~' | b'\t' | b'\n')).count();
            let terminated = bytes.get(characters) == Some(&0);
            let length = if zeros >= SHORTEST_ZERO_RUN || zeros == bytes.len() {
                let length = if zeros == bytes.len() { zeros } else { zeros - (offset + zeros) % 4 };
                text.push("\t.zero\t").decimal(length as u32);
                line = (0, 0);
                length
            } else if characters >= SHORTEST_STRING
                || terminated && line.1 == 0 && characters + 4 >= bytes.len() && characters > 0
            {
                text.push(if terminated { "\t.asciz\t" } else { "\t.ascii\t" }).string(&bytes[..characters]);
                line = (0, 0);
                characters + usize::from(terminated)
            } else {
                let size = if offset.is_multiple_of(4) && bytes.len() >= 4 { 4 } else { 1 };
                if line.0 == size && line.1 < NUMBERS_PER_LINE {
                    text.0.pop();
                    text.push(", ");
                    line.1 += 1;
                } else {
                    text.push(if size == 4 { "\t.long\t" } else { "\t.byte\t" });
                    line = (size, 1);
                }
                text.hex(self.object.architecture.byte_order.read(&bytes[..size]) as u32);
                size
            };
            text.push("\n");
            (bytes, offset) = (&bytes[length..], offset + length);
        }
    }

    fn mark(&mut self, section: &Section, mark: &Mark<'_>, offset: u32) {
        match mark.kind {
            MarkKind::Label => {}
            MarkKind::Symbol(symbol) => {
                if self.object[symbol].kind == SymbolKind::Function {
                    self.text.push("\n");
                }
                self.symbol_properties(symbol);
            }
            MarkKind::Row(index) => return self.text.location_directive(section.rows[index as usize]),
        }
        if mark.offset == offset {
            self.text.push(mark.name).push(":");
        } else {
            self.text
                .push("\t.set\t")
                .push(mark.name)
                .push(", .+")
                .decimal(mark.offset.wrapping_sub(offset) as i32);
        }
        self.end_line(section, mark.offset, None);
    }

    fn symbol_properties(&mut self, id: SymbolId) {
        let (symbol, name) = (&self.object[id], self.names.symbol(id));
        let common = matches!(symbol.definition, Definition::Common { .. });
        let implied = symbol.binding == if common { Binding::Global } else { Binding::Local };
        let binding = name_in(&BINDINGS, symbol.binding).filter(|_| !implied);
        for directive in [binding, name_in(&VISIBILITIES, symbol.visibility)].into_iter().flatten() {
            self.text.push("\t").push(directive).push("\t").push(name).push("\n");
        }
        if let Some(kind) = name_in(&SYMBOL_KINDS, symbol.kind).filter(|_| symbol.kind != SymbolKind::Unknown)
        {
            self.text.push("\t.type\t").push(name).push(",@").push(kind).push("\n");
        }
        if symbol.size != 0 && !common {
            self.text.push("\t.size\t").push(name).push(", ").decimal(symbol.size).push("\n");
        }
    }

    fn symbols_without_section(&mut self) {
        self.text.push("\n");
        for (id, symbol) in self.object.iter_symbols() {
            let (directive, numbers) = match symbol.definition {
                Definition::Section { .. } => continue,
                Definition::Undefined => {
                    self.symbol_properties(id);
                    continue;
                }
                Definition::Common { alignment } => ("\t.comm\t", &[symbol.size, alignment][..]),
                Definition::Absolute(value) => ("\t.set\t", &[value][..]),
            };
            self.symbol_properties(id);
            self.text.push(directive).push(self.names.symbol(id));
            for &number in numbers {
                self.text.push(", ").decimal(number);
            }
            self.text.push("\n");
        }
    }
}
