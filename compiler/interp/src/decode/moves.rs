//! Operations that only move bits from one value to another.

use outrigger_ir::{AttributeKind, Instruction, Op, Result, Signature, bail};

use super::Decoder;
use crate::code::Step;
use crate::shape::Place;
use crate::words;

/// A register and a bit in it, as one number.
fn position(place: Place, bit: u64) -> u64 {
    u64::from(place.slot) * 64 + bit
}

impl Decoder<'_> {
    pub(super) fn rearrange(&mut self, record: &Instruction, to: Place, operands: &[Place]) -> Result<()> {
        let (shapes, body) = (self.shapes, self.body);
        let follow =
            |whole| body.numbers(record).iter().try_fold(whole, |it, &index| shapes.member(it, index));
        match (record.op, operands) {
            (Op::Freeze, &[from]) => self.copy(to, from)?,
            (Op::BitCast, &[from]) => self.reinterpret(to, from)?,
            (Op::Select, &[condition, yes, no]) if condition.ty.is_vector() => {
                for lane in 0..condition.ty.lanes().unwrap_or(1) {
                    let [to, condition, yes, no] = [to, condition, yes, no].map(|it| shapes.lane(it, lane));
                    self.select(to, condition, yes, no)?;
                }
            }
            (Op::Select, &[condition, yes, no]) => self.select(to, condition, yes, no)?,
            (Op::ExtractElement, &[vector, index]) => {
                let (lanes, words) = (vector.ty.lanes().unwrap_or(1), shapes.words(to.ty)?);
                self.emit(Step::Extract {
                    to: to.slot,
                    vector: vector.slot,
                    index: index.slot,
                    lanes,
                    words,
                });
            }
            (Op::InsertElement, &[vector, lane, index]) => {
                let (lanes, words) = (vector.ty.lanes().unwrap_or(1), shapes.words(lane.ty)?);
                self.copy(to, vector)?;
                self.emit(Step::Insert { vector: to.slot, from: lane.slot, index: index.slot, lanes, words });
            }
            (Op::ShuffleVector, &[first, second]) => {
                let lanes = first.ty.lanes().unwrap_or(1);
                for (to, &index) in shapes.lanes(to).zip(body.numbers(record)) {
                    match index / lanes {
                        which @ 0..2 => {
                            self.copy(to, shapes.lane([first, second][which as usize], index % lanes))?
                        }
                        _ => self.junk(to)?,
                    }
                }
            }
            (Op::ExtractValue, &[whole]) => self.copy(to, follow(whole)?)?,
            (Op::InsertValue, &[whole, member]) => {
                self.copy(to, whole)?;
                self.copy(follow(to)?, member)?;
            }
            (Op::Part, &[whole]) => self.part(record, to, whole)?,
            (Op::Join, pieces) => self.join(to, pieces)?,
            (op, _) => return Err(self.unsupported(op)),
        }
        Ok(())
    }

    pub(super) fn copy(&mut self, to: Place, from: Place) -> Result<()> {
        match self.shapes.words(to.ty)? {
            0 => {}
            1 => self.emit(Step::Copy { to: to.slot, from: from.slot }),
            count => self.emit(Step::CopyMany { to: to.slot, from: from.slot, count }),
        }
        Ok(())
    }

    pub(super) fn select(&mut self, to: Place, condition: Place, yes: Place, no: Place) -> Result<()> {
        for word in 0..self.shapes.words(to.ty)? {
            let choices = [yes.slot + word, no.slot + word];
            self.emit(Step::Select { to: to.slot + word, condition: condition.slot, choices });
        }
        Ok(())
    }

    pub(super) fn junk(&mut self, whole: Place) -> Result<()> {
        for leaf in self.shapes.leaves(whole)? {
            for (to, bit) in (leaf.slot..).zip((0..leaf.bits()).step_by(64)) {
                self.emit(Step::Junk { to, unused: words::unused((leaf.bits() - bit).min(64)) });
            }
        }
        Ok(())
    }

    fn copy_bits(&mut self, to: u64, from: u64, length: u64) {
        for done in (0..length).step_by(64) {
            let [(to, to_bit), (from, from_bit)] =
                [to, from].map(|it| ((it / 64 + done / 64) as u32, it as u8 % 64));
            self.emit(Step::CopyBits { to, to_bit, from, from_bit, length: (length - done).min(64) as u8 });
        }
    }

    /// Gives a scalar or vector the bits of another.
    pub(super) fn reinterpret(&mut self, to: Place, from: Place) -> Result<()> {
        let shapes = self.shapes;
        let widths = [to, from].map(|it| u64::from(shapes.bits(it.ty)));
        let lanes = [to, from].map(|it| it.ty.lanes().unwrap_or(1));
        if to.ty == from.ty || widths[0] == widths[1] && lanes[0] == lanes[1] && !from.ty.is_aggregate() {
            return self.copy(to, from);
        }
        self.junk(to)?;
        let (mut bit, end) = (0, self.module.layout().bits(to.ty).min(self.module.layout().bits(from.ty)));
        while bit < end {
            let [to, from] = [(to, 0), (from, 1)].map(|(whole, side)| {
                let lane = (bit / widths[side]) as u32;
                let lane = if self.module.layout().big_endian { lanes[side] - 1 - lane } else { lane };
                position(shapes.lane(whole, lane), bit % widths[side])
            });
            let length = (widths[0] - bit % widths[0]).min(widths[1] - bit % widths[1]);
            self.copy_bits(to, from, length);
            bit += length;
        }
        Ok(())
    }

    /// Whether the whole of an [`Op::Part`] has the attribute `kind`.
    fn is_extended(&self, part: &Instruction, kind: AttributeKind) -> bool {
        let (module, whole) = (self.module, part.slots[0]);
        match self.body[whole].op {
            Op::Argument => {
                module.attributes.has(module.signature(self.code.function).parameter(whole.0 as usize), kind)
            }
            op => op.is_call() && module.call_has(self.body, whole, |it: &Signature| it.result, kind),
        }
    }

    fn part(&mut self, record: &Instruction, piece: Place, whole: Place) -> Result<()> {
        let (shapes, start) = (self.shapes, record.payload());
        let signed = self.is_extended(record, AttributeKind::SignExt);
        if whole.ty.is_int()
            && piece.ty.is_int()
            && (signed || self.is_extended(record, AttributeKind::ZeroExt))
        {
            let wide = self.temporary(outrigger_ir::Type::int(whole.bits().max(start + piece.bits())))?;
            self.scalar(if signed { Op::SExt } else { Op::ZExt }.into(), wide, &[whole]);
            self.junk(piece)?;
            self.copy_bits(position(piece, 0), position(wide, start.into()), piece.bits().into());
            return Ok(());
        }
        self.junk(piece)?;
        for (piece, index) in shapes.lanes(piece).zip(record.leaf()..) {
            if let Some(leaf) = shapes.leaf(whole, index)? {
                let length = piece.bits().min(leaf.bits().saturating_sub(start));
                self.copy_bits(position(piece, 0), position(leaf, start.into()), length.into());
            }
        }
        Ok(())
    }

    fn join(&mut self, whole: Place, pieces: &[Place]) -> Result<()> {
        let (shapes, mut pieces) = (self.shapes, pieces.iter());
        self.junk(whole)?;
        for member in shapes.members(whole)? {
            let leaves: Vec<_> = shapes.lanes(member.place).collect();
            let (mut leaf, mut bit) = (0, 0);
            while leaf < leaves.len() {
                let Some(&piece) = pieces.next() else { bail!("`join` has too few pieces") };
                let length = shapes.bits(piece.ty).min(leaves[leaf].bits() - bit);
                for (from, &to) in shapes.lanes(piece).zip(&leaves[leaf..]) {
                    self.copy_bits(position(to, bit.into()), position(from, 0), length.into());
                }
                bit += length;
                if bit == leaves[leaf].bits() {
                    (leaf, bit) = (leaf + piece.ty.lanes().unwrap_or(1) as usize, 0);
                }
            }
        }
        Ok(())
    }
}
