//! Calls, returns and the function's own arguments, by the target's [`Convention`].

use outrigger_ir::{AttributeKind, AttributeSet, Op, Result, Signature, TailKind, Value, bail};
use smallvec::SmallVec;

use super::convention::{Content, Plan, Portion, WORD};
use super::{Address, Base, Convention, Operand, Place, Select, Selector, Transfer, Word};
use crate::inline_asm::called_by;
use crate::machine::{Binding, Control, Instruction, Reference, Register, RegisterSet};

type Bindings = SmallVec<[Binding; 8]>;

/// Each `i1` that is wanted, with the variable that took it in while its upper bits were unknown.
type DirtyFlags = Vec<[Register; 2]>;

/// The variables for what a function gets beside its arguments' own words.
#[derive(Clone, Default)]
pub(super) struct Hidden {
    /// The address that a large result is stored at.
    result: Option<Register>,
    /// The addresses of what is passed by reference.
    copies: Vec<Register>,
    /// The registers that may hold what `...` stands for.
    unnamed: Vec<Binding>,
}

impl Hidden {
    fn variable(&self, content: Content) -> Option<Register> {
        match content {
            Content::Word(_) => None,
            Content::ResultAddress => self.result,
            Content::CopyAddress(copy) => self.copies.get(copy).copied(),
        }
    }
}

fn incoming(offset: i32) -> Address {
    Address::Frame(Reference::Incoming, offset)
}

impl<T: Select> Selector<'_, T> {
    /// Readies the arguments. One on the stack is loaded wherever it is needed, unless a `musttail` call may
    /// overwrite it.
    pub(super) fn begin(&mut self) {
        let (body, plan) = (self.body, self.own_plan());
        let returns_twice = |value: Value| {
            body[value].op == Op::Call
                && self.module.call_has(body, value, |it| it.function, AttributeKind::ReturnsTwice)
        };
        self.function.calls_returns_twice = body.all_instructions().any(returns_twice);
        let unnamed = if plan.is_variadic { plan.convention.unnamed_registers() } else { &[] };
        self.hidden = Hidden {
            result: plan.returns_in_memory().then(|| self.variable()),
            copies: plan.copies.iter().map(|_| self.variable()).collect(),
            unnamed: unnamed
                .iter()
                .map(|&register| Binding { variable: self.variable(), register })
                .collect(),
        };
        let is_forced = |it: Value| body[it].op == Op::Call && body.call(it).tail == TailKind::MustTail;
        if plan.convention.stack() == 0 || body.all_instructions().any(is_forced) {
            return;
        }
        for passed in plan.words {
            if let (Content::Word(Portion { value, word, .. }), Place::Stack(offset)) = passed
                && !word.is_flag
            {
                let load = T::transfer(self, Transfer::LoadWord, Register::NONE, incoming(offset));
                let recipe = self.recipe(load);
                self.bind(value, word, recipe);
            }
        }
    }

    /// Emits what takes in the function's arguments. It comes last, when their uses are known.
    pub(super) fn enter(&mut self) {
        let (mut bindings, mut loads, mut flags) = (Bindings::new(), Vec::new(), DirtyFlags::new());
        let plan = self.own_plan();
        for (content, place) in plan.words {
            let variable = match content {
                Content::Word(portion) => self.receive(portion, &mut flags),
                hidden => self.hidden.variable(hidden),
            };
            match (variable, place) {
                (None, _) => {}
                (Some(variable), Place::Register(register)) => bindings.push(Binding { variable, register }),
                (Some(variable), Place::Stack(offset)) => loads.push((variable, incoming(offset))),
            }
        }
        for (copy, portions) in plan.copies.into_iter().enumerate() {
            for (index, portion) in (0..).zip(portions) {
                let address = Address::Offset(self.hidden.copies[copy], index * WORD);
                loads.extend(self.receive(portion, &mut flags).map(|variable| (variable, address)));
            }
        }
        bindings.extend_from_slice(&self.hidden.unnamed);
        self.emit_site(Control::Enter, Reference::None, &[], &bindings, RegisterSet::EMPTY);
        let stored = self.function.frame.below_incoming as i32;
        for (index, offset) in (-stored..0).step_by(WORD as usize).enumerate() {
            self.transfer(Transfer::StoreWord, self.hidden.unnamed[index].variable, incoming(offset));
        }
        loads
            .into_iter()
            .for_each(|(variable, address)| self.transfer(Transfer::LoadWord, variable, address));
        self.clean(flags);
    }

    /// The address of the first argument that `...` stands for, which `va_start` stores.
    pub fn unnamed_arguments(&mut self) -> Register {
        let stored = self.hidden.unnamed.len() as i32 * WORD;
        self.function.frame.below_incoming = stored as u32;
        self.reference(Reference::Incoming, self.own_plan().convention.stack() - stored)
    }

    /// The variable that takes in a word of an argument or a call's result, if an instruction must define one.
    fn receive(&mut self, portion: Portion, flags: &mut DirtyFlags) -> Option<Register> {
        let wanted =
            self.incoming(portion.value, portion.word).filter(|&it| self.function.recipe(it).is_none())?;
        if !portion.word.is_flag || portion.is_zero_extended {
            return Some(wanted);
        }
        let raw = self.variable();
        flags.push([wanted, raw]);
        Some(raw)
    }

    fn clean(&mut self, flags: DirtyFlags) {
        flags.into_iter().for_each(|[clean, raw]| T::compute(self, Op::And, clean, raw, Operand::Number(1)));
    }

    /// The register that holds a word of an operand as the other function expects it.
    fn send(&mut self, value: Value, word: Word, is_sign_extended: bool) -> Register {
        let register = self.outgoing(value, word);
        if !is_sign_extended {
            return register;
        }
        let (extended, zero) = (self.variable(), self.constant(0));
        T::compute(self, Op::Sub, extended, zero, Operand::Register(register));
        extended
    }

    /// Stores the arguments that go through memory, those on the stack from `area` on. Returns where to jump
    /// and what must be in registers.
    fn pass(
        &mut self,
        call: Value,
        plan: &Plan<T::Convention>,
        hidden: &Hidden,
        area: fn(i32) -> Address,
    ) -> (Reference, Bindings) {
        for (portions, &address) in plan.copies.iter().zip(&hidden.copies) {
            for (index, portion) in (0..).zip(portions) {
                let variable = self.send(portion.value, portion.word, false);
                self.transfer(Transfer::StoreWord, variable, Address::Offset(address, index * WORD));
            }
        }
        let mut bindings = Bindings::from_slice(&hidden.unnamed);
        let duplicates = plan.convention.duplicates(self.module, self.body, call, plan.words.len());
        for (position, &(content, place)) in plan.words.iter().enumerate() {
            let variable = match content {
                Content::Word(it) => self.send(it.value, it.word, it.is_sign_extended),
                address => hidden.variable(address).unwrap_or(Register::NONE),
            };
            match place {
                Place::Register(register) => bindings.push(Binding { variable, register }),
                Place::Stack(offset) => self.transfer(Transfer::StoreWord, variable, area(offset)),
            }
            bindings.extend(duplicates.get(position).map(|&register| Binding { variable, register }));
        }
        let callee = self.body.callee(call);
        if let (Base::Reference(named @ (Reference::Global(_) | Reference::Named(_))), 0) =
            self.address(callee)
        {
            return (named, bindings);
        }
        bindings.push(Binding { variable: self.register(callee), register: T::Convention::CALLEE });
        (Reference::None, bindings)
    }

    /// Memory in the frame for one call.
    fn buffer(&mut self, size: u64) -> Reference {
        Reference::Frame(self.function.frame.add_object(size, T::Convention::STACK_ALIGNMENT.into()))
    }

    /// Selects a `call` or a `callbr`.
    pub(super) fn call(&mut self, call: Value) -> Result<()> {
        match called_by(self.module, self.body, call) {
            Some(assembly) => self.inline_assembly(call, assembly),
            None if self.body[call].op == Op::CallBr => {
                bail!("`callbr` can call only inline assembly on this target")
            }
            None if let Some(intrinsic) = self.register_intrinsic(call) => {
                self.named_register(call, intrinsic)
            }
            None => {
                self.call_function(call);
                Ok(())
            }
        }
    }

    fn call_function(&mut self, call: Value) {
        let (module, body, plan) = (self.module, self.body, self.call_plan(call));
        let has = |which: fn(&Signature) -> AttributeSet, kind| module.call_has(body, call, which, kind);
        let buffer = plan.returns_in_memory().then(|| {
            let ends = plan.results.iter().map(|word| word.offset + u64::from(word.size));
            self.buffer(ends.fold(module.size_of(body.ty(call)), u64::max))
        });
        let mut hidden = Hidden { result: buffer.map(|it| self.reference(it, 0)), ..Hidden::default() };
        for portions in &plan.copies {
            let copy = self.buffer(portions.len() as u64 * WORD as u64);
            hidden.copies.push(self.reference(copy, 0));
        }
        let outgoing = |offset| Address::Offset(T::Convention::STACK_POINTER, offset);
        let (target, uses) = self.pass(call, &plan, &hidden, outgoing);

        let (mut results, mut loads, mut flags) = (Bindings::new(), Vec::new(), DirtyFlags::new());
        for (position, &word) in plan.results.iter().enumerate() {
            let is_zero_extended = word.is_flag && has(|it| it.result, AttributeKind::ZeroExt);
            let portion = Portion { value: call, word, is_zero_extended, is_sign_extended: false };
            let Some(variable) = self.receive(portion, &mut flags) else { continue };
            match buffer {
                Some(buffer) => loads.push((buffer, word, variable)),
                None => results.push(Binding { variable, register: T::Convention::RESULTS[position] }),
            }
        }
        let returns_twice = has(|it| it.function, AttributeKind::ReturnsTwice);
        self.emit_site(
            Control::Call,
            target,
            &uses,
            &results,
            self.clobbers.of(if returns_twice { Reference::None } else { target }, &T::REGISTERS),
        );
        loads.into_iter().for_each(|(buffer, word, variable)| self.load_result(buffer, word, variable));
        self.clean(flags);
        let frame = &mut self.function.frame;
        (frame.has_calls, frame.outgoing) = (true, frame.outgoing.max(plan.convention.stack() as u32));
    }

    /// Emits a call whose result the function returns as a jump, or emits nothing and says that it can't.
    pub(super) fn tail_call(&mut self, call: Value) -> bool {
        if called_by(self.module, self.body, call).is_some() || self.register_intrinsic(call).is_some() {
            return false;
        }
        let plan = self.call_plan(call);
        // A `musttail` call has the function's own signature, and reuses the memory that the function was given.
        let (fits, hidden) = if self.body.call(call).tail == TailKind::MustTail {
            let own = self.own_plan();
            let fits = plan.convention.stack() <= own.convention.stack()
                && plan.returns_in_memory() == own.returns_in_memory()
                && plan.copies.iter().map(Vec::len).eq(own.copies.iter().map(Vec::len));
            let mut hidden = self.hidden.clone();
            hidden.unnamed.retain(|it| plan.convention.unnamed_registers().contains(&it.register));
            (fits, hidden)
        } else {
            let needs_memory =
                plan.convention.stack() > 0 || plan.returns_in_memory() || !plan.copies.is_empty();
            (
                !needs_memory && self.hidden.result.is_none() && self.returned_address().is_none(),
                Hidden::default(),
            )
        };
        if fits {
            let (target, uses) = self.pass(call, &plan, &hidden, incoming);
            self.emit_site(Control::TailCall, target, &uses, &[], RegisterSet::EMPTY);
        }
        fits
    }

    /// The function's `sret` argument, if the convention has it returned.
    fn returned_address(&self) -> Option<Value> {
        let first = self.module.signature(self.id).parameter(0);
        let is_returned = T::Convention::RETURNS_STRUCT_ADDRESS
            && self.module.attributes.has(first, AttributeKind::StructRet)
            && self.body[Value(0)].op == Op::Argument;
        is_returned.then_some(Value(0))
    }

    /// Selects a `ret`.
    pub(super) fn leave(&mut self, exit: Value) {
        let (module, mut uses, results) = (self.module, Bindings::new(), T::Convention::RESULTS);
        if let &[value] = self.body.operands(exit) {
            let is_signed = module.attributes.has(module.signature(self.id).result, AttributeKind::SignExt);
            for (position, word) in self.words(self.body.ty(value)).into_iter().enumerate() {
                let variable = self.send(value, word, word.is_flag && is_signed);
                match self.hidden.result {
                    None => uses.push(Binding { variable, register: results[position] }),
                    Some(address) => self.store_result(address, word, variable),
                }
            }
        } else if let Some(address) = self.returned_address() {
            uses.push(Binding { variable: self.register(address), register: results[0] });
        }
        self.emit_site(Control::Return, Reference::None, &uses, &[], RegisterSet::EMPTY);
    }

    /// The offsets of the bytes of a word that is no aligned whole in memory, the least significant first.
    fn loose_bytes(&self, word: Word) -> Option<SmallVec<[i32; 4]>> {
        let mut offsets: SmallVec<_> = (0..word.size as i32).map(|byte| word.offset as i32 + byte).collect();
        if self.module.layout().big_endian {
            offsets.reverse();
        }
        (word.size != 4 || !word.offset.is_multiple_of(4)).then_some(offsets)
    }

    /// Stores a word of a result that goes through memory at `base`.
    fn store_result(&mut self, base: Register, word: Word, mut register: Register) {
        let Some(bytes) = self.loose_bytes(word) else {
            return self.transfer(Transfer::StoreWord, register, Address::Offset(base, word.offset as i32));
        };
        for (index, offset) in bytes.into_iter().enumerate() {
            if index > 0 {
                register = self.temporary(Op::LShr, register, Operand::Number(8));
            }
            self.transfer(Transfer::StoreByte, register, Address::Offset(base, offset));
        }
    }

    /// Loads a word of a result that came through the frame.
    fn load_result(&mut self, buffer: Reference, word: Word, result: Register) {
        let (transfer, offsets) = match self.loose_bytes(word) {
            Some(bytes) => (Transfer::LoadByte, bytes),
            None => (Transfer::LoadWord, SmallVec::from_slice(&[word.offset as i32])),
        };
        let mut gathered = Register::NONE;
        for offset in offsets.into_iter().rev() {
            let mut loaded = self.variable();
            self.transfer(transfer, loaded, Address::Frame(buffer, offset));
            if gathered != Register::NONE {
                let raised = self.temporary(Op::Shl, gathered, Operand::Number(8));
                loaded = self.temporary(Op::Or, raised, Operand::Register(loaded));
            }
            gathered = loaded;
        }
        self.emit(Instruction::copy(result, gathered));
    }
}
