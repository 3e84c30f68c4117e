//! The static linker: joins objects and the archive members that they need into an executable.
//!
//! [`resolve`] chooses a definition for each name and finds the sections in use, [`layout`] gives those
//! their addresses, and [`output`] fills in the relocations.

mod layout;
mod output;
mod resolve;

use bstr::{BStr, ByteSlice};
use object::read::archive::ArchiveFile;
use outrigger_ir::{Result, bail, error};

use crate::object::{InstructionSet, Object};
use resolve::{Origin, Program};

/// Where a program lies in memory, and where it starts.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// The symbol at which the program starts.
    pub entry: &'static str,
    /// The addresses that it may take. Code comes first, then constants, data and zeros.
    pub addresses: std::ops::Range<u32>,
    /// What each section of the executable is aligned to at least. A loader that maps the file needs a page.
    pub alignment: u32,
}

impl Options {
    /// A program in `addresses` that starts at `_start`.
    pub const fn new(addresses: std::ops::Range<u32>) -> Self {
        Self { entry: "_start", addresses, alignment: layout::POINTER_SIZE as u32 }
    }

    /// The same with another [`alignment`](Self::alignment).
    pub const fn aligned_to(self, alignment: u32) -> Self {
        Self { alignment, ..self }
    }
}

/// Supplies definitions that no input has, as a runtime library does.
///
/// It gets names that code in use needs and that it has not been asked for before, and returns objects that
/// define those it knows. What else they define gives way to any other definition.
pub type Provider<'a> = dyn FnMut(&[&BStr]) -> Result<Vec<Object>> + 'a;

/// Collects the inputs of one program. Their order matters only among archives that define the same name,
/// among weak definitions, and for constructors of equal priority.
pub struct Linker<'a> {
    instructions: &'a dyn InstructionSet,
    program: Program,
}

/// Whether a file is an archive. Returns the contents of its members, each with its name.
pub(crate) fn archive_members(file: &[u8]) -> Option<impl Iterator<Item = Result<(&BStr, &[u8])>>> {
    let damaged = |cause| error!("damaged archive: {cause}");
    let archive = ArchiveFile::parse(file).ok()?;
    Some(archive.members().map(move |member| {
        let member = member.map_err(damaged)?;
        if member.is_thin() {
            return Err(error!("a thin archive holds no objects").with_help("name the objects themselves"));
        }
        Ok((member.name().as_bstr(), member.data(file).map_err(damaged)?))
    }))
}

impl<'a> Linker<'a> {
    /// A linker with no inputs.
    pub fn new(instructions: &'a dyn InstructionSet) -> Self {
        Self { instructions, program: Program::default() }
    }

    /// Adds an ELF object or an archive of them. `name` is for errors.
    pub(crate) fn add_file(&mut self, name: &str, file: &[u8]) -> Result<()> {
        let Some(members) = archive_members(file) else {
            if file.starts_with(&object::archive::MAGIC) {
                return Err(error!("damaged archive").in_file(name));
            }
            return self.add_object(name, Object::from_elf(file).map_err(|error| error.in_file(name))?);
        };
        for member in members {
            let (member, contents) = member.map_err(|error| error.in_file(name))?;
            let name = format!("{name}({member})");
            let object = Object::from_elf(contents).and_then(|object| self.check(object));
            self.program.offer(name.clone(), object.map_err(|error| error.in_file(name))?);
        }
        Ok(())
    }

    /// Adds an object. `name` is for errors.
    pub fn add_object(&mut self, name: &str, object: Object) -> Result<()> {
        let object = self.check(object).map_err(|error| error.in_file(name))?;
        self.program.load(name.into(), object, Origin::User)
    }

    fn check(&self, object: Object) -> Result<Object> {
        let (found, wanted) = (object.architecture, self.instructions.architecture());
        if (found.machine, found.byte_order) != (wanted.machine, wanted.byte_order) {
            bail!(
                "this object is for another machine (ELF machine {}, not {})",
                found.machine,
                wanted.machine
            );
        }
        if found.flags != wanted.flags {
            bail!(
                "this object is for another variant of the machine (ELF flags {:#x}, not {:#x})",
                found.flags,
                wanted.flags
            );
        }
        if object.entry.is_some() {
            bail!("this is an executable, and only objects and archives can be linked");
        }
        Ok(object)
    }

    /// Makes the executable.
    pub fn link(mut self, options: &Options, provider: &mut Provider<'_>) -> Result<Object> {
        let entry = self.program.resolve(options.entry, provider)?;
        let layout = layout::lay_out(&self.program, self.instructions, options)?;
        output::finish(&self.program, layout, self.instructions, entry)
    }
}

#[cfg(test)]
mod tests;
