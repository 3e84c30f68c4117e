//! `copy-arguments`, for conventions in which the caller copies a `byval` object and passes the copy's address.
//!
//! After it, each `byval` argument points to memory that only the callee uses.

use outrigger_ir::{
    Align, AttributeKind, Block, Body, Instruction, Module, Op, RewriteScratch, Rewriter, TailKind, Type,
    Value,
};

/// A `byval` argument.
struct Object {
    call: Value,
    argument: usize,
    ty: Type,
    /// What the argument is known to be aligned to.
    align: Align,
}

/// Runs the pass on a prepared body.
pub fn copy_arguments(module: &Module, body: &mut Body, scratch: &mut RewriteScratch) {
    let mut objects = Vec::new();
    for call in body.all_instructions().filter(|&value| body[value].op == Op::Call) {
        find_objects(module, body, call, &mut objects);
    }
    if objects.is_empty() {
        return;
    }
    objects.sort_by_key(|object| object.call);
    let mut rewriter = Rewriter::new(body, scratch);
    let mut copies = Vec::new();
    while let Some(block) = rewriter.next_block() {
        if block == Block::ENTRY {
            copies.extend(objects.iter().map(|object| {
                let one = rewriter.body.scalar(Type::I32, 1);
                let align = object.align.max(Align::new(module.align_of(object.ty)).unwrap_or(Align::ONE));
                let pointer = rewriter.body.ty(rewriter.body.arguments(object.call)[object.argument]);
                rewriter.emit(
                    Instruction::new(Op::Alloca, pointer, [one])
                        .with_type_payload(object.ty)
                        .with_align(align),
                )
            }));
        }
        while let Some(value) = rewriter.next_instruction() {
            let first = objects.partition_point(|object| object.call < value);
            let count = objects[first..].iter().take_while(|object| object.call == value).count();
            pass_copies(module, &mut rewriter, &objects[first..][..count], &copies[first..]);
            rewriter.keep(value);
        }
    }
    rewriter.finish();
}

fn find_objects(module: &Module, body: &Body, call: Value, objects: &mut Vec<Object>) {
    let [own, declared] = module.call_signatures(body, call);
    for argument in 0..own.parameters.len().max(declared.parameters.len()).min(body.arguments(call).len()) {
        let mut sets = [own.parameter(argument), declared.parameter(argument)].into_iter();
        let Some(set) = sets.find(|&set| module.attributes.has(set, AttributeKind::ByVal)) else { continue };
        let Some(ty) = module.attributes.type_of(set, AttributeKind::ByVal) else { continue };
        let align = module.attributes.int(set, AttributeKind::Align).unwrap_or_else(|| module.align_of(ty));
        objects.push(Object { call, argument, ty, align: Align::new(align).unwrap_or(Align::ONE) });
    }
}

/// Copies the objects of one call, and has the call pass the copies.
fn pass_copies(module: &Module, rewriter: &mut Rewriter<'_>, objects: &[Object], copies: &[Value]) {
    let redirect = |rewriter: &mut Rewriter<'_>, object: &Object, to: Value| {
        let from = std::mem::replace(&mut rewriter.body.operands_mut(object.call)[1 + object.argument], to);
        let size =
            rewriter.body.scalar(Type::int(module.layout().pointer(0).index_bits), module.size_of(object.ty));
        rewriter.emit(Instruction::new(Op::MemCpy, Type::VOID, [to, from, size]).with_align(object.align));
    };
    objects.iter().zip(copies).for_each(|(object, &copy)| redirect(rewriter, object, copy));
    for object in objects {
        // The frame is gone when a `musttail` callee runs, but the caller's own parameter is of the same kind.
        let parameter = Value(object.argument as u32);
        let is_forwarded = rewriter.body[parameter].op == Op::Argument;
        match &mut rewriter.body.call_mut(object.call).tail {
            TailKind::MustTail if is_forwarded => redirect(rewriter, object, parameter),
            tail => *tail = TailKind::None,
        }
    }
}
