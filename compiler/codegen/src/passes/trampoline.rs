//! Trampolines, for targets that can't jump from one function to another.
//!
//! A function with a `musttail` call becomes a *step*, which returns that call instead of making it: the callee,
//! or null if there is none, then its own result if it has one, then the arguments. One loop for each function
//! type runs the steps, and the function's name is left with a call of that loop.

use outrigger_ir::{
    AttributeKind, Block, Body, CallInfo, Function, FunctionType, Global, GlobalId, GlobalKind, Instruction,
    IntPredicate, Linkage, Module, Op, Result, Signature, TailKind, Type, Value,
};

/// Makes chains of `musttail` calls among `functions` take no stack. A function keeps ordinary calls if it has
/// `byval` parameters or takes the addresses of its blocks, and so does a call of another type than its caller's.
pub fn add_trampolines(module: &mut Module, functions: &[GlobalId]) -> Result<()> {
    let mut groups: Vec<Vec<(GlobalId, GlobalId)>> = Vec::new();
    let mut numbers = rustc_hash::FxHashMap::default();
    for &function in functions {
        if let Some(step) = add_step(module, function)? {
            let number = *numbers.entry(module.globals[function].value_type).or_insert(groups.len());
            groups.resize(groups.len().max(number + 1), Vec::new());
            groups[number].push((function, step));
        }
    }
    for group in groups {
        let Some(ty) = module.function_type(group[0].0).cloned() else { continue };
        let parameters = [&[Type::PTR], &ty.parameters[..]].concat();
        let (body, loop_type) =
            (run_steps(module, &ty, &group), module.types.function(ty.result, &parameters, false));
        let trampoline = add_function(module, group[0].0, "trampoline", loop_type, body);
        for (function, _) in group {
            let mut builder = Builder::new(module, &ty.parameters);
            let arguments: Vec<_> = builder.body.values.keys().collect();
            let own = builder.body.global(module, function);
            let result = builder.call_by_name(trampoline, &[&[own], &arguments[..]].concat());
            builder.ret(result);
            module.set_body(function, builder.body);
        }
    }
    Ok(())
}

/// Adds an internal function, named after `original`.
fn add_function(module: &mut Module, original: GlobalId, role: &str, ty: Type, body: Body) -> GlobalId {
    let name = module.names.intern([module.name_of(original), &b"."[..], role.as_bytes()].concat());
    let mut function = Function::default();
    function.attributes = module
        .attributes
        .list(&Signature { function: module.signature(original).function, ..Signature::default() });
    let mut global = Global::new(name, ty, GlobalKind::Function(function));
    (global.linkage, global.line) = (Linkage::Internal, module.globals[original].line);
    let added = module.globals.push(global);
    module.set_body(added, body);
    added
}

/// The types of the fields that a step returns, and the number of the first argument among them.
fn fields(ty: &FunctionType) -> (Vec<Type>, u32) {
    let result = Some(ty.result).filter(|&result| result != Type::VOID);
    let fields = [Type::PTR].into_iter().chain(result).chain(ty.parameters.iter().copied());
    (fields.collect(), 1 + u32::from(result.is_some()))
}

fn add_step(module: &mut Module, function: GlobalId) -> Result<Option<GlobalId>> {
    let mut body = Body::default();
    module.load_body(function, &mut body)?;
    let takes_objects = module
        .signature(function)
        .parameters
        .iter()
        .any(|&it| module.attributes.has(it, AttributeKind::ByVal));
    let is_fit = !takes_objects && body.values.iter().all(|record| record.op != Op::IndirectBr);
    let Some(ty) = module.function_type(function).filter(|ty| is_fit && !ty.variadic).cloned() else {
        return Ok(None);
    };
    let (fields, first_argument) = fields(&ty);
    let (returned, own_type) = (module.types.tuple(&fields), module.globals[function].value_type);
    for block in body.blocks().collect::<Vec<_>>() {
        let (ret, mut instructions) = (body.terminator(block), body.instructions(block).to_vec());
        if !matches!(body[ret].op, Op::Ret | Op::RetVoid) {
            continue;
        }
        let is_jump = |&call: &Value| {
            body[call].op == Op::Call
                && (body.call(call).tail, body.call(call).function_type) == (TailKind::MustTail, own_type)
        };
        let jump = instructions.iter().position(is_jump);
        let values: Vec<_> = match jump.map(|position| instructions[position]) {
            Some(call) => [(0, body.callee(call))]
                .into_iter()
                .chain((first_argument..).zip(body.arguments(call).to_vec()))
                .collect(),
            None => [(0, body.scalar(Type::PTR, 0))]
                .into_iter()
                .chain((1..).zip(body.operands(ret).to_vec()))
                .collect(),
        };
        instructions.truncate(jump.unwrap_or(instructions.len() - 1));
        for &call in &instructions {
            if body[call].op == Op::Call {
                body.call_mut(call).tail = TailKind::None;
            }
        }
        let mut whole = body.add(Instruction::new(Op::Poison, returned, []));
        for (field, value) in values {
            let path = body.add_numbers(&[field]);
            whole = body.add(Instruction::new(Op::InsertValue, returned, [whole, value]).with_payload(path));
            instructions.push(whole);
        }
        instructions.push(body.add(Instruction::new(Op::Ret, Type::VOID, [whole])));
        body.set_instructions(block, instructions);
    }
    let step_type = module.types.function(returned, &ty.parameters, false);
    Ok(Some(add_function(module, function, "step", step_type, body)))
}

/// The loop that takes a function and its arguments, and runs steps until one has a result.
fn run_steps(module: &Module, ty: &FunctionType, group: &[(GlobalId, GlobalId)]) -> Body {
    let (state, (fields, first_argument)) = ([&[Type::PTR], &ty.parameters[..]].concat(), fields(ty));
    let mut builder = Builder::new(module, &state);
    let [head, join, done] = [(); 3].map(|()| builder.body.add_block());
    builder.end(&[], &[head], head);
    let phis: Vec<_> = state.iter().map(|&ty| builder.emit(Instruction::new(Op::Poison, ty, []))).collect();
    let mut steps = Vec::new();
    for &(function, step) in group {
        let [run, other] = [(); 2].map(|()| builder.body.add_block());
        let function = builder.body.global(module, function);
        let is_it = builder.emit(Instruction::icmp(IntPredicate::Eq, Type::I1, phis[0], function));
        builder.end(&[is_it], &[run, other], run);
        steps.push((builder.call_by_name(step, &phis[1..]), run));
        builder.end(&[], &[join], other);
    }
    let first = &module.globals[group[0].0];
    let mut info =
        CallInfo::new(first.value_type, first.as_function().map(|it| it.convention).unwrap_or_default());
    info.attributes = module
        .attributes
        .list(&Signature { function: Default::default(), ..module.signature(group[0].0).clone() });
    let result = builder.call(info, ty.result, &phis);
    builder.ret(result);

    builder.block = join;
    let phi = builder.body.phi(module.types.tuple(&fields), &steps);
    let returned = builder.emit(phi);
    let mut field = |(number, &ty): (u32, &Type)| {
        let path = builder.body.add_numbers(&[number]);
        builder.emit(Instruction::new(Op::ExtractValue, ty, [returned]).with_payload(path))
    };
    let values: Vec<_> = (0..).zip(&fields).map(&mut field).collect();
    let null = builder.body.scalar(Type::PTR, 0);
    let is_done = builder.emit(Instruction::icmp(IntPredicate::Eq, Type::I1, values[0], null));
    builder.end(&[is_done], &[done, head], done);
    builder.ret(if ty.result == Type::VOID { result } else { values[1] });

    let next = values[..1].iter().chain(&values[first_argument as usize..]);
    for ((number, &phi), &next) in (0..).zip(&phis).zip(next) {
        builder.body[phi] =
            builder.body.phi(state[number as usize], &[(Value(number), Block::ENTRY), (next, join)]);
    }
    builder.body
}

/// Fills a new body, one block at a time.
struct Builder<'a> {
    module: &'a Module,
    body: Body,
    block: Block,
}

impl<'a> Builder<'a> {
    fn new(module: &'a Module, parameters: &[Type]) -> Self {
        let mut body = Body::default();
        body.clear(parameters);
        Self { module, block: body.add_block(), body }
    }

    fn emit(&mut self, instruction: Instruction) -> Value {
        let value = self.body.add(instruction);
        self.body.append(self.block, value);
        value
    }

    /// `operands` has the callee, and then the arguments.
    fn call(&mut self, info: CallInfo, result: Type, operands: &[Value]) -> Value {
        let record = self
            .body
            .pooled(Op::Call, result, operands.iter().copied())
            .with_payload(self.body.add_call(info));
        self.emit(record)
    }

    fn call_by_name(&mut self, function: GlobalId, arguments: &[Value]) -> Value {
        let result = self.module.function_type(function).map_or(Type::VOID, |ty| ty.result);
        let info = CallInfo::new(self.module.globals[function].value_type, Default::default());
        let callee = self.body.global(self.module, function);
        self.call(info, result, &[&[callee], arguments].concat())
    }

    /// Branches, by `condition` if there is one, and goes on in `next`.
    fn end(&mut self, condition: &[Value], successors: &[Block], next: Block) {
        self.emit(match *condition {
            [condition] => Instruction::new(Op::CondBr, Type::VOID, [condition]),
            _ => Instruction::new(Op::Br, Type::VOID, []),
        });
        self.body.set_successors(self.block, successors.iter().copied());
        self.block = next;
    }

    /// Returns `result`, or nothing if that is `void`.
    fn ret(&mut self, result: Value) {
        self.emit(match self.body.ty(result) {
            Type::VOID => Instruction::new(Op::RetVoid, Type::VOID, []),
            _ => Instruction::new(Op::Ret, Type::VOID, [result]),
        });
    }
}
