//! Strength reduction. Words and addresses that a loop computes from its counters become counters of their own
//! where stepping is cheaper, and a counter that is then left only to end the loop counts up to zero.
//!
//! All sums are exact modulo the word, so nothing rests on what the IR promises about overflow.

mod affine;
mod setup;

use outrigger_ir::analysis::Loop;
use outrigger_ir::{Block, Body, Instruction, Module, Op, Table, Type, Value};
use smallvec::SmallVec;

use self::affine::{Affine, Term, may_be_affine};
use self::setup::Setup;
use super::nest::{self, Nest};

/// How many counters of one loop are looked at, how many kinds of sum, and how many counters it gains.
const MOST_COUNTERS: usize = 12;
const MOST_FAMILIES: usize = 24;
const MOST_NEW_COUNTERS: usize = 8;
/// The share of turns in which a block is taken to run, unless it runs in all.
const SOMETIMES: f32 = 0.4;
/// What a call adds to the cost of a counter: a store, and a load.
const CALL_COST: f32 = 2.0;

/// What a machine's instructions can do for a loop.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct LoopCosts {
    /// The time that a multiplication takes, in additions.
    pub multiplication: u8,
    /// Whether an address can be the sum of two registers.
    pub indexes: bool,
    /// A load or store can itself move its pointer by up to this many bytes.
    pub update_reach: u32,
    /// Whether an addition can tell a branch that its result is zero.
    pub tests_sums: bool,
}

impl LoopCosts {
    /// A machine with a multiplier, whose addresses are a register and a constant.
    pub const PLAIN: Self = Self { multiplication: 3, indexes: false, update_reach: 0, tests_sums: false };
}

/// A phi of a loop's header that each turn moves on by the same amount.
#[derive(Clone, Copy)]
struct Counter {
    phi: Value,
    next: Value,
    /// The step is `stride × step`; the stride is `NONE` for 1.
    stride: Value,
    step: i32,
}

/// An instruction of the loop that is a sum with a counter in it.
struct Node {
    value: Value,
    block: Block,
    sum: Affine,
    /// The instructions that it takes, with its share of those that only lead to it.
    cost: f32,
    runs_every_turn: bool,
    /// How many of its uses are other nodes, and how many are addresses of the loop's loads and stores.
    inner_uses: u32,
    address_uses: u32,
    /// For one that something else than a node uses, its family.
    family: Option<usize>,
}

/// The nodes whose sums differ only by constants, and which one new counter can serve.
struct Family {
    last: usize,
    saving: f32,
    /// The new counter, if it was made.
    phi: Option<Value>,
}

/// The pass's memory, kept from one function to the next.
#[derive(Default)]
pub(crate) struct StrengthReducer {
    uses: Table<Value, u32>,
    /// Each value's place in `nodes`, where that entry names it in turn.
    places: Table<Value, u32>,
    /// The blocks of each loop in order. The header of a loop inside it stands for that loop's preheader.
    members: Vec<(Loop, Block)>,
    counters: Vec<Counter>,
    nodes: Vec<Node>,
    families: Vec<Family>,
    /// The comparisons for equality that read a counter.
    tests: Vec<Value>,
    written: Vec<Value>,
}

/// One loop on its way.
struct Work<'a> {
    module: &'a Module,
    costs: LoopCosts,
    body: &'a mut Body,
    nest: &'a mut Nest,
    of: Loop,
    has_calls: bool,
}

impl StrengthReducer {
    pub(crate) fn run(&mut self, module: &Module, costs: LoopCosts, body: &mut Body, nest: &mut Nest) {
        let steps_itself = |&phi: &Value| {
            body.operands(phi).iter().any(|&it| may_be_affine(body, it) && body.operands(it).contains(&phi))
        };
        if !body.blocks().any(|block| body.phis(block).iter().any(steps_itself)) {
            return;
        }
        nest.compute(body);
        self.uses.reset(body.values.len(), 0);
        self.members.clear();
        for &block in nest.graph.order() {
            for &value in body.instructions(block) {
                body.operands(value).iter().for_each(|&operand| self.uses[operand] += 1);
            }
            let around = nest.loops.headed_by(block).map(|own| nest.loops.parent(own));
            let homes = around.into_iter().chain([nest.loops.innermost(block)]);
            self.members.extend(homes.filter(|&home| home != Loop::NONE).map(|home| (home, block)));
        }
        let mut members = std::mem::take(&mut self.members);
        members.sort_by_key(|member| member.0);
        for own in members.chunk_by(|a, b| a.0 == b.0) {
            let mut work = Work { module, costs, body, nest, of: own[0].0, has_calls: false };
            self.find_counters(&work);
            if !self.counters.is_empty() && work.nest.is_enterable(work.body, work.of) {
                self.find_nodes(&mut work, own);
                self.find_families(&work);
                self.reduce(&mut work);
            }
        }
        self.members = members;
    }

    fn find_counters(&mut self, work: &Work<'_>) {
        let Work { module, ref body, ref nest, of, .. } = *work;
        let as_counter = |&phi: &Value| {
            let mut round = body.incoming(phi).filter(|edge| nest.goes_round(edge.1, of)).map(|edge| edge.0);
            let next =
                round.next().filter(|&next| may_be_affine(body, next) && round.all(|it| it == next))?;
            let known =
                |it| (it == phi || nest.is_invariant(it, of)).then(|| (Affine::leaf(body, it), it == phi));
            let (sum, _) = affine::of(module, body, next, 0.0, known)?;
            let is_own = |term: Term| (term.value, term.factor, term.coefficient) == (phi, Value::NONE, 1);
            match *sum.terms {
                [own] if is_own(own) && sum.offset != 0 => {
                    Some(Counter { phi, next, stride: Value::NONE, step: sum.offset })
                }
                [own, other] | [other, own] if is_own(own) && sum.offset == 0 => {
                    Some(Counter { phi, next, stride: other.value, step: other.coefficient })
                }
                _ => None,
            }
        };
        self.counters.clear();
        self.counters
            .extend(body.phis(nest.loops.header(of)).iter().filter_map(as_counter).take(MOST_COUNTERS));
    }

    #[inline]
    fn place(&self, value: Value) -> Option<usize> {
        let place = *self.places.get(value)? as usize;
        self.nodes.get(place).filter(|node| node.value == value).map(|_| place)
    }

    fn counter(&self, phi: Value) -> Option<Counter> {
        self.counters.iter().copied().find(|counter| counter.phi == phi)
    }

    fn add_node(&mut self, value: Value, block: Block, (sum, cost): (Affine, f32), runs_every_turn: bool) {
        self.places[value] = self.nodes.len() as u32;
        let (inner_uses, address_uses, family) = (0, 0, None);
        self.nodes.push(Node { value, block, sum, cost, runs_every_turn, inner_uses, address_uses, family });
    }

    fn find_nodes(&mut self, work: &mut Work<'_>, members: &[(Loop, Block)]) {
        let Work { module, costs, ref body, ref nest, of, .. } = *work;
        self.nodes.clear();
        self.tests.clear();
        self.places.resize(body.values.len(), 0);
        for position in 0..self.counters.len() {
            let phi = self.counters[position].phi;
            self.add_node(phi, nest.loops.header(of), (Affine::leaf(body, phi), 0.0), true);
        }
        for &(_, member) in members {
            let inner = nest.loops.innermost(member);
            let block = if inner == of { member } else { nest.added[inner] };
            if block == Block::NONE {
                continue;
            }
            let runs_every_turn = nest.runs_every_turn(member, of);
            for &value in body.instructions(block) {
                let (record, operands) = (&body[value], body.operands(value));
                work.has_calls |= record.op == Op::Call && runs_every_turn;
                if operands.iter().all(|&operand| self.place(operand).is_none()) {
                    continue;
                }
                let known = |operand| match self.place(operand) {
                    Some(place) => Some((self.nodes[place].sum.clone(), true)),
                    None => nest.is_invariant(operand, of).then(|| (Affine::leaf(body, operand), false)),
                };
                let multiplication = costs.multiplication.into();
                let sum = may_be_affine(body, value)
                    .then(|| affine::of(module, body, value, multiplication, known));
                if let Some(sum) = sum.flatten() {
                    for &operand in operands {
                        self.place(operand).into_iter().for_each(|place| self.nodes[place].inner_uses += 1);
                    }
                    self.add_node(value, block, sum, runs_every_turn);
                } else if matches!(record.op, Op::Load | Op::Store) {
                    let address = self.place(operands[operands.len() - 1]);
                    address.into_iter().for_each(|place| self.nodes[place].address_uses += 1);
                } else if record.op == Op::ICmp && record.int_predicate().is_equality() {
                    self.tests.push(value);
                }
            }
        }
    }

    /// Sorts the nodes that the loop needs into families, and sums what a new counter would save each.
    fn find_families(&mut self, work: &Work<'_>) {
        self.families.clear();
        for place in self.counters.len()..self.nodes.len() {
            let value = self.nodes[place].value;
            let share = |operand: &Value| {
                let node = &self.nodes[self.place(*operand)?];
                let uses = self.uses[node.value];
                (node.inner_uses == uses).then(|| node.cost / uses as f32)
            };
            self.nodes[place].cost += work.body.operands(value).iter().filter_map(share).sum::<f32>();
            let Node { ref sum, cost, runs_every_turn, inner_uses, address_uses, .. } = self.nodes[place];
            let is_counter = matches!(*sum.terms, [Term { factor: Value::NONE, coefficient: 1, .. }]);
            let changes = sum.terms.iter().any(|term| self.counter(term.value).is_some());
            if inner_uses == self.uses[value] || is_counter || !changes || self.is_next(value) {
                continue;
            }
            let is_address = address_uses == self.uses[value];
            let is_indexed = work.costs.indexes && is_address && !ends_in_constant(work.body, value);
            let saving = (cost - f32::from(is_indexed)) * if runs_every_turn { 1.0 } else { SOMETIMES };
            let relative = |it: &Family| self.nodes[it.last].sum.is_parallel(sum, work.body);
            let family = self.families.iter().position(relative).unwrap_or(self.families.len());
            if family == self.families.len() && family < MOST_FAMILIES {
                self.families.push(Family { last: place, saving: 0.0, phi: None });
            }
            if let Some(own) = self.families.get_mut(family) {
                (own.last, own.saving) = (place, own.saving + saving);
                self.nodes[place].family = Some(family);
            }
        }
        for position in 0..self.families.len() {
            self.families[position].saving -= self.stepping_cost(work, self.families[position].last);
        }
    }

    fn is_next(&self, value: Value) -> bool {
        self.counters.iter().any(|counter| counter.next == value)
    }

    /// What a turn adds to `sum`, as terms with a stride and as a constant.
    fn step(&self, sum: &Affine) -> Affine {
        let mut step = Affine::default();
        for term in &sum.terms {
            let Some(counter) = self.counter(term.value) else { continue };
            let coefficient = term.coefficient.wrapping_mul(counter.step);
            match [counter.stride, term.factor] {
                [Value::NONE, Value::NONE] => step.offset = step.offset.wrapping_add(coefficient),
                [Value::NONE, value] => step.terms.push(Term { value, factor: Value::NONE, coefficient }),
                [value, factor] => step.terms.push(Term { value, factor, coefficient }),
            }
        }
        step
    }

    fn stepping_cost(&self, work: &Work<'_>, last: usize) -> f32 {
        let (node, step) = (&self.nodes[last], self.step(&self.nodes[last].sum));
        let is_near = step.terms.is_empty() && step.offset.unsigned_abs() <= work.costs.update_reach;
        let is_free = is_near && node.runs_every_turn && node.address_uses > 0;
        f32::from(!is_free) + if work.has_calls { CALL_COST } else { 0.0 }
    }

    /// The test and the limit of a counter that nothing but the test would need, were all its families reduced.
    fn sole_test(&self, work: &Work<'_>, counter: Counter) -> Option<(Value, Value)> {
        let is_its = |&test: &Value| work.body.operands(test)[0] == counter.next;
        let test = self.tests.iter().copied().find(is_its)?;
        let limit = work.body.operands(test)[1];
        let round = work.body.operands(counter.phi).iter().filter(|&&it| it == counter.next).count() as u32;
        let has_counter = |node: &&Node| node.sum.terms.iter().any(|term| term.value == counter.phi);
        let is_spared = |node: &Node| {
            let own = if node.value == counter.next { round + 1 } else { 0 };
            node.family.is_some() || node.inner_uses + own == self.uses[node.value]
        };
        // An `or` adds only to the numbers that it was promised.
        let is_plain = work.body.ty(counter.phi) == Type::I32
            && work.body[counter.next].op != Op::Or
            && self.place(counter.next).is_some();
        (is_plain
            && work.nest.is_invariant(limit, work.of)
            && self.nodes.iter().filter(has_counter).all(is_spared))
        .then_some((test, limit))
    }

    fn reduce(&mut self, work: &mut Work<'_>) {
        let mut chosen: SmallVec<[bool; MOST_FAMILIES]> =
            self.families.iter().map(|it| it.saving > 0.0).collect();
        let mut rebased = SmallVec::<[_; 2]>::new();
        for &counter in self.counters.iter().filter(|_| work.costs.tests_sums) {
            let Some((test, limit)) = self.sole_test(work, counter) else { continue };
            let has_counter = |&family: &usize| {
                self.nodes[self.families[family].last].sum.terms.iter().any(|term| term.value == counter.phi)
            };
            let own = (0..self.families.len()).filter(has_counter);
            let loss: f32 = own.clone().map(|family| self.families[family].saving.min(0.0)).sum();
            let is_zero = work.body[limit].as_scalar() == Some(0);
            if loss > -1.0 && !is_zero && self.families.len() <= MOST_NEW_COUNTERS {
                own.for_each(|family| chosen[family] = true);
                rebased.push((counter, test, limit));
            }
        }
        if rebased.is_empty() && !chosen.contains(&true) {
            return;
        }
        let first_new = work.body.values.len();
        let preheader = work.nest.preheader(work.body, work.of);
        self.written.clear();
        for family in (0..chosen.len()).filter(|&family| chosen[family]).take(MOST_NEW_COUNTERS) {
            self.families[family].phi = Some(self.add_counter(work, preheader, self.families[family].last));
        }
        self.replace_nodes(work.body);
        for (counter, test, limit) in rebased {
            let start = incoming(work.body, counter.phi, preheader);
            let terms = [(start, 1), (limit, -1)].map(|(value, coefficient)| Term {
                value,
                factor: Value::NONE,
                coefficient,
            });
            let mut setup = Setup { body: work.body, written: &mut self.written };
            let (start, zero) = (setup.sum(terms.into_iter(), 0), setup.number(0));
            work.body.change_incoming(counter.phi, |old, from| {
                Some((if from == preheader { start } else { old }, from))
            });
            work.body.operands_mut(test)[1] = zero;
            self.uses.resize(work.body.values.len(), 0);
            self.uses[start] += 1;
            // The promises about overflow and signs were made of other numbers.
            [counter.next, test].into_iter().for_each(|value| work.body[value].flags = Default::default());
        }
        nest::append(work.body, preheader, self.written.iter().copied());
        let around = work.nest.loops.parent(work.of);
        self.written.iter().for_each(|&value| work.nest.settle(value, around));
        self.uses.resize(work.body.values.len(), 0);
        for value in work.body.values.keys_from(first_new) {
            work.body.operands(value).iter().for_each(|&operand| self.uses[operand] += 1);
        }
    }

    /// Has the nodes read their families' counters, and empties those that only led to them: a multiplication
    /// might otherwise become a call, which would stay.
    fn replace_nodes(&mut self, body: &mut Body) {
        for node in self.nodes[self.counters.len()..].iter().rev() {
            let (origin, ty) = (body[node.value].origin, body.ty(node.value));
            let record = match node.family.map(|it| &self.families[it]) {
                Some(&Family { last, phi: Some(phi), .. }) => {
                    match node.sum.offset.wrapping_sub(self.nodes[last].sum.offset) {
                        0 => Instruction::new(Op::Freeze, ty, [phi]),
                        distance => {
                            Instruction::new(addition(ty), ty, [phi, body.scalar(Type::I32, distance as u64)])
                        }
                    }
                }
                _ if self.uses[node.value] == 0 && ty == Type::I32 => {
                    Instruction::new(Op::Freeze, ty, [body.scalar(ty, 0)])
                }
                _ => continue,
            };
            for &operand in body.operands(node.value) {
                if self.place(operand).is_some() {
                    self.uses[operand] -= 1;
                }
            }
            body[node.value] = record.with_origin(origin);
        }
    }

    /// Makes a counter that equals the node `last`. It steps just after that node, where an access can do it.
    fn add_counter(&mut self, work: &mut Work<'_>, preheader: Block, last: usize) -> Value {
        let (node, model) = (&self.nodes[last], self.counters[0]);
        let (step, ty) = (self.step(&node.sum), work.body.ty(node.value));
        let at_start = |term: &Term| match self.counter(term.value) {
            Some(counter) => Term { value: incoming(work.body, counter.phi, preheader), ..*term },
            None => *term,
        };
        let first: SmallVec<[_; 4]> = node.sum.terms.iter().map(at_start).collect();
        let mut setup = Setup { body: work.body, written: &mut self.written };
        let (start, step) =
            (setup.sum(first.into_iter(), node.sum.offset), setup.sum(step.terms.into_iter(), step.offset));

        let (body, header) = (&mut *work.body, work.nest.loops.header(work.of));
        let next =
            body.add(Instruction::new(addition(ty), ty, [start, step]).with_origin(body[model.next].origin));
        let edge = |&from: &Block| (if from == preheader { start } else { next }, from);
        let edges: SmallVec<[_; 4]> = body.incoming_blocks(model.phi).iter().map(edge).collect();
        let record = body.phi(ty, &edges);
        let phi = body.add(record);
        body[next].slots[0] = phi;
        let mut insert = |block, position: &dyn Fn(&[Value]) -> usize, value| {
            let mut instructions = body.instructions(block).to_vec();
            instructions.insert(position(&instructions), value);
            body.set_instructions(block, instructions);
            work.nest.settle(value, work.of);
        };
        insert(header, &|_| 0, phi);
        let after = |own: &[Value]| own.iter().position(|&it| it == node.value).map_or(0, |it| it + 1);
        match node.runs_every_turn {
            true => insert(node.block, &after, next),
            false => insert(self.stepping_block(header), &|own| own.len() - 1, next),
        }
        phi
    }

    /// A block of the loop that runs in every turn, as late as one is known.
    fn stepping_block(&self, header: Block) -> Block {
        self.nodes.iter().rfind(|node| node.runs_every_turn).map_or(header, |node| node.block)
    }
}

fn addition(ty: Type) -> Op {
    if ty.is_pointer() { Op::PtrAdd } else { Op::Add }
}

fn incoming(body: &Body, phi: Value, from: Block) -> Value {
    body.incoming(phi).find(|edge| edge.1 == from).map_or(phi, |edge| edge.0)
}

/// Whether the last thing that an address adds is a constant, which leaves no room for an index.
fn ends_in_constant(body: &Body, address: Value) -> bool {
    body.operands(address).last().is_some_and(|&last| body[last].as_scalar().is_some_and(|it| it != 0))
}
