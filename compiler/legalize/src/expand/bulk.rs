//! `memcpy`, `memmove` and `memset`: a few accesses if they are short, and otherwise loops.

use outrigger_ir::IntPredicate::{Ne, Ugt, Ult};
use outrigger_ir::{Align, ConstantKind, Flags, Instruction, Op, Type, Value};

use super::memory::{Place, int_of};
use crate::sweep::{Operation, Sweep, Term, Terms};

/// The most accesses of each kind that are spelt out.
const ACCESSES: usize = 16;

/// The same for `memmove`, which must hold all that it loads in registers.
const MOVED_ACCESSES: usize = 8;

/// Turns a store of a long run of zeros into `memset`, before the constant is taken apart.
pub(crate) fn clear_in_place_of_store<'s>(sweep: &'s Sweep<'s>, store: Value) {
    let (module, record) = (sweep.module, sweep.record(store));
    let stored = sweep.record(record.slots[0]);
    let is_zero = stored.as_constant().is_some_and(|it| module.constants[it].kind == ConstantKind::Zero);
    if !is_zero || !stored.ty.is_aggregate() || sweep.is_legal(stored.ty) {
        return;
    }
    let (address, size) = (sweep.term(record.slots[1]), module.store_size(stored.ty));
    if size > ACCESSES as u64 * module.store_size(sweep.rules.word()) {
        let operands =
            [address, sweep.int(Type::I8, 0), sweep.int(sweep.index_type(address.ty), size.into())];
        let set = Instruction::new(Op::MemSet, Type::VOID, operands.map(|operand| operand.value));
        let align = Align::new(sweep.alignment(&record, stored.ty)).unwrap_or_default();
        let set = set.with_align(align).with_flags(record.flags & Flags::VOLATILE).with_origin(record.origin);
        sweep.write(|body| body[store] = set);
    }
}

/// `byte` in each byte of `ty`.
fn repeated(byte: Term<'_>, ty: Type) -> Term<'_> {
    let (mut pattern, mut filled) = (byte.zext(ty), 8);
    while filled < pattern.bits() {
        pattern = pattern | pattern << filled;
        filled *= 2;
    }
    pattern
}

/// Spells out an operation of constant length, if that takes few accesses.
pub(crate) fn inline(operation: Operation<'_>) -> Option<Term<'_>> {
    let (op, length) = (operation.op, operation.operand(2).small()?);
    let (destination, source) = (Place::of(operation, 0, Type::I8), Place::of(operation, 1, Type::I8));
    let most = if op == Op::MemMove { MOVED_ACCESSES } else { ACCESSES };
    let parts: Vec<_> = destination.cover(length, length).take(most + 1).collect();
    if parts.len() > most {
        return None;
    }
    if op == Op::MemSet {
        let pattern = repeated(operation.operand(1), parts.first().map_or(Type::I8, |widest| widest.1));
        parts.iter().for_each(|&(offset, ty)| destination.at(offset).store(pattern.trunc(ty)));
    } else {
        // In pairs, so that a target can make one access of two.
        for batch in parts.chunks(if op == Op::MemMove { most } else { 2 }) {
            let values: Terms<'_> = batch.iter().map(|&(offset, ty)| source.at(offset).load(ty)).collect();
            batch.iter().zip(values).for_each(|(&(offset, _), value)| destination.at(offset).store(value));
        }
    }
    Some(operation.sweep.nothing())
}

/// One loop in the largest steps that the alignment allows, and one for the bytes that are left.
pub(super) fn as_loop<'s>(operation: Operation<'s>) -> Term<'s> {
    let (sweep, [to, from, length]) = (operation.sweep, operation.operands());
    let (destination, source) = (Place::of(operation, 0, Type::I8), Place::of(operation, 1, Type::I8));
    let (length, unit) = (length.zext(sweep.index_type(to.ty)), destination.largest_access(u64::MAX));
    let whole_units = length & -i128::from(unit);
    let pattern = (operation.op == Op::MemSet).then(|| repeated(from, int_of(unit)));

    let transfer = |offset: Term<'s>, step: u64| {
        let value = pattern
            .map_or_else(|| source.at_multiple(offset, step).load(int_of(step)), |it| it.trunc(int_of(step)));
        destination.at_multiple(offset, step).store(value);
    };
    let run = |&(start, end, step): &(Term<'s>, Term<'s>, u64), backwards: bool| {
        let (first, last) = if backwards { (end, start) } else { (start, end) };
        sweep.when(start.is(Ult, end), || {
            sweep.repeat([first], |[offset]| {
                let next = if backwards { offset - step } else { offset + step };
                transfer(if backwards { next } else { offset }, step);
                ([next], next.is(Ne, last))
            });
        });
    };
    let stretches = [(length.constant(0), whole_units, unit), (whole_units, length, 1)];
    let stretches = &stretches[..if unit == 1 { 1 } else { 2 }];

    let backwards = match operation.op {
        Op::MemMove if to.ty == from.ty => to.is(Ugt, from),
        // Of two address spaces, only the generic one can overlap another.
        Op::MemMove if to.ty == Type::PTR || from.ty == Type::PTR => {
            to.cast(Op::AddrSpaceCast, Type::PTR).is(Ugt, from.cast(Op::AddrSpaceCast, Type::PTR))
        }
        _ => sweep.int(Type::I1, 0),
    };
    sweep.when(backwards, || stretches.iter().rev().for_each(|stretch| run(stretch, true)));
    sweep.when(!backwards, || stretches.iter().for_each(|stretch| run(stretch, false)));
    sweep.nothing()
}
