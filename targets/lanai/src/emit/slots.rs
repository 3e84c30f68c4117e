//! Delay slots. Each gets an instruction from before its jump if one can move there, else one from where
//! the jump may lead, made conditional if the other way must not run it, and else a `nop`.

use outrigger_ir::Span;

use super::step::{FLAGS, Resources, Step, resource};
use super::{Exit, Piece};
use crate::isa::Register;

/// How far from a jump, or from a block's start, an instruction is sought.
const REACH: usize = 8;

pub(super) fn fill(pieces: &mut [Piece], steps: &mut [Step]) {
    pieces.iter_mut().for_each(|piece| fill_from_before(piece, steps));
    (0..pieces.len()).for_each(|position| absorb_detour(pieces, position));
    for position in 0..pieces.len() {
        if pieces[position].filled == 0 {
            fill_from_after(pieces, position, steps);
        }
    }
}

/// The position of the first of `candidates` that can move past those before it in that order, and past an
/// instruction that reads `reads`, and that `is_fit`.
#[inline]
fn movable<'a>(
    candidates: impl Iterator<Item = &'a Step>,
    mut reads: Resources,
    is_fit: impl Fn(&Step) -> bool,
) -> Option<usize> {
    let mut writes = 0;
    candidates.take(REACH).take_while(|step| !step.is_fixed()).position(|step| {
        let is_free = !step.depends_on(reads, writes) && is_fit(step);
        (reads, writes) = (reads | step.reads, writes | step.writes);
        is_free
    })
}

/// Moves instructions to the end of the piece, and counts them as its slots' instead.
fn fill_from_before(piece: &mut Piece, steps: &mut [Step]) {
    const SP: Resources = resource(Register::SP);
    let (reads, room) = match piece.exit {
        Exit::Jump => (0, 1),
        Exit::Branch(_) => (FLAGS, 1),
        Exit::Away(jump) => (jump.reads, 1),
        // One of the two slots frees the frame, unless the load itself can.
        Exit::Return { frame } => (SP, if frame == 0 { 2 } else { 1 }),
        Exit::Fall => return,
    };
    while piece.filled < room {
        let own = &mut steps[piece.steps.range()];
        let is_second = piece.filled == 1;
        let Some(back) = movable(own.iter().rev(), reads, |step| {
            !is_second || (step.reads | piece.slots[0].reads) & SP == 0
        }) else {
            return;
        };
        let position = own.len() - 1 - back;
        own[position..].rotate_left(1);
        piece.slots = [own[own.len() - 1], piece.slots[0]];
        piece.filled += 1;
        piece.steps.length -= 1;
    }
}

/// If one way from a branch runs a single instruction and jumps on, puts that in the branch's slot and goes there.
fn absorb_detour(pieces: &mut [Piece], position: usize) {
    let Piece { exit: Exit::Branch(condition), target, is_likely_taken, filled, .. } = pieces[position]
    else {
        return;
    };
    let next = position + 1;
    for (detour, other, condition, is_likely) in
        [(target, next, condition, is_likely_taken), (next, target, condition.inverted(), !is_likely_taken)]
    {
        let own = pieces[detour];
        let is_single =
            matches!(own.exit, Exit::Jump) && (own.entries, own.steps.length, own.filled) == (1, 0, 1);
        // An instruction that gives up the slot costs the other way one more.
        if is_single
            && (other == next || other == next + 1)
            && (filled == 0 || is_likely)
            && let Some(step) = own.slots[0].only_if(condition, pieces[other].live_in)
        {
            (pieces[detour].exit, pieces[detour].filled, pieces[detour].entries) = (Exit::Fall, 0, 0);
            let branch = &mut pieces[position];
            branch.steps.length += u32::from(filled);
            (branch.exit, branch.target, branch.slots[0], branch.filled) =
                (Exit::Branch(condition), own.target, step, 1);
            return;
        }
    }
}

fn fill_from_after(pieces: &mut [Piece], position: usize, steps: &mut [Step]) {
    let (target, next) = (pieces[position].target, position + 1);
    let filled = match pieces[position].exit {
        Exit::Jump => take_from_target(pieces, position, steps, |_| true),
        Exit::Branch(condition) => {
            let (if_taken, if_not) = (pieces[target].live_in, pieces[next].live_in);
            let from_next = |pieces: &mut [Piece], steps: &mut [Step]| {
                let guarded = |step: &Step| step.only_if(condition.inverted(), if_taken);
                take(&mut pieces[next], steps, |it| guarded(it).is_some()).as_ref().and_then(guarded)
            };
            let from_target = |pieces: &mut [Piece], steps: &mut [Step]| {
                let guarded = |step: &Step| step.only_if(condition, if_not);
                take_from_target(pieces, position, steps, |it| guarded(it).is_some())
                    .as_ref()
                    .and_then(guarded)
            };
            match pieces[position].is_likely_taken {
                true => from_target(pieces, steps).or_else(|| from_next(pieces, steps)),
                false => from_next(pieces, steps).or_else(|| from_target(pieces, steps)),
            }
        }
        _ => None,
    };
    if let Some(step) = filled {
        (pieces[position].slots[0], pieces[position].filled) = (step, 1);
    }
}

/// Takes an instruction out of a piece that has only one way in.
fn take(piece: &mut Piece, steps: &mut [Step], is_fit: impl Fn(&Step) -> bool) -> Option<Step> {
    let own = &mut steps[piece.steps.range()];
    let position = movable(own.iter(), 0, is_fit).filter(|_| piece.entries == 1)?;
    own[..=position].rotate_right(1);
    piece.steps = Span { start: piece.steps.start + 1, length: piece.steps.length - 1 };
    piece.live_in |= own[0].writes;
    Some(own[0])
}

/// Takes an instruction from a jump's target, or copies its first one and has the jump go past that.
fn take_from_target(
    pieces: &mut [Piece],
    position: usize,
    steps: &mut [Step],
    is_fit: impl Fn(&Step) -> bool,
) -> Option<Step> {
    let target = &mut pieces[pieces[position].target];
    if target.entries == 1 {
        return take(target, steps, is_fit);
    }
    let first = *steps[target.steps.range()].first().filter(|first| !first.is_fixed() && is_fit(first))?;
    pieces[position].skips_first = true;
    Some(first)
}
