//! Instructions, except calls and those that end a block.

use std::sync::LazyLock;

use outrigger_ir::{
    Align, AtomicInfo, Block, ConstantId, ConstantKind, Error, Flags, FloatPredicate, Instruction,
    IntPredicate, Op, Ordering, Result, RmwOperation, TailKind, Type, Value,
};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::lexer::Kind;
use super::parser::Parser;

/// An instruction, and whether the comma before its attachments has been taken.
pub(super) type Parsed = (Instruction, bool);

/// The operation whose keyword is `word`.
#[inline]
pub(super) fn operation(word: &[u8]) -> Option<Op> {
    static OPERATIONS: LazyLock<FxHashMap<&[u8], Op>> = LazyLock::new(|| {
        Op::ALL.iter().filter(|op| op.is_instruction()).map(|&op| (op.name().as_bytes(), op)).collect()
    });
    OPERATIONS.get(word).copied()
}

impl Parser<'_> {
    pub(super) fn instruction(&mut self) -> Result<Parsed> {
        let start = self.token.start;
        let Some(mut op) = self.keyword(operation) else {
            let tail = self.expect_keyword(TailKind::from_keyword, "an instruction")?;
            self.expect_word("call")?;
            let flags = self.flags(Op::Call);
            return Ok((self.call(Op::Call, tail)?.with_flags(flags), false));
        };
        if matches!(op, Op::Load | Op::Store) && self.eat_word("atomic") {
            op = if op == Op::Load { Op::AtomicLoad } else { Op::AtomicStore };
        }
        let flags = self.flags(op);
        let (mut record, comma) = match op {
            Op::Load | Op::Store | Op::AtomicLoad | Op::AtomicStore | Op::AtomicRmw | Op::CmpXchg => {
                self.access(op)?
            }
            Op::GetElementPtr => self.element_pointer(start)?,
            Op::Phi => self.phi()?,
            Op::Alloca => self.alloca()?,
            Op::ExtractValue | Op::InsertValue => self.member_access(op, start)?,
            Op::Call | Op::Invoke | Op::CallBr => (self.call(op, TailKind::None)?, false),
            _ if op.is_terminator() => (self.terminator(op)?, false),
            _ => (self.computation(op, start)?, false),
        };
        record.flags |= flags;
        Ok((record, comma))
    }

    /// Takes a comma and a typed value.
    #[inline]
    pub(super) fn next_operand(&mut self) -> Result<Value> {
        self.expect(b',')?;
        self.typed_value()
    }

    /// Takes a comma if one is there. Gives `Some(true)` if attachments follow, and `None` if something else does.
    #[inline]
    fn end_of_operands(&mut self) -> Option<bool> {
        if !self.eat(b',') { Some(false) } else { (self.token.kind == Kind::MetadataName).then_some(true) }
    }

    #[cold]
    pub(super) fn wrong_operands(&self, start: usize) -> Error {
        self.complain(start, "can't take these operands")
    }

    /// Takes the predicate, if `op` has one.
    #[inline]
    pub(super) fn predicate(&mut self, op: Op) -> Result<u8> {
        Ok(match op {
            Op::ICmp => self.expect_keyword(IntPredicate::from_keyword, "a predicate such as `eq`")? as u8,
            Op::FCmp => self.expect_keyword(FloatPredicate::from_keyword, "a predicate such as `oeq`")? as u8,
            _ => 0,
        })
    }

    /// The type that `op` makes of operands of these types, for the operations that don't spell it.
    pub(super) fn result_type(&self, op: Op, operands: &[Type], path: &[u32]) -> Option<Type> {
        let types = &self.module.types;
        let member = |aggregate| {
            path.iter().map(|&index| u64::from(index)).try_fold(aggregate, |ty: Type, index| {
                types.member(ty, index).filter(|_| ty.is_aggregate() && Some(index) < types.member_count(ty))
            })
        };
        match (op, operands) {
            (Op::GetElementPtr, [base, indices @ ..]) => indices
                .iter()
                .find(|index| index.is_vector())
                .map_or(Some(*base), |it| it.with_lane(base.lane())),
            (Op::ICmp | Op::FCmp, &[left, right]) if left == right => left.with_lane(Type::I1),
            (Op::Select, &[_, then, otherwise]) if then == otherwise => Some(then),
            (Op::ExtractElement, &[vector, _]) if vector.is_vector() => Some(vector.lane()),
            (Op::InsertElement, &[vector, _, _]) if vector.is_vector() => Some(vector),
            (Op::ShuffleVector, &[left, right, mask])
                if left == right && left.is_vector() && mask.is_vector() =>
            {
                mask.with_lane(left.lane()).filter(|_| mask.lane() == Type::I32)
            }
            (Op::ExtractValue, &[aggregate]) if !path.is_empty() => member(aggregate),
            (Op::InsertValue, &[aggregate, value]) if !path.is_empty() => {
                (member(aggregate)? == value).then_some(aggregate)
            }
            (Op::FNeg, &[ty]) => Some(ty),
            (Op::ExtractElement | Op::InsertValue | Op::ShuffleVector, _) => None,
            (_, &[left, right]) if op.arity() == Some(2) && left == right => Some(left),
            _ => None,
        }
    }

    /// The record of an operation whose type follows from its operands.
    #[inline]
    fn derived<const N: usize>(
        &self,
        op: Op,
        operands: [Value; N],
        path: &[u32],
        start: usize,
    ) -> Result<Instruction> {
        let ty = self.result_type(op, &operands.map(|operand| self.body.ty(operand)), path);
        Ok(Instruction::new(op, ty.ok_or_else(|| self.wrong_operands(start))?, operands))
    }

    fn computation(&mut self, op: Op, start: usize) -> Result<Instruction> {
        match op {
            _ if op.is_cast() => {
                let value = self.typed_value()?;
                self.expect_word("to")?;
                Ok(Instruction::new(op, self.ty()?, [value]))
            }
            Op::FNeg | Op::Freeze => {
                let value = self.typed_value()?;
                Ok(Instruction::new(op, self.body.ty(value), [value]))
            }
            Op::Select | Op::InsertElement => {
                let operands = [self.typed_value()?, self.next_operand()?, self.next_operand()?];
                self.derived(op, operands, &[], start)
            }
            Op::ExtractElement => {
                let operands = [self.typed_value()?, self.next_operand()?];
                self.derived(op, operands, &[], start)
            }
            Op::ShuffleVector => self.shuffle(start),
            Op::VaArg => {
                let list = self.typed_value()?;
                self.expect(b',')?;
                Ok(Instruction::new(op, self.ty()?, [list]))
            }
            Op::Fence => {
                Ok(Instruction::new(op, Type::VOID, []).with_payload(self.atomic(op, RmwOperation::Xchg)?))
            }
            Op::LandingPad => self.landing_pad(),
            Op::CatchPad | Op::CleanupPad => self.funclet_pad(op),
            _ => {
                let (predicate, ty) = (self.predicate(op)?, self.ty()?);
                let left = self.value(ty)?;
                self.expect(b',')?;
                let right = self.value(ty)?;
                let result =
                    if matches!(op, Op::ICmp | Op::FCmp) { ty.with_lane(Type::I1) } else { Some(ty) };
                let result = result.ok_or_else(|| self.wrong_operands(start))?;
                Ok(Instruction::new(op, result, [left, right]).with_detail(predicate))
            }
        }
    }

    fn shuffle(&mut self, start: usize) -> Result<Instruction> {
        let operands = [self.typed_value()?, self.next_operand()?];
        self.expect(b',')?;
        let (constants, mask): (_, ConstantId) = (&self.module.constants, self.typed_constant()?);
        let types = [self.body.ty(operands[0]), self.body.ty(operands[1]), constants[mask].ty];
        let lane = |index| match constants[constants.member(mask, index, Type::I32)?].kind {
            ConstantKind::Scalar(lane) => Some(lane as u32).filter(|&lane| lane != u32::MAX),
            ConstantKind::Undef | ConstantKind::Poison => Some(u32::MAX),
            _ => None,
        };
        let shuffle = self.result_type(Op::ShuffleVector, &types, &[]).and_then(|ty| {
            let lanes: Vec<u32> = (0..u64::from(ty.lanes()?)).map(lane).collect::<Option<_>>()?;
            Some(
                Instruction::new(Op::ShuffleVector, ty, operands).with_payload(self.body.add_numbers(&lanes)),
            )
        });
        shuffle.ok_or_else(|| self.wrong_operands(start))
    }

    fn member_access(&mut self, op: Op, start: usize) -> Result<Parsed> {
        let aggregate = self.typed_value()?;
        let inserted = if op == Op::InsertValue { Some(self.next_operand()?) } else { None };
        let mut path = SmallVec::<[u32; 8]>::new();
        let comma = loop {
            match self.end_of_operands() {
                Some(comma) => break comma,
                None => path.push(self.number_of()?),
            }
        };
        let record = match inserted {
            Some(value) => self.derived(op, [aggregate, value], &path, start)?,
            None => self.derived(op, [aggregate], &path, start)?,
        };
        Ok((record.with_payload(self.body.add_numbers(&path)), comma))
    }

    fn element_pointer(&mut self, start: usize) -> Result<Parsed> {
        let source = self.member_type()?;
        let base = self.next_operand()?;
        let (mut ty, mut operands) = (self.body.ty(base), SmallVec::<[Value; 8]>::new());
        operands.push(base);
        let comma = loop {
            if let Some(comma) = self.end_of_operands() {
                break comma;
            }
            let index = self.typed_value()?;
            operands.push(index);
            if self.body.ty(index).is_vector() && !ty.is_vector() {
                ty = self.body.ty(index).with_lane(ty).ok_or_else(|| self.wrong_operands(start))?;
            }
        };
        let record = match operands[..] {
            [base, offset] if source == Type::I8 && !ty.is_vector() => {
                Instruction::new(Op::PtrAdd, ty, [base, offset])
            }
            _ => self.body.pooled(Op::GetElementPtr, ty, operands.iter().copied()).with_type_payload(source),
        };
        Ok((record, comma))
    }

    fn phi(&mut self) -> Result<Parsed> {
        let (ty, mut incoming) = (self.ty()?, SmallVec::<[(Value, Block); 16]>::new());
        let mut end = (!self.is(b'[')).then_some(false);
        while end.is_none() {
            self.expect(b'[')?;
            let value = self.value(ty)?;
            self.expect(b',')?;
            incoming.push((value, self.block()?));
            self.expect(b']')?;
            end = self.end_of_operands();
        }
        Ok((self.body.phi(ty, &incoming), end == Some(true)))
    }

    fn alloca(&mut self) -> Result<Parsed> {
        let ty = self.member_type()?;
        let (mut count, mut align, mut space) = (None, Align::NONE, 0);
        let comma = loop {
            if let Some(comma) = self.end_of_operands() {
                break comma;
            } else if self.eat_word("align") {
                align = self.alignment()?;
            } else if let Some(number) = self.address_space()? {
                space = number;
            } else if count.is_none() {
                count = Some(self.typed_value()?);
            } else {
                return Err(self.expected("`align`, `addrspace` or metadata"));
            }
        };
        let count = count.unwrap_or_else(|| self.leaf(Instruction::scalar(Type::I32, 1)));
        Ok((
            Instruction::new(Op::Alloca, Type::pointer(space), [count])
                .with_type_payload(ty)
                .with_align(align),
            comma,
        ))
    }

    /// Takes a load, a store, or an atomic operation on memory.
    #[inline]
    fn access(&mut self, op: Op) -> Result<Parsed> {
        let mut operation = RmwOperation::Xchg;
        let mut record = match op {
            Op::Load | Op::AtomicLoad => Instruction::new(op, self.ty()?, [self.next_operand()?]),
            Op::Store | Op::AtomicStore => {
                Instruction::new(op, Type::VOID, [self.typed_value()?, self.next_operand()?])
            }
            Op::AtomicRmw => {
                operation = self.expect_keyword(RmwOperation::from_keyword, "an operation such as `xchg`")?;
                let operands = [self.typed_value()?, self.next_operand()?];
                Instruction::new(op, self.body.ty(operands[1]), operands)
            }
            _ => {
                let address = self.typed_value()?;
                self.expect(b',')?;
                let ty = self.member_type()?;
                let operands = [address, self.value(ty)?, self.next_operand()?];
                self.body.pooled(op, self.module.types.tuple(&[ty, Type::I1]), operands)
            }
        };
        if !matches!(op, Op::Load | Op::Store) {
            record = record.with_payload(self.atomic(op, operation)?);
        }
        if let Some(comma) = self.end_of_operands() {
            return Ok((record, comma));
        }
        self.expect_word("align")?;
        Ok((record.with_align(self.alignment()?), false))
    }

    /// Takes the scope and orderings of an atomic operation, and gives its payload.
    fn atomic(&mut self, op: Op, operation: RmwOperation) -> Result<u32> {
        let mut info = AtomicInfo { operation, ..AtomicInfo::default() };
        if self.eat_word("syncscope") {
            info.scope = self.parenthesized(Self::string)?;
        }
        let mut ordering = || self.expect_keyword(Ordering::from_keyword, "an ordering such as `seq_cst`");
        info.ordering = ordering()?;
        if op == Op::CmpXchg {
            info.failure = ordering()?;
        }
        Ok(self.body.add_atomic(info))
    }

    fn landing_pad(&mut self) -> Result<Instruction> {
        let (ty, mut clauses) = (self.ty()?, SmallVec::<[Value; 8]>::new());
        let flags = if self.eat_word("cleanup") { Flags::CLEANUP } else { Flags::empty() };
        while let word @ (b"catch" | b"filter") = self.word() {
            let start = self.token.start;
            self.advance();
            let clause = self.typed_value()?;
            if crate::dialect::is_filter(self.module, self.body.ty(clause)) != (word == b"filter") {
                return Err(self.error_at(start, "a filter must be an array, and a catch must not"));
            }
            clauses.push(clause);
        }
        Ok(self.body.pooled(Op::LandingPad, ty, clauses).with_flags(flags))
    }

    fn funclet_pad(&mut self, op: Op) -> Result<Instruction> {
        self.expect_word("within")?;
        let parent = self.value(Type::TOKEN)?;
        let arguments = self.collect(b"[]", Self::typed_value)?;
        Ok(self.body.pooled(op, Type::TOKEN, [parent].into_iter().chain(arguments)))
    }
}
