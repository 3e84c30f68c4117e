//! `settle`: what the shared legalizer would get wrong about SPIR-V is decided before it runs.
//!
//! After it, no call of a built-in is variadic, both addresses of a `memmove` are in one space, and each phi
//! fits in one instruction.

use outrigger_ir::{Body, Instruction, Module, Op, RewriteScratch, Rewriter, Type, Value};

use super::funnels::{self, PHI_EDGES};
use super::storage::{CONSTANT, GENERIC, GLOBAL, holds_plain_pointer};
use crate::backend::{Context, Mode};

pub(crate) fn run(context: &Context, module: &Module, body: &mut Body, scratch: &mut RewriteScratch) {
    let (mut moves_across, mut needs_funnels) = (false, false);
    for value in body.values.keys() {
        let Instruction { op, ty, slots, .. } = body[value];
        // Only the host can have put it there, and the host knows nothing of private memory.
        if matches!(op, Op::Load | Op::AtomicLoad | Op::AtomicRmw | Op::CmpXchg)
            && !context.mode.flat
            && holds_plain_pointer(module, ty)
            && is_global(body, body.operands(value)[0])
        {
            context.ask_for(Mode::FLAT);
        }
        match op {
            Op::Call => fix_arguments(context, module, body, value),
            Op::Phi => needs_funnels |= body.operands(value).len() > PHI_EDGES,
            Op::MemMove => moves_across |= body.ty(slots[0]) != body.ty(slots[1]),
            Op::AtomicLoad | Op::AtomicStore | Op::AtomicRmw | Op::CmpXchg => {
                let accessed = match op {
                    Op::AtomicStore => body.ty(slots[0]),
                    Op::CmpXchg => body.ty(body.operands(value)[1]),
                    _ => ty,
                };
                if module.store_size(accessed) < 4 {
                    context.ask_for(Mode { padded: true, ..Mode::default() });
                }
            }
            _ => {}
        }
    }
    if needs_funnels {
        funnels::add(body);
    }
    if moves_across {
        let mut rewriter = Rewriter::new(body, scratch);
        while rewriter.next_block().is_some() {
            while let Some(value) = rewriter.next_instruction() {
                let op = rewriter.body[value].op;
                if op == Op::MemMove {
                    unite_spaces(context, &mut rewriter, value);
                }
                rewriter.keep(value);
            }
        }
        rewriter.finish();
    }
}

/// Whether `address` is plainly in global memory.
fn is_global(body: &Body, address: Value) -> bool {
    let source = if body[address].op == Op::AddrSpaceCast { body[address].slots[0] } else { address };
    [address, source].into_iter().any(|it| body.ty(it) == Type::pointer(GLOBAL))
}

/// `OpExtInst` takes any number of operands, so those of `printf` stay out of a buffer.
fn fix_arguments(context: &Context, module: &Module, body: &mut Body, call: Value) {
    let is_variadic = module.types.as_function(body.call(call).function_type).is_some_and(|it| it.variadic);
    if is_variadic && body[body.callee(call)].as_global().is_some_and(|callee| context.role(callee).is_some())
    {
        let parameters: Vec<_> = body.arguments(call).iter().map(|&argument| body.ty(argument)).collect();
        body.call_mut(call).function_type = module.types.function(body.ty(call), &parameters, false);
    }
}

/// Only generic memory overlaps that of another space, and it never overlaps constant memory.
fn unite_spaces(context: &Context, rewriter: &mut Rewriter<'_>, moving: Value) {
    let [to, from, _] = rewriter.body[moving].slots;
    let spaces = [to, from].map(|it| context.plain(rewriter.body.ty(it)).space());
    if spaces[0] != spaces[1] && (!spaces.contains(&GENERIC) || spaces.contains(&CONSTANT)) {
        rewriter.body[moving].op = Op::MemCpy;
        return;
    }
    let common = if spaces[0] == spaces[1] { rewriter.body.ty(to) } else { Type::pointer(GENERIC) };
    for (position, address) in [to, from].into_iter().enumerate() {
        if rewriter.body.ty(address) != common {
            rewriter.body[moving].slots[position] =
                rewriter.emit(Instruction::new(Op::AddrSpaceCast, common, [address]));
        }
    }
}
