//! The sweep over a body, and what it checks between instructions: edges, phis and dominance.

use super::constant::{ConstantChecker, stray_assembly};
use super::instruction::Context;
use super::structure;
use crate::analysis::{Dominators, Graph};
use crate::{
    Block, Body, ConstantKind, Error, GlobalId, Instruction, Module, Op, Result, Table, Type, Value, bail,
    error,
};

/// Checks bodies. It holds only memory to reuse, so one serves a thread for any number of modules.
#[derive(Default)]
pub struct Verifier {
    graph: Graph,
    dominators: Dominators,
    constants: ConstantChecker,
    /// For each value that the sweep has passed, the block that dominates all its uses.
    homes: Table<Value, Block>,
    /// The edges that leave unreachable blocks, as (to, from), sorted.
    stray_edges: Vec<(Block, Block)>,
    /// For the phi at hand: how many edges from each block are still without a value, and the last value.
    tallies: Table<Block, (u32, Value)>,
    cases: Vec<u64>,
}

/// A fault, and the instruction that has it.
type Checked = Result<(), (Value, Error)>;

impl Verifier {
    /// Checks the body of `function`, whose structure is as the readers make it. The module's
    /// [globals](super::globals) must have been checked.
    pub fn body(&mut self, module: &Module, function: GlobalId, body: &Body) -> Result<()> {
        let signature = module.function_type(function).filter(|_| body.blocks().next() == Some(Block::ENTRY));
        let signature = signature
            .ok_or_else(|| module.locate_global(error!("a function needs at least one block"), function))?;
        let context = Context { module, function, signature, body };
        self.check(&context)
            .map_err(|(value, error)| module.locate(error, function, body, body[value].origin))
    }

    /// As [`Self::body`], for one that a pass or a program has built: no index in it is trusted.
    pub fn body_thoroughly(&mut self, module: &Module, function: GlobalId, body: &Body) -> Result<()> {
        structure::check(module, function, body).map_err(|error| module.locate_global(error, function))?;
        self.body(module, function, body)
    }

    fn check(&mut self, context: &Context) -> Checked {
        let body = context.body;
        self.check_detached(context)?;
        self.graph.compute(body);
        self.dominators.compute(&self.graph);
        self.stray_edges.clear();
        for rank in 0..self.graph.order().len() {
            self.check_block(context, self.graph.order()[rank], true)?;
        }
        if self.graph.order().len() < body.block_count() {
            for block in body.blocks() {
                if !self.graph.is_reachable(block) {
                    self.check_block(context, block, false)?;
                    self.stray_edges.extend(body.successors(block).iter().map(|&to| (to, block)));
                }
            }
            self.stray_edges.sort_unstable();
        }
        self.tallies.reset(body.block_count(), (0, Value::NONE));
        body.blocks().try_for_each(|block| self.check_entrances(context, block))
    }

    fn check_detached(&mut self, context: &Context) -> Checked {
        let Context { module, function, body, .. } = *context;
        self.constants.start();
        self.homes.clear();
        self.homes.extend(
            body.values.iter().map(|it| if it.op.is_detached() { Block::ENTRY } else { Block::NONE }),
        );
        for (value, record) in body.values.entries().filter(|(_, record)| record.op.is_constant()) {
            self.constants.operand(module, (function, body), record).map_err(|error| {
                let user = body.all_instructions().find(|&user| body.operands(user).contains(&value));
                (user.unwrap_or(value), error)
            })?;
        }
        if self.constants.met_assembly { check_assembly(context) } else { Ok(()) }
    }

    fn check_block(&mut self, context: &Context, block: Block, reachable: bool) -> Checked {
        let body = context.body;
        let instructions = body.instructions(block);
        let phis = body.phis(block).len();
        instructions[..phis].iter().for_each(|&phi| self.homes[phi] = block);
        for position in phis..instructions.len() {
            let value = instructions[position];
            for &operand in body.operands(value) {
                let home = self.homes[operand];
                if home != block && home != Block::ENTRY && reachable && !self.reaches(home, block) {
                    return Err((value, undominated(context, operand)));
                }
            }
            let place = (block, &instructions[phis..], position - phis);
            context.instruction(value, place, &mut self.cases).map_err(|error| (value, error))?;
            self.homes[value] = block;
        }
        let terminator = body.terminator(block);
        if body[terminator].op == Op::Invoke {
            self.homes[terminator] = if reachable { self.home_of_invoke(body, block) } else { Block::NONE };
        }
        if body.successors(block).contains(&Block::ENTRY) {
            return Err((terminator, error!("nothing may branch to a function's first block")));
        }
        Ok(())
    }

    #[inline]
    fn reaches(&self, home: Block, block: Block) -> bool {
        home != Block::NONE && self.dominators.dominates(home, block)
    }

    /// The result of an `invoke` exists only past its normal edge.
    fn home_of_invoke(&self, body: &Body, block: Block) -> Block {
        let normal = body.successors(block)[0];
        let only_way = self.dominators.parent(normal) == Some(block)
            && (self.graph.predecessors(normal).iter())
                .all(|&other| other == block || self.dominators.dominates(normal, other));
        if only_way { normal } else { Block::NONE }
    }

    /// Checks what depends on the edges into `block`.
    fn check_entrances(&mut self, context: &Context, block: Block) -> Checked {
        let body = context.body;
        let phis = body.phis(block);
        for &phi in phis {
            self.check_phi(context, block, phi).map_err(|error| (phi, error))?;
        }
        let first = body.instructions(block)[phis.len()];
        if matches!(body[first].op, Op::LandingPad | Op::CatchPad | Op::CleanupPad | Op::CatchSwitch) {
            let unwinds = |from: Block| match body[body.terminator(from)].op {
                Op::Invoke => body.successors(from)[0] != block,
                op => matches!(op, Op::CatchSwitch | Op::CleanupRet) && body[first].op != Op::LandingPad,
            };
            if block == Block::ENTRY || !predecessors(&self.graph, &self.stray_edges, block).all(unwinds) {
                let name = body[first].op.name();
                return Err((first, error!("only unwinding may lead to a block that starts with `{name}`")));
            }
        }
        Ok(())
    }

    fn check_phi(&mut self, context: &Context, block: Block, phi: Value) -> Result<()> {
        let Context { module, body, .. } = *context;
        let ty = body.ty(phi);
        if ty == Type::TOKEN || !super::typing::is_computed(module, ty) {
            bail!("a `phi` can't have the type {}", context.spell(ty));
        }
        let mut edges = 0;
        for from in predecessors(&self.graph, &self.stray_edges, block) {
            self.tallies[from] = (self.tallies[from].0 + 1, Value::NONE);
            edges += 1;
        }
        if edges != body.operands(phi).len() {
            let values = body.operands(phi).len();
            bail!("this `phi` has {values} values, but {edges} edges lead to its block");
        }
        for (value, from) in body.incoming(phi) {
            let (left, last) = self.tallies[from];
            if left == 0 {
                bail!("this `phi` has a value from {} that no edge brings", block_name(context, from));
            }
            if last != Value::NONE && !same_value(body, last, value) {
                bail!("this `phi` has different values from {}", block_name(context, from));
            }
            self.tallies[from] = (left - 1, value);
            if body.ty(value) != ty {
                bail!(
                    "this `phi` of {} has a value of type {}",
                    context.spell(ty),
                    context.spell(body.ty(value))
                );
            }
            let home = self.homes[value];
            let on_the_edge = || {
                body[value].op == Op::Invoke
                    && body.terminator(from) == value
                    && body.successors(from)[0] == block
            };
            if home != Block::ENTRY
                && self.graph.is_reachable(from)
                && !self.reaches(home, from)
                && !on_the_edge()
            {
                return Err(undominated(context, value));
            }
        }
        Ok(())
    }
}

/// Inline assembly has no address, so it can only be a callee.
fn check_assembly(&Context { module, body, .. }: &Context) -> Checked {
    let is_assembly = |&value: &Value| {
        body[value]
            .as_constant()
            .is_some_and(|id| matches!(module.constants[id].kind, ConstantKind::InlineAsm(_)))
    };
    let wrappers =
        body.values.keys().filter(|&it| matches!(body[it].op, Op::ValueMetadata | Op::ArgumentList));
    let stray =
        |&user: &Value| body.operands(user).iter().skip(body[user].op.is_call().into()).any(is_assembly);
    body.all_instructions().chain(wrappers).find(stray).map_or(Ok(()), |user| Err((user, stray_assembly())))
}

/// All blocks that go to `block`, reachable or not, once for each edge.
#[inline]
fn predecessors<'a>(
    graph: &'a Graph,
    stray: &'a [(Block, Block)],
    block: Block,
) -> impl Iterator<Item = Block> {
    let stray = stray[stray.partition_point(|edge| edge.0 < block)..].iter();
    let stray = stray.take_while(move |edge| edge.0 == block).map(|edge| edge.1);
    graph.predecessors(block).iter().copied().chain(stray)
}

/// One constant may have several records.
fn same_value(body: &Body, a: Value, b: Value) -> bool {
    let record = |value: Value| body[value].with_origin(Instruction::NO_ORIGIN);
    a == b || body[a].op.is_constant() && record(a) == record(b)
}

#[cold]
fn block_name(context: &Context, block: Block) -> String {
    let notes = &context.body.notes;
    let line = || {
        let first = *context.body.instructions(block).first()?;
        notes.positions.get(context.body[first].origin as usize)
    };
    match (notes.block_names.iter().find(|entry| entry.0 == block), line()) {
        (Some(&(_, name)), _) => format!("%{}", &context.module.names[name]),
        (None, Some((line, _))) => format!("the block on line {line}"),
        (None, None) => format!("block {}", block.0),
    }
}

#[cold]
fn undominated(context: &Context, value: Value) -> Error {
    let (notes, record) = (&context.body.notes, &context.body[value]);
    let name = notes.value_names.iter().find(|entry| entry.0 == value);
    let what = match (name, notes.positions.get(record.origin as usize)) {
        (Some(&(_, name)), _) => format!("%{}", &context.module.names[name]),
        (None, Some((line, _))) => format!("the result of the `{}` on line {line}", record.op.name()),
        (None, None) => format!("the result of a `{}`", record.op.name()),
    };
    error!("this uses {what}, whose definition does not dominate it")
        .with_help("compute the value on every path that leads here, or merge the paths with a `phi`")
}
