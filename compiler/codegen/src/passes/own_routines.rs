//! A module may define a routine that the legalizer calls, as a freestanding program defines `memcpy`. The call
//! then follows that definition's convention, not the library's.

use outrigger_ir::{AttributeList, Body, CallingConvention, Module, Name, Op};
use rustc_hash::FxHashMap;

/// How to call each function that the module defines for other modules too.
#[derive(Default)]
pub(crate) struct Definitions(FxHashMap<Name, (CallingConvention, AttributeList)>);

impl Definitions {
    pub(crate) fn new(module: &Module) -> Self {
        let exported =
            module.globals.iter().filter(|global| global.is_emitted() && !global.linkage.is_local());
        Self(
            exported
                .filter_map(|it| it.as_function().map(|own| (it.name, (own.convention, own.attributes))))
                .collect(),
        )
    }

    pub(crate) fn adapt_routine_calls(&self, body: &mut Body) {
        for call in body.values.keys() {
            if body[call].op == Op::Call
                && let Some(&own) = body[body.callee(call)].as_routine().and_then(|name| self.0.get(&name))
            {
                let info = body.call_mut(call);
                (info.convention, info.attributes) = own;
            }
        }
    }
}
