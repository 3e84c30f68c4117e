//! Variadic arguments: reading them through a `va_list`, and passing them in a buffer.

use outrigger_ir::{
    Align, AttributeKind, Body, GlobalId, Instruction, Module, Op, Result, Signature, Type, Value, intrinsic,
};

use super::memory::{Place, int_of};
use crate::rules::{Rules, Variadics};
use crate::sweep::{Operation, Sweep, Term, Terms};

pub(super) fn expand<'s>(operation: Operation<'s>) -> Term<'s> {
    let sweep = operation.sweep;
    let list = |index| Place::new(operation.operand(index), sweep.module.align_of(Type::PTR));
    if operation.op == Op::VaCopy {
        list(0).store(list(1).load(Type::PTR));
        return sweep.nothing();
    }
    let mut next = list(0).load(Type::PTR);
    let argument = take(&mut next, operation.ty, sweep.rules.variadics);
    list(0).store(next);
    argument
}

fn round_up(address: Term<'_>, alignment: u64) -> Term<'_> {
    if alignment == 1 { address } else { address.offset(-address.to_int() & (alignment - 1)) }
}

/// Loads the argument at `next`, and moves that past it.
fn take<'s>(next: &mut Term<'s>, ty: Type, style: Variadics) -> Term<'s> {
    let (sweep, module) = (next.sweep, next.sweep.module);
    let word = module.store_size(Type::PTR);
    let size = module.store_size(ty).next_multiple_of(word);
    let (stored, alignment) = match style {
        Variadics::Buffer => (ty, module.align_of(ty)),
        Variadics::AlignedWords if !ty.is_aggregate() => {
            if u64::from(ty.lanes().unwrap_or(1)) * module.store_size(ty.lane()).div_ceil(word) > 2 {
                return take(&mut take(next, Type::PTR, Variadics::Words), ty, Variadics::Words);
            }
            if module.align_of(ty) > word {
                *next = round_up(*next, 2 * word);
            }
            return take(next, ty, Variadics::Words);
        }
        _ if ty.is_aggregate() || ty.is_vector() => {
            let members =
                (0..sweep.member_count(ty)).map(|index| take(next, sweep.member_type(ty, index), style));
            return sweep.compose(ty, &members.collect::<Terms<'_>>());
        }
        _ => (if size == module.store_size(ty) && !ty.is_int() { ty } else { int_of(size) }, word),
    };
    if style == Variadics::Buffer {
        *next = round_up(*next, alignment);
    }
    let loaded = Place::new(*next, alignment).load(stored);
    *next = next.offset(if style == Variadics::Buffer { module.size_of(ty) } else { size });
    if stored == ty { loaded } else { loaded.trunc(sweep.int_like(ty)).reinterpret(ty) }
}

/// The type of a variadic function once it takes a buffer.
fn with_buffer(module: &Module, function_type: Type) -> Option<Type> {
    let function = module.types.as_function(function_type).filter(|function| function.variadic)?;
    Some(module.types.function(function.result, &[&function.parameters[..], &[Type::PTR]].concat(), false))
}

/// Rewrites a variadic call to pass a buffer, if the target wants that.
pub(crate) fn pack_arguments<'s>(sweep: &'s Sweep<'s>, call: Value) {
    if sweep.rules.variadics != Variadics::Buffer {
        return;
    }
    let (module, operation) = (sweep.module, Operation { sweep, record: sweep.record(call) });
    let mut info = sweep.read(|body| *body.call(call));
    let Some(function_type) = with_buffer(module, info.function_type) else { return };
    let fixed = module.types.as_function(function_type).map_or(0, |function| function.parameters.len() - 1);
    let signature = &module.attributes[info.attributes];
    let mut operands = operation.all_operands();
    let variadic = fixed + 1..=sweep.read(|body| body.arguments(call).len());

    // A `byval` argument is its object.
    let by_value =
        |index: usize| module.attributes.type_of(signature.parameter(index - 1), AttributeKind::ByVal);
    let fields: Vec<_> =
        variadic.clone().map(|index| by_value(index).unwrap_or(operands[index].ty)).collect();
    fields.iter().for_each(|&field| sweep.vet_type(field));
    let layout = module.types.tuple(&fields);
    let mut buffer = sweep.detached(Instruction::scalar(Type::PTR, 0));
    if !fields.is_empty() {
        let alignment = module.align_of(layout).max(module.align_of(Type::I64));
        let place = Place::new(sweep.stack_slot(layout, alignment), alignment);
        for (field, index) in (0..).zip(variadic.clone()) {
            let argument =
                by_value(index).map_or(operands[index], |ty| Place::new(operands[index], 1).load(ty));
            place.at(module.member_offset(layout, field)).store(argument);
        }
        buffer = place.address.cast(Op::AddrSpaceCast, Type::PTR);
    }
    operands.drain(variadic);
    operands.insert(fixed + 1, buffer);

    let parameters = signature.parameters.iter().copied().take(fixed).collect();
    info.attributes = module.attributes.list(&Signature { parameters, ..*signature });
    // The buffer is in this frame, which a tail call must not read.
    (info.function_type, info.tail) = (function_type, Default::default());
    sweep.write(|body| {
        let record = body.pooled(operation.op, operation.ty, operands.iter().map(|operand| operand.value));
        body[call].slots = record.with_payload(body.add_call(info)).slots;
    });
}

impl Rules {
    /// Changes the signatures that the rules change, before any function is prepared: with
    /// [`Variadics::Buffer`], each variadic function takes a pointer in place of `...`.
    pub fn adapt_signatures(&self, module: &mut Module) -> Result<()> {
        if self.variadics != Variadics::Buffer {
            return Ok(());
        }
        let is_variadic = |&function: &GlobalId| module.function_type(function).is_some_and(|ty| ty.variadic);
        let is_intrinsic = |&function: &GlobalId| module.name_of(function).starts_with(b"llvm.");
        let variadic: Vec<_> =
            module.globals.keys().filter(|it| is_variadic(it) && !is_intrinsic(it)).collect();
        if !variadic.is_empty() {
            // A body that is still encoded is read by the old types, and one that is changed must be sound.
            module.load_all()?;
            outrigger_ir::verify::module(module)?;
        }
        let is_start = |&it: &GlobalId| intrinsic::base_name(module.name_of(it)) == Some("va_start");
        let starts: Vec<_> = module.globals.keys().filter(is_start).collect();
        for function in variadic {
            let Some(ty) = with_buffer(module, module.globals[function].value_type) else { continue };
            let number = module.function_type(function).map_or(0, |old| old.parameters.len());
            let align = Align::new(module.align_of(Type::PTR)).unwrap_or_default();
            module.globals[function].value_type = ty;
            if let Some(body) = module.globals[function].as_function_mut().and_then(|it| it.body.as_mut()) {
                add_buffer_parameter(body, Value(number as u32), align, &starts);
            }
        }
        Ok(())
    }
}

/// Makes `buffer` a parameter, moving the record that had its number, and stores it where one of
/// `starts`, the declarations of `llvm.va_start`, is called.
fn add_buffer_parameter(body: &mut Body, buffer: Value, align: Align, starts: &[GlobalId]) {
    let moved = body.add(body[buffer]);
    body[buffer] = Instruction::new(Op::Argument, Type::PTR, []).with_payload(buffer.0);
    body.notes.value_names.clear();
    body.notes.debug_records.clear();
    let rename = |value: Value| if value == buffer { moved } else { value };
    for block in body.blocks().collect::<Vec<_>>() {
        let instructions: Vec<_> = body.instructions(block).iter().copied().map(rename).collect();
        for &value in &instructions {
            body.operands_mut(value).iter_mut().for_each(|operand| *operand = rename(*operand));
            if let (Op::Call, &[callee, list]) = (body[value].op, body.operands(value))
                && body[callee].as_global().is_some_and(|callee| starts.contains(&callee))
            {
                let store = Instruction::new(Op::Store, Type::VOID, [buffer, list]);
                body[value] = store.with_align(align).with_origin(body[value].origin);
            }
        }
        body.set_instructions(block, instructions);
    }
}
