//! Builds what replaces one instruction, as a rule the call of an intrinsic. Each new one is type-checked as it
//! is made, so an expansion states only what it computes, and a malformed call still fails.

use num_bigint::BigUint;
use smallvec::SmallVec;

use crate::verify::typing;
use crate::{
    Align, AttributeKind, ConstantId, ConstantKind, Flags, FloatPredicate, Instruction, IntPredicate, Module,
    Op, Rewriter, Type, Value, limits,
};

/// Fails with what the intrinsic needs.
pub(crate) type Made<T = Value> = Result<T, &'static str>;

pub(crate) const MALFORMED: &str = "the operands and result that LLVM's language reference gives it";

pub(crate) struct Expansion<'a, 'b> {
    pub module: &'a Module,
    pub rewriter: &'a mut Rewriter<'b>,
    replaced: Value,
    /// The type of its result.
    pub ty: Type,
    /// Its operands; of a call, the arguments. A lowering that builds on another takes its own off first.
    pub arguments: SmallVec<[Value; 6]>,
}

impl<'a, 'b> Expansion<'a, 'b> {
    pub fn new(module: &'a Module, rewriter: &'a mut Rewriter<'b>, replaced: Value) -> Self {
        let body = &*rewriter.body;
        let arguments =
            if body[replaced].op.is_call() { body.arguments(replaced) } else { body.operands(replaced) };
        Self { module, replaced, ty: body.ty(replaced), arguments: arguments.into(), rewriter }
    }

    pub fn arguments<const N: usize>(&self) -> Made<[Value; N]> {
        self.arguments[..].try_into().map_err(|_| MALFORMED)
    }

    pub fn record(&self, value: Value) -> &Instruction {
        &self.rewriter.body[value]
    }

    pub fn type_of(&self, value: Value) -> Type {
        self.record(value).ty
    }

    /// The fast-math flags of what is replaced.
    pub fn flags(&self) -> Flags {
        self.record(self.replaced).flags & Flags::FAST
    }

    /// An argument that must be a constant.
    pub fn immediate(&self, value: Value) -> Made<u32> {
        let bits = self.record(value).as_scalar().filter(|_| self.type_of(value).is_int());
        bits.and_then(|bits| bits.try_into().ok()).ok_or(MALFORMED)
    }

    /// An argument that must be a metadata string.
    pub fn text(&self, value: Value) -> Made<&'a [u8]> {
        self.module.metadata_string(self.record(value).as_metadata()).map(|text| &**text).ok_or(MALFORMED)
    }

    /// What the attributes promise of the pointer at `position`.
    pub fn alignment(&self, position: usize) -> Align {
        let signatures = self.module.call_signatures(self.rewriter.body, self.replaced);
        let bytes =
            signatures.map(|it| self.module.attributes.int(it.parameter(position), AttributeKind::Align));
        bytes[0].max(bytes[1]).and_then(Align::new).unwrap_or(Align::ONE)
    }

    pub fn lanes(&self, vector: Value) -> Made<u32> {
        self.type_of(vector).lanes().ok_or(MALFORMED)
    }

    /// Places an operation whose operands stand in its record.
    pub fn emit(&mut self, record: Instruction) -> Made {
        let operands = self.rewriter.body.operands_of(&record);
        let types = std::array::from_fn(|slot| operands.get(slot).map_or(Type::VOID, |&it| self.type_of(it)));
        typing::check(self.module, &record, types)?;
        Ok(self.rewriter.emit(record))
    }

    /// An operation whose result has the type of its first operand.
    pub fn op<const N: usize>(&mut self, op: Op, operands: [Value; N]) -> Made {
        self.emit(Instruction::new(op, self.type_of(operands[0]), operands))
    }

    /// A binary operation with a constant.
    pub fn op_by(&mut self, op: Op, value: Value, constant: u64) -> Made {
        let constant = self.int(self.type_of(value), constant)?;
        self.op(op, [value, constant])
    }

    pub fn cast(&mut self, op: Op, value: Value, ty: Type) -> Made {
        self.emit(Instruction::new(op, ty, [value]))
    }

    /// Converts between integers or between floats, by `extend` if the result is wider.
    pub fn resize(&mut self, extend: Op, value: Value, ty: Type) -> Made {
        let from = self.type_of(value);
        match from.lane().scalar_bits() < ty.lane().scalar_bits() {
            _ if from == ty => Ok(value),
            true => self.cast(extend, value, ty),
            false => self.cast(if extend == Op::FpExt { Op::FpTrunc } else { Op::Trunc }, value, ty),
        }
    }

    fn comparison(&mut self, op: Op, predicate: u8, operands: [Value; 2]) -> Made {
        let ty = self.type_of(operands[0]).with_lane(Type::I1).ok_or(MALFORMED)?;
        self.emit(Instruction::new(op, ty, operands).with_detail(predicate))
    }

    pub fn compare(&mut self, predicate: IntPredicate, left: Value, right: Value) -> Made {
        self.comparison(Op::ICmp, predicate as u8, [left, right])
    }

    pub fn compare_floats(&mut self, predicate: FloatPredicate, left: Value, right: Value) -> Made {
        self.comparison(Op::FCmp, predicate as u8, [left, right])
    }

    pub fn select(&mut self, condition: Value, then: Value, otherwise: Value) -> Made {
        self.emit(Instruction::new(Op::Select, self.type_of(then), [condition, then, otherwise]))
    }

    pub fn reduce(&mut self, op: Op, vector: Value) -> Made {
        let record = Instruction::new(Op::Reduce, self.type_of(vector).lane(), [vector]);
        self.emit(record.with_detail(op as u8).with_flags(self.flags()))
    }

    pub fn constant(&mut self, id: ConstantId) -> Value {
        self.rewriter.body.constant(self.module, id)
    }

    pub fn poison(&mut self, ty: Type) -> Value {
        self.rewriter.body.add(Instruction::new(Op::Poison, ty, []))
    }

    /// The integer or float with these bits, in every lane. Those past its width are dropped.
    pub fn bits(&mut self, ty: Type, bits: BigUint) -> Made {
        let width = ty.lane().scalar_bits().ok_or(MALFORMED)?;
        let bits = if bits.bits() > width.into() { bits % (BigUint::from(1u8) << width) } else { bits };
        let lane = self.module.constants.bits(ty.lane(), bits);
        Ok(self.constant(if ty.is_vector() {
            self.module.constants.intern(ty, ConstantKind::Splat(lane))
        } else {
            lane
        }))
    }

    pub fn int(&mut self, ty: Type, value: u64) -> Made {
        if ty.lane().is_int() { self.bits(ty, value.into()) } else { Err(MALFORMED) }
    }

    /// The integer whose lowest `count` bits are set.
    pub fn ones(&mut self, ty: Type, count: u32) -> Made {
        self.bits(ty, (BigUint::from(1u8) << count) - 1u8)
    }

    pub fn float(&mut self, ty: Type, value: f64) -> Made {
        let single = value as f32;
        let (lane, bits) = match f64::from(single) == value && ty.lane() != Type::F64 {
            true => (Type::F32, single.to_bits().into()),
            false => (Type::F64, value.to_bits()),
        };
        let constant = self.bits(ty.with_lane(lane).ok_or(MALFORMED)?, bits.into())?;
        self.resize(Op::FpExt, constant, ty)
    }

    /// The vector 0, 1, 2 … of integers.
    pub fn steps(&mut self, lane: Type, lanes: u32) -> Made {
        let (ty, width) = Type::vector(lane, lanes).zip(lane.int_bits()).ok_or(MALFORMED)?;
        let constants = &self.module.constants;
        let step = |step: u32| constants.bits(lane, (u64::from(step) % (1 << width.min(32))).into());
        Ok(self.constant(constants.intern(ty, ConstantKind::Aggregate((0..lanes).map(step).collect()))))
    }

    pub fn extract(&mut self, vector: Value, lane: Value) -> Made {
        self.emit(Instruction::new(Op::ExtractElement, self.type_of(vector).lane(), [vector, lane]))
    }

    pub fn shuffle(&mut self, a: Value, b: Value, mask: impl Iterator<Item = u32>) -> Made {
        let mask: Vec<_> = mask.take(limits::VECTOR_LANES as usize + 1).collect();
        let ty = Type::vector(self.type_of(a).lane(), mask.len() as u32).ok_or(MALFORMED)?;
        typing::shuffle(ty, [self.type_of(a), self.type_of(b)], &mask)?;
        let mask = self.rewriter.body.add_numbers(&mask);
        Ok(self.rewriter.emit(Instruction::new(Op::ShuffleVector, ty, [a, b]).with_payload(mask)))
    }

    /// Lanes of one vector.
    pub fn pick(&mut self, vector: Value, mask: impl Iterator<Item = u32>) -> Made {
        let unused = self.poison(self.type_of(vector));
        self.shuffle(vector, unused, mask)
    }

    pub fn splat(&mut self, scalar: Value, lanes: u32) -> Made {
        let empty = self.poison(Type::vector(self.type_of(scalar), lanes).ok_or(MALFORMED)?);
        let first = self.int(Type::I32, 0)?;
        let vector = self.op(Op::InsertElement, [empty, scalar, first])?;
        self.pick(vector, (0..lanes).map(|_| 0))
    }

    /// `extractvalue` or `insertvalue`.
    pub fn member<const N: usize>(&mut self, op: Op, ty: Type, operands: [Value; N], path: &[u32]) -> Made {
        let types = [operands[0], operands[N - 1]].map(|operand| self.type_of(operand));
        typing::member(self.module, op, ty, types, path)?;
        let path = self.rewriter.body.add_numbers(path);
        Ok(self.rewriter.emit(Instruction::new(op, ty, operands).with_payload(path)))
    }

    /// The result, as a struct of these fields.
    pub fn structure(&mut self, fields: &[Value]) -> Made {
        if self.module.types.member_count(self.ty) != Some(fields.len() as u64) {
            return Err(MALFORMED);
        }
        let empty = self.poison(self.ty);
        (0..).zip(fields).try_fold(empty, |whole, (index, &field)| {
            self.member(Op::InsertValue, self.ty, [whole, field], &[index])
        })
    }

    /// The address of `base[index]`, in an array of `element`; a vector of addresses if `index` is a vector.
    pub fn element(&mut self, element: Type, base: Value, index: Value) -> Made {
        let (pointer, index_type) = (self.type_of(base), self.type_of(index));
        let fits = pointer.is_pointer() && index_type.lane().is_int() && self.module.types.is_sized(element);
        let ty = index_type.with_lane(pointer).filter(|_| fits).ok_or(MALFORMED)?;
        let record = self.rewriter.body.pooled(Op::GetElementPtr, ty, [base, index]);
        Ok(self.rewriter.emit(record.with_type_payload(element)))
    }

    /// A loop that runs `step` on its state `count` times, and gives the last state.
    pub fn repeat<const N: usize>(
        &mut self,
        count: Value,
        state: [Value; N],
        step: impl FnOnce(&mut Self, [Value; N]) -> Made<[Value; N]>,
    ) -> Made<[Value; N]> {
        let before = self.rewriter.block();
        let [head, inside, after] = [(); 3].map(|()| self.rewriter.body.add_block());
        self.rewriter.jump(head);
        self.rewriter.switch_to(head);
        let mut open_phi = |first: Value| {
            let record =
                self.rewriter.body.phi(self.rewriter.body.ty(first), &[(first, before), (first, inside)]);
            self.rewriter.emit(record)
        };
        let (left, phis) = (open_phi(count), state.map(open_phi));
        let zero = self.int(self.type_of(count), 0)?;
        let more =
            self.compare(IntPredicate::Ne, left, zero).ok().filter(|&more| self.type_of(more) == Type::I1);
        self.rewriter.branch(more.ok_or(MALFORMED)?, inside, after);
        self.rewriter.switch_to(inside);
        let next = step(self, phis)?;
        let fewer = self.op_by(Op::Sub, left, 1)?;
        for (phi, next) in phis.into_iter().zip(next).chain([(left, fewer)]) {
            self.rewriter.body.operands_mut(phi)[1] = next;
        }
        self.rewriter.jump(head);
        self.rewriter.switch_to(after);
        Ok(phis)
    }
}
