//! Arithmetic, lane by lane. The commonest operations on at most 64 bits get steps of their own.

use std::cmp::Ordering;

use outrigger_ir::{Instruction, IntPredicate, Op, Result, Type, TypeKind, Value};

use super::Decoder;
use crate::code::{Binary, Operation, Step};
use crate::scalar::{Operator, outcome};
use crate::shape::Place;
use crate::words::{sign_extend, unused};

/// The step that does `operator` on one register, if there is one.
fn quick_step(Operator { op, detail, .. }: Operator, to: Place, operands: &[Place]) -> Option<Step> {
    let (first, last) = (*operands.first()?, *operands.last()?);
    let (from, from_unused) = (first.slot, unused(first.bits()));
    let binary = Binary { to: to.slot, left: from, right: last.slot, unused: from_unused };
    let is_host_float = matches!(op, Op::FAdd | Op::FSub | Op::FMul | Op::FDiv | Op::FCmp);
    Some(match op {
        _ if to.bits().max(first.bits()) > 64 => return None,
        _ if is_host_float && first.ty == Type::F32 => Step::Float(op, detail, binary),
        _ if is_host_float && first.ty == Type::F64 => Step::Double(op, detail, binary),
        Op::Trunc | Op::ZExt => Step::Truncate { to: to.slot, from, unused: unused(to.bits()) },
        Op::SExt => Step::SignExtend { to: to.slot, from, from_unused, unused: unused(to.bits()) },
        Op::Add => Step::Add(binary),
        Op::Sub => Step::Sub(binary),
        Op::Mul => Step::Mul(binary),
        Op::And => Step::And(binary),
        Op::Or => Step::Or(binary),
        Op::Xor => Step::Xor(binary),
        Op::Shl => Step::Shl(binary),
        Op::LShr => Step::LShr(binary),
        Op::AShr => Step::AShr(binary),
        Op::UDiv | Op::SDiv | Op::URem | Op::SRem => Step::Divide(op, binary),
        Op::ICmp => {
            let predicate = IntPredicate::ALL[usize::from(detail)];
            let orders = [Ordering::Less, Ordering::Equal, Ordering::Greater].into_iter();
            let mask = orders.filter(|&order| predicate.holds(order)).map(|order| outcome(Some(order))).sum();
            if predicate.is_signed() { Step::Signed(mask, binary) } else { Step::Unsigned(mask, binary) }
        }
        _ => return None,
    })
}

impl Decoder<'_> {
    /// An operation on integers and floats.
    pub(super) fn scalar(&mut self, operator: Operator, result: Place, operands: &[Place]) {
        let step = quick_step(operator, result, operands).unwrap_or_else(|| {
            self.code.operations.push(Operation { operator, result, operands: operands.into() });
            Step::Operation(self.code.operations.len() as u32 - 1)
        });
        self.emit(step);
    }

    /// As [`Self::scalar`], into new registers.
    pub(super) fn compute(
        &mut self,
        operator: impl Into<Operator>,
        ty: Type,
        operands: &[Place],
    ) -> Result<Place> {
        let result = self.temporary(ty)?;
        self.scalar(operator.into(), result, operands);
        Ok(result)
    }

    pub(super) fn compare(&mut self, predicate: IntPredicate, left: Place, right: Place) -> Result<Place> {
        self.compute(Operator::detailed(Op::ICmp, predicate as u8), Type::I1, &[left, right])
    }

    pub(super) fn lanewise(&mut self, operator: Operator, to: Place, operands: &[Place]) {
        let shapes = self.shapes;
        for lane in 0..to.ty.lanes().unwrap_or(1) {
            let operands: Vec<_> = operands.iter().map(|&operand| shapes.lane(operand, lane)).collect();
            self.scalar(operator, shapes.lane(to, lane), &operands);
        }
    }

    pub(super) fn arithmetic(&mut self, record: &Instruction, to: Place, operands: &[Place]) -> Result<()> {
        use Op::*;
        let (shapes, op) = (self.shapes, record.op);
        match op {
            PtrToInt | PtrToAddr | IntToPtr | AddrSpaceCast => self.lanewise(ZExt.into(), to, operands),
            Reduce | ReduceFrom => {
                let mut lanes = operands.iter().flat_map(|&operand| shapes.lanes(operand));
                let to = shapes.lane(to, 0);
                lanes.next().map_or(Ok(()), |first| self.copy(to, first))?;
                lanes.for_each(|lane| self.scalar(record.reduction().into(), to, &[to, lane]));
            }
            _ if to.ty.is_aggregate() => {
                let first = match op {
                    SAddOverflow | UAddOverflow => Add,
                    SSubOverflow | USubOverflow => Sub,
                    SMulOverflow | UMulOverflow => Mul,
                    _ => op,
                };
                self.lanewise(first.into(), shapes.member(to, 0)?, operands);
                self.lanewise(Operator::detailed(op, 1), shapes.member(to, 1)?, operands);
            }
            _ => {
                self.lanewise(Operator { op, detail: record.detail, payload: record.payload() }, to, operands)
            }
        }
        Ok(())
    }

    pub(super) fn element_address(&mut self, value: Value, to: Place, operands: &[Place]) -> Result<()> {
        let (module, shapes, record) = (self.module, self.shapes, &self.body[value]);
        let source = if record.op == Op::PtrAdd { Type::I8 } else { record.type_payload() };
        for lane in 0..to.ty.lanes().unwrap_or(1) {
            let (to, mut base) = (shapes.lane(to, lane), shapes.lane(operands[0], lane));
            let (mut outer, mut offset) = (None, 0u64);
            for (&index, &value) in operands.iter().zip(self.body.operands(value)).skip(1) {
                let index = shapes.lane(index, lane);
                let right_unused = unused(index.bits().min(64));
                let known = self.body[value].op.is_constant().then(|| self.constant_word(index));
                let ty = outer.map_or(Some(source), |outer| module.types.member(outer, known.unwrap_or(0)));
                let ty = ty.ok_or_else(|| self.unsupported(record.op))?;
                let distance = match (known, outer.map(|outer| (outer, module.types.kind(outer)))) {
                    (Some(field), Some((outer, TypeKind::Struct(_)))) => module.member_offset(outer, field),
                    (Some(index), _) => {
                        module.size_of(ty).wrapping_mul(sign_extend(index, right_unused) as u64)
                    }
                    (None, _) => {
                        let (sum, scale) = (self.sum(to, base, index.slot)?, self.number(module.size_of(ty)));
                        self.emit(Step::Index { sum, scale, right_unused });
                        base = to;
                        0
                    }
                };
                (outer, offset) = (Some(ty), offset.wrapping_add(distance));
            }
            if offset != 0 || base.slot != to.slot {
                self.advance(to, base, offset)?;
            }
        }
        Ok(())
    }

    /// Makes `to` the address `offset` bytes after `base`.
    pub(super) fn advance(&mut self, to: Place, base: Place, offset: u64) -> Result<()> {
        let offset = self.number(offset);
        let sum = self.sum(to, base, offset)?;
        self.emit(Step::Add(sum));
        Ok(())
    }

    /// The registers for adding to an address. Of a pointer wider than 64 bits, only those take part.
    fn sum(&mut self, to: Place, base: Place, right: u32) -> Result<Binary> {
        let bits = self.shapes.bits(to.ty);
        if bits > 64 {
            self.copy(to, base)?;
        }
        Ok(Binary { to: to.slot, left: base.slot, right, unused: unused(bits.min(64)) })
    }
}
