//! How much longer than calls a function's code may get, where spelling an operation out is faster.

use outrigger_ir::AttributeKind;

use super::Sweep;

/// About the instructions that a call takes, with its arguments and the values that it displaces.
const CALL: u32 = 7;
/// How many instructions longer than calls the code outside a function's loops may get.
const ALLOWANCE: u32 = 32;

impl Sweep<'_> {
    /// Whether to write `steps` instructions here in place of a call. If so, they count as written.
    pub(crate) fn affords(&self, steps: u32) -> bool {
        let (module, excess) = (self.module, steps.saturating_sub(CALL));
        let is = |kind| module.has_attribute(self.function, kind);
        if excess == 0 || is(AttributeKind::MinSize) {
            return excess == 0;
        }
        if !is(AttributeKind::OptSize) && self.rewriter.borrow_mut().may_repeat() {
            return true;
        }
        // What is at most twice as long as the call is worth it anywhere.
        let fits = self.growth.get() + excess <= ALLOWANCE;
        self.growth.set(self.growth.get() + if fits { excess } else { 0 });
        fits || excess <= CALL
    }
}
