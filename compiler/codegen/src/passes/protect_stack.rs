//! The stack protector: a word above a function's variables, which must still hold the C library's guard when the
//! function returns.

use outrigger_ir::AttributeKind::{Ssp, SspReq, SspStrong};
use outrigger_ir::{
    Align, Block, Body, Flags, GlobalId, Instruction, IntPredicate, Module, Op, Result, RewriteScratch,
    Rewriter, Type, TypeKind, Value, error,
};

use super::bracket::{bracket, call, symbol};
use crate::machine::Tier;

/// Runs the pass on a legal body, which stays legal. If the function wants a protector, gives the tier of each
/// `alloca` at its start.
pub(crate) fn protect_stack(
    module: &Module,
    function: GlobalId,
    body: &mut Body,
    scratch: &mut RewriteScratch,
) -> Result<Vec<(Value, Tier)>> {
    let has = |kind| module.has_attribute(function, kind);
    // LLVM spares some functions with variables, by their types and uses. To check those too does no harm.
    let has_variables = || body.all_instructions().any(|value| body[value].op == Op::Alloca);
    if !(has(SspReq) || (has(Ssp) || has(SspStrong)) && has_variables()) {
        return Ok(Vec::new());
    }
    if module.metadata_string(module.flag("stack-protector-guard")).is_some_and(|place| place != "global") {
        return Err(error!("the stack protector's guard can only be a global variable")
            .with_help("give clang `-mstack-protector-guard=global`"));
    }
    let canary = bracket(
        body,
        scratch,
        |rewriter| place_canary(module, rewriter),
        |rewriter, it| check(module, rewriter, it),
    );
    let tier = |alloca: Value| match body[alloca].type_payload() {
        _ if Some(alloca) == canary => Tier::Canary,
        ty if matches!(module.types.kind(ty), TypeKind::Array { .. }) => Tier::Array,
        _ if body[body[alloca].slots[0]].as_scalar() != Some(1) => Tier::Array,
        ty if ty.is_aggregate() => Tier::Record,
        _ => Tier::Plain,
    };
    let allocas = body.instructions(Block::ENTRY).iter().filter(|&&value| body[value].op == Op::Alloca);
    Ok(allocas.map(|&alloca| (alloca, tier(alloca))).collect())
}

fn word(record: Instruction) -> Instruction {
    record.with_align(Align::new(4).unwrap_or_default())
}

fn load(rewriter: &mut Rewriter, address: Value) -> Value {
    rewriter.emit(word(Instruction::new(Op::Load, Type::I32, [address])).with_flags(Flags::VOLATILE))
}

fn load_guard(module: &Module, rewriter: &mut Rewriter) -> Value {
    let guard = symbol(module, rewriter.body, "__stack_chk_guard");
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
    call(module, rewriter, "__stack_chk_fail", &[]);
    rewriter.emit(Instruction::new(Op::Unreachable, Type::VOID, []));
    rewriter.switch_to(whole);
}
