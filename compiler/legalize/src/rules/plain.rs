//! The table that answers most questions to the rules: common operations on legal scalars.

use outrigger_ir::{Body, Instruction, Op, Value};

use super::legality::{Legality, Subject};
use super::{Rule, RuleKind, Rules};
use crate::class::scalar_mask;

/// The scalar classes on which one operation is legal. Where this says no, the rules may still say yes.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Plain {
    always: u32,
    if_aligned: u32,
    /// All ones for each of the result and the first operand, if the rules look at its type.
    subjects: [u32; 2],
    arity: u8,
}

impl Rules {
    pub(super) fn plain_table(&self) -> Box<[Plain]> {
        Op::ALL.iter().map(|&op| self.plain(op).unwrap_or_default()).collect()
    }

    fn plain(&self, op: Op) -> Option<Plain> {
        let subjects = match Subject::of(op) {
            _ if Legality::has_canonical_form(op) && op != Op::PtrAdd => return None,
            Subject::Result => [u32::MAX, 0],
            Subject::Operand(0) => [0, u32::MAX],
            Subject::Conversion => [u32::MAX; 2],
            _ => return None,
        };
        let mut plain = Plain { subjects, arity: op.arity()? as u8, ..Plain::default() };
        let legal = self.types.scalars();
        for Rule { kind, operations } in self.own.of(op).chain(self.shared.of(op)) {
            match kind {
                _ if *operations != u32::MAX => break,
                RuleKind::Split | RuleKind::Scalarize => continue,
                RuleKind::Legal(types) => plain.always |= legal & types.scalars(),
                RuleKind::LegalIfAligned(types) if matches!(op, Op::Load | Op::Store) => {
                    plain.if_aligned |= legal & types.scalars();
                }
                RuleKind::Keep => plain.always = legal,
                _ => break,
            }
            // Two lists don't make one for the two types of a conversion.
            if subjects == [u32::MAX; 2] {
                break;
            }
        }
        Some(plain)
    }
}

impl Legality<'_> {
    /// Whether the table shows that an instruction is legal, and none of its operands needs lowering.
    #[inline(always)]
    pub(crate) fn is_plain(&self, body: &Body, record: &Instruction) -> bool {
        let plain = &self.plain[record.op as usize];
        let Some((&first, rest)) = record.slots[..usize::from(plain.arity)].split_first() else {
            return scalar_mask(record.ty) & plain.always != 0;
        };
        let (result, operand) = (scalar_mask(record.ty), self.plain_mask(&body[first]));
        let subject = result & plain.subjects[0] | operand & plain.subjects[1];
        let is_aligned = || {
            let ty = if record.op == Op::Load { record.ty } else { body.ty(first) };
            record.align().bytes() >= Some(self.module.layout().bits(ty).div_ceil(8))
        };
        (result & self.rules.types.scalars() != 0) & (operand != 0)
            && (subject & !plain.always == 0 || subject & plain.if_aligned != 0 && is_aligned())
            && self.are_plain(body, rest)
            && (record.op != Op::PtrAdd || body.ty(record.slots[1]) == self.index_type(record.ty))
    }

    /// Whether some operands are all legal scalars, and none is a constant of the module.
    #[inline(always)]
    pub(crate) fn are_plain(&self, body: &Body, operands: &[Value]) -> bool {
        operands.iter().all(|&operand| self.plain_mask(&body[operand]) != 0)
    }

    /// The class of such an operand, or else 0.
    #[inline(always)]
    fn plain_mask(&self, operand: &Instruction) -> u32 {
        if operand.op == Op::Constant { 0 } else { scalar_mask(operand.ty) & self.rules.types.scalars() }
    }
}
