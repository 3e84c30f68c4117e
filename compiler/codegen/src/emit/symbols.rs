//! The symbols of an object: one for each definition, and one for each other name that it refers to.

use bstr::BString;
use outrigger_ir::{self as ir, GlobalId, GlobalKind, Linkage, Module, Name, Result, Table, bail, error};
use rustc_hash::FxHashMap;

use super::Writer;
use crate::object::{
    Binding, Definition, RelocationTarget, SectionId, Symbol, SymbolId, SymbolKind, Visibility,
};

#[derive(Clone, Copy)]
struct Entry {
    symbol: Option<SymbolId>,
    definition: Definition,
    size: u32,
}

pub(super) struct Symbols {
    entries: Table<GlobalId, Entry>,
    globals: FxHashMap<Name, GlobalId>,
    /// The symbols for names that no global has.
    others: FxHashMap<Name, SymbolId>,
}

impl Symbols {
    pub(super) fn new(module: &Module) -> Self {
        let entries =
            module.globals.iter().map(|_| Entry { symbol: None, definition: Definition::Undefined, size: 0 });
        let globals = module.globals.entries().map(|(id, global)| (global.name, id)).collect();
        Self { entries: entries.collect(), globals, others: FxHashMap::default() }
    }

    pub(super) fn define(&mut self, global: GlobalId, definition: Definition, size: u32) {
        self.entries[global] = Entry { definition, size, ..self.entries[global] };
    }

    pub(super) fn set_place(&mut self, global: GlobalId, section: SectionId, offset: u32, size: u32) {
        self.define(global, Definition::Section { section, offset }, size);
    }

    pub(super) fn place(&self, global: GlobalId) -> Option<(SectionId, u32)> {
        match self.entries[global].definition {
            Definition::Section { section, offset } => Some((section, offset)),
            _ => None,
        }
    }
}

/// The name that a global has in an object.
pub(crate) fn symbol_name(module: &Module, global: GlobalId) -> BString {
    let prefix = if module.globals[global].linkage == Linkage::Private { ".L" } else { "" };
    match &**module.name_of(global) {
        [] => format!("{prefix}__unnamed_{}", global.0).into(),
        // This mark asks for the rest of the name just as it is.
        [1, exact @ ..] => exact.into(),
        name => [prefix.as_bytes(), name].concat().into(),
    }
}

impl Writer<'_> {
    /// Places the aliases, and gives every definition its symbol.
    pub(super) fn define_symbols(&mut self) -> Result<()> {
        let module = self.module;
        for (id, global) in module.globals.entries() {
            let checked = match global.kind {
                _ if module.names[global.name].contains(&0) => {
                    Err(error!("the name of a symbol can't hold a zero byte"))
                }
                GlobalKind::Alias(_) if global.is_emitted() => self.place_alias(id),
                GlobalKind::Indirect(_) => Err(error!(
                    "an `ifunc` needs a dynamic loader, and this target has none"
                )
                .with_help("call the resolver in the program, and call through the pointer that it returns")),
                _ => Ok(()),
            };
            checked.map_err(|error| module.locate_global(error, id))?;
            let Entry { definition, size, symbol } = self.symbols.entries[id];
            let needs_symbol = global.linkage != Linkage::Private || symbol.is_some() || self.has_assembly;
            if definition != Definition::Undefined && needs_symbol {
                let symbol = self.symbol_of(id);
                let symbol = &mut self.object[symbol];
                (symbol.definition, symbol.size) = (definition, size);
                symbol.kind = if module.function_type(id).is_some() {
                    SymbolKind::Function
                } else {
                    SymbolKind::Variable
                };
            }
        }
        // A group that is named after nothing in it still needs a symbol, and an undefined one would be sought.
        for section in (0..self.object.sections.len() as u32).map(SectionId) {
            let is_undefined = |&name: &SymbolId| self.object[name].definition == Definition::Undefined;
            if let Some(name) = self.object[section].group.filter(is_undefined) {
                self.object[name].definition = Definition::Section { section, offset: 0 };
                self.object[name].binding = Binding::Local;
            }
        }
        Ok(())
    }

    fn place_alias(&mut self, alias: GlobalId) -> Result<()> {
        let (end, offset) = self.aliased[alias];
        let Some(end) = end else {
            self.symbols.define(alias, Definition::Absolute(offset as u32), 0);
            return Ok(());
        };
        let Some((section, start)) = self.symbols.place(end) else {
            bail!(
                "an alias must name something that this object places, and @{} is not",
                self.module.name_of(end)
            );
        };
        let size = match self.module.function_type(alias) {
            Some(_) if offset == 0 => self.symbols.entries[end].size,
            Some(_) => 0,
            None => self.module.size_of(self.module.globals[alias].value_type) as u32,
        };
        self.symbols.set_place(alias, section, start.wrapping_add(offset as u32), size);
        Ok(())
    }

    fn symbol_of(&mut self, id: GlobalId) -> SymbolId {
        if let Some(known) = self.symbols.entries[id].symbol {
            return known;
        }
        let (global, mut symbol) = (&self.module.globals[id], Symbol::new(symbol_name(self.module, id)));
        symbol.binding = match global.linkage {
            Linkage::Internal | Linkage::Private => Binding::Local,
            // No other module can refer to it, and the name that it is given may be another symbol's.
            _ if global.name == Name::EMPTY && global.is_emitted() => Binding::Local,
            Linkage::Common if !self.sections.is_joined(id) => Binding::Global,
            linkage if linkage.is_weak() => Binding::Weak,
            _ => Binding::Global,
        };
        symbol.visibility = match global.visibility {
            ir::Visibility::Hidden => Visibility::Hidden,
            ir::Visibility::Protected => Visibility::Protected,
            _ => Visibility::Default,
        };
        *self.symbols.entries[id].symbol.insert(self.object.add_symbol(symbol))
    }

    pub(super) fn symbol_named(&mut self, name: Name) -> SymbolId {
        if let Some(&global) = self.symbols.globals.get(&name) {
            return self.symbol_of(global);
        }
        let add = || self.object.add_symbol(Symbol::new(&self.module.names[name]));
        *self.symbols.others.entry(name).or_insert_with(add)
    }

    /// What a relocation names to get the address of a global, and what it adds.
    #[inline]
    pub(super) fn target_of(&mut self, global: GlobalId) -> (RelocationTarget, i32) {
        let Entry { symbol, definition, .. } = self.symbols.entries[global];
        match (symbol, definition) {
            (None, Definition::Section { section, offset }) => {
                (RelocationTarget::Section(section), offset as i32)
            }
            (None, Definition::Absolute(address)) => (RelocationTarget::Absolute, address as i32),
            _ => (RelocationTarget::Symbol(self.symbol_of(global)), 0),
        }
    }

    pub(super) fn target_named(&mut self, name: Name) -> (RelocationTarget, i32) {
        match self.symbols.globals.get(&name) {
            Some(&global) => self.target_of(global),
            None => (RelocationTarget::Symbol(self.symbol_named(name)), 0),
        }
    }
}
