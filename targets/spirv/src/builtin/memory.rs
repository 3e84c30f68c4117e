//! Scopes, orders and fence flags, between OpenCL C's numbers and SPIR-V's. Constants stay constants.

use outrigger_ir::{Result, Type};
use spirv::{MemorySemantics, Op, Scope};

use super::Emitter;

pub(crate) const ACQUIRE: u32 = MemorySemantics::ACQUIRE.bits();
pub(crate) const RELEASE: u32 = MemorySemantics::RELEASE.bits();
pub(crate) const ACQUIRE_RELEASE: u32 = MemorySemantics::ACQUIRE_RELEASE.bits();
pub(crate) const SEQUENTIAL: u32 = MemorySemantics::SEQUENTIALLY_CONSISTENT.bits();
/// The bits of semantics that give the order.
pub(crate) const ANY_ORDER: u32 = ACQUIRE | RELEASE | ACQUIRE_RELEASE | SEQUENTIAL;
pub(super) const BOTH_MEMORIES: u32 =
    MemorySemantics::WORKGROUP_MEMORY.bits() | MemorySemantics::CROSS_WORKGROUP_MEMORY.bits();

/// Pairs of a number in OpenCL C and one in SPIR-V. The first is the strongest, and stands for any other number.
type Pairs = [[u32; 2]; 5];

const SCOPES: Pairs = [
    [3, Scope::CrossDevice as u32],
    [2, Scope::Device as u32],
    [1, Scope::Workgroup as u32],
    [4, Scope::Subgroup as u32],
    [0, Scope::Invocation as u32],
];

const ORDERS: Pairs = [[5, SEQUENTIAL], [4, ACQUIRE_RELEASE], [3, RELEASE], [2, ACQUIRE], [0, 0]];

/// Fence flags, and how far to the left their bits stand in semantics: local and global memory, then images.
const FLAGS: [(u32, u32); 2] = [(0b011, 8), (0b100, 9)];

/// The side of a pair that a number is translated to.
#[derive(Clone, Copy)]
pub(super) enum Towards {
    OpenCl,
    Spirv,
}

/// `a op b` on `uint`s.
fn combine<E: Emitter>(out: &mut E, op: Op, a: E::Id, b: E::Id) -> Result<E::Id> {
    let folded = out.known(a).zip(out.known(b)).and_then(|(a, b)| match op {
        Op::BitwiseAnd => Some(a & b),
        Op::BitwiseOr => Some(a | b),
        Op::ShiftLeftLogical => a.checked_shl(b as u32),
        Op::ShiftRightLogical => a.checked_shr(b as u32),
        _ => None,
    });
    match folded {
        Some(bits) => out.constant(Type::I32, bits),
        None => out.core(op, Type::I32, &[a, b]),
    }
}

pub(super) fn apply<E: Emitter>(out: &mut E, op: Op, value: E::Id, constant: u32) -> Result<E::Id> {
    let constant = out.constant(Type::I32, constant.into())?;
    combine(out, op, value, constant)
}

pub(super) fn union<E: Emitter>(out: &mut E, a: E::Id, b: E::Id) -> Result<E::Id> {
    combine(out, Op::BitwiseOr, a, b)
}

fn look_up<E: Emitter>(out: &mut E, pairs: Pairs, towards: Towards, value: E::Id) -> Result<E::Id> {
    let (from, to) = (1 - towards as usize, towards as usize);
    if let Some(known) = out.known(value) {
        let pair = pairs.iter().find(|pair| u64::from(pair[from]) == known).unwrap_or(&pairs[0]);
        return out.constant(Type::I32, pair[to].into());
    }
    let strongest = out.constant(Type::I32, pairs[0][to].into())?;
    pairs[1..].iter().try_fold(strongest, |otherwise, pair| {
        let matches = out.constant(Type::I32, pair[from].into())?;
        let matches = out.core(Op::IEqual, Type::I1, &[value, matches])?;
        let translated = out.constant(Type::I32, pair[to].into())?;
        out.core(Op::Select, Type::I32, &[matches, translated, otherwise])
    })
}

pub(super) fn scope<E: Emitter>(out: &mut E, towards: Towards, scope: E::Id) -> Result<E::Id> {
    look_up(out, SCOPES, towards, scope)
}

pub(super) fn order<E: Emitter>(out: &mut E, towards: Towards, order: E::Id) -> Result<E::Id> {
    let order = match towards {
        Towards::OpenCl => apply(out, Op::BitwiseAnd, order, ANY_ORDER)?,
        Towards::Spirv => order,
    };
    look_up(out, ORDERS, towards, order)
}

pub(super) fn flags<E: Emitter>(out: &mut E, towards: Towards, flags: E::Id) -> Result<E::Id> {
    let [memories, images] = FLAGS.map(|(mask, distance)| {
        let (mask, shift) = match towards {
            Towards::OpenCl => (mask << distance, Op::ShiftRightLogical),
            Towards::Spirv => (mask, Op::ShiftLeftLogical),
        };
        let bits = apply(out, Op::BitwiseAnd, flags, mask)?;
        apply(out, shift, bits, distance)
    });
    union(out, memories?, images?)
}
