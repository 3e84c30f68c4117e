//! Terminators and phis: the edges of the selected code, what they carry and how likely they are.

use outrigger_ir::analysis::Graph;
use outrigger_ir::{
    AttributeKind, Block, Body, IntPredicate, Module, Op, Result, Span, Table, TailKind, Type, Value, error,
};
use smallvec::SmallVec;

use super::usage::changes_no_bit;
use super::{Select, Selector, Test};
use crate::machine::{BasicBlock, Edge, Register};

/// How many times a condition is split at `and` and `or`, one inside the other.
const SPLIT_DEPTH: u32 = 6;
/// The weight of an edge to a block that ends the program or that the source calls cold, against 1.
const COLD: f32 = 0.001;

/// Where a branch goes, and its weight among the branch's ways.
#[derive(Clone, Copy)]
pub(super) struct Way {
    pub(super) to: Block,
    pub(super) weight: f32,
    pub(super) measured: bool,
}

#[derive(Default)]
pub(super) struct Edges {
    /// For each block, the head of its list in `carried`.
    first_carried: Table<Block, u32>,
    /// A successor, where the values for its parameters start, and the next entry of the list.
    carried: Vec<(Block, u32, u32)>,
    /// For each successor of the block at hand, where the values for its parameters start.
    arguments: Table<Block, u32>,
    cold: Table<Block, bool>,
    pub(super) ways: Vec<Way>,
}

impl<T: Select> Selector<'_, T> {
    /// Makes the live phis into parameters of their blocks, and gathers each edge's values for them.
    pub(super) fn connect_phis(&mut self, graph: &Graph) {
        let body = self.body;
        let edges = &mut self.scratch.edges;
        edges.first_carried.reset(body.block_count(), u32::MAX);
        edges.carried.clear();
        edges.arguments.reset(body.block_count(), 0);
        edges.cold.reset(body.block_count(), false);
        // The allocator wants each block's parameters in the order of their numbers.
        for &block in graph.order() {
            let start = self.function.variable_pool.len();
            for &phi in body.phis(block).iter().filter(|&&phi| self.scratch.usage.count(phi) > 0) {
                let parameter = self.function.add_variable();
                self.scratch.registers[phi] = parameter;
                self.function.variable_pool.push(parameter);
            }
            self.function.code.blocks[block].parameters =
                Span::between(start, self.function.variable_pool.len());
        }
        for &block in graph.order() {
            let (count, mut position) = (self.function.parameters(block).len(), 0);
            for &phi in body.phis(block) {
                if self.use_count(phi) == 0 {
                    continue;
                }
                for (value, from) in body.incoming(phi) {
                    let (argument, start) =
                        (self.register(value), self.arguments_between(from, block, count));
                    self.function.variable_pool[start + position] = argument;
                }
                position += 1;
            }
        }
    }

    /// Where the `count` values start that `from` gives to `to`, the last successor that was asked about.
    fn arguments_between(&mut self, from: Block, to: Block, count: usize) -> usize {
        let (edges, pool) = (&mut self.scratch.edges, &mut self.function.variable_pool);
        match edges.carried.get(edges.first_carried[from] as usize) {
            Some(&(successor, start, _)) if successor == to => start as usize,
            _ => {
                edges.carried.push((to, pool.len() as u32, edges.first_carried[from]));
                edges.first_carried[from] = edges.carried.len() as u32 - 1;
                pool.resize(pool.len() + count, Register::NONE);
                pool.len() - count
            }
        }
    }

    /// Emits the end of `block`, after any blocks that this takes. Returns where the block's own code starts.
    pub(super) fn terminator(&mut self, block: Block) -> Result<usize> {
        let (body, terminator) = (self.body, self.body.terminator(block));
        let edges = &mut self.scratch.edges;
        let mut next = edges.first_carried[block];
        while let Some(&(successor, start, following)) = edges.carried.get(next as usize) {
            (edges.arguments[successor], next) = (start, following);
        }
        self.weigh(block);
        let start = self.function.code.instructions.len();
        match body[terminator].op {
            Op::Ret | Op::RetVoid | Op::Br if self.end_in_tail_call(block)? => {}
            Op::Br => self.connect(block, &[self.scratch.edges.ways[0]]),
            Op::CondBr => {
                let ways = [self.scratch.edges.ways[0], self.scratch.edges.ways[1]];
                let start = self.condition(block, body[terminator].slots[0], ways, 0);
                self.step_after_test(start);
                return Ok(start);
            }
            Op::Switch | Op::IndirectBr => return Ok(self.switch(block, terminator)),
            Op::CallBr => {
                // The call comes first, but its code can be placed only after the blocks that choose the way.
                self.chosen_successor = self.variable();
                let start = self.switch(block, terminator);
                let choice = self.function.code.instructions.len() - start;
                self.instruction(terminator)?;
                self.function.code.instructions[start..].rotate_left(choice);
                return Ok(start);
            }
            Op::Unreachable => {}
            _ => self.instruction(terminator)?,
        }
        Ok(start)
    }

    /// Lists the ways out of `block` with their weights. Its successors are done, but for loops' headers.
    fn weigh(&mut self, block: Block) {
        let (module, body, edges) = (self.module, self.body, &mut self.scratch.edges);
        let (terminator, successors) = (&body[body.terminator(block)], body.successors(block));
        let guess = |&to: &Block| Way {
            to,
            weight: if edges.cold[to] { COLD } else { 1.0 },
            measured: edges.cold[to],
        };
        edges.ways.clear();
        edges.ways.extend(successors.iter().map(guess));
        edges.cold[block] = match successors {
            [] => terminator.op == Op::Unreachable,
            _ => successors.iter().all(|&successor| edges.cold[successor]),
        };
        if successors.len() < 2 {
            let is_cold = |&value: &Value| {
                body[value].op == Op::Call
                    && module.call_has(body, value, |it| it.function, AttributeKind::Cold)
            };
            edges.cold[block] |= self.earlier.iter().any(is_cold);
        } else if let Some(weights) = branch_weights(module, body, terminator.origin, successors.len()) {
            for (way, weight) in edges.ways.iter_mut().zip(weights) {
                (way.weight, way.measured) = (weight, true);
            }
        }
    }

    /// Gives `block` its edges.
    pub(super) fn connect(&mut self, block: Block, ways: &[Way]) {
        let (code, arguments) = (&mut self.function.code, &self.scratch.edges.arguments);
        code.targets.extend(ways.iter().map(|way| way.to));
        let edge = |way: &Way| Edge {
            arguments: arguments.get(way.to).copied().unwrap_or(0),
            flow: way.weight,
            measured: way.measured,
        };
        code.blocks[block].edges = Span::append(&mut code.edges, ways.iter().map(edge));
    }

    /// Makes a block that the IR doesn't have. `end` emits it, and says where its own code starts.
    pub(super) fn extra_block(&mut self, end: impl FnOnce(&mut Self, Block) -> usize) -> Block {
        let block = self.function.code.blocks.push(BasicBlock::default());
        let start = end(self, block);
        self.function.code.blocks[block].instructions =
            Span::between(start, self.function.code.instructions.len());
        block
    }

    /// Ends `block` with a plain jump, and says where its code starts.
    pub(super) fn jump(&mut self, block: Block, way: Way) -> usize {
        self.connect(block, &[way]);
        self.function.code.instructions.len()
    }

    /// Ends `block` with one branch, and says where its code starts.
    pub(super) fn fork(
        &mut self,
        block: Block,
        test: impl FnOnce(&mut Self) -> Test,
        ways: [Way; 2],
    ) -> usize {
        if ways[0].to == ways[1].to {
            return self.jump(block, ways[0]);
        }
        let (start, test) = (self.function.code.instructions.len(), test(self));
        T::branch(self, test);
        self.connect(block, &ways);
        start
    }

    /// Ends `block` with branches on `condition`, testing the sides of `and` and `or` one after the other.
    fn condition(&mut self, block: Block, condition: Value, [mut yes, no]: [Way; 2], depth: u32) -> usize {
        let record = &self.body[condition];
        let [first, second, third] = record.slots;
        if let Some(known) = self.number(condition) {
            return self.jump(block, if known != 0 { yes } else { no });
        }
        let may_split = self.optimize && depth < SPLIT_DEPTH && self.use_count(condition) == 1;
        let is_test = |value: Value| self.body[value].op.is_pure();
        let (rest, is_and) = match record.op {
            Op::Xor if may_split && self.number(second) == Some(1) => {
                return self.condition(block, first, [no, yes], depth + 1);
            }
            Op::And | Op::Or if may_split && (is_test(first) || is_test(second)) => {
                (second, record.op == Op::And)
            }
            Op::Select if may_split && self.number(third) == Some(0) => (second, true),
            Op::Select if may_split && self.number(second) == Some(1) => (third, false),
            _ => {
                if !yes.measured && !no.measured {
                    yes.weight *= self.odds(condition);
                }
                return self.fork(block, |_| Test::Value(condition), [yes, no]);
            }
        };
        // Each side decides half of the cases in which one side is enough.
        let (early, late) = if is_and { (no, yes) } else { (yes, no) };
        let early = Way { weight: early.weight / 2.0, ..early };
        let ordered = |early, late| if is_and { [late, early] } else { [early, late] };
        let to = self.extra_block(|this, next| this.condition(next, rest, ordered(early, late), depth + 1));
        self.condition(
            block,
            first,
            ordered(early, Way { to, weight: early.weight + late.weight, ..late }),
            depth + 1,
        )
    }

    /// A guess at how much likelier `condition` is true than false: numbers are seldom equal or negative.
    fn odds(&self, condition: Value) -> f32 {
        let record = &self.body[condition];
        if record.op != Op::ICmp || self.body[record.slots[0]].op == Op::And {
            return 1.0;
        }
        match (record.int_predicate(), self.number(record.slots[1])) {
            (IntPredicate::Eq, _) | (IntPredicate::Slt, Some(0 | 1)) => 0.6,
            (IntPredicate::Ne, _) | (IntPredicate::Sgt, Some(0 | u32::MAX)) => 1.0 / 0.6,
            _ => 1.0,
        }
    }

    /// If `block` returns what its last call does, itself or by a jump to a bare `ret`, makes the call a jump.
    fn end_in_tail_call(&mut self, block: Block) -> Result<bool> {
        let body = self.body;
        let Some(position) = self.earlier.iter().rposition(|&value| body[value].is_needed()) else {
            return Ok(false);
        };
        let call = self.earlier[position];
        let tail = if body[call].op == Op::Call { body.call(call).tail } else { TailKind::None };
        let is_due = tail == TailKind::MustTail
            || tail == TailKind::Tail
                && self.optimize
                && self.returns_result(block, call)
                && !self.function.calls_returns_twice
                && self.module.text_attribute(self.id, "disable-tail-calls") != Some("true");
        let origin = std::mem::replace(&mut self.origin, body[call].origin);
        if is_due && self.tail_call(call) {
            self.earlier = &self.earlier[..position];
            return Ok(true);
        }
        if tail == TailKind::MustTail {
            return Err(error!("this `musttail` call can't be made as a jump on this target")
                .with_help("give the caller and the callee the same parameters and calling convention"));
        }
        self.origin = origin;
        Ok(false)
    }

    fn returns_result(&mut self, block: Block, call: Value) -> bool {
        let body = self.body;
        let last = body.successors(block).first().copied().unwrap_or(block);
        let exit = &body[body.terminator(last)];
        let is_idle = |&value: &Value| {
            matches!(body[value].op, Op::Phi | Op::Join | Op::Ret | Op::RetVoid)
                || changes_no_bit(body[value].op)
        };
        let is_bare = || body.instructions(last).len() <= 8 && body.instructions(last).iter().all(is_idle);
        if !matches!(exit.op, Op::Ret | Op::RetVoid) || last != block && !is_bare() {
            return false;
        }
        if exit.op == Op::RetVoid {
            return true;
        }
        let ty = body.ty(call);
        let fits = self.module.function_type(self.id).is_some_and(|own| own.result == ty) && ty != Type::I1;
        fits && self.words(ty).into_iter().all(|word| {
            let mut returned = self.outgoing(exit.slots[0], word);
            let parameter =
                self.function.parameters(last).iter().position(|&parameter| parameter == returned);
            if let Some(position) = parameter.filter(|_| last != block) {
                returned =
                    self.function.variable_pool[self.scratch.edges.arguments[last] as usize + position];
            }
            self.incoming(call, word) == Some(returned)
        })
    }
}

/// The weights that the input gives to the `count` ways of the terminator `origin`.
fn branch_weights(module: &Module, body: &Body, origin: u32, count: usize) -> Option<SmallVec<[f32; 2]>> {
    let attachments = body.notes.attachments_of(origin);
    let profile = attachments.iter().find(|attachment| &module.names[attachment.kind] == "prof")?;
    let weight = |&operand: &_| Some(module.metadata_number::<u64>(operand)?.max(1) as f32);
    let weights: SmallVec<_> = module.metadata.operands(profile.node).iter().filter_map(weight).collect();
    (weights.len() == count).then_some(weights)
}
