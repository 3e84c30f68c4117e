//! Tells whether code that was made for one data layout can run under another.

use outrigger_ir::{DataLayout, Module, Type};

/// How `module`'s layout disagrees with `native` on the types of a C interface, if it does.
///
/// On wider types and vectors the module's own layout stands: LLVM's versions differ there for the same
/// machine, and the front end has already placed its fields by it.
pub(crate) fn conflict(module: &Module, native: DataLayout) -> Option<String> {
    let mut target = Module::default();
    target.set_layout(native);
    let mut pairs = facts(module).zip(facts(&target));
    let ((subject, found), (_, wanted)) = pairs.find(|((_, found), (_, wanted))| found != wanted)?;
    let tell = |value| match subject {
        Subject::IsBigEndian => if value == 0 { "little-endian" } else { "big-endian" }.into(),
        Subject::PointerBits | Subject::OffsetBits => format!("{value} bits"),
        Subject::StackSpace => format!("address space {value}"),
        Subject::Alignment(_) => format!("{value} bytes"),
    };
    let opening = match subject {
        Subject::IsBigEndian => "the byte order is",
        Subject::PointerBits => "pointers have",
        Subject::OffsetBits => "offsets have",
        Subject::StackSpace => "the stack is in",
        Subject::Alignment(ty) => &format!("{} is aligned to", module.types.display(&module.names, ty)),
    };
    Some(format!("{opening} {} in the module and {} on the target", tell(found), tell(wanted)))
}

#[derive(Clone, Copy)]
enum Subject {
    IsBigEndian,
    PointerBits,
    OffsetBits,
    StackSpace,
    Alignment(Type),
}

fn facts(module: &Module) -> impl Iterator<Item = (Subject, u64)> {
    let layout = module.layout();
    let general = [
        (Subject::IsBigEndian, layout.big_endian.into()),
        (Subject::PointerBits, layout.pointer(0).bits.into()),
        (Subject::OffsetBits, layout.pointer(0).index_bits.into()),
        (Subject::StackSpace, layout.stack_space.into()),
    ];
    let types = [Type::PTR, Type::I8, Type::I16, Type::I32, Type::I64, Type::F32, Type::F64];
    general.into_iter().chain(types.map(|ty| (Subject::Alignment(ty), module.align_of(ty))))
}
