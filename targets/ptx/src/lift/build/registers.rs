//! Turns registers into SSA values: phis go to the iterated dominance frontiers of the blocks that write a
//! register, and one walk of the dominator tree finds what each read sees.

use outrigger_ir::analysis::{Dominators, Graph};
use outrigger_ir::{Block, Body, Instruction, Op, RewriteScratch, Rewriter, Table, Type, Value};
use rustc_hash::FxHashMap;

use super::{Builder, Term};

/// A register. It takes no room until it is used, since one declaration may make millions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Register {
    declaration: u32,
    /// Its number among those of its declaration.
    pub(crate) index: u64,
    pub(crate) ty: Type,
}

struct State {
    ty: Type,
    /// The last block that touched it, and its value there.
    latest: (Block, Value),
    writers: Vec<Block>,
    /// The blocks that read what an earlier one left in it.
    readers: Vec<Block>,
}

#[derive(Clone, Copy)]
enum Access {
    /// This `undef` stands for the value at the block's start.
    Read(Value),
    Write(Value),
}

/// A list for each block.
type Lists<T> = Table<Block, Vec<T>>;

fn lists<T>(body: &Body) -> Lists<T> {
    std::iter::repeat_with(Vec::new).take(body.block_count()).collect()
}

#[derive(Default)]
pub(super) struct Registers {
    declarations: u32,
    numbers: FxHashMap<Register, usize>,
    states: Vec<State>,
    accesses: Vec<(Block, usize, Access)>,
    replacements: FxHashMap<Value, Value>,
}

impl Builder<'_> {
    /// The first of a new family of registers.
    pub(crate) fn declare(&self, ty: Type) -> Register {
        let mut registers = self.registers.borrow_mut();
        registers.declarations += 1;
        Register { declaration: registers.declarations, index: 0, ty }
    }

    pub(crate) fn read(&self, register: Register) -> Term<'_> {
        let (mut registers, block) = (self.registers.borrow_mut(), self.block());
        let number = registers.number(register);
        let state = &mut registers.states[number];
        if state.latest.0 != block {
            let unknown = self.op(Op::Undef, register.ty, []).value;
            state.latest = (block, unknown);
            state.readers.push(block);
            registers.accesses.push((block, number, Access::Read(unknown)));
        }
        self.term(registers.states[number].latest.1)
    }

    /// `term` is made to fit.
    pub(crate) fn write(&self, register: Register, term: Term<'_>) {
        let (mut registers, block, value) =
            (self.registers.borrow_mut(), self.block(), term.to(register.ty).value);
        let number = registers.number(register);
        let state = &mut registers.states[number];
        state.latest = (block, value);
        if state.writers.last() != Some(&block) {
            state.writers.push(block);
        }
        registers.accesses.push((block, number, Access::Write(value)));
    }

    /// Makes all uses of `old`, which is in no block now, use `new`.
    pub(crate) fn replace(&self, old: Value, new: Term<'_>) {
        self.registers.borrow_mut().replacements.insert(old, new.value);
    }
}

impl Registers {
    fn number(&mut self, register: Register) -> usize {
        *self.numbers.entry(register).or_insert_with(|| {
            let (writers, readers) = Default::default();
            self.states.push(State { ty: register.ty, latest: (Block::NONE, Value::NONE), writers, readers });
            self.states.len() - 1
        })
    }

    pub(super) fn resolve(mut self, body: &mut Body) {
        let (mut graph, mut dominators) = (Graph::default(), Dominators::default());
        graph.compute(body);
        dominators.compute(&graph);
        let phis = self.place_phis(body, &graph, &dominators);
        self.rename(body, &graph, &dominators, &phis);
        for &block in graph.order().iter().filter(|&&block| !phis[block].is_empty()) {
            let all: Vec<_> =
                phis[block].iter().map(|phi| phi.1).chain(body.instructions(block).to_vec()).collect();
            body.set_instructions(block, all);
        }

        let replaced: Vec<_> = self.replacements.keys().copied().collect();
        let mut scratch = RewriteScratch::default();
        let mut rewriter = Rewriter::new(body, &mut scratch);
        replaced.into_iter().for_each(|old| rewriter.replace(old, self.replacement(old)));
        while rewriter.next_block().is_some() {
            while let Some(value) = rewriter.next_instruction() {
                rewriter.keep(value);
            }
        }
        rewriter.finish();
        remove_unused(body);
    }

    /// What stands for `value` in the end.
    fn replacement(&mut self, value: Value) -> Value {
        let chain: Vec<_> =
            std::iter::successors(Some(value), |it| self.replacements.get(it).copied()).collect();
        let (&last, earlier) = chain.split_last().unwrap_or((&value, &[]));
        self.replacements.extend(earlier.iter().map(|&old| (old, last)));
        last
    }

    /// Each block's phis, with the numbers of their registers. Their operands are still `undef`.
    fn place_phis(&self, body: &mut Body, graph: &Graph, dominators: &Dominators) -> Lists<(usize, Value)> {
        let mut frontiers: Lists<Block> = lists(body);
        for &join in graph.order() {
            for &from in graph.predecessors(join) {
                let mut block = Some(from);
                while let Some(above) = block.filter(|_| block != dominators.parent(join))
                    && frontiers[above].last() != Some(&join)
                {
                    frontiers[above].push(join);
                    block = dominators.parent(above);
                }
            }
        }
        let mut phis: Lists<(usize, Value)> = lists(body);
        for (number, state) in self.states.iter().enumerate() {
            let mut work: Vec<_> =
                state.writers.iter().copied().filter(|&it| graph.is_reachable(it)).collect();
            let mut readers = state.readers.iter().copied().filter(|&it| graph.is_reachable(it));
            // Compilers write most registers once, above all their reads.
            if readers.all(
                |reader| matches!(work[..], [only] if only != reader && dominators.dominates(only, reader)),
            ) {
                continue;
            }
            let undefined = body.add(Instruction::new(Op::Undef, state.ty, []));
            while let Some(block) = work.pop() {
                for &join in &frontiers[block] {
                    if phis[join].last().is_none_or(|phi| phi.0 != number) {
                        let edges: Vec<_> =
                            graph.predecessors(join).iter().map(|&from| (undefined, from)).collect();
                        let record = body.phi(state.ty, &edges);
                        phis[join].push((number, body.add(record)));
                        work.push(join);
                    }
                }
            }
        }
        phis
    }

    fn rename(
        &mut self,
        body: &mut Body,
        graph: &Graph,
        dominators: &Dominators,
        phis: &Lists<(usize, Value)>,
    ) {
        enum Step {
            Enter(Block),
            Restore(usize, Option<Value>),
        }
        let (mut children, mut edges, mut accesses) = (lists(body), lists(body), lists(body));
        for &block in graph.order() {
            dominators.parent(block).into_iter().for_each(|parent| children[parent].push(block));
            for (position, &from) in graph.predecessors(block).iter().enumerate() {
                edges[from].push((block, position));
            }
        }
        self.accesses.drain(..).for_each(|(block, number, access)| accesses[block].push((number, access)));

        let (mut current, mut steps) = (vec![None; self.states.len()], vec![Step::Enter(Block::ENTRY)]);
        while let Some(step) = steps.pop() {
            let block = match step {
                Step::Enter(block) => block,
                Step::Restore(number, value) => {
                    current[number] = value;
                    continue;
                }
            };
            let joins = phis[block].iter().map(|&(number, phi)| (number, Access::Write(phi)));
            for (number, access) in joins.chain(accesses[block].iter().copied()) {
                match access {
                    Access::Read(unknown) => {
                        self.replacements.extend(current[number].map(|it| (unknown, it)))
                    }
                    Access::Write(value) => steps.push(Step::Restore(number, current[number].replace(value))),
                }
            }
            for &(to, position) in &edges[block] {
                for &(number, phi) in &phis[to] {
                    let operand = &mut body.operands_mut(phi)[position];
                    *operand = current[number].unwrap_or(*operand);
                }
            }
            steps.extend(children[block].iter().map(|&child| Step::Enter(child)));
        }
    }
}

/// Loads stay, since one that is out of bounds is a fault even if nothing uses it.
fn remove_unused(body: &mut Body) {
    let mut is_used = Table::<Value, bool>::default();
    is_used.reset(body.values.len(), false);
    let stays = |&value: &Value| !body[value].op.is_pure() && body[value].op != Op::Phi;
    let mut work: Vec<_> = body.all_instructions().filter(stays).collect();
    while let Some(value) = work.pop() {
        if !std::mem::replace(&mut is_used[value], true) {
            work.extend(body.operands(value));
        }
    }
    for block in body.blocks().collect::<Vec<_>>() {
        let used: Vec<_> = body.instructions(block).iter().copied().filter(|&value| is_used[value]).collect();
        body.set_instructions(block, used);
    }
}
