//! Values of illegal types, and the pieces that hold them.
//!
//! Such a value is a scalar constant, `undef`, `poison`, or a record that no block lists: a `Join` of its
//! pieces, or an `InsertElement` that says in which one piece it differs from a later value.

use outrigger_ir::{ConstantKind, Instruction, Op, Type, Value};

use super::{Sweep, Term, Terms};
use crate::rules::legality::Form;

impl<'s> Sweep<'s> {
    /// The value of an illegal type that has these pieces.
    pub(crate) fn hold(&'s self, ty: Type, pieces: &[Term<'s>]) -> Term<'s> {
        let join = |bits: u64, piece: &Term<'_>| Some(bits.unbounded_shl(piece.bits()) | piece.scalar()?);
        let scalar =
            ty.scalar_bits().filter(|&bits| bits <= 64).and_then(|_| pieces.iter().rev().try_fold(0, join));
        self.detached(match scalar {
            Some(bits) => Instruction::scalar(ty, bits),
            None => self.write(|body| body.pooled(Op::Join, ty, pieces.iter().map(|piece| piece.value))),
        })
    }

    /// The aggregate or vector with these members.
    pub(crate) fn compose(&'s self, ty: Type, members: &[Term<'s>]) -> Term<'s> {
        match self.form(ty) {
            Form::Legal => self.compose_legal(ty, members),
            Form::Split(piece) if piece.is_vector() => {
                let chunks = members.chunks(piece.lanes().unwrap_or(1) as usize);
                self.hold(ty, &chunks.map(|lanes| self.compose(piece, lanes)).collect::<Terms<'_>>())
            }
            _ => self.hold(ty, members),
        }
    }

    fn compose_legal(&'s self, ty: Type, members: &[Term<'s>]) -> Term<'s> {
        if ty.is_vector() && members.iter().all(|lane| lane.scalar().is_some()) {
            let lanes =
                members.iter().filter_map(|it| self.read(|body| body.as_constant(self.module, it.value)));
            let constant = self.module.constants.intern(ty, ConstantKind::Aggregate(lanes.collect()));
            return self.term(self.write(|body| body.constant(self.module, constant)));
        }
        (0..).zip(members).fold(self.poison(ty), |whole, (index, &member)| whole.with_member(index, member))
    }

    /// The vector made of these lanes, or of these shorter vectors.
    pub(crate) fn concatenate(&'s self, ty: Type, chunks: &[Term<'s>]) -> Term<'s> {
        match chunks[0].ty {
            chunk if chunk == ty => chunks[0],
            chunk if self.form(ty) == Form::Split(chunk) => self.hold(ty, chunks),
            chunk if chunk.is_vector() => {
                self.compose(ty, &chunks.iter().flat_map(|chunk| chunk.members()).collect::<Terms<'_>>())
            }
            _ => self.compose(ty, chunks),
        }
    }

    fn lane_index(&'s self, index: u32) -> Term<'s> {
        self.int(if self.is_legal(Type::I32) { Type::I32 } else { self.rules.word() }, index.into())
    }
}

impl<'s> Term<'s> {
    /// The pieces of a value of illegal type.
    pub(crate) fn pieces(self) -> Terms<'s> {
        let sweep = self.sweep;
        if self.is_joined() {
            return sweep.terms(&self.record());
        }
        (0..).zip(sweep.piece_types(self.ty)).map(|(index, ty)| self.piece(index, ty)).collect()
    }

    /// One piece, which is of type `ty`.
    pub(crate) fn piece(self, index: u32, ty: Type) -> Self {
        let sweep = self.sweep;
        if self.is_joined() {
            return sweep.term(sweep.read(|body| body.operands(self.value)[index as usize]));
        }
        let record = self.record();
        match record.as_scalar() {
            Some(bits) => sweep.int(ty, (bits >> (index * ty.int_bits().unwrap_or(0))).into()),
            None if record.op == Op::Undef => sweep.detached(Instruction { ty, ..record }),
            None => sweep.poison(ty),
        }
    }

    /// Whether it lists its pieces. One that has handed its list on to a later value gets a new one.
    fn is_joined(self) -> bool {
        self.sweep.write(|body| {
            let (mut newest, mut patches) = (body[self.value], Vec::new());
            while newest.op == Op::InsertElement {
                patches.push((body[newest.slots[2]].as_scalar().unwrap_or(0), newest.slots[1]));
                newest = body[newest.slots[0]];
            }
            if !patches.is_empty() {
                let mut pieces = body.operands_of(&newest).to_vec();
                patches.iter().rev().for_each(|&(index, piece)| pieces[index as usize] = piece);
                body[self.value] = body.pooled(Op::Join, self.ty, pieces);
            }
            newest.op == Op::Join
        })
    }

    /// The value that differs in one piece. It takes over the list, so a chain of inserts stays linear.
    fn with_piece(self, index: u32, piece: Self) -> Self {
        let sweep = self.sweep;
        let old = if self.is_joined() { self } else { sweep.hold(self.ty, &self.pieces()) };
        let (new, position) = (sweep.detached(old.record()), sweep.int(Type::I32, index.into()));
        sweep.write(|body| {
            let displaced = std::mem::replace(&mut body.operands_mut(new.value)[index as usize], piece.value);
            body[old.value] =
                Instruction::new(Op::InsertElement, self.ty, [new.value, displaced, position.value]);
        });
        new
    }

    /// Appends the legal values that hold it.
    pub(crate) fn collect_legal(self, values: &mut Vec<Value>) {
        if self.sweep.is_legal(self.ty) {
            values.push(self.value);
        } else {
            self.pieces().into_iter().for_each(|piece| piece.collect_legal(values));
        }
    }

    /// A field, element or lane.
    pub(crate) fn member(self, index: u32) -> Self {
        let (sweep, ty) = (self.sweep, self.sweep.member_type(self.ty, index.into()));
        match sweep.form(self.ty) {
            _ if sweep.member_count(self.ty) == 0 => sweep.poison(ty),
            Form::Legal => self.member_of_legal(index, ty),
            Form::Split(piece) if piece != ty => {
                let lanes = piece.lanes().unwrap_or(1);
                self.piece(index / lanes, piece).member(index % lanes)
            }
            _ => self.piece(index, ty),
        }
    }

    fn member_of_legal(mut self, index: u32, ty: Type) -> Self {
        let (sweep, module) = (self.sweep, self.sweep.module);
        // Look through the inserts that built a vector.
        for _ in 0..self.ty.lanes().unwrap_or(0) {
            let record = self.record();
            let inserted =
                (record.op == Op::InsertElement).then(|| sweep.record(record.slots[2]).as_scalar());
            match inserted.flatten() {
                Some(lane) if lane == index.into() => return sweep.term(record.slots[1]),
                Some(_) => self = sweep.term(record.slots[0]),
                None => break,
            }
        }
        let constant = sweep.read(|body| body.as_constant(module, self.value));
        if let Some(member) = constant.and_then(|whole| module.constants.member(whole, index.into(), ty)) {
            sweep.term(sweep.write(|body| body.constant(module, member)))
        } else if self.ty.is_vector() {
            sweep.apply(Op::ExtractElement, ty, [self, sweep.lane_index(index)])
        } else {
            let path = sweep.write(|body| body.add_numbers(&[index]));
            sweep.emit(Instruction::new(Op::ExtractValue, ty, [self.value]).with_payload(path))
        }
    }

    pub(crate) fn members(self) -> Terms<'s> {
        (0..self.sweep.member_count(self.ty) as u32).map(|index| self.member(index)).collect()
    }

    /// The aggregate or vector that differs in one member.
    pub(crate) fn with_member(self, index: u32, member: Self) -> Self {
        let sweep = self.sweep;
        match sweep.form(self.ty) {
            _ if sweep.member_count(self.ty) == 0 => self,
            Form::Legal if self.ty.is_vector() => {
                sweep.apply(Op::InsertElement, self.ty, [self, member, sweep.lane_index(index)])
            }
            Form::Legal => {
                let path = sweep.write(|body| body.add_numbers(&[index]));
                sweep.emit(
                    Instruction::new(Op::InsertValue, self.ty, [self.value, member.value]).with_payload(path),
                )
            }
            Form::Split(piece) if piece.is_vector() => {
                let lanes = piece.lanes().unwrap_or(1);
                self.with_piece(
                    index / lanes,
                    self.piece(index / lanes, piece).with_member(index % lanes, member),
                )
            }
            _ => self.with_piece(index, member),
        }
    }

    /// A vector as vectors of type `chunk`, or as its lanes.
    pub(crate) fn chunks(self, chunk: Type) -> Terms<'s> {
        match chunk.lanes() {
            _ if self.sweep.form(self.ty) == Form::Split(chunk) => self.pieces(),
            Some(lanes) => {
                self.members().chunks(lanes as usize).map(|it| self.sweep.compose(chunk, it)).collect()
            }
            None => self.members(),
        }
    }
}
