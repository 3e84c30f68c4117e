//! Expansions of the intrinsics that reach memory or ask about it.

use crate::expansion::{Expansion, MALFORMED, Made};
use crate::{Align, Flags, Instruction, IntPredicate, Op, Type, Value};

fn volatility(e: &Expansion, flag: Value) -> Made<Flags> {
    Ok(if e.immediate(flag)? == 0 { Flags::empty() } else { Flags::VOLATILE })
}

/// `memcpy`, `memmove` and `memset`.
pub(super) fn block(e: &mut Expansion, op: Op, flags: Flags) -> Made {
    let [to, from, length, volatile] = e.arguments()?;
    let align = if op == Op::MemSet { e.alignment(0) } else { e.alignment(0).min(e.alignment(1)) };
    let record = Instruction::new(op, Type::VOID, [to, from, length]);
    e.emit(record.with_align(align).with_flags(flags | volatility(e, volatile)?))
}

/// The `element.unordered.atomic` forms. Each element is one aligned, volatile access, which no pass splits
/// if the target has its size.
pub(super) fn by_elements(e: &mut Expansion, op: Op) -> Made {
    let [to, from, length, size] = e.arguments()?;
    let size = e.immediate(size)?;
    let align = Align::new(size.into()).filter(|_| size <= 16).ok_or(MALFORMED)?;
    let (ty, index_type) = (Type::int(8 * size), e.type_of(length));
    let access = |record: Instruction| record.with_align(align).with_flags(Flags::VOLATILE);
    let count = e.op_by(Op::LShr, length, size.ilog2().into())?;
    let (mut first, mut step) = (e.int(index_type, 0)?, e.int(index_type, 1)?);
    if op == Op::MemMove {
        let (backwards, last) = (e.compare(IntPredicate::Ugt, to, from)?, e.op(Op::Sub, [count, step])?);
        let back = e.op(Op::Sub, [first, step])?;
        (first, step) = (e.select(backwards, last, first)?, e.select(backwards, back, step)?);
    }
    e.repeat(count, [first], |e, [index]| {
        let element = if op == Op::MemSet {
            let bytes = e.splat(from, size)?;
            e.cast(Op::BitCast, bytes, ty)?
        } else {
            let source = e.element(ty, from, index)?;
            e.emit(access(Instruction::new(Op::Load, ty, [source])))?
        };
        let destination = e.element(ty, to, index)?;
        e.emit(access(Instruction::new(Op::Store, Type::VOID, [element, destination])))?;
        Ok([e.op(Op::Add, [index, step])?])
    })?;
    Ok(Value::NONE)
}

/// `memset.pattern`.
pub(super) fn fill(e: &mut Expansion) -> Made {
    let [to, pattern, count, volatile] = e.arguments()?;
    let ty = e.type_of(pattern);
    let (flags, one) = (volatility(e, volatile)?, e.int(Type::I32, 1)?);
    let align = e.alignment(0).at_offset(e.module.size_of(ty));
    e.repeat(count, [to], |e, [to]| {
        e.emit(Instruction::new(Op::Store, Type::VOID, [pattern, to]).with_align(align).with_flags(flags))?;
        Ok([e.element(ty, to, one)?])
    })?;
    Ok(Value::NONE)
}

/// The `masked.*` family. Before LLVM 22 the alignment was an argument, after the address.
pub(super) fn masked(e: &mut Expansion, op: Op) -> Made {
    let address = usize::from(op.has_effect());
    let mut align = e.alignment(address);
    if e.arguments.len() == 4 {
        let bytes = e.arguments.remove(address + 1);
        align = Align::new(e.immediate(bytes)?.max(1).into()).ok_or(MALFORMED)?;
    }
    e.emit(Instruction::new(op, e.ty, e.arguments::<3>()?).with_align(align))
}

pub(super) fn load_relative(e: &mut Expansion) -> Made {
    let [base, offset] = e.arguments()?;
    let entry = e.element(Type::I8, base, offset)?;
    let distance = e.emit(Instruction::new(Op::Load, Type::I32, [entry]))?;
    e.element(Type::I8, base, distance)
}

/// `frameaddress` and `returnaddress`.
pub(super) fn frame(e: &mut Expansion, op: Op) -> Made {
    let depth = e.immediate(e.arguments::<1>()?[0])?;
    e.emit(Instruction::new(op, e.ty, []).with_payload(depth))
}

/// Sizes that are known have been folded by the optimizer, so this gives the bound that says "unknown".
pub(super) fn object_size(e: &mut Expansion) -> Made {
    let wants_least = e.immediate(*e.arguments.get(1).ok_or(MALFORMED)?)? != 0;
    let width = e.ty.int_bits().ok_or(MALFORMED)?;
    e.ones(e.ty, if wants_least { 0 } else { width })
}

/// `eh.typeid.for`: a positive number that differs for each type's descriptor.
pub(super) fn type_id(e: &mut Expansion) -> Made {
    let descriptor = e.record(e.arguments::<1>()?[0]).as_global();
    e.int(e.ty, descriptor.map_or(1, |global| u64::from(global.0) + 2))
}
