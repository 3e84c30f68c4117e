//! Division and remainder: by constants, and with no divider at all.

use num_bigint::BigUint;
use outrigger_ir::IntPredicate::{Ne, Uge};
use outrigger_ir::{Flags, Op};

use crate::sweep::{Operation, Term};

/// The widest exact division that becomes a multiplication. Finding the factor takes quadratic time.
const INVERTED_BITS: u32 = 128;

/// The most instructions that a division by shifts may take, and still beat a call.
const MOST_STEPS: u32 = 36;

fn is_signed(op: Op) -> bool {
    matches!(op, Op::SDiv | Op::SRem)
}

fn is_remainder(op: Op) -> bool {
    matches!(op, Op::URem | Op::SRem)
}

fn power(exponent: impl Into<u64>) -> BigUint {
    BigUint::from(1u8) << exponent.into()
}

/// Something cheaper than the general division, if the operands allow it.
pub(crate) fn shortcut(operation: Operation<'_>) -> Option<Term<'_>> {
    by_constant(operation).or_else(|| in_one_word(operation))
}

fn in_one_word(operation: Operation<'_>) -> Option<Term<'_>> {
    let (word, [dividend, divisor]) = (operation.sweep.rules.word(), operation.operands());
    let upper = dividend.bits().checked_sub(word.int_bits()?).filter(|&upper| upper > 0)?;
    let op = if is_remainder(operation.op) { Op::URem } else { Op::UDiv };
    let fits = [dividend, divisor].iter().all(|it| it.carrier().ty == it.ty && it.known().zeros >= upper);
    fits.then(|| dividend.trunc(word).binary(op, divisor.trunc(word)).zext(operation.ty))
}

fn by_constant(operation: Operation<'_>) -> Option<Term<'_>> {
    let (sweep, op, [x, divisor]) = (operation.sweep, operation.op, operation.operands());
    let (bits, signed, number) = (x.bits(), is_signed(op), divisor.number()?);
    let negative = signed && number.bit((bits - 1).into());
    let magnitude = if negative { power(bits) - number } else { number };
    let (twos, is_power) = (magnitude.trailing_zeros()?, magnitude.count_ones() == 1);
    let shift = if signed { Op::AShr } else { Op::LShr };

    let quotient = if operation.flags.contains(Flags::EXACT) && (is_power || bits <= INVERTED_BITS) {
        x.binary(shift, twos) * sweep.big(x.ty, &(magnitude >> twos).modinv(&power(bits))?)
    } else if is_power {
        // A negative dividend is first moved up, so that the shift rounds towards zero.
        let low = x.constant(-1) >> (u64::from(bits) - twos);
        let moved = if signed { x + (x.sign() >> (u64::from(bits) - twos)) } else { x };
        match op {
            Op::URem => return Some(x & low),
            Op::SRem => return Some(x - (moved & !low)),
            _ => moved.binary(shift, twos),
        }
    } else {
        by_reciprocal(x, &magnitude, signed).or_else(|| without_multiplier(op, x, &magnitude))?
    };
    let quotient = if negative { -quotient } else { quotient };
    Some(if is_remainder(op) { x - quotient * divisor } else { quotient })
}

/// Granlund and Montgomery's division by a constant that is no power of two: a product's upper half.
fn by_reciprocal<'s>(x: Term<'s>, divisor: &BigUint, signed: bool) -> Option<Term<'s>> {
    let (sweep, bits, length) = (x.sweep, u64::from(x.bits()), divisor.bits());
    let high = if signed { Op::SMulHigh } else { Op::UMulHigh };
    if !sweep.has(high, x.ty) {
        return None;
    }
    let reciprocal = |exponent: u64| power(exponent) / divisor + 1u8;
    let times = |factor: &BigUint| x.binary(high, sweep.big(x.ty, factor));
    let short = reciprocal(bits + length - 1);
    Some(if signed {
        // The factor has its top bit set, and so counts 2^bits too little.
        (times(&short) + x).ashr(length - 1) - x.sign()
    } else if &short * divisor - power(bits + length - 1) <= power(length - 1) {
        times(&short) >> (length - 1)
    } else {
        // The factor needs one bit more than there is. It is added in without overflow.
        let partial = times(&(reciprocal(bits + length) - power(bits)));
        (((x - partial) >> 1) + partial) >> (length - 1)
    })
}

/// How to divide by an odd number with shifts and additions. The dividend is halved and then grown by each of
/// `shifts` of itself, which comes just short of the quotient. What is left over is small enough to be divided by
/// a comparison, or else by a short factor and a shift.
struct Estimate {
    shifts: Vec<u32>,
    finish: Option<(u64, u32)>,
    steps: u32,
}

impl Estimate {
    /// The cheapest for dividends up to `greatest`, in words of `bits`.
    fn best(divisor: u64, greatest: u64, bits: u32) -> Option<Self> {
        // The product so far is rounded up, and `goal` is the reciprocal that it must not pass, both over 2^64.
        let (mut product, goal) = (1u128 << 63, (1u128 << (64 + divisor.ilog2())) / u128::from(divisor));
        let steps_of = |factor: u64| 2 * ((3 * factor) ^ factor).count_ones() - 1;
        let (mut shifts, mut estimates) = (Vec::new(), Vec::new());
        loop {
            // Each shift drops less than 1, which the later steps at most double, and the last shift once more.
            let count = shifts.len() as u32;
            let short = (u128::from(greatest) * (goal - product) / goal) as u64;
            let left = short + 4 * u64::from(count + 2) + divisor;
            let exact_factor = |shift: u32| {
                let factor = (1u64 << shift).div_ceil(divisor);
                let fits = u128::from(factor) * u128::from(left) < 1 << bits;
                (fits && u128::from(factor * divisor - (1 << shift)) * u128::from(left) < 1 << shift)
                    .then_some((factor, shift))
            };
            let finish =
                if left <= 2 * divisor { Some(None) } else { (1..bits).find_map(exact_factor).map(Some) };
            estimates.extend(finish.map(|finish| {
                let steps =
                    2 * count + 4 + steps_of(divisor) + finish.map_or(2, |(factor, _)| steps_of(factor));
                Self { shifts: shifts.clone(), finish, steps }
            }));
            let grown = |shift: u32| product + product.div_ceil(1 << shift);
            let Some(shift) =
                (1..bits).find(|&shift| grown(shift) <= goal).filter(|_| 2 * count < MOST_STEPS)
            else {
                return estimates.into_iter().min_by_key(|it| it.steps).filter(|it| it.steps <= MOST_STEPS);
            };
            product = grown(shift);
            shifts.push(shift);
        }
    }
}

/// The quotient of a word by a constant that is no power of two, on a machine that would need a call for it.
fn without_multiplier<'s>(op: Op, x: Term<'s>, divisor: &BigUint) -> Option<Term<'s>> {
    let (bits, divisor) = (x.bits(), u64::try_from(divisor).ok()?);
    if x.ty != x.sweep.rules.word() || bits > 32 || x.sweep.has(op, x.ty) || x.sweep.has(Op::Mul, x.ty) {
        return None;
    }
    let (zeros, twos) = (x.known().zeros, divisor.trailing_zeros());
    let (odd, greatest) = (
        divisor >> twos,
        if is_signed(op) && zeros == 0 { 1 << (bits - 1) } else { (1 << (bits - zeros)) - 1 },
    );
    let estimate = Estimate::best(odd, greatest >> twos, bits).filter(|it| x.sweep.affords(it.steps))?;
    let sign = (is_signed(op) && zeros == 0).then(|| x.sign());
    let x = sign.map_or(x, |sign| x.negate_if(sign));
    let rough =
        estimate.shifts.iter().fold(x >> (twos + 1), |sum, &shift| sum + (sum >> shift)) >> odd.ilog2();
    let left = (x >> twos) - rough * odd;
    let quotient = rough
        + estimate
            .finish
            .map_or_else(|| left.is(Uge, odd).zext(x.ty), |(factor, shift)| (left * factor) >> shift);
    Some(sign.map_or(quotient, |sign| quotient.negate_if(sign)))
}

/// Long division, one bit in each round.
pub(super) fn as_loop(operation: Operation<'_>) -> Term<'_> {
    let (sweep, op, [dividend, divisor]) = (operation.sweep, operation.op, operation.operands());
    if is_signed(op) {
        let (first, second) = (dividend.sign(), divisor.sign());
        let (unsigned, sign) = if is_remainder(op) { (Op::URem, first) } else { (Op::UDiv, first ^ second) };
        return dividend.negate_if(first).binary(unsigned, divisor.negate_if(second)).negate_if(sign);
    }
    let bits = dividend.bits();
    let rounds = sweep.int(sweep.count_type(bits), bits.into());
    // The dividend's bits leave `moving` at the top, as the quotient's enter at the bottom.
    let [quotient, remainder, _] =
        sweep.repeat([dividend, dividend.constant(0), rounds], |[moving, rest, rounds]| {
            let rest = rest << 1 | moving >> (bits - 1);
            let (fits, left) = (rest.is(Uge, divisor), rounds - 1);
            ([moving << 1 | fits.zext(moving.ty), fits.select(rest - divisor, rest), left], left.is(Ne, 0))
        });
    if is_remainder(op) { remainder } else { quotient }
}
