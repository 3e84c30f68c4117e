//! Outrigger's intermediate representation.

mod error;

pub use error::{Error, Location, Result};
