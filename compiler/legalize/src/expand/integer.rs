//! Integer operations in terms of simpler ones.

use outrigger_ir::IntPredicate::*;
use outrigger_ir::{Op, Type};

use super::multiply::full_product;
use crate::sweep::{Operation, Term};

pub(super) fn expand(operation: Operation<'_>) -> Option<Term<'_>> {
    match *operation.all_operands() {
        [x] => unary(operation, x),
        [a, b] => binary(operation, a, b),
        [a, b, c] => ternary(operation, a, b, c),
        _ => None,
    }
}

fn unary<'s>(operation: Operation<'s>, x: Term<'s>) -> Option<Term<'s>> {
    let bits = x.ty.int_bits()?;
    Some(match operation.op {
        Op::Abs => x.negate_if(x.sign()),
        Op::SExtInReg => (x << (bits - operation.payload())).ashr(bits - operation.payload()),
        Op::Cttz => (!x & (x - 1)).unary(Op::Ctpop),
        Op::Ctlz => (!doubling(bits).fold(x, |x, step| x | x >> step)).unary(Op::Ctpop),
        Op::Ctpop => doubling(bits).fold(x, |x, step| {
            let low = alternate_fields(x, step);
            (x & low) + (x >> step & low)
        }),
        Op::Bswap => reverse_fields(x, 8),
        Op::BitReverse if bits % 8 != 0 => reverse_fields(x, 1),
        Op::BitReverse => doubling(8).fold(
            if bits % 16 == 0 { x.unary(Op::Bswap) } else { reverse_fields(x, 8) },
            |x, step| {
                let low = alternate_fields(x, step);
                (x & low) << step | x >> step & low
            },
        ),
        _ => return None,
    })
}

/// 1, 2, 4 and so on, below `limit`.
fn doubling(limit: u32) -> impl Iterator<Item = u32> {
    (0..).map(|round| 1 << round).take_while(move |&step| step < limit)
}

/// The mask of every other field of `width` bits, starting with the lowest, in the type of `like`.
fn alternate_fields(like: Term<'_>, width: u32) -> Term<'_> {
    let lowest = like.constant(-1) >> (like.bits() - width);
    doubling(like.bits()).filter(|&step| step > width).fold(lowest, |mask, step| mask | mask << step)
}

fn reverse_fields(x: Term<'_>, width: u32) -> Term<'_> {
    let (top, field) = (x.bits() - width, (1 << width) - 1);
    (0..=top).step_by(width as usize).fold(x.constant(0), |reversed, from| {
        let to = top - from;
        reversed
            | match (from, to) {
                (0, _) => x << to,
                (_, 0) => x >> from,
                _ if from < to => (x & x.constant(field) << from) << (to - from),
                _ => x >> (from - to) & x.constant(field) << to,
            }
    })
}

fn binary<'s>(operation: Operation<'s>, a: Term<'s>, b: Term<'s>) -> Option<Term<'s>> {
    use Op::*;
    let (sweep, ty) = (operation.sweep, operation.ty);
    // The signed bound on the side of `a`.
    let bound = || a.sign() ^ !a.sign_bit();
    let sum_overflows = |sum: Term<'s>| ((sum ^ a) & (sum ^ b)).is(Slt, 0);
    let difference_overflows = |difference: Term<'s>| ((a ^ b) & (a ^ difference)).is(Slt, 0);
    let with = |result: Term<'s>, then: &dyn Fn(Term<'s>) -> Term<'s>| then(result);
    Some(match operation.op {
        ICmp if a.ty.is_pointer() => a.to_int().is(operation.int_predicate(), b.to_int()),
        SMin => a.is(Slt, b).select(a, b),
        SMax => a.is(Sgt, b).select(a, b),
        UMin => a.is(Ult, b).select(a, b),
        UMax => a.is(Ugt, b).select(a, b),
        SCmp => a.is(Sgt, b).zext(ty) - a.is(Slt, b).zext(ty),
        UCmp => a.is(Ugt, b).zext(ty) - a.is(Ult, b).zext(ty),
        Carry => (a + b).is(Ult, a),
        // In a word that has room to spare, the exact result can be clamped.
        SAddSat | SSubSat
            if ty.is_int() && !sweep.is_legal(ty) && a.bits() < sweep.rules.word().int_bits()? =>
        {
            let [a, b] = [a, b].map(|operand| operand.sext(sweep.rules.word()));
            let (exact, greatest) =
                (if operation.op == SAddSat { a + b } else { a - b }, (1i128 << (ty.int_bits()? - 1)) - 1);
            exact.binary(SMin, greatest).binary(SMax, !greatest).trunc(ty)
        }
        UAddSat => sweep.apply(Carry, Type::I1, [a, b]).select(a.constant(-1), a + b),
        USubSat => a.is(Ult, b).select(a.constant(0), a - b),
        SAddSat => with(a + b, &|sum| sum_overflows(sum).select(bound(), sum)),
        SSubSat => with(a - b, &|difference| difference_overflows(difference).select(bound(), difference)),
        UShlSat => with(a << b, &|shifted| (shifted >> b).is(Eq, a).select(shifted, -1)),
        SShlSat => with(a << b, &|shifted| shifted.ashr(b).is(Eq, a).select(shifted, bound())),
        UAddOverflow if sweep.has(Carry, a.ty) => operation.pair(a + b, sweep.apply(Carry, Type::I1, [a, b])),
        UAddOverflow => with(a + b, &|sum| operation.pair(sum, sum.is(Ult, a))),
        USubOverflow => operation.pair(a - b, a.is(Ult, b)),
        SAddOverflow => with(a + b, &|sum| operation.pair(sum, sum_overflows(sum))),
        SSubOverflow => {
            with(a - b, &|difference| operation.pair(difference, difference_overflows(difference)))
        }
        UMulOverflow | SMulOverflow => {
            let signed = operation.op == SMulOverflow;
            let (low, high) = full_product(a, b, signed);
            operation.pair(low, high.is(Ne, if signed { low.sign() } else { low.constant(0) }))
        }
        UMulHigh | SMulHigh => full_product(a, b, operation.op == SMulHigh).1,
        _ => return None,
    })
}

fn ternary<'s>(operation: Operation<'s>, a: Term<'s>, b: Term<'s>, c: Term<'s>) -> Option<Term<'s>> {
    Some(match operation.op {
        Op::AddWithCarry => a + b + c.zext(a.ty),
        Op::SubWithBorrow => a - b - c.zext(a.ty),
        Op::LessWithBorrow => a.is(operation.int_predicate(), b) | a.is(Eq, b) & c,
        Op::Fshl | Op::Fshr => {
            let bits = a.bits();
            let amount = match c.number() {
                Some(number) => a.sweep.big(a.ty, &(number % bits)),
                None if bits.is_power_of_two() => c & (bits - 1),
                None => c.binary(Op::URem, bits),
            };
            // A variable shift by the whole width would be poison, so one bit of it is done apart.
            let first = u32::from(amount.small().is_none());
            let rest = a.constant((bits - first).into()) - amount;
            if operation.op == Op::Fshl {
                a << amount | b >> first >> rest
            } else {
                a << first << rest | b >> amount
            }
        }
        _ => return None,
    })
}
