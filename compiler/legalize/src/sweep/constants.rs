//! Constants: making and reading integers of any width, and lowering those of the module.

use std::ops::Range;

use num_bigint::{BigInt, BigUint};
use outrigger_ir::{Block, Body, ConstantId, ConstantKind, Expression, Instruction, Op, Type, Value, error};

use super::{Operation, Sweep, Term, Terms};
use crate::rules::legality::Form;

/// Lists the operands of phis that [`Sweep::lower_phi_constants`] must see.
pub(super) fn find_in_phis(body: &Body, found: &mut Vec<(Block, Value, usize)>) {
    found.clear();
    for &phi in body.blocks().flat_map(|block| body.phis(block)) {
        let edges = body.incoming(phi).enumerate().filter(|(_, (value, _))| body[*value].op == Op::Constant);
        found.extend(edges.map(|(edge, (_, from))| (from, phi, edge)));
    }
    found.sort_unstable();
}

impl<'s> Sweep<'s> {
    /// An integer of any width: `number`, sign-extended or truncated.
    #[inline]
    pub(crate) fn int(&'s self, ty: Type, number: i128) -> Term<'s> {
        match ty.int_bits() {
            Some(bits @ 65..) => self.wide_int(ty, bits, number),
            _ => self.detached(Instruction::scalar(ty, number as u64)),
        }
    }

    fn wide_int(&'s self, ty: Type, bits: u32, number: i128) -> Term<'s> {
        if self.is_legal(ty) {
            let wrapped = BigInt::from(number) & ((BigInt::from(1) << bits) - 1u8);
            return self.big(ty, wrapped.magnitude());
        }
        let piece = |(index, piece): (u32, Type)| {
            self.int(piece, number >> (index * piece.int_bits().unwrap_or(0)).min(i128::BITS - 1))
        };
        self.hold(ty, &(0..).zip(self.piece_types(ty)).map(piece).collect::<Terms<'_>>())
    }

    /// The integer or float with these bits, which must fit it.
    pub(crate) fn big(&'s self, ty: Type, number: &BigUint) -> Term<'s> {
        match self.form(ty) {
            _ if ty.scalar_bits() <= Some(64) => {
                self.detached(Instruction::scalar(ty, number.iter_u64_digits().next().unwrap_or(0)))
            }
            Form::Widened(piece) | Form::Softened(piece) => self.hold(ty, &[self.big(piece, number)]),
            Form::Narrowed(word) => {
                let bits = u64::from(word.int_bits().unwrap_or(1));
                let word_at = |index: u64| {
                    let mut part = BigUint::ZERO;
                    (0..bits).rev().for_each(|bit| part.set_bit(bit, number.bit(index * bits + bit)));
                    self.big(word, &part)
                };
                self.hold(ty, &(0..self.piece_types(ty).count() as u64).map(word_at).collect::<Terms<'_>>())
            }
            _ => {
                let constant = self.module.constants.bits(ty, number.clone());
                self.term(self.write(|body| body.constant(self.module, constant)))
            }
        }
    }

    pub(super) fn lower_constant_operands(&'s self, instruction: Value) {
        for index in 0..self.read(|body| body.operands(instruction).len()) {
            self.lower_operand(instruction, index);
        }
    }

    /// Where the old block's entries stand among the constant operands of phis.
    pub(super) fn phi_constants_from(&self) -> Range<usize> {
        let (block, entries) = (self.old_block.get(), &self.scratch.borrow().phi_constants);
        entries.partition_point(|entry| entry.0 < block)..entries.partition_point(|entry| entry.0 <= block)
    }

    /// Computes, before the old block ends, the constants that it hands to phis.
    pub(super) fn lower_phi_constants(&'s self) {
        for position in self.phi_constants_from() {
            let (_, phi, edge) = self.scratch.borrow().phi_constants[position];
            self.lower_operand(phi, edge);
        }
    }

    fn lower_operand(&'s self, instruction: Value, index: usize) {
        if let Some(constant) = self.read(|body| body[body.operands(instruction)[index]].as_constant()) {
            let lowered = self.lower_constant(constant);
            self.write(|body| body.operands_mut(instruction)[index] = lowered.value);
        }
    }

    fn lower_constant(&'s self, id: ConstantId) -> Term<'s> {
        if let Some(&lowered) = self.scratch.borrow().constants.get(&id) {
            return self.term(lowered);
        }
        let (module, constant) = (self.module, &self.module.constants[id]);
        let ty = constant.ty;
        self.vet_type(ty);
        let lowered = match &constant.kind {
            _ if self.has_failed() => self.poison(ty),
            _ if self.may_stay(id) => return self.term(self.write(|body| body.constant(module, id))),
            ConstantKind::Wide(bits) => self.big(ty, bits),
            ConstantKind::Expression(expression) => self.lower_expression(ty, expression),
            ConstantKind::DsoLocalEquivalent(global) | ConstantKind::NoCfi(global) => {
                self.term(self.write(|body| body.global(module, *global)))
            }
            ConstantKind::PointerAuthentication(_) => {
                self.fail(error!("the target can't sign pointers").with_help("compile without -fptrauth-*"));
                self.poison(ty)
            }
            _ => {
                let members = (0..self.member_count(ty)).map(|index| {
                    let ty = self.member_type(ty, index);
                    module
                        .constants
                        .member(id, index, ty)
                        .map_or_else(|| self.poison(ty), |it| self.lower_constant(it))
                });
                self.compose(ty, &members.collect::<Terms<'_>>())
            }
        };
        self.scratch.borrow_mut().constants.insert(id, lowered.value);
        lowered
    }

    fn lower_expression(&'s self, ty: Type, expression: &Expression) -> Term<'s> {
        let op = expression.op;
        let mut operands: Terms<'_> = expression.operands.iter().map(|&it| self.lower_constant(it)).collect();
        let mut record = Instruction { op, ..Instruction::new(Op::Poison, ty, []) };
        record = record.with_detail(expression.detail).with_flags(expression.flags);
        if op == Op::GetElementPtr {
            record = record.with_type_payload(expression.source);
        } else if let Some(arity) = op.arity().filter(|&arity| arity < operands.len()) {
            // A path or a mask.
            let rest: Terms<'_> = operands.drain(arity..).collect();
            let rest = if op == Op::ShuffleVector { rest[0].members() } else { rest };
            let numbers: Vec<_> = rest.iter().map(|it| it.small().map_or(u32::MAX, |it| it as u32)).collect();
            record = record.with_payload(self.write(|body| body.add_numbers(&numbers)));
        }
        Operation { sweep: self, record }.again(ty, &operands)
    }
}

impl Term<'_> {
    /// The bits of a constant of at most 64 bits.
    #[inline]
    pub(crate) fn scalar(self) -> Option<u64> {
        self.sweep.read(|body| body[self.value].as_scalar())
    }

    /// The value of a constant integer of any width, if it is below 2⁶⁴.
    #[inline]
    pub(crate) fn small(self) -> Option<u64> {
        if self.bits() <= 64 { self.scalar() } else { self.number()?.try_into().ok() }
    }

    /// The value of a constant integer of any width.
    pub(crate) fn number(self) -> Option<BigUint> {
        let record = self.record();
        if let Some(ConstantKind::Wide(number)) =
            record.as_constant().map(|it| &self.sweep.module.constants[it].kind)
        {
            return Some(number.clone());
        }
        if record.op != Op::Join {
            return record.as_scalar().map(BigUint::from);
        }
        let mut number = BigUint::ZERO;
        for (index, piece) in self.pieces().into_iter().enumerate().rev() {
            let (start, part) = (index as u64 * u64::from(piece.bits()), piece.number()?);
            let bits = part.bits().min(self.bits().into());
            (0..bits).rev().for_each(|bit| number.set_bit(start + bit, part.bit(bit)));
        }
        Some(number)
    }
}
