//! The contracts of the passes on machine IR, which `--verify-each` checks. Allocation has its own checker.

use outrigger_ir::analysis::{Dominators, Flow, Graph};
use outrigger_ir::{Block, Result, Table, bail};
use rustc_hash::FxHashSet;

use super::merge::is_same;
use super::{BlockLayout, Code, FrameExtent, FrameLayout, Function, Register};

/// After `select`: a variable has a recipe or one definition, which dominates its uses.
pub(crate) fn check_selection(function: &Function) -> Result<()> {
    let (mut graph, mut dominators) = (Graph::default(), Dominators::default());
    graph.compute(&function.code);
    dominators.compute(&graph);
    let mut homes: Table<Register, Option<Block>> = Table::default();
    homes.reset(function.register_count(), None);
    for &block in graph.order() {
        let mut fault = None;
        let mut visit = |variable: Register, defines: bool| {
            let is_available = function.recipe(variable).is_some()
                || homes[variable].is_some_and(|home| dominators.dominates(home, block));
            if defines && (is_available || homes[variable].replace(block).is_some())
                || !defines && !is_available
            {
                fault = Some(variable);
            }
        };
        function.parameters(block).iter().for_each(|&parameter| visit(parameter, true));
        for instruction in function.code.instructions(block) {
            function.each_use(instruction, |variable| visit(variable, false));
            function.each_result(instruction, |variable| visit(variable, true));
        }
        let copies = function.code.blocks[block].edges.range().flat_map(|edge| function.edge_copies(edge));
        copies.filter(|copy| !copy.1.is_physical()).for_each(|copy| visit(copy.1, false));
        if let Some(variable) = fault {
            bail!("in block {}, {variable:?} is defined again or used where it is not defined", block.0);
        }
    }
    Ok(())
}

/// After `frame`: outgoing arguments, slots and objects are aligned, apart, and inside the frame.
pub(crate) fn check_frame(function: &Function, slots: u32, layout: &FrameLayout) -> Result<()> {
    let frame = &function.frame;
    let objects =
        frame.objects.entries().map(|(object, &(size, alignment))| (layout.object(object), size, alignment));
    let mut places: Vec<_> = objects.chain((0..slots).map(|slot| (layout.slot(slot), 4, 4))).collect();
    places.sort_unstable();
    let mut end = u64::from(frame.outgoing);
    for (offset, size, alignment) in places {
        let offset = u64::from(offset);
        if offset < end || !offset.is_multiple_of(alignment) || offset + size > layout.size.into() {
            bail!("{size} bytes are misplaced at offset {offset} of the frame");
        }
        end = offset + size;
    }
    Ok(())
}

/// After `layout`: the order starts with the entry and has each reachable block once.
pub(crate) fn check_layout(code: &Code, layout: &BlockLayout) -> Result<()> {
    let mut graph = Graph::default();
    graph.compute_order(code);
    let [mut placed, mut reachable] = [layout.order(), graph.order()].map(<[Block]>::to_vec);
    placed.sort_unstable();
    reachable.sort_unstable();
    if placed != reachable || layout.order().first() != Some(&Block::ENTRY) {
        bail!("the blocks' order loses or repeats one, or doesn't start with the entry");
    }
    // Only a cycle of empty blocks has no other end for an edge to go to.
    let is_skipped = |&block: &Block| {
        code.instructions(block).is_empty() && matches!(*code.successors(block), [next] if next != block)
    };
    match placed.into_iter().find(is_skipped) {
        Some(empty) => bail!("an edge still leads to the empty block {}", empty.0),
        None => Ok(()),
    }
}

/// After `layout`: each path runs the instructions that it ran `before` tails were merged and returns copied.
pub(crate) fn check_paths(function: &Function, before: &Code, after: &Code) -> Result<()> {
    // A place in each code, as a block and the number of its instructions that have run.
    let mut pending = vec![[(Block::ENTRY, 0); 2]];
    let mut seen = FxHashSet::default();
    while let Some(places @ [(old, old_done), (new, new_done)]) = pending.pop() {
        if !seen.insert(places) {
            continue;
        }
        let (old_rest, new_rest) =
            (&before.instructions(old)[old_done..], &after.instructions(new)[new_done..]);
        let same =
            old_rest.iter().zip(new_rest).take_while(|(a, b)| a == b || is_same(function, a, b)).count();
        let old_exits = (same == old_rest.len()).then(|| before.successors(old));
        let new_exits = (same == new_rest.len()).then(|| after.successors(new));
        match (old_exits, new_exits) {
            (Some(&[next]), _) => pending.push([(next, 0), (new, new_done + same)]),
            (_, Some(&[next])) => pending.push([(old, old_done + same), (next, 0)]),
            (Some(old_exits), Some(new_exits)) if old_exits.len() == new_exits.len() => {
                pending.extend(old_exits.iter().zip(new_exits).map(|(&old, &new)| [(old, 0), (new, 0)]));
            }
            _ => bail!("block {} doesn't do what block {} did", new.0, old.0),
        }
    }
    Ok(())
}

/// After `layout`: all paths into a block agree on whether they have made the frame, and none makes it twice.
pub(crate) fn check_extent(code: &Code, layout: &BlockLayout, extent: &FrameExtent) -> Result<()> {
    for &block in layout.order() {
        let expects_frame = |next: Block| extent.covers(next) && !extent.starts_at(next);
        if let Some(next) =
            code.successors(block).iter().find(|&&next| expects_frame(next) != extent.covers(block))
        {
            bail!("blocks {} and {} disagree on whether the frame stands", block.0, next.0);
        }
    }
    Ok(())
}
