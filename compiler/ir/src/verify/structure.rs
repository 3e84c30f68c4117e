//! What the readers guarantee and every pass must keep: indices in range, and blocks that are whole.

use crate::{Align, Block, Body, GlobalId, Index, Instruction, Module, Op, Result, Span, Value, bail};

pub(super) fn check(module: &Module, function: GlobalId, body: &Body) -> Result<()> {
    let parameters = module.function_type(function).map_or(&[][..], |it| &it.parameters);
    for (number, &ty) in parameters.iter().enumerate() {
        if !body.values.get(Value::new(number)).is_some_and(|it| it.op == Op::Argument && it.ty == ty) {
            bail!("value {number} is not the function's parameter");
        }
    }
    for (value, record) in body.values.entries().filter(|(_, record)| record.op.is_detached()) {
        let sound = match record.op {
            Op::Unresolved => true,
            Op::Argument => record.payload() == value.0 && value.index() < parameters.len(),
            _ => is_in_range(module, body, record),
        };
        if !sound {
            bail!("value {}, a `{}`, refers to something that doesn't exist", value.0, record.op.name());
        }
    }
    let mut placed = vec![false; body.values.len()];
    for block in body.blocks.keys() {
        check_block(module, body, block, &mut placed)?;
    }
    for value in body.all_instructions() {
        for &operand in body.operands(value) {
            let op = body[operand].op;
            if op == Op::Unresolved || !op.is_detached() && !placed[operand.index()] {
                let user = body[value].op.name();
                bail!("value {}, a `{user}`, uses a `{}` that no block holds", value.0, op.name());
            }
        }
    }
    Ok(())
}

fn check_block(module: &Module, body: &Body, block: Block, placed: &mut [bool]) -> Result<()> {
    let spans = body.blocks[block];
    let (Some(instructions), Some(successors)) =
        (body.order.get(spans.instructions.range()), body.block_pool.get(spans.successors.range()))
    else {
        bail!("block {} lies outside its body", block.0);
    };
    let exists = |&to: &Block| body.blocks.get(to).is_some_and(|spans| spans.instructions.length != 0);
    if !instructions.is_empty() && !successors.iter().all(exists) {
        bail!("block {} goes to a block that doesn't exist", block.0);
    }
    for (position, &value) in instructions.iter().enumerate() {
        let Some(record) = body.values.get(value).filter(|record| !record.op.is_detached()) else {
            bail!("block {} lists value {}, which is no instruction", block.0, value.0);
        };
        if std::mem::replace(&mut placed[value.index()], true) {
            bail!("value {}, a `{}`, is placed twice", value.0, record.op.name());
        }
        if record.op.is_terminator() != (position + 1 == instructions.len()) {
            bail!("block {} must have one terminator, at its end", block.0);
        }
        if !is_in_range(module, body, record) {
            bail!("value {}, a `{}`, refers to something that doesn't exist", value.0, record.op.name());
        }
    }
    Ok(())
}

/// Whether all that a record refers to exists.
fn is_in_range(module: &Module, body: &Body, record: &Instruction) -> bool {
    let pooled = Span { start: record.slots[0].0, length: record.slots[1].0 };
    if record.op.arity().is_none() && body.operand_pool.get(pooled.range()).is_none() {
        return false;
    }
    let (operands, payload) = (body.operands_of(record), record.payload() as usize);
    let payload_exists = match record.op {
        Op::Global => payload < module.globals.len(),
        Op::Constant => payload < module.constants.keys().len(),
        Op::Phi => (body.block_pool.get(payload..payload + operands.len()))
            .is_some_and(|blocks| blocks.iter().all(|block| block.index() < body.block_count())),
        Op::ShuffleVector | Op::ExtractValue | Op::InsertValue => body
            .number_pool
            .get(payload)
            .is_some_and(|&length| payload + (length as usize) < body.number_pool.len()),
        Op::AtomicLoad | Op::AtomicStore | Op::AtomicRmw | Op::CmpXchg | Op::Fence => {
            payload < body.atomics.len()
        }
        Op::Load | Op::Store | Op::Alloca => Align::from_code(record.detail.into()).is_some(),
        op if op.is_call() => {
            (body.calls.get(payload).and_then(|call| body.bundles.get(call.bundles.range()))).is_some_and(
                |bundles| bundles.iter().map(|it| it.operands as usize).sum::<usize>() < operands.len(),
            )
        }
        _ => true,
    };
    payload_exists && operands.iter().all(|operand| operand.index() < body.values.len())
}
