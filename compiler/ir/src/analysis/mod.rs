//! Facts about control flow. Each is computed into memory that it keeps for the next function.

mod dominators;
mod graph;
mod loops;

pub use dominators::Dominators;
pub use graph::{Flow, Graph};
pub use loops::{Loop, Loops};
