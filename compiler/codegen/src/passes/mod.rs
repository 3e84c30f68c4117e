//! Passes over the IR, and analyses of it, that any target may run.

mod adjacent;
mod copy_arguments;
mod infer_spaces;
mod origins;
mod own_routines;
mod split_offsets;
mod trampoline;
mod uses;

pub use adjacent::{Access, Adjacent, Merged};
pub use copy_arguments::copy_arguments;
pub use infer_spaces::{SpaceInference, address_operand};
pub use origins::Origins;
pub(crate) use own_routines::Definitions;
pub use split_offsets::OffsetSplitter;
pub use trampoline::add_trampolines;
pub use uses::Uses;
