//! Passes over the IR, and analyses of it, that any target may run.

mod adjacent;
mod bracket;
mod copy_arguments;
mod increments;
mod infer_spaces;
mod instrument;
mod leftovers;
mod nest;
mod origins;
mod own_routines;
mod protect_stack;
mod reuse;
mod split_offsets;
mod step_addresses;
mod strength;
mod trampoline;
mod uses;

pub use adjacent::{Access, Adjacent, Merged};
pub use copy_arguments::copy_arguments;
pub(crate) use increments::IncrementPlacer;
pub use infer_spaces::{SpaceInference, address_operand};
pub(crate) use instrument::instrument;
pub(crate) use nest::Nest;
pub use origins::Origins;
pub(crate) use own_routines::Definitions;
pub(crate) use protect_stack::protect_stack;
pub(crate) use reuse::Reuser;
pub use split_offsets::OffsetSplitter;
pub use step_addresses::AddressStepper;
pub use strength::LoopCosts;
pub(crate) use strength::StrengthReducer;
pub use trampoline::add_trampolines;
pub use uses::Uses;
