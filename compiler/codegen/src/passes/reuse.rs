//! Tidies what legalization and strength reduction wrote, in one sweep: a result that is at hand is not computed
//! again, one that doesn't change is computed before its loop, a mask that clears no bit goes, and a word that
//! is put together only to be taken apart is copied piece by piece.

use outrigger_ir::analysis::Loop;
use outrigger_ir::{Block, Body, Flags, Instruction, Op, ScratchMap, Table, Type, Value};

use super::leftovers::{loaded_piece, stays_within};
use super::nest::{self, Nest};

/// How many loops an instruction leaves at once.
const MOST_LOOPS: usize = 4;

/// An operation and its operands, in which equal constants are equal.
type Key = (Op, Type, [u64; 2]);

/// A result, and from where on it can be had.
#[derive(Clone, Copy)]
struct Available {
    value: Value,
    block: Block,
    calls: u32,
}

/// The pass's memory, kept from one function to the next.
#[derive(Default)]
pub(crate) struct Reuser {
    available: ScratchMap<Key, Available>,
    replacements: Table<Value, Value>,
    /// The most calls on a way to each block's end. Keeping a result across a call costs more than making it anew.
    calls: Table<Block, u32>,
    hoisted: Vec<(Loop, Value)>,
    kept: Vec<Value>,
}

impl Reuser {
    /// Looks at the values from `first_new` on. The optimizer has seen to the others.
    pub(crate) fn run(&mut self, body: &mut Body, first_new: usize, nest: &mut Nest) {
        nest.compute(body);
        self.available.clear();
        self.hoisted.clear();
        self.replacements.clear();
        self.replacements.extend(body.values.keys());
        self.calls.reset(body.block_count(), 0);
        let mut has_replaced = false;
        for position in 0..nest.graph.order().len() {
            let block = nest.graph.order()[position];
            let mut calls =
                nest.graph.predecessors(block).iter().map(|&it| self.calls[it]).max().unwrap_or(0);
            self.kept.clear();
            for position in 0..body.instructions(block).len() {
                let value = body.instructions(block)[position];
                if has_replaced {
                    self.replace_operands(body, value);
                }
                if body[value].op == Op::StoreTrunc
                    && let Some(loaded) = loaded_piece(body, body[value].slots[0], body[value].payload())
                {
                    body[value].slots[0] = loaded;
                }
                calls += u32::from(body[value].op == Op::Call);
                if value.0 as usize >= first_new && is_worth_keeping(body, value) {
                    let stays = self.visit(body, nest, Available { value, block, calls });
                    has_replaced |= self.replacements[value] != value;
                    if !stays {
                        continue;
                    }
                }
                self.kept.push(value);
            }
            self.calls[block] = calls;
            if self.kept.len() < body.instructions(block).len() {
                body.set_instructions(block, self.kept.iter().copied());
            }
        }
        for &block in nest.graph.order().iter().filter(|_| has_replaced) {
            (0..body.phis(block).len())
                .for_each(|phi| self.replace_operands(body, body.instructions(block)[phi]));
        }
        self.hoisted.sort_by_key(|hoisted| hoisted.0);
        for own in self.hoisted.chunk_by(|a, b| a.0 == b.0) {
            let preheader = nest.preheader(body, own[0].0);
            nest::append(body, preheader, own.iter().map(|hoisted| hoisted.1));
        }
    }

    #[inline]
    fn replace_operands(&self, body: &mut Body, value: Value) {
        body.operands_mut(value).iter_mut().for_each(|operand| *operand = self.replacements[*operand]);
    }

    /// Replaces or hoists an instruction, or says that it stays.
    fn visit(&mut self, body: &mut Body, nest: &mut Nest, mut own: Available) -> bool {
        let (value, record) = (own.value, body[own.value]);
        if record.op == Op::And
            && let Some(mask) = body[record.slots[1]].as_scalar()
            && stays_within(body, record.slots[0], mask)
        {
            self.replacements[value] = record.slots[0];
            return false;
        }
        let (mut left, mut around) = (Loop::NONE, nest.loops.innermost(own.block));
        for _ in 0..MOST_LOOPS {
            let is_invariant = || body.operands(value).iter().all(|&it| nest.is_invariant(it, around));
            if around == Loop::NONE
                || !is_invariant()
                || !nest.runs_every_turn(own.block, around)
                || !nest.is_enterable(body, around)
            {
                break;
            }
            (own.block, left, around) = (nest.loops.header(around), around, nest.loops.parent(around));
        }
        let known = self.available.entry(key(body, &record)).or_insert(own);
        if known.value != value
            && known.calls == own.calls
            && nest.dominators.dominates(known.block, own.block)
            && (left == Loop::NONE || nest.is_invariant(known.value, left))
        {
            body[known.value].flags = Flags::empty();
            self.replacements[value] = known.value;
            return false;
        }
        *known = own;
        if left != Loop::NONE {
            nest.settle(value, around);
            self.hoisted.push((left, value));
        }
        left == Loop::NONE
    }
}

/// Whether an instruction is plain arithmetic that selection wouldn't fold into its users for nothing.
#[inline]
fn is_worth_keeping(body: &Body, value: Value) -> bool {
    use Op::*;
    let record = &body[value];
    match record.op {
        Add | PtrAdd => body[record.slots[1]].op != Scalar,
        Sub | Mul | And | Or | Xor | Shl | LShr | AShr | SExtInReg => record.ty != Type::I1,
        _ => false,
    }
}

fn key(body: &Body, record: &Instruction) -> Key {
    let operand = |value: Value| match body[value].op {
        Op::Scalar => 1 << 32 | u64::from(body[value].slots[0].0),
        Op::Global => 2 << 32 | u64::from(body[value].payload()),
        _ => u64::from(value.0),
    };
    let second = if record.op == Op::SExtInReg { record.payload().into() } else { operand(record.slots[1]) };
    (record.op, record.ty, [operand(record.slots[0]), second])
}
