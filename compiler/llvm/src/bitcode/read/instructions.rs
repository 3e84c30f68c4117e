//! The records of instructions.

use outrigger_ir::{
    Align, AtomicInfo, ConstantKind, Flags, Instruction, Op, Ordering, Result, RmwOperation, Type, Value,
    bail, error,
};

use super::constants::{binary, comparison};
use super::function::FunctionReader;
use super::record::{self, Operands, pick, unknown};
use crate::bitcode::codes::{CASTS, alloca, decode_flags, decode_signed, function as code};

impl FunctionReader<'_> {
    #[inline(always)]
    pub(super) fn record(&mut self, code: u32, mut operands: Operands<'_>) -> Result<()> {
        let operands = &mut operands;
        let instruction = match code {
            code::BINARY => {
                let (left, ty) = self.typed_operand(operands)?;
                let right = self.operand(operands, ty)?;
                flagged(Instruction::new(binary(operands.next()?, ty)?, ty, [left, right]), operands)
            }
            code::CAST => {
                let (value, ty) = (self.typed_operand(operands)?.0, self.ty(operands)?);
                flagged(Instruction::new(pick(&CASTS, operands.next()?, "cast")?, ty, [value]), operands)
            }
            code::COMPARE => {
                let (left, ty) = self.typed_operand(operands)?;
                let right = self.operand(operands, ty)?;
                let (op, predicate) = comparison(operands.next()?)?;
                let ty = if ty.is_vector() { with_lane(ty, Type::I1)? } else { Type::I1 };
                flagged(Instruction::new(op, ty, [left, right]).with_detail(predicate), operands)
            }
            code::SELECT => {
                let (if_true, ty) = self.typed_operand(operands)?;
                let if_false = self.operand(operands, ty)?;
                let condition = self.typed_operand(operands)?.0;
                flagged(Instruction::new(Op::Select, ty, [condition, if_true, if_false]), operands)
            }
            code::GEP => self.element_pointer(operands)?,
            code::LOAD => self.load(Op::Load, operands)?,
            code::STORE => self.store(Op::Store, operands)?,
            code::PHI => self.phi(operands)?,
            code::CALL => self.call(operands)?,
            code::BR => {
                self.successor(operands)?;
                let mut branch = Instruction::new(Op::Br, Type::VOID, []);
                if !operands.is_empty() {
                    self.successor(operands)?;
                    branch = Instruction::new(Op::CondBr, Type::VOID, [self.operand(operands, Type::I1)?]);
                }
                return self.terminate(branch);
            }
            code::LOCATION => return self.location(operands),
            code::SAME_LOCATION => return self.same_location(),
            _ => return self.rare_record(code, operands),
        };
        self.emit(instruction)
    }

    #[inline(never)]
    fn rare_record(&mut self, code: u32, operands: &mut Operands<'_>) -> Result<()> {
        let instruction = match code {
            code::BLOCK_COUNT => return self.declare_blocks(operands.next()?),
            code::BLOCK_ADDRESS_USERS => return Ok(()),
            code::BUNDLE => return self.bundle(operands),
            code::DEBUG_VALUE..=code::DEBUG_DECLARE_VALUE => return self.debug_record(code, operands),
            code::ALLOCA => self.alloca(operands)?,
            code::UNARY => {
                let (value, ty) = self.typed_operand(operands)?;
                let op = pick(&[Op::FNeg], operands.next()?, "unary operation")?;
                flagged(Instruction::new(op, ty, [value]), operands)
            }
            code::FREEZE => {
                let (value, ty) = self.typed_operand(operands)?;
                Instruction::new(Op::Freeze, ty, [value])
            }
            code::VA_ARG => {
                let list = self.ty(operands).and_then(|ty| self.operand(operands, ty))?;
                Instruction::new(Op::VaArg, self.ty(operands)?, [list])
            }
            code::EXTRACT_ELEMENT => {
                let (vector, ty) = self.typed_operand(operands)?;
                Instruction::new(Op::ExtractElement, ty.lane(), [vector, self.typed_operand(operands)?.0])
            }
            code::INSERT_ELEMENT => {
                let (vector, ty) = self.typed_operand(operands)?;
                let lane = self.operand(operands, ty.lane())?;
                Instruction::new(Op::InsertElement, ty, [vector, lane, self.typed_operand(operands)?.0])
            }
            code::SHUFFLE => self.shuffle(operands)?,
            code::EXTRACT_VALUE => {
                let (aggregate, ty) = self.typed_operand(operands)?;
                let (path, member) = self.path(ty, operands)?;
                Instruction::new(Op::ExtractValue, member, [aggregate]).with_payload(path)
            }
            code::INSERT_VALUE => {
                let ((aggregate, ty), (member, _)) =
                    (self.typed_operand(operands)?, self.typed_operand(operands)?);
                Instruction::new(Op::InsertValue, ty, [aggregate, member])
                    .with_payload(self.path(ty, operands)?.0)
            }
            code::ATOMIC_LOAD => {
                self.load(Op::AtomicLoad, operands).and_then(|it| self.ordered(it, operands))?
            }
            code::ATOMIC_STORE => {
                self.store(Op::AtomicStore, operands).and_then(|it| self.ordered(it, operands))?
            }
            code::FENCE => self.ordered(Instruction::new(Op::Fence, Type::VOID, []), operands)?,
            code::ATOMIC_RMW | code::OLD_ATOMIC_RMW => self.read_modify_write(code, operands)?,
            code::CMPXCHG => self.compare_exchange(operands)?,
            code::LANDING_PAD => self.landing_pad(operands)?,
            code::CATCH_PAD => self.funclet_pad(Op::CatchPad, operands)?,
            code::CLEANUP_PAD => self.funclet_pad(Op::CleanupPad, operands)?,
            _ => return self.terminator(code, operands).and_then(|terminator| self.terminate(terminator)),
        };
        self.emit(instruction)
    }

    /// Any terminator but `br`.
    fn terminator(&mut self, code: u32, operands: &mut Operands<'_>) -> Result<Instruction> {
        let void = |op, operand| Instruction::new(op, Type::VOID, [operand]);
        let terminator = match code {
            code::RET if operands.is_empty() => Instruction::new(Op::RetVoid, Type::VOID, []),
            code::RET => void(Op::Ret, self.typed_operand(operands)?.0),
            code::RESUME => void(Op::Resume, self.typed_operand(operands)?.0),
            code::UNREACHABLE => Instruction::new(Op::Unreachable, Type::VOID, []),
            code::SWITCH => self.switch(operands)?,
            code::INVOKE => self.invoke(operands)?,
            code::CALL_BR => self.call_branch(operands)?,
            code::INDIRECT_BR => {
                let address = self.ty(operands).and_then(|ty| self.operand(operands, ty))?;
                (0..operands.0.len()).try_for_each(|_| self.successor(operands))?;
                void(Op::IndirectBr, address)
            }
            code::CATCH_RET | code::CLEANUP_RET => {
                let pad = self.operand(operands, Type::TOKEN)?;
                if code == code::CATCH_RET || !operands.is_empty() {
                    self.successor(operands)?;
                }
                void(if code == code::CATCH_RET { Op::CatchRet } else { Op::CleanupRet }, pad)
            }
            code::CATCH_SWITCH => {
                let parent = self.operand(operands, Type::TOKEN)?;
                (0..operands.next()?).try_for_each(|_| self.successor(operands))?;
                let unwinds = !operands.is_empty();
                if unwinds {
                    self.successor(operands)?;
                }
                Instruction::new(Op::CatchSwitch, Type::TOKEN, [parent]).with_detail(unwinds.into())
            }
            _ => return Err(unknown("instruction record", code)),
        };
        Ok(terminator)
    }

    /// The record of an operation on the operands that have been gathered.
    #[inline(always)]
    pub(super) fn gathered(&mut self, op: Op, ty: Type) -> Instruction {
        self.body.pooled(op, ty, self.scratch.operands.iter().copied())
    }

    /// Starts gathering operands.
    #[inline(always)]
    pub(super) fn gather(&mut self, first: Value) {
        self.scratch.operands.clear();
        self.scratch.operands.push(first);
    }

    /// Gathers an operand that comes with its type, and gives that.
    #[inline(always)]
    pub(super) fn gather_typed(&mut self, operands: &mut Operands<'_>) -> Result<Type> {
        let (value, ty) = self.typed_operand(operands)?;
        self.scratch.operands.push(value);
        Ok(ty)
    }

    #[inline(always)]
    fn element_pointer(&mut self, operands: &mut Operands<'_>) -> Result<Instruction> {
        let flags = decode_flags(Op::GetElementPtr, operands.next()?);
        let source = self.ty(operands)?;
        let (base, mut ty) = self.typed_operand(operands)?;
        self.gather(base);
        while !operands.is_empty() {
            let index = self.gather_typed(operands)?;
            if index.is_vector() && !ty.is_vector() {
                ty = with_lane(index, ty)?;
            }
        }
        let instruction = match self.scratch.operands[..] {
            [base, offset] if source == Type::I8 && !ty.is_vector() => {
                Instruction::new(Op::PtrAdd, ty, [base, offset])
            }
            _ => self.gathered(Op::GetElementPtr, ty).with_type_payload(source),
        };
        Ok(instruction.with_flags(flags))
    }

    #[inline(always)]
    fn load(&mut self, op: Op, operands: &mut Operands<'_>) -> Result<Instruction> {
        let address = self.typed_operand(operands)?.0;
        let load = Instruction::new(op, self.ty(operands)?, [address]).with_align(operands.align()?);
        Ok(load.with_flags(flag_if(operands.next()?, Flags::VOLATILE)))
    }

    #[inline(always)]
    fn store(&mut self, op: Op, operands: &mut Operands<'_>) -> Result<Instruction> {
        let (address, value) = (self.typed_operand(operands)?.0, self.typed_operand(operands)?.0);
        let store = Instruction::new(op, Type::VOID, [value, address]).with_align(operands.align()?);
        Ok(store.with_flags(flag_if(operands.next()?, Flags::VOLATILE)))
    }

    #[inline(always)]
    fn phi(&mut self, operands: &mut Operands<'_>) -> Result<Instruction> {
        let ty = self.ty(operands)?;
        self.scratch.incoming.clear();
        while operands.0.len() >= 2 {
            let value = self.value(self.next.wrapping_sub(decode_signed(operands.next()?) as u32), ty)?;
            let block = self.label(operands)?;
            self.scratch.incoming.push((value, block));
        }
        Ok(flagged(self.body.phi(ty, &self.scratch.incoming), operands))
    }

    fn switch(&mut self, operands: &mut Operands<'_>) -> Result<Instruction> {
        let condition = self.ty(operands).and_then(|ty| self.operand(operands, ty))?;
        self.gather(condition);
        self.successor(operands)?;
        while let Some(number) = operands.optional() {
            let case = self.absolute(number)?;
            self.scratch.operands.push(case);
            self.successor(operands)?;
        }
        Ok(self.gathered(Op::Switch, Type::VOID))
    }

    fn alloca(&mut self, operands: &mut Operands<'_>) -> Result<Instruction> {
        let (mut allocated, count_type) = (operands.next()?, self.ty(operands)?);
        let count = self.value(operands.next()? as u32, count_type)?;
        let word = operands.next()?;
        if word >> alloca::EXPLICIT_TYPE & 1 == 0 {
            allocated = self.input.types.pointee(allocated)?;
        }
        let space =
            operands.optional().map_or(Ok(self.module.layout().stack_space), record::address_space)?;
        let flags = flag_if(word >> alloca::IN_ALLOCA & 1, Flags::IN_ALLOCA)
            | flag_if(word >> alloca::SWIFT_ERROR & 1, Flags::SWIFT_ERROR);
        Ok(Instruction::new(Op::Alloca, Type::pointer(space), [count])
            .with_type_payload(self.input.types.get(allocated)?)
            .with_align(record::align(word & 31 | (word >> alloca::UPPER_ALIGN & 7) << 5)?)
            .with_flags(flags))
    }

    fn shuffle(&mut self, operands: &mut Operands<'_>) -> Result<Instruction> {
        let (left, ty) = self.typed_operand(operands)?;
        let right = self.operand(operands, ty)?;
        let (mask, mask_type) = self.typed_operand(operands)?;
        let malformed = || error!("the mask of a shufflevector is no constant vector of i32");
        let mask = self.body.as_constant(self.module, mask).filter(|_| mask_type.lane() == Type::I32);
        let (mask, lanes) = mask.zip(mask_type.lanes()).ok_or_else(malformed)?;
        let (constants, numbers) = (&self.module.constants, &mut self.scratch.numbers);
        numbers.clear();
        for lane in 0..u64::from(lanes) {
            numbers.push(match constants.member(mask, lane, Type::I32).map(|lane| &constants[lane].kind) {
                Some(&ConstantKind::Scalar(lane)) => lane as u32,
                Some(ConstantKind::Undef | ConstantKind::Poison) => u32::MAX,
                _ => return Err(malformed()),
            });
        }
        let shuffle = Instruction::new(Op::ShuffleVector, with_lane(mask_type, ty.lane())?, [left, right]);
        Ok(shuffle.with_payload(self.body.add_numbers(numbers)))
    }

    /// The payload for the rest of the record as a path into `aggregate`, and the type at its end.
    fn path(&mut self, aggregate: Type, operands: &mut Operands<'_>) -> Result<(u32, Type)> {
        let (types, mut ty) = (&self.module.types, aggregate);
        self.scratch.numbers.clear();
        for &index in operands.0 {
            let is_inside = ty.is_aggregate() && types.member_count(ty) > Some(index);
            let (Some(member), Ok(index)) =
                (types.member(ty, index).filter(|_| is_inside), u32::try_from(index))
            else {
                bail!("{} has no member {index}", types.display(&self.module.names, ty));
            };
            self.scratch.numbers.push(index);
            ty = member;
        }
        Ok((self.body.add_numbers(&self.scratch.numbers), ty))
    }

    /// An ordering and a scope.
    fn atomic(&self, operands: &mut Operands<'_>) -> Result<AtomicInfo> {
        let ordering = pick(Ordering::ALL, operands.next()?, "ordering")?;
        let scope = pick(&self.input.sync_scopes, operands.next()?, "synchronization scope")?;
        Ok(AtomicInfo { ordering, scope, ..AtomicInfo::default() })
    }

    fn ordered(&mut self, instruction: Instruction, operands: &mut Operands<'_>) -> Result<Instruction> {
        let info = self.atomic(operands)?;
        Ok(instruction.with_payload(self.body.add_atomic(info)))
    }

    /// The alignment of an atomic operation on `ty`. Before LLVM 13 it was always the size.
    fn atomic_align(&self, ty: Type, operands: &mut Operands<'_>) -> Result<Align> {
        Ok(match operands.align()? {
            Align::NONE => Align::new(self.module.store_size(ty)).unwrap_or(Align::NONE),
            align => align,
        })
    }

    fn read_modify_write(&mut self, code: u32, operands: &mut Operands<'_>) -> Result<Instruction> {
        let address = self.typed_operand(operands)?.0;
        let value = match code {
            code::OLD_ATOMIC_RMW => self.operand(operands, Type::VOID)?,
            _ => self.typed_operand(operands)?.0,
        };
        let operation = pick(RmwOperation::ALL, operands.next()?, "atomicrmw operation")?;
        let flags = flag_if(operands.next()?, Flags::VOLATILE);
        let info = AtomicInfo { operation, ..self.atomic(operands)? };
        let ty = self.body.ty(value);
        let instruction = Instruction::new(Op::AtomicRmw, ty, [address, value]).with_flags(flags);
        Ok(instruction.with_align(self.atomic_align(ty, operands)?).with_payload(self.body.add_atomic(info)))
    }

    fn compare_exchange(&mut self, operands: &mut Operands<'_>) -> Result<Instruction> {
        let (address, (expected, ty)) = (self.typed_operand(operands)?.0, self.typed_operand(operands)?);
        let new = self.operand(operands, ty)?;
        let volatile = flag_if(operands.next()?, Flags::VOLATILE);
        let mut info = self.atomic(operands)?;
        info.failure = pick(Ordering::ALL, operands.next()?, "ordering")?;
        let flags = volatile | flag_if(operands.next()?, Flags::WEAK);
        if ty.is_compound() {
            bail!("cmpxchg can't compare {}", self.module.types.display(&self.module.names, ty));
        }
        let result = self.module.types.tuple(&[ty, Type::I1]);
        let instruction = self.body.pooled(Op::CmpXchg, result, [address, expected, new]).with_flags(flags);
        Ok(instruction.with_align(self.atomic_align(ty, operands)?).with_payload(self.body.add_atomic(info)))
    }

    fn landing_pad(&mut self, operands: &mut Operands<'_>) -> Result<Instruction> {
        let (ty, flags) = (self.ty(operands)?, flag_if(operands.next()?, Flags::CLEANUP));
        self.scratch.operands.clear();
        for _ in 0..operands.next()? {
            // Whether the clause is a filter, which its type says too.
            operands.next()?;
            self.gather_typed(operands)?;
        }
        Ok(self.gathered(Op::LandingPad, ty).with_flags(flags))
    }

    fn funclet_pad(&mut self, op: Op, operands: &mut Operands<'_>) -> Result<Instruction> {
        let parent = self.operand(operands, Type::TOKEN)?;
        self.gather(parent);
        for _ in 0..operands.next()? {
            self.gather_typed(operands)?;
        }
        Ok(self.gathered(op, Type::TOKEN))
    }
}

/// Adds the flags that the record may end with.
#[inline(always)]
fn flagged(instruction: Instruction, operands: &mut Operands<'_>) -> Instruction {
    match operands.optional() {
        Some(word) => instruction.with_flags(decode_flags(instruction.op, word)),
        None => instruction,
    }
}

#[inline(always)]
fn flag_if(word: u64, flag: Flags) -> Flags {
    if word != 0 { flag } else { Flags::empty() }
}

fn with_lane(vector: Type, lane: Type) -> Result<Type> {
    vector.with_lane(lane).ok_or_else(|| error!("no vector like {vector:?} can have lanes of {lane:?}"))
}
