//! The table that answers most questions to the rules: common operations on legal scalars.

use outrigger_ir::{Body, Instruction, Op, Type};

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
        for Rule { kind, operations } in self.own.of(op).iter().chain(self.shared.of(op)) {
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
    #[inline]
    pub(crate) fn is_plain(&self, body: &Body, record: &Instruction) -> bool {
        let plain = &self.plain[record.op as usize];
        let operands = &record.slots[..usize::from(plain.arity)];
        let first = operands.first().map_or(Type::VOID, |&first| body.ty(first));
        let subject = scalar_mask(record.ty) & plain.subjects[0] | scalar_mask(first) & plain.subjects[1];
        let is_aligned = || {
            let ty = if record.op == Op::Load { record.ty } else { first };
            record.align().bytes() >= Some(self.module.store_size(ty))
        };
        (subject & plain.always == subject && subject != 0 || subject & plain.if_aligned != 0 && is_aligned())
            && self.are_plain(body, record.ty, operands)
            && (record.op != Op::PtrAdd || body.ty(record.slots[1]) == self.index_type(record.ty))
    }

    /// Whether a result and some operands are all legal scalars, and none is a constant of the module.
    #[inline]
    pub(crate) fn are_plain(&self, body: &Body, result: Type, operands: &[outrigger_ir::Value]) -> bool {
        let is_legal = |ty| scalar_mask(ty) & self.rules.types.scalars() != 0;
        let is_plain = |record: &Instruction| is_legal(record.ty) & (record.op != Op::Constant);
        operands.iter().fold(is_legal(result), |all, &operand| all & is_plain(&body[operand]))
    }
}
