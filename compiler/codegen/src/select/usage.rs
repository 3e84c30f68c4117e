//! Which values are live, and how often each is used. On the way, uses skip the casts that change no bit.

use outrigger_ir::analysis::Graph;
use outrigger_ir::{Body, Instruction, Op, Value};

use crate::passes::Uses;

#[derive(Default)]
pub(super) struct Usage {
    uses: Uses,
    extensions: Vec<Value>,
}

#[inline]
pub(super) fn changes_no_bit(op: Op) -> bool {
    matches!(op, Op::PtrToInt | Op::PtrToAddr | Op::IntToPtr | Op::BitCast | Op::AddrSpaceCast | Op::Freeze)
}

impl Usage {
    #[inline]
    pub(super) fn count(&self, value: Value) -> u32 {
        self.uses.count(value)
    }

    pub(super) fn compute(&mut self, body: &mut Body, graph: &Graph) {
        self.uses.start(body, graph.order().iter().flat_map(|&block| body.instructions(block)).copied());
        while let Some(user) = self.uses.next_live() {
            for position in 0..body.operands(user).len() {
                let operand = body.operands(user)[position];
                if changes_no_bit(body[operand].op) {
                    body.operands_mut(user)[position] = skip_casts(body, operand);
                }
            }
            self.uses.count_operands(body, user);
            self.extensions.extend((body[user].op == Op::SExtInReg).then_some(user));
        }
        // A load whose only use extends its sign can do that itself.
        while let Some(extension) = self.extensions.pop() {
            let Instruction { slots: [load, ..], ty, .. } = body[extension];
            let fits = body[load].op == Op::LoadZExt && body[load].payload() == body[extension].payload();
            if fits && self.uses.count(load) == 1 {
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
