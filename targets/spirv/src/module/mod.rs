//! A SPIR-V module in memory, as the writer builds it and the lifter and the disassembler read it.

mod binary;
mod code;

use std::fmt;
use std::ops::{Index, IndexMut};

pub(crate) use binary::{HEADER_WORDS, is_binary};
pub(crate) use code::{Code, INSTRUCTION_WORDS, Instruction, Instructions, Operands, push_string};

/// The name of a result. Zero is no id.
pub(crate) type Id = u32;

/// A version of SPIR-V: the number after "1.".
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Version(pub u8);

impl Version {
    pub const LATEST: Self = Self(6);
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "1.{}", self.0)
    }
}

/// The parts of a module that stand before its functions, in their order (section 2.4 of the specification).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Section {
    Capabilities,
    Extensions,
    /// `OpExtInstImport`.
    Imports,
    MemoryModel,
    EntryPoints,
    ExecutionModes,
    /// `OpString`, `OpSource` and their like.
    Sources,
    /// `OpName`, `OpMemberName` and `OpModuleProcessed`.
    Names,
    Decorations,
    /// Types, constants and variables.
    Globals,
}

const SECTIONS: usize = Section::Globals as usize + 1;

/// A module. `module[section]` is the code of a section.
#[derive(Clone, Debug, Default)]
pub(crate) struct Module {
    pub version: Version,
    /// The tool that wrote it, by its number in Khronos's register. Zero is for tools that have none.
    pub generator: u32,
    /// Every id is below this.
    pub bound: Id,
    sections: [Code; SECTIONS],
    /// Each from its `OpFunction` up to the next one's. Declarations must stand before definitions.
    pub functions: Vec<Code>,
}

impl Module {
    /// The code of each section, and then of each function.
    pub fn parts(&self) -> impl Iterator<Item = &Code> {
        self.sections.iter().chain(&self.functions)
    }

    /// Every instruction, in order.
    pub fn instructions(&self) -> impl Iterator<Item = Instruction<'_>> {
        self.parts().flat_map(Code::iter)
    }
}

impl Index<Section> for Module {
    type Output = Code;

    fn index(&self, section: Section) -> &Code {
        &self.sections[section as usize]
    }
}

impl IndexMut<Section> for Module {
    fn index_mut(&mut self, section: Section) -> &mut Code {
        &mut self.sections[section as usize]
    }
}
