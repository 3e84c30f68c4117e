//! Outrigger's code generator for register machines, with objects, assembler and linker.

mod allocate;
pub mod assembly;
pub mod backend;
mod clobbers;
pub mod dwarf;
pub mod emit;
pub mod inline_asm;
pub mod link;
pub mod machine;
pub mod object;
pub mod passes;
pub mod pipeline;
pub mod runtime;
pub mod select;
pub mod source_files;
pub mod tools;

pub use allocate::Allocated;
