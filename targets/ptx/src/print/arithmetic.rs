//! Integer and predicate arithmetic, and the instructions that only move bits.

use outrigger_ir::{Instruction, IntPredicate, Op, Type, Value};

use super::Printer;
use super::text::{Class, Operand, Register, Vector, emit};
use crate::plan::wide_product;

/// The selector with which `prmt` reverses the bytes of a word.
const REVERSED_BYTES: i64 = 0x0123;

impl<'a> Printer<'a> {
    pub(super) fn integer(&mut self, value: Value) {
        use Op::*;
        let Instruction { op, slots: [a, b, c], .. } = self.body[value];
        let result = self.own(value);
        let class = result.class();
        let (untyped, signed, unsigned) = (class.untyped(), class.int(true), class.int(false));
        let (name, ty) = match op {
            Add if let Some((product, addend)) = self.fused(value) => {
                let [left, right, _] = self.body[product].slots;
                return emit!(
                    self,
                    ["mad.lo", signed],
                    result,
                    self.bits(left),
                    self.bits(right),
                    self.bits(addend)
                );
            }
            Mul | Shl if let Some(product) = wide_product(self.body, value) => {
                let right = product.right.map_or_else(Operand::Int, |right| self.bits(right));
                return emit!(
                    self,
                    ["mul.wide", Class::B32.int(product.signed)],
                    result,
                    self.bits(product.left),
                    right
                );
            }
            Xor if self.body[b].as_signed() == Some(-1) => {
                return emit!(self, ["not", untyped], result, self.bits(a));
            }
            Sub if self.body[a].as_scalar() == Some(0) => {
                return emit!(self, ["neg", signed], result, self.bits(b));
            }
            Add | PtrAdd => ("add", signed),
            Sub => ("sub", signed),
            Mul => ("mul.lo", signed),
            SMulHigh => ("mul.hi", signed),
            UMulHigh => ("mul.hi", unsigned),
            SDiv => ("div", signed),
            UDiv => ("div", unsigned),
            SRem => ("rem", signed),
            URem => ("rem", unsigned),
            SMin => ("min", signed),
            UMin => ("min", unsigned),
            SMax => ("max", signed),
            UMax => ("max", unsigned),
            And => ("and", untyped),
            Or => ("or", untyped),
            Xor => ("xor", untyped),
            Shl => return emit!(self, ["shl", untyped], result, self.bits(a), self.amount(b)),
            LShr => return emit!(self, ["shr", unsigned], result, self.bits(a), self.amount(b)),
            AShr => return emit!(self, ["shr", signed], result, self.bits(a), self.amount(b)),
            Fshl => return emit!(self, ["shf.l.wrap.b32"], result, self.bits(b), self.bits(a), self.bits(c)),
            Fshr => return emit!(self, ["shf.r.wrap.b32"], result, self.bits(b), self.bits(a), self.bits(c)),
            Abs => return emit!(self, ["abs", signed], result, self.bits(a)),
            BitReverse => return emit!(self, ["brev", untyped], result, self.bits(a)),
            Ctlz | Cttz | Ctpop => return self.count_bits(value),
            Bswap => return self.swap_bytes(result, a),
            ICmp => return self.compare(value),
            Trunc | ZExt | SExt => {
                let (source, signed) = (self.register(a), op == SExt);
                return emit!(self, ["cvt", class.int(signed), source.class().int(signed)], result, source);
            }
            SExtInReg => return self.extend_sign(result, a, self.body[value].payload()),
            _ => return self.unknown(value),
        };
        emit!(self, [name, ty], result, self.bits(a), self.bits(b));
    }

    /// The product that a sum has taken on, and what is added to it.
    #[inline]
    pub(super) fn fused(&self, sum: Value) -> Option<(Value, Value)> {
        let [left, right, _] = self.body[sum].slots;
        [(left, right), (right, left)].into_iter().find(|&(product, _)| self.plan.uses.count(product) == 0)
    }

    /// A shift takes its amount in 32 bits, whatever it shifts.
    fn amount(&mut self, value: Value) -> Operand<'a> {
        match self.bits(value) {
            Operand::Int(amount) => Operand::Int(amount & 0xFF),
            amount => self.resized(amount, Class::B32, false),
        }
    }

    fn count_bits(&mut self, value: Value) {
        let Instruction { op, slots: [operand, ..], .. } = self.body[value];
        let (mut source, count) = (self.register(operand), self.temporary(Class::B32));
        let class = source.class();
        if op == Op::Cttz {
            let reversed = self.temporary(class);
            emit!(self, ["brev", class.untyped()], reversed, source);
            source = reversed;
        }
        emit!(self, [if op == Op::Ctpop { "popc" } else { "clz" }, class.untyped()], count, source);
        let count = self.resized(count.into(), class, false);
        self.define(value, count);
    }

    fn swap_bytes(&mut self, result: Register, operand: Value) {
        let source = self.register(operand);
        if result.class() == Class::B32 {
            return emit!(self, ["prmt.b32"], result, source, 0, REVERSED_BYTES);
        }
        let [low, high] = self.halves(source).map(|half| {
            let swapped = self.temporary(Class::B32);
            emit!(self, ["prmt.b32"], swapped, half, 0, REVERSED_BYTES);
            swapped
        });
        emit!(self, ["mov.b64"], result, Vector(&[high, low]));
    }

    fn extend_sign(&mut self, result: Register, operand: Value, bits: u32) {
        let (source, class) = (self.register(operand), result.class());
        if matches!(bits, 8 | 16 | 32) {
            return emit!(self, ["cvt", class.int(true), ".s", bits], result, source);
        }
        let raised = self.temporary(class);
        emit!(self, ["shl", class.untyped()], raised, source, class.bits() - bits);
        emit!(self, ["shr", class.int(true)], result, raised, class.bits() - bits);
    }

    fn compare(&mut self, value: Value) {
        use IntPredicate::*;
        let (predicate, [left, right, _]) = (self.body[value].int_predicate(), self.body[value].slots);
        let name = match predicate.unsigned() {
            Eq => "setp.eq",
            Ne => "setp.ne",
            Ugt => "setp.gt",
            Uge => "setp.ge",
            Ult => "setp.lt",
            _ => "setp.le",
        };
        let class = self.class_of(left);
        let ty = if predicate.is_equality() { class.untyped() } else { class.int(predicate.is_signed()) };
        emit!(self, [name, ty], self.own(value), self.bits(left), self.bits(right));
    }

    pub(super) fn select(&mut self, value: Value) {
        let ([condition, then, otherwise], result) = (self.body[value].slots, self.own(value));
        // ptxas folds a negation only into a choice between floats.
        let (ty, [then, otherwise]) = match self.body.ty(value) {
            ty @ (Type::F32 | Type::F64) => {
                (super::float::type_name(ty), [then, otherwise].map(|it| self.typed(it)))
            }
            _ => (result.class().untyped(), [then, otherwise].map(|it| self.bits(it))),
        };
        emit!(self, ["selp", ty], result, then, otherwise, self.bits(condition));
    }

    /// A cast that changes no bit.
    pub(super) fn copy(&mut self, value: Value) {
        let source = self.bits(self.body[value].slots[0]);
        self.define(value, source);
    }

    /// The low and the high half of a register.
    fn halves(&mut self, whole: Register) -> [Register; 2] {
        let halves = [(); 2].map(|()| self.temporary(Class::holding(whole.class().bits() / 16)));
        emit!(self, ["mov", whole.class().untyped()], Vector(&halves), whole);
        halves
    }

    /// Takes a lane out of a pair of halves, or puts one in.
    pub(super) fn lane(&mut self, value: Value) {
        let Instruction { op, slots, .. } = self.body[value];
        let index_of = |index: Value| usize::from(self.body[index].as_scalar() == Some(1));
        if op == Op::ExtractElement {
            let (index, pair) = (index_of(slots[1]), self.register(slots[0]));
            let lane = self.halves(pair)[index];
            return self.define(value, lane.into());
        }
        let (index, earlier) = (index_of(slots[2]), &self.body[slots[0]]);
        let mut lanes = if earlier.op == Op::InsertElement && index_of(earlier.slots[2]) != index {
            [self.register(earlier.slots[1]); 2]
        } else if matches!(earlier.op, Op::Undef | Op::Poison) {
            [self.register(slots[1]); 2]
        } else {
            let pair = self.register(slots[0]);
            self.halves(pair)
        };

        lanes[index] = self.register(slots[1]);
        emit!(self, ["mov.b32"], self.own(value), Vector(&lanes));
    }
}
