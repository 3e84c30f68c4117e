//! Outrigger's legalizer: the rule language and the shared expansions.
//!
//! A target declares its [`Rules`]. A [`Legalizer`] then turns any prepared body into one that holds only
//! what they call legal, in one sweep.

mod actions;
pub mod class;
mod expand;
mod inspect;
mod routines;
mod rules;
pub mod runtime;
mod sweep;
#[cfg(test)]
mod tests;

use outrigger_ir::{Body, GlobalId, Module, Result, RewriteScratch};

pub use crate::rules::{Row, Rules, Variadics};

/// Legalizes bodies. It keeps its memory from one to the next, so each thread should have one.
#[derive(Default)]
pub struct Legalizer {
    scratch: (RewriteScratch, sweep::Scratch),
}

impl Legalizer {
    /// Legalizes the verified and prepared body of `function`; [`Rules::verify`] states what holds afterwards.
    /// After an error the body is of no use.
    pub fn run(&mut self, rules: &Rules, module: &Module, function: GlobalId, body: &mut Body) -> Result<()> {
        sweep::run(rules, module, function, body, &mut self.scratch, None)
    }
}
