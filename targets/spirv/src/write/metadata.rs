//! Reading the metadata that front ends leave for kernels.

use bstr::BStr;
use outrigger_ir::metadata::Node;
use outrigger_ir::{Constant, ConstantKind, GlobalId, MetadataId, Module};

pub(crate) type Operand = Option<MetadataId>;

pub(crate) fn constant(module: &Module, node: Operand) -> Option<&Constant> {
    let &Node::Constant(constant) = module.metadata.nodes.get(node?)? else { return None };
    Some(&module.constants[constant])
}

pub(crate) fn number(module: &Module, node: Operand) -> Option<u32> {
    let ConstantKind::Scalar(number) = constant(module, node)?.kind else { return None };
    number.try_into().ok()
}

pub(crate) fn string(module: &Module, node: Operand) -> Option<&BStr> {
    let &Node::String(name) = module.metadata.nodes.get(node?)? else { return None };
    Some(&module.names[name])
}

/// The operands of what is attached to `global` as `kind`.
pub(crate) fn attached<'a>(module: &'a Module, global: GlobalId, kind: &str) -> Option<&'a [Operand]> {
    let attachment = module.globals[global].attachments.iter().find(|it| module.names[it.0] == *kind)?;
    Some(module.metadata.operands(attachment.1))
}

/// The operands of each tuple in the named metadata `name`.
pub(crate) fn named<'a>(module: &'a Module, name: &'a str) -> impl Iterator<Item = &'a [Operand]> {
    let named = module.metadata.named.iter().filter(move |entry| module.names[entry.0] == name);
    named.flat_map(|entry| &entry.1).map(|&tuple| module.metadata.operands(tuple))
}
