//! The directives that choose a section, and how sections are spelled in them.

use bstr::{BStr, BString};
use outrigger_ir::{Result, bail};
use rustc_hash::FxHashMap;

use super::Assembler;
use super::label::LabelId;
use crate::object::{Binding, Definition, Object, Section, SectionFlags, SectionId, SectionKind};

/// The letter of each flag.
pub(super) const FLAGS: [(u8, SectionFlags); 8] = [
    (b'a', SectionFlags::ALLOCATE),
    (b'e', SectionFlags::EXCLUDE),
    (b'w', SectionFlags::WRITE),
    (b'x', SectionFlags::EXECUTE),
    (b'M', SectionFlags::MERGE),
    (b'S', SectionFlags::STRINGS),
    (b'T', SectionFlags::THREAD_LOCAL),
    (b'R', SectionFlags::RETAIN),
];

/// The name of each kind.
pub(super) const KINDS: [(&str, SectionKind); 6] = [
    ("progbits", SectionKind::Bytes),
    ("nobits", SectionKind::Zeros),
    ("preinit_array", SectionKind::PreinitArray),
    ("init_array", SectionKind::InitArray),
    ("fini_array", SectionKind::FiniArray),
    ("note", SectionKind::Note),
];

/// Directives with the same key mean the same section.
#[derive(Default, PartialEq, Eq, Hash)]
struct Key {
    name: BString,
    group: Option<LabelId>,
    unique: Option<i64>,
}

pub(super) struct Sections {
    pub current: SectionId,
    previous: SectionId,
    stack: Vec<(SectionId, SectionId)>,
    by_key: FxHashMap<Key, SectionId>,
    /// The sections that the text put in groups.
    grouped: Vec<(SectionId, LabelId)>,
}

impl Sections {
    /// Starts in `.text`.
    pub fn of(object: &mut Object) -> Self {
        let mut by_key = FxHashMap::default();
        for (id, section) in object.iter_sections().filter(|(_, section)| section.group.is_none()) {
            by_key.entry(Key { name: section.name.clone(), ..Key::default() }).or_insert(id);
        }
        let key = Key { name: ".text".into(), ..Key::default() };
        let text = *by_key.entry(key).or_insert_with(|| object.add_section(Section::new(".text")));
        Self { current: text, previous: text, stack: Vec::new(), by_key, grouped: Vec::new() }
    }

    pub fn push(&mut self) {
        self.stack.push((self.current, self.previous));
    }

    pub fn pop(&mut self) -> Result<()> {
        let Some(saved) = self.stack.pop() else { bail!("no `.pushsection` comes before") };
        (self.current, self.previous) = saved;
        Ok(())
    }

    pub fn swap(&mut self) {
        std::mem::swap(&mut self.current, &mut self.previous);
    }
}

impl Assembler<'_> {
    pub(super) fn switch_by_name(&mut self, name: &[u8]) {
        self.switch(Section::new(name), None, None);
    }

    fn switch(&mut self, section: Section, group: Option<LabelId>, unique: Option<i64>) {
        let Sections { by_key, grouped, .. } = &mut self.sections;
        let id = *by_key.entry(Key { name: section.name.clone(), group, unique }).or_insert_with(|| {
            let id = self.object.add_section(section);
            grouped.extend(group.map(|group| (id, group)));
            id
        });
        self.sections.previous = std::mem::replace(&mut self.sections.current, id);
    }

    /// `.section NAME[, "FLAGS"[, @KIND[, ENTRY_SIZE][, LINKED_TO][, GROUP, comdat][, unique, N]]]`
    pub(super) fn section_directive(&mut self) -> Result<()> {
        let comment = self.syntax.comment();
        let mut section = Section::new(match self.cursor.peek() {
            b'"' => self.cursor.name()?.into_owned(),
            _ if self.cursor.at_statement_end() => return Err(self.cursor.error("expected a name")),
            _ => self
                .cursor
                .take_while(|byte| byte > b' ' && byte != comment && !b",;".contains(&byte))
                .to_vec(),
        });
        let letters = if self.cursor.eat(",") { self.cursor.string()? } else { Vec::new() };
        for letter in letters.iter().filter(|letter| !b"Go".contains(letter)) {
            match FLAGS.iter().find(|flag| flag.0 == *letter) {
                Some(&(_, flag)) => section.flags |= flag,
                None => bail!("unknown section flag `{}`", letter.escape_ascii()),
            }
        }
        if self.cursor.eat(",") {
            let kind = self.type_name()?;
            section.kind = match KINDS.iter().find(|entry| entry.0.as_bytes() == kind) {
                Some(&(_, kind)) => kind,
                // Tables for LLVM's own tools.
                None if kind.starts_with(b"llvm_") => SectionKind::Bytes,
                None => bail!("unknown section type `{}`", BStr::new(&kind)),
            };
        }
        if letters.contains(&b'M') {
            self.cursor.expect(",")?;
            section.entry_size = self.number()? as u32;
        }
        if letters.contains(&b'o') {
            self.cursor.expect(",")?;
            self.expression()?;
        }
        let mut group = None;
        if letters.contains(&b'G') {
            self.cursor.expect(",")?;
            // Only a COMDAT group means anything to a linker that drops sections one by one.
            group = Some(self.label()?).filter(|_| self.option("comdat"));
        }
        let unique = if self.option("unique") {
            Some(self.cursor.expect(",").and_then(|()| self.number())?)
        } else {
            None
        };
        self.switch(section, group, unique);
        Ok(())
    }

    /// Moves past a comma and `word`, if they come next.
    fn option(&mut self, word: &str) -> bool {
        let mut ahead = self.cursor;
        let found = ahead.eat(",") && ahead.eat(word);
        if found {
            self.cursor = ahead;
        }
        found
    }

    /// Reads `@name`, `%name` or `"name"`.
    pub(super) fn type_name(&mut self) -> Result<Vec<u8>> {
        let _ = self.cursor.eat("@") || self.cursor.eat("%");
        Ok(self.cursor.name()?.into_owned())
    }

    /// Gives each group its symbol. A name that only names a group must not become an undefined symbol.
    pub(super) fn name_groups(&mut self) {
        let used = self.labels.used();
        for &(section, id) in &self.sections.grouped {
            let label = &mut self.labels.all[id];
            if label.symbol.definition == Definition::Undefined && !label.bound && !used[id] {
                label.symbol.definition = Definition::Section { section, offset: 0 };
                label.symbol.binding = Binding::Local;
            }
            self.object[section].group = Some(self.labels.symbol(id, self.object));
        }
    }
}
