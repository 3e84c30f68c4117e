//! The records of instructions.

use outrigger_ir::{Block, Flags, Instruction, Op, Result, TailKind, Type, Value, bail};

use super::function::{FunctionWriter, shuffle_mask};
use crate::bitcode::codes::{
    METADATA_OPERAND, alloca, binary_number, call, cast_number, encode_flags, encode_signed,
    function as code, predicate_number,
};
use crate::dialect::is_filter;

/// The parts of a record, each of which adds itself to the one that is being built.
impl FunctionWriter<'_, '_> {
    fn number(&mut self, number: impl Into<u64>) -> &mut Self {
        self.record.push(number.into());
        self
    }

    fn ty(&mut self, ty: Type) -> &mut Self {
        let number = self.writer.tables.ty(ty);
        self.number(number)
    }

    /// A value number, as its distance back from the next. One that lies ahead wraps around in 32 bits.
    fn relative(&mut self, number: u64) -> &mut Self {
        self.number(self.next.wrapping_sub(number) as u32)
    }

    /// An operand whose type the instruction implies.
    fn operand(&mut self, value: Value) -> &mut Self {
        self.relative(self.numbers[value])
    }

    /// An operand, and its type if it is not defined yet.
    fn typed(&mut self, value: Value) -> &mut Self {
        self.operand(value);
        if self.numbers[value] >= self.next { self.ty(self.body.ty(value)) } else { self }
    }

    fn all_typed(&mut self, values: &[Value]) -> &mut Self {
        values.iter().fold(self, |this, &value| this.typed(value))
    }

    fn labels(&mut self, blocks: &[Block]) -> &mut Self {
        blocks.iter().fold(self, |this, block| this.number(block.0))
    }

    fn flag(&mut self, record: &Instruction, flag: Flags) -> &mut Self {
        self.number(record.flags.contains(flag))
    }

    /// The word of flags, if there are any.
    fn flags(&mut self, record: &Instruction) -> &mut Self {
        match encode_flags(record.op, record.flags) {
            0 => self,
            word => self.number(word),
        }
    }

    fn access(&mut self, record: &Instruction) -> &mut Self {
        self.number(record.align().code()).flag(record, Flags::VOLATILE)
    }

    /// An ordering and a scope.
    fn atomic(&mut self, record: &Instruction) -> &mut Self {
        let info = self.body.atomic(record);
        let scope = self.writer.tables.sync_scopes.number(info.scope);
        self.number(info.ordering as u64).number(scope)
    }

    fn path(&mut self, record: &Instruction) -> &mut Self {
        self.body.numbers(record).iter().fold(self, |this, &index| this.number(index))
    }
}

impl FunctionWriter<'_, '_> {
    pub(super) fn instruction(&mut self, block: Block, value: Value) -> Result<()> {
        let body = self.body;
        let (record, operands) = (&body[value], body.operands(value));
        let (code, _) = match (record.op, operands) {
            (op, _) if op.is_call() => (self.call(value, body.successors(block)), self as &mut Self),
            (op, _) if op.is_terminator() => self.terminator(record, body.successors(block))?,
            (op, &[left, right]) if let Some(operation) = binary_number(op) => {
                (code::BINARY, self.typed(left).operand(right).number(operation).flags(record))
            }
            (op, &[from]) if let Some(cast) = cast_number(op) => {
                (code::CAST, self.typed(from).ty(record.ty).number(cast).flags(record))
            }
            (op @ (Op::ICmp | Op::FCmp), &[left, right]) => {
                let predicate = predicate_number(op, record.detail);
                (code::COMPARE, self.typed(left).operand(right).number(predicate).flags(record))
            }
            (Op::FNeg, &[from]) => (code::UNARY, self.typed(from).number(0u8).flags(record)),
            (Op::Freeze, &[from]) => (code::FREEZE, self.typed(from)),
            (Op::Select, &[condition, if_true, if_false]) => {
                (code::SELECT, self.typed(if_true).operand(if_false).typed(condition).flags(record))
            }
            (op @ (Op::GetElementPtr | Op::PtrAdd), _) => {
                let source = if op == Op::PtrAdd { Type::I8 } else { record.type_payload() };
                (code::GEP, self.number(encode_flags(op, record.flags)).ty(source).all_typed(operands))
            }
            (Op::ExtractElement, _) => (code::EXTRACT_ELEMENT, self.all_typed(operands)),
            (Op::InsertElement, &[vector, lane, index]) => {
                (code::INSERT_ELEMENT, self.typed(vector).operand(lane).typed(index))
            }
            (Op::ShuffleVector, &[left, right]) => {
                let mask = self.writer.constant(shuffle_mask(self.writer.module, body, value));
                (code::SHUFFLE, self.typed(left).operand(right).relative(mask))
            }
            (Op::ExtractValue, _) => (code::EXTRACT_VALUE, self.all_typed(operands).path(record)),
            (Op::InsertValue, _) => (code::INSERT_VALUE, self.all_typed(operands).path(record)),
            (Op::Phi, _) => (code::PHI, self.phi(value)),
            (Op::VaArg, &[list]) => (code::VA_ARG, self.ty(body.ty(list)).operand(list).ty(record.ty)),
            (Op::LandingPad, _) => (code::LANDING_PAD, self.landing_pad(record)),
            (op @ (Op::CatchPad | Op::CleanupPad), [parent, arguments @ ..]) => (
                if op == Op::CatchPad { code::CATCH_PAD } else { code::CLEANUP_PAD },
                self.operand(*parent).number(arguments.len() as u64).all_typed(arguments),
            ),
            _ => self.memory(record)?,
        };
        self.finish_record(code);
        self.next += u64::from(record.ty != Type::VOID);
        Ok(())
    }

    fn memory(&mut self, record: &Instruction) -> Result<(u32, &mut Self)> {
        let (body, align) = (self.body, record.align().code());
        Ok(match (record.op, body.operands_of(record)) {
            (Op::Load, &[address]) => (code::LOAD, self.typed(address).ty(record.ty).access(record)),
            (Op::Store, &[value, address]) => (code::STORE, self.typed(address).typed(value).access(record)),
            (Op::AtomicLoad, &[address]) => {
                (code::ATOMIC_LOAD, self.typed(address).ty(record.ty).access(record).atomic(record))
            }
            (Op::AtomicStore, &[value, address]) => {
                (code::ATOMIC_STORE, self.typed(address).typed(value).access(record).atomic(record))
            }
            (Op::Fence, _) => (code::FENCE, self.atomic(record)),
            (Op::AtomicRmw, operands) => {
                self.all_typed(operands).number(body.atomic(record).operation as u64);
                (code::ATOMIC_RMW, self.flag(record, Flags::VOLATILE).atomic(record).number(align))
            }
            (Op::CmpXchg, &[address, expected, new]) => {
                self.typed(address).typed(expected).operand(new).flag(record, Flags::VOLATILE).atomic(record);
                (
                    code::CMPXCHG,
                    self.number(body.atomic(record).failure as u64).flag(record, Flags::WEAK).number(align),
                )
            }
            (Op::Alloca, &[count]) => {
                let word = u64::from(align & 31)
                    | u64::from(align >> 5) << alloca::UPPER_ALIGN
                    | 1 << alloca::EXPLICIT_TYPE
                    | u64::from(record.flags.contains(Flags::IN_ALLOCA)) << alloca::IN_ALLOCA
                    | u64::from(record.flags.contains(Flags::SWIFT_ERROR)) << alloca::SWIFT_ERROR;
                let (number, stack) = (self.numbers[count], self.writer.module.layout().stack_space);
                self.ty(record.type_payload()).ty(body.ty(count)).number(number).number(word);
                self.record.extend(record.ty.address_space().filter(|&space| space != stack).map(u64::from));
                (code::ALLOCA, self)
            }
            (op, _) => bail!("bitcode has no instruction {}", op.name()),
        })
    }

    fn terminator(&mut self, record: &Instruction, successors: &[Block]) -> Result<(u32, &mut Self)> {
        let body = self.body;
        Ok(match (record.op, body.operands_of(record)) {
            (Op::Ret | Op::RetVoid, operands) => (code::RET, self.all_typed(operands)),
            (Op::Resume, operands) => (code::RESUME, self.all_typed(operands)),
            (Op::Unreachable, _) => (code::UNREACHABLE, self),
            (Op::Br, _) => (code::BR, self.labels(successors)),
            (Op::CondBr, &[condition]) => (code::BR, self.labels(successors).operand(condition)),
            (Op::Switch, [condition, cases @ ..]) => {
                self.ty(body.ty(*condition)).operand(*condition).labels(&successors[..1]);
                for (&case, block) in cases.iter().zip(&successors[1..]) {
                    self.number(self.numbers[case]).number(block.0);
                }
                (code::SWITCH, self)
            }
            (Op::IndirectBr, &[address]) => {
                (code::INDIRECT_BR, self.ty(body.ty(address)).operand(address).labels(successors))
            }
            (Op::CatchRet, &[pad]) => (code::CATCH_RET, self.operand(pad).labels(successors)),
            (Op::CleanupRet, &[pad]) => (code::CLEANUP_RET, self.operand(pad).labels(successors)),
            (Op::CatchSwitch, &[parent]) => {
                let handlers = successors.len() as u64 - u64::from(record.detail);
                (code::CATCH_SWITCH, self.operand(parent).number(handlers).labels(successors))
            }
            (op, _) => bail!("bitcode has no instruction {}", op.name()),
        })
    }

    fn phi(&mut self, phi: Value) -> &mut Self {
        let body = self.body;
        self.ty(body.ty(phi));
        for (value, block) in body.incoming(phi) {
            self.number(encode_signed(self.next.wrapping_sub(self.numbers[value]) as i64)).number(block.0);
        }
        self.flags(&body[phi])
    }

    fn landing_pad(&mut self, record: &Instruction) -> &mut Self {
        let (body, clauses) = (self.body, self.body.operands_of(record));
        self.ty(record.ty).flag(record, Flags::CLEANUP).number(clauses.len() as u64);
        let module = self.writer.module;
        clauses
            .iter()
            .fold(self, |this, &clause| this.number(is_filter(module, body.ty(clause))).typed(clause))
    }

    /// Writes a call's bundles, builds its own record and gives its code.
    fn call(&mut self, value: Value, successors: &[Block]) -> u32 {
        let body = self.body;
        let (info, arguments) = (body.call(value), body.arguments(value));
        self.bundles(value, &body.operands(value)[1 + arguments.len()..]);
        let attributes = self.writer.tables.attribute_list(info.attributes);
        self.number(attributes);
        let convention = u64::from(info.convention.0);
        let word = convention << call::CONVENTION | 1 << call::EXPLICIT_TYPE;
        let (code, _) = match (body[value].op, successors) {
            (Op::Invoke, _) => {
                (code::INVOKE, self.number(convention | 1 << call::INVOKE_EXPLICIT_TYPE).labels(successors))
            }
            (Op::CallBr, [default, indirect @ ..]) => (
                code::CALL_BR,
                self.number(word).number(default.0).number(indirect.len() as u64).labels(indirect),
            ),
            _ => {
                let tail = match info.tail {
                    TailKind::Tail => 1 << call::TAIL,
                    TailKind::MustTail => 1 << call::TAIL | 1 << call::MUST_TAIL,
                    TailKind::NoTail => 1 << call::NO_TAIL,
                    _ => 0,
                };
                let has_flags = u64::from(encode_flags(Op::Call, body[value].flags) != 0);
                (code::CALL, self.number(word | tail | has_flags << call::FAST_MATH).flags(&body[value]))
            }
        };
        self.ty(info.function_type).typed(body.callee(value));
        let fixed =
            self.writer.module.types.as_function(info.function_type).map_or(0, |it| it.parameters.len());
        let (fixed, variadic) = arguments.split_at(fixed.min(arguments.len()));
        fixed.iter().fold(self, |this, &argument| this.operand(argument)).all_typed(variadic);
        code
    }

    fn bundles(&mut self, call: Value, mut operands: &[Value]) {
        let body = self.body;
        for bundle in &body.bundles[body.call(call).bundles.range()] {
            let tag = self.writer.tables.bundle_tags.number(bundle.tag);
            self.number(tag);
            for &operand in operands.split_off(..bundle.operands as usize).unwrap_or_default() {
                match body.ty(operand) {
                    Type::METADATA => self.number(METADATA_OPERAND).operand(operand),
                    _ => self.typed(operand),
                };
            }
            self.finish_record(code::BUNDLE);
        }
    }
}
