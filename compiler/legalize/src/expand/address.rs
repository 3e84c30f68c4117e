//! Addresses: element pointers as byte offsets, and all offsets and counts in the pointer's own width.

use outrigger_ir::{Align, Flags, Instruction, Op, Type, TypeKind};

use crate::sweep::{Operation, Term, Terms};

pub(super) fn expand(operation: Operation<'_>) -> Option<Term<'_>> {
    let (sweep, ty, first) = (operation.sweep, operation.ty, operation.operand(0));
    if ty.is_vector() {
        return crate::actions::split(operation, 1);
    }
    Some(match operation.op {
        Op::Alloca => alloca(operation)?,
        Op::GetElementPtr => element_pointer(operation),
        Op::PtrAdd if operation.operand(1).ty != sweep.index_type(ty) => {
            operation.again(ty, &[first, operation.operand(1).sext(sweep.index_type(ty))])
        }
        Op::PtrAdd => (first.to_int() + operation.operand(1).sext(sweep.int_like(ty))).reinterpret(ty),
        Op::PtrMask => (first.to_int() & !(!operation.operand(1)).zext(sweep.int_like(ty))).reinterpret(ty),
        Op::PtrToAddr => first.to_int().zext(ty),
        Op::PtrToInt if ty != sweep.int_like(first.ty) => first.to_int().zext(ty),
        Op::IntToPtr if first.ty != sweep.int_like(ty) => first.zext(sweep.int_like(ty)).reinterpret(ty),
        _ => return None,
    })
}

/// A constant count gets a legal type, and any other becomes a count of bytes.
fn alloca(operation: Operation<'_>) -> Option<Term<'_>> {
    let (sweep, module) = (operation.sweep, operation.sweep.module);
    let (count, element, index) =
        (operation.operand(0), operation.type_payload(), sweep.index_type(operation.ty));
    if let Some(known) = count.small() {
        // A count that the type can't hold must stay too large for any frame.
        let greatest = u64::MAX >> 64u32.saturating_sub(index.int_bits()?);
        return (count.ty != index)
            .then(|| operation.again(operation.ty, &[sweep.int(index, known.min(greatest).into())]));
    }
    if element == Type::I8 && count.ty == index {
        return None;
    }
    let bytes = count.zext(index) * module.size_of(element);
    let align = Align::new(operation.align().bytes().unwrap_or_else(|| module.preferred_align_of(element)))?;
    let record = Instruction::new(Op::Alloca, operation.ty, [bytes.value]).with_type_payload(Type::I8);
    Some(sweep.emit(record.with_align(align)))
}

/// One addition for each variable index, and last one for all that is constant.
fn element_pointer(operation: Operation<'_>) -> Term<'_> {
    let (sweep, module, operands) = (operation.sweep, operation.sweep.module, operation.all_operands());
    let (mut ty, index_type) = (operation.type_payload(), sweep.index_type(operation.ty));
    if ty.is_scalable() {
        sweep.vet_type(ty);
    }
    if sweep.has(operation.op, operation.ty) && sweep.is_legal(ty) {
        let legal = operands.iter().map(|&it| if sweep.is_legal(it.ty) { it } else { it.sext(index_type) });
        return operation.again(operation.ty, &legal.collect::<Terms<'_>>());
    }
    let (mut offsets, mut constant) = (Terms::new(), 0u64);
    for (level, index) in operands[1..].iter().enumerate() {
        if level > 0 {
            let (outer, number) = (ty, index.scalar().unwrap_or(0));
            ty = sweep.member_type(outer, number);
            if matches!(module.types.kind(outer), TypeKind::Struct(_)) {
                constant = constant.wrapping_add(module.member_offset(outer, number));
                continue;
            }
        }
        match index.record().as_signed() {
            Some(0) => {}
            Some(number) => constant = constant.wrapping_add(module.size_of(ty).wrapping_mul(number as u64)),
            None => offsets.push(index.sext(index_type) * module.size_of(ty)),
        }
    }
    if constant != 0 {
        offsets.push(sweep.int(index_type, (constant as i64).into()));
    }
    // What holds of the whole need not hold of the steps in this new order.
    let flags = if offsets.len() == 1 { operation.flags } else { Flags::empty() };
    offsets.iter().fold(operands[0], |base, offset| {
        sweep.emit(Instruction::new(Op::PtrAdd, base.ty, [base.value, offset.value]).with_flags(flags))
    })
}
