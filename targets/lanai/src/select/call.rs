//! Calls, returns and the function's own arguments.

use outrigger_codegen::inline_asm::called_by;
use outrigger_codegen::machine::{Binding, Instruction, Reference, Register, RegisterSet};
use outrigger_codegen::select::{Base, Select, Word, Words};
use outrigger_ir::{
    AttributeKind, AttributeSet, CallingConvention, GlobalId, Op, Result, Signature, TailKind, Type, Value,
    bail,
};
use smallvec::SmallVec;

use super::alu::{self, Operand};
use super::opcode::{self, Address, Details, FlagUse, Opcode};
use super::register::{self, claimed};
use super::{Selector, inline_asm, memory};
use crate::Lanai;
use crate::abi::{self, Place, Places};
use crate::isa::{Access, AluOp};

type Bindings = SmallVec<[Binding; 5]>;

/// A word of an argument and its place. The hidden address of a large result has no value.
#[derive(Clone, Copy)]
struct Passed {
    value: Value,
    word: Word,
    place: Place,
    is_zero_extended: bool,
    is_sign_extended: bool,
}

/// The words of a call, or of the function's own arguments.
struct Plan {
    words: SmallVec<[Passed; 8]>,
    results: Words,
    /// The bytes that go on the stack.
    stack: i32,
}

impl Plan {
    fn returns_in_memory(&self) -> bool {
        self.results.len() > abi::RESULTS.len()
    }
}

fn plan(
    selector: &Selector<'_>,
    mut places: Places,
    result: Type,
    arguments: impl Iterator<Item = Value>,
    signatures: [&Signature; 2],
) -> Plan {
    let mut plan = Plan { words: SmallVec::new(), results: selector.words(result), stack: 0 };
    let (is_zero_extended, is_sign_extended) = (false, false);
    if plan.returns_in_memory() {
        let place = places.next(false);
        plan.words.push(Passed {
            value: Value::NONE,
            word: Word::WHOLE,
            place,
            is_zero_extended,
            is_sign_extended,
        });
    }
    for (index, value) in arguments.enumerate() {
        let has =
            |kind| signatures.iter().any(|it| selector.module.attributes.has(it.parameter(index), kind));
        let in_register = has(AttributeKind::InReg);
        for word in selector.words(selector.body.ty(value)) {
            let (is_zero_extended, is_sign_extended) =
                (word.is_flag && has(AttributeKind::ZeroExt), word.is_flag && has(AttributeKind::SignExt));
            plan.words.push(Passed {
                value,
                word,
                place: places.next(in_register),
                is_zero_extended,
                is_sign_extended,
            });
        }
    }
    plan.stack = places.stack;
    plan
}

fn own_plan(selector: &Selector<'_>) -> Plan {
    let (module, id) = (selector.module, selector.id);
    let convention =
        module.globals[id].as_function().map_or(CallingConvention::C, |function| function.convention);
    let (result, count, variadic) = module
        .function_type(id)
        .map_or((Type::VOID, 0, false), |it| (it.result, it.parameters.len(), it.variadic));
    plan(
        selector,
        Places::new(convention, variadic),
        result,
        (0..count as u32).map(Value),
        [module.signature(id); 2],
    )
}

fn call_plan(selector: &Selector<'_>, call: Value) -> Plan {
    let (module, body, info) = (selector.module, selector.body, selector.body.call(call));
    let variadic = module.types.as_function(info.function_type).is_some_and(|ty| ty.variadic);
    let arguments = body.arguments(call).iter().copied();
    plan(
        selector,
        Places::new(info.convention, variadic),
        body.ty(call),
        arguments,
        module.call_signatures(body, call),
    )
}

fn incoming_word(offset: i32, result: Register) -> Instruction {
    opcode::memory(Access::LoadWord, result, Address::Frame(Reference::Incoming, offset), false)
}

/// A stack argument is loaded wherever it is needed, unless a `musttail` call may overwrite it.
pub(super) fn begin(selector: &mut Selector<'_>) {
    let (body, plan) = (selector.body, own_plan(selector));
    let is_forced = |value: Value| body[value].op == Op::Call && body.call(value).tail == TailKind::MustTail;
    if plan.returns_in_memory() {
        selector.result_address = selector.variable();
    }
    if plan.stack == 0 || body.all_instructions().any(is_forced) {
        return;
    }
    for passed in plan.words.iter().filter(|passed| passed.value != Value::NONE && !passed.word.is_flag) {
        if let Place::Stack(offset) = passed.place {
            let recipe = selector.recipe(incoming_word(offset, Register::NONE));
            selector.bind(passed.value, passed.word, recipe);
        }
    }
}

pub(super) fn enter(selector: &mut Selector<'_>) {
    let (mut bindings, mut loads, mut flags) = (Bindings::new(), Vec::new(), Vec::new());
    for passed in own_plan(selector).words {
        let wanted = match passed.value {
            Value::NONE => Some(selector.result_address),
            value => selector.incoming(value, passed.word),
        };
        let Some(wanted) = wanted.filter(|&wanted| selector.function.recipe(wanted).is_none()) else {
            continue;
        };
        let variable = raw(selector, wanted, passed.word.is_flag && !passed.is_zero_extended, &mut flags);
        match passed.place {
            Place::Register(register) => bindings.push(Binding { variable, register }),
            Place::Stack(offset) => loads.push(incoming_word(offset, variable)),
        }
    }
    selector.emit_site(opcode::bare(Opcode::Enter), &[], &bindings, RegisterSet::EMPTY);
    loads.into_iter().for_each(|load| selector.emit(load));
    clean_flags(selector, flags);
}

/// The variable that takes in a word: `wanted` itself, or for an `i1` with unknown upper bits a new one.
fn raw(
    selector: &mut Selector<'_>,
    wanted: Register,
    is_dirty_flag: bool,
    flags: &mut Vec<[Register; 2]>,
) -> Register {
    if !is_dirty_flag {
        return wanted;
    }
    let raw = selector.variable();
    flags.push([wanted, raw]);
    raw
}

fn clean_flags(selector: &mut Selector<'_>, flags: Vec<[Register; 2]>) {
    for [clean, raw] in flags {
        alu::emit(selector, Details::new(AluOp::And, FlagUse::Keep), clean, raw, Operand::Number(1));
    }
}

fn outgoing(selector: &mut Selector<'_>, value: Value, word: Word, is_sign_extended: bool) -> Register {
    let register = selector.outgoing(value, word);
    if !is_sign_extended {
        return register;
    }
    let extended = selector.variable();
    alu::negate(selector, extended, register);
    extended
}

/// Whether a call may be to a C function that takes `inreg` arguments although the call has none. LLVM's
/// optimizer makes such calls (`printf` becomes `puts`). Their words go in both places, which suits any callee.
fn may_lack_inreg(selector: &Selector<'_>, call: Value, plan: &Plan) -> bool {
    let (module, body) = (selector.module, selector.body);
    let is_on_stack = plan.stack > 0 && plan.stack == plan.words.len() as i32 * abi::WORD;
    let is_own = |callee: GlobalId| {
        module.globals[callee].is_emitted() && module.globals[callee].as_function().is_some()
    };
    if !is_on_stack || body[body.callee(call)].as_global().is_some_and(is_own) {
        return false;
    }
    let is_fixed = module.types.as_function(body.call(call).function_type).is_some_and(|ty| !ty.variadic);
    let returns_struct = module.call_has(body, call, |it| it.parameter(0), AttributeKind::StructRet);
    is_fixed && !returns_struct && plan.words.len() <= abi::ARGUMENTS.len()
}

/// Stores the stack arguments from `area` on, and returns where to jump and what must be in registers.
fn pass(
    selector: &mut Selector<'_>,
    call: Value,
    plan: &Plan,
    hidden: Register,
    area: fn(i32) -> Address,
) -> (Reference, Bindings) {
    let (mut bindings, doubled) = (Bindings::new(), may_lack_inreg(selector, call, plan));
    for (position, passed) in plan.words.iter().enumerate() {
        let variable = match passed.value {
            Value::NONE => hidden,
            value => outgoing(selector, value, passed.word, passed.is_sign_extended),
        };
        match passed.place {
            Place::Register(register) => bindings.push(Binding { variable, register }),
            Place::Stack(offset) => {
                selector.emit(opcode::memory(Access::StoreWord, variable, area(offset), false))
            }
        }
        if doubled {
            bindings.push(Binding { variable, register: abi::ARGUMENTS[position] });
        }
    }
    let callee = selector.body.callee(call);
    if let (Base::Reference(named @ (Reference::Global(_) | Reference::Named(_))), 0) =
        selector.address(callee)
    {
        return (named, bindings);
    }
    bindings.push(Binding { variable: selector.register(callee), register: abi::CALLEE });
    (Reference::None, bindings)
}

pub(super) fn call(selector: &mut Selector<'_>, call: Value) -> Result<()> {
    match called_by(selector.module, selector.body, call) {
        Some(assembly) => return inline_asm::select(selector, call, assembly),
        None if selector.body[call].op == Op::CallBr => {
            bail!("`callbr` can call only inline assembly on this target")
        }
        None if let Some(intrinsic) = claimed(selector, call) => {
            return register::select(selector, call, intrinsic);
        }
        None => {}
    }
    let (module, body, plan) = (selector.module, selector.body, call_plan(selector, call));
    let has = |which: fn(&Signature) -> AttributeSet, kind| module.call_has(body, call, which, kind);
    let (mut buffer, mut hidden) = (Reference::None, Register::NONE);
    if plan.returns_in_memory() {
        let end = plan
            .results
            .iter()
            .map(|word| word.offset + u64::from(word.size))
            .fold(module.size_of(body.ty(call)), u64::max);
        buffer = Reference::Frame(selector.function.frame.add_object(end, abi::STACK_ALIGNMENT.into()));
        hidden = Lanai::constant(selector, buffer, 0);
    }
    let (target, uses) = pass(selector, call, &plan, hidden, |offset| Address::Offset(abi::SP, offset));
    let (mut results, mut loads, mut flags) = (Bindings::new(), Vec::new(), Vec::new());
    for (position, &word) in plan.results.iter().enumerate() {
        let Some(wanted) = selector.incoming(call, word) else { continue };
        let is_dirty_flag = word.is_flag && !has(|it| it.result, AttributeKind::ZeroExt);
        let variable = raw(selector, wanted, is_dirty_flag, &mut flags);
        match plan.returns_in_memory() {
            true => loads.push((word, variable)),
            false => results.push(Binding { variable, register: abi::RESULTS[position] }),
        }
    }
    selector.emit_site(
        opcode::bare(Opcode::Call).with_reference(target),
        &uses,
        &results,
        abi::REGISTERS.allocatable,
    );
    loads.into_iter().for_each(|(word, variable)| memory::load_word(selector, buffer, word, variable));
    clean_flags(selector, flags);
    let function = &mut *selector.function;
    (function.frame.has_calls, function.frame.outgoing) =
        (true, function.frame.outgoing.max(plan.stack as u32));
    function.calls_returns_twice |= has(|it| it.function, AttributeKind::ReturnsTwice);
    Ok(())
}

pub(super) fn tail_call(selector: &mut Selector<'_>, call: Value) -> bool {
    if called_by(selector.module, selector.body, call).is_some() || claimed(selector, call).is_some() {
        return false;
    }
    let (plan, is_forced) = (call_plan(selector, call), selector.body.call(call).tail == TailKind::MustTail);
    let has_result_address = selector.result_address != Register::NONE;
    let fits = match is_forced {
        true => plan.stack <= own_plan(selector).stack && plan.returns_in_memory() == has_result_address,
        false => {
            plan.stack == 0
                && !plan.returns_in_memory()
                && !has_result_address
                && own_result_pointer(selector).is_none()
        }
    };
    if fits {
        let (target, uses) = pass(selector, call, &plan, selector.result_address, |offset| {
            Address::Frame(Reference::Incoming, offset)
        });
        selector.emit_site(
            opcode::bare(Opcode::TailCall).with_reference(target),
            &uses,
            &[],
            RegisterSet::EMPTY,
        );
    }
    fits
}

/// The function's `sret` argument, which it also returns.
fn own_result_pointer(selector: &Selector<'_>) -> Option<Value> {
    let (module, first) = (selector.module, selector.module.signature(selector.id).parameter(0));
    let has_parameter = selector.body[Value(0)].op == Op::Argument;
    (module.attributes.has(first, AttributeKind::StructRet) && has_parameter).then_some(Value(0))
}

pub(super) fn leave(selector: &mut Selector<'_>, exit: Value) {
    let (module, mut uses) = (selector.module, Bindings::new());
    if let &[value] = selector.body.operands(exit) {
        let is_signed = module.attributes.has(module.signature(selector.id).result, AttributeKind::SignExt);
        for (position, word) in selector.words(selector.body.ty(value)).into_iter().enumerate() {
            let variable = outgoing(selector, value, word, word.is_flag && is_signed);
            match selector.result_address {
                Register::NONE => uses.push(Binding { variable, register: abi::RESULTS[position] }),
                address => memory::store_word(selector, address, word, variable),
            }
        }
    } else if let Some(pointer) = own_result_pointer(selector) {
        uses.push(Binding { variable: selector.register(pointer), register: abi::RESULTS[0] });
    }
    selector.emit_site(opcode::bare(Opcode::Return), &uses, &[], RegisterSet::EMPTY);
}

/// `va_start`: the list points to the first word after the fixed arguments.
pub(super) fn start_variadic(selector: &mut Selector<'_>, start: Value) {
    let first = Lanai::constant(selector, Reference::Incoming, own_plan(selector).stack);
    let list = memory::address(selector, Access::StoreWord, selector.body[start].slots[0]);
    selector.emit(opcode::memory(Access::StoreWord, first, list, false));
}
