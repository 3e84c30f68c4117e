//! Built-ins that a front end has left for a library to define.

use outrigger_ir::{Body, GlobalId, Module, Result, error};
use outrigger_registry::MISSING;

/// Fails at the first call of one that is still only declared.
pub(crate) fn refuse_calls(module: &Module) -> Result<()> {
    let key = module.names.intern(MISSING);
    let reason = |function: GlobalId| {
        let reason = module.attributes.text(module.signature(function).function, key);
        reason.filter(|_| module.globals[function].is_declaration())
    };
    if !module.globals.keys().any(|function| reason(function).is_some()) {
        return Ok(());
    }
    let mut body = Body::default();
    for function in module.definitions() {
        module.load_body(function, &mut body)?;
        for call in body.all_instructions().filter(|&value| body[value].op.is_call()) {
            if let Some(callee) = body[body.callee(call)].as_global()
                && let Some(reason) = reason(callee)
            {
                let error = error!(
                    "nothing defines the built-in @{}: {}",
                    module.name_of(callee),
                    &module.names[reason]
                );
                let error = error.with_help("supply it with --link");
                return Err(module.locate(error, function, &body, body[call].origin));
            }
        }
    }
    Ok(())
}
