//! Readers and writers of LLVM text and bitcode.

mod bitcode;
mod dialect;
mod downgrade;
mod operand;
mod release;
mod schema;
mod text;
mod upgrade;

use outrigger_ir::{Module, Result};

pub use bitcode::is_bitcode;
pub use release::Release;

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

/// Writes `module` as bitcode that compiles to the same code: the constant expressions that LLVM 22 reads but no
/// longer writes stay as they are.
pub fn write_verbatim_bitcode(module: &Module) -> Result<Vec<u8>> {
    bitcode::write(module, Release::NEWEST, dialect::Expressions::Recorded)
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
