//! LLVM's text form, as its language reference describes it.

mod floats;
mod keywords;
mod read;
mod write;

pub(crate) use read::read;
pub(crate) use write::write;
