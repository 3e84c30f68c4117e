//! The instructions that are done as part of their user.

use outrigger_codegen::passes::address_operand;
use outrigger_ir::{Body, Flags, Instruction, Module, Op, Type, Value};

use super::Plan;
use super::objects::reads_through;

/// A 64-bit product of two 32-bit numbers.
#[derive(Clone, Copy)]
pub(crate) struct WideProduct {
    pub(crate) signed: bool,
    pub(crate) left: Value,
    /// A value, or else a number.
    pub(crate) right: Result<Value, i64>,
}

impl Plan {
    pub(super) fn fold(&mut self, module: &Module, body: &Body, value: Value) {
        let Instruction { op, slots, .. } = body[value];
        match op {
            Op::Mul | Op::Shl if let Some(product) = wide_product(body, value) => {
                self.uses.fold(body, slots[0], [product.left]);
                self.uses.fold(body, slots[1], product.right);
            }
            Op::Add | Op::FAdd => {
                if let Some(&product) = slots[..2].iter().find(|&&it| self.may_fuse(body, value, it)) {
                    self.uses.fold(body, product, body.operands(product).iter().copied());
                }
            }

            Op::Call => {
                let by_value =
                    |&(position, _): &(usize, &Value)| reads_through(module, body, value, position);
                for (_, &pointer) in body.operands(value).iter().enumerate().filter(by_value) {
                    self.fold_address(body, pointer);
                }
            }
            _ if let Some(position) = address_operand(op) => {
                self.fold_address(body, body.operands(value)[position])
            }
            _ => {}
        }
    }

    fn fold_address(&mut self, body: &Body, pointer: Value) {
        let address = self.address(body, pointer);
        self.uses.fold(body, pointer, (!address.is_named).then_some(address.base));
    }

    /// Whether `sum` can do the multiplication `product` as well.
    fn may_fuse(&self, body: &Body, sum: Value, product: Value) -> bool {
        let fits = match body[product].op {
            Op::Mul => wide_product(body, product).is_none(),
            Op::FMul => (body[sum].flags & body[product].flags).contains(Flags::CONTRACT),
            _ => false,
        };
        fits && self.uses.count(product) == 1 && self.blocks[product] == self.blocks[sum]
    }
}

/// A `mul` or `shl` as a product of narrower numbers, if it is one.
pub(crate) fn wide_product(body: &Body, value: Value) -> Option<WideProduct> {
    let Instruction { op, ty, slots: [left, right, _], .. } = body[value];
    let extension = body[left].op;
    let narrow = |wide: Value| {
        let is_extended = body[wide].op == extension && matches!(extension, Op::SExt | Op::ZExt);
        Some(body[wide].slots[0])
            .filter(|&narrow| is_extended && ty == Type::I64 && body.ty(narrow) == Type::I32)
    };
    let (left, signed) = (narrow(left)?, extension == Op::SExt);
    let number = match (op, body[right].as_signed()) {
        (Op::Mul, None) => return Some(WideProduct { signed, left, right: Ok(narrow(right)?) }),
        (Op::Mul, Some(number)) => number,
        (_, Some(shift @ 0..32)) => 1 << shift,
        _ => return None,
    };
    let fits = if signed { i32::try_from(number).is_ok() } else { u32::try_from(number).is_ok() };
    fits.then_some(WideProduct { signed, left, right: Err(number) })
}
