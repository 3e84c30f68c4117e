//! Builds the straight run of IR that stands for one instruction or call. It checks no types: the verifier does.

use outrigger_ir::Instruction as Record;
use outrigger_ir::{
    Align, Body, CallInfo, ConstantKind, FloatPredicate, GlobalId, IntPredicate, Module, Op, Result, Type,
    Value,
};
use spirv::Op as Core;

use super::{Emitter, Instruction, Operand, Operation, malformed, space};

pub(crate) struct Builder<'a> {
    pub module: &'a mut Module,
    pub body: &'a mut Body,
    pub origin: u32,
    /// The new instructions, in order. They stand in no block yet.
    pub placed: Vec<Value>,
    /// The new `alloca`s, which belong in the entry block.
    pub slots: Vec<Value>,
}

impl<'a> Builder<'a> {
    pub fn new(module: &'a mut Module, body: &'a mut Body, origin: u32) -> Self {
        Self { module, body, origin, placed: Vec::new(), slots: Vec::new() }
    }

    pub fn ty(&self, value: Value) -> Type {
        self.body.ty(value)
    }

    /// The shape of `value`, scalar or vector, with another lane.
    pub fn like(&self, value: Value, lane: Type) -> Type {
        self.ty(value).with_lane(lane).unwrap_or(lane)
    }

    pub fn place(&mut self, record: Record) -> Value {
        let value = self.body.add(record.with_origin(self.origin));
        self.placed.push(value);
        value
    }

    /// The integer or float with these bits, in every lane.
    pub fn bits(&mut self, ty: Type, bits: u64) -> Value {
        let lane = match ty.lane().scalar_bits() {
            Some(65..) => self.body.constant(self.module, self.module.constants.bits(ty.lane(), bits.into())),
            _ => self.body.scalar(ty.lane(), bits),
        };
        match self.body.as_constant(self.module, lane).filter(|_| ty.is_vector()) {
            Some(lane) => {
                self.body.constant(self.module, self.module.constants.intern(ty, ConstantKind::Splat(lane)))
            }
            None => lane,
        }
    }

    pub fn uint(&mut self, number: u32) -> Value {
        self.bits(Type::I32, number.into())
    }

    pub fn poison(&mut self, ty: Type) -> Value {
        self.body.add(Record::new(Op::Poison, ty, []))
    }

    /// An operation whose result has the type of its first operand.
    pub fn op<const N: usize>(&mut self, op: Op, operands: [Value; N]) -> Value {
        self.place(Record::new(op, self.ty(operands[0]), operands))
    }

    /// A binary operation with the constant that has these bits.
    pub fn op_by(&mut self, op: Op, value: Value, bits: u64) -> Value {
        let constant = self.bits(self.ty(value), bits);
        self.op(op, [value, constant])
    }

    /// A cast, unless `value` has the type already.
    pub fn cast(&mut self, op: Op, value: Value, ty: Type) -> Value {
        if self.ty(value) == ty { value } else { self.place(Record::new(op, ty, [value])) }
    }

    /// Converts to lanes of another width, by `extend` if they are wider.
    pub fn resize(&mut self, extend: Op, value: Value, lane: Type) -> Value {
        if let (Op::ZExt, Some(bits)) = (extend, self.body[value].as_scalar()) {
            return self.bits(lane, bits);
        }
        let narrow = if extend == Op::FpExt { Op::FpTrunc } else { Op::Trunc };
        let widens = self.ty(value).lane().scalar_bits() < lane.scalar_bits();
        self.cast(if widens { extend } else { narrow }, value, self.like(value, lane))
    }

    pub fn compare(&mut self, predicate: IntPredicate, left: Value, right: Value) -> Value {
        self.place(Record::icmp(predicate, self.like(left, Type::I1), left, right))
    }

    pub fn compare_by(&mut self, predicate: IntPredicate, value: Value, bits: u64) -> Value {
        let constant = self.bits(self.ty(value), bits);
        self.compare(predicate, value, constant)
    }

    pub fn compare_floats(&mut self, predicate: FloatPredicate, left: Value, right: Value) -> Value {
        self.place(
            Record::new(Op::FCmp, self.like(left, Type::I1), [left, right]).with_detail(predicate as u8),
        )
    }

    pub fn select(&mut self, condition: Value, then: Value, otherwise: Value) -> Value {
        self.place(Record::new(Op::Select, self.ty(then), [condition, then, otherwise]))
    }

    /// A lane of a vector; of a scalar, the scalar.
    pub fn lane(&mut self, vector: Value, lane: u32) -> Value {
        if !self.ty(vector).is_vector() {
            return vector;
        }
        let lane = self.uint(lane);
        self.lane_at(vector, lane)
    }

    pub fn lane_at(&mut self, vector: Value, lane: Value) -> Value {
        self.place(Record::new(Op::ExtractElement, self.ty(vector).lane(), [vector, lane]))
    }

    /// Joins the lanes by `op`, from the first on.
    pub fn fold_lanes(&mut self, op: Op, vector: Value) -> Value {
        (1..self.ty(vector).lanes().unwrap_or(1)).fold(self.lane(vector, 0), |folded, lane| {
            let lane = self.lane(vector, lane);
            self.op(op, [folded, lane])
        })
    }

    /// The vector or scalar of type `ty` whose lanes `lane` makes.
    pub fn gather(
        &mut self,
        ty: Type,
        mut lane: impl FnMut(&mut Self, u32) -> Result<Value>,
    ) -> Result<Value> {
        let Some(lanes) = ty.lanes() else { return lane(self, 0) };
        (0..lanes).try_fold(self.poison(ty), |vector, index| {
            let operands = [vector, lane(self, index)?, self.uint(index)];
            Ok(self.op(Op::InsertElement, operands))
        })
    }

    /// `OpBitFieldInsert`, or one of the two instructions that extract a field.
    pub fn bit_field(&mut self, op: Core, operands: &[Value]) -> Result<Value> {
        let (base, inserted, place) = match (op == Core::BitFieldInsert, operands) {
            (true, &[base, inserted, offset, count]) => (base, Some(inserted), [offset, count]),
            (false, &[base, offset, count]) => (base, None, [offset, count]),
            _ => return Err(malformed()),
        };
        let ty = self.ty(base);
        let width = ty.lane().int_bits().ok_or_else(malformed)?;
        let [offset, count] = place.map(|number| {
            let number = self.resize(Op::ZExt, number, ty.lane());
            self.gather(ty, |_, _| Ok(number))
        });
        let (offset, count, zero, width) = (offset?, count?, self.bits(ty, 0), self.bits(ty, width.into()));
        let unused = self.op(Op::Sub, [width, count]);
        let result = match inserted {
            Some(inserted) => {
                let ones = self.op_by(Op::Sub, zero, 1);
                let mask = self.op(Op::LShr, [ones, unused]);
                let [mask, moved] = [mask, inserted].map(|value| self.op(Op::Shl, [value, offset]));
                let changes = self.op(Op::Xor, [base, moved]);
                let changes = self.op(Op::And, [changes, mask]);
                self.op(Op::Xor, [base, changes])
            }
            None => {
                let above = self.op(Op::Sub, [unused, offset]);
                let top = self.op(Op::Shl, [base, above]);
                self.op(if op == Core::BitFieldSExtract { Op::AShr } else { Op::LShr }, [top, unused])
            }
        };
        // A field of no bits has shifted by the whole width.
        let empty = self.compare(IntPredicate::Eq, count, zero);
        Ok(self.select(empty, if inserted.is_some() { base } else { zero }, result))
    }

    /// A new `alloca`.
    pub fn slot(&mut self, ty: Type) -> Value {
        let record = Record::new(Op::Alloca, Type::PTR, [self.uint(1)]).with_type_payload(ty);
        let slot = self.body.add(record.with_align(self.alignment(ty)).with_origin(self.origin));
        self.slots.push(slot);
        slot
    }

    pub fn alignment(&self, ty: Type) -> Align {
        let sized = self.module.types.is_sized(ty);
        Align::new(if sized { self.module.align_of(ty) } else { 1 }).unwrap_or(Align::ONE)
    }

    pub fn load(&mut self, ty: Type, address: Value) -> Value {
        self.place(Record::new(Op::Load, ty, [address]).with_align(self.alignment(ty)))
    }

    pub fn store(&mut self, value: Value, address: Value) -> Value {
        self.place(
            Record::new(Op::Store, Type::VOID, [value, address]).with_align(self.alignment(self.ty(value))),
        )
    }

    /// Calls a function as it is declared.
    pub fn call(&mut self, function: GlobalId, arguments: &[Value]) -> Value {
        let global = &self.module.globals[function];
        let declared = global.as_function().map(|it| (it.convention, it.attributes)).unwrap_or_default();
        let info = CallInfo { attributes: declared.1, ..CallInfo::new(global.value_type, declared.0) };
        let result = self.module.function_type(function).map_or(Type::VOID, |it| it.result);
        let callee = self.body.global(self.module, function);
        let record =
            self.body.pooled(Op::Call, result, [callee].into_iter().chain(arguments.iter().copied()));
        let payload = self.body.add_call(info);
        self.place(record.with_payload(payload))
    }
}

/// It takes the instructions that only adapt a built-in's operands and result.
impl Emitter for Builder<'_> {
    type Id = Value;

    fn constant(&mut self, ty: Type, bits: u64) -> Result<Value> {
        if ty.lane().scalar_bits().is_some_and(|bits| bits <= 64) {
            Ok(self.bits(ty, bits))
        } else {
            Err(malformed())
        }
    }

    fn known(&self, value: Value) -> Option<u64> {
        self.body[value].as_scalar()
    }

    fn store_unless(&mut self, skips: Value, pointer: Operand, value: Value) -> Result<()> {
        let places = [self.slot(self.ty(value)), pointer.id().ok_or_else(malformed)?];
        let [nowhere, wanted] =
            places.map(|it| self.cast(Op::AddrSpaceCast, it, Type::pointer(space::GENERIC)));
        let place = self.select(skips, nowhere, wanted);
        self.store(value, place);
        Ok(())
    }

    fn emit(&mut self, instruction: Instruction) -> Result<Value> {
        let Operation::Core(op) = instruction.operation else { return Err(malformed()) };
        let (result, first, second) = (instruction.result, instruction.id(0)?, || instruction.id(1));
        Ok(match op {
            Core::IAdd => self.op(Op::Add, [first, second()?]),
            Core::FMul => self.op(Op::FMul, [first, second()?]),
            Core::FNegate => self.op(Op::FNeg, [first]),
            Core::BitwiseAnd => self.op(Op::And, [first, second()?]),
            Core::BitwiseOr => self.op(Op::Or, [first, second()?]),
            Core::ShiftLeftLogical => self.op(Op::Shl, [first, second()?]),
            Core::ShiftRightLogical => self.op(Op::LShr, [first, second()?]),
            Core::IEqual => self.compare(IntPredicate::Eq, first, second()?),
            Core::INotEqual => self.compare(IntPredicate::Ne, first, second()?),
            Core::ULessThan => self.compare(IntPredicate::Ult, first, second()?),
            Core::SLessThan => self.compare(IntPredicate::Slt, first, second()?),
            Core::Select => self.select(first, second()?, instruction.id(2)?),
            Core::UConvert => self.resize(Op::ZExt, first, result.lane()),
            Core::Bitcast => self.cast(Op::BitCast, first, result),
            Core::Load => self.load(result, first),
            Core::Store => self.store(second()?, first),
            Core::CompositeExtract => self.lane(first, instruction.literal(1)?),
            Core::CompositeConstruct => self.gather(result, |_, lane| instruction.id(lane as usize))?,
            _ => return Err(malformed()),
        })
    }
}
