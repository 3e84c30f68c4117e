//! Relative pointers, as in the tables that LLVM makes of a `switch`. PTX can't subtract two addresses in an
//! initializer, so the variables at both ends become parts of one, in which the distance is a plain number.

use outrigger_ir::{
    Align, ConstantId, ConstantKind, Global, GlobalId, GlobalKind, Linkage, Module, Op, StructName,
    StructType, ThreadLocal, Type, Variable, image,
};

use crate::symbols::Symbols;

/// The initializer of a variable that may lose its name and move.
fn movable(module: &Module, variable: GlobalId) -> Option<ConstantId> {
    let global = &module.globals[variable];
    let is_own =
        global.linkage.is_local() && global.address_space == 0 && global.thread_local == ThreadLocal::No;
    global.as_variable().filter(|_| is_own)?.initializer
}

/// Joins the module's own variables that stand in a difference of addresses.
pub(crate) fn join_variables(module: &mut Module, symbols: &mut Symbols) {
    let subtracts = |constant| matches!(&module.constants[constant].kind, ConstantKind::Expression(it) if it.op == Op::Sub);
    if !module.constants.keys().any(subtracts) {
        return;
    }
    let initializers = module.globals.iter().filter_map(|global| global.as_variable()?.initializer);
    let images = initializers
        .filter(|&it| !image::is_zero(module, it))
        .filter_map(|it| image::layout(module, it).ok());
    let ends = images
        .flat_map(|image| image.fixups)
        .filter_map(|fixup| Some([fixup.symbol.global, fixup.minus?.global]));
    let mut parts: Vec<_> = ends.flatten().filter_map(|end| Some((end, movable(module, end)?))).collect();
    parts.sort_unstable();
    parts.dedup();
    if parts.is_empty() {
        return;
    }

    let (mut members, mut offsets, mut end, mut alignment) = (Vec::new(), Vec::new(), 0u64, 1);
    for &(variable, initializer) in &parts {
        let global = &module.globals[variable];
        let own = module.variable_align(global);
        let padding = end.wrapping_neg() % own;
        members.extend([module.constants.zero(module.types.array(Type::I8, padding)), initializer]);
        offsets.push(end.wrapping_add(padding));
        // An empty variable still has an address of its own.
        let size = module.size_of(global.value_type);
        members.extend((size == 0).then(|| module.constants.zero(Type::I8)));
        (end, alignment) = (end.wrapping_add(padding).wrapping_add(size.max(1)), alignment.max(own));
    }
    let fields = members.iter().map(|&member| module.constants[member].ty).collect();
    let ty =
        module.types.structure(StructType { name: StructName::Literal, fields, packed: true, opaque: false });
    let mut variable = Variable::default();
    variable.initializer = Some(module.constants.intern(ty, ConstantKind::Aggregate(members.into())));
    let mut global = Global::new(module.names.intern("relative.tables"), ty, GlobalKind::Variable(variable));
    (global.linkage, global.align) = (Linkage::Private, Align::new(alignment).unwrap_or_default());
    let whole = module.globals.push(global);
    symbols.update(module);
    for ((part, _), offset) in parts.into_iter().zip(offsets) {
        symbols.redirect(part, whole, offset as i64);
    }
}
