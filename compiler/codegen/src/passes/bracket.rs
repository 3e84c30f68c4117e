//! Puts code at the start of a legal body and before each way out, for the passes that watch a function.

use outrigger_ir::{
    Body, CallInfo, CallingConvention, Instruction, Module, Op, RewriteScratch, Rewriter, TailKind, Type,
    Value,
};

/// Has `enter` place its code once, and `leave` before each return. Only a `musttail` call stays a tail call, and
/// what `leave` places comes before it. Gives what `enter` gave.
pub(super) fn bracket<T: Copy>(
    body: &mut Body,
    scratch: &mut RewriteScratch,
    enter: impl Fn(&mut Rewriter) -> T,
    leave: impl Fn(&mut Rewriter, T),
) -> Option<T> {
    let mut rewriter = Rewriter::new(body, scratch);
    let mut entered = None;
    while rewriter.next_block().is_some() {
        let mut has_left = false;
        while let Some(value) = rewriter.next_instruction() {
            let op = rewriter.body[value].op;
            // The parts of the arguments stay first.
            if op != Op::Part && entered.is_none() {
                entered = Some(enter(&mut rewriter));
            }
            let leaves = match op {
                Op::Call if rewriter.body.call(value).tail == TailKind::MustTail => true,
                Op::Call => {
                    rewriter.body.call_mut(value).tail = TailKind::None;
                    false
                }
                _ => matches!(op, Op::Ret | Op::RetVoid),
            };
            if let Some(entered) = entered.filter(|_| leaves && !has_left) {
                leave(&mut rewriter, entered);
                has_left = true;
            }
            rewriter.keep(value);
        }
    }
    rewriter.finish();
    entered
}

/// The address of the library's `name`.
pub(super) fn symbol(module: &Module, body: &mut Body, name: &str) -> Value {
    body.add(Instruction::new(Op::Routine, Type::PTR, []).with_payload(module.names.intern(name).0))
}

/// Calls the C function `name`, which gives nothing.
pub(super) fn call(module: &Module, rewriter: &mut Rewriter, name: &str, arguments: &[Value]) {
    let body = &mut *rewriter.body;
    let (callee, types) =
        (symbol(module, body, name), arguments.iter().map(|&it| body.ty(it)).collect::<Vec<_>>());
    let info =
        body.add_call(CallInfo::new(module.types.function(Type::VOID, &types, false), CallingConvention::C));
    let operands = [callee].into_iter().chain(arguments.iter().copied());
    let call = body.pooled(Op::Call, Type::VOID, operands).with_payload(info);
    rewriter.emit(call);
}
