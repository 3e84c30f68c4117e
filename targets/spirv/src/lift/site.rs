//! The place in a body where instructions are lifted: the values of ids there, and calls.

use outrigger_ir::{
    Body, CallInfo, CallingConvention, Instruction as Record, Module, Op, Result, Type, Value, bail, error,
};
use smallvec::SmallVec;
use spirv::{BuiltIn, Op as Core, OpenclStd100Op};

use super::Shared;
use super::ids::Meaning;
use crate::builtin::{self, Builder, Operand, Operation};
use crate::grammar::{self, Category, Expected};
use crate::module::{Id, Instruction, Operands};

pub(super) struct Site<'s, 'a> {
    pub out: Builder<'s>,
    pub shared: &'s mut Shared<'a>,
    /// The number of the body, which tells its values from those that ids had in earlier ones.
    pub number: u32,
}

/// An instruction's result. One that has none has the id 0 and the type `void`.
#[derive(Clone, Copy)]
pub(super) struct Target {
    pub id: Id,
    pub type_id: Id,
    pub ty: Type,
}

impl Target {
    pub const NONE: Self = Self { id: 0, type_id: 0, ty: Type::VOID };
}

impl Shared<'_> {
    /// Whether an instruction, which may stand in or outside a function, is only a hint or debug information.
    #[inline]
    pub(super) fn skips(&mut self, op: Core, mut operands: Operands) -> Result<bool> {
        let id = match op {
            Core::Nop | Core::Line | Core::NoLine => return Ok(true),
            Core::AliasDomainDeclINTEL | Core::AliasScopeDeclINTEL | Core::AliasScopeListDeclINTEL => {
                operands.word()?
            }
            Core::ExtInst | Core::ExtInstWithForwardRefsKHR => match operands.words()? {
                [_, id, set] if self.ids.meaning(set)? == Meaning::Ignored => id,
                _ => return Ok(false),
            },
            _ => return Ok(false),
        };
        self.ids.define(id, 0, Meaning::Ignored).map(|_| true)
    }
}

impl<'s, 'a> Site<'s, 'a> {
    pub fn new(module: &'s mut Module, body: &'s mut Body, shared: &'s mut Shared<'a>) -> Self {
        shared.bodies += 1;
        Self { out: Builder::new(module, body, Record::NO_ORIGIN), number: shared.bodies, shared }
    }

    #[inline]
    pub fn target(&self, operands: &mut Operands) -> Result<Target> {
        let [type_id, id] = operands.words()?;
        Ok(Target { id, type_id, ty: self.shared.ids.ty(type_id)? })
    }

    /// The value of the next operand.
    #[inline]
    pub fn next(&mut self, operands: &mut Operands) -> Result<Value> {
        self.value(operands.word()?)
    }

    #[inline]
    pub fn several<const N: usize>(&mut self, operands: &mut Operands) -> Result<[Value; N]> {
        let mut values = [Value::NONE; N];
        for value in &mut values {
            *value = self.next(operands)?;
        }
        Ok(values)
    }

    #[inline]
    pub fn value(&mut self, id: Id) -> Result<Value> {
        let slot = self.shared.ids.get(id)?;
        if slot.body == self.number { Ok(slot.value) } else { self.first_use(id) }
    }

    /// Makes the value of an id that no instruction of this body has computed.
    fn first_use(&mut self, id: Id) -> Result<Value> {
        let slot = *self.shared.ids.get(id)?;
        let start = self.out.placed.len();
        let value = match slot.meaning {
            Meaning::Constant(constant) => self.out.body.constant(self.out.module, constant),
            Meaning::Deferred(index) => self.constant_code(self.shared.deferred[index as usize])?,
            Meaning::Loaded(variable) => self.query(variable, self.shared.ids.ty(slot.ty)?, None)?,
            Meaning::Variable(variable) => {
                let ty = self.shared.ids.pointee_of(id)?;
                let (copy, value) = (self.out.slot(ty), self.query(variable, ty, None)?);
                self.out.store(value, copy);
                self.out.cast(Op::AddrSpaceCast, copy, self.shared.ids.ty(slot.ty)?)
            }
            Meaning::LaneAddress(variable, lane) => {
                let operands = [self.value(variable)?, self.out.uint(lane)];
                let record = self.out.body.pooled(Op::GetElementPtr, self.out.ty(operands[0]), operands);
                self.out.place(record.with_type_payload(self.shared.ids.pointee_of(variable)?.lane()))
            }
            _ => return Err(self.shared.ids.is_not(id, "a value of this function")),
        };
        // At the function's start it reaches every use.
        self.out.slots.extend(self.out.placed.drain(start..));
        let slot = self.shared.ids.get_mut(id)?;
        (slot.body, slot.value) = (self.number, value);
        Ok(value)
    }

    /// Computes a constant as code.
    pub fn constant_code(&mut self, instruction: Instruction) -> Result<Value> {
        let mut operands = instruction.reader();
        let target = self.target(&mut operands)?;
        let op = match instruction.known_op()? {
            Core::SpecConstantOp => operands.enumerant("opcode", Core::from_u32)?,
            Core::ConstantComposite | Core::SpecConstantComposite => Core::CompositeConstruct,
            op => op,
        };
        self.compute(op, target, operands)
    }

    /// Reads a built-in variable, or one lane of it.
    pub fn query(&mut self, variable: BuiltIn, ty: Type, lane: Option<Value>) -> Result<Value> {
        let instruction = builtin::Instruction::new(Operation::Variable(variable), ty, lane.map(Operand::Id));
        self.shared.speller.spell(&mut self.out, &instruction)?.ok_or_else(builtin::malformed)
    }

    /// Lifts an instruction that is one of OpenCL's built-ins. Gives [`Value::NONE`] if it has no result.
    pub fn built_in(&mut self, op: Core, target: Target, mut operands: Operands) -> Result<Value> {
        let (operation, kinds) = match op {
            Core::ExtInst => {
                let set = operands.word()?;
                match self.shared.ids.meaning(set)? {
                    Meaning::OpenCl => {}
                    Meaning::OtherSet(name) => {
                        bail!("the instructions of {:?} can't be lifted", &self.out.module.names[name])
                    }
                    _ => return Err(self.shared.ids.is_not(set, "a set of instructions")),
                }
                let op = operands.enumerant("extended instruction", OpenclStd100Op::from_u32)?;
                (
                    Operation::Extended(op),
                    grammar::OPENCL.get(op as u32).map_or(&[][..], |entry| entry.operands),
                )
            }
            _ => (Operation::Core(op), grammar::instruction(op).arguments()),
        };
        let mut instruction = builtin::Instruction::new(operation, target.ty, []);
        let decorations = self.shared.ids.decorations(target.id);
        (instruction.rounding, instruction.saturated) = (decorations.rounding, decorations.saturated);
        let mut expected = Expected::new(kinds);
        while !operands.0.is_empty() || expected.required().is_some() {
            let kind = expected
                .take()
                .ok_or_else(|| error!("there are more operands than the instruction takes"))?;
            let word = operands.word()?;
            instruction.operands.push(match kind.category() {
                Category::Id => match self.value(word)? {
                    value if self.out.ty(value).is_pointer() => {
                        Operand::Pointer(value, self.shared.ids.pointee_of(word).unwrap_or(Type::I8))
                    }
                    value => Operand::Id(value),
                },
                _ if expected.choose(kind, word) => Operand::Literal(word),
                _ => bail!("{word} is not a known operand of the kind {kind:?}"),
            });
        }
        if let Some(value) = self.on_odd_width(&instruction)? {
            return Ok(value);
        }
        Ok(self.shared.speller.spell(&mut self.out, &instruction)?.unwrap_or(Value::NONE))
    }

    /// OpenCL C has no names for integers of the widths that an extension adds, so their built-ins become operations.
    fn on_odd_width(&mut self, instruction: &builtin::Instruction) -> Result<Option<Value>> {
        use {OpenclStd100Op::*, Operation::Extended};
        let op = match instruction.operation {
            Operation::Core(Core::BitCount) | Extended(popcount) => Op::Ctpop,
            Extended(clz) => Op::Ctlz,
            Extended(ctz) => Op::Cttz,
            Extended(s_abs) => Op::Abs,
            Extended(s_min) => Op::SMin,
            Extended(s_max) => Op::SMax,
            Extended(u_min) => Op::UMin,
            Extended(u_max) => Op::UMax,
            Extended(s_add_sat) => Op::SAddSat,
            Extended(u_add_sat) => Op::UAddSat,
            Extended(s_sub_sat) => Op::SSubSat,
            Extended(u_sub_sat) => Op::USubSat,
            _ => return Ok(None),
        };
        let first = instruction.id(0)?;
        if matches!(self.out.ty(first).lane().int_bits(), None | Some(8 | 16 | 32 | 64)) {
            return Ok(None);
        }
        let value = match instruction.operands.len() {
            1 => self.out.op(op, [first]),
            _ => self.out.op(op, [first, instruction.id(1)?]),
        };
        self.resized(Op::ZExt, value, instruction.result).map(Some)
    }

    pub fn call(&mut self, op: Core, ty: Type, mut operands: Operands) -> Result<Value> {
        let callee = operands.word()?;
        let arguments =
            operands.0.iter().map(|&id| self.value(id)).collect::<Result<SmallVec<[Value; 8]>>>()?;
        if op == Core::FunctionCall {
            let function = self.shared.ids.function(self.out.module, callee)?;
            if self.out.module.globals[function]
                .as_function()
                .is_some_and(|it| it.convention == CallingConvention::SPIR_KERNEL)
            {
                bail!("an entry point can't be called");
            }
            return Ok(self.out.call(function, &arguments));
        }
        let types: Vec<_> = arguments.iter().map(|&argument| self.out.ty(argument)).collect();
        let info = CallInfo::new(
            self.out.module.types.function(ty, &types, false),
            CallingConvention::SPIR_FUNCTION,
        );
        let callee = self.value(callee)?;
        let callee = self.out.cast(Op::AddrSpaceCast, callee, Type::PTR);
        let record = self.out.body.pooled(Op::Call, ty, [callee].into_iter().chain(arguments));
        let info = self.out.body.add_call(info);
        Ok(self.out.place(record.with_payload(info)))
    }
}
