//! Calls of NVVM intrinsics.

use outrigger_ir::{Op, Result, Type, Value, error};
use smallvec::SmallVec;

use super::Printer;
use super::text::{Class, Operand, Register, Text, emit, put};
use crate::nvvm::{Intrinsic, Piece, Template};

impl<'a> Printer<'a> {
    pub(super) fn intrinsic(&mut self, call: Value, intrinsic: &'a Result<Intrinsic>, parts: &'a [Value]) {
        let (module, arguments) = (self.module, self.body.arguments(call));
        let Some(callee) = self.body[self.body.callee(call)].as_global() else { return };
        if module.globals[callee].value_type != self.body.call(call).function_type {
            return self.fail(error!("this call doesn't have the type of @{}", module.name_of(callee)));
        }
        match intrinsic {
            Err(error) => self.fail(error.clone()),
            Ok(Intrinsic::Template(template, since)) => {
                self.require(format_args!("@{}", module.name_of(callee)), *since);
                self.template(call, template, parts);
            }
            Ok(Intrinsic::Cast) => {
                let address = self.cast_pointer(arguments[0], self.body.ty(call));
                self.define(call, address.into());
            }
            Ok(Intrinsic::Query(builtin)) => self.query(call, *builtin),
            Ok(Intrinsic::ReadOnlyLoad) => self.fail(error!("@{} was left a call", module.name_of(callee))),
            Ok(Intrinsic::Handle) => match self.body[arguments[arguments.len() - 1]].as_global() {
                Some(global) => emit!(self, ["mov.u64"], self.own(call), self.symbol(global).1),
                None => self.fail(error!("only a variable has a texture's handle")),
            },
        }
    }

    fn template(&mut self, call: Value, Template(pieces): &'a Template, parts: &'a [Value]) {
        let arguments = self.body.arguments(call);
        let mut temporaries = [Register::NONE; Class::ALL.len()];
        let mut operands = SmallVec::<[Operand<'a>; 16]>::new();
        for piece in pieces {
            operands.push(match *piece {
                Piece::Text(ref text) => Operand::Name(text),
                Piece::Argument(number, letter) => self.argument(arguments[number], letter),
                Piece::Result(..) if !self.body.ty(call).is_aggregate() => self.own(call).into(),
                Piece::Result(field, class) => match parts.get(field) {
                    Some(&part) => self.own(part).into(),
                    None => self.temporary(class).into(),
                },
                Piece::Temporary(class) => {
                    if temporaries[class as usize] == Register::NONE {
                        temporaries[class as usize] = self.temporary(class);
                    }
                    temporaries[class as usize].into()
                }
                Piece::Space(number) => Operand::Name(
                    self.space(self.body.ty(arguments[number]).address_space().unwrap_or(0)).suffix(),
                ),
                Piece::Choice(number, ref texts) => {
                    Operand::Name(&texts[usize::from(self.immediate(arguments[number]) != 0)])
                }
            });
        }
        put!(self.out, "\t");
        operands.into_iter().for_each(|operand| operand.put(self.out));
        put!(self.out, ";\n");
    }

    pub(super) fn immediate(&mut self, value: Value) -> i64 {
        let value = if self.body[value].op == Op::Join {
            self.body.operands(value).first().copied().unwrap_or(value)
        } else {
            value
        };
        self.body[value].as_signed().unwrap_or_else(|| {
            self.fail(error!("an operand of this call has to be a constant"));
            0
        })
    }

    /// An argument as an operand of the type `letter`.
    fn argument(&mut self, value: Value, letter: u8) -> Operand<'a> {
        match (letter, self.body.ty(value)) {
            (b'n', _) => Operand::Int(self.immediate(value)),
            (b'r', Type::I32) | (b'f', Type::F32) | (b'd', Type::F64) => self.typed(value),
            _ => self.register(value).into(),
        }
    }
}
