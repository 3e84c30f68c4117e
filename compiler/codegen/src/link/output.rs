//! Fills in the relocations and the symbol table of the executable.

use outrigger_ir::{Error, Result, error};
use rustc_hash::FxHashMap;

use super::layout::{Boundary, Layout, Placement, is_loaded};
use super::resolve::{GlobalId, ModuleId, Program};
use crate::object::{
    Binding, Definition, InstructionSet, Object, Relocation, RelocationError, RelocationTarget, SectionId,
    Symbol, SymbolKind,
};

pub(super) fn finish(
    program: &Program,
    layout: Layout,
    instructions: &dyn InstructionSet,
    entry: GlobalId,
) -> Result<Object> {
    let mut output = Output { program, layout, globals: Vec::new() };
    output.define_symbols();
    for module in 0..program.modules.len() {
        for (id, _) in program.modules[module].object.iter_sections() {
            output.relocate_section(module, id, instructions)?;
        }
    }
    let name = &program.globals[entry].name;
    let entry = output.globals[entry].ok_or_else(|| error!("`{name}` is in a section that is not loaded"))?;
    Ok(Object { entry: Some(entry), ..output.layout.executable })
}

struct Output<'a> {
    program: &'a Program,
    layout: Layout,
    /// The value of each global, unless it lies in a section that was dropped.
    globals: Vec<Option<u32>>,
}

impl Output<'_> {
    /// Where a symbol of a module stands in the executable, if it does.
    fn moved(&self, module: ModuleId, definition: Definition) -> Option<Definition> {
        match definition {
            Definition::Section { section, offset } => {
                let placement = self.layout.placements[module][section.0 as usize]?;
                Some(Definition::Section {
                    section: placement.section,
                    offset: placement.offset.wrapping_add(offset),
                })
            }
            Definition::Absolute(_) => Some(definition),
            Definition::Undefined | Definition::Common { .. } => None,
        }
    }

    fn value(&self, definition: Definition) -> Option<u32> {
        self.layout.executable.value(definition)
    }

    fn add_symbol(&mut self, symbol: &Symbol, definition: Definition) {
        // The program has one thread, so its thread-local variables are plain ones.
        let kind = if symbol.kind == SymbolKind::ThreadLocal { SymbolKind::Variable } else { symbol.kind };
        self.layout.executable.add_symbol(Symbol { definition, kind, ..symbol.clone() });
    }

    fn define_symbols(&mut self) {
        let program = self.program;
        for (index, module) in program.modules.iter().enumerate() {
            for symbol in &module.object.symbols {
                if symbol.binding == Binding::Local
                    && !symbol.is_temporary()
                    && let Some(definition) = self.moved(index, symbol.definition)
                {
                    self.add_symbol(symbol, definition);
                }
            }
        }
        let sections = self.layout.executable.iter_sections();
        let sections: FxHashMap<_, _> =
            sections.map(|(id, section)| (section.name.to_vec(), (id, section.size()))).collect();
        for (id, global) in program.globals.iter().enumerate() {
            let found = match (program.definition(id), self.layout.commons.get(&id)) {
                (Some((_, symbol)), Some(&Placement { section, offset, .. })) => Some((
                    Symbol { size: global.common.0, ..symbol.clone() },
                    Definition::Section { section, offset },
                )),
                (Some((module, symbol)), None) => {
                    self.moved(module, symbol.definition).map(|moved| (symbol.clone(), moved))
                }
                (None, _) => {
                    let boundary = Boundary::named(&global.name).filter(|_| global.used);
                    let place =
                        boundary.and_then(|boundary| Some((boundary.end, *sections.get(boundary.section)?)));
                    let Some((end, (section, size))) = place else {
                        // Only weak references are left undefined, and the boundaries of sections that nobody has.
                        self.globals.push(Some(0));
                        continue;
                    };
                    Some((
                        Symbol::new(global.name.clone()),
                        Definition::Section { section, offset: if end { size } else { 0 } },
                    ))
                }
            };
            self.globals.push(found.as_ref().and_then(|&(_, definition)| self.value(definition)));
            found.inspect(|(symbol, definition)| self.add_symbol(symbol, *definition));
        }
    }

    fn target_value(&self, module: ModuleId, target: RelocationTarget) -> Option<u32> {
        let input = &self.program.modules[module];
        let definition = match target {
            RelocationTarget::Symbol(symbol) => match input.globals[symbol.0 as usize] {
                Some(global) => return self.globals[global],
                None => input.object[symbol].definition,
            },
            RelocationTarget::Section(section) => Definition::Section { section, offset: 0 },
            RelocationTarget::Absolute => Definition::Absolute(0),
        };
        self.value(self.moved(module, definition)?)
    }

    fn relocate_section(
        &mut self,
        module: ModuleId,
        id: SectionId,
        instructions: &dyn InstructionSet,
    ) -> Result<()> {
        let Some(placement) = self.layout.placements[module][id.0 as usize] else { return Ok(()) };
        let input = &self.program.modules[module].object[id];
        if input.bytes.is_empty() {
            return Ok(());
        }
        let address = self.layout.executable[placement.section].address + placement.offset;
        let range = placement.offset as usize..placement.offset as usize + input.bytes.len();
        for relocation in &input.relocations {
            let value = match self.target_value(module, relocation.target) {
                Some(value) => value.wrapping_add_signed(relocation.addend),
                // Debug information describes dropped functions too, and gets DWARF's mark for them. In
                // the two older lists that mark has another meaning, so they get an empty range.
                None if input.name == ".debug_ranges" || input.name == ".debug_loc" => 1,
                None if !is_loaded(input) => u32::MAX,
                None => return Err(self.error(module, id, relocation, "is not part of the program")),
            };
            let bytes = &mut self.layout.executable[placement.section].bytes[range.clone()];
            let place = bytes.get_mut(relocation.offset as usize..).ok_or(RelocationError::Truncated);
            let address = address.wrapping_add(relocation.offset);
            if let Err(cause) =
                place.and_then(|place| instructions.relocate(relocation.kind, place, address, value))
            {
                let error = self.error(module, id, relocation, &format!("at {value:#x} {cause}"));
                return Err(match cause {
                    RelocationError::UnknownKind => error.with_help(format!(
                        "its number is {}; compile for absolute addresses, without relaxation or thread-local variables",
                        relocation.kind
                    )),
                    _ => error,
                });
            }
        }
        placement.put_in_order(&mut self.layout.executable[placement.section].bytes[range]);
        Ok(())
    }

    fn error(&self, module: ModuleId, section: SectionId, relocation: &Relocation, problem: &str) -> Error {
        let module = &self.program.modules[module];
        let target = match relocation.target {
            RelocationTarget::Symbol(symbol) => format!("`{}`", module.object[symbol].name),
            RelocationTarget::Section(section) => format!("a place in `{}`", module.object[section].name),
            RelocationTarget::Absolute => "an address".into(),
        };
        module.error_at(section, relocation.offset, format!("{target} {problem}"))
    }
}
