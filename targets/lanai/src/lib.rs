//! Outrigger's Lanai target.

pub mod isa;
