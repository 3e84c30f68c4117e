//! PTX back to IR, in the vocabulary of [`outrigger_ir::kernel`].
//!
//! [`instruction`] states what each instruction means, once. That serves files of PTX and, through [`embedded`],
//! the NVVM intrinsics and inline PTX of IR that is to be interpreted.

mod build;
pub(crate) mod dialect;
mod embedded;
mod format;
mod function;
mod globals;
mod instruction;
mod scope;
pub(crate) mod syntax;

use outrigger_ir::{DataLayout, Module, Result, raise, verify};
use outrigger_registry::{File, LiftOptions, Lifter, Target};

use self::build::Additions;
use crate::Ptx;

/// How much of a file is searched for its `.version`, which only comments may come before.
const HEADER_BYTES: usize = 1 << 20;

pub(crate) fn is_ptx(bytes: &[u8]) -> bool {
    let header = &bytes[..bytes.len().min(HEADER_BYTES)];
    // Every input is asked, and most show at once that they start with neither a directive nor a comment.
    matches!(header.iter().find(|byte| byte.is_ascii_graphic()), Some(b'.' | b'/'))
        && syntax::starts_program(&String::from_utf8_lossy(header))
}

impl Lifter for Ptx {
    fn lift(&self, code: File<'_>, _: &LiftOptions) -> Result<Module> {
        let mut module = Module::default();
        (module.file, module.source_filename) = (code.name.into(), code.name.into());
        module.triple = self.default_triple().into();
        module.set_layout(DataLayout::parse(self.data_layout(&self.default_triple().parse()?)?)?);
        fill(&mut module, &String::from_utf8_lossy(code.bytes)).map_err(|error| error.in_file(code.name))?;
        Ok(module)
    }
}

fn fill(module: &mut Module, text: &str) -> Result<()> {
    let program = syntax::program(text)?;
    let definitions = globals::declare(module, &program)?;
    let files = program
        .files
        .iter()
        .map(|&(number, name)| (number, module.names.intern(syntax::unescape(name))))
        .collect();
    let additions = Additions::new(module);
    for (id, definition) in definitions {
        let body = function::lift(module, &additions, &files, definition);
        module.set_body(id, body.map_err(|error| error.in_symbol(definition.name))?);
    }
    additions.add_to(module);
    verify::module(module)?;
    raise::module(module)
}
