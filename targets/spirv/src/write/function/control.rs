//! Blocks, phis and branches. Blocks stand in reverse postorder, so each comes after those that dominate it.

use outrigger_ir::{Block, Op as Ir, ScratchMap, Table, Type, Value};
use rustc_hash::FxHashSet;
use spirv::{LoopControl, Op};

use super::{Item, Writer};
use crate::module::{Id, Version};
use crate::write::stream::{Key, own};

/// The most cases in one `OpSwitch` (section 2.17 of the specification).
const CASES: usize = 16383;

#[derive(Default)]
pub(super) struct Scratch {
    /// The number of the first block's label among the results.
    first_label: u32,
    /// The label under which each block ends, and the one that is being written under.
    last_labels: Table<Block, Id>,
    label: Id,
    /// The edges that go through a block of their own.
    detours: ScratchMap<(Block, Block), Id>,
    /// Each phi, with the position of its first operand, which is filled in last.
    phis: Vec<(Value, usize)>,
    /// The edges of phis of pointers, sorted: the block, the phi, the operand, and its id once it has been cast.
    pointer_edges: Vec<(Block, Value, Value, Id)>,
    /// For telling a block's first mention in an instruction from later ones: the last one that mentioned it.
    mentions: Table<Block, Value>,
    /// For each rank, how many edges go back over it. It is empty until asked for.
    back_edges: Vec<i32>,
    /// The operands of `OpLoopMerge`, by header.
    hints: ScratchMap<Block, Vec<u32>>,
}

impl Writer<'_> {
    #[inline]
    fn label(&self, block: Block) -> Id {
        own(self.scratch.control.first_label + block.0)
    }

    pub(super) fn begin_blocks(&mut self) {
        let (body, scratch) = (self.body, &mut self.scratch.control);
        scratch.first_label = self.out.results;
        self.out.results += body.block_count() as u32;
        scratch.last_labels.reset(body.block_count(), 0);
        scratch.mentions.reset(body.block_count(), Value::NONE);
        scratch.detours.clear();
        scratch.phis.clear();
        scratch.back_edges.clear();
        scratch.pointer_edges.clear();
        for &phi in self.scratch.graph.order().iter().flat_map(|&block| body.phis(block)) {
            if body.ty(phi).is_pointer() && self.scratch.uses.count(phi) != 0 {
                scratch.pointer_edges.extend(body.incoming(phi).map(|(value, from)| (from, phi, value, 0)));
            }
        }
        scratch.pointer_edges.sort_unstable();
        scratch.pointer_edges.dedup();
        self.find_loop_hints();
    }

    #[inline]
    pub(super) fn begin_block(&mut self, block: Block) {
        self.place_label(self.label(block));
    }

    #[inline]
    pub(super) fn place_label(&mut self, label: Id) {
        (self.scratch.control.label, self.line) = (label, None);
        self.out.code.push(Op::Label, &[label]);
    }

    /// False only if `block` is in no cycle. Each cycle has an edge that goes back over all its blocks' ranks.
    pub(super) fn may_repeat(&mut self, block: Block) -> bool {
        let (graph, counts) = (&self.scratch.graph, &mut self.scratch.control.back_edges);
        if block != Block::ENTRY && counts.is_empty() {
            counts.resize(graph.order().len() + 1, 0);
            for (rank, &from) in graph.order().iter().enumerate() {
                for target in self
                    .body
                    .successors(from)
                    .iter()
                    .map(|&to| graph.rank(to) as usize)
                    .filter(|&it| it <= rank)
                {
                    counts[target] += 1;
                    counts[rank + 1] -= 1;
                }
            }
            (1..counts.len()).for_each(|rank| counts[rank] += counts[rank - 1]);
        }
        block != Block::ENTRY && counts[graph.rank(block) as usize] != 0
    }

    /// Whether `instruction` has not mentioned `block` before.
    #[inline]
    fn is_first_mention(&mut self, instruction: Value, block: Block) -> bool {
        std::mem::replace(&mut self.scratch.control.mentions[block], instruction) != instruction
    }

    /// Until [`Self::end_phis`], the operands are the numbers of the IR's values and blocks.
    pub(super) fn phi(&mut self, phi: Value) -> Item {
        let (start, item) = self.begin(self.preferred(phi));
        self.scratch.control.phis.push((phi, start + 3));
        // A phi has one operand for each block, and not for each edge.
        for (value, from) in self.body.incoming(phi) {
            if self.is_first_mention(phi, from) {
                self.out.code.words.extend([value.0, from.0]);
            }
        }
        self.end(Op::Phi, start);
        item
    }

    pub(super) fn end_phis(&mut self) {
        let (body, mut next) = (self.body, 0);
        for rank in 0..self.scratch.graph.order().len() {
            let block = self.scratch.graph.order()[rank];
            for &phi in body.phis(block) {
                let Some(&(_, mut position)) = self.scratch.control.phis.get(next).filter(|it| it.0 == phi)
                else {
                    continue;
                };
                next += 1;
                // Each operand is the first mention of its block, so this walk meets them in their order.
                for (value, from) in body.incoming(phi) {
                    if self.out.code.words.get(position..position + 2) == Some(&[value.0, from.0]) {
                        let edge = [self.incoming(phi, value, from), self.parent(from, block)];
                        self.out.code.words[position..position + 2].copy_from_slice(&edge);
                        position += 2;
                    }
                }
            }
        }
    }

    fn incoming(&mut self, phi: Value, value: Value, from: Block) -> Id {
        let (record, edges) = (&self.body[value], &self.scratch.control.pointer_edges);
        match record.op {
            _ if record.ty.is_pointer() => {
                edges[edges.partition_point(|edge| (edge.0, edge.1) < (from, phi))].3
            }
            Ir::Undef | Ir::Poison => self.share(Key::Undefined(record.ty.into())),
            _ => self.id(value),
        }
    }

    fn parent(&self, from: Block, to: Block) -> Id {
        let control = &self.scratch.control;
        control.detours.get(&(from, to)).copied().unwrap_or(control.last_labels[from])
    }

    pub(super) fn terminator(&mut self, block: Block, value: Value) {
        let edges = &self.scratch.control.pointer_edges;
        for edge in edges.partition_point(|it| it.0 < block)..edges.partition_point(|it| it.0 <= block) {
            let (_, phi, operand, _) = self.scratch.control.pointer_edges[edge];
            self.inherit(phi, operand);
            self.scratch.control.pointer_edges[edge].3 = self.typed(operand, self.preferred(phi));
        }
        self.scratch.control.last_labels[block] = self.scratch.control.label;
        let (body, record) = (self.body, &self.body[value]);
        match (record.op, body.successors(block)) {
            (Ir::Ret, _) => {
                let result = self.plain(record.slots[0]);
                self.out.code.push(Op::ReturnValue, &[result]);
            }
            (Ir::RetVoid, _) => self.out.code.push(Op::Return, &[]),
            (Ir::CondBr, &[then, otherwise]) if then != otherwise => {
                let operands = [self.id(record.slots[0]), self.label(then), self.label(otherwise)];
                self.loop_hint(block);
                self.out.code.push(Op::BranchConditional, &operands);
            }
            (Ir::Br | Ir::CondBr, &[to, ..]) => {
                self.loop_hint(block);
                self.out.code.push(Op::Branch, &[self.label(to)]);
            }
            (Ir::Switch, targets) => {
                let (selector, cases) = (self.item(body.operands(value)[0]), &body.operands(value)[1..]);
                let numbers = cases.iter().map(|&case| body[case].as_scalar().unwrap_or(0));
                self.switch(block, selector, targets[0], numbers.zip(targets[1..].iter().copied()).collect());
            }
            (Ir::IndirectBr, targets @ &[first, ..]) => {
                let mut cases: Vec<_> =
                    targets.iter().map(|&to| (block_address(to), to)).filter(|it| it.1 != first).collect();
                cases.sort_unstable();
                cases.dedup();
                let selector = self.address(record.slots[0]);
                self.switch(block, selector, first, cases);
            }
            _ => match body.instructions(block) {
                // A runtime would take `OpUnreachable` as leave to drop the path to a trap or a panic.
                &[.., last, _] if matches!(body[last].op, Ir::Trap | Ir::Call) => self.leave(),
                _ => self.out.code.push(Op::Unreachable, &[]),
            },
        }
    }

    /// Returns from the function, with a result of zero.
    fn leave(&mut self) {
        match self.module.function_type(self.function).map_or(Type::VOID, |ty| ty.result) {
            Type::VOID => self.out.code.push(Op::Return, &[]),
            ty => {
                let result = self.share(Key::Null(self.context.passed(self.module, ty)));
                self.out.code.push(Op::ReturnValue, &[result]);
            }
        }
    }

    /// OpenCL has no way to stop a thread, so a trap returns.
    pub(super) fn trap(&mut self, block: Block, position: usize) {
        if self.body[self.body.instructions(block)[position + 1]].op != Ir::Unreachable {
            self.leave_within_block();
        }
    }

    /// Returns, and goes on writing under a label that is never reached but keeps its place among the dominators.
    pub(super) fn leave_within_block(&mut self) {
        let operands @ [_, out, on] = [self.number(Type::I1, 1), self.fresh(), self.fresh()];
        self.out.code.push(Op::BranchConditional, &operands);
        self.place_label(out);
        self.leave();
        self.place_label(on);
    }

    fn switch(&mut self, block: Block, selector: Item, default: Block, cases: Vec<(u64, Block)>) {
        // Readers that make LLVM's IR of a module expect a block with phis to have one edge from each parent.
        let (terminator, mut detours) = (self.body.terminator(block), Vec::new());
        for to in cases.iter().map(|case| case.1).chain([default]) {
            let is_repeated = !self.is_first_mention(terminator, to) || cases.len() > CASES;
            if is_repeated
                && !self.body.phis(to).is_empty()
                && !self.scratch.control.detours.contains_key(&(block, to))
            {
                let detour = self.fresh();
                self.scratch.control.detours.insert((block, to), detour);
                detours.push((detour, to));
            }
        }
        let target = |writer: &Self, to| {
            writer.scratch.control.detours.get(&(block, to)).copied().unwrap_or(writer.label(to))
        };
        let mut rest = &cases[..];
        loop {
            let run;
            (run, rest) = rest.split_at(rest.len().min(CASES));
            let otherwise = if rest.is_empty() { target(self, default) } else { self.fresh() };
            let start = self.out.code.begin(&[selector.id, otherwise]);
            for &(number, to) in run {
                self.out.code.literal(number as u32);
                if selector.typed.ty == Type::I64 {
                    self.out.code.literal((number >> 32) as u32);
                }
                let label = target(self, to);
                self.out.code.words.push(label);
            }
            self.end(Op::Switch, start);
            if rest.is_empty() {
                break;
            }
            self.place_label(otherwise);
        }
        for (detour, to) in detours {
            self.place_label(detour);
            self.out.code.push(Op::Branch, &[self.label(to)]);
        }
    }

    /// Finds the loops that say how to unroll them, and that have a block to name as their end.
    fn find_loop_hints(&mut self) {
        let (body, mut ends) = (self.body, FxHashSet::default());
        self.scratch.control.hints.clear();
        for rank in (0..self.scratch.graph.order().len()).take_while(|_| !body.notes.attachments.is_empty()) {
            let graph = &self.scratch.graph;
            let (latch, is_later) =
                (graph.order()[rank], |block: &&Block| graph.rank(**block) as usize > rank);
            let Some(&header) = body.successors(latch).iter().find(|it| !is_later(it)) else { continue };
            let Some(control) = self.unrolling(body.terminator(latch)) else { continue };
            let end =
                body.successors(latch).iter().chain(body.successors(header).iter().take(2)).find(is_later);
            if let Some(&end) = end.filter(|&&end| ends.insert(end)) {
                let operands = [self.label(end), self.label(latch)].into_iter().chain(control).collect();
                self.scratch.control.hints.insert(header, operands);
            }
        }
    }

    /// The loop control that the `!llvm.loop` of a branch asks for.
    fn unrolling(&self, branch: Value) -> Option<Vec<u32>> {
        let module = self.module;
        let notes = self.body.notes.attachments_of(self.body[branch].origin);
        let hints =
            module.metadata.operands(notes.iter().find(|it| &module.names[it.kind] == "llvm.loop")?.node);
        hints.iter().flatten().find_map(|&hint| {
            let (&name, rest) = module.metadata.operands(hint).split_first()?;
            let count = rest.first().and_then(|&count| module.metadata_number(count));
            Some(match (module.metadata_string(name)?.strip_prefix(b"llvm.loop.unroll.")?, count) {
                (b"disable", _) | (b"count", Some(1)) => vec![LoopControl::DONT_UNROLL.bits()],
                (b"count", Some(count @ 2..=0xffff)) if self.context.allowed.lowest >= Version(4) => {
                    vec![(LoopControl::UNROLL | LoopControl::PARTIAL_COUNT).bits(), count]
                }
                (b"enable" | b"full" | b"count", _) => vec![LoopControl::UNROLL.bits()],
                _ => return None,
            })
        })
    }

    #[inline]
    fn loop_hint(&mut self, header: Block) {
        // A header that took several labels doesn't end under the one that the loop goes back to.
        if let Some(operands) = self.scratch.control.hints.get(&header)
            && self.scratch.control.label == self.label(header)
        {
            self.out.code.push(Op::LoopMerge, operands);
        }
    }
}

/// What `blockaddress` gives: a number, which `indirectbr` switches on.
pub(crate) fn block_address(block: Block) -> u64 {
    u64::from(block.0) + 1
}
