//! Which values are live, and how often each is used. On the way, uses skip the casts that change no bit.

use outrigger_ir::analysis::Graph;
use outrigger_ir::{Body, Instruction, Op, Table, Value};

#[derive(Default)]
pub(super) struct Usage {
    counts: Table<Value, u32>,
    pending: Vec<Value>,
    extensions: Vec<Value>,
}

#[inline]
pub(super) fn changes_no_bit(op: Op) -> bool {
    matches!(op, Op::PtrToInt | Op::PtrToAddr | Op::IntToPtr | Op::BitCast | Op::AddrSpaceCast | Op::Freeze)
}

impl Usage {
    #[inline]
    pub(super) fn count(&self, value: Value) -> u32 {
        self.counts[value]
    }

    pub(super) fn compute(&mut self, body: &mut Body, graph: &Graph) {
        self.counts.reset(body.values.len(), 0);
        for &block in graph.order() {
            self.pending.extend(body.instructions(block).iter().filter(|&&value| body[value].is_needed()));
        }
        while let Some(user) = self.pending.pop() {
            for position in 0..body.operands(user).len() {
                let mut operand = body.operands(user)[position];
                if changes_no_bit(body[operand].op) {
                    operand = skip_casts(body, operand);
                    body.operands_mut(user)[position] = operand;
                }
                self.counts[operand] += 1;
                let record = &body[operand];
                if self.counts[operand] == 1 && !record.op.is_detached() && !record.is_needed() {
                    self.pending.push(operand);
                    self.extensions.extend((record.op == Op::SExtInReg).then_some(operand));
                }
            }
        }
        // A load whose only use extends its sign can do that itself.
        while let Some(extension) = self.extensions.pop() {
            let Instruction { slots: [load, ..], ty, .. } = body[extension];
            let fits = body[load].op == Op::LoadZExt && body[load].payload() == body[extension].payload();
            if fits && self.counts[load] == 1 {
                body[load].op = Op::LoadSExt;
                body[extension] = Instruction::new(Op::Freeze, ty, [load]);
            }
        }
    }
}

/// The value that a chain of casts starts from. The chain is shortened, so that it is walked only once.
fn skip_casts(body: &mut Body, mut cast: Value) -> Value {
    let mut source = cast;
    while changes_no_bit(body[source].op) {
        source = body[source].slots[0];
    }
    while cast != source {
        cast = std::mem::replace(&mut body[cast].slots[0], source);
    }
    source
}
