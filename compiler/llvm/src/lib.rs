//! Readers and writers of LLVM text and bitcode.

mod bitcode;
mod dialect;
mod schema;
mod text;
mod upgrade;

use outrigger_ir::{Module, Result};

pub use bitcode::{is_bitcode, write as write_bitcode, write_verbatim as write_verbatim_bitcode};
pub use text::write as write_text;

/// How much of its input a reader keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mode {
    /// What a target can use: no debug information but source lines, and no names of values or blocks.
    Compile,
    /// All that a writer needs to give the same module again.
    Lossless,
}

/// Reads LLVM text or bitcode, as its first bytes say. Errors call the input `name`.
///
/// Function bodies are decoded on demand, so a fault in one comes from [`Module::load_body`].
pub fn read(name: &str, bytes: Vec<u8>, mode: Mode) -> Result<Module> {
    let mut module =
        if is_bitcode(&bytes) { bitcode::read(name, bytes, mode) } else { text::read(name, bytes, mode) }?;
    upgrade::module(&mut module);
    Ok(module)
}

impl Mode {
    /// Whether metadata of this kind stays on instructions and globals.
    fn keeps_attachment(self, kind: &[u8]) -> bool {
        let unused = matches!(
            kind,
            b"dbg"
                | b"DIAssignID"
                | b"heapallocsite"
                | b"tbaa"
                | b"tbaa.struct"
                | b"alias.scope"
                | b"noalias"
                | b"noundef"
        );
        self == Self::Lossless || !unused
    }
}
