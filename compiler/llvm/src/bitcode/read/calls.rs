//! The records of `call`, `invoke` and `callbr`, and of their operand bundles.

use outrigger_ir::{
    AttributeList, Bundle, CallInfo, CallingConvention, ConstantKind, Flags, Instruction, Op, Result, Span,
    TailKind, Type, Value, bail,
};

use super::attributes::with_pointee_types;
use super::function::FunctionReader;
use super::globals::convention;
use super::record::{Operands, pick};
use crate::bitcode::codes::{METADATA_OPERAND, call, decode_flags};
use crate::upgrade;

impl FunctionReader<'_> {
    pub(super) fn call(&mut self, operands: &mut Operands<'_>) -> Result<Instruction> {
        let (attributes, word) = (operands.next()?, operands.next()?);
        let has = |bit: u32| word >> bit & 1 != 0;
        let flags =
            if has(call::FAST_MATH) { decode_flags(Op::Call, operands.next()?) } else { Flags::empty() };
        let tail = match () {
            () if has(call::NO_TAIL) => TailKind::NoTail,
            () if has(call::MUST_TAIL) => TailKind::MustTail,
            () if has(call::TAIL) => TailKind::Tail,
            () => TailKind::None,
        };
        let head = Head { attributes, convention: convention(word >> call::CONVENTION), tail };
        require_explicit_type(word, call::EXPLICIT_TYPE)?;
        Ok(self.callee_and_arguments(Op::Call, head, operands)?.with_flags(flags))
    }

    pub(super) fn invoke(&mut self, operands: &mut Operands<'_>) -> Result<Instruction> {
        let (attributes, word) = (operands.next()?, operands.next()?);
        require_explicit_type(word, call::INVOKE_EXPLICIT_TYPE)?;
        self.successor(operands)?;
        self.successor(operands)?;
        let head = Head { attributes, convention: convention(word), tail: TailKind::None };
        self.callee_and_arguments(Op::Invoke, head, operands)
    }

    pub(super) fn call_branch(&mut self, operands: &mut Operands<'_>) -> Result<Instruction> {
        let (attributes, word) = (operands.next()?, operands.next()?);
        require_explicit_type(word, call::EXPLICIT_TYPE)?;
        self.successor(operands)?;
        let labels = operands.next()?;
        (0..labels).try_for_each(|_| self.successor(operands))?;
        let head =
            Head { attributes, convention: convention(word >> call::CONVENTION), tail: TailKind::None };
        let call = self.callee_and_arguments(Op::CallBr, head, operands)?;
        Ok(upgrade::assembly_goto(self.module, self.body, call, labels as usize))
    }

    #[inline(always)]
    fn callee_and_arguments(
        &mut self,
        op: Op,
        head: Head,
        operands: &mut Operands<'_>,
    ) -> Result<Instruction> {
        let type_number = operands.next()?;
        let function_type = self.input.types.get(type_number)?;
        let Some(function) = self.module.types.as_function(function_type) else {
            bail!("a call has no function type");
        };
        let callee = self.typed_operand(operands)?.0;
        self.gather(callee);
        for &parameter in &function.parameters {
            let argument = match parameter {
                Type::METADATA => {
                    self.relative(operands).and_then(|number| self.metadata_operand(number.into()))?
                }
                _ => self.operand(operands, parameter)?,
            };
            self.scratch.operands.push(argument);
        }
        while !operands.is_empty() {
            self.gather_typed(operands)?;
        }

        let mut attributes = pick(&self.input.attribute_lists, head.attributes, "attribute list")?;
        if self.input.types.has_typed_pointers() {
            attributes = self.with_pointee_types(attributes, type_number, callee)?;
        }
        let mut bundles = Span::default();
        if !self.scratch.bundles.is_empty() {
            bundles = Span::append(&mut self.body.bundles, self.scratch.bundles.drain(..));
            self.scratch.operands.append(&mut self.scratch.bundled);
        }
        let info =
            CallInfo { function_type, attributes, convention: head.convention, tail: head.tail, bundles };
        let payload = self.body.add_call(info);
        Ok(self.gathered(op, function.result).with_payload(payload))
    }

    #[cold]
    fn with_pointee_types(
        &self,
        attributes: AttributeList,
        function: u64,
        callee: Value,
    ) -> Result<AttributeList> {
        let constraints = match self.body[callee].as_constant().map(|id| &self.module.constants[id].kind) {
            Some(ConstantKind::InlineAsm(assembly)) => self.module.names[assembly.constraints].as_ref(),
            _ => &b""[..],
        };
        with_pointee_types(self.module, &self.input.types, attributes, function, constraints)
    }

    /// An operand bundle, which comes before its call.
    pub(super) fn bundle(&mut self, operands: &mut Operands<'_>) -> Result<()> {
        let mut bundle =
            Bundle { tag: pick(&self.input.bundle_tags, operands.next()?, "bundle tag")?, operands: 0 };
        while let [first, rest @ ..] = operands.0 {
            let value = if *first == METADATA_OPERAND {
                operands.0 = rest;
                self.relative(operands).and_then(|number| self.metadata_operand(number.into()))?
            } else {
                self.typed_operand(operands)?.0
            };
            self.scratch.bundled.push(value);
            bundle.operands += 1;
        }
        self.scratch.bundles.push(bundle);
        Ok(())
    }
}

/// What the three kinds of call each say in their own way.
struct Head {
    attributes: u64,
    convention: CallingConvention,
    tail: TailKind,
}

#[inline(always)]
fn require_explicit_type(word: u64, bit: u32) -> Result<()> {
    if word >> bit & 1 == 0 {
        bail!("this call is of a form older than LLVM 3.7");
    }
    Ok(())
}
