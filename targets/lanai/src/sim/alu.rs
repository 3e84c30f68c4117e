//! Arithmetic, flags and conditions.

use crate::isa::{AluOp, Condition, CountOp};

/// N, Z, V and C, from bit 3 down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Flags(u8);

impl Flags {
    #[inline(always)]
    pub fn of(result: u32, overflow: bool, carry: bool) -> Self {
        Self(
            ((result >> 31) as u8) << 3
                | u8::from(result == 0) << 2
                | u8::from(overflow) << 1
                | u8::from(carry),
        )
    }

    fn carry(self) -> bool {
        self.0 & 1 != 0
    }
}

/// A condition as a truth table: one bit for each value of the flags.
#[derive(Clone, Copy)]
pub(super) struct Test(u16);

impl Test {
    pub const fn of(condition: Condition) -> Self {
        const N: u16 = 0xff00;
        const Z: u16 = 0xf0f0;
        const V: u16 = 0xcccc;
        const C: u16 = 0xaaaa;
        // Conditions come in pairs, of which the second is the opposite of the first.
        let first = [u16::MAX, C & !Z, !C, !Z, !V, !N, !(N ^ V), !(N ^ V) & !Z][condition as usize / 2];
        Self(if (condition as usize).is_multiple_of(2) { first } else { !first })
    }

    #[inline(always)]
    pub fn holds(self, flags: Flags) -> bool {
        u32::from(self.0) >> (flags.0 % 32) & 1 != 0
    }
}

#[inline(always)]
pub(super) fn subtract(left: u32, right: u32) -> (u32, Flags) {
    let (result, overflow) = (left as i32).overflowing_sub(right as i32);
    (result as u32, Flags::of(result as u32, overflow, left >= right))
}

/// Shifts left by a positive amount and right by a negative one. Past 31, every bit is shifted out.
#[inline(always)]
pub(super) fn shift(value: u32, amount: u32, arithmetic: bool) -> u32 {
    match amount as i32 {
        0.. => value.unbounded_shl(amount),
        _ if arithmetic => (value as i32).unbounded_shr(amount.wrapping_neg()) as u32,
        _ => value.unbounded_shr(amount.wrapping_neg()),
    }
}

/// The result and its flags. Logic keeps the carry, unless its operand is a `constant`.
#[inline(always)]
pub(super) fn compute(op: AluOp, left: u32, right: u32, flags: Flags, constant: bool) -> (u32, Flags) {
    let add = |right: u32, carry: bool| {
        let sum = u64::from(left) + u64::from(right) + u64::from(carry);
        let result = sum as u32;
        (result, Flags::of(result, ((left ^ result) & (right ^ result)) >> 31 != 0, sum >> 32 != 0))
    };
    let logic = |result| (result, Flags::of(result, false, flags.carry() && !constant));
    match op {
        AluOp::Add => add(right, false),
        AluOp::AddCarry => add(right, flags.carry()),
        AluOp::Sub => subtract(left, right),
        AluOp::SubBorrow => add(!right, flags.carry()),
        AluOp::And => logic(left & right),
        AluOp::Or => logic(left | right),
        AluOp::Xor => logic(left ^ right),
        AluOp::Shift | AluOp::ShiftArithmetic => {
            let result = shift(left, right, op == AluOp::ShiftArithmetic);
            let last_bit_lost = u64::from(left).unbounded_shl(right) >> 32 & 1 != 0;
            (result, Flags::of(result, false, last_bit_lost))
        }
    }
}

#[inline(always)]
pub(super) fn count(op: CountOp, value: u32) -> u32 {
    match op {
        CountOp::Ones => value.count_ones(),
        CountOp::LeadingZeros => value.leading_zeros(),
        CountOp::TrailingZeros => value.trailing_zeros(),
    }
}
