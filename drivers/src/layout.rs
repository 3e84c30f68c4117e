//! Tells whether code that was made for one data layout can run under another.

use outrigger_ir::{DataLayout, Module, Type};

/// How `module`'s layout disagrees with `native` on the types of a C interface, if it does.
///
/// On wider types and vectors the module's own layout stands: LLVM's versions differ there for the same
/// machine, and the front end has already placed its fields by it.
pub(crate) fn conflict(module: &Module, native: DataLayout) -> Option<String> {
    let mut target = Module::default();
    target.set_layout(native);
    let mut pairs = facts(module).into_iter().zip(facts(&target));
    let ((subject, found), (_, wanted)) = pairs.find(|(found, wanted)| found != wanted)?;
    Some(format!("{subject} {found} in the module and {wanted} on the target"))
}

fn facts(module: &Module) -> Vec<(String, String)> {
    let layout = module.layout();
    let order = if layout.big_endian { "big-endian" } else { "little-endian" };
    let mut facts = vec![
        ("the byte order is".into(), order.into()),
        ("pointers have".into(), format!("{} bits", layout.pointer(0).bits)),
        ("offsets have".into(), format!("{} bits", layout.pointer(0).index_bits)),
        ("the stack is in".into(), format!("address space {}", layout.stack_space)),
    ];
    for ty in [Type::PTR, Type::I8, Type::I16, Type::I32, Type::I64, Type::F32, Type::F64] {
        let name = module.types.display(&module.names, ty);
        facts.push((format!("{name} is aligned to"), format!("{} bytes", module.align_of(ty))));
    }
    facts
}
