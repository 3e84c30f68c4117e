//! Doing an integer operation on words.

use num_bigint::BigUint;
use outrigger_ir::IntPredicate::{self, *};
use outrigger_ir::{Instruction, Op, Type};

use crate::expand::multiply;
use crate::sweep::{Extension, Operation, Term, Terms};

pub(super) fn narrow<'s>(operation: Operation<'s>, word: Type) -> Option<Term<'s>> {
    use Op::*;
    let (sweep, op) = (operation.sweep, operation.op);
    let word_bits = word.int_bits().filter(|bits| bits.is_power_of_two())?;
    let words = |index| operation.operand(index).split(word);
    let result: Terms<'_> = match op {
        And | Or | Xor => {
            words(0).into_iter().zip(words(1)).map(|(left, right)| left.binary(op, right)).collect()
        }
        Add => add(&words(0), &words(1)),
        Sub => subtract(&words(0), &words(1)),
        Mul => multiply::words(words(0), words(1)),
        Shl | LShr | AShr => shift(op, words(0), operation.operand(1)),
        BitReverse => words(0).iter().rev().map(|word| word.unary(op)).collect(),
        Bswap if word_bits >= 16 => words(0).iter().rev().map(|word| word.unary(op)).collect(),
        Bswap => operation.operand(0).split(Type::I8).into_iter().rev().collect(),
        SExtInReg => {
            let (mut words, top) = (words(0), operation.payload() - 1);
            let index = (top / word_bits) as usize;
            words[index] = words[index].extend_in_place(top % word_bits + 1, Extension::Sign);
            if index + 1 < words.len() {
                let sign = words[index].sign();
                words[index + 1..].fill(sign);
            }
            words
        }
        Ctlz | Cttz | Ctpop => return Some(count(op, words(0)).zext(operation.ty)),
        ICmp => return Some(compare(operation.int_predicate(), &words(0), &words(1))),
        Switch => return switch(operation, word),
        _ => return None,
    };
    Some(sweep.join(operation.ty, &result))
}

fn less_with_borrow<'s>(
    predicate: IntPredicate,
    left: Term<'s>,
    right: Term<'s>,
    borrow: Term<'s>,
) -> Term<'s> {
    let record = Instruction::new(Op::LessWithBorrow, Type::I1, [left.value, right.value, borrow.value]);
    left.sweep.emit(record.with_detail(predicate as u8))
}

/// The sum, in as many words as `left` has.
pub(crate) fn add<'s>(left: &[Term<'s>], right: &[Term<'s>]) -> Terms<'s> {
    let (sweep, last) = (left[0].sweep, left.len() - 1);
    let mut carry = sweep.int(Type::I1, 0);
    let step = |(index, (&left, &right)): (usize, (&Term<'s>, &Term<'s>))| {
        let sum = sweep.apply(Op::AddWithCarry, left.ty, [left, right, carry]);
        if index < last {
            carry = match carry.scalar() {
                Some(0) if sweep.has(Op::Carry, left.ty) => sweep.apply(Op::Carry, Type::I1, [left, right]),
                Some(0) => sum.is(Ult, left),
                _ => less_with_borrow(Ult, sum, left, carry),
            };
        }
        sum
    };
    left.iter().zip(right).enumerate().map(step).collect()
}

fn subtract<'s>(left: &[Term<'s>], right: &[Term<'s>]) -> Terms<'s> {
    let (sweep, last) = (left[0].sweep, left.len() - 1);
    let mut borrow = sweep.int(Type::I1, 0);
    let step = |(index, (&left, &right)): (usize, (&Term<'s>, &Term<'s>))| {
        let difference = sweep.apply(Op::SubWithBorrow, left.ty, [left, right, borrow]);
        if index < last {
            borrow = less_with_borrow(Ult, left, right, borrow);
        }
        difference
    };
    left.iter().zip(right).enumerate().map(step).collect()
}

fn compare<'s>(predicate: IntPredicate, left: &[Term<'s>], right: &[Term<'s>]) -> Term<'s> {
    let (sweep, top) = (left[0].sweep, left.len() - 1);
    let pairs = left.iter().copied().zip(right.iter().copied());
    match predicate {
        Eq | Ne if right.iter().all(|word| word.record().as_signed() == Some(-1)) => {
            left[1..].iter().fold(left[0], |all, &word| all & word).is(predicate, -1)
        }
        Eq | Ne => {
            pairs.fold(left[0].constant(0), |any, (left, right)| any | (left ^ right)).is(predicate, 0)
        }
        Ugt | Ule | Sgt | Sle => {
            let less = if predicate.is_signed() { Slt } else { Ult };
            match successor(less, right) {
                // `x <= C` as `x < C + 1` keeps the constant where instructions take one.
                Some(next) => compare(less, left, &next) ^ i32::from(matches!(predicate, Ugt | Sgt)),
                None => compare(predicate.swapped(), right, left),
            }
        }
        Uge | Sge => !compare(predicate.inverse(), left, right),
        _ => {
            let lower = pairs.take(top);
            let borrow = lower
                .fold(sweep.int(Type::I1, 0), |it, (left, right)| less_with_borrow(Ult, left, right, it));
            less_with_borrow(predicate, left[top], right[top], borrow)
        }
    }
}

/// One more than a constant, unless it is the greatest in the order `less`.
fn successor<'s>(less: IntPredicate, words: &[Term<'s>]) -> Option<Terms<'s>> {
    let one = (0..).zip(words).map(|(index, word)| word.scalar().map(|_| word.constant((index == 0).into())));
    let next = add(words, &one.collect::<Option<Terms<'_>>>()?);
    (compare(less, words, &next).scalar() == Some(1)).then_some(next)
}

/// Shifts first within words and then by whole words. A variable amount takes a round of selects for each
/// of its upper bits, so the code grows as n log n and needs no memory.
fn shift<'s>(op: Op, mut words: Terms<'s>, amount: Term<'s>) -> Terms<'s> {
    let (sweep, word, bits) = (amount.sweep, words[0].ty, words[0].bits());
    // In this order, bits move towards index 0.
    let (along, back) = if op == Op::Shl { (Op::Shl, Op::LShr) } else { (Op::LShr, Op::Shl) };
    if op == Op::Shl {
        words.reverse();
    }
    let last = words[words.len() - 1];
    let amount = amount.trunc(sweep.count_type(amount.bits()));
    let within = amount.trunc(word) & (bits - 1);
    let skipped = amount.small().map_or(0, |amount| (amount / u64::from(bits)) as usize).min(words.len() - 1);

    let funnel = if op == Op::Shl { Op::Fshl } else { Op::Fshr };
    let (has_funnel, complement) = (sweep.has(funnel, word), within ^ (bits - 1));
    let merge = |pair: &[Term<'s>]| match within.scalar() {
        Some(0) => pair[0],
        _ if has_funnel && op == Op::Shl => sweep.apply(funnel, word, [pair[0], pair[1], within]),
        _ if has_funnel => sweep.apply(funnel, word, [pair[1], pair[0], within]),
        Some(known) => pair[0].binary(along, within) | pair[1].binary(back, u64::from(bits) - known),
        None => pair[0].binary(along, within) | pair[1].binary(back, 1).binary(back, complement),
    };
    let mut result: Terms<'_> = words[skipped..].windows(2).map(merge).collect();
    result.push(last.binary(op, within));

    let is_variable = amount.small().is_none();
    let fill = if op == Op::AShr && (skipped > 0 || is_variable) { last.sign() } else { last.constant(0) };
    result.resize(words.len(), fill);
    for step in (0..).map(|round| 1 << round).take_while(|&step| is_variable && step < words.len()) {
        let moves = (amount & (step as u64 * u64::from(bits))).is(Ne, 0);
        let moved = |index: usize| moves.select(*result.get(index + step).unwrap_or(&fill), result[index]);
        result = (0..words.len()).map(moved).collect();
    }
    if op == Op::Shl {
        result.reverse();
    }
    result
}

fn count<'s>(op: Op, mut words: Terms<'s>) -> Term<'s> {
    let bits = words[0].bits();
    let ty = words[0].sweep.count_type(bits * words.len() as u32);
    if op == Op::Cttz {
        words.reverse();
    }
    let own = |word: Term<'s>| word.unary(op).zext(ty);
    words[1..].iter().fold(own(words[0]), |beyond, &word| match op {
        Op::Ctpop => beyond + own(word),
        _ => word.is(Eq, 0).select(beyond + bits, own(word)),
    })
}

/// Switches on a word: the distance from the least case if the cases lie close enough, else a case's number.
fn switch<'s>(operation: Operation<'s>, word: Type) -> Option<Term<'s>> {
    let (sweep, operands) = (operation.sweep, operation.all_operands());
    let (condition, cases) = (operands[0], &operands[1..]);
    let fits = |number: &BigUint| number.bits() <= word.int_bits().unwrap_or(0).into();
    // With the sign bit flipped, negative cases come before the others.
    let sign = BigUint::from(1u8) << (condition.bits() - 1);
    let numbers = cases.iter().map(|case| Some(case.number()? ^ &sign)).collect::<Option<Vec<_>>>()?;
    let least = numbers.iter().min().unwrap_or(&sign);
    let beyond = numbers.iter().max().unwrap_or(&sign) + 1u8;
    let base = if *least >= sign && fits(&(&beyond - &sign)) { &sign } else { least };

    let mut narrowed = Terms::new();
    if fits(&(&beyond - base)) {
        let distance = condition - sweep.big(condition.ty, &(base ^ &sign));
        let is_near = distance.is(Eq, distance.trunc(word).zext(condition.ty));
        narrowed.push(is_near.select(distance.trunc(word), sweep.big(word, &(beyond - base))));
        narrowed.extend(numbers.iter().map(|number| sweep.big(word, &(number - base))));
    } else if fits(&cases.len().into()) {
        narrowed.extend((0..=cases.len()).map(|number| sweep.int(word, number as i128)));
        let numbered = cases.iter().zip(&narrowed[1..]);
        narrowed[0] = numbered
            .fold(narrowed[0], |other, (&case, &number)| condition.is(Eq, case).select(number, other));
    } else {
        return None;
    }
    Some(operation.again(Type::VOID, &narrowed))
}
