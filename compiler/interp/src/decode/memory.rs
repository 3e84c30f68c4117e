//! Loads, stores and the stack. Threads take turns only between blocks, so an atomic needs no more than these.

use outrigger_ir::kernel::Space;
use outrigger_ir::{Align, Instruction, IntPredicate, Op, Result, RmwOperation, Type};

use super::Decoder;
use crate::code::{Access, Step};
use crate::shape::{Place, check_size};
use crate::words;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Direction {
    Load,
    Store,
}
use Direction::{Load, Store};

impl Decoder<'_> {
    pub(super) fn access(&mut self, record: &Instruction, to: Place, operands: &[Place]) -> Result<()> {
        let (module, align) = (self.module, record.align());
        match (record.op, operands) {
            (Op::Load | Op::AtomicLoad, &[address]) => self.transfer(Load, to, address, align)?,
            (Op::Store | Op::AtomicStore, &[value, address]) => {
                self.transfer(Store, value, address, align)?
            }
            (op @ (Op::LoadZExt | Op::LoadSExt), &[address]) => {
                let narrow = self.temporary(Type::int(record.payload()))?;
                self.transfer(Load, narrow, address, align)?;
                self.scalar(if op == Op::LoadZExt { Op::ZExt } else { Op::SExt }.into(), to, &[narrow]);
            }
            (Op::StoreTrunc, &[value, address]) => {
                let narrow = self.compute(Op::Trunc, Type::int(record.payload()), &[value])?;
                self.transfer(Store, narrow, address, align)?;
            }
            (Op::AtomicRmw, &[address, operand]) => {
                self.transfer(Load, to, address, align)?;
                let new = self.modified(self.body.atomic(record).operation, to, operand)?;
                self.transfer(Store, new, address, Align::NONE)?;
            }
            (Op::CmpXchg, &[address, expected, new]) => {
                let (old, success) = (self.shapes.member(to, 0)?, self.shapes.member(to, 1)?);
                self.transfer(Load, old, address, align)?;
                let equal =
                    self.compare(IntPredicate::Eq, self.shapes.lane(old, 0), self.shapes.lane(expected, 0))?;
                self.copy(success, equal)?;
                self.when(equal, |decoder| decoder.transfer(Store, new, address, Align::NONE))?;
            }
            (Op::Fence, _) => {}
            (Op::MaskedLoad | Op::Gather | Op::ExpandLoad, &[address, mask, rest]) => {
                self.copy(to, rest)?;
                self.masked(Load, record.op == Op::ExpandLoad, to, address, mask)?;
            }
            (Op::MaskedStore | Op::Scatter | Op::CompressStore, &[value, address, mask]) => {
                self.masked(Store, record.op == Op::CompressStore, value, address, mask)?;
            }
            (Op::MemCpy | Op::MemMove, &[to, from, length]) => {
                self.emit(Step::CopyMemory { to: to.slot, from: from.slot, length: length.slot });
            }
            (Op::MemSet, &[to, byte, length]) => {
                self.emit(Step::FillMemory { to: to.slot, byte: byte.slot, length: length.slot });
            }
            (Op::Alloca, &[count]) => {
                let ty = record.type_payload();
                let logarithm = align.bytes().unwrap_or_else(|| module.preferred_align_of(ty)).ilog2() as u8;
                let size = self.number(module.size_of(ty));
                self.emit(Step::Allocate { to: to.slot, count: count.slot, size, logarithm });
            }
            (Op::StackSave, _) => self.emit(Step::SaveStack { to: to.slot }),
            (Op::StackRestore, &[from]) => self.emit(Step::RestoreStack { from: from.slot }),
            // The IR lets both be null where they can't be told.
            (Op::FrameAddress | Op::ReturnAddress, _) => {
                let null = self.integer(to.ty, 0);
                self.copy(to, null)?;
            }
            (Op::VaStart | Op::VaCopy | Op::VaArg, &[list, ..]) => {
                self.variadic(record.op, to, list, operands)?
            }
            (op, _) => return Err(self.unsupported(op)),
        }
        Ok(())
    }

    /// Loads or stores a value of any type.
    fn transfer(&mut self, direction: Direction, value: Place, address: Place, align: Align) -> Result<()> {
        let shapes = self.shapes;
        if let Some(bytes @ 2..) = align.bytes().filter(|_| self.program.check_alignment) {
            self.emit(Step::CheckAlignment { address: address.slot, logarithm: bytes.ilog2() as u8 });
        }
        let space = self.program.dialect.and_then(|dialect| dialect.space(address.ty.address_space()?));
        if let Some(space) = space.filter(|&space| space != Space::Generic) {
            self.emit(Step::CheckSpace { address: address.slot, space });
        }
        for member in shapes.members(value)? {
            let (vector, offset) =
                (member.place, check_size(member.offset / 8).map(|_| member.offset as u32)?);
            if shapes.bits(vector.ty).is_multiple_of(8) || !vector.ty.is_vector() {
                for (index, lane) in (0..).zip(shapes.lanes(vector)) {
                    self.transfer_scalar(direction, lane, address, offset + index * (lane.bits() / 8));
                }
                continue;
            }
            let packed = self.temporary(Type::int(check_size(self.module.layout().bits(vector.ty))?))?;
            if direction == Store {
                self.reinterpret(packed, vector)?;
            }
            self.transfer_scalar(direction, packed, address, offset);
            if direction == Load {
                self.reinterpret(vector, packed)?;
            }
        }
        Ok(())
    }

    fn transfer_scalar(&mut self, direction: Direction, scalar: Place, address: Place, offset: u32) {
        let (bytes, big_endian) = (scalar.bits().div_ceil(8), self.module.layout().big_endian);
        for (value, start) in (scalar.slot..).zip((0..bytes).step_by(8)) {
            let size = (bytes - start).min(8);
            let offset = offset + if big_endian { bytes - start - size } else { start };
            let access = Access { value, address: address.slot, offset, size: size as u8 };
            self.emit(if direction == Load { Step::Load(access) } else { Step::Store(access) });
        }
        if direction == Load && !scalar.bits().is_multiple_of(8) {
            let last = scalar.range().end as u32 - 1;
            self.emit(Step::Truncate { to: last, from: last, unused: words::unused(scalar.bits()) });
        }
    }

    /// Loads or stores the lanes that `mask` picks. If `dense`, the others take no room in memory.
    fn masked(
        &mut self,
        direction: Direction,
        dense: bool,
        vector: Place,
        address: Place,
        mask: Place,
    ) -> Result<()> {
        let (shapes, size) = (self.shapes, self.module.store_size(vector.ty.lane()));
        let next = self.temporary(address.ty.lane())?;
        self.copy(next, address)?;
        for (index, lane) in (0..).zip(shapes.lanes(vector)) {
            if address.ty.is_vector() {
                self.copy(next, shapes.lane(address, index))?;
            } else if !dense {
                self.advance(next, address, u64::from(index) * size)?;
            }
            self.when(shapes.lane(mask, index), |decoder| {
                decoder.transfer_scalar(direction, lane, next, 0);
                decoder.advance(next, next, size)
            })?;
        }
        Ok(())
    }

    /// What `atomicrmw` stores.
    fn modified(&mut self, operation: RmwOperation, old: Place, operand: Place) -> Result<Place> {
        use RmwOperation::*;
        let (ty, new) = (old.ty, self.temporary(old.ty)?);
        let op = match operation {
            Xchg => return Ok(operand),
            Nand => {
                let (both, zero, one) =
                    (self.compute(Op::And, ty, &[old, operand])?, self.integer(ty, 0), self.integer(ty, 1));
                let ones = self.compute(Op::Sub, ty, &[zero, one])?;
                return self.compute(Op::Xor, ty, &[both, ones]);
            }
            UIncWrap | UDecWrap | USubCond => {
                let (zero, one) = (self.integer(ty, 0), self.integer(ty, 1));
                let (op, amount, otherwise) = match operation {
                    UIncWrap => (Op::Add, one, zero),
                    UDecWrap => (Op::Sub, one, operand),
                    _ => (Op::Sub, operand, old),
                };
                let stepped = self.compute(op, ty, &[old, amount])?;
                let predicate = if operation == USubCond { IntPredicate::Uge } else { IntPredicate::Ult };
                let steps =
                    self.compare(predicate, if operation == UDecWrap { stepped } else { old }, operand)?;
                self.select(new, steps, stepped, otherwise)?;
                return Ok(new);
            }
            _ => operation.op().ok_or_else(|| self.unsupported(Op::AtomicRmw))?,
        };
        self.lanewise(op.into(), new, &[old, operand]);
        Ok(new)
    }

    /// A `va_list` is a pointer to the next argument: see [`Shapes::variadic_size`](crate::shape::Shapes).
    fn variadic(&mut self, op: Op, to: Place, list: Place, operands: &[Place]) -> Result<()> {
        let next = self.temporary(Type::PTR)?;
        match op {
            Op::VaStart => self.emit(Step::Variadics { to: next.slot }),
            _ => self.transfer(Load, next, operands[operands.len() - 1], Align::NONE)?,
        }
        for leaf in self.shapes.leaves(to)? {
            let size = self.shapes.variadic_size(leaf);
            let padding = if self.module.layout().big_endian { size - leaf.bits().div_ceil(8) } else { 0 };
            self.transfer_scalar(Load, leaf, next, padding);
            self.advance(next, next, size.into())?;
        }
        self.transfer(Store, next, list, Align::NONE)
    }
}
