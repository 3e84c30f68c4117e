//! Multiplication: by constants, of words, to double width, and with no multiplier at all.

use outrigger_ir::IntPredicate::Ne;
use outrigger_ir::{Op, Type};
use smallvec::SmallVec;

use crate::actions::narrow::add;
use crate::rules::legality::Action;
use crate::sweep::{Extension, Operation, Term, Terms};

/// How many shifts and additions of words, in pairs, are still cheaper than a call.
const CONSTANT_STEPS: u32 = 17;

/// The most words of a multiplier for which code is spelt out. Beyond them it is a loop.
const UNROLLED_WORDS: usize = 8;

/// A digit 1 or -1 of a factor, which may stand for a whole pattern of two.
#[derive(Clone, Copy, PartialEq)]
struct Digit {
    place: u32,
    is_positive: bool,
    is_pair: bool,
}

type Digits = SmallVec<[Digit; CONSTANT_STEPS as usize]>;

/// Shifts and adds, by the digits -1, 0 and 1 of which no two neighbours are both non-zero. The commonest pair of
/// digits is worked out once. `affords` says whether so many instructions are welcome.
pub(crate) fn by_constant(operation: Operation<'_>, affords: impl Fn(u32) -> bool) -> Option<Term<'_>> {
    let [x, factor] = operation.operands();
    let factor = u128::from(factor.small()?);
    // A digit is the difference between a bit of 3 × factor and that of the factor, one place up.
    let (present, positive) = (((3 * factor) ^ factor) >> 1, (3 * factor) >> 1);
    let present = present & u128::MAX >> u128::BITS.saturating_sub(x.bits());
    let words = x.bits().div_ceil(x.sweep.rules.word().int_bits()?);
    if present.count_ones() * words > CONSTANT_STEPS {
        return None;
    }
    // Where the lower digits of the pairs stand that are `distance` apart, and alike or not.
    let pairs = |(distance, alike): (u32, bool)| {
        let unlike = positive ^ positive >> distance;
        let (mut found, mut lowers) =
            (present & present >> distance & if alike { !unlike } else { unlike }, 0u128);
        while found != 0 {
            let lowest = found & found.wrapping_neg();
            (lowers, found) = (lowers | lowest, found & !(lowest | lowest << distance));
        }
        (lowers, distance, alike)
    };
    let patterns = (2..x.bits().min(64) / 2)
        .filter(|_| present.count_ones() >= 4)
        .flat_map(|it| [(it, true), (it, false)]);
    let best = patterns.map(pairs).max_by_key(|it| it.0.count_ones()).filter(|it| it.0.count_ones() > 1);
    let (lowers, distance, alike) = best.unwrap_or_default();
    let steps = present.count_ones() - lowers.count_ones() + u32::from(best.is_some());
    if !affords(2 * steps.saturating_sub(1) * words) {
        return None;
    }
    let pair = best.map_or(x, |_| if alike { (x << distance) + x } else { (x << distance) - x });

    let digit = |place: u32| {
        let is_pair = lowers >> place & 1 == 1;
        Digit {
            place,
            is_positive: positive >> (place + if is_pair { distance } else { 0 }) & 1 == 1,
            is_pair,
        }
    };
    let kept = present & !(lowers << distance);
    let digits: Digits =
        (0..=kept.checked_ilog2()?).rev().filter(|place| kept >> place & 1 == 1).map(digit).collect();
    let worth = |digit: &Digit| if digit.is_pair { pair } else { x };
    let (mut sum, mut negated, mut last) = (worth(&digits[0]), !digits[0].is_positive, digits[0].place);
    for digit in &digits[1..] {
        let shifted = sum << (last - digit.place);
        sum = match (negated, digit.is_positive) {
            (true, true) => worth(digit) - shifted,
            (false, false) => shifted - worth(digit),
            _ => shifted + worth(digit),
        };
        (last, negated) = (digit.place, negated && !digit.is_positive);
    }
    Some(if negated { -sum } else { sum } << last)
}

pub(super) fn as_loop(operation: Operation<'_>) -> Term<'_> {
    let [left, right] = operation.operands();
    let [product, ..] = left.sweep.repeat([left.constant(0), left, right], |[product, left, right]| {
        let rest = right >> 1;
        ([product + (left & -(right & 1)), left << 1, rest], rest.is(Ne, 0))
    });
    product
}

/// The low and high halves of the double-width product.
pub(super) fn full_product<'s>(left: Term<'s>, right: Term<'s>, signed: bool) -> (Term<'s>, Term<'s>) {
    let (sweep, bits) = (left.sweep, left.bits());
    let (high, double) = (if signed { Op::SMulHigh } else { Op::UMulHigh }, Type::int(2 * bits));
    if sweep.has(high, left.ty) {
        return (left * right, left.binary(high, right));
    }
    if signed && matches!(sweep.action(Op::Mul, double, double), Some(Action::Narrow(_))) {
        // Zero words cost nothing, and sign words would.
        let (low, high) = full_product(left, right, false);
        return (low, high - (left.sign() & right) - (right.sign() & left));
    }
    let [left, right] = [left, right].map(|factor| factor.resize(double, Extension::of(signed)));
    let product = left * right;
    (product.trunc(Type::int(bits)), (product >> bits).trunc(Type::int(bits)))
}

/// As the unsigned [`full_product`], but without a multiplication that would be narrowed back to this one.
fn word_product<'s>(left: Term<'s>, right: Term<'s>) -> (Term<'s>, Term<'s>) {
    let (sweep, double) = (left.sweep, Type::int(2 * left.bits()));
    if [left, right].iter().any(|factor| matches!(factor.scalar(), Some(0 | 1))) {
        return (left * right, left.constant(0));
    }
    if sweep.has(Op::UMulHigh, left.ty)
        || matches!(sweep.action(Op::Mul, double, double), Some(Action::Legal | Action::Call(_)))
    {
        return full_product(left, right, false);
    }
    let half = left.bits() / 2;
    let mask = left.constant(-1) >> half;
    let [(a0, a1), (b0, b1)] = [left, right].map(|factor| (factor & mask, factor >> half));
    let lowest = a0 * b0;
    let first = a1 * b0 + (lowest >> half);
    let second = a0 * b1 + (first & mask);
    (second << half | lowest & mask, a1 * b1 + (first >> half) + (second >> half))
}

/// Adds `factor × word` to `sum`, dropping what doesn't fit.
fn accumulate<'s>(sum: &mut [Term<'s>], factor: &[Term<'s>], word: Term<'s>) {
    let top = sum.len() - 1;
    let (mut lows, highs): (Terms<'_>, Terms<'_>) =
        factor[..top].iter().map(|&it| word_product(it, word)).unzip();
    lows.push(factor[top] * word);
    sum.copy_from_slice(&add(sum, &lows));
    if top > 0 {
        let upper = add(&sum[1..], &highs);
        sum[1..].copy_from_slice(&upper);
    }
}

/// The product of two integers, in as many words as each has.
pub(crate) fn words<'s>(mut left: Terms<'s>, mut right: Terms<'s>) -> Terms<'s> {
    let (sweep, word, bits) = (left[0].sweep, left[0].ty, left[0].bits());
    if let (Some(left), Some(right), true) =
        (signed_word(&left), signed_word(&right), sweep.has(Op::SMulHigh, word))
    {
        let (low, high) = full_product(left, right, true);
        return Terms::from_slice(&[low, high]);
    }
    let weight = |words: &[Term<'_>]| words.iter().filter(|word| word.scalar() != Some(0)).count();
    if weight(&left) < weight(&right) {
        std::mem::swap(&mut left, &mut right);
    }
    if weight(&right) <= UNROLLED_WORDS {
        let mut sum = Terms::from_elem(sweep.int(word, 0), left.len());
        for (place, &word) in right.iter().enumerate().filter(|(_, word)| word.scalar() != Some(0)) {
            accumulate(&mut sum[place..], &left, word);
        }
        return sum;
    }
    let ty = Type::int(bits * left.len() as u32);
    let initial = [sweep.int(ty, 0), sweep.join(ty, &left), sweep.join(ty, &right)];
    let [product, ..] = sweep.repeat(initial, |[product, left, right]| {
        let (mut sum, rest) = (product.split(word), right >> bits);
        accumulate(&mut sum, &left.split(word), right.trunc(word));
        ([sweep.join(ty, &sum), left << bits, rest], rest.is(Ne, 0))
    });
    product.split(word)
}

/// The low one of two words, if the high one is its sign.
fn signed_word<'s>(words: &[Term<'s>]) -> Option<Term<'s>> {
    let &[low, high] = words else { return None };
    let top = u64::from(low.bits() - 1);
    let (record, sweep) = (high.record(), low.sweep);
    let is_sign = match record.op {
        Op::AShr => record.slots[0] == low.value && sweep.term(record.slots[1]).scalar() == Some(top),
        _ => record.as_signed()? == low.record().as_signed()? >> top,
    };
    is_sign.then_some(low)
}
