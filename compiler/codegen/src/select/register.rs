//! `llvm.read_register` and `llvm.write_register`, which C's global register variables become.

use outrigger_ir::{GlobalId, Result, Type, Value, error};
use outrigger_legalize::Rules;

use super::{Convention, InlineSyntax, Select, Selector};
use crate::machine::Instruction;

/// Has a target's rules let these intrinsics through.
pub fn claim_register_intrinsics(rules: &mut Rules) {
    for start in ["llvm.read_register.", "llvm.read_volatile_register.", "llvm.write_register."] {
        rules.claim_intrinsics(start);
    }
}

impl<T: Select> Selector<'_, T> {
    /// The intrinsic that a call calls, if it is one of these. Only intrinsics take metadata.
    #[inline]
    pub(super) fn register_intrinsic(&self, call: Value) -> Option<GlobalId> {
        let first = *self.body.operands(call).get(1)?;
        self.body[self.body.callee(call)].as_global().filter(|_| self.body.ty(first) == Type::METADATA)
    }

    pub(super) fn named_register(&mut self, call: Value, intrinsic: GlobalId) -> Result<()> {
        let (module, body) = (self.module, self.body);
        let name = body[body.arguments(call)[0]]
            .as_metadata()
            .and_then(|tuple| *module.metadata.operands(tuple).first()?);
        let register = module.metadata_string(name).and_then(|name| T::Assembly::register(name));
        let register = register.filter(|&it| !T::REGISTERS.allocatable.contains(it));
        let copy = match (register, body.ty(call), &body.arguments(call)[1..]) {
            (Some(register), Type::I32, []) => Instruction::copy(self.result(call), register),
            (Some(register), Type::VOID, &[value]) if body.ty(value) == Type::I32 => {
                self.function.frame.needs_pointer |= register == T::Convention::STACK_POINTER;
                Instruction::copy(register, self.register(value))
            }
            _ => {
                return Err(error!(
                    "`{}` must name a reserved register, as an `i32`",
                    module.name_of(intrinsic)
                )
                .with_help(format!("{} are reserved", T::Assembly::RESERVED)));
            }
        };
        self.function.frame.needs_pointer |= register == Some(T::Convention::FRAME_POINTER);
        self.emit(copy);
        Ok(())
    }
}
