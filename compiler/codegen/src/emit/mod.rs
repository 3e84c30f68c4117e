//! The object of a module: its compiled functions, its data and its symbols.

mod data;
mod jumps;
mod lines;
mod sections;
mod symbols;

use outrigger_ir::{Error, GlobalId, Module, Result, error, image};

pub use jumps::{JumpForm, Jumps};
pub(crate) use sections::Sections;
pub(crate) use symbols::symbol_name;

use crate::assembly::{self, Fragment, Syntax};
use crate::dwarf;
use crate::machine::Reference;
use crate::object::{Object, Relocation, RelocationTarget, SectionFlags, SectionId};

const ADDRESS_SIZE: u32 = 4;

/// A place in a function's code that holds an address.
#[derive(Clone, Copy, Debug)]
pub struct Fixup {
    pub offset: u32,
    /// The machine's ELF relocation number.
    pub kind: u8,
    /// A global, a name, the code itself or one of its tables.
    pub reference: Reference,
    pub addend: i32,
}

/// A function as machine code.
#[derive(Default)]
pub struct CompiledFunction {
    pub code: Vec<u8>,
    pub fixups: Vec<Fixup>,
    /// The jump tables, each entry an offset in the code.
    pub tables: Vec<Vec<u32>>,
    /// Inline assembly, with the offset to which its code was copied.
    pub fragments: Vec<(u32, Fragment)>,
    /// What [`Self::note_origin`] has gathered.
    lines: Option<Box<lines::Lines>>,
}

impl CompiledFunction {
    /// Appends the code of inline assembly, after as many of `nop` as it takes to align it.
    pub fn add_fragment(&mut self, fragment: &Fragment, nop: &[u8]) {
        while !self.code.len().is_multiple_of(fragment.alignment() as usize) {
            self.code.extend_from_slice(nop);
        }
        self.fragments.push((self.code.len() as u32, fragment.clone()));
        self.code.extend_from_slice(fragment.code());
    }
}

/// An object in the making.
struct Writer<'a> {
    module: &'a Module,
    syntax: &'a dyn Syntax,
    object: Object,
    sections: sections::Directory,
    symbols: symbols::Symbols,
    aliased: image::Aliased,
    /// The addresses in data, which wait until everything has its place.
    pending: Vec<data::Pending>,
    /// Whether there is assembly text, which may name any symbol, private ones too.
    has_assembly: bool,
    unit: lines::Unit,
    /// The bytes in all sections so far.
    stored: u64,
}

/// Lays out `functions` and the module's variables.
pub(crate) fn object(
    module: &Module,
    syntax: &dyn Syntax,
    sections: Sections,
    functions: Vec<(GlobalId, CompiledFunction)>,
) -> Result<Object> {
    let mut object = Object::new(syntax.architecture());
    object.source_name = module.source_filename.iter().copied().filter(|&byte| byte != 0).collect();
    let variables = data::images(module)?;
    let aliased = image::aliases(module)?;
    let sections = sections::Directory::new(module, sections, &aliased, &variables);
    let symbols = symbols::Symbols::new(module);
    let has_assembly = !module.assembly.is_empty() || functions.iter().any(|it| !it.1.fragments.is_empty());
    let mut writer = Writer {
        module,
        syntax,
        object,
        sections,
        symbols,
        aliased,
        pending: Vec::new(),
        has_assembly,
        unit: lines::Unit::default(),
        stored: 0,
    };

    // Everything gets its place first, so that each relocation can be written in its final form.
    let mut tables = Vec::with_capacity(functions.len());
    for (id, function) in &functions {
        tables.push(writer.place_function(*id, function).map_err(|error| module.locate_global(error, *id))?);
    }
    writer.place_variables(variables)?;
    writer.define_symbols()?;
    let mut fragments = Vec::new();
    for ((id, function), tables) in functions.into_iter().zip(tables) {
        let Some((section, start)) = writer.symbols.place(id) else { continue };
        writer.relocate_function(&function, (section, start), tables);
        fragments.extend(
            function.fragments.into_iter().map(|(offset, fragment)| (fragment, section, start + offset)),
        );
    }
    writer.relocate_data()?;
    writer.add_special_variables()?;

    let mut object = writer.object;
    if !module.assembly.is_empty() {
        let in_assembly = |error: Error| {
            let line = error.location().line_column.map_or(0, |place| place.0);
            error!("in line {line} of the module's assembly: {}", error.message()).in_file(&module.file)
        };
        assembly::assemble_into(syntax, &module.assembly, &mut object).map_err(in_assembly)?;
    }
    Fragment::attach(&mut object, fragments).map_err(|error| error.in_file(&module.file))?;
    dwarf::describe(&mut object, syntax, writer.unit.functions)?;
    Ok(object)
}

impl Writer<'_> {
    /// Places a function's code, and returns the place of its jump tables.
    fn place_function(
        &mut self,
        id: GlobalId,
        function: &CompiledFunction,
    ) -> Result<Option<(SectionId, u32)>> {
        let section = self.section_for(id, SectionFlags::CODE, false)?;
        let least = function
            .fragments
            .iter()
            .map(|it| it.1.alignment())
            .fold(self.syntax.nop().len() as u32, u32::max);
        let alignment = self.module.globals[id].align.bytes().unwrap_or(1).max(least.into());
        let offset = self.place_code(id, section, alignment, &function.code)?;
        self.symbols.set_place(id, section, offset, function.code.len() as u32);
        self.add_lines(id, function, section, offset);
        if function.tables.is_empty() {
            return Ok(None);
        }
        let section = self.section_beside(id)?;
        let size = function.tables.iter().map(|table| table.len() as u64 * u64::from(ADDRESS_SIZE)).sum();
        Ok(Some((section, self.append(section, ADDRESS_SIZE.into(), &[], size)?)))
    }

    fn relocate_function(
        &mut self,
        function: &CompiledFunction,
        (section, start): (SectionId, u32),
        tables: Option<(SectionId, u32)>,
    ) {
        let own = |offset: u32| (RelocationTarget::Section(section), (start + offset) as i32);
        let (table_section, mut next) = tables.unwrap_or((section, 0));
        let mut table_starts = Vec::new();
        for table in &function.tables {
            table_starts.push(next as i32);
            for &entry in table {
                let (kind, (target, addend)) = (self.syntax.word_relocation(), own(entry));
                self.object[table_section].relocations.push(Relocation {
                    offset: next,
                    kind,
                    target,
                    addend,
                });
                next += ADDRESS_SIZE;
            }
        }
        for &Fixup { offset, kind, reference, addend } in &function.fixups {
            let (target, base) = match reference {
                Reference::Global(global) => self.target_of(global),
                Reference::Named(name) => self.target_named(name),
                Reference::Table(table) => {
                    (RelocationTarget::Section(table_section), table_starts[table as usize])
                }
                _ => own(0),
            };
            let relocation =
                Relocation { offset: start + offset, kind, target, addend: base.wrapping_add(addend) };
            self.object[section].relocations.push(relocation);
        }
    }
}
