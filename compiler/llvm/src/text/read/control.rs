//! Calls, and the instructions that end a block.

use outrigger_ir::{
    Attribute, AttributeKind, Block, Bundle, CallInfo, ConstantKind, Function, Global, GlobalId, GlobalKind,
    Index, InlineAsm, Instruction, Name, Op, Result, Span, TailKind, Type, Value,
};
use smallvec::SmallVec;

use super::lexer::Kind;
use super::parser::Parser;

type Operands = SmallVec<[Value; 16]>;

/// What a call calls. The last two need the function type, which only the arguments tell.
enum Callee {
    Value(Value),
    Assembly(InlineAsm),
    Undeclared(Name),
}

impl Parser<'_> {
    fn goes_to(&mut self, successors: impl IntoIterator<Item = Block>) {
        self.body.set_successors(self.locals.block, successors);
    }

    pub(super) fn terminator(&mut self, op: Op) -> Result<Instruction> {
        let with = |op, operand| Instruction::new(op, Type::VOID, [operand]);
        Ok(match op {
            Op::Br if self.eat_word("label") => {
                let to = self.block()?;
                self.goes_to([to]);
                Instruction::new(op, Type::VOID, [])
            }
            Op::Br => {
                let condition = self.typed_value()?;
                let successors = [self.next_label()?, self.next_label()?];
                self.goes_to(successors);
                with(Op::CondBr, condition)
            }
            Op::Ret => {
                let start = self.mark();
                if self.any_type()? == Type::VOID {
                    return Ok(Instruction::new(Op::RetVoid, Type::VOID, []));
                }
                self.seek(start);
                with(op, self.typed_value()?)
            }
            Op::Switch => self.switch()?,
            Op::IndirectBr => {
                let address = self.typed_value()?;
                self.expect(b',')?;
                let successors = self.collect(b"[]", Self::label)?;
                self.goes_to(successors);
                with(op, address)
            }
            Op::Resume => with(op, self.typed_value()?),
            Op::CatchSwitch => {
                self.expect_word("within")?;
                let parent = self.value(Type::TOKEN)?;
                let (handlers, unwinding) = (self.collect(b"[]", Self::label)?, self.unwinding()?);
                self.goes_to(handlers.into_iter().chain(unwinding));
                Instruction::new(op, Type::TOKEN, [parent]).with_detail(unwinding.is_some().into())
            }
            Op::CatchRet | Op::CleanupRet => {
                self.expect_word("from")?;
                let pad = self.value(Type::TOKEN)?;
                let successor =
                    if op == Op::CatchRet { Some(self.normal_label()?) } else { self.unwinding()? };
                self.goes_to(successor);
                with(op, pad)
            }
            _ => Instruction::new(Op::Unreachable, Type::VOID, []),
        })
    }

    #[inline]
    fn next_label(&mut self) -> Result<Block> {
        self.expect(b',')?;
        self.label()
    }

    fn normal_label(&mut self) -> Result<Block> {
        self.expect_word("to")?;
        self.label()
    }

    /// Takes `unwind label %name` or `unwind to caller`.
    fn unwinding(&mut self) -> Result<Option<Block>> {
        self.expect_word("unwind")?;
        if self.eat_word("to") { self.expect_word("caller").map(|()| None) } else { self.label().map(Some) }
    }

    fn switch(&mut self) -> Result<Instruction> {
        let (mut operands, mut successors) = (Operands::new(), SmallVec::<[Block; 16]>::new());
        operands.push(self.typed_value()?);
        successors.push(self.next_label()?);
        self.expect(b'[')?;
        let ty = self.body.ty(operands[0]);
        while !self.eat(b']') {
            self.expect_type(ty)?;
            let start = self.token.start;
            let case = self.constant_kind(ty)?;
            if !matches!(case, ConstantKind::Scalar(_) | ConstantKind::Wide(_)) {
                return Err(self.error_at(start, "a case must be an integer"));
            }
            operands.push(self.constant_leaf(ty, case));
            successors.push(self.next_label()?);
        }
        self.goes_to(successors);
        Ok(self.body.pooled(Op::Switch, Type::VOID, operands))
    }

    /// Takes what follows `call` and its flags, `invoke` or `callbr`.
    pub(super) fn call(&mut self, op: Op, tail: TailKind) -> Result<Instruction> {
        let (convention, result_attributes) = (self.calling_convention()?, self.value_attributes()?);
        let pointer = Type::pointer(self.address_space()?.unwrap_or(self.module.layout().program_space));
        let (start, written) = (self.token.start, self.any_type()?);
        let callee = self.callee(pointer)?;

        let (mut operands, mut pointees) = (Operands::new(), Vec::new());
        operands.push(Value::NONE);
        self.signature.parameters.clear();
        self.variadic_list(|parser| {
            parser.pointee = None;
            let ty = parser.ty()?;
            if matches!(callee, Callee::Assembly(_)) {
                pointees.push(parser.pointee.filter(|_| ty.is_pointer()));
            }
            let attributes = parser.value_attributes()?;
            parser.signature.parameters.push(attributes);
            parser.value(ty).map(|argument| operands.push(argument))
        })?;
        let (function_type, result) = self.call_type(written, &callee, &operands[1..], start)?;
        operands[0] = match callee {
            Callee::Value(value) => value,
            Callee::Assembly(assembly) => {
                self.add_element_types(assembly.constraints, &pointees);
                self.constant_leaf(
                    pointer,
                    ConstantKind::InlineAsm(InlineAsm { function_type, ..assembly }.into()),
                )
            }
            Callee::Undeclared(name) => self.declare(name, function_type, pointer),
        };

        let function_attributes = self.function_attributes()?;
        let attributes = self.finish_signature(function_attributes, result_attributes);
        let bundles = if self.is(b'[') { self.bundles(&mut operands)? } else { Span::default() };
        let mut labels = 0;
        if op != Op::Call {
            let normal = self.normal_label()?;
            if op == Op::Invoke {
                self.expect_word("unwind")?;
                let unwinding = self.label()?;
                self.goes_to([normal, unwinding]);
            } else {
                let indirect = self.collect(b"[]", Self::label)?;
                labels = indirect.len();
                self.goes_to([normal].into_iter().chain(indirect));
            }
        }
        let info = self.body.add_call(CallInfo { function_type, attributes, convention, tail, bundles });
        let call = self.body.pooled(op, result, operands.iter().copied()).with_payload(info);
        Ok(if labels > 0 {
            crate::upgrade::assembly_goto(self.module, &mut self.body, call, labels)
        } else {
            call
        })
    }

    fn callee(&mut self, pointer: Type) -> Result<Callee> {
        let token = self.token;
        if self.eat_word("asm") {
            self.inline_assembly().map(Callee::Assembly)
        } else if token.kind == Kind::Global
            && token.text.starts_with(b"llvm.")
            && self.outline.global_symbols.get(&token.symbol()).is_none()
        {
            self.advance();
            Ok(Callee::Undeclared(self.name_of(token)))
        } else {
            self.value(pointer).map(Callee::Value)
        }
    }

    /// The function type and the result of a call, which spells one of them.
    fn call_type(
        &self,
        written: Type,
        callee: &Callee,
        arguments: &[Value],
        start: usize,
    ) -> Result<(Type, Type)> {
        let types = &self.module.types;
        let given: SmallVec<[Type; 16]> = arguments.iter().map(|&argument| self.body.ty(argument)).collect();
        if let Some(function) = types.as_function(written) {
            if !given.starts_with(&function.parameters)
                || given.len() > function.parameters.len() && !function.variadic
            {
                return Err(self.error_at(start, format!("the arguments don't fit {}", self.spell(written))));
            }
            return Ok((written, function.result));
        }
        // Most calls have the type of what they call, and that is found without the table's lock.
        if let &Callee::Value(callee) = callee
            && let Some(global) =
                self.body[callee].as_global().and_then(|global| self.module.globals.get(global))
            && let Some(function) = types.as_function(global.value_type)
            && (function.result, &*function.parameters, function.variadic) == (written, &given, false)
        {
            return Ok((global.value_type, written));
        }
        self.check_result(written, start)?;
        Ok((types.function(written, &given, false), written))
    }

    /// The address of an intrinsic that the text doesn't declare.
    fn declare(&mut self, name: Name, function_type: Type, pointer: Type) -> Value {
        let additions = &mut self.additions;
        let next = GlobalId::new(self.outline.globals.len() + additions.globals.len());
        let global = *additions.global_numbers.entry((name, function_type)).or_insert_with(|| {
            let mut global = Global::new(name, function_type, GlobalKind::Function(Function::default()));
            global.address_space = pointer.address_space().unwrap_or(0);
            additions.globals.push(global);
            next
        });
        self.constant_leaf(pointer, ConstantKind::Global(global))
    }

    /// Gives each operand that assembly takes by its address the `elementtype` that a typed pointer implied.
    fn add_element_types(&mut self, constraints: Name, pointees: &[Option<Type>]) {
        let table = &self.module.attributes;
        let constraints = self.module.names[constraints].split(|&byte| byte == b',');
        let arguments =
            constraints.filter(|it| it.contains(&b'*') || !matches!(it.first(), Some(b'=' | b'~' | b'!')));
        for ((constraint, pointee), set) in arguments.zip(pointees).zip(&mut self.signature.parameters) {
            if let Some(pointee) = *pointee
                && constraint.contains(&b'*')
                && !table.has(*set, AttributeKind::ElementType)
            {
                *set = table
                    .set(&[&table[*set], &[Attribute::Type(AttributeKind::ElementType, pointee)]].concat());
            }
        }
    }

    fn bundles(&mut self, operands: &mut Operands) -> Result<Span> {
        let first = self.body.bundles.len();
        self.list(b"[]", |parser| {
            let (tag, before) = (parser.string()?, operands.len());
            parser.list(b"()", |parser| parser.typed_value().map(|operand| operands.push(operand)))?;
            parser.body.bundles.push(Bundle { tag, operands: (operands.len() - before) as u32 });
            Ok(())
        })?;
        Ok(Span::between(first, self.body.bundles.len()))
    }
}
