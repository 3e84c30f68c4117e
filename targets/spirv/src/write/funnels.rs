//! One `OpPhi` can list only so many edges. Where more meet, they first meet in groups, in blocks of their own.

use outrigger_ir::{Block, Body, Instruction, Op, Type};
use rustc_hash::FxHashMap;

use crate::module::INSTRUCTION_WORDS;

/// Each takes two words, after the three that an instruction with a result starts with.
pub(super) const PHI_EDGES: usize = (INSTRUCTION_WORDS - 3) / 2;

/// Adds funnels before each block whose phis have too many edges.
pub(super) fn add(body: &mut Body) {
    for block in body.blocks().collect::<Vec<_>>() {
        if body.phis(block).first().is_some_and(|&phi| body.operands(phi).len() > PHI_EDGES) {
            add_before(body, block);
        }
    }
}

fn add_before(body: &mut Body, join: Block) {
    let phis = body.phis(join).to_vec();
    let (mut funnels, mut groups) = (Vec::new(), FxHashMap::default());
    for from in body.incoming_blocks(phis[0]).to_vec() {
        // An `indirectbr` can go only to the block whose address it was given.
        if groups.contains_key(&from) || body[body.terminator(from)].op == Op::IndirectBr {
            continue;
        }
        let group = groups.len() / PHI_EDGES;
        if group == funnels.len() {
            funnels.push((body.add_block(), Vec::new()));
        }
        groups.insert(from, group);
        body.successors_mut(from).iter_mut().filter(|to| **to == join).for_each(|to| *to = funnels[group].0);
    }
    for phi in phis {
        let Instruction { ty, origin, .. } = body[phi];
        let (mut direct, mut grouped) = (Vec::new(), vec![Vec::new(); funnels.len()]);
        for edge in body.incoming(phi) {
            groups.get(&edge.1).map_or(&mut direct, |&group| &mut grouped[group]).push(edge);
        }
        for ((funnel, instructions), edges) in funnels.iter_mut().zip(grouped) {
            let record = body.phi(ty, &edges).with_origin(origin);
            direct.push((*instructions.push_mut(body.add(record)), *funnel));
        }
        body[phi] = body.phi(ty, &direct).with_origin(origin);
    }
    for (funnel, mut instructions) in funnels {
        instructions.push(body.add(Instruction::new(Op::Br, Type::VOID, [])));
        body.set_instructions(funnel, instructions);
        body.set_successors(funnel, [join]);
    }
}
