//! Moves that happen all at once, put in an order that loses no value.

use outrigger_ir::Table;

use super::{Draft, Facts, When};
use crate::machine::{Instruction, Register};

/// Either end of a move is a physical register or, as a variable, its slot or its recipe.
#[derive(Clone, Copy)]
struct Move {
    to: Register,
    from: Register,
}

#[derive(Clone, Copy)]
struct Place {
    /// How many moves have yet to read it.
    readers: u32,
    /// The move that has yet to write it.
    writer: u32,
}

const IDLE: Place = Place { readers: 0, writer: u32::MAX };

pub(super) struct Moves {
    moves: Vec<Move>,
    places: Table<Register, Place>,
    spare: Register,
}

impl Default for Moves {
    fn default() -> Self {
        Self { moves: Vec::new(), places: Table::default(), spare: Register::NONE }
    }
}

impl Moves {
    /// Starts on a function, in which `spare` is a variable that nothing else uses.
    pub(super) fn start(&mut self, register_count: usize, spare: Register) {
        // Every place is idle again once its moves are made.
        self.places.resize(register_count, IDLE);
        self.spare = spare;
    }

    #[inline]
    pub(super) fn add(&mut self, to: Register, from: Register) {
        if to != from {
            self.places[to].writer = self.moves.len() as u32;
            self.places[from].readers += 1;
            self.moves.push(Move { to, from });
        }
    }

    /// Makes all moves that were added.
    #[inline]
    pub(super) fn make(&mut self, facts: Facts<'_>, draft: &mut Draft) {
        // With the loads last, edges into one block tend to end alike, and their ends can be merged.
        for is_load in [false, true] {
            for start in 0..self.moves.len() {
                if self.moves[start].from.is_variable() == is_load {
                    self.make_chain(facts, self.moves[start].to, draft);
                }
            }
        }
        // All that is left are cycles.
        for start in 0..self.moves.len() {
            let Move { to, from } = self.moves[start];
            if self.places[to].writer == u32::MAX {
                continue;
            }
            let mut cycle = std::iter::successors(Some(self.moves[start]), |last| {
                (last.from != to).then(|| self.moves[self.places[last.from].writer as usize])
            });
            let needs_scratch = cycle.any(|step| step.to.is_variable() && step.from.is_variable());
            let aside = if needs_scratch { self.spare } else { facts.file.scratch };
            emit(facts, Move { to: aside, from }, draft);
            self.moves[start].from = aside;
            self.places[from].readers -= 1;
            self.places[aside].readers += 1;
            self.make_chain(facts, from, draft);
        }
        self.moves.clear();
    }

    /// Writes `place` if nothing is left to read it, then likewise the place that its value came from.
    #[inline]
    fn make_chain(&mut self, facts: Facts<'_>, mut place: Register, draft: &mut Draft) {
        while self.places[place].readers == 0 && self.places[place].writer != u32::MAX {
            let step = self.moves[self.places[place].writer as usize];
            self.places[place] = IDLE;
            emit(facts, step, draft);
            place = step.from;
            self.places[place].readers -= 1;
        }
    }
}

#[inline]
fn emit(facts: Facts<'_>, Move { to, from }: Move, draft: &mut Draft) {
    match (to.is_physical(), from.is_physical()) {
        (true, true) => draft.instructions.push(Instruction::copy(to, from)),
        (true, false) => draft.fetch(facts.function, to, from),
        (false, true) => draft.spill(to, from, When::Always),
        (false, false) => {
            draft.fetch(facts.function, facts.file.scratch, from);
            draft.spill(to, facts.file.scratch, When::Always);
        }
    }
}
