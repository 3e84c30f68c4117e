//! The verifier. It accepts all that LLVM's does, and no pass may panic on what it accepts.
//!
//! It runs on every compile, so it makes one sweep over a body and allocates nothing.

mod body;
mod constant;
mod global;
mod instruction;
mod structure;
pub(crate) mod typing;

pub use body::Verifier;
pub use constant::metadata_constants;
pub use global::globals;

use crate::{Body, Module, Result};

/// Checks a module's globals, and all its bodies.
pub fn module(module: &Module) -> Result<()> {
    globals(module)?;
    let (mut verifier, mut loaded) = (Verifier::default(), Body::default());
    for function in module.definitions() {
        match module.globals[function].as_function().and_then(|it| it.body.as_deref()) {
            Some(kept) => verifier.body_thoroughly(module, function, kept)?,
            None => {
                module.load_body(function, &mut loaded)?;
                verifier.body_thoroughly(module, function, &loaded)?;
            }
        }
    }
    Ok(())
}
