//! `printf`, whose format and strings OpenCL wants in constant memory. Only OpenCL C puts them there itself.

use outrigger_ir::{GlobalId, Op as Ir, Result, Type, TypeKind, Value, error};
use smallvec::SmallVec;
use spirv::OpenclStd100Op;

use super::{Item, Writer};
use crate::machine::RELAXED_PRINTF;
use crate::module::Id;
use crate::write::storage::{CONSTANT, Typed};
use crate::write::stream::Key;

impl Writer<'_> {
    pub(super) fn printf(&mut self, call: Value) -> Result<Item> {
        let mut operands =
            SmallVec::<[Id; 8]>::from_slice(&[self.share(Key::OpenCl), OpenclStd100Op::printf as u32]);
        for (index, &argument) in self.body.arguments(call).iter().enumerate() {
            let item = self.printed(argument);
            if index == 0 && item.typed.space() != CONSTANT {
                if !self.context.allowed.has(RELAXED_PRINTF) {
                    let help = format!("pass a string literal, or allow the extension {RELAXED_PRINTF}");
                    return Err(error!("the format of printf must be in constant memory").with_help(help));
                }
                self.out.requirements.extension(RELAXED_PRINTF);
            }
            operands.push(item.id);
        }
        let (start, item) = self.begin(Type::I32);
        self.out.code.words.extend(operands);
        self.end(spirv::Op::ExtInst, start);
        Ok(item)
    }

    fn printed(&mut self, argument: Value) -> Item {
        if !self.body.ty(argument).is_pointer() {
            return self.item(argument);
        }
        let item = match self.literal(argument) {
            Some((global, ty)) => {
                Item { id: self.share(Key::Text(global)), typed: Typed::pointer(CONSTANT, ty) }
            }
            None => self.item(argument),
        };
        self.convert(item, item.typed.to(Type::I8))
    }

    /// The constant string outside of constant memory whose start `pointer` is, and its type.
    fn literal(&self, mut pointer: Value) -> Option<(GlobalId, Type)> {
        /// Front ends cast to the generic space, and old ones step to the first byte.
        const STEPS: usize = 4;
        let body = self.body;
        for _ in 0..STEPS {
            if let Some(global) = body[pointer].as_global() {
                let variable = self.context.variables.get(global)?.ok()?;
                let ty = variable.pointer.pointee;
                let is_text = matches!(self.module.types.kind(ty), TypeKind::Array { element: Type::I8, .. });
                let is_fixed = variable.is_constant && variable.initializer.is_some();
                return (is_text && is_fixed && variable.pointer.space() != CONSTANT).then_some((global, ty));
            }
            let is_step = matches!(body[pointer].op, Ir::AddrSpaceCast | Ir::GetElementPtr | Ir::PtrAdd);
            let (&base, indices) = body.operands(pointer).split_first().filter(|_| is_step)?;
            pointer = indices.iter().all(|&index| body[index].as_scalar() == Some(0)).then_some(base)?;
        }
        None
    }
}
