//! The limits on a module's data, which a few bytes of IR can make as large as they like.

use outrigger_ir::{ConstantId, Global, Module, Result, error, image, limits, verify};

/// Fails at the first global that passes a limit, before any target spends memory on it.
pub(crate) fn refuse_excess(module: &Module) -> Result<()> {
    let size = |global: &Global| data(global).map_or(0, |data| module.size_of(module.constants[data].ty));
    if module.globals.iter().map(size).fold(0, u64::saturating_add) <= limits::IMAGE_BYTES {
        return Ok(());
    }
    verify::globals(module)?;
    let mut total = 0;
    module.globals.entries().try_for_each(|(id, global)| {
        if size(global) > limits::VARIABLE_BYTES {
            let error = error!("a variable can have at most {} bytes", limits::VARIABLE_BYTES);
            return Err(module.locate_global(error, id));
        }
        total += data(global).filter(|&data| !image::is_zero(module, data)).map_or(0, |_| size(global));
        if total > limits::IMAGE_BYTES {
            let error = error!("a module's initial values can have at most {} bytes", limits::IMAGE_BYTES);
            return Err(module.locate_global(error.with_help("a variable of only zeros doesn't count"), id));
        }
        Ok(())
    })
}

/// A variable's initial value, or what stands before a function.
fn data(global: &Global) -> Option<ConstantId> {
    global.as_variable().map_or_else(|| global.as_function()?.prefix, |variable| variable.initializer)
}
