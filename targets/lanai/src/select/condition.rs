//! The flags: comparisons, carries, and the instructions that read them.
//!
//! Each reader sets the flags anew just before it. Nothing that the allocator puts in between changes them.

use outrigger_codegen::machine::{Instruction, Kind, Register};
use outrigger_codegen::select::Operand;
use outrigger_ir::{IntPredicate, Op, Value};

use super::Selector;
use super::alu;
use super::opcode::{Details, FlagUse, Opcode};
use crate::abi::{ONES, ZERO};
use crate::isa::{AluOp, Condition};

/// How many words of a comparison are chained through the carry flag before one goes through a register.
const LONGEST_CHAIN: u32 = 3;

fn set_flags(selector: &mut Selector<'_>, op: AluOp, result: Register, left: Value, right: Value) {
    let (left, right) = (selector.register(left), selector.operand(right));
    alu::emit(selector, Details::new(op, FlagUse::Set), result, left, right);
}

/// Sets the flags, and says on which condition `left predicate right` holds.
#[inline]
pub(super) fn compare(
    selector: &mut Selector<'_>,
    predicate: IntPredicate,
    left: Register,
    right: Operand,
) -> Condition {
    let by_sign = match (predicate, right) {
        (IntPredicate::Eq, Operand::Number(0)) => Some(Condition::Equal),
        (IntPredicate::Ne | IntPredicate::Ugt, Operand::Number(0)) => Some(Condition::NotEqual),
        (IntPredicate::Slt, Operand::Number(0)) => Some(Condition::Minus),
        (IntPredicate::Sgt, Operand::Number(u32::MAX)) | (IntPredicate::Sge, Operand::Number(0)) => {
            Some(Condition::Plus)
        }
        _ => None,
    };
    if let Some(condition) = by_sign {
        alu::emit(selector, Details::new(AluOp::Sub, FlagUse::SetForSign), ZERO, left, Operand::Number(0));
        return condition;
    }
    alu::emit(selector, Details::new(AluOp::Sub, FlagUse::Set), ZERO, left, right);
    use Condition::*;
    let unsigned = [UnsignedGreater, UnsignedGreaterOrEqual, UnsignedLess, UnsignedLessOrEqual];
    let signed = [Greater, GreaterOrEqual, Less, LessOrEqual];
    match predicate as usize {
        equality @ ..2 => [Equal, NotEqual][equality],
        order @ ..6 => unsigned[order - 2],
        order => signed[order - 6],
    }
}

/// Sets the flags, and says on which condition the `i1` is true.
#[inline]
pub(super) fn test(selector: &mut Selector<'_>, value: Value) -> Condition {
    let record = &selector.body[value];
    match record.op {
        Op::Xor if selector.number(record.slots[1]) == Some(1) => {
            test_directly(selector, record.slots[0], 0).inverted()
        }
        _ => test_directly(selector, value, 0),
    }
}

fn test_directly(selector: &mut Selector<'_>, value: Value, chain: u32) -> Condition {
    let record = selector.body[value];
    let [left, right, borrow] = record.slots;
    match record.op {
        Op::ICmp if selector.number(left).is_some() => {
            compare_values(selector, record.int_predicate().swapped(), right, left)
        }
        Op::ICmp => compare_values(selector, record.int_predicate(), left, right),
        Op::Carry => {
            set_flags(selector, AluOp::Add, ZERO, left, right);
            Condition::UnsignedGreaterOrEqual
        }
        Op::LessWithBorrow => {
            set_borrow(selector, borrow, None, chain + 1);
            set_flags(selector, AluOp::SubBorrow, ZERO, left, right);
            if record.int_predicate().is_signed() { Condition::Less } else { Condition::UnsignedLess }
        }
        _ => {
            let flag = selector.register(value);
            compare(selector, IntPredicate::Ne, flag, Operand::Number(0))
        }
    }
}

fn compare_values(
    selector: &mut Selector<'_>,
    predicate: IntPredicate,
    left: Value,
    right: Value,
) -> Condition {
    let masked = selector.body[left];
    if predicate.is_equality()
        && masked.op == Op::And
        && selector.number(right) == Some(0)
        && let Some((amount, is_clear)) = selector.number(masked.slots[1]).and_then(test_by_shift)
        && selector.is_foldable(left)
    {
        let source = selector.register(masked.slots[0]);
        alu::emit(selector, Details::new(AluOp::Shift, FlagUse::Set), ZERO, source, Operand::Number(amount));
        return if predicate == IntPredicate::Eq { is_clear } else { is_clear.inverted() };
    }
    // Raised to the top of a word, a narrow integer compares with zero as it would if extended.
    let is_by_sign = matches!(
        (predicate, selector.number(right)),
        (IntPredicate::Slt, Some(0)) | (IntPredicate::Sgt, Some(u32::MAX))
    );
    if masked.op == Op::SExtInReg && is_by_sign && selector.use_count(left) == 1 {
        let (source, amount) = (selector.register(masked.slots[0]), Operand::Number(32 - masked.payload()));
        alu::emit(selector, Details::new(AluOp::Shift, FlagUse::Set), ZERO, source, amount);
        return if predicate == IntPredicate::Slt { Condition::Minus } else { Condition::Plus };
    }
    let (left, right) = (selector.register(left), selector.operand(right));
    compare(selector, predicate, left, right)
}

/// `and` takes a small mask only from a register. A shift by this amount tests it with none, and the
/// condition then says that all its bits are clear.
fn test_by_shift(mask: u32) -> Option<(u32, Condition)> {
    match mask {
        _ if mask.is_power_of_two() => Some((mask.leading_zeros(), Condition::Plus)),
        1.. if mask & mask.wrapping_add(1) == 0 => Some((mask.leading_zeros(), Condition::Equal)),
        _ => None,
    }
}

/// Clears C if `borrow` is true, and else sets it. `user` is the `subwithborrow` that is being selected.
fn set_borrow(selector: &mut Selector<'_>, borrow: Value, user: Option<Value>, chain: u32) {
    let record = selector.body[borrow];
    let [left, right, _] = record.slots;
    match record.op {
        Op::ICmp if matches!(record.int_predicate(), IntPredicate::Ult | IntPredicate::Ugt) => {
            let (left, right) =
                if record.int_predicate() == IntPredicate::Ult { (left, right) } else { (right, left) };
            let is_difference =
                |low: &outrigger_ir::Instruction| low.op == Op::Sub && low.slots[..2] == [left, right];
            let difference = user.and_then(|user| selector.claim(user, is_difference));
            set_flags(selector, AluOp::Sub, difference.unwrap_or(ZERO), left, right);
        }
        Op::LessWithBorrow if !record.int_predicate().is_signed() && chain < LONGEST_CHAIN => {
            test_directly(selector, borrow, chain);
        }
        _ => {
            let flag = Operand::Register(selector.register(borrow));
            alu::emit(selector, Details::new(AluOp::Sub, FlagUse::Set), ZERO, ZERO, flag);
        }
    }
}

/// Sets C if `carry` is true, and else clears it, for the `addwithcarry` that is being selected.
fn set_carry(selector: &mut Selector<'_>, carry: Value, user: Value) {
    let record = selector.body[carry];
    let [left, right, _] = record.slots;
    if record.op == Op::Carry {
        let sum = selector.claim(user, |low| low.op == Op::Add && low.slots[..2] == [left, right]);
        set_flags(selector, AluOp::Add, sum.unwrap_or(ZERO), left, right);
    } else {
        let flag = selector.register(carry);
        alu::emit(selector, Details::new(AluOp::Add, FlagUse::Set), ZERO, flag, Operand::Register(ONES));
    }
}

pub(super) fn with_carry(selector: &mut Selector<'_>, value: Value) {
    let record = selector.body[value];
    let [left, right, carry] = record.slots;
    let op = if record.op == Op::AddWithCarry { AluOp::AddCarry } else { AluOp::SubBorrow };
    match op {
        AluOp::AddCarry => set_carry(selector, carry, value),
        _ => set_borrow(selector, carry, Some(value), 0),
    }
    let (result, left, right) = (selector.result(value), selector.register(left), selector.operand(right));
    alu::emit(selector, Details::new(op, FlagUse::Keep), result, left, right);
}

/// Makes a comparison into 0 or 1.
pub(super) fn materialize(selector: &mut Selector<'_>, value: Value) {
    let (record, result) = (selector.body[value], selector.result(value));
    if record.op == Op::ICmp
        && record.int_predicate() == IntPredicate::Slt
        && selector.number(record.slots[1]) == Some(0)
    {
        let source = selector.register(record.slots[0]);
        return alu::emit(
            selector,
            Details::new(AluOp::Shift, FlagUse::Keep),
            result,
            source,
            Operand::Number(-31i32 as u32),
        );
    }
    let condition = test_directly(selector, value, 0);
    selector.emit(Details::on(condition).make(Opcode::SetCondition, result, []));
}

pub(super) fn select(selector: &mut Selector<'_>, value: Value) {
    let [tested, if_true, if_false] = selector.body[value].slots;
    let (condition, result) = (test(selector, tested), selector.result(value));
    let instruction = predicated(selector, result, condition, if_true, if_false)
        .or_else(|| predicated(selector, result, condition.inverted(), if_false, if_true))
        .unwrap_or_else(|| {
            let operands = [selector.register(if_true), selector.register(if_false)];
            Details::on(condition).make(Opcode::Select, result, operands)
        });
    selector.emit(instruction);
}

/// If `flag` is a comparison made into 0 or 1, selects `value` as `count op -1` on that condition.
#[inline]
pub(super) fn count_if(
    selector: &mut Selector<'_>,
    value: Value,
    op: AluOp,
    count: Value,
    flag: Value,
) -> bool {
    let (record, tested) = (&selector.body[flag], selector.body[flag].slots[0]);
    let is_fit = record.op == Op::ZExt
        && selector.body[tested].op == Op::ICmp
        && selector.number(count).is_none()
        && selector.is_foldable(flag)
        && selector.is_foldable(tested);
    if is_fit {
        let (condition, result, count) =
            (test(selector, tested), selector.result(value), selector.register(count));
        let step =
            Details { op, condition, flags: FlagUse::Keep }.make(Opcode::Alu, result, [count, ONES, count]);
        selector.emit(Instruction { kind: Kind::Tied, ..step });
    }
    is_fit
}

/// The instruction that computes `computed` over `kept` if `condition` holds, where that saves a `sel`.
fn predicated(
    selector: &mut Selector<'_>,
    result: Register,
    condition: Condition,
    computed: Value,
    kept: Value,
) -> Option<Instruction> {
    let record = selector.body[computed];
    let [left, right, _] = record.slots;
    let op = alu::direct(record.op)
        .filter(|_| selector.is_foldable(computed) && selector.number(kept).is_none())?;
    // Only the form with two registers has a condition, and 0 and -1 are the constants that are always in one.
    let (op, right) = match (op, selector.number(right)) {
        (AluOp::Add, Some(1)) => (AluOp::Sub, ONES),
        (_, None | Some(u32::MAX)) => (op, selector.register(right)),
        _ => return None,
    };
    let operands = [selector.register(left), right, selector.register(kept)];
    Some(Instruction {
        kind: Kind::Tied,
        ..Details { op, condition, flags: FlagUse::Keep }.make(Opcode::Alu, result, operands)
    })
}
