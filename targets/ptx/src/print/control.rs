//! Blocks, branches and phis. No block is copied, and no instruction leaves the threads that run it.

use outrigger_ir::{Block, Flags, MetadataId, Op, Result, Value};

use super::Printer;
use super::operand::block_address;
use super::text::{Class, List, Operand, Register, Text, emit, put};

/// The most instructions that are put under a predicate in place of a branch.
const PREDICATED: usize = 4;

/// The most cases that are tested one after another.
const CHAINED_CASES: usize = 4;

/// A table has at most this many entries for each case.
const TABLE_SPARSENESS: u64 = 3;

/// What one edge hands to a phi.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct PhiCopy {
    from: Block,
    to: Register,
    source: Value,
}

/// A predicate that an instruction is under.
#[derive(Clone, Copy)]
pub(super) struct Guard {
    predicate: Register,
    holds: bool,
}

impl Text for Guard {
    fn put(self, out: &mut Vec<u8>) {
        put!(out, if self.holds { "@" } else { "@!" }, self.predicate, " ");
    }
}

impl<'a> Printer<'a> {
    pub(super) fn blocks(&mut self) -> Result<()> {
        let body = self.body;
        self.tables.graph.compute(body);
        let mut layout = std::mem::take(&mut self.tables.layout);
        layout.clear();
        layout.extend(self.tables.graph.order().iter().filter(|&&block| !self.is_predicated(block)));
        self.find_copies();
        for &slot in body.instructions(Block::ENTRY).iter().filter(|&&value| self.plan.is_slot(body, value)) {
            let ((size, alignment), count) = (self.element_of(slot), body[body[slot].slots[0]].as_scalar());
            let number = self.parameters.len() + self.tables.slots.len();
            self.tables.slots.insert(slot, number as u32);
            let name = self.name(slot).0;
            self.declare_slot(name, size.saturating_mul(count.unwrap_or(1)), alignment);
            self.locate_error(slot)?;
        }
        for (position, &block) in layout.iter().enumerate() {
            if block != Block::ENTRY {
                put!(
                    self.out,
                    block,
                    ":\n",
                    self.forbids_unrolling(block).then_some("\t.pragma \"nounroll\";\n")
                );
            }
            self.instructions(block)?;
            self.note_line(body.terminator(block));
            self.copies(block);
            self.terminator(block, layout.get(position + 1).copied())?;
            self.locate_error(body.terminator(block))?;
        }
        self.tables.layout = layout;
        Ok(())
    }

    /// Has each predecessor set a register for each phi, whichever way it then goes. Only a loop can still need
    /// the phi's old value then, so only the phis of its header take a second step.
    fn find_copies(&mut self) {
        let body = self.body;
        self.tables.copies.clear();
        self.tables.staged.clear();
        for block in body.blocks() {
            let graph = &self.tables.graph;
            let is_header =
                graph.predecessors(block).iter().any(|&from| graph.rank(from) >= graph.rank(block));
            for &phi in body.phis(block).iter().filter(|&&phi| self.plan.uses.count(phi) != 0) {
                let mut to = self.own(phi);
                if is_header {
                    to = self.temporary(to.class());
                    self.tables.staged.insert(phi, to);
                }
                let defined =
                    body.incoming(phi).filter(|edge| !matches!(body[edge.0].op, Op::Undef | Op::Poison));
                self.tables.copies.extend(defined.map(|(source, from)| PhiCopy { from, to, source }));
            }
        }
        self.tables.copies.sort_unstable();
        self.tables.copies.dedup();
    }

    pub(super) fn phi(&mut self, phi: Value) {
        if let Some(&staged) = self.tables.staged.get(&phi) {
            emit!(self, ["mov", staged.class().untyped()], self.own(phi), staged);
        }
    }

    fn copies(&mut self, block: Block) {
        let mut next = self.tables.copies.partition_point(|copy| copy.from < block);
        while let Some(&PhiCopy { to, source, .. }) =
            self.tables.copies.get(next).filter(|it| it.from == block)
        {
            emit!(self, [self.guard, "mov", to.class().untyped()], to, self.bits(source));
            next += 1;
        }
    }

    /// Whether `block` is a short detour, with an access in it, that is printed under a predicate.
    fn is_predicated(&self, block: Block) -> bool {
        let body = self.body;
        let (&[head], &[join]) = (self.tables.graph.predecessors(block), body.successors(block)) else {
            return false;
        };
        let is_branch = |block: Block, op: Op| body[body.terminator(block)].op == op;
        if !self.optimize
            || !is_branch(head, Op::CondBr)
            || !is_branch(block, Op::Br)
            || !body.successors(head).contains(&join)
        {
            return false;
        }
        let (mut count, mut accesses) = (0, 0);
        for &value in body.instructions(block).iter().filter(|&&value| self.plan.uses.is_live(body, value)) {
            use Op::*;
            match body[value].op {
                _ if count > PREDICATED || body[value].flags.contains(Flags::VOLATILE) => return false,
                Load | LoadZExt | LoadSExt | Store | StoreTrunc => accesses += 1,
                Br | PtrAdd | Add | Shl | ZExt | SExt | Trunc | BitCast | Freeze | ExtractElement => {}
                _ => return false,
            }
            count += 1;
        }
        accesses > 0
    }

    /// Whether `block` heads a loop that the source, or the pass that unrolled it, wants left as it is.
    fn forbids_unrolling(&self, block: Block) -> bool {
        let (module, body) = (self.module, self.body);
        let is_disable = |&node: &MetadataId| {
            let first = module.metadata.operands(node).first().copied().flatten();
            module.metadata_string(first).is_some_and(|name| name == "llvm.loop.unroll.disable")
        };
        let graph = &self.tables.graph;
        let latches = graph.predecessors(block).iter().filter(|&&from| graph.rank(from) >= graph.rank(block));
        let notes = latches.flat_map(|&latch| body.notes.attachments_of(body[body.terminator(latch)].origin));
        let mut loops = notes.filter(|note| &module.names[note.kind] == "llvm.loop");
        loops.any(|note| module.metadata.operands(note.node).iter().flatten().any(is_disable))
    }

    fn jump(&mut self, to: Block, next: Option<Block>) {
        if Some(to) != next {
            emit!(self, ["bra.uni"], to);
        }
    }

    /// `next` is the block that is printed after this one.
    fn terminator(&mut self, block: Block, next: Option<Block>) -> Result<()> {
        let terminator = self.body.terminator(block);
        match (self.body[terminator].op, self.body.operands(terminator), self.body.successors(block)) {
            (Op::Br, _, &[to]) => self.jump(to, next),
            (Op::CondBr, &[condition], &[then, otherwise]) => {
                let predicate = self.register(condition);
                let edges = [(then, otherwise, true), (otherwise, then, false)];
                if let Some((detour, join, holds)) = edges.into_iter().find(|edge| self.is_predicated(edge.0))
                {
                    self.guard = Some(Guard { predicate, holds });
                    self.instructions(detour)?;
                    self.copies(detour);
                    self.guard = None;
                    self.jump(join, next);
                } else {
                    let (taken, other, holds) = edges[usize::from(Some(then) == next)];
                    emit!(self, [Guard { predicate, holds }, "bra"], taken);
                    self.jump(other, next);
                }
            }
            (Op::Switch, [condition, values @ ..], [default, targets @ ..]) => {
                let numbers = values.iter().map(|&value| self.body[value].as_signed().unwrap_or(0));
                self.switch(*condition, numbers.zip(targets.iter().copied()).collect(), *default);
            }
            (Op::IndirectBr, &[address], targets @ [default, ..]) => {
                let cases = targets.iter().map(|&target| (block_address(target) as i64, target));
                self.switch(address, cases.collect(), *default);
            }
            (Op::Ret, ..) => {
                self.give_result(terminator);
                emit!(self, ["ret"]);
            }
            (Op::RetVoid, ..) => emit!(self, ["ret"]),
            // If ptxas saw a way on from here, it could take threads to be apart at a barrier where they are not.
            (Op::Unreachable | Op::IndirectBr, ..) => emit!(self, ["exit"]),
            _ => self.unknown(terminator),
        }
        Ok(())
    }

    fn switch(&mut self, condition: Value, mut cases: Vec<(i64, Block)>, default: Block) {
        cases.sort_unstable();
        cases.dedup();
        // If the default is never taken, the last case needs no test.
        let is_exhaustive = self.body[self.body.instructions(default)[0]].op == Op::Unreachable;
        let default = cases.pop_if(|_| is_exhaustive).map_or(default, |last| last.1);
        let condition = self.register(condition);
        self.dispatch(condition, &cases, default);
    }

    fn branch_if(&mut self, test: (&str, &str), left: Register, right: i64, to: impl Text) {
        let predicate = self.temporary(Class::Predicate);
        emit!(self, ["setp.", test], predicate, left, right);
        emit!(self, [Guard { predicate, holds: true }, "bra"], to);
    }

    /// Tests a few cases one by one, has a table for dense ones, and halves any others.
    fn dispatch(&mut self, condition: Register, cases: &[(i64, Block)], default: Block) {
        let class = condition.class();
        if cases.len() <= CHAINED_CASES {
            cases
                .iter()
                .for_each(|&(number, to)| self.branch_if(("eq", class.untyped()), condition, number, to));
            return self.jump(default, None);
        }
        let (least, span) = (cases[0].0, cases[cases.len() - 1].0.abs_diff(cases[0].0));
        let label = Operand::Numbered("$S", self.next_label());
        if span >= TABLE_SPARSENESS * cases.len() as u64 {
            let (lower, upper) = cases.split_at(cases.len() / 2);
            self.branch_if(("ge", class.int(true)), condition, upper[0].0, label);
            self.dispatch(condition, lower, default);
            put!(self.out, label, ":\n");
            return self.dispatch(condition, upper, default);
        }
        let mut table = vec![default; span as usize + 1];
        cases.iter().for_each(|&(number, to)| table[number.abs_diff(least) as usize] = to);
        let index = self.temporary(class);
        emit!(self, ["sub", class.int(true)], index, condition, least);
        self.branch_if(("gt", class.int(false)), index, span as i64, default);
        let index = self.resized(index.into(), Class::B32, false);
        put!(self.out, label, ": .branchtargets ", List(&table), ";\n");
        emit!(self, ["brx.idx"], index, label);
    }
}
