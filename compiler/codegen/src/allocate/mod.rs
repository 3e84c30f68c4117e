//! Register allocation, in one forward sweep over SSA code.
//!
//! 1. [`liveness`] finds what is live into each block, and how likely it is to be used before a call.
//! 2. [`webs`] joins the parameters of blocks with their arguments, where they don't overlap. From then on
//!    a web is one variable, with one spill slot.
//! 3. [`sweep`] walks each block, loading values when they are needed and evicting the one needed last.
//!    [`entry`] chooses what is in registers where paths meet. If a loop turns out too crowded for what was
//!    chosen at its top, the sweep is made once more.
//! 4. [`edges`] adds the moves that make each block's end agree with its successors' starts.
//! 5. Each variable is stored either where it is evicted or where it is defined, whichever runs less often.
//!
//! [`check`] proves the result right, knowing none of this.

mod check;
mod edges;
mod entry;
mod liveness;
mod moves;
mod sweep;
mod webs;

use outrigger_ir::{Block, Span, Table};

pub(crate) use check::check;

use crate::machine::{Code, Function, Instruction, Kind, Register, RegisterFile, RegisterSet, Shape};

/// Code on physical registers. It has the selected code's blocks and edges, and more blocks on some edges.
#[derive(Default)]
#[non_exhaustive]
pub struct Allocated {
    pub code: Code,
    /// How many spill slots it uses.
    pub slots: u32,
    /// The preserved registers that it overwrites, which the target saves and restores.
    pub saved: RegisterSet,
    /// For each block, the allocatable registers whose values matter at its start.
    pub live_in: Table<Block, RegisterSet>,
}

/// When a spill that the sweep wrote down is really made. It is the instruction's first detail.
#[derive(Clone, Copy)]
enum When {
    Always,
    /// If its variable is stored where it is evicted.
    Lazy,
    /// If its variable is stored where it is defined.
    Eager,
}

/// What is known of a web's spill slot.
#[derive(Clone, Copy)]
struct Slot {
    /// Its number, once something loads from it.
    number: u32,
    lazy_cost: f32,
    eager_cost: f32,
}

/// A variable in a register.
#[derive(Clone, Copy)]
struct Held {
    variable: Register,
    /// The register's number, which is short because every block keeps two lists of these.
    number: u8,
    /// Whether its slot may be out of date.
    dirty: bool,
}

impl Held {
    #[inline]
    fn register(&self) -> Register {
        Register(self.number.into())
    }
}

/// The code as the sweep writes it: with all spills that may be needed, and with webs for slot numbers.
#[derive(Default)]
struct Draft {
    instructions: Vec<Instruction>,
    slots: Table<Register, Slot>,
    slot_count: u32,
    /// How often the code that is being written runs.
    frequency: f32,
}

/// What a store adds to a cost however seldom it runs, so that ties go to the smaller code.
const SIZE_COST: f32 = 0.002;

impl Draft {
    #[inline]
    fn spill(&mut self, variable: Register, from: Register, when: When) {
        let (slot, cost) = (&mut self.slots[variable], self.frequency + SIZE_COST);
        match when {
            When::Always => {}
            When::Lazy => slot.lazy_cost += cost,
            When::Eager => slot.eager_cost += cost,
        }
        let spill = Instruction::new(0, Register::NONE, [from]).with_details([when as u8, 0]);
        self.instructions.push(Instruction { kind: Kind::Spill, ..spill.with_immediate(variable.0 as i32) });
    }

    /// Notes that an instruction defines `variable`.
    #[inline]
    fn define(&mut self, variable: Register) {
        self.slots[variable].eager_cost += self.frequency + SIZE_COST;
    }

    /// Brings a variable that is in no register into `to`.
    #[inline]
    fn fetch(&mut self, function: &Function, to: Register, variable: Register) {
        let kind = if function.recipe(variable).is_some() { Kind::Rematerialize } else { Kind::Reload };
        if kind == Kind::Reload && self.slots[variable].number == u32::MAX {
            self.slots[variable].number = self.slot_count;
            self.slot_count += 1;
        }
        self.instructions
            .push(Instruction { kind, ..Instruction::new(0, to, []).with_immediate(variable.0 as i32) });
    }
}

/// What the analyses found, for the steps that place values.
#[derive(Clone, Copy)]
struct Facts<'a> {
    function: &'a Function,
    file: &'a RegisterFile,
    shape: &'a Shape,
    liveness: &'a liveness::Liveness,
    webs: &'a webs::Webs,
}

/// What is in registers at both ends of each block.
#[derive(Default)]
struct Boundaries {
    held: Vec<Held>,
    entries: Table<Block, Span>,
    exits: Table<Block, Span>,
}

impl Boundaries {
    #[inline]
    fn entry(&self, block: Block) -> &[Held] {
        &self.held[self.entries[block].range()]
    }

    #[inline]
    fn exit(&self, block: Block) -> &[Held] {
        &self.held[self.exits[block].range()]
    }
}

/// The allocator's memory, kept from one function to the next.
#[derive(Default)]
pub(crate) struct Allocator {
    shape: Shape,
    liveness: liveness::Liveness,
    webs: webs::Webs,
    sweep: sweep::Sweep,
    edges: edges::Edges,
    boundaries: Boundaries,
    draft: Draft,
    /// Each block's place in the draft.
    drafted: Table<Block, Span>,
}

impl Allocator {
    pub(crate) fn run(&mut self, function: &mut Function, file: &RegisterFile, out: &mut Allocated) {
        // Its slot breaks cycles among moves that need the scratch register themselves.
        let spare = function.add_variable();
        self.shape.compute(&mut function.code);
        self.liveness.compute(function, file, &self.shape);
        self.webs.compute(function, &self.shape, &self.liveness);
        let facts = Facts { function, file, shape: &self.shape, liveness: &self.liveness, webs: &self.webs };

        self.sweep.ballot.forget();
        for may_repeat in [true, false] {
            let blocks = function.code.blocks.len();
            self.draft.instructions.clear();
            self.draft
                .slots
                .reset(function.register_count(), Slot { number: u32::MAX, lazy_cost: 0.0, eager_cost: 0.0 });
            self.draft.slot_count = 0;
            self.boundaries.held.clear();
            self.boundaries.entries.reset(blocks, Span::default());
            self.boundaries.exits.reset(blocks, Span::default());
            self.drafted.reset(blocks, Span::default());
            self.sweep.start(facts, spare);
            for &block in self.shape.graph.order() {
                let start = self.draft.instructions.len();
                self.sweep.run(facts, block, &mut self.boundaries, &mut self.draft);
                self.drafted[block] = Span::between(start, self.draft.instructions.len());
            }
            if !may_repeat || !self.sweep.ballot.review(facts, &self.boundaries) {
                break;
            }
        }
        self.edges.resolve(facts, &self.boundaries, &mut self.sweep.moves, &mut self.draft);
        self.write(facts, out);
    }

    /// Copies the draft to `out`, with the spills that were chosen.
    fn write(&self, facts: Facts<'_>, out: &mut Allocated) {
        let selected = &facts.function.code;
        let held = |held: &[Held]| held.iter().map(|held| held.register()).collect::<RegisterSet>();
        out.slots = self.draft.slot_count;
        out.code.instructions.clear();
        out.code.blocks.clone_from(&selected.blocks);
        out.code.blocks.iter_mut().for_each(|block| block.instructions = Span::default());
        out.code.targets.clone_from(&selected.targets);
        out.code.edges.clone_from(&selected.edges);
        out.live_in.reset(selected.blocks.len(), RegisterSet::EMPTY);
        for &block in facts.shape.graph.order() {
            let (start, edges) = (out.code.instructions.len(), selected.blocks[block].edges.range());
            self.write_span(facts, self.drafted[block], &mut out.code.instructions);
            let falls_out = edges.len() == 1;
            if falls_out {
                self.write_span(facts, self.edges.drafted(edges.start), &mut out.code.instructions);
            }
            out.code.blocks[block].instructions = Span::between(start, out.code.instructions.len());
            out.live_in[block] = held(self.boundaries.entry(block));
            for edge in edges.filter(|_| !falls_out) {
                let start = out.code.instructions.len();
                self.write_span(facts, self.edges.drafted(edge), &mut out.code.instructions);
                if out.code.instructions.len() > start {
                    split_edge(out, edge, start, held(self.boundaries.entry(selected.targets[edge])));
                }
            }
        }
        out.saved = RegisterSet::EMPTY;
        if !facts.file.preserved.is_empty() {
            let written =
                out.code.instructions.iter().map(|instruction| facts.function.written_by(instruction));
            out.saved = written.fold(out.saved, |all, own| all | own) & facts.file.preserved;
        }
    }

    #[inline]
    fn write_span(&self, facts: Facts<'_>, span: Span, out: &mut Vec<Instruction>) {
        let slot = |variable: Register| {
            let slot = self.draft.slots[variable];
            let eager = slot.eager_cost <= slot.lazy_cost || facts.liveness.is_resident(variable);
            (slot.number != u32::MAX)
                .then_some((slot.number as i32, if eager { When::Eager } else { When::Lazy }))
        };
        for drafted in &self.draft.instructions[span.range()] {
            let store_if_eager = |variable: Register, register: Register, out: &mut Vec<Instruction>| {
                if let Some((number, When::Eager)) = slot(facts.webs.of(variable)) {
                    let spill = Instruction::new(0, Register::NONE, [register]).with_immediate(number);
                    out.push(Instruction { kind: Kind::Spill, ..spill });
                }
            };
            match drafted.kind {
                Kind::Spill | Kind::Reload => {
                    if let Some((number, when)) = slot(Register(drafted.immediate as u32))
                        && [When::Always as u8, when as u8].contains(&drafted.details[0])
                    {
                        out.push(drafted.with_immediate(number));
                    }
                }
                Kind::Site => {
                    out.push(*drafted);
                    for binding in facts.function.results(facts.function.site(drafted)) {
                        store_if_eager(binding.variable, binding.register, out);
                    }
                }
                _ => {
                    out.push(*drafted);
                    let selected = facts.function.code.instructions.get(drafted.origin as usize);
                    if let Some(selected) = selected.filter(|selected| selected.result.is_variable()) {
                        store_if_eager(selected.result, drafted.result, out);
                    }
                }
            }
        }
    }
}

/// Puts the instructions from `start` on into a block of their own on `edge`, after which `live_out` matters.
fn split_edge(out: &mut Allocated, edge: usize, start: usize, live_out: RegisterSet) {
    let code = &mut out.code;
    let (target, details) = (code.targets[edge], code.edges[edge]);
    let live_in = code.instructions[start..].iter().rfold(live_out, |live, instruction| {
        (live - RegisterSet::only(instruction.result)) | RegisterSet::only(instruction.operands[0])
    });
    code.targets.push(target);
    code.edges.push(details);
    code.targets[edge] = code.blocks.push(crate::machine::BasicBlock {
        instructions: Span::between(start, code.instructions.len()),
        edges: Span::between(code.edges.len() - 1, code.edges.len()),
        parameters: Span::default(),
        frequency: details.flow,
    });
    out.live_in.push(live_in);
}

#[cfg(test)]
mod tests;
