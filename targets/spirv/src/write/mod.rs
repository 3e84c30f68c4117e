//! IR to SPIR-V.
//!
//! Threads write functions apart from each other, with numbers of their own for results and with a
//! [`Key`](stream::Key) for all that the module declares. [`assemble`] then gives out the ids, in the module's order.

pub(crate) mod assemble;
mod constants;
mod declarations;
pub(crate) mod entries;
mod entry_points;
pub(crate) mod function;
mod funnels;
pub(crate) mod handles;
mod reach;
pub(crate) mod settle;
mod signature;
pub(crate) mod storage;
mod stream;
pub(crate) mod variables;
