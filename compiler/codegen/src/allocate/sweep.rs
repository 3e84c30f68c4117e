//! The walk through one block, which gives each operand and result a register.

use outrigger_ir::analysis::Loop;
use outrigger_ir::{Block, Index, Span, Table};

use super::entry::{Ballot, Choice};
use super::moves::Moves;
use super::{Boundaries, Draft, Facts, Held, When};
use crate::machine::{Instruction, Kind, Register, RegisterSet};

/// When a value is next used. The low bits name the register that a site wants it in, or are zero.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct NextUse(u32);

impl NextUse {
    const NEVER: Self = Self(u32::MAX);
    const REGISTER_BITS: u32 = 6;
    /// The first position that stands for a use in another block.
    const ELSEWHERE: u32 = 1 << 25;

    #[inline]
    fn at(position: usize, register: u32) -> Self {
        Self((position as u32).min(Self::ELSEWHERE - 1) << Self::REGISTER_BITS | register)
    }

    #[inline]
    fn elsewhere(want: f32) -> Self {
        Self((Self::ELSEWHERE + ((1.0 - want) * 1e6) as u32) << Self::REGISTER_BITS)
    }

    #[inline]
    fn position(self) -> u32 {
        self.0 >> Self::REGISTER_BITS
    }

    #[inline]
    fn register(self) -> Register {
        match self.0 & ((1 << Self::REGISTER_BITS) - 1) {
            0 => Register::NONE,
            number => Register(number),
        }
    }

    /// With the register that a `later` use wants, unless it wants one itself.
    #[inline]
    fn keeping_register(self, later: Self) -> Self {
        match (self.register(), later.register()) {
            (Register::NONE, Register(wanted)) if later != Self::NEVER && wanted != u32::MAX => {
                Self(self.0 | wanted)
            }
            _ => self,
        }
    }

    /// Without its register, if another site comes first.
    #[inline]
    fn seen_before(self, site: u32) -> Self {
        if self.position() > site && self != Self::NEVER {
            Self(self.position() << Self::REGISTER_BITS)
        } else {
            self
        }
    }
}

#[derive(Clone, Copy)]
struct Web {
    /// The register that holds it now.
    register: Register,
    /// The register that it had best be in, so that paths agree where they meet.
    home: Register,
    crossed: RegisterSet,
    leaves_its_block: bool,
    /// Its next use from where the backward scan of `scanned` stands.
    next: NextUse,
    scanned: Block,
}

/// What is in the registers now.
struct Bank {
    holders: [Register; Register::FIRST_VARIABLE as usize],
    next_uses: [NextUse; Register::FIRST_VARIABLE as usize],
    occupied: RegisterSet,
    dirty: RegisterSet,
}

impl Default for Bank {
    fn default() -> Self {
        let (occupied, dirty) = Default::default();
        Self { holders: [Register::NONE; _], next_uses: [NextUse::NEVER; _], occupied, dirty }
    }
}

#[derive(Default)]
pub(super) struct Sweep {
    pub(super) moves: Moves,
    pub(super) ballot: Ballot,
    webs: Table<Register, Web>,
    bank: Bank,
    /// For each instruction of the block, the next uses of its three operands and its result.
    next_uses: Vec<[NextUse; 4]>,
    /// Likewise for each of the function's bindings.
    binding_uses: Vec<NextUse>,
    /// The registers that hold values around the innermost loop.
    loop_registers: RegisterSet,
    /// The preserved registers that nothing has taken yet. Each costs a store and a load when it is taken.
    untouched: RegisterSet,
    /// The home that was given out last. They go round, so that few variables share one.
    last_home: u32,
    /// The positions of the block's sites that are yet to come, the next one last.
    sites: Vec<u32>,
    /// The position of the next site if it wipes the registers, and else one past all uses.
    next_wipe: u32,
}

impl Sweep {
    pub(super) fn start(&mut self, facts: Facts<'_>, spare: Register) {
        let count = facts.function.register_count();
        let (register, home, crossed) = (Register::NONE, Register::NONE, RegisterSet::EMPTY);
        let (next, scanned) = (NextUse::NEVER, Block::NONE);
        self.webs.reset(count, Web { register, home, crossed, leaves_its_block: false, next, scanned });
        for (variable, known) in facts.liveness.variables.entries() {
            let web = &mut self.webs[facts.webs.of(variable)];
            web.crossed |= known.crossed;
            if facts.liveness.leaves_its_block(variable) {
                web.leaves_its_block = true;
                web.home = web.home.min(known.preferred);
            }
        }
        self.binding_uses.clear();
        self.binding_uses.resize(facts.function.bindings.len(), NextUse::NEVER);
        self.moves.start(count, spare);
        self.ballot.start(count);
        (self.last_home, self.untouched) = (0, facts.file.preserved);
    }

    pub(super) fn run(
        &mut self,
        facts: Facts<'_>,
        block: Block,
        boundaries: &mut Boundaries,
        draft: &mut Draft,
    ) {
        let details = facts.function.code.blocks[block];
        draft.frequency = details.frequency;
        self.scan(facts, block);
        self.next_wipe = u32::MAX;
        self.enter(facts, block, boundaries, draft);
        self.next_wipe = self.sites.pop().unwrap_or(u32::MAX);
        boundaries.entries[block] = Span::append(&mut boundaries.held, self.held());
        self.loop_registers = match facts.shape.loops.innermost(block) {
            Loop::NONE => RegisterSet::EMPTY,
            inner => {
                boundaries.entry(facts.shape.loops.header(inner)).iter().map(|held| held.register()).collect()
            }
        };
        for (position, selected) in facts.function.code.instructions(block).iter().enumerate() {
            let selected = Instruction { origin: details.instructions.start + position as u32, ..*selected };
            match selected.kind {
                Kind::Site => self.site(facts, selected, draft),
                _ => self.instruction(facts, selected, self.next_uses[position], draft),
            }
        }
        boundaries.exits[block] = Span::append(&mut boundaries.held, self.held());
        self.bank.occupied.iter().for_each(|register| self.release(register));
    }

    fn held(&self) -> impl Iterator<Item = Held> {
        let Bank { holders, occupied, dirty, .. } = &self.bank;
        occupied.iter().map(|register| Held {
            variable: holders[register.index()],
            number: register.0 as u8,
            dirty: dirty.contains(register),
        })
    }

    /// Walks `block` backwards to find the next use after each use and definition.
    fn scan(&mut self, facts: Facts<'_>, block: Block) {
        let Facts { function, webs, .. } = facts;
        let mut exchange = |variable: Register, change: &dyn Fn(NextUse) -> NextUse| {
            let web = &mut self.webs[webs.of(variable)];
            let old = if web.scanned == block { web.next } else { NextUse::NEVER };
            (web.next, web.scanned) = (change(old), block);
            old
        };
        for edge in function.code.blocks[block].edges.range() {
            facts.liveness.each_live_on(function, edge, |variable, want| {
                exchange(variable, &|old| old.min(NextUse::elsewhere(want)));
            });
        }
        let instructions = function.code.instructions(block);
        self.next_uses.clear();
        self.next_uses.resize(instructions.len(), [NextUse::NEVER; 4]);
        let mut next_site = NextUse::ELSEWHERE;
        for (position, instruction) in instructions.iter().enumerate().rev() {
            let mut step = |variable: Register, new: NextUse| match variable.is_variable() {
                true => exchange(variable, &|old| new.keeping_register(old.seen_before(next_site)))
                    .seen_before(next_site),
                false => NextUse::NEVER,
            };
            if instruction.kind == Kind::Site {
                let site = function.site(instruction);
                for binding in site.results.range() {
                    self.binding_uses[binding] = step(function.bindings[binding].variable, NextUse::NEVER);
                }
                for binding in site.uses.range().rev() {
                    let wanted = function.bindings[binding];
                    self.binding_uses[binding] =
                        step(wanted.variable, NextUse::at(position, wanted.register.0));
                }
                next_site = position as u32;
                self.sites.push(if facts.file.is_wiped_by(site.clobbers) { next_site } else { u32::MAX });
            } else {
                let after = &mut self.next_uses[position];
                after[3] = step(instruction.result, NextUse::NEVER);
                for slot in (0..3).rev() {
                    after[slot] = step(instruction.operands[slot], NextUse::at(position, 0));
                }
            }
        }
    }

    /// The first use of `variable` in or after the block that was just scanned.
    #[inline]
    fn first_use(&self, variable: Register, block: Block) -> NextUse {
        let web = &self.webs[variable];
        if web.scanned == block { web.next } else { NextUse::NEVER }
    }

    /// Fills the registers as they are at the start of `block`.
    fn enter(&mut self, facts: Facts<'_>, block: Block, boundaries: &Boundaries, draft: &mut Draft) {
        let incoming = facts.shape.incoming(block);
        if incoming.len() <= 1 && facts.function.parameters(block).is_empty() {
            for held in incoming.iter().flat_map(|only| boundaries.exit(only.from)) {
                self.occupy(held.register(), held.variable, self.first_use(held.variable, block), held.dirty);
            }
            return;
        }
        let mut ballot = std::mem::take(&mut self.ballot);
        let choices = ballot.choose(facts, block, boundaries);
        let is_header = facts.shape.loops.headed_by(block).is_some();
        for settled in [true, false] {
            for &Choice { variable, register, dirty } in choices {
                let (next, web) = (self.first_use(variable, block), self.webs[variable]);
                let free = facts.file.allocatable - self.bank.occupied;
                // Better one move before a loop than one around each call in it.
                let is_doomed =
                    is_header && web.crossed.contains(register) && !(free - web.crossed).is_empty();
                let register = match (settled, web.register) {
                    (true, _) if free.contains(register) && !is_doomed => register,
                    (false, Register::NONE) => self.pick(facts, variable, next, RegisterSet::EMPTY, draft),
                    _ => continue,
                };
                self.occupy(register, variable, next, dirty);
                self.webs[variable].home = register;
            }
        }
        self.ballot = ballot;
    }

    #[inline]
    fn instruction(
        &mut self,
        facts: Facts<'_>,
        mut placed: Instruction,
        next: [NextUse; 4],
        draft: &mut Draft,
    ) {
        let variables = placed.operands.map(|operand| facts.webs.of(operand));
        let held = |variable: Register| self.webs.get(variable).map_or(Register::NONE, |web| web.register);
        let mut in_use: RegisterSet = variables.into_iter().map(held).collect();
        for (slot, variable) in variables.into_iter().enumerate().filter(|it| it.1.is_variable()) {
            if self.webs[variable].register == Register::NONE {
                let register = self.pick(facts, variable, next[slot], in_use, draft);
                draft.fetch(facts.function, register, variable);
                self.occupy(register, variable, NextUse(0), false);
                in_use |= RegisterSet::only(register);
            }
            placed.operands[slot] = self.webs[variable].register;
        }
        for slot in (0..3).filter(|&slot| variables[slot].is_variable()) {
            self.advance(placed.operands[slot], next[slot]);
        }
        if placed.result.is_variable() {
            let variable = facts.webs.of(placed.result);
            let is_free = |register| (facts.file.allocatable - self.bank.occupied).contains(register);
            placed.result = match placed.kind {
                Kind::Tied if is_free(placed.operands[2]) => placed.operands[2],
                Kind::Copy if is_free(placed.operands[0]) => placed.operands[0],
                Kind::Tied => {
                    let register = self.pick(facts, variable, next[3], in_use, draft);
                    draft.instructions.push(Instruction::copy(register, placed.operands[2]));
                    placed.operands[2] = register;
                    register
                }
                _ => self.pick(facts, variable, next[3], RegisterSet::EMPTY, draft),
            };
            self.define(placed.result, variable, next[3], draft);
        }
        draft.instructions.push(placed);
    }

    fn site(&mut self, facts: Facts<'_>, placed: Instruction, draft: &mut Draft) {
        let site = facts.function.site(&placed);
        self.next_wipe = self.sites.pop().unwrap_or(u32::MAX);
        for binding in facts.function.uses(site) {
            let variable = facts.webs.of(binding.variable);
            let register = self.webs[variable].register;
            self.moves.add(binding.register, if register == Register::NONE { variable } else { register });
        }
        for binding in site.uses.range() {
            let register = self.webs[facts.webs.of(facts.function.bindings[binding].variable)].register;
            if register != Register::NONE {
                self.advance(register, self.binding_uses[binding]);
            }
        }
        for register in (self.bank.occupied & site.clobbers).iter() {
            let (variable, next) =
                (self.bank.holders[register.index()], self.bank.next_uses[register.index()]);
            let safe = facts.file.allocatable - site.clobbers - self.bank.occupied;
            let is_wanted = next < NextUse::elsewhere(0.25) && facts.function.recipe(variable).is_none();
            if safe.is_empty() || !is_wanted {
                self.evict(register, draft);
                continue;
            }
            let (refuge, dirty) =
                (self.choose(facts, variable, next, safe), self.bank.dirty.contains(register));
            self.moves.add(refuge, register);
            self.release(register);
            self.occupy(refuge, variable, next, dirty);
        }
        self.moves.make(facts, draft);
        draft.instructions.push(placed);
        for binding in site.results.range() {
            let result = facts.function.bindings[binding];
            self.define(result.register, facts.webs.of(result.variable), self.binding_uses[binding], draft);
        }
    }

    /// A register for `variable` that is not one of `in_use`, emptied if none is free.
    #[inline]
    fn pick(
        &mut self,
        facts: Facts<'_>,
        variable: Register,
        next: NextUse,
        in_use: RegisterSet,
        draft: &mut Draft,
    ) -> Register {
        // What is in the way of an argument, and not needed before the call, may as well go now.
        let wanted = next.register();
        if next != NextUse::NEVER
            && (self.bank.occupied - in_use).contains(wanted)
            && self.bank.next_uses[wanted.index()].position() > self.next_wipe
        {
            self.evict(wanted, draft);
        }
        let mut free = facts.file.allocatable - self.bank.occupied - in_use;
        if free.is_empty() {
            let victim = (self.bank.occupied - in_use)
                .iter()
                .max_by_key(|register| self.bank.next_uses[register.index()]);
            free = victim.into_iter().inspect(|&victim| self.evict(victim, draft)).collect();
        }
        self.choose(facts, variable, next, free)
    }

    /// The best of the `free` registers, of which there is at least one.
    #[inline]
    fn choose(&mut self, facts: Facts<'_>, variable: Register, next: NextUse, free: RegisterSet) -> Register {
        let web = &mut self.webs[variable];
        let free = free.narrowed(free - web.crossed);
        let (at_site, at_home) =
            (free.contains(next.register()) && next != NextUse::NEVER, free.contains(web.home));
        if at_site && !(at_home && self.loop_registers.contains(web.home)) {
            return next.register();
        }
        if at_home {
            return web.home;
        }
        let free = free.narrowed(free - self.untouched);
        let free = free.narrowed(free - facts.file.preserved);
        let free = free.narrowed(free - self.loop_registers);
        let free = free.narrowed(free - facts.file.conventional);
        if !web.leaves_its_block {
            return Register(free.narrowed(facts.file.short_lived).0.trailing_zeros());
        }
        let free = free.narrowed(free - facts.file.short_lived);
        self.last_home = free.narrowed(RegisterSet(u64::MAX << self.last_home << 1)).0.trailing_zeros();
        if web.home == Register::NONE {
            web.home = Register(self.last_home);
        }
        Register(self.last_home)
    }

    #[inline]
    fn define(&mut self, register: Register, variable: Register, next: NextUse, draft: &mut Draft) {
        draft.define(variable);
        self.occupy(register, variable, next, true);
        if self.webs[variable].home == Register::NONE {
            self.webs[variable].home = register;
        }
    }

    /// Puts `variable` in a free register, unless it is never used.
    #[inline]
    fn occupy(&mut self, register: Register, variable: Register, next: NextUse, dirty: bool) {
        if next != NextUse::NEVER {
            self.webs[variable].register = register;
            (self.bank.holders[register.index()], self.bank.next_uses[register.index()]) = (variable, next);
            self.bank.occupied |= RegisterSet::only(register);
            self.untouched -= RegisterSet::only(register);
            if dirty {
                self.bank.dirty |= RegisterSet::only(register);
            }
        }
    }

    /// Notes that the value in `register` was used.
    #[inline]
    fn advance(&mut self, register: Register, next: NextUse) {
        self.bank.next_uses[register.index()] = next;
        if next == NextUse::NEVER {
            self.release(register);
        }
    }

    #[inline]
    fn evict(&mut self, register: Register, draft: &mut Draft) {
        if self.bank.dirty.contains(register) {
            draft.spill(self.bank.holders[register.index()], register, When::Lazy);
        }
        self.release(register);
    }

    #[inline]
    fn release(&mut self, register: Register) {
        self.webs[self.bank.holders[register.index()]].register = Register::NONE;
        self.bank.occupied -= RegisterSet::only(register);
        self.bank.dirty -= RegisterSet::only(register);
    }
}
