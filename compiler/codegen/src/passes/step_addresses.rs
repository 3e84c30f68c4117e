//! An address at a multiple of a loop's counter becomes a pointer that each turn moves on.
//!
//! This is the part of strength reduction that pays where a driver optimizes the code again: one that runs threads
//! as the lanes of vectors would otherwise multiply in every lane.

use outrigger_ir::analysis::Loop;
use outrigger_ir::{Block, Body, Instruction, Module, Op, Table, Value};

use super::nest::{self, Nest};

/// How many pointers a loop gains, and how many phis it may have for that.
const MOST_POINTERS: u8 = 4;
const MOST_PHIS: usize = 32;

/// The pass, with room that it keeps from one function to the next.
#[derive(Default)]
pub struct AddressStepper {
    nest: Nest,
    pointers: Table<Loop, u8>,
}

/// An address `base + factor × counter`, in elements of any type.
struct Scaled {
    base: Value,
    index: Value,
    counter: Value,
    factor: u64,
}

impl Scaled {
    fn of(module: &Module, body: &Body, address: Value, spaces: &[u32]) -> Option<Self> {
        let record = Some(&body[address]).filter(|it| matches!(it.op, Op::PtrAdd | Op::GetElementPtr))?;
        let space = record.ty.address_space().filter(|space| spaces.contains(space))?;
        let &[base, index] = body.operands(address) else { return None };
        let Instruction { op: op @ (Op::Mul | Op::Shl), ty, slots: [counter, by, _], .. } = body[index]
        else {
            return None;
        };
        let by = body[by].as_scalar()?;
        let factor = if op == Op::Mul { by } else { 1u64.checked_shl(by.try_into().ok()?)? };
        // A narrower index would wrap before the pointer does.
        let is_whole = ty.int_bits() == Some(module.layout().pointer(space).bits);
        (is_whole && body[counter].op == Op::Phi).then_some(Self { base, index, counter, factor })
    }
}

impl AddressStepper {
    /// Steps addresses in `spaces`. Those of variables that could live in registers are best left alone.
    pub fn run(&mut self, module: &Module, body: &mut Body, spaces: &[u32]) {
        if !body.all_instructions().any(|it| Scaled::of(module, body, it, spaces).is_some()) {
            return;
        }
        self.nest.compute(body);
        self.pointers.reset(self.nest.loops.all().len(), 0);
        for &block in self.nest.graph.order() {
            let of = self.nest.loops.innermost(block);
            if of == Loop::NONE || !self.nest.runs_every_turn(block, of) || !self.nest.is_enterable(body, of)
            {
                continue;
            }
            let scaled = |&it: &Value| Some((it, Scaled::of(module, body, it, spaces)?));
            for (address, scaled) in body.instructions(block).iter().filter_map(scaled).collect::<Vec<_>>() {
                if self.pointers[of] < MOST_POINTERS && step(&self.nest, body, of, address, &scaled).is_some()
                {
                    self.pointers[of] += 1;
                }
            }
        }
    }
}

/// Gives the loop a pointer that equals `address`, unless its counter is no plain one of that loop.
fn step(nest: &Nest, body: &mut Body, of: Loop, address: Value, scaled: &Scaled) -> Option<()> {
    let (&Scaled { base, index, counter, factor }, header) = (scaled, nest.loops.header(of));
    let phis = Some(body.phis(header)).filter(|phis| phis.len() <= MOST_PHIS)?;
    if !phis.contains(&counter) || body.operands(counter).len() != 2 || !nest.is_invariant(base, of) {
        return None;
    }
    let edge = |round| body.incoming(counter).find(|it| nest.goes_round(it.1, of) == round);
    let ((start, entry), (next, latch)): ((Value, Block), _) = (edge(false)?, edge(true)?);
    let Instruction { op: Op::Add, slots: [stepped, by, _], .. } = body[next] else { return None };
    let by = body[by].as_scalar().filter(|_| stepped == counter && body.successors(latch).len() <= 2)?;

    // The first address may never be used, and the last is one too far, so neither promises anything.
    let (model, scaling) = (body[address], body[index]);
    let like_model = |body: &mut Body, operands: [Value; 2]| {
        let record = match model.op {
            Op::PtrAdd => Instruction::new(Op::PtrAdd, model.ty, operands),
            op => body.pooled(op, model.ty, operands).with_payload(model.payload()),
        };
        body.add(record.with_origin(model.origin))
    };
    let first_index = Instruction::new(scaling.op, scaling.ty, [start, scaling.slots[1]]);
    let first_index = body.add(first_index.with_origin(scaling.origin));
    let first = like_model(body, [base, first_index]);
    let [stride, zero] = [by.wrapping_mul(factor), 0].map(|number| body.scalar(scaling.ty, number));
    let moved = like_model(body, [base, stride]);
    let record = body.phi(model.ty, &[(first, entry), (moved, latch)]);
    let pointer = body.add(record.with_origin(model.origin));
    body.operands_mut(moved)[0] = pointer;
    body[address] = Instruction::new(Op::PtrAdd, model.ty, [pointer, zero]).with_origin(model.origin);

    nest::append(body, entry, [first_index, first]);
    nest::append(body, latch, [moved]);
    let instructions: Vec<_> =
        [pointer].into_iter().chain(body.instructions(header).iter().copied()).collect();
    body.set_instructions(header, instructions);
    Some(())
}
