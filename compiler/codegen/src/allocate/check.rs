//! The allocation checker. It runs the allocated code on symbols, and proves that on every path each
//! instruction finds in its registers the variables that selection gave it. It shares nothing with the
//! allocator but the machine IR.

use std::collections::BTreeSet;

use outrigger_ir::analysis::{Flow, Graph};
use outrigger_ir::{Block, Index, Result, bail};

use super::Allocated;
use crate::machine::{Function, Instruction, Kind, Register, RegisterFile};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Place {
    Register(Register),
    Slot(i32),
}

/// Which places surely hold which variables. A place may hold several that are known to be equal.
#[derive(Clone, Default)]
struct Contents {
    by_place: BTreeSet<(Place, Register)>,
    by_variable: BTreeSet<(Register, Place)>,
}

impl Contents {
    /// The variables in `place`. A register that is not allocatable also stands for itself.
    fn variables(&self, place: Place) -> Vec<Register> {
        self.by_place.range((place, Register(0))..=(place, Register::NONE)).map(|pair| pair.1).collect()
    }

    fn places(&self, variable: Register) -> Vec<Place> {
        let all = (variable, Place::Register(Register(0)))..=(variable, Place::Slot(i32::MAX));
        self.by_variable.range(all).map(|pair| pair.1).collect()
    }

    fn insert(&mut self, place: Place, variable: Register) {
        self.by_place.insert((place, variable));
        self.by_variable.insert((variable, place));
    }

    fn remove(&mut self, place: Place, variable: Register) {
        self.by_place.remove(&(place, variable));
        self.by_variable.remove(&(variable, place));
    }

    fn overwrite(&mut self, place: Place, variables: Vec<Register>) {
        self.variables(place).into_iter().for_each(|old| self.remove(place, old));
        variables.into_iter().for_each(|new| self.insert(place, new));
    }

    /// Gives `variable` a new value, which is in `places` only.
    fn define(&mut self, variable: Register, places: Vec<Place>) {
        self.places(variable).into_iter().for_each(|old| self.remove(old, variable));
        places.into_iter().for_each(|new| self.insert(new, variable));
    }

    /// Keeps only what `other` says too, and tells whether anything was lost.
    fn meet(&mut self, other: &Self) -> bool {
        let lost: Vec<_> = self.by_place.difference(&other.by_place).copied().collect();
        lost.iter().for_each(|&(place, variable)| self.remove(place, variable));
        !lost.is_empty()
    }
}

struct Checker<'a> {
    function: &'a Function,
    file: &'a RegisterFile,
    allocated: &'a Allocated,
}

/// Checks that `allocated` does what `function` does.
pub(crate) fn check(function: &Function, file: &RegisterFile, allocated: &Allocated) -> Result<()> {
    let checker = Checker { function, file, allocated };
    let mut graph = Graph::default();
    graph.compute_order(&function.code);
    let mut starts: Vec<Option<Contents>> = vec![None; function.code.block_count()];
    let mut first = Contents::default();
    for fixed in (0..Register::FIRST_VARIABLE).map(Register).filter(|&it| !file.allocatable.contains(it)) {
        first.insert(Place::Register(fixed), fixed);
    }
    starts[0] = Some(first);
    // What is known only shrinks, so a fault that shows on the way is one of the final answer too.
    let mut waiting = BTreeSet::from([0]);
    while let Some(rank) = waiting.pop_first() {
        let block = graph.order()[rank as usize];
        let mut contents = starts[block.index()].clone().unwrap_or_default();
        checker.run(block, &mut contents)?;
        for (position, &successor) in function.code.successors(block).iter().enumerate() {
            let arriving = checker.cross(block, position, contents.clone())?;
            let changed = match &mut starts[successor.index()] {
                Some(start) => start.meet(&arriving),
                unseen => unseen.replace(arriving).is_none(),
            };
            waiting.extend(changed.then(|| graph.rank(successor)));
        }
    }
    Ok(())
}

impl Checker<'_> {
    /// Runs the code on an edge, and gives the successor's parameters their values.
    fn cross(&self, block: Block, position: usize, mut contents: Contents) -> Result<Contents> {
        let mut next = self.allocated.code.successors(block)[position];
        if next.index() >= self.function.code.block_count() {
            self.run(next, &mut contents)?;
            next = self.allocated.code.successors(next)[0];
        }
        if next != self.function.code.successors(block)[position] {
            bail!("an edge of block {} goes astray", block.0);
        }
        let edge = self.function.code.blocks[block].edges.start as usize + position;
        let copies: Vec<_> =
            self.function.edge_copies(edge).map(|(to, from)| (to, contents.places(from))).collect();
        copies.into_iter().for_each(|(parameter, places)| contents.define(parameter, places));
        Ok(contents)
    }

    fn run(&self, block: Block, contents: &mut Contents) -> Result<()> {
        let selected = self.function.code.blocks.get(block).map_or(0..0, |block| block.instructions.range());
        let mut selected = selected.into_iter();
        for placed in self.allocated.code.instructions(block) {
            let (result, operand) = (Place::Register(placed.result), Place::Register(placed.operands[0]));
            match placed.kind {
                Kind::Spill => contents.overwrite(Place::Slot(placed.immediate), contents.variables(operand)),
                Kind::Reload => contents.overwrite(result, contents.variables(Place::Slot(placed.immediate))),
                Kind::Rematerialize if self.function.recipe(Register(placed.immediate as u32)).is_some() => {
                    contents.overwrite(result, vec![Register(placed.immediate as u32)]);
                }
                Kind::Copy if placed.origin == u32::MAX => {
                    contents.overwrite(result, contents.variables(operand))
                }
                _ if selected.next() == Some(placed.origin as usize) => self.step(placed, contents)?,
                _ => bail!("block {} has an instruction that was not selected there: {placed:?}", block.0),
            }
        }
        match selected.next() {
            Some(lost) => bail!("block {} lacks {:?}", block.0, self.function.code.instructions[lost]),
            None => Ok(()),
        }
    }

    fn step(&self, placed: &Instruction, contents: &mut Contents) -> Result<()> {
        let selected = &self.function.code.instructions[placed.origin as usize];
        let expect = |contents: &Contents, register: Register, variable: Register| {
            if register != variable && !contents.by_place.contains(&(Place::Register(register), variable)) {
                bail!("{register:?} may not hold {variable:?} at {selected:?}");
            }
            Ok(())
        };
        let define = |contents: &mut Contents, register: Register, variable: Register| {
            if variable.is_variable() != self.file.allocatable.contains(register) {
                bail!("{register:?} can't take the result of {selected:?}");
            }
            if variable != Register::NONE {
                contents.overwrite(Place::Register(register), Vec::new());
                contents.define(variable, vec![Place::Register(register)]);
            }
            Ok(())
        };
        let unplaced = Instruction {
            result: selected.result,
            operands: selected.operands,
            origin: selected.origin,
            ..*placed
        };
        if unplaced != *selected || placed.kind == Kind::Tied && placed.result != placed.operands[2] {
            bail!("{placed:?} is not {selected:?}");
        }
        if placed.kind == Kind::Site {
            let site = self.function.site(placed);
            self.function.uses(site).iter().try_for_each(|it| expect(contents, it.register, it.variable))?;
            site.clobbers
                .iter()
                .for_each(|register| contents.overwrite(Place::Register(register), Vec::new()));
            return self
                .function
                .results(site)
                .iter()
                .try_for_each(|it| define(contents, it.register, it.variable));
        }
        for (register, variable) in placed.operands.into_iter().zip(selected.operands) {
            if variable.is_variable() && !register.is_physical() {
                bail!("{variable:?} got no register at {selected:?}");
            }
            expect(contents, register, variable)?;
        }
        contents.overwrite(Place::Register(self.file.scratch), Vec::new());
        define(contents, placed.result, selected.result)
    }
}
