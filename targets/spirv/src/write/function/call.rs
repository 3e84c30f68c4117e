//! Parameters and calls.

use outrigger_ir::{Block, ConstantKind, GlobalId, Op as Ir, TailKind, Type, Value, error};
use smallvec::SmallVec;
use spirv::{Capability, Op};

use super::{ArgumentCast, Item, Writer};
use crate::machine::FUNCTION_POINTERS;
use crate::module::Id;
use crate::write::signature;
use crate::write::storage::{PRIVATE, Typed};
use crate::write::stream::Key;

impl Writer<'_> {
    pub(super) fn parameters(&mut self) {
        let (context, module) = (self.context, self.module);
        for number in 0..module.function_type(self.function).map_or(0, |ty| ty.parameters.len()) {
            let (mut typed, is_fixed) = signature::parameter(context, module, self.function, number);
            let value = Value(number as u32);
            if self.body.ty(value).is_pointer() && !is_fixed {
                let preferred = self.preferred(value);
                typed = if preferred.ty.is_pointer() { typed.to(preferred.pointee) } else { preferred };
            }
            self.scratch.items[value] = self.parameter(typed);
        }
        if context.variables.thread_block.is_some() && !self.is_kernel {
            self.thread_block = self.parameter(Typed::pointer(PRIVATE, Type::I8));
        }
    }

    fn parameter(&mut self, typed: Typed) -> Item {
        self.out.parameters.push(typed);
        Item { id: self.fresh(), typed }
    }

    /// A piece of what has a type that is not legal. All of its pieces stand together, in their order.
    pub(super) fn part(&mut self, block: Block, position: usize, value: Value) -> Item {
        let (body, record) = (self.body, &self.body[value]);
        let whole = self.item(record.slots[0]);
        match body.operands(record.slots[0]) {
            &[_, expected, _] if body[record.slots[0]].op == Ir::CmpXchg && record.leaf() == 1 => {
                let expected = self.id(expected);
                self.emit(Op::IEqual, Type::I1, &[whole.id, expected])
            }
            _ if !whole.typed.ty.is_aggregate() => whole,
            _ => {
                let is_earlier =
                    |&it: &Value| body[it].op != Ir::Part || body[it].slots[0] != record.slots[0];
                let (before, last) = (&body.instructions(block)[..position], self.first_part);
                let first = match last {
                    (of, first) if of == record.slots[0] => first,
                    _ => before.iter().rposition(is_earlier).map_or(0, |it| it + 1),
                };
                self.first_part = (record.slots[0], first);
                self.emit(
                    Op::CompositeExtract,
                    self.context.plain(record.ty),
                    &[whole.id, (position - first) as u32],
                )
            }
        }
    }

    pub(super) fn join(&mut self, value: Value) -> Item {
        let typed = self.context.passed(self.module, self.body.ty(value));
        match *self.body.operands(value) {
            [] => Item { id: self.share(Key::Undefined(typed)), typed },
            [only] => Item { id: self.plain(only), typed },
            ref parts => self.construct(typed, parts),
        }
    }

    pub(super) fn construct(&mut self, typed: Typed, members: &[Value]) -> Item {
        let members: Vec<_> = members.iter().map(|&member| self.plain(member)).collect();
        let (start, item) = self.begin(typed);
        self.out.code.words.extend(members);
        self.end(Op::CompositeConstruct, start);
        item
    }

    pub(super) fn call(&mut self, call: Value) -> Item {
        let (body, module) = (self.body, self.module);
        let callee = &body[body.callee(call)];
        self.out.has_musttail |= body.call(call).tail == TailKind::MustTail;
        if let Some(name) = callee.as_routine() {
            let routine = self.share(Key::Routine(name));
            return self.plain_call(Op::FunctionCall, routine, call);
        }
        if let Some(ConstantKind::InlineAsm(assembly)) =
            callee.as_constant().map(|it| &module.constants[it].kind)
        {
            // Without text or outputs it only keeps an optimizer from moving code.
            if body.ty(call) == Type::VOID && module.names[assembly.text].trim_ascii().is_empty() {
                return Item::NONE;
            }
            return self.fail(error!("SPIR-V has no inline assembly"));
        }
        // A call of nothing never happens in a program that has a meaning.
        if matches!(callee.op, Ir::Undef | Ir::Poison) || callee.as_scalar() == Some(0) {
            let typed = self.context.passed(module, body.ty(call));
            return if typed.ty == Type::VOID {
                Item::NONE
            } else {
                Item { id: self.share(Key::Undefined(typed)), typed }
            };
        }
        match callee.as_global().map(|global| self.context.place(global)) {
            Some((function, 0)) if let Some(role) = self.context.role(function) => {
                self.call_builtin(role, function, call)
            }
            Some((function, 0)) if module.globals[function].value_type == body.call(call).function_type => {
                self.call_by_name(function, call)
            }
            named if !self.context.allowed.has(FUNCTION_POINTERS) => {
                let error = match named {
                    Some(_) => error!("SPIR-V kernels can't call a function by another type than its own"),
                    None => error!("SPIR-V kernels can't call through a pointer"),
                };
                self.fail(error.with_help(format!(
                    "call the function by name, or allow the extension {FUNCTION_POINTERS}"
                )))
            }
            _ => {
                self.require(Capability::FunctionPointersINTEL);
                let ty = self.share(Key::FunctionPointer(body.call(call).function_type));
                let (address, pointer) = (self.address(body.callee(call)).id, self.fresh());
                self.out.code.push(Op::ConvertUToPtr, &[ty, pointer, address]);
                self.plain_call(Op::FunctionPointerCallINTEL, pointer, call)
            }
        }
    }

    /// A call whose pointers all point to bytes.
    fn plain_call(&mut self, op: Op, callee: Id, call: Value) -> Item {
        let arguments: SmallVec<[Id; 8]> =
            self.body.arguments(call).iter().map(|&it| self.plain(it)).collect();
        self.finish_call(op, callee, call, &arguments, true).1
    }

    fn call_by_name(&mut self, function: GlobalId, call: Value) -> Item {
        let (body, first_cast) = (self.body, self.out.casts.len());
        self.out.calls.push((function, body[call].origin));
        let mut arguments = SmallVec::<[Id; 8]>::new();
        for (parameter, &argument) in (0..).zip(body.arguments(call)) {
            let mut item = self.item(argument);
            if body.ty(argument).is_pointer() {
                let typed = self.context.plain(body.ty(argument));
                if item.typed.ty.is_pointer() {
                    item = self.convert(item, typed.to(item.typed.pointee));
                }
                // Another thread may be finding the parameter's pointee at this moment.
                let (start, from) = (self.out.code.words.len(), item.typed);
                let operands = [self.share(Key::Parameter(function, parameter)), self.fresh(), item.id];
                self.out.code.push(Op::Bitcast, &operands);
                self.out.casts.push(ArgumentCast {
                    start,
                    used_at: parameter as usize,
                    from,
                    callee: function,
                    parameter,
                });
                item.id = operands[1];
            }
            arguments.push(item.id);
        }
        let (callee, is_own) =
            (self.share(Key::Function(function)), self.module.globals[function].is_emitted());
        let (first_argument, item) = self.finish_call(Op::FunctionCall, callee, call, &arguments, is_own);
        self.out.casts[first_cast..].iter_mut().for_each(|cast| cast.used_at += first_argument);
        item
    }

    /// Gives the position of the first argument, and the result. `is_own` says whether the module defines the callee.
    fn finish_call(
        &mut self,
        op: Op,
        callee: Id,
        call: Value,
        arguments: &[Id],
        is_own: bool,
    ) -> (usize, Item) {
        let (start, item) = self.begin(self.context.passed(self.module, self.body.ty(call)));
        self.out.code.words.push(callee);
        self.out.code.words.extend_from_slice(arguments);
        if is_own && self.context.variables.thread_block.is_some() {
            self.out.code.words.push(self.thread_block.id);
        }
        self.end(op, start);
        (start + 4, item)
    }
}
