//! The calls that `-pg` and `-finstrument-functions-after-inlining` leave to the back end.

use outrigger_ir::{Body, GlobalId, Instruction, Module, Op, RewriteScratch, Rewriter, Type};

use super::bracket::{bracket, call};

/// Runs the pass on a legal body, which stays legal. Tells whether the function asked for it.
pub(crate) fn instrument(
    module: &Module,
    function: GlobalId,
    body: &mut Body,
    scratch: &mut RewriteScratch,
) -> bool {
    let [entry, exit] = ["instrument-function-entry-inlined", "instrument-function-exit-inlined"]
        .map(|key| module.text_attribute(function, key));
    let report = |rewriter: &mut Rewriter, hook: Option<&str>| {
        let Some(hook) = hook else { return };
        let caller = rewriter.emit(Instruction::new(Op::ReturnAddress, Type::PTR, []).with_payload(0));
        let own = rewriter.body.global(module, function);
        match hook {
            "__cyg_profile_func_enter" | "__cyg_profile_func_exit" => {
                call(module, rewriter, hook, &[own, caller])
            }
            _ => call(module, rewriter, hook, &[caller]),
        }
    };
    entry
        .or(exit)
        .and_then(|_| bracket(body, scratch, |it| report(it, entry), |it, ()| report(it, exit)))
        .is_some()
}
