//! Where the objects of `byval` parameters are.

use outrigger_ir::{AttributeKind, Block, Body, GlobalId, Module, Op, Value};

use super::Plan;
use crate::backend::Context;

/// Where the object of a `byval` parameter is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Object {
    /// In the parameter, which is only loaded from.
    InPlace,
    /// In a kernel's parameter, which nothing writes, though its generic address is taken.
    Constant,
    /// In local memory. A kernel copies it there, and ptxas does so for any other function.
    Local,
}

impl Plan {
    pub(crate) fn object(&self, value: Value) -> Option<Object> {
        *self.objects.get(value.0 as usize)?
    }

    /// Decides where the objects of `byval` parameters are.
    pub(crate) fn place_objects(
        &mut self,
        context: &Context,
        module: &Module,
        function: GlobalId,
        body: &Body,
    ) {
        let (signature, is_kernel) = (module.signature(function), context.is_kernel(module, function));
        let has = |number: usize, kind| module.attributes.has(signature.parameter(number), kind);
        let count = module.function_type(function).map_or(0, |ty| ty.parameters.len());
        self.blocks.reset(body.values.len(), Block::NONE);
        self.objects.clear();
        self.objects.extend((0..count).map(|it| has(it, AttributeKind::ByVal).then_some(Object::InPlace)));
        if self.objects.iter().all(Option::is_none) {
            return;
        }
        let objects = &self.objects;
        self.origins.compute(body, |value| objects.get(value.0 as usize)?.map(|_| value.0));
        for user in body.all_instructions() {
            for (position, &operand) in body.operands(user).iter().enumerate() {
                let Some(number) = self.origins.get(operand) else { continue };
                let stays = match body[user].op {
                    Op::PtrAdd => true,
                    Op::AtomicLoad | Op::AtomicRmw | Op::CmpXchg => false,
                    // Only a kernel can compute an address among its parameters.
                    _ => {
                        reads_through(module, body, user, position)
                            && (is_kernel || self.address(body, operand).base == Value(number))
                    }
                };
                if !stays {
                    let is_constant = is_kernel
                        && context.chip.number >= 70
                        && (has(number as usize, AttributeKind::ReadOnly)
                            || context.is_grid_constant(module, function, number));
                    self.objects[number as usize] =
                        Some(if is_constant { Object::Constant } else { Object::Local });
                }
            }
        }
    }
}

/// Whether all that `user` does with its operand at `position` is to load from it or to pass it `byval`.
pub(super) fn reads_through(module: &Module, body: &Body, user: Value, position: usize) -> bool {
    match body[user].op {
        Op::Load | Op::LoadZExt | Op::LoadSExt => true,
        Op::Call => {
            position > 0 && module.call_has(body, user, |it| it.parameter(position - 1), AttributeKind::ByVal)
        }
        _ => false,
    }
}
