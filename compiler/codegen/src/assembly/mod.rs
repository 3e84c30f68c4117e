//! Assembly text in the GNU style, both ways. Directives, labels and expressions are the same for every
//! machine; a target adds its instructions by implementing [`Syntax`].

mod assembler;
mod cursor;
mod directive;
mod expression;
mod fragment;
mod label;
mod lines;
mod names;
mod print;
mod section;
mod text;

use outrigger_ir::Result;

pub use assembler::Assembler;
pub use cursor::Cursor;
pub use expression::Expression;
pub use fragment::Fragment;
pub use print::print;
pub use text::Text;

use crate::object::{InstructionSet, Object};

/// How a machine's instructions are written.
pub trait Syntax: InstructionSet {
    /// The character that starts a comment.
    fn comment(&self) -> u8;

    /// Whether an operand of this name would be taken for something else than a symbol.
    fn is_reserved(&self, name: &[u8]) -> bool;

    /// Reads the operands that follow `mnemonic` and emits the instruction.
    fn parse_instruction(&self, mnemonic: &[u8], assembler: &mut Assembler<'_>) -> Result<()>;

    /// Prints the instruction at the start of `bytes`, without indentation or line end. Prints and returns
    /// nothing if there is none.
    fn print_instruction(
        &self,
        text: &mut Text,
        bytes: &[u8],
        reference: Option<Reference<'_>>,
    ) -> Option<Printed>;

    /// If the start of `bytes` is a jump by a distance, the relocation that would fill that in, and the distance.
    /// The printer gives its target a label.
    fn local_jump(&self, _bytes: &[u8]) -> Option<(u8, i32)> {
        None
    }

    /// The machine's own directives, each with the common one that does the same.
    fn directive_aliases(&self) -> &[(&str, &str)] {
        &[]
    }

    /// What each object says of the instructions that it may hold.
    fn attributes(&self) -> Option<Attributes> {
        None
    }
}

/// A machine's build attributes, in an object and in assembly text.
#[derive(Clone, Copy, Debug)]
pub struct Attributes {
    pub section: &'static str,
    pub bytes: &'static [u8],
    pub directives: &'static str,
}

/// A relocation in an instruction, ready to print.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Reference<'a> {
    /// The machine's ELF relocation number.
    pub kind: u8,
    /// The symbol, in quotes if it needs them.
    pub name: &'a [u8],
    /// The distance from the symbol.
    pub addend: i32,
}

/// What [`Syntax::print_instruction`] found.
#[derive(Clone, Copy, Debug)]
pub struct Printed {
    /// The size of the instruction, in bytes.
    pub size: usize,
    /// Whether the text assembles to the same bytes and relocation. If not, it only serves as a comment.
    pub exact: bool,
    /// The address that the instruction names, if any.
    pub target: Option<u32>,
}

/// Assembles a file.
pub fn assemble(syntax: &dyn Syntax, source: &[u8]) -> Result<Object> {
    let mut object = Object::new(syntax.architecture());
    Assembler::new(syntax, source, &mut object).keeping_lines().run(label::Undefined::MustBeGlobal)?;
    Ok(object)
}

/// Assembles into an object that has contents already. The text sees its symbols, may define those that are
/// undefined, and appends to its sections. After an error the object is of no use.
pub(crate) fn assemble_into(syntax: &dyn Syntax, source: &[u8], object: &mut Object) -> Result<()> {
    Assembler::new(syntax, source, object).run(label::Undefined::MustBeGlobal)
}

#[cfg(test)]
pub(crate) mod tests;
