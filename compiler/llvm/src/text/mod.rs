//! LLVM's text form, as its language reference describes it.

mod floats;
mod keywords;
mod read;
mod write;

pub(crate) use read::read;
pub use write::write;

use outrigger_ir::{Global, Linkage, Module, Type, TypeKind, Visibility};

/// Whether a global is `dso_local` without saying so.
fn is_implicitly_local(global: &Global) -> bool {
    global.linkage.is_local()
        || global.visibility != Visibility::Default && global.linkage != Linkage::ExternWeak
}

/// Whether a clause of `landingpad` that has this type is a `filter`, not a `catch`.
fn is_filter(module: &Module, clause: Type) -> bool {
    matches!(module.types.kind(clause), TypeKind::Array { .. })
}
