//! Places the steps of variables. A value that is a constant past another, and that a phi takes, can have the
//! other's register only if that one is no longer needed. So the step waits for the last use of the old value,
//! and addresses after it are counted from the new one.

use outrigger_ir::{Block, Body, Instruction, Op, Table, Type, Value};
use smallvec::SmallVec;

use super::nest::Nest;

/// How many steps of one block may wait at once.
const MOST_WAITING: usize = 8;

/// `next` is a constant past `old`.
#[derive(Clone, Copy)]
struct Step {
    next: Value,
    old: Value,
}

/// The pass's memory, kept from one function to the next.
#[derive(Default)]
pub(crate) struct IncrementPlacer {
    is_step: Table<Value, bool>,
    /// For a phi of a loop's header, the step that it takes on the way round, and the block that has placed it.
    own_steps: Table<Value, (Value, Block)>,
    /// Each step that waits, and where it belongs in `placed`.
    waiting: SmallVec<[(Step, usize); MOST_WAITING]>,
    placed: Vec<Value>,
}

/// `value` as another and a constant, through the casts that selection drops.
#[inline]
fn split(body: &Body, value: Value) -> (Value, u32) {
    let bare = |value: Value| if body[value].op == Op::Freeze { body[value].slots[0] } else { value };
    let record = &body[bare(value)];
    match record.op {
        Op::Add | Op::PtrAdd if body[record.slots[1]].op == Op::Scalar => {
            (bare(record.slots[0]), body[record.slots[1]].slots[0].0)
        }
        _ => (bare(value), 0),
    }
}

impl IncrementPlacer {
    pub(crate) fn run(&mut self, body: &mut Body, nest: &Nest) {
        self.is_step.reset(body.values.len(), false);
        self.own_steps.reset(body.values.len(), (Value::NONE, Block::NONE));
        let mut has_steps = false;
        for &block in nest.graph.order() {
            for &phi in body.phis(block) {
                for &next in body.operands(phi).iter().filter(|&&it| body[it].op != Op::Freeze) {
                    let (old, amount) = split(body, next);
                    (self.is_step[next], has_steps) = (amount != 0, has_steps || amount != 0);
                    if old == phi && amount != 0 {
                        self.own_steps[phi].0 = next;
                    }
                }
            }
        }
        for &block in nest.graph.order().iter().filter(|_| has_steps) {
            self.block(body, nest, block);
        }
    }

    fn block(&mut self, body: &mut Body, nest: &Nest, block: Block) {
        self.placed.clear();
        for position in 0..body.instructions(block).len() {
            let value = body.instructions(block)[position];
            let op = body[value].op;
            let address = match op {
                Op::Load | Op::LoadZExt | Op::LoadSExt => Some(0),
                Op::Store | Op::StoreTrunc => Some(1),
                _ => None,
            };
            if let Some(slot) = address {
                self.count_from_next(body, nest, block, value, slot);
            }
            if !self.waiting.is_empty() && op != Op::Phi {
                self.see_uses(body, block, value, address);
            }
            if self.is_step.get(value) == Some(&true) && self.waiting.len() < MOST_WAITING {
                let old = split(body, value).0;
                self.waiting.push((Step { next: value, old }, self.placed.len()));
            } else {
                self.placed.push(value);
            }
        }
        if self.placed != body.instructions(block) {
            body.set_instructions(block, self.placed.iter().copied());
        }
    }

    /// Lets the steps whose old value `user` reads wait for it, and places those that it needs.
    fn see_uses(&mut self, body: &Body, block: Block, user: Value, address: Option<usize>) {
        let (operands, is_last) = (body.operands(user), body[user].op.is_terminator());
        let mut index = 0;
        while let Some(&(step, position)) = self.waiting.get(index) {
            if is_last || operands.contains(&step.next) {
                self.waiting.remove(index);
                self.placed.insert(position.min(self.placed.len()), step.next);
                self.waiting.iter_mut().filter(|it| it.1 >= position).for_each(|it| it.1 += 1);
                if self.own_steps[step.old].0 == step.next {
                    self.own_steps[step.old].1 = block;
                }
                continue;
            }
            index += 1;
        }
        for (step, position) in &mut self.waiting {
            let is_base = address.is_some_and(|slot| split(body, operands[slot]).0 == step.old);
            // A step that reads the old value too is placed at once, or right here.
            if (is_base || operands.contains(&step.old)) && self.is_step.get(user) != Some(&true) {
                *position = self.placed.len() + 1;
            }
        }
    }

    /// Has an access whose base has already taken its step count from the new value.
    fn count_from_next(&mut self, body: &mut Body, nest: &Nest, block: Block, access: Value, slot: usize) {
        let address = body[access].slots[slot];
        let (old, offset) = split(body, address);
        let Some(&(next, home)) = self.own_steps.get(old).filter(|it| it.1 != Block::NONE) else { return };
        if address != next && body.ty(next) == body.ty(address) && nest.dominators.dominates(home, block) {
            let distance = body.scalar(Type::I32, offset.wrapping_sub(split(body, next).1).into());
            let rebased = Instruction::new(Op::PtrAdd, body.ty(next), [next, distance]);
            body[access].slots[slot] = body.add(rebased.with_origin(body[access].origin));
            self.placed.push(body[access].slots[slot]);
        }
    }
}
