//! The code before a loop that gives its new counters their first values and their steps.

use outrigger_ir::{Body, Instruction, Op, Type, Value};

use super::affine::Term;

/// Writes instructions, folding what is constant. They are placed once all are written.
pub(super) struct Setup<'a> {
    pub(super) body: &'a mut Body,
    pub(super) written: &'a mut Vec<Value>,
}

impl Setup<'_> {
    pub(super) fn number(&mut self, number: i32) -> Value {
        self.body.scalar(Type::I32, number as u64)
    }

    fn as_number(&self, value: Value) -> Option<i32> {
        self.body[value].as_signed().filter(|_| self.body.ty(value) == Type::I32).map(|it| it as i32)
    }

    fn write(&mut self, op: Op, left: Value, right: Value) -> Value {
        let value = self.body.add(Instruction::new(op, self.body.ty(left), [left, right]));
        self.written.push(value);
        value
    }

    fn multiply(&mut self, left: Value, right: Value) -> Value {
        match (self.as_number(left), self.as_number(right)) {
            (Some(left), Some(right)) => self.number(left.wrapping_mul(right)),
            (Some(_), None) => self.multiply(right, left),
            (_, Some(0)) => right,
            (_, Some(1)) => left,
            (_, Some(power)) if power.count_ones() == 1 => {
                let amount = self.number(power.trailing_zeros() as i32);
                self.write(Op::Shl, left, amount)
            }
            _ => self.write(Op::Mul, left, right),
        }
    }

    /// The sum of `terms` and `offset`. The constant comes last, where it can become part of an address.
    pub(super) fn sum(&mut self, terms: impl Iterator<Item = Term>, mut offset: i32) -> Value {
        let (mut base, mut total) = (None, None);
        for Term { mut value, factor, coefficient } in terms {
            if self.body.ty(value).is_pointer() {
                base = Some(value);
                continue;
            }
            if factor != Value::NONE {
                value = self.multiply(value, factor);
            }
            if let Some(number) = self.as_number(value) {
                offset = offset.wrapping_add(number.wrapping_mul(coefficient));
                continue;
            }
            let subtracts = coefficient < 0 && total.is_some();
            let scale = self.number(if subtracts { coefficient.wrapping_neg() } else { coefficient });
            let part = self.multiply(value, scale);
            total = Some(
                total.map_or(part, |it| self.write(if subtracts { Op::Sub } else { Op::Add }, it, part)),
            );
        }
        let (op, variable) = match (base, total) {
            (Some(base), Some(total)) => (Op::PtrAdd, self.write(Op::PtrAdd, base, total)),
            (Some(base), None) => (Op::PtrAdd, base),
            (None, Some(total)) => (Op::Add, total),
            (None, None) => return self.number(offset),
        };
        let constant = self.number(offset);
        if offset == 0 { variable } else { self.write(op, variable, constant) }
    }
}
