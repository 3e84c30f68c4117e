//! Shrink-wrapping: the blocks in which the frame stands, so that an early return saves no register.

use outrigger_ir::analysis::{Flow, Graph};
use outrigger_ir::{Block, Table};
use rustc_hash::FxHashMap;

use super::{Code, Control, Function, Instruction, Kind, Reference, Register, RegisterSet};
use crate::Allocated;

/// The most places at which the frame may be made. Each has a copy of that code.
const MOST_STARTS: usize = 2;
/// A returning block of at most this many instructions may have one copy with the frame and one without.
const SHORT_RETURN: usize = 4;

#[derive(Clone, Copy, PartialEq)]
enum State {
    Outside,
    /// Inside, and not yet known to be reached from inside.
    Start,
    Inside,
}

/// Where a function has its frame. All paths into a block agree on whether they have it, and only a return or
/// a tail call takes it down.
#[derive(Default)]
pub struct FrameExtent {
    /// Empty if the frame stands from the entry on.
    states: Table<Block, State>,
    graph: Graph,
    pending: Vec<Block>,
}

impl FrameExtent {
    /// Whether the frame stands in `block`.
    #[inline]
    pub fn covers(&self, block: Block) -> bool {
        self.states.get(block) != Some(&State::Outside)
    }

    /// Whether the frame is made at the start of `block`.
    #[inline]
    pub fn starts_at(&self, block: Block) -> bool {
        self.states.get(block).map_or(block == Block::ENTRY, |&state| state == State::Start)
    }

    /// Has the frame stand in the whole function.
    fn cover_all(&mut self) {
        self.states.clear();
    }

    /// Has the frame stand only where it is needed, and on the paths from there. The code must have no edge
    /// to an empty block. Unless it `may_copy`, the code doesn't grow.
    pub(crate) fn shrink(
        &mut self,
        function: &Function,
        allocated: &mut Allocated,
        stack_pointer: Register,
        may_copy: bool,
    ) {
        let (code, bound) = (&allocated.code, allocated.saved | RegisterSet::only(stack_pointer));
        self.cover_all();
        let needs_frame =
            |code: &Code, block| code.instructions(block).iter().any(|it| needs_frame(function, it, bound));
        let has_frame = function.frame.has_calls
            || function.frame.has_objects()
            || allocated.slots > 0
            || !allocated.saved.is_empty();
        if !has_frame || function.frame.needs_pointer || needs_frame(code, Block::ENTRY) {
            return;
        }
        self.graph.compute(code);
        self.states.reset(code.block_count(), State::Outside);
        let may_be_copied = |code: &Code, block| {
            may_copy && code.is_short_return(block, SHORT_RETURN) && !needs_frame(code, block)
        };
        let Self { states, graph, pending } = self;
        let include = |block: Block, states: &mut Table<Block, State>, pending: &mut Vec<Block>| {
            if states[block] == State::Outside {
                states[block] = State::Start;
                pending.push(block);
            }
        };
        graph
            .order()
            .iter()
            .filter(|&&block| needs_frame(code, block))
            .for_each(|&it| include(it, states, pending));
        while let Some(block) = pending.pop() {
            for &next in code.successors(block) {
                if states[next] != State::Inside && !may_be_copied(code, next) {
                    include(next, states, pending);
                    states[next] = State::Inside;
                    graph.predecessors(next).iter().for_each(|&other| include(other, states, pending));
                }
            }
        }
        if states.iter().filter(|&&state| state == State::Start).count()
            > if may_copy { MOST_STARTS } else { 1 }
        {
            return self.cover_all();
        }
        self.copy_returns(allocated);
    }

    /// Sends the edges that would leave the frame's extent to copies of their returning blocks.
    fn copy_returns(&mut self, allocated: &mut Allocated) {
        let Allocated { code, live_in, .. } = allocated;
        let mut copies = FxHashMap::default();
        for &block in self.graph.order() {
            for edge in code.blocks[block].edges.range() {
                let exit = code.targets[edge];
                if self.states[block] != State::Outside && self.states[exit] == State::Outside {
                    code.targets[edge] = *copies.entry(exit).or_insert_with(|| {
                        self.states.push(State::Inside);
                        live_in.push(live_in[exit]);
                        code.blocks.push(code.blocks[exit])
                    });
                }
            }
        }
    }
}

/// Whether an instruction calls, reaches into the stack, or touches one of the `bound` registers.
fn needs_frame(function: &Function, allocated: &Instruction, bound: RegisterSet) -> bool {
    let reference = match allocated.kind {
        Kind::Spill | Kind::Reload => return true,
        Kind::Site if matches!(allocated.control(), Some(Control::Call | Control::Fragment)) => return true,
        Kind::Rematerialize => {
            function.recipe(Register(allocated.immediate as u32)).unwrap_or(allocated).reference
        }
        _ => allocated.reference,
    };
    matches!(reference, Reference::Frame(_) | Reference::Incoming | Reference::AboveOutgoing)
        || bound.meets(function.written_by(allocated) | allocated.operands.into_iter().collect())
}
