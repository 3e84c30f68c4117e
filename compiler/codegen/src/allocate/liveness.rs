//! What is live into each block, and how much each of those values wants a register there.
//!
//! Each variable is followed up from its uses to its definition, so the time is that of the answer's size.

use outrigger_ir::analysis::Loop;
use outrigger_ir::{Block, Span, Table};

use crate::machine::{Function, Kind, Register, RegisterFile, RegisterSet, Shape, TURNS};

/// The live sets may hold this many entries for each instruction. Past that, a variable that lives through
/// more than [`SHORT_WALK`] blocks stays in memory between blocks, which keeps time and memory linear.
const ENTRIES_PER_INSTRUCTION: usize = 16;
const SHORT_WALK: usize = 16;
/// How many blocks above a use a constant may wait in a register, outside loops and in them.
const CONSTANT_REACH: (usize, usize) = (4, 40);
/// How many constants may be live into one block. The head of a loop round a switch would get those of all cases.
const MOST_CONSTANTS: u32 = 256;
/// What is left of a want for each block that lies before the use.
const DECAY: f32 = 0.97;
/// A want below this is none. It would decay to a subnormal number, on which processors are very slow.
const LEAST_WANT: f32 = 1e-9;

/// A variable that is live into a block, or is a parameter of it that is used.
#[derive(Clone, Copy)]
pub(super) struct Live {
    pub(super) variable: Register,
    /// The chance that it is used before a call wipes the registers; 1 if the block itself does so.
    pub(super) want: f32,
}

#[derive(Clone, Copy)]
pub(super) struct Variable {
    pub(super) defined_in: Block,
    /// The last block that was seen to use or define it, and how many calls had been seen by then.
    seen_in: Block,
    calls_seen: u32,
    /// The head of its list in `uses`.
    first_use: u32,
    pub(super) is_parameter: bool,
    resident: bool,
    /// A register that some site wants it in.
    pub(super) preferred: Register,
    /// What the calls that it lives through overwrite, of those that leave some registers alone.
    pub(super) crossed: RegisterSet,
}

#[derive(Clone, Copy)]
struct Use {
    block: Block,
    before_calls: bool,
    next: u32,
}

#[derive(Clone, Copy, Default)]
struct BlockFacts {
    /// Whether it has a call that wipes the registers.
    wipes: bool,
    /// What its other calls overwrite.
    clobbers: RegisterSet,
    /// The last variable whose walk came by.
    visitor: u32,
    /// How many constants are live into it.
    constants: u32,
    live: Span,
}

#[derive(Default)]
pub(super) struct Liveness {
    pub(super) variables: Table<Register, Variable>,
    blocks: Table<Block, BlockFacts>,
    uses: Vec<Use>,
    found: Vec<(Block, Live)>,
    live: Vec<Live>,
    /// For each variable, the sum of its wants in the successors of the block that it is stamped with.
    wants: Table<Register, (u32, f32)>,
    /// How often calls that wipe the registers run in each loop.
    loop_calls: Table<Loop, f32>,
}

impl Liveness {
    pub(super) fn compute(&mut self, function: &Function, file: &RegisterFile, shape: &Shape) {
        let unknown = Variable {
            defined_in: Block::NONE,
            seen_in: Block::NONE,
            calls_seen: 0,
            first_use: u32::MAX,
            is_parameter: false,
            resident: false,
            preferred: Register::NONE,
            crossed: RegisterSet::EMPTY,
        };
        self.variables.reset(function.register_count(), unknown);
        self.blocks.reset(function.code.blocks.len(), BlockFacts::default());
        self.loop_calls.reset(shape.loops.all().len(), 0.0);
        self.uses.clear();
        for &block in shape.graph.order() {
            self.scan(function, file, block);
            let inner = shape.loops.innermost(block);
            if self.blocks[block].wipes && inner != Loop::NONE {
                self.loop_calls[inner] += function.code.blocks[block].frequency;
            }
        }
        for inner in shape.loops.all().filter(|&inner| shape.loops.parent(inner) != Loop::NONE) {
            self.loop_calls[shape.loops.parent(inner)] += self.loop_calls[inner];
        }

        self.found.clear();
        let budget = (function.code.instructions.len() + 1024) * ENTRIES_PER_INSTRUCTION;
        for variable in self.variables.keys() {
            if self.variables[variable].first_use != u32::MAX {
                self.walk(function, shape, variable, self.found.len() > budget);
            }
        }
        self.sort_by_block();
        self.wants.reset(function.register_count(), (u32::MAX, 0.0));
        let mut stamp = 0;
        for round in 0..1 + usize::from(shape.has_cycles()) {
            for &block in shape.graph.order().iter().rev() {
                // A loop's header counts uses for each turn, so one after the loop counts for little there.
                let trust =
                    if round > 0 && shape.loops.headed_by(block).is_some() { 1.0 / TURNS } else { 1.0 };
                self.estimate_wants(function, block, stamp, trust);
                stamp += 1;
            }
        }
    }

    /// Finds the definitions in `block`, and the uses of what it doesn't define.
    fn scan(&mut self, function: &Function, file: &RegisterFile, block: Block) {
        for &parameter in function.parameters(block) {
            self.variables[parameter].defined_in = block;
            self.variables[parameter].is_parameter = true;
        }
        let (mut facts, mut calls) = (BlockFacts::default(), 0);
        for instruction in function.code.instructions(block) {
            function.each_use(instruction, |variable| {
                self.note_use(variable, block, !facts.wipes);
                if self.variables[variable].calls_seen != calls {
                    self.variables[variable].crossed |= facts.clobbers;
                }
            });
            if instruction.kind == Kind::Site {
                let site = function.site(instruction);
                for binding in
                    function.uses(site).iter().filter(|it| it.variable.is_variable() && !facts.wipes)
                {
                    self.variables[binding.variable].preferred = binding.register;
                }
                if file.is_wiped_by(site.clobbers) {
                    facts.wipes = true;
                } else if site.clobbers.len() > site.uses.length.max(site.results.length) as usize {
                    facts.clobbers |= site.clobbers;
                    calls += 1;
                }
            }
            function.each_result(instruction, |variable| {
                let variable = &mut self.variables[variable];
                (variable.defined_in, variable.seen_in, variable.calls_seen) = (block, block, calls);
            });
        }
        for edge in function.code.blocks[block].edges.range() {
            // A constant is made on the edge itself.
            let is_kept =
                |&argument: &Register| argument.is_variable() && function.recipe(argument).is_none();
            for argument in function.edge_copies(edge).map(|copy| copy.1).filter(is_kept) {
                self.note_use(argument, block, false);
                if self.variables[argument].calls_seen != calls {
                    self.variables[argument].crossed |= facts.clobbers;
                }
            }
        }
        self.blocks[block] = facts;
    }

    #[inline]
    fn note_use(&mut self, variable: Register, block: Block, before_calls: bool) {
        let variable = &mut self.variables[variable];
        if variable.seen_in != block {
            (variable.seen_in, variable.calls_seen) = (block, 0);
            self.uses.push(Use { block, before_calls, next: variable.first_use });
            variable.first_use = self.uses.len() as u32 - 1;
        }
    }

    /// Marks `variable` live from its uses up to its definition. A constant goes only part of the way.
    fn walk(&mut self, function: &Function, shape: &Shape, variable: Register, over_budget: bool) {
        let Variable { defined_in, is_parameter, first_use, mut crossed, .. } = self.variables[variable];
        let is_constant = function.recipe(variable).is_some();
        let (start, mut reach) = (self.found.len(), 0);
        let mut next = first_use;
        while let Some(&Use { block, before_calls, next: following }) = self.uses.get(next as usize) {
            next = following;
            let facts = &mut self.blocks[block];
            if is_constant && (!before_calls || facts.constants == MOST_CONSTANTS) {
                continue;
            }
            (facts.visitor, facts.constants) = (variable.0, facts.constants + u32::from(is_constant));
            self.found.push((block, Live { variable, want: f32::from(u8::from(before_calls)) }));
            reach +=
                if shape.loops.innermost(block) == Loop::NONE { CONSTANT_REACH.0 } else { CONSTANT_REACH.1 };
        }
        let limit = match (is_constant, over_budget) {
            (true, _) => self.found.len() + reach,
            (false, true) => start + SHORT_WALK,
            (false, false) => usize::MAX,
        };
        let mut visited = start;
        while visited < self.found.len() && self.found.len() <= limit {
            let block = self.found[visited].0;
            visited += 1;
            if block == defined_in {
                continue;
            }
            for &above in shape.graph.predecessors(block).iter().take(limit - start) {
                let facts = &mut self.blocks[above];
                crossed |= facts.clobbers;
                let stops = match is_constant {
                    true => facts.wipes || facts.constants == MOST_CONSTANTS,
                    false => above == defined_in && !is_parameter,
                };
                if facts.visitor != variable.0 && !stops {
                    (facts.visitor, facts.constants) = (variable.0, facts.constants + u32::from(is_constant));
                    self.found.push((above, Live { variable, want: 0.0 }));
                }
            }
            if over_budget && shape.graph.predecessors(block).len() > SHORT_WALK {
                visited -= 1;
                break;
            }
        }
        self.variables[variable].crossed = crossed;
        if !is_constant && visited < self.found.len() {
            self.found.truncate(start);
            self.variables[variable].resident = true;
        }
    }

    fn sort_by_block(&mut self) {
        self.found.iter().for_each(|&(block, _)| self.blocks[block].live.start += 1);
        let mut start = 0;
        for facts in self.blocks.iter_mut() {
            start += std::mem::replace(&mut facts.live.start, start);
        }
        self.live.clear();
        self.live.resize(self.found.len(), Live { variable: Register::NONE, want: 0.0 });
        for &(block, live) in &self.found {
            let span = &mut self.blocks[block].live;
            self.live[span.range().end] = live;
            span.length += 1;
        }
    }

    fn estimate_wants(&mut self, function: &Function, block: Block, stamp: u32, trust: f32) {
        let BlockFacts { wipes, live, .. } = self.blocks[block];
        if wipes || live.length == 0 {
            return;
        }
        let mut wants = std::mem::take(&mut self.wants);
        let scale = DECAY / function.code.blocks[block].frequency;
        for edge in function.code.blocks[block].edges.range() {
            let chance = function.code.edges[edge].flow * scale;
            self.each_live_on(function, edge, |variable, want| {
                let sum = &mut wants[variable];
                *sum = (stamp, if sum.0 == stamp { sum.1 } else { 0.0 } + chance * want);
            });
        }
        for live in &mut self.live[live.range()] {
            let (stamped, sum) = wants[live.variable];
            if stamped == stamp && live.want < 1.0 && sum.max(live.want) >= LEAST_WANT {
                live.want += (sum.min(DECAY) - live.want) * trust;
            }
        }
        self.wants = wants;
    }

    /// Calls `visit` with each variable that is live at the start of `edge` and its want, perhaps twice.
    #[inline]
    pub(super) fn each_live_on(
        &self,
        function: &Function,
        edge: usize,
        mut visit: impl FnMut(Register, f32),
    ) {
        let target = function.code.targets[edge];
        let live = self.live_in(target);
        if function.parameters(target).is_empty() {
            return live.iter().for_each(|live| visit(live.variable, live.want));
        }
        // Both the live set and the parameters are in the order of the variables' numbers.
        let mut copies = function.edge_copies(edge).peekable();
        let mut visit_argument = |argument: Register, want| {
            if argument.is_variable() {
                visit(argument, want);
            }
        };
        for live in live {
            while let Some((_, unused)) = copies.next_if(|copy| copy.0 < live.variable) {
                visit_argument(unused, 0.0);
            }
            let copy = copies.next_if(|copy| copy.0 == live.variable);
            visit_argument(copy.map_or(live.variable, |copy| copy.1), live.want);
        }
        copies.for_each(|(_, unused)| visit_argument(unused, 0.0));
    }

    #[inline]
    pub(super) fn live_in(&self, block: Block) -> &[Live] {
        &self.live[self.blocks[block].live.range()]
    }

    /// Whether `variable` is in no live set, and so must be stored where it is defined.
    #[inline]
    pub(super) fn is_resident(&self, variable: Register) -> bool {
        self.variables[variable].resident
    }

    /// Whether `variable` is used outside the block that defines it.
    #[inline]
    pub(super) fn leaves_its_block(&self, variable: Register) -> bool {
        self.variables[variable].first_use != u32::MAX
    }

    /// How often calls that wipe the registers run in a loop.
    pub(super) fn calls_in(&self, of: Loop) -> f32 {
        self.loop_calls[of]
    }
}
