//! The rules of one instruction that need more of its body than the types of its operands.

use super::constant::splat_value;
use super::global::check_signature;
use super::typing::{self, Rule, need};
use crate::{
    Block, Body, CallingConvention, ConstantKind, Error, FunctionType, GlobalId, Instruction, Module, Op,
    Ordering, Result, RmwOperation, TailKind, Type, Value, bail, error,
};

/// The function that is being checked.
#[derive(Clone, Copy)]
pub(super) struct Context<'a> {
    pub module: &'a Module,
    pub function: GlobalId,
    pub signature: &'a FunctionType,
    pub body: &'a Body,
}

/// An instruction's block, what that runs after its phis, and the instruction's position in that.
type Place<'a> = (Block, &'a [Value], usize);

impl Context<'_> {
    pub fn spell(&self, ty: Type) -> String {
        self.module.types.display(&self.module.names, ty)
    }

    /// Checks any instruction but a leading phi. `cases` is scratch.
    #[inline]
    pub fn instruction(&self, value: Value, place: Place, cases: &mut Vec<u64>) -> Result<()> {
        let Self { module, body, .. } = *self;
        let record = &body[value];
        let operands = body.operands_of(record);
        let ty = |slot: usize| operands.get(slot).map_or(Type::VOID, |&operand| body.ty(operand));
        let rule = match record.op {
            Op::Call => return self.call(value, place),
            Op::GetElementPtr => {
                let indices = operands.iter().skip(1).map(|&index| (body.ty(index), self.number(index)));
                typing::element_pointer(module, record.ty, record.type_payload(), ty(0), indices)
            }
            Op::ExtractValue | Op::InsertValue => {
                typing::member(module, record.op, record.ty, [ty(0), ty(1)], body.numbers(record))
            }
            Op::ShuffleVector => typing::shuffle(record.ty, [ty(0), ty(1)], body.numbers(record)),
            Op::AtomicLoad | Op::AtomicStore | Op::AtomicRmw | Op::CmpXchg | Op::Fence => {
                self.atomic(record, [ty(0), ty(1), ty(2)])
            }
            Op::Phi => Err("to stand at the start of its block"),
            Op::LandingPad | Op::CatchPad | Op::CleanupPad => self.pad(record, place),
            Op::Part => need(
                matches!(
                    body[operands[0]].op,
                    Op::Argument | Op::Call | Op::Invoke | Op::CallBr | Op::CmpXchg
                ) && module.types.is_sized(record.ty)
                    && !record.ty.is_aggregate(),
                "an argument or the result of a call, and a scalar or vector as its result",
            ),
            Op::Join => need(operands.iter().all(|&piece| body.ty(piece) != Type::VOID), "values"),
            Op::Invoke | Op::CallBr => {
                self.call(value, place)?;
                self.terminator(record, place, cases)
            }
            op if op.is_terminator() => self.terminator(record, place, cases),
            _ => typing::check(module, record, [ty(0), ty(1), ty(2)]),
        };
        rule.map_err(|rule| self.complain(record, rule))
    }

    #[cold]
    fn complain(&self, record: &Instruction, rule: &str) -> Error {
        let types: Vec<_> = self.body.operands_of(record).iter().map(|&value| self.body.ty(value)).collect();
        match record.op {
            Op::Ret | Op::RetVoid => {
                let given = types.first().copied().unwrap_or(Type::VOID);
                error!(
                    "this returns {}, but its function returns {}",
                    self.spell(given),
                    self.spell(self.signature.result)
                )
            }
            op => Error::new(typing::complaint(self.module, op.name(), rule, &types, record.ty)),
        }
    }

    /// The integer that a constant has in all its lanes.
    #[inline]
    fn number(&self, value: Value) -> Option<u64> {
        let record = &self.body[value];
        record.as_scalar().or_else(|| splat_value(self.module, record.as_constant()?))
    }

    #[inline]
    fn terminator(&self, record: &Instruction, place: Place, cases: &mut Vec<u64>) -> Rule {
        let body = self.body;
        let successors = body.successors(place.0);
        let operands = body.operands_of(record);
        let first = operands.first().map_or(Type::VOID, |&operand| body.ty(operand));
        let edges = match record.op {
            Op::Br => 1..=1,
            Op::CondBr => need(first == Type::I1, "an i1 as its condition").map(|()| 2..=2)?,
            Op::Ret | Op::RetVoid => {
                let fits = first == self.signature.result && (first == Type::VOID) == operands.is_empty();
                need(fits, "the function's result").map(|()| 0..=0)?
            }
            Op::Switch => self.switch(first, operands, cases).map(|()| operands.len()..=operands.len())?,
            Op::IndirectBr => need(first.is_pointer(), "a pointer").map(|()| 0..=usize::MAX)?,
            Op::Invoke => {
                let lands = |&block: &Block| {
                    let first = body.instructions(block)[body.phis(block).len()];
                    matches!(body[first].op, Op::LandingPad | Op::CleanupPad | Op::CatchSwitch)
                };
                self.personality()?;
                need(successors.last().is_some_and(lands), "to unwind to a block that starts with a pad")?;
                2..=2
            }
            Op::CallBr => 1..=usize::MAX,
            Op::Resume => {
                self.personality()?;
                need(typing::is_computed(self.module, first), "a value").map(|()| 0..=0)?
            }
            Op::CatchSwitch => {
                self.pad(record, place).map(|()| 1 + usize::from(record.detail)..=usize::MAX)?
            }
            Op::CatchRet => need(body[operands[0]].op == Op::CatchPad, "a `catchpad`").map(|()| 1..=1)?,
            Op::CleanupRet => {
                need(body[operands[0]].op == Op::CleanupPad, "a `cleanuppad`").map(|()| 0..=1)?
            }
            _ => 0..=0,
        };
        need(edges.contains(&successors.len()), "another number of destinations")
    }

    fn switch(&self, ty: Type, operands: &[Value], cases: &mut Vec<u64>) -> Rule {
        need(ty.is_int(), "an integer as its condition")?;
        cases.clear();
        for &case in &operands[1..] {
            let record = &self.body[case];
            // Wide integers are interned, so their numbers tell them apart.
            let wide = record
                .as_constant()
                .filter(|&id| matches!(self.module.constants[id].kind, ConstantKind::Wide(_)));
            let key = record.as_scalar().or(wide.map(|id| id.0.into())).filter(|_| record.ty == ty);
            cases.push(key.ok_or("constant integers of its condition's type as cases")?);
        }
        cases.sort_unstable();
        need(cases.windows(2).all(|pair| pair[0] != pair[1]), "cases that all differ")
    }

    fn personality(&self) -> Rule {
        let function = self.module.globals[self.function].as_function();
        need(function.is_some_and(|it| it.personality.is_some()), "a function with a `personality`")
    }

    fn pad(&self, record: &Instruction, place: Place) -> Rule {
        self.personality()?;
        need(place.2 == 0, "to stand first in its block, phis aside")?;
        let operands = self.body.operands_of(record);
        let mut types = operands.iter().map(|&it| self.body.ty(it)).chain([record.ty]);
        need(types.all(|ty| typing::is_computed(self.module, ty)), "values as its operands and its result")?;
        match record.op {
            Op::LandingPad => {
                need(operands.iter().all(|&it| self.body[it].op.is_constant()), "constants as clauses")
            }
            _ => need(
                operands.first().is_some_and(|&it| self.body.ty(it) == Type::TOKEN),
                "a token as its parent",
            ),
        }
    }

    fn atomic(&self, record: &Instruction, [a, b, c]: [Type; 3]) -> Rule {
        use Ordering::*;
        let info = self.body.atomic(record);
        let (ty, void) = (record.ty, record.ty == Type::VOID);
        let (address, value, unfit): (_, _, &[Ordering]) = match record.op {
            Op::Fence => {
                return need(void && info.ordering as u8 >= Acquire as u8, "an ordering past monotonic");
            }
            Op::AtomicLoad => (a, ty, &[NotAtomic, Release, AcquireRelease]),
            Op::AtomicStore => {
                need(void, "no result").map(|()| (b, a, &[NotAtomic, Acquire, AcquireRelease][..]))?
            }
            Op::AtomicRmw => {
                use RmwOperation::*;
                let suits = match info.operation {
                    Xchg => true,
                    FAdd | FSub | FMax | FMin | FMaximum | FMinimum => b.lane().is_float(),
                    _ => b.is_int(),
                };
                need(suits && ty == b, "a value of the kind that its operation works on")?;
                (a, b, &[NotAtomic, Unordered])
            }
            _ => {
                let operands = self.body.operands_of(record).len();
                need(
                    operands == 3 && b == c && (b.is_int() || b.is_pointer()),
                    "two integers or pointers of one type",
                )?;
                need(
                    typing::pair(self.module, ty) == Some([b, Type::I1]),
                    "a struct of its value and i1 as its result",
                )?;
                need(
                    matches!(info.failure, Monotonic | Acquire | Sequential),
                    "an ordering on failure that a load can have",
                )?;
                (a, b, &[NotAtomic, Unordered])
            }
        };
        let bits = self.module.layout().bits(value);
        need(address.is_pointer(), "a pointer")?;
        need(
            bits >= 8 && bits.is_power_of_two() && !value.is_scalable(),
            "a value whose bytes number a power of two",
        )?;
        need(!unfit.contains(&info.ordering), "an ordering that suits it")
    }

    fn call(&self, call: Value, place: Place) -> Result<()> {
        let Self { module, body, .. } = *self;
        let info = body.call(call);
        let Some(signature) = module.types.as_function(info.function_type) else {
            bail!("a call needs a function type, not {}", self.spell(info.function_type));
        };
        let (callee, arguments) = (body.callee(call), body.arguments(call));
        if !body.ty(callee).is_pointer() {
            bail!("a call needs a pointer to a function, not {}", self.spell(body.ty(callee)));
        }
        let fixed = signature.parameters.len();
        if arguments.len() < fixed || arguments.len() > fixed && !signature.variadic {
            bail!("this call of {} has {} arguments", self.spell(info.function_type), arguments.len());
        }
        for (position, &argument) in arguments.iter().enumerate() {
            let ty = body.ty(argument);
            if signature.parameters.get(position).map_or(ty == Type::METADATA, |&wanted| wanted != ty)
                || !typing::is_value(module, ty)
            {
                let function = self.spell(info.function_type);
                bail!("argument {} of this call of {function} has the type {}", position + 1, self.spell(ty));
            }
        }
        if body.ty(call) != signature.result
            || signature.result != Type::VOID && !typing::is_value(module, signature.result)
        {
            bail!("this call of {} gives {}", self.spell(info.function_type), self.spell(body.ty(call)));
        }
        check_signature(module, info.attributes, arguments.iter().map(|&argument| body.ty(argument)))?;
        if let Some(ConstantKind::InlineAsm(assembly)) =
            body[callee].as_constant().map(|id| &module.constants[id].kind)
            && assembly.function_type != info.function_type
        {
            bail!("this inline assembly is called with another type than its own");
        }
        if info.tail == TailKind::MustTail { self.must_tail(call, signature, place) } else { Ok(()) }
    }

    fn must_tail(
        &self,
        call: Value,
        callee: &FunctionType,
        (_, instructions, position): Place,
    ) -> Result<()> {
        /// `swifttailcc`, which like `tailcc` lets the two prototypes differ.
        const SWIFT_TAIL: CallingConvention = CallingConvention(20);
        let Self { module, body, .. } = *self;
        let passes_on = |value: &&Value| matches!(body[**value].op, Op::BitCast | Op::Part | Op::Join);
        let next = instructions[position + 1..].iter().find(|value| !passes_on(value));
        if !next.is_some_and(|&next| matches!(body[next].op, Op::Ret | Op::RetVoid)) {
            bail!("a `musttail` call must stand just before a `ret`");
        }
        let convention = body.call(call).convention;
        if module.globals[self.function].as_function().is_some_and(|it| it.convention != convention) {
            bail!("a `musttail` call must have the calling convention of its function");
        }
        let intrinsic =
            body[body.callee(call)].as_global().is_some_and(|it| module.name_of(it).starts_with(b"llvm."));
        let free = intrinsic || [CallingConvention::TAIL, SWIFT_TAIL].contains(&convention);
        if callee.result != self.signature.result || !free && callee != self.signature {
            bail!("a `musttail` call must have the type of its function");
        }
        Ok(())
    }
}
