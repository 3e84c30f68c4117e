//! Arithmetic, logic and shifts, with their immediate forms.

use outrigger_codegen::machine::Register;
use outrigger_codegen::select::Operand;
use outrigger_ir::{Op as Ir, Value};

use super::Selector;
use super::opcode::Opcode;
use crate::abi::ZERO;
use crate::isa::{Field, Op};

/// The instruction that does `op` on two registers as they are.
#[inline]
pub(super) fn direct(op: Ir) -> Option<Op> {
    Some(match op {
        Ir::Add | Ir::PtrAdd => Op::Add,
        Ir::Sub => Op::Sub,
        Ir::And => Op::And,
        Ir::Or => Op::Or,
        Ir::Xor => Op::Xor,
        Ir::Shl => Op::Sll,
        Ir::LShr => Op::Srl,
        Ir::AShr => Op::Sra,
        Ir::Mul => Op::Mul,
        Ir::SMulHigh => Op::Mulh,
        Ir::UMulHigh => Op::Mulhu,
        Ir::SDiv => Op::Div,
        Ir::UDiv => Op::Divu,
        Ir::SRem => Op::Rem,
        Ir::URem => Op::Remu,
        _ => return None,
    })
}

/// Emits `result = left op right`, with an immediate if there is a way.
#[inline]
pub(super) fn emit(selector: &mut Selector<'_>, op: Op, result: Register, left: Register, right: Operand) {
    let instruction = match (op, right) {
        (_, Operand::Register(right)) => Opcode::Real.make(op, result, [left, right]),
        (Op::Sub, Operand::Number(number)) => {
            return emit(selector, Op::Add, result, left, Operand::Number(number.wrapping_neg()));
        }
        (Op::Mul, Operand::Number(number)) if number.is_power_of_two() => {
            return emit(selector, Op::Sll, result, left, Operand::Number(number.ilog2()));
        }
        // A shift by more than its field holds gives poison, so any bits will do.
        (_, Operand::Number(number)) => match op.with_number().filter(|_| Field::I.holds(number as i32)) {
            Some(op) => Opcode::Real.make(op, result, [left]).with_immediate(number as i32),
            None => Opcode::Real.make(op, result, [left, selector.constant(number)]),
        },
    };
    selector.emit(instruction);
}

/// Emits `left op right` into a new variable.
pub(super) fn temporary(selector: &mut Selector<'_>, op: Op, left: Register, right: Operand) -> Register {
    let result = selector.variable();
    emit(selector, op, result, left, right);
    result
}

/// Emits a shift left, and then one right.
fn shift_twice(selector: &mut Selector<'_>, result: Register, source: Value, up: u32, (op, down): (Op, u32)) {
    let mut register = selector.register(source);
    if up > 0 {
        register = temporary(selector, Op::Sll, register, Operand::Number(up));
    }
    emit(selector, op, result, register, Operand::Number(down));
}

/// The operands of `value`, if it is `op` with a number and nothing else needs it.
fn folded(selector: &Selector<'_>, value: Value, op: Ir) -> Option<(Value, u32)> {
    let record = &selector.body[value];
    (record.op == op && selector.is_foldable(value))
        .then(|| Some((record.slots[0], selector.number(record.slots[1])?)))?
}

/// How many upper bits a mask clears, if it keeps all below them and is too wide for an immediate.
fn cleared_bits(mask: u32) -> Option<u32> {
    (mask.leading_zeros() + mask.trailing_ones() == 32 && !Field::I.holds(mask as i32))
        .then(|| mask.leading_zeros())
}

#[inline]
pub(super) fn binary(selector: &mut Selector<'_>, op: Op, value: Value) {
    let ([mut left, mut right, _], result) = (selector.body[value].slots, selector.result(value));
    if matches!(op, Op::Add | Op::And | Op::Or | Op::Xor | Op::Mul) && selector.number(left).is_some() {
        (left, right) = (right, left);
    }
    // Two shifts make a wide mask needless, and one of them can do a neighbouring shift's work too.
    match (op, selector.number(right)) {
        (Op::And, Some(mask)) if let Some(cleared) = cleared_bits(mask) => {
            let (source, shift) =
                folded(selector, left, Ir::LShr).filter(|it| it.1 <= cleared).unwrap_or((left, 0));
            shift_twice(selector, result, source, cleared - shift, (Op::Srl, cleared));
        }
        (Op::Sll, Some(shift))
            if let Some((source, mask)) = folded(selector, left, Ir::And)
                && let Some(cleared) = cleared_bits(mask).filter(|&cleared| shift < cleared) =>
        {
            shift_twice(selector, result, source, cleared, (Op::Srl, cleared - shift));
        }
        (Op::Srl, Some(shift @ ..32))
            if let Some((source, mask)) = folded(selector, left, Ir::And)
                && let Some(cleared) = cleared_bits(mask).filter(|&cleared| cleared + shift < 32) =>
        {
            shift_twice(selector, result, source, cleared, (Op::Srl, cleared + shift));
        }
        _ => {
            let (left, right) = (selector.register(left), selector.operand(right));
            emit(selector, op, result, left, right);
        }
    }
}

/// `sext` of an `i1`, or `sextinreg`.
pub(super) fn extend_sign(selector: &mut Selector<'_>, value: Value) {
    let (record, result) = (selector.body[value], selector.result(value));
    if record.op == Ir::SExt {
        let flag = Operand::Register(selector.register(record.slots[0]));
        return emit(selector, Op::Sub, result, ZERO, flag);
    }
    let unused = 32 - record.payload();
    shift_twice(selector, result, record.slots[0], unused, (Op::Sra, unused));
}
