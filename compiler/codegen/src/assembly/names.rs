//! Chooses how the printer spells each symbol, and invents labels for places that have none.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::cursor::{continues_name, starts_name};
use super::{Syntax, Text};
use crate::object::{Binding, Object, Relocation, RelocationTarget, SectionId, SymbolId};

pub(super) struct Names {
    /// All the spellings, end to end.
    text: Text,
    /// By symbol: its spelling in directives, and in operands.
    symbols: Vec<[Range<usize>; 2]>,
    /// By section: the offsets of the invented labels in order, with their spellings.
    labels: Vec<Vec<(u32, Range<usize>)>>,
}

pub(super) fn is_plain(name: &[u8]) -> bool {
    name.first().is_some_and(|&first| starts_name(first)) && name.iter().all(|&byte| continues_name(byte))
}

/// The offset of the label through which a relocation names a place in a section.
fn anchor(object: &Object, section: SectionId, addend: i32) -> u32 {
    u32::try_from(addend).map_or(0, |offset| offset.min(object[section].size()))
}

impl Names {
    pub fn of(object: &Object, syntax: &dyn Syntax) -> Self {
        // Invented names start with `.L` and more underscores than any symbol has there.
        let after_prefix = object.symbols.iter().filter_map(|symbol| symbol.name.strip_prefix(b".L"));
        let underscores =
            after_prefix.map(|rest| rest.iter().take_while(|&&byte| byte == b'_').count()).max();
        let prefix = format!(".L{}", "_".repeat(underscores.unwrap_or(0) + 1));
        let mut count = 0;
        let mut invent = |text: &mut Text| {
            count += 1;
            let start = text.0.len();
            start..text.push(&prefix).decimal(count).0.len()
        };

        // Local symbols may share a name with anything; labels in a text may not.
        let visible = object.symbols.iter().filter(|symbol| symbol.binding != Binding::Local);
        let section_names = object.sections.iter().map(|section| section.name.as_slice());
        let mut taken: FxHashSet<&[u8]> =
            visible.map(|symbol| symbol.name.as_slice()).chain(section_names).collect();
        taken.extend([&b""[..], b".", b".text"]);

        let mut text = Text::default();
        let symbols = object.symbols.iter().map(|symbol| {
            let start = text.0.len();
            let name = symbol.name.as_slice();
            if symbol.binding == Binding::Local && !taken.insert(name) {
                invent(&mut text);
                if !name.is_empty() && is_plain(name) {
                    text.push(".").push(name);
                }
            } else if is_plain(name) && name != b"." && !syntax.is_reserved(name) {
                text.push(name);
            } else {
                text.quoted_name(name);
            }
            let spelling = start..text.0.len();
            // `llvm-mc` doesn't undo escapes inside some operands, so those go through an alias.
            let escaped = text.0[start..].contains(&b'\\');
            [spelling.clone(), if escaped { invent(&mut text) } else { spelling }]
        });
        let symbols = symbols.collect();

        let mut offsets = vec![Vec::new(); object.sections.len()];
        for relocation in object.sections.iter().flat_map(|section| &section.relocations) {
            if let RelocationTarget::Section(section) = relocation.target {
                offsets[section.0 as usize].push(anchor(object, section, relocation.addend));
            }
        }
        let labels = offsets.into_iter().map(|mut offsets| {
            offsets.sort_unstable();
            offsets.dedup();
            offsets.into_iter().map(|offset| (offset, invent(&mut text))).collect()
        });
        let labels = labels.collect();
        Self { text, symbols, labels }
    }

    fn spelling(&self, range: &Range<usize>) -> &[u8] {
        &self.text.0[range.clone()]
    }

    pub fn symbol(&self, symbol: SymbolId) -> &[u8] {
        self.spelling(&self.symbols[symbol.0 as usize][0])
    }

    /// The names that operands use in place of a symbol's own, each with the symbol's.
    pub fn aliases(&self) -> impl Iterator<Item = (&[u8], &[u8])> {
        let aliased = self.symbols.iter().filter(|[own, alias]| own != alias);
        aliased.map(|[own, alias]| (self.spelling(alias), self.spelling(own)))
    }

    pub fn labels(&self, section: SectionId) -> impl Iterator<Item = (u32, &[u8])> {
        self.labels[section.0 as usize].iter().map(|(offset, name)| (*offset, self.spelling(name)))
    }

    /// The name and addend that spell a relocation's target.
    pub fn target(&self, object: &Object, relocation: &Relocation, in_operand: bool) -> (&[u8], i32) {
        match relocation.target {
            RelocationTarget::Symbol(symbol) => {
                (self.spelling(&self.symbols[symbol.0 as usize][usize::from(in_operand)]), relocation.addend)
            }
            RelocationTarget::Section(section) => {
                let offset = anchor(object, section, relocation.addend);
                let labels = &self.labels[section.0 as usize];
                let (_, name) = &labels[labels.partition_point(|label| label.0 < offset)];
                (self.spelling(name), relocation.addend.wrapping_sub_unsigned(offset))
            }
            RelocationTarget::Absolute => (b"0", relocation.addend),
        }
    }
}
