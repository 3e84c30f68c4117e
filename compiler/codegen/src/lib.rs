//! Outrigger's code generator for register machines, with objects, assembler and linker.

pub mod assembly;
pub mod link;
pub mod object;
pub mod runtime;
