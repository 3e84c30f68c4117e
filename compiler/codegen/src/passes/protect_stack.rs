//! The stack protector: a word above a function's variables, which must still hold the C library's guard when the
//! function returns.

use outrigger_ir::AttributeKind::{Naked, Ssp, SspReq, SspStrong};
use outrigger_ir::{
    Align, Block, Body, CallInfo, CallingConvention, Flags, GlobalId, Instruction, IntPredicate, Module, Op,
    RewriteScratch, Rewriter, TailKind, Type, Value,
};

/// Runs the pass on a legal body, which stays legal. Gives the `alloca` of that word, if the function wants one.
pub(crate) fn protect_stack(
    module: &Module,
    function: GlobalId,
    body: &mut Body,
    scratch: &mut RewriteScratch,
) -> Option<Value> {
    let has = |kind| module.attributes.has(module.signature(function).function, kind);
    // LLVM spares some functions with variables, by their types and uses. To check those too does no harm.
    let has_variables = || body.all_instructions().any(|value| body[value].op == Op::Alloca);
    if has(Naked) || !(has(SspReq) || (has(Ssp) || has(SspStrong)) && has_variables()) {
        return None;
    }
    let mut rewriter = Rewriter::new(body, scratch);
    let mut canary = None;
    while rewriter.next_block().is_some() {
        let mut is_checked = false;
        while let Some(value) = rewriter.next_instruction() {
            let op = rewriter.body[value].op;
            if op != Op::Part && rewriter.block() == Block::ENTRY && canary.is_none() {
                canary = Some(place_canary(module, &mut rewriter));
            }
            let leaves = match op {
                Op::Call if rewriter.body.call(value).tail == TailKind::MustTail => true,
                Op::Call => {
                    rewriter.body.call_mut(value).tail = TailKind::None;
                    false
                }
                _ => matches!(op, Op::Ret | Op::RetVoid),
            };
            if let Some(canary) = canary.filter(|_| leaves && !is_checked) {
                check(module, &mut rewriter, canary);
                is_checked = true;
            }
            rewriter.keep(value);
        }
    }
    rewriter.finish();
    canary
}

fn library_symbol(module: &Module, body: &mut Body, name: &str) -> Value {
    body.add(Instruction::new(Op::Routine, Type::PTR, []).with_payload(module.names.intern(name).0))
}

fn word(record: Instruction) -> Instruction {
    record.with_align(Align::new(4).unwrap_or_default())
}

fn load(rewriter: &mut Rewriter, address: Value) -> Value {
    rewriter.emit(word(Instruction::new(Op::Load, Type::I32, [address])).with_flags(Flags::VOLATILE))
}

fn load_guard(module: &Module, rewriter: &mut Rewriter) -> Value {
    let guard = library_symbol(module, rewriter.body, "__stack_chk_guard");
    load(rewriter, guard)
}

fn place_canary(module: &Module, rewriter: &mut Rewriter) -> Value {
    let one = rewriter.body.scalar(Type::I32, 1);
    let canary =
        rewriter.emit(word(Instruction::new(Op::Alloca, Type::PTR, [one]).with_type_payload(Type::I32)));
    let guard = load_guard(module, rewriter);
    rewriter.emit(word(Instruction::new(Op::Store, Type::VOID, [guard, canary])).with_flags(Flags::VOLATILE));
    canary
}

/// Goes on in a new block, which is reached if the canary is whole.
fn check(module: &Module, rewriter: &mut Rewriter, canary: Value) {
    let (found, guard) = (load(rewriter, canary), load_guard(module, rewriter));
    let is_whole = rewriter.emit(Instruction::icmp(IntPredicate::Eq, Type::I1, found, guard));
    let [whole, broken] = [(); 2].map(|()| rewriter.body.add_block());
    rewriter.branch(is_whole, whole, broken);

    rewriter.switch_to(broken);
    let body = &mut *rewriter.body;
    let info =
        body.add_call(CallInfo::new(module.types.function(Type::VOID, &[], false), CallingConvention::C));
    let fail = library_symbol(module, body, "__stack_chk_fail");
    let call = body.pooled(Op::Call, Type::VOID, [fail]).with_payload(info);
    rewriter.emit(call);
    rewriter.emit(Instruction::new(Op::Unreachable, Type::VOID, []));
    rewriter.switch_to(whole);
}
