//! From a call of a built-in to instructions.

use outrigger_ir::{Result, Type, bail, error};
use smallvec::SmallVec;
use spirv::{ImageOperands, Op, Scope};

use super::memory::{self, BOTH_MEMORIES, Towards};
use super::resolve::{Builtin, Form};
use super::row::{Outcome, Position, Row, Slot};
use super::{Emitter, Instruction, Operand, Operation, malformed, shaped, space, spirv_form, vector};
use crate::module::Version;

impl Builtin {
    /// Emits a call with these arguments of these types, and gives its result if it has one.
    pub fn emit<E: Emitter>(
        &self,
        out: &mut E,
        arguments: &[E::Id],
        types: &[Type],
    ) -> Result<Option<E::Id>> {
        let (declared, result) = (&*self.signature.parameters, self.signature.result);
        if !types.starts_with(declared) || types.len() > declared.len() && !self.signature.variadic {
            bail!("this call doesn't have the type of the built-in that it calls");
        }
        let mut call = Call { builtin: self, out, arguments, types, result };
        let value = match self.form {
            Form::Identity => arguments[0],
            Form::Direct(operation) => call.direct(operation)?,
            Form::Row(row) => call.by_row(row)?,
        };
        Ok((result != Type::VOID).then_some(value))
    }
}

type Operands<Id> = SmallVec<[Operand<Id>; 6]>;

struct Call<'a, E: Emitter> {
    builtin: &'a Builtin,
    out: &'a mut E,
    arguments: &'a [E::Id],
    types: &'a [Type],
    result: Type,
}

impl<E: Emitter> Call<'_, E> {
    fn argument(&self, at: Position) -> (E::Id, Type) {
        (self.arguments[usize::from(at)], self.types[usize::from(at)])
    }

    /// An argument as it is.
    fn operand(&self, index: usize) -> Operand<E::Id> {
        let id = self.arguments[index];
        self.builtin.pointee(index).map_or(Operand::Id(id), |pointee| Operand::Pointer(id, pointee))
    }

    fn uint(&mut self, number: u32) -> Result<E::Id> {
        self.out.constant(Type::I32, number.into())
    }

    fn known(&self, index: usize, what: &str) -> Result<u32> {
        let known = self.out.known(self.arguments[index]);
        known.map(|bits| bits as u32).ok_or_else(|| error!("{what} must be a constant in SPIR-V"))
    }

    fn resize(&mut self, (value, from): (E::Id, Type), to: Type) -> Result<E::Id> {
        if from == to { Ok(value) } else { self.out.core(Op::UConvert, to, &[value]) }
    }

    /// Compares each lane with zero.
    fn test(&mut self, op: Op, (value, ty): (E::Id, Type)) -> Result<E::Id> {
        if ty.lane() == Type::I1 {
            return Ok(value);
        }
        let zero = self.out.constant(ty, 0)?;
        self.out.core(op, shaped(ty, Type::I1)?, &[value, zero])
    }

    /// A truth as the call's result, in which true has these bits.
    fn as_number(&mut self, truth: E::Id, bits: u64) -> Result<E::Id> {
        if self.result.lane() == Type::I1 {
            return Ok(truth);
        }
        let choices = [truth, self.out.constant(self.result, bits)?, self.out.constant(self.result, 0)?];
        self.out.core(Op::Select, self.result, &choices)
    }

    fn lane(&mut self, vector: E::Id, ty: Type, lane: u32) -> Result<E::Id> {
        let operands = [Operand::Id(vector), Operand::Literal(lane)];
        self.out.emit(Instruction::new(Operation::Core(Op::CompositeExtract), ty, operands))
    }

    /// A call in `__spirv_` form.
    fn direct(&mut self, operation: Operation) -> Result<E::Id> {
        let pattern = spirv_form::pattern(operation);
        if let Some(&[Slot::Axis(beyond)]) = pattern.map(|row| &row.slots[..])
            && !self.arguments.is_empty()
        {
            return self.along_axis(operation, beyond);
        }
        let mut operands = Operands::new();
        for index in 0..self.arguments.len() {
            operands.push(match pattern.and_then(|row| row.slots.get(index)) {
                Some(slot) if slot.is_literal() => {
                    Operand::Literal(self.known(index, "this call's mode or mask")?)
                }
                Some(Slot::Truth(_) | Slot::Signs(_)) => {
                    Operand::Id(self.test(Op::INotEqual, (self.arguments[index], self.types[index]))?)
                }
                _ => self.operand(index),
            });
        }
        let is_truth = pattern.is_some_and(|row| matches!(row.outcome, Outcome::Truth | Outcome::Bool));
        let result = if is_truth { shaped(self.result, Type::I1)? } else { self.result };
        let modes = self.builtin.modes;
        let value = self.out.emit(Instruction {
            operation,
            result,
            operands,
            rounding: modes.rounding,
            saturated: modes.saturated,
        })?;
        if is_truth { self.as_number(value, 1) } else { Ok(value) }
    }

    /// A lane of a variable, or `beyond` if there is no such lane.
    fn along_axis(&mut self, variable: Operation, beyond: u8) -> Result<E::Id> {
        let ((axis, ty), size) = (self.argument(0), self.builtin.size);
        let value = match self.out.known(axis) {
            Some(3..) => return self.out.constant(self.result, beyond.into()),
            Some(lane) => self.out.emit(Instruction::new(variable, size, [Operand::Literal(lane as u32)]))?,
            None => {
                let [first, count] = [self.out.constant(ty, 0)?, self.out.constant(ty, 3)?];
                let within = self.out.core(Op::ULessThan, Type::I1, &[axis, count])?;
                let lane = self.out.core(Op::Select, ty, &[within, axis, first])?;
                let value = self.out.emit(Instruction::new(variable, size, [Operand::Id(lane)]))?;
                let beyond = self.out.constant(size, beyond.into())?;
                self.out.core(Op::Select, size, &[within, value, beyond])?
            }
        };
        self.resize((value, size), self.result)
    }

    /// A call of a function of OpenCL C.
    fn by_row(&mut self, row: &Row) -> Result<E::Id> {
        if let [Slot::Axis(beyond)] = row.slots[..] {
            return self.along_axis(row.operation, beyond);
        }
        let mut instruction = Instruction::new(row.operation, self.result, []);
        for &slot in &row.slots {
            self.slot(slot, row, &mut instruction.operands)?;
        }
        let on_scalar = self.types.first().is_some_and(|ty| !ty.is_vector());
        match row.operation {
            Operation::Core(Op::Any | Op::All) if on_scalar => return self.as_number(instruction.id(0)?, 1),
            Operation::Core(Op::Dot) if on_scalar => instruction.operation = Operation::Core(Op::FMul),
            _ => {}
        }
        self.finish(row.outcome, instruction)
    }

    fn slot(&mut self, slot: Slot, row: &Row, operands: &mut Operands<E::Id>) -> Result<()> {
        let operand = match slot {
            Slot::Pointer(at, _) => self.operand(at.into()),
            Slot::Literal(word) => Operand::Literal(word),
            Slot::Lanes => Operand::Literal(self.result.lanes().ok_or_else(malformed)?),
            Slot::Rounding => Operand::Literal(self.builtin.modes.rounding.ok_or_else(malformed)? as u32),
            Slot::ImageOperands(mask) => {
                let newer = if self.out.allows(Version(4)) { 0 } else { ImageOperands::ZERO_EXTEND.bits() };
                operands.extend(Some(mask & !newer).filter(|&mask| mask != 0).map(Operand::Literal));
                return Ok(());
            }
            Slot::SamplerBits => {
                let bits = self.known(0, "a sampler that isn't an argument")?;
                let (addressing, filter) = ((bits >> 1 & 7).min(4), bits >> 5 & 1);
                operands.extend([addressing, bits & 1, filter].map(Operand::Literal));
                return Ok(());
            }
            Slot::Rest => {
                operands.extend(self.arguments[1..].iter().map(|&id| Operand::Id(id)));
                return Ok(());
            }
            Slot::Value(at) if row.outcome == Outcome::Exchanged && self.argument(at).1.is_float() => {
                let bits = self.builtin.pointee(0).ok_or_else(malformed)?;
                Operand::Id(self.out.core(Op::Bitcast, bits, &[self.argument(at).0])?)
            }
            _ => Operand::Id(self.value(slot)?),
        };
        operands.push(operand);
        Ok(())
    }

    /// The operand of a slot that is one value.
    fn value(&mut self, slot: Slot) -> Result<E::Id> {
        match slot {
            Slot::Value(at) | Slot::Unsigned(at) | Slot::Uint(at) => Ok(self.argument(at).0),
            Slot::Pipe(_) => Ok(self.arguments[0]),
            Slot::Size(at) => self.resize(self.argument(at), self.builtin.size),
            Slot::Splat(at) => match (self.argument(at), self.result.lanes()) {
                ((scalar, ty), Some(lanes)) if !ty.is_vector() => {
                    let copies: SmallVec<[_; 16]> = (0..lanes).map(|_| scalar).collect();
                    self.out.core(Op::CompositeConstruct, vector(ty, lanes)?, &copies)
                }
                ((value, _), _) => Ok(value),
            },
            Slot::Gradient(at) => match self.argument(at) {
                (value, ty) if ty.lanes() == Some(4) => {
                    let lanes: Result<Vec<_>> =
                        (0..3).map(|lane| self.lane(value, ty.lane(), lane)).collect();
                    self.out.core(Op::CompositeConstruct, vector(ty.lane(), 3)?, &lanes?)
                }
                (value, _) => Ok(value),
            },
            Slot::Negated(at) => self.out.core(Op::FNegate, self.argument(at).1, &[self.argument(at).0]),
            Slot::Truth(at) => self.test(Op::INotEqual, self.argument(at)),
            Slot::Signs(at) => self.test(Op::SLessThan, self.argument(at)),
            Slot::Expected(at) => {
                let pointee = self.builtin.pointee(at.into()).ok_or_else(malformed)?;
                self.out.emit(Instruction::new(Operation::Core(Op::Load), pointee, [self.operand(at.into())]))
            }
            Slot::Coordinates(lanes) => self.out.core(
                Op::CompositeConstruct,
                vector(self.types[1], lanes.into())?,
                &self.arguments[1..],
            ),
            Slot::Scope(at) => memory::scope(self.out, Towards::Spirv, self.arguments[usize::from(at)]),
            Slot::Order(at) => {
                let order = memory::order(self.out, Towards::Spirv, self.arguments[usize::from(at)])?;
                match self.out.known(order) {
                    Some(0) => Ok(order),
                    _ => memory::apply(self.out, Op::BitwiseOr, order, BOTH_MEMORIES),
                }
            }
            Slot::Fence(order) => {
                let flags = memory::flags(self.out, Towards::Spirv, self.arguments[0])?;
                memory::apply(self.out, Op::BitwiseOr, flags, order)
            }
            Slot::OrderedFence => {
                let flags = memory::flags(self.out, Towards::Spirv, self.arguments[0])?;
                let order = memory::order(self.out, Towards::Spirv, self.arguments[1])?;
                memory::union(self.out, flags, order)
            }
            Slot::Reach if self.types[0] == Type::pointer(space::LOCAL) => self.uint(Scope::Workgroup as u32),
            Slot::Reach => self.uint(Scope::Device as u32),
            Slot::Relaxed => self.uint(0),
            Slot::Fixed(number) => self.uint(number),
            Slot::UnitStride => self.out.constant(self.builtin.size, 1),
            Slot::BaseLevel => self.out.constant(Type::F32, 0),
            Slot::Sampled => {
                let (_, sampled) = self.builtin.image.ok_or_else(malformed)?;
                self.out.core(Op::SampledImage, sampled, &self.arguments[..2])
            }
            _ => Err(malformed()),
        }
    }

    /// Emits the instruction, and makes the call's result of the instruction's.
    fn finish(&mut self, outcome: Outcome, instruction: Instruction<E::Id>) -> Result<E::Id> {
        let result = self.result;
        match outcome {
            Outcome::Truth | Outcome::Bool => {
                let truth =
                    self.out.emit(Instruction { result: shaped(result, Type::I1)?, ..instruction })?;
                self.as_number(truth, if result.is_vector() { u64::MAX } else { 1 })
            }
            Outcome::Plus(offset) => {
                let value = self.out.emit(instruction)?;
                memory::apply(self.out, Op::IAdd, value, offset)
            }
            Outcome::FenceFlags => {
                let semantics = self.out.emit(instruction)?;
                memory::flags(self.out, Towards::OpenCl, semantics)
            }
            Outcome::Exchanged => {
                let (expected, ty) = (instruction.id(5)?, self.builtin.pointee(0).ok_or_else(malformed)?);
                let old = self.out.emit(Instruction { result: ty, ..instruction })?;
                let equal = self.out.core(Op::IEqual, Type::I1, &[old, expected])?;
                // After a success, what was expected may be in memory that other threads have taken over.
                self.out.store_unless(equal, self.operand(1), old)?;
                self.as_number(equal, 1)
            }
            Outcome::Texel
                if !result.is_vector() && instruction.operation != Operation::Core(Op::ImageRead) =>
            {
                let texel = self.out.emit(Instruction { result: vector(result, 4)?, ..instruction })?;
                self.lane(texel, result, 0)
            }
            Outcome::Extent(_) | Outcome::Extents | Outcome::Layers => self.extents(outcome, instruction),
            Outcome::Same | Outcome::Texel => self.out.emit(instruction),
        }
    }

    fn extents(&mut self, outcome: Outcome, query: Instruction<E::Id>) -> Result<E::Id> {
        let (image, result) = (self.builtin.image.ok_or_else(malformed)?.0, self.result);
        let lane = result.lane();
        let lanes = image.axes() + u32::from(image.arrayed);
        let sizes = self.out.emit(Instruction { result: vector(lane, lanes)?, ..query })?;
        let mut size = |axis| match axis {
            _ if axis >= lanes => self.out.constant(lane, 0),
            _ if lanes == 1 => Ok(sizes),
            _ => self.lane(sizes, lane, axis),
        };
        match outcome {
            Outcome::Extent(axis) => size(axis),
            Outcome::Layers => size(image.axes()),
            _ => {
                let all: Result<Vec<_>> = (0..result.lanes().ok_or_else(malformed)?).map(size).collect();
                self.out.core(Op::CompositeConstruct, self.result, &all?)
            }
        }
    }
}
