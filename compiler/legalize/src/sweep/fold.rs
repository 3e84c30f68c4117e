//! Folding while building: constants, and the identities that splitting values brings about.

use outrigger_ir::IntPredicate::{self, *};
use outrigger_ir::{Flags, FloatPredicate, Instruction, Op, Type};

use super::{Operation, Term};

/// Something simpler that has the result of `operation`.
pub(super) fn fold(operation: Operation<'_>) -> Option<Term<'_>> {
    use Op::*;
    let sweep = operation.sweep;
    if operation.ty.is_vector() {
        return None;
    }
    match operation.op {
        Add | Sub | Mul | And | Or | Xor | Shl | LShr | AShr => binary(operation),
        ICmp => compare(operation.int_predicate(), operation.operand(0), operation.operand(1)),
        FCmp => match operation.float_predicate() {
            FloatPredicate::False => Some(sweep.int(Type::I1, 0)),
            FloatPredicate::True => Some(sweep.int(Type::I1, 1)),
            _ => None,
        },
        Select => {
            let [condition, then, otherwise] = operation.operands();
            let choice = condition.scalar().map(|bit| if bit == 1 { then } else { otherwise });
            choice.or(is_same(then, otherwise).then_some(then))
        }
        Freeze => Some(operation.operand(0)).filter(|operand| operand.scalar().is_some()),
        SExtInReg => {
            let (operand, unused) = (operation.operand(0), 64u32.checked_sub(operation.payload())?);
            Some(operand.constant(((operand.scalar()? << unused) as i64 >> unused).into()))
        }
        BitCast => bit_cast(operation.operand(0), operation.ty),
        PtrAdd => pointer_sum(operation),
        Carry | AddWithCarry | SubWithBorrow | LessWithBorrow => carry_chain(operation),
        _ => None,
    }
}

fn is_same(left: Term<'_>, right: Term<'_>) -> bool {
    left.value == right.value || left.scalar().is_some() && left.scalar() == right.scalar()
}

fn binary(operation: Operation<'_>) -> Option<Term<'_>> {
    use Op::*;
    let (op, [left, right]) = (operation.op, operation.operands());
    let bits = u64::from(left.bits());
    let Some(number) = right.small() else {
        return match (op, left.scalar()?) {
            (Add | Mul | And | Or | Xor, _) => Some(operation.again(operation.ty, &[right, left])),
            (Shl | LShr | AShr, 0) => Some(left),
            _ => None,
        };
    };
    let ones = right.record().as_signed() == Some(-1);
    Some(match (op, number, left.scalar()) {
        (Add | Sub | Or | Xor | Shl | LShr | AShr, 0, _) | (Mul, 1, _) => left,
        (Mul | And, 0, _) => right,
        // Any result would do. These let expansions shift by the whole width.
        (Shl | LShr, _, _) if number >= bits => left.constant(0),
        (AShr, _, _) if number >= bits => left.sign(),
        (_, _, Some(known)) => left.constant(i128::from(match op {
            Add => known.wrapping_add(number),
            Sub => known.wrapping_sub(number),
            Mul => known.wrapping_mul(number),
            And => known & number,
            Or => known | number,
            Xor => known ^ number,
            Shl => known << number,
            LShr => known >> number,
            _ => (left.record().as_signed()? >> number) as u64,
        })),
        (Mul, _, _) if number.is_power_of_two() => left << number.ilog2(),
        (And, _, _) if ones => left,
        (Or, _, _) if ones => right,
        (Xor, _, _) if ones && left.record().op == ICmp => {
            let comparison = Operation { sweep: left.sweep, record: left.record() };
            comparison.operand(0).is(comparison.int_predicate().inverse(), comparison.operand(1))
        }
        _ => return None,
    })
}

fn compare<'s>(predicate: IntPredicate, left: Term<'s>, right: Term<'s>) -> Option<Term<'s>> {
    let truth = |holds: bool| Some(left.sweep.int(Type::I1, holds.into()));
    let (first, second) = (left.record(), right.record());
    if left.ty == Type::I1 && predicate.is_equality() {
        return Some(left ^ right ^ i32::from(predicate == Eq));
    }
    match (first.as_scalar(), second.as_scalar()) {
        (Some(_), Some(_)) if predicate.is_signed() => {
            truth(predicate.holds(first.as_signed().cmp(&second.as_signed())))
        }
        (Some(left), Some(right)) => truth(predicate.holds(left.cmp(&right))),
        (Some(_), None) => Some(right.is(predicate.swapped(), left)),
        (None, Some(0)) if matches!(predicate, Ult | Uge) => truth(predicate == Uge),
        (None, Some(0)) if predicate.is_equality() && matches!(first.op, Op::ZExt | Op::SExt) => {
            Some(left.sweep.term(first.slots[0]).is(predicate, 0))
        }
        (None, Some(_)) if second.as_signed() == Some(-1) && matches!(predicate, Ugt | Ule) => {
            truth(predicate == Ule)
        }
        _ => None,
    }
}

fn bit_cast(operand: Term<'_>, to: Type) -> Option<Term<'_>> {
    let (sweep, record) = (operand.sweep, operand.record());
    match record.op {
        _ if operand.ty == to => Some(operand),
        Op::Scalar => Some(sweep.detached(Instruction::scalar(to, record.as_scalar()?))),
        Op::BitCast => Some(sweep.term(record.slots[0])).filter(|source| source.ty == to),
        _ => None,
    }
}

fn pointer_sum(operation: Operation<'_>) -> Option<Term<'_>> {
    let [base, offset] = operation.operands();
    if offset.scalar()? == 0 {
        return Some(base);
    }
    let inner = Operation { sweep: base.sweep, record: base.record() };
    let [root, earlier] = (inner.op == Op::PtrAdd).then(|| inner.operands())?;
    let sum = (earlier.ty == offset.ty && earlier.scalar().is_some()).then(|| earlier + offset)?;
    let flags = operation.flags & inner.flags & Flags::NUW;
    Some(base.sweep.emit(Instruction::new(Op::PtrAdd, base.ty, [root.value, sum.value]).with_flags(flags)))
}

fn carry_chain(operation: Operation<'_>) -> Option<Term<'_>> {
    let [left, right] = operation.operands();
    if operation.op == Op::Carry {
        let no_carry = left.scalar() == Some(0) || right.scalar() == Some(0);
        let is_known = no_carry || left.scalar().is_some() && right.scalar().is_some();
        return is_known
            .then(|| if no_carry { left.sweep.int(Type::I1, 0) } else { (left + right).is(Ult, left) });
    }
    let carry = operation.operand(2);
    let set = carry.scalar()? == 1;
    Some(match operation.op {
        Op::AddWithCarry => left + (right + carry.zext(left.ty)),
        Op::SubWithBorrow => left - (right + carry.zext(left.ty)),
        _ if set => right.is(operation.int_predicate().inverse(), left),
        _ => left.is(operation.int_predicate(), right),
    })
}
