//! Arithmetic, logic and shifts, with their immediate forms.

use outrigger_codegen::machine::{Instruction, Register};
use outrigger_codegen::select::Operand;
use outrigger_ir::{Op, Value};

use super::Selector;
use super::condition::count_if;
use super::opcode::{Details, FlagUse, Opcode};
use crate::abi;
use crate::isa::{self, AluOp, CountOp};

#[inline]
fn fits(op: AluOp, number: u32) -> bool {
    isa::Instruction::alu_constant(op, isa::Register::ZERO, isa::Register::ZERO, number, false).is_some()
}

/// Emits `result = left op right`, with an immediate if there is a way.
#[inline]
pub(super) fn emit(
    selector: &mut Selector<'_>,
    details: Details,
    result: Register,
    left: Register,
    right: Operand,
) {
    let immediate = |op, number: u32| {
        Details { op, ..details }.make(Opcode::AluConstant, result, [left]).with_immediate(number as i32)
    };
    let instruction = match (details.op, right) {
        (op, Operand::Number(number)) if fits(op, number) => immediate(op, number),
        // Adding `-n` and subtracting `n` set the same flags too, since `n` is neither 0 nor the least integer.
        (AluOp::Add, Operand::Number(number)) if fits(AluOp::Sub, number.wrapping_neg()) => {
            immediate(AluOp::Sub, number.wrapping_neg())
        }
        (AluOp::Sub, Operand::Number(number)) if fits(AluOp::Add, number.wrapping_neg()) => {
            immediate(AluOp::Add, number.wrapping_neg())
        }
        (_, Operand::Number(number)) => details.make(Opcode::Alu, result, [left, selector.constant(number)]),
        (_, Operand::Register(right)) => details.make(Opcode::Alu, result, [left, right]),
    };
    selector.emit(instruction);
}

/// Emits `left op number` into a new variable.
pub(super) fn temporary(selector: &mut Selector<'_>, op: AluOp, left: Register, number: i32) -> Register {
    let result = selector.variable();
    emit(selector, Details::new(op, FlagUse::Keep), result, left, Operand::Number(number as u32));
    result
}

/// Emits `result = -register`.
fn negate(selector: &mut Selector<'_>, result: Register, register: Register) {
    emit(selector, Details::new(AluOp::Sub, FlagUse::Keep), result, abi::ZERO, Operand::Register(register));
}

/// The ALU operation that does `op` on two registers as they are.
#[inline]
pub(super) fn direct(op: Op) -> Option<AluOp> {
    Some(match op {
        Op::Add | Op::PtrAdd => AluOp::Add,
        Op::Sub => AluOp::Sub,
        Op::And => AluOp::And,
        Op::Or => AluOp::Or,
        Op::Xor => AluOp::Xor,
        Op::Shl => AluOp::Shift,
        _ => return None,
    })
}

pub(super) fn binary(selector: &mut Selector<'_>, value: Value) {
    let record = selector.body[value];
    let [mut left, mut right, _] = record.slots;
    if record.op != Op::Sub && selector.number(left).is_some() {
        (left, right) = (right, left);
    }
    let is_counted = match record.op {
        Op::Add => {
            count_if(selector, value, AluOp::Sub, left, right)
                || count_if(selector, value, AluOp::Sub, right, left)
        }
        Op::Sub => count_if(selector, value, AluOp::Add, left, right),
        _ => false,
    };
    if is_counted {
        return;
    }
    let (result, left, right) = (selector.result(value), selector.register(left), selector.operand(right));
    compute(selector, record.op, result, left, right);
}

/// Emits an operation that is [`direct`], or a shift right by a number.
#[inline]
pub(super) fn compute(selector: &mut Selector<'_>, op: Op, result: Register, left: Register, right: Operand) {
    let right = match (op, right) {
        (Op::LShr, Operand::Number(bits)) => Operand::Number(bits.wrapping_neg()),
        _ => right,
    };
    emit(selector, Details::new(direct(op).unwrap_or(AluOp::Shift), FlagUse::Keep), result, left, right);
}

/// A shift goes left by a positive amount, and right by a negative one.
pub(super) fn shift(selector: &mut Selector<'_>, value: Value) {
    let record = selector.body[value];
    let [shifted, amount, _] = record.slots;
    let (is_left, counted) = (record.op == Op::Shl, selector.body[amount]);
    let amount = match selector.number(amount) {
        // More would give poison.
        Some(bits) if is_left => Operand::Number(bits % 32),
        Some(bits) => Operand::Number((bits % 32).wrapping_neg()),
        None if is_left => Operand::Register(selector.register(amount)),
        None if counted.op == Op::Sub && selector.is_foldable(amount) => {
            let negated = selector.variable();
            let (left, right) = (selector.register(counted.slots[1]), selector.operand(counted.slots[0]));
            emit(selector, Details::new(AluOp::Sub, FlagUse::Keep), negated, left, right);
            Operand::Register(negated)
        }
        None => {
            let (negated, amount) = (selector.variable(), selector.register(amount));
            negate(selector, negated, amount);
            Operand::Register(negated)
        }
    };
    let op = if record.op == Op::AShr { AluOp::ShiftArithmetic } else { AluOp::Shift };
    let (result, shifted) = (selector.result(value), selector.register(shifted));
    emit(selector, Details::new(op, FlagUse::Keep), result, shifted, amount);
}

/// `sext` of an `i1`, or `sextinreg`.
pub(super) fn extend_sign(selector: &mut Selector<'_>, value: Value) {
    let record = selector.body[value];
    let (result, source) = (selector.result(value), selector.register(record.slots[0]));
    if record.op == Op::SExt {
        return negate(selector, result, source);
    }
    let unused = 32 - record.payload();
    let raised = temporary(selector, AluOp::Shift, source, unused as i32);
    let back = Operand::Number(unused.wrapping_neg());
    emit(selector, Details::new(AluOp::ShiftArithmetic, FlagUse::Keep), result, raised, back);
}

pub(super) fn count(selector: &mut Selector<'_>, value: Value, op: CountOp) {
    let (result, source) = (selector.result(value), selector.register(selector.body[value].slots[0]));
    selector.emit(Instruction::new(Opcode::Count as u8, result, [source]).with_details([op as u8, 0]));
}
