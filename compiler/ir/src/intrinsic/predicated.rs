//! The `vp.*` intrinsics, whose last arguments are a mask and a count of the lanes that are on. A lane that is
//! off is poison in the result, so most are the plain operation.

use super::table::{self, Lowering};
use super::{arithmetic, vector};
use crate::expansion::{Expansion, MALFORMED, Made};
use crate::{Instruction, IntPredicate, Op, Type, Value};

pub(super) fn find(name: &str) -> Option<Lowering> {
    use Lowering::{Lanes, Operation, Predicated, PredicatedReduction};
    if let Some(name) = name.strip_prefix("reduce.") {
        return table::reduction(name).map(PredicatedReduction);
    }
    Some(match name {
        "abs" => Predicated(Op::Abs),
        "ctlz" => Predicated(Op::Ctlz),
        "cttz" => Predicated(Op::Cttz),
        "roundtozero" => Predicated(Op::FTrunc),
        "lrint" | "llrint" => Lanes(|e| ignoring_mask(e, |e| arithmetic::round_to_integer(e, Op::RoundEven))),
        "is.fpclass" => Lanes(|e| ignoring_mask(e, arithmetic::is_class)),
        "fcmp" => Lanes(|e| ignoring_mask(e, arithmetic::constrained_comparison)),
        "icmp" => Lanes(|e| ignoring_mask(e, comparison)),
        "select" | "merge" => Lanes(merge),
        "load" => Lanes(|e| access(e, Op::MaskedLoad)),
        "gather" => Lanes(|e| access(e, Op::Gather)),
        "store" => Lanes(|e| access(e, Op::MaskedStore)),
        "scatter" => Lanes(|e| access(e, Op::Scatter)),
        "strided.load" => Lanes(|e| strided(e, Op::Gather)),
        "strided.store" => Lanes(|e| strided(e, Op::Scatter)),
        _ => match table::instruction(name).map(Operation).or_else(|| table::plain(name))? {
            Operation(op) => Predicated(op),
            _ => return None,
        },
    })
}

/// Takes off the last two arguments, and gives the lanes that both leave on.
fn take_mask(e: &mut Expansion) -> Made {
    let (count, mask) = e.arguments.pop().zip(e.arguments.pop()).ok_or(MALFORMED)?;
    let counted = vector::first_lanes(e, count, e.lanes(mask)?)?;
    e.op(Op::And, [mask, counted])
}

fn ignoring_mask(e: &mut Expansion, plain: impl FnOnce(&mut Expansion) -> Made) -> Made {
    e.arguments.pop().zip(e.arguments.pop()).ok_or(MALFORMED)?;
    plain(e)
}

pub(super) fn operation(e: &mut Expansion, op: Op) -> Made {
    match op {
        Op::UDiv | Op::SDiv | Op::URem | Op::SRem => {
            let (mask, [a, b]) = (take_mask(e)?, e.arguments()?);
            let harmless = e.int(e.ty, 1)?;
            let divisor = e.select(mask, b, harmless)?;
            e.op(op, [a, divisor])
        }
        Op::Abs | Op::Ctlz | Op::Cttz => ignoring_mask(e, |e| arithmetic::without_poison_flag(e, op)),
        _ => ignoring_mask(e, |e| table::operation(e, op)),
    }
}

fn comparison(e: &mut Expansion) -> Made {
    let [left, right, predicate] = e.arguments()?;
    e.compare(IntPredicate::from_keyword(e.text(predicate)?).ok_or(MALFORMED)?, left, right)
}

fn merge(e: &mut Expansion) -> Made {
    let [mask, then, otherwise, count] = e.arguments()?;
    // A lane past the count takes `otherwise` even if its mask is poison.
    let (counted, off) = (vector::first_lanes(e, count, e.lanes(mask)?)?, e.int(e.type_of(mask), 0)?);
    let mask = e.select(counted, mask, off)?;
    e.select(mask, then, otherwise)
}

pub(super) fn reduction(e: &mut Expansion, op: Op) -> Made {
    let (mask, [start, vector]) = (take_mask(e)?, e.arguments()?);
    let ty = e.type_of(vector);
    let neutral = match op {
        Op::Add | Op::Xor => e.int(ty, 0)?,
        Op::Mul => e.int(ty, 1)?,
        Op::FAdd => e.float(ty, -0.0)?,
        Op::FMul => e.float(ty, 1.0)?,
        _ => e.splat(start, e.lanes(vector)?)?,
    };
    let lanes = e.select(mask, vector, neutral)?;
    if matches!(op, Op::FAdd | Op::FMul) {
        e.arguments[1] = lanes;
        return Lowering::Reduction(op).apply(e);
    }
    let folded = e.reduce(op, lanes)?;
    e.op(op, [start, folded])
}

fn access(e: &mut Expansion, op: Op) -> Made {
    let mask = take_mask(e)?;
    let operands: [Value; 3] = match e.arguments[..] {
        [address] if !op.has_effect() => [address, mask, e.poison(e.ty)],
        [value, address] if op.has_effect() => [value, address, mask],
        _ => return Err(MALFORMED),
    };
    e.emit(Instruction::new(op, e.ty, operands).with_align(e.alignment(op.has_effect().into())))
}

fn strided(e: &mut Expansion, op: Op) -> Made {
    let position = usize::from(op.has_effect());
    let Some(&[base, stride, mask, _]) = e.arguments.get(position..) else { return Err(MALFORMED) };
    let lanes = e.lanes(mask)?;
    let stride = e.resize(Op::SExt, stride, Type::I64)?;
    let (steps, strides) = (e.steps(Type::I64, lanes)?, e.splat(stride, lanes)?);
    let offsets = e.op(Op::Mul, [steps, strides])?;
    e.arguments[position] = e.element(Type::I8, base, offsets)?;
    e.arguments.remove(position + 1);
    access(e, op)
}
