//! Comparisons: in branches, as values, and in `select`, which is a branch over one instruction.

use outrigger_codegen::machine::{Instruction, Kind, Register};
use outrigger_codegen::select::Operand;
use outrigger_ir::IntPredicate::{self, *};
use outrigger_ir::{Op as Ir, Type, Value};

use super::opcode::{Choice, Opcode};
use super::{Selector, alu};
use crate::abi::ZERO;
use crate::isa::{Field, Op};

/// A branch and the registers that it compares.
type Branch = (Op, [Register; 2]);

/// The same comparison with zero, if there is one: that needs no constant.
#[inline]
fn toward_zero(predicate: IntPredicate, right: Operand) -> (IntPredicate, Operand) {
    match (predicate, right) {
        (Sgt, Operand::Number(u32::MAX)) => (Sge, Operand::Number(0)),
        (Slt, Operand::Number(1)) => (Sle, Operand::Number(0)),
        (Ult, Operand::Number(1)) => (Eq, Operand::Number(0)),
        _ => (predicate, right),
    }
}

/// The branch that is taken if `left predicate right`.
#[inline]
pub(super) fn compare(
    selector: &mut Selector<'_>,
    predicate: IntPredicate,
    left: Register,
    right: Operand,
) -> Branch {
    let (predicate, right) = match toward_zero(predicate, right) {
        (predicate, Operand::Number(number)) => (predicate, selector.constant(number)),
        (predicate, Operand::Register(register)) => (predicate, register),
    };
    let (less, not_less) = if predicate.is_signed() { (Op::Blt, Op::Bge) } else { (Op::Bltu, Op::Bgeu) };
    match predicate {
        Eq => (Op::Beq, [left, right]),
        Ne => (Op::Bne, [left, right]),
        Slt | Ult => (less, [left, right]),
        Sgt | Ugt => (less, [right, left]),
        Sge | Uge => (not_less, [left, right]),
        _ => (not_less, [right, left]),
    }
}

/// The branch that is taken if an `i1` is true. Comparing again costs no more than testing a result would.
#[inline]
pub(super) fn test(selector: &mut Selector<'_>, value: Value) -> Branch {
    let record = selector.body[value];
    let is_inverted = record.op == Ir::Xor && selector.number(record.slots[1]) == Some(1);
    let value = if is_inverted { record.slots[0] } else { value };
    let record = selector.body[value];
    let (op, compared) = match record.op {
        Ir::ICmp => {
            let (left, right) = (selector.register(record.slots[0]), selector.operand(record.slots[1]));
            compare(selector, record.int_predicate(), left, right)
        }
        _ => (Op::Bne, [selector.register(value), ZERO]),
    };
    (if is_inverted { op.inverted() } else { op }, compared)
}

/// An `icmp` as 0 or 1.
pub(super) fn materialize(selector: &mut Selector<'_>, value: Value) {
    let (record, result) = (selector.body[value], selector.result(value));
    let (left, right) = (selector.register(record.slots[0]), selector.operand(record.slots[1]));
    let (predicate, one) = (record.int_predicate(), Operand::Number(1));
    let less = if predicate.is_signed() { Op::Slt } else { Op::Sltu };
    let (first, second) = match (predicate, right) {
        (Eq | Ne, _) => {
            let is_zero = right == Operand::Number(0);
            let difference = if is_zero { left } else { alu::temporary(selector, Op::Xor, left, right) };
            if predicate == Eq { (difference, one) } else { (ZERO, Operand::Register(difference)) }
        }
        (Slt | Ult | Sge | Uge, _) => (left, right),
        (_, Operand::Number(number)) => (selector.constant(number), Operand::Register(left)),
        (_, Operand::Register(right)) => (right, Operand::Register(left)),
    };
    if matches!(predicate, Sge | Uge | Sle | Ule) {
        let opposite = alu::temporary(selector, less, first, second);
        alu::emit(selector, Op::Xor, result, opposite, one);
    } else {
        alu::emit(selector, less, result, first, second);
    }
}

/// The same test as a comparison of one register with zero.
fn against_zero(selector: &mut Selector<'_>, (op, [left, right]): Branch) -> Branch {
    let (prepare, op) = match op {
        Op::Blt | Op::Bge => (Op::Slt, if op == Op::Blt { Op::Bne } else { Op::Beq }),
        Op::Bltu | Op::Bgeu => (Op::Sltu, if op == Op::Bltu { Op::Bne } else { Op::Beq }),
        _ => (Op::Xor, op),
    };
    (op, [alu::temporary(selector, prepare, left, Operand::Register(right)), ZERO])
}

/// Finds the compared registers among `operands`, or puts them in unused places there.
fn arrange(mut operands: [Register; 3], compared: [Register; 2]) -> Option<([Register; 3], [usize; 2])> {
    let [left, right] = compared.map(|register| {
        let find = |wanted| operands.iter().position(|&operand| operand == wanted);
        let position =
            (register == ZERO).then_some(Choice::ZERO).or(find(register)).or(find(Register::NONE))?;
        operands.iter_mut().skip(position).take(1).for_each(|operand| *operand = register);
        Some(position)
    });
    Some((operands, [left?, right?]))
}

pub(super) fn select(selector: &mut Selector<'_>, value: Value) {
    let ([condition, yes, no], result) = (selector.body[value].slots, selector.result(value));
    let logic = match (selector.body.ty(value), selector.number(yes), selector.number(no)) {
        (Type::I1, _, Some(0)) => Some((Op::And, yes)),
        (Type::I1, Some(1), _) => Some((Op::Or, no)),
        _ => None,
    };
    if let Some((op, other)) = logic {
        let (condition, other) = (selector.register(condition), selector.operand(other));
        return alu::emit(selector, op, result, condition, other);
    }

    // The result starts as the kept value, which had better be one that dies here.
    let small =
        |value| selector.number(value).map(|bits| bits as i32).filter(|&number| Field::I.holds(number));
    let rank = |value| (small(value).is_none(), selector.use_count(value) == 1);
    let keeps_yes = rank(yes) > rank(no);
    let (kept, moved) = if keeps_yes { (yes, no) } else { (no, yes) };
    let number = small(moved);
    let moved = if number.is_some() { Register::NONE } else { selector.register(moved) };
    let values = [Register::NONE, moved, selector.register(kept)];
    let mut branch = test(selector, condition);
    let (operands, compared) = loop {
        match arrange(values, branch.1) {
            Some(arranged) => break arranged,
            None => branch = against_zero(selector, branch),
        }
    };
    let skip = if keeps_yes { branch.0 } else { branch.0.inverted() };
    let details = [skip as u8, Choice { compared, sets_number: number.is_some() }.pack()];
    let choice = Instruction::new(Opcode::Select as u8, result, operands).with_immediate(number.unwrap_or(0));
    selector.emit(Instruction { kind: Kind::Tied, details, ..choice });
}
