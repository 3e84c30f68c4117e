//! Looking at rules by running them: on a function of one instruction, with a trace.

mod check;
mod explain;
pub(crate) mod probe;

use std::cell::RefCell;

use outrigger_ir::{Body, DataLayout, GlobalId, Module, Result};

use crate::Rules;
use crate::sweep::{self, Step};

impl Rules {
    /// A little-endian layout whose pointers are a word wide.
    fn stand_in_layout(&self) -> Result<DataLayout> {
        let bits = self.word().int_bits().unwrap_or(0).clamp(8, 64);
        DataLayout::parse(&format!("e-p:{bits}:{bits}-i64:64"))
    }

    /// Legalizes a body and checks the contract. Gives each use of a rule, even if that fails.
    fn trace(&self, module: &Module, function: GlobalId, body: &mut Body) -> (Vec<Step>, Result<()>) {
        let steps = RefCell::default();
        let outcome = sweep::run(self, module, function, body, &mut Default::default(), Some(&steps));
        (steps.into_inner(), outcome.and_then(|()| self.verify(module, function, body)))
    }
}
