//! Webs: a block's parameter and its arguments become one variable where no two of them are live at once,
//! so that the copy between them costs nothing, in registers or in memory.

use outrigger_ir::{Block, Table};

use super::liveness::Liveness;
use crate::machine::{Function, Register, Shape};

/// A variable that overlaps more of its relatives than this stays alone, and a web that does stops growing.
const MOST_OVERLAPS: u32 = 64;
const END: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Member {
    /// Leads to the representative of all variables that copies join this one to; `NONE` if there are none.
    family: Register,
    /// For a family's representative, the head of the list of its live members, and the list's length.
    first_live: Register,
    live_count: u32,
    /// Its neighbours in that list, while it is live.
    live: Option<(Register, Register)>,
    /// For a web's representative, its list in `overlaps`, and the list's length.
    first_overlap: u32,
    overlap_count: u32,
    alone: bool,
}

#[derive(Default)]
pub(super) struct Webs {
    /// Each variable's web, which is the number of one of its members.
    webs: Table<Register, Register>,
    members: Table<Register, Member>,
    /// A variable that is live together with a web, and the next entry of the list.
    overlaps: Vec<(Register, u32)>,
    /// Frequency, parameter and argument.
    copies: Vec<(f32, Register, Register)>,
    /// Whether each block defines a member of some family.
    defines: Table<Block, bool>,
    made_live: Vec<Register>,
}

impl Webs {
    /// The web of a variable; any other register itself.
    #[inline]
    pub(super) fn of(&self, register: Register) -> Register {
        self.webs.get(register).copied().unwrap_or(register)
    }

    pub(super) fn compute(&mut self, function: &Function, shape: &Shape, liveness: &Liveness) {
        self.webs.clear();
        // A slot must still hold its one value when `setjmp` returns again.
        if function.calls_returns_twice {
            return;
        }
        self.copies.clear();
        let joins = |variable: Register| {
            variable.is_variable() && function.recipe(variable).is_none() && !liveness.is_resident(variable)
        };
        for &block in shape.graph.order().iter().filter(|&&block| !function.parameters(block).is_empty()) {
            for edge in shape.incoming(block).iter().map(|incoming| incoming.edge()) {
                let copies = function.edge_copies(edge).filter(|copy| joins(copy.0) && joins(copy.1));
                self.copies.extend(copies.map(|(to, from)| (function.code.edges[edge].flow, to, from)));
            }
        }
        if self.copies.is_empty() {
            return;
        }
        self.find_families(function, liveness);
        for &block in shape.graph.order() {
            if self.defines[block] {
                self.find_overlaps(function, liveness, block);
            }
        }
        self.copies.sort_by(|left, right| right.0.total_cmp(&left.0));
        self.separate(function);
        for copy in 0..self.copies.len() {
            self.join(self.copies[copy].1, self.copies[copy].2);
        }
        for variable in self.webs.keys() {
            self.webs[variable] = self.find(variable);
        }
    }

    /// Makes each variable a set of its own.
    fn separate(&mut self, function: &Function) {
        self.webs.clear();
        self.webs.extend((0..function.register_count() as u32).map(Register));
    }

    #[inline]
    fn find(&mut self, mut variable: Register) -> Register {
        while self.webs[variable] != variable {
            self.webs[variable] = self.webs[self.webs[variable]];
            variable = self.webs[variable];
        }
        variable
    }

    fn find_families(&mut self, function: &Function, liveness: &Liveness) {
        self.separate(function);
        let stranger = Member {
            family: Register::NONE,
            first_live: Register::NONE,
            live_count: 0,
            live: None,
            first_overlap: END,
            overlap_count: 0,
            alone: false,
        };
        self.members.reset(function.register_count(), stranger);
        self.defines.reset(function.code.blocks.len(), false);
        self.overlaps.clear();
        for copy in 0..self.copies.len() {
            let (to, from) = (self.find(self.copies[copy].1), self.find(self.copies[copy].2));
            self.webs[from] = to;
        }
        for copy in 0..self.copies.len() {
            for variable in [self.copies[copy].1, self.copies[copy].2] {
                self.members[variable].family = self.find(variable);
                self.defines[liveness.variables[variable].defined_in] = true;
            }
        }
    }

    /// In SSA form, two variables overlap exactly if one is live where the other is defined.
    fn find_overlaps(&mut self, function: &Function, liveness: &Liveness, block: Block) {
        for edge in function.code.blocks[block].edges.range() {
            liveness.each_live_on(function, edge, |variable, _| self.make_live(variable));
        }
        for instruction in function.code.instructions(block).iter().rev() {
            // Results that nothing uses are written all the same.
            function.each_result(instruction, |variable| self.make_live(variable));
            function.each_result(instruction, |variable| self.define(variable));
            function.each_use(instruction, |variable| self.make_live(variable));
        }
        function.parameters(block).iter().for_each(|&parameter| self.make_live(parameter));
        function.parameters(block).iter().for_each(|&parameter| self.define(parameter));
        while let Some(variable) = self.made_live.pop() {
            let family = self.members[variable].family;
            self.members[variable].live = None;
            (self.members[family].first_live, self.members[family].live_count) = (Register::NONE, 0);
        }
    }

    #[inline]
    fn make_live(&mut self, variable: Register) {
        let Member { family, live, .. } = self.members[variable];
        if family == Register::NONE || live.is_some() {
            return;
        }
        let next = std::mem::replace(&mut self.members[family].first_live, variable);
        self.members[family].live_count += 1;
        self.members[variable].live = Some((Register::NONE, next));
        self.relink(next, |links| links.0 = variable);
        self.made_live.push(variable);
    }

    #[inline]
    fn relink(&mut self, variable: Register, change: impl FnOnce(&mut (Register, Register))) {
        if variable != Register::NONE {
            self.members[variable].live.as_mut().map(change);
        }
    }

    #[inline]
    fn define(&mut self, variable: Register) {
        let Some((previous, next)) = self.members[variable].live.take() else { return };
        let family = self.members[variable].family;
        self.relink(previous, |links| links.1 = next);
        self.relink(next, |links| links.0 = previous);
        if previous == Register::NONE {
            self.members[family].first_live = next;
        }
        self.members[family].live_count -= 1;
        if self.members[family].live_count > MOST_OVERLAPS {
            self.members[variable].alone = true;
            return;
        }
        let mut other = self.members[family].first_live;
        while let Some((_, next)) = self.members.get(other).and_then(|member| member.live) {
            self.add_overlap(variable, other);
            self.add_overlap(other, variable);
            other = next;
        }
    }

    fn add_overlap(&mut self, web: Register, other: Register) {
        let member = &mut self.members[web];
        self.overlaps.push((other, member.first_overlap));
        member.first_overlap = self.overlaps.len() as u32 - 1;
        member.overlap_count += 1;
    }

    fn join(&mut self, left: Register, right: Register) {
        let (mut large, mut small) = (self.find(left), self.find(right));
        if self.members[small].overlap_count > self.members[large].overlap_count {
            (large, small) = (small, large);
        }
        let Member { first_overlap, overlap_count, alone, .. } = self.members[small];
        if large == small || alone || self.members[large].alone || overlap_count > 4 * MOST_OVERLAPS {
            return;
        }
        let (mut entry, mut last) = (first_overlap, END);
        while let Some(&(other, next)) = self.overlaps.get(entry as usize) {
            if self.find(other) == large {
                return;
            }
            (last, entry) = (entry, next);
        }
        if last != END {
            self.overlaps[last as usize].1 =
                std::mem::replace(&mut self.members[large].first_overlap, first_overlap);
            self.members[large].overlap_count += overlap_count;
        }
        self.webs[small] = large;
    }
}
