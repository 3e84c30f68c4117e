//! The actions that rules name. One that has nothing of its own for an operation expands it.

pub(crate) mod abi;
mod call;
pub(crate) mod narrow;
mod widen;

use outrigger_ir::{Op, Type, error};

use crate::expand::{atomic, expand};
use crate::rules::legality::Action;
use crate::sweep::{Operation, Term, Terms};

pub(crate) fn perform(operation: Operation<'_>, action: Action) -> Term<'_> {
    let performed = match action {
        Action::Legal if operation.op == Op::CmpXchg => Some(abi::place_with_parts(operation)),
        Action::Legal => Some(operation.sweep.place(operation.record)),
        Action::Widen(wide) => widen::widen(operation, wide),
        Action::Narrow(piece) => narrow::narrow(operation, piece),
        Action::Split(lanes) => split(operation, lanes),
        Action::Promote(wide) => promote(operation, wide),
        Action::Call(library) => call::call(operation, library),
        Action::Unshare => atomic::unshare(operation),
        Action::Expand => None,
        Action::Refuse(help) => {
            Some(operation.fail(error!("the target can't do `{}`", operation.query()).with_help(help)))
        }
    };
    performed.or_else(|| expand(operation)).unwrap_or_else(|| operation.gap())
}

/// Does an operation that treats each lane alike on vectors of `lanes` lanes, or on scalars.
pub(crate) fn split(operation: Operation<'_>, lanes: u32) -> Option<Term<'_>> {
    use Op::*;
    let (sweep, op, ty) = (operation.sweep, operation.op, operation.ty);
    let crosses_lanes =
        matches!(op, BitCast | Reduce | ReduceFrom | ShuffleVector | ExtractElement | InsertElement);
    if crosses_lanes || !op.is_pure() && !matches!(op, UDiv | SDiv | URem | SRem) {
        return None;
    }
    let chunk = |ty: Type| Type::vector(ty.lane(), lanes).filter(|_| lanes > 1).unwrap_or(ty.lane());
    let operands = operation.all_operands();
    let count = operands.iter().find_map(|operand| operand.ty.lanes())? / lanes;
    let spread = |operand: &Term<'_>| operand.ty.is_vector().then(|| chunk(operand.ty));
    let chunks: Vec<_> = operands.iter().map(|it| spread(it).map(|chunk| it.chunks(chunk))).collect();

    // Operations with two results give a pair of vectors.
    let halves = ty.is_aggregate().then(|| [0, 1].map(|index| sweep.member_type(ty, index)));
    let piece = halves.map_or(chunk(ty), |halves| sweep.module.types.tuple(&halves.map(chunk)));
    let results: Terms<'_> = (0..count as usize)
        .map(|index| {
            let operands = operands
                .iter()
                .zip(&chunks)
                .map(|(&it, chunks)| chunks.as_ref().map_or(it, |all| all[index]));
            operation.again(piece, &operands.collect::<Terms<'_>>())
        })
        .collect();
    let Some([first, second]) = halves else { return Some(sweep.concatenate(ty, &results)) };
    let gather =
        |ty, index| sweep.concatenate(ty, &results.iter().map(|it| it.member(index)).collect::<Terms<'_>>());
    Some(operation.pair(gather(first, 0), gather(second, 1)))
}

/// Does arithmetic in a wider float type, and rounds the result.
fn promote(operation: Operation<'_>, wide: Type) -> Option<Term<'_>> {
    use Op::*;
    let (sweep, op, ty) = (operation.sweep, operation.op, operation.ty);
    // These would change a NaN's bits, or round twice.
    if !op.is_pure() || matches!(op, FNeg | FAbs | CopySign | IsFpClass | BitCast | Select | Freeze | FpTrunc)
    {
        return None;
    }
    let narrow = operation.query().find(Type::is_float)?;
    if op == FpExt {
        return (ty != wide).then(|| operation.operand(0).cast(FpExt, wide).cast(FpExt, ty));
    }
    let widened = |ty| if ty == narrow { wide } else { ty };
    let operands: Terms<'_> =
        operation.all_operands().iter().map(|it| it.cast(FpExt, widened(it.ty))).collect();
    if !ty.is_aggregate() {
        return Some(operation.again(widened(ty), &operands).cast(FpTrunc, ty));
    }
    let [first, second] = [0, 1].map(|index| sweep.member_type(ty, index));
    let both = operation.again(sweep.module.types.tuple(&[widened(first), widened(second)]), &operands);
    Some(operation.pair(both.member(0).cast(FpTrunc, first), both.member(1).cast(FpTrunc, second)))
}
