//! Inline assembly: assembled alone while its function is compiled, and tied to the object afterwards.

use bstr::BString;
use outrigger_ir::{Result, bail, limits};
use rustc_hash::FxHashMap;

use super::label::Undefined;
use super::{Assembler, Syntax};
use crate::object::{
    Binding, Definition, Object, Relocation, RelocationTarget, Section, SectionId, Symbol, SymbolId,
};

/// The code of one piece of inline assembly, with its symbols and what it put in other sections.
#[derive(Clone, Debug)]
pub struct Fragment(Object);

/// The section in which a fragment starts.
const CODE: SectionId = SectionId(0);

impl Fragment {
    /// Assembles the text. It may use any symbol of the object that it will be placed in.
    pub(crate) fn assemble(syntax: &dyn Syntax, source: &[u8]) -> Result<Self> {
        let mut object = Object::new(syntax.architecture());
        let mut assembler = Assembler::new(syntax, source, &mut object);
        assembler.most_bytes = limits::INLINE_ASSEMBLY_BYTES;
        assembler.run(Undefined::MayBeLocal)?;
        let code = &mut object[CODE];
        if u64::from(code.alignment) > limits::INLINE_ASSEMBLY_BYTES {
            bail!("code in a function can be aligned to at most {} bytes", limits::INLINE_ASSEMBLY_BYTES);
        }
        code.pad_to(code.size().next_multiple_of(syntax.nop().len() as u32), syntax);
        Ok(Self(object))
    }

    /// The bytes to copy into the function: a whole number of instructions.
    pub(crate) fn code(&self) -> &[u8] {
        &self.0[CODE].bytes
    }

    /// The alignment that the start of the code needs.
    pub fn alignment(&self) -> u32 {
        self.0[CODE].alignment
    }

    /// Adds the relocations, symbols and other sections of fragments to an object that has all its own
    /// symbols. Each comes with the section and offset to which its [`code`](Self::code) was copied.
    pub fn attach(
        object: &mut Object,
        fragments: impl IntoIterator<Item = (Self, SectionId, u32)>,
    ) -> Result<()> {
        let mut by_name = None;
        for (fragment, section, offset) in fragments {
            let by_name = by_name.get_or_insert_with(|| {
                object.iter_symbols().map(|(id, symbol)| (symbol.name.clone(), id)).collect()
            });
            fragment.attach_one(object, by_name, section, offset)?;
        }
        Ok(())
    }

    fn attach_one(
        self,
        object: &mut Object,
        by_name: &mut FxHashMap<BString, SymbolId>,
        home: SectionId,
        start: u32,
    ) -> Result<()> {
        let first_new = object.sections.len() as u32;
        let place =
            |id: SectionId| if id == CODE { (home, start) } else { (SectionId(first_new + id.0 - 1), 0) };
        let mut symbols = Vec::new();
        for mut symbol in self.0.symbols {
            if let Definition::Section { section, offset } = symbol.definition {
                let (section, start) = place(section);
                symbol.definition = Definition::Section { section, offset: start.wrapping_add(offset) };
            }
            symbols.push(merge_symbol(object, by_name, symbol)?);
        }
        for (id, mut section) in (0..).map(SectionId).zip(self.0.sections) {
            let relocations = std::mem::take(&mut section.relocations).into_iter().map(|relocation| {
                let (target, distance) = match relocation.target {
                    RelocationTarget::Symbol(symbol) => {
                        (RelocationTarget::Symbol(symbols[symbol.0 as usize]), 0)
                    }
                    RelocationTarget::Section(other) => {
                        (RelocationTarget::Section(place(other).0), place(other).1)
                    }
                    RelocationTarget::Absolute => (RelocationTarget::Absolute, 0),
                };
                let addend = relocation.addend.wrapping_add_unsigned(distance);
                Relocation { offset: relocation.offset + place(id).1, target, addend, ..relocation }
            });
            if id == CODE {
                object[home].alignment = object[home].alignment.max(section.alignment);
            } else {
                let group = section.group.map(|symbol| symbols[symbol.0 as usize]);
                object.add_section(Section { group, ..section });
            }
            object[place(id).0].relocations.extend(relocations);
        }
        Ok(())
    }
}

fn merge_symbol(
    object: &mut Object,
    by_name: &mut FxHashMap<BString, SymbolId>,
    symbol: Symbol,
) -> Result<SymbolId> {
    let Some(&id) = by_name.get(&symbol.name) else {
        let id = object.add_symbol(symbol);
        by_name.insert(object[id].name.clone(), id);
        return Ok(id);
    };
    match (object[id].definition, symbol.definition) {
        (_, Definition::Undefined) if symbol.binding == Binding::Weak => object[id].binding = Binding::Weak,
        (_, Definition::Undefined) => {}
        (Definition::Undefined, _) => object[id] = symbol,
        // Constants are set anew each time that a fragment is inlined.
        (Definition::Absolute(_), Definition::Absolute(_)) => {}
        _ => bail!("inline assembly defines `{}`, which is already defined", symbol.name),
    }
    Ok(id)
}
