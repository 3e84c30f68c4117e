//! Passes over the IR that any target may run.

mod copy_arguments;

pub use copy_arguments::copy_arguments;
