//! `llvm.read_register` and `llvm.write_register`, which C's global register variables become.

use outrigger_codegen::machine::{Instruction, Register};
use outrigger_ir::metadata::Node;
use outrigger_ir::{GlobalId, Result, Type, Value, error};

use super::Selector;
use crate::{abi, isa};

/// The register with this name in assembly.
pub(super) fn named(name: &[u8]) -> Option<Register> {
    let register = isa::Register::from_name(name.strip_prefix(b"%").unwrap_or(name))?;
    Some(Register(register.number().into()))
}

/// The intrinsic that a call calls. The rules let only those of this file through.
#[inline]
pub(super) fn claimed(selector: &Selector<'_>, call: Value) -> Option<GlobalId> {
    let first = *selector.body.operands(call).get(1)?;
    selector.body[selector.body.callee(call)]
        .as_global()
        .filter(|_| selector.body.ty(first) == Type::METADATA)
}

pub(super) fn select(selector: &mut Selector<'_>, call: Value, intrinsic: GlobalId) -> Result<()> {
    let (module, body) = (selector.module, selector.body);
    let name = body[body.arguments(call)[0]]
        .as_metadata()
        .and_then(|tuple| *module.metadata.operands(tuple).first()?);
    let register = match name.and_then(|name| module.metadata.nodes.get(name)) {
        Some(&Node::String(name)) => named(&module.names[name]),
        _ => None,
    };
    let register = register.filter(|&it| !abi::REGISTERS.allocatable.contains(it));
    let copy = match (register, body.ty(call), &body.arguments(call)[1..]) {
        (Some(register), Type::I32, []) => Instruction::copy(selector.result(call), register),
        (Some(register), Type::VOID, &[value]) if body.ty(value) == Type::I32 => {
            selector.function.frame.needs_pointer |= register == abi::SP;
            Instruction::copy(register, selector.register(value))
        }
        _ => {
            return Err(error!("`{}` must name a reserved register, as an `i32`", module.name_of(intrinsic))
                .with_help("`sp`, `fp`, `pc`, `rr1`, `rr2` and `rca` are reserved"));
        }
    };
    selector.function.frame.needs_pointer |= register == Some(abi::FP);
    selector.emit(copy);
    Ok(())
}
