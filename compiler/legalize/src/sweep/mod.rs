//! The one sweep over a body. What an action emits is folded and legalized at once, so nothing is revisited.

mod constants;
mod control;
mod copies;
mod fold;
mod growth;
mod known;
mod pieces;
mod resize;
mod term;

use std::cell::{Cell, RefCell};

use outrigger_ir::{
    Block, Body, ConstantId, Error, FloatKind, GlobalId, Instruction, Module, Op, Result, RewriteScratch,
    Rewriter, ScratchMap, Table, Type, TypeKind, Value, error, limits,
};
use rustc_hash::FxHashSet;

pub(crate) use self::resize::Extension;
pub(crate) use self::term::{Operation, Term, Terms};
use crate::actions::{self, abi};
use crate::expand::memory::Place;
use crate::expand::{bulk, variadic};
use crate::rules::legality::{Action, Legality, Query};
use crate::rules::{Rule, Rules};

/// Past this depth the rules go round in a circle. Only the nesting of aggregates adds to their own depth.
const DEPTH: u32 = limits::NESTING + 64;

/// No target stores more bytes at once.
const STORED_VECTOR_ALIGNMENT: u64 = 16;

/// What a sweep keeps beside the body.
#[derive(Default)]
pub(crate) struct Scratch {
    facts: Table<Value, known::Fact>,
    /// The constants that became instructions or pieces in this block.
    constants: ScratchMap<ConstantId, Value>,
    /// The slots that vectors have been stored to in this block, for a variable lane to be loaded from.
    stored_vectors: ScratchMap<Value, Value>,
    /// The operands of phis that are such constants: their block, phi and edge, sorted.
    phi_constants: Vec<(Block, Value, usize)>,
    /// Each old phi of an illegal type, and the value that stands for it.
    open_phis: Vec<(Value, Value)>,
    /// Allocas that must go into the entry block, which has been left.
    late_allocas: Vec<Value>,
    supported_aggregates: FxHashSet<Type>,
}

/// One use of a rule.
pub(crate) struct Step {
    pub(crate) depth: u32,
    pub(crate) query: Query,
    pub(crate) action: Action,
    /// For its identity only.
    pub(crate) rule: *const Rule,
}

/// The legalization of one body. All of it is reached through `&self`, so that [`Term`]s can have operators.
pub(crate) struct Sweep<'s> {
    legality: Legality<'s>,
    function: GlobalId,
    rewriter: RefCell<Rewriter<'s>>,
    scratch: RefCell<&'s mut Scratch>,
    old_block: Cell<Block>,
    depth: Cell<u32>,
    /// See [`Self::affords`].
    growth: Cell<u32>,
    /// How many records the body may come to have.
    most_values: usize,
    /// The first error. After it all results are poison, so that expansions need not pass it on.
    error: RefCell<Option<Error>>,
    trace: Option<&'s RefCell<Vec<Step>>>,
}

impl<'s> std::ops::Deref for Sweep<'s> {
    type Target = Legality<'s>;
    fn deref(&self) -> &Legality<'s> {
        &self.legality
    }
}

pub(crate) fn run(
    rules: &Rules,
    module: &Module,
    function: GlobalId,
    body: &mut Body,
    (rewrite, scratch): &mut (RewriteScratch, Scratch),
    trace: Option<&RefCell<Vec<Step>>>,
) -> Result<()> {
    scratch.facts.clear();
    scratch.open_phis.clear();
    scratch.late_allocas.clear();
    scratch.supported_aggregates.clear();
    let legality = Legality::new(rules, module);
    copies::rewrite(&legality, body, rewrite);
    constants::find_in_phis(body, &mut scratch.phi_constants);
    let sweep = Sweep {
        legality,
        function,
        most_values: limits::growth(body.values.len()),
        rewriter: RefCell::new(Rewriter::new(body, rewrite)),
        scratch: RefCell::new(scratch),
        old_block: Cell::new(Block::ENTRY),
        depth: Cell::new(0),
        growth: Cell::new(0),
        error: RefCell::new(None),
        trace,
    };
    let swept = sweep.blocks().map_err(|error| (error, sweep.rewriter.borrow().origin));
    swept.map_err(|(error, origin)| module.locate(error, function, body, origin))?;

    if !scratch.late_allocas.is_empty() {
        let mut entry = body.instructions(Block::ENTRY).to_vec();
        let parts = entry.iter().take_while(|&&value| body[value].op == Op::Part).count();
        entry.splice(parts..parts, scratch.late_allocas.iter().copied());
        body.set_instructions(Block::ENTRY, entry);
    }
    Ok(())
}

impl<'s> Sweep<'s> {
    fn blocks(&'s self) -> Result<()> {
        loop {
            let Some(block) = self.rewriter.borrow_mut().next_block() else { break };
            self.old_block.set(block);
            self.scratch.borrow_mut().constants.clear();
            self.scratch.borrow_mut().stored_vectors.clear();
            if block == Block::ENTRY {
                abi::arguments(self);
                self.take_error()?;
            }
            while let Some(value) = self.keep_legal_run() {
                self.visit(value);
                self.take_error()?;
            }
        }
        self.close_old_phis();
        self.rewriter.borrow_mut().finish();
        Ok(())
    }

    /// Keeps instructions for as long as they are plainly legal, and gives the first that needs a look.
    fn keep_legal_run(&self) -> Option<Value> {
        let mut rewriter = self.rewriter.borrow_mut();
        loop {
            let value = rewriter.next_instruction()?;
            self.restate_byte_offset(rewriter.body, value);
            let (body, record) = (&*rewriter.body, &rewriter.body[value]);
            let plain = match record.op {
                Op::Phi => self.is_legal(record.ty),
                Op::Call => self.is_plain_call(body, value),
                _ => self.is_plain(body, record) && self.trace.is_none(),
            };
            if !plain {
                return Some(value);
            } else if !record.op.is_terminator() || self.phi_constants_from().is_empty() {
                rewriter.keep(value);
            } else {
                return Some(value);
            }
        }
    }

    /// Most addresses are `getelementptr i8`, which is `PtrAdd` by another name unless the target keeps it.
    #[inline]
    fn restate_byte_offset(&self, body: &mut Body, value: Value) {
        let record = body[value];
        if record.op == Op::GetElementPtr
            && record.type_payload() == Type::I8
            && record.ty.is_pointer()
            && self.rules.own.is_silent_on(record.op)
            && let &[base, offset] = body.operands(value)
        {
            body[value] = Instruction { op: Op::PtrAdd, slots: [base, offset, Value(0)], ..record };
        }
    }

    fn is_plain_call(&self, body: &Body, call: Value) -> bool {
        self.is_legal(body.ty(call))
            && self.are_plain(body, body.operands(call))
            && self.rules.own.is_silent_on(Op::Call)
            && self.foreign_intrinsic(body, call).is_none()
            && !self.needs_buffer(body.call(call).function_type)
    }

    fn visit(&'s self, old: Value) {
        let op = self.record(old).op;
        match op {
            Op::Phi => return self.open_old_phi(old),
            Op::Store => bulk::clear_in_place_of_store(self, old),
            _ if op.is_terminator() => self.lower_phi_constants(),
            _ => {}
        }
        // Integers and pointers that are no constants of the module need no closer look.
        let is_ordinary = |it: &Instruction| it.op != Op::Constant && (it.ty.is_int() | it.ty.is_pointer());
        if !self.read(|body| body.operands(old).iter().all(|&operand| is_ordinary(&body[operand]))) {
            self.lower_constant_operands(old);
            self.read(|body| body.operands(old).iter().for_each(|&operand| self.vet_type(body.ty(operand))));
        }
        if op.is_call() {
            self.vet_callee(old);
            variadic::pack_arguments(self, old);
        }
        let record = self.record(old);
        self.vet_type(record.ty);
        self.replace(old, self.keep_promise(old, self.emit(record)));
    }

    /// Legalizes an instruction, and gives what stands for its result.
    pub(crate) fn emit(&'s self, record: Instruction) -> Term<'s> {
        if self.has_failed() {
            return self.poison(record.ty);
        }
        let operation = Operation { sweep: self, record };
        if let Some(folded) = fold::fold(operation) {
            return folded;
        }
        if self.trace.is_none() && self.read(|body| self.is_plain(body, &record)) {
            return self.place(record);
        }
        let query = operation.query();
        let Some((rule, action)) = self.decide(&query) else { return operation.gap() };
        let depth = self.depth.get();
        if let Some(trace) = self.trace {
            trace.borrow_mut().push(Step { depth, query, action, rule });
        }
        if depth == DEPTH {
            return operation.fail(error!("the target's rules go round in a circle at `{query}`"));
        }
        if self.read(|body| body.values.len()) > self.most_values {
            return operation.fail(self.overgrown());
        }
        self.depth.set(depth + 1);
        let result = actions::perform(operation, action);
        self.depth.set(depth);
        result
    }

    #[cold]
    fn overgrown(&self) -> Error {
        error!("on this target the function would grow past {} operations", self.most_values)
            .with_help("keep large values in memory, and work on them in a loop")
    }

    /// Places an instruction as it is.
    pub(crate) fn place(&'s self, record: Instruction) -> Term<'s> {
        let mut rewriter = self.rewriter.borrow_mut();
        let placed = record.with_origin(rewriter.origin);
        let value = rewriter.body.add(placed);
        // An alloca that an expansion has pushed out of the entry block would no longer be static.
        let is_displaced = || {
            self.old_block.get() == Block::ENTRY
                && rewriter.block() != Block::ENTRY
                && rewriter.body[record.slots[0]].op == Op::Scalar
        };
        if record.op == Op::Alloca && is_displaced() {
            self.scratch.borrow_mut().late_allocas.push(value);
        } else {
            rewriter.keep(value);
        }
        Term { sweep: self, value, ty: record.ty }
    }

    /// The address of room for a `ty` in the function's frame.
    pub(crate) fn stack_slot(&'s self, ty: Type, alignment: u64) -> Term<'s> {
        let pointer = Type::pointer(self.module.layout().stack_space);
        let one = self.int(self.index_type(pointer), 1);
        let alloca = Instruction::new(Op::Alloca, pointer, [one.value]).with_type_payload(ty);
        let slot = self.detached(alloca.with_align(outrigger_ir::Align::new(alignment).unwrap_or_default()));
        self.scratch.borrow_mut().late_allocas.push(slot.value);
        slot
    }

    /// The place of a copy of `vector` in the function's frame.
    pub(crate) fn in_memory(&'s self, vector: Term<'s>) -> Place<'s> {
        let alignment = self.module.align_of(vector.ty).min(STORED_VECTOR_ALIGNMENT);
        if let Some(&slot) = self.scratch.borrow().stored_vectors.get(&vector.value) {
            return Place::new(self.term(slot), alignment);
        }
        let place = Place::new(self.stack_slot(vector.ty, alignment), alignment);
        place.store(vector);
        self.scratch.borrow_mut().stored_vectors.insert(vector.value, place.address.value);
        place
    }

    /// Adds a record that stands in no block.
    #[inline]
    pub(crate) fn detached(&'s self, record: Instruction) -> Term<'s> {
        Term { sweep: self, value: self.write(|body| body.add(record)), ty: record.ty }
    }

    #[inline]
    pub(crate) fn term(&'s self, value: Value) -> Term<'s> {
        Term { sweep: self, value, ty: self.read(|body| body.ty(value)) }
    }

    #[inline]
    pub(crate) fn record(&self, value: Value) -> Instruction {
        self.read(|body| body[value])
    }

    #[inline]
    pub(crate) fn read<T>(&self, look: impl FnOnce(&Body) -> T) -> T {
        look(self.rewriter.borrow().body)
    }

    #[inline]
    pub(crate) fn write<T>(&self, change: impl FnOnce(&mut Body) -> T) -> T {
        change(self.rewriter.borrow_mut().body)
    }

    pub(crate) fn replace(&self, old: Value, new: Term<'s>) {
        self.rewriter.borrow_mut().replace(old, new.value);
    }

    pub(crate) fn function(&self) -> GlobalId {
        self.function
    }

    #[cold]
    pub(crate) fn fail(&self, error: Error) {
        self.error.borrow_mut().get_or_insert(error);
    }

    pub(crate) fn has_failed(&self) -> bool {
        self.error.borrow().is_some()
    }

    fn take_error(&self) -> Result<()> {
        self.error.take().map_or(Ok(()), Err)
    }

    /// Refuses a call of an intrinsic that is not the target's.
    fn vet_callee(&self, call: Value) {
        if let Some(name) = self.read(|body| self.foreign_intrinsic(body, call)) {
            let help = "it belongs to another target, or has no meaning on this one; use portable code here";
            self.fail(error!("the target has no intrinsic @{name}").with_help(help));
        }
    }

    /// Refuses a type whose values can't be held.
    #[inline]
    pub(crate) fn vet_type(&self, ty: Type) {
        if !ty.is_int() && (ty.is_aggregate() || !self.is_legal(ty)) {
            self.vet_rare_type(ty);
        }
    }

    fn vet_rare_type(&self, ty: Type) {
        let refuse = |what: &str, help: &str| {
            let ty = self.module.types.display(&self.module.names, ty);
            self.fail(error!("{what} {ty}").with_help(help));
        };
        let lacks = "the target has no type";
        match self.module.types.kind(ty) {
            TypeKind::Vector { scalable: true, .. } => refuse(lacks, "use vectors of a fixed length"),
            TypeKind::Float(FloatKind::X86Fp80 | FloatKind::PpcFp128) => {
                refuse(
                    lacks,
                    "use double or fp128; for long double, have the front end compile for this target",
                );
            }
            TypeKind::Simple | TypeKind::Target(_) => refuse(lacks, "it belongs to another target"),
            _ if self.module.store_size(ty) > limits::VALUE_BYTES => refuse(
                &format!("a value can have at most {} bytes, which rules out", limits::VALUE_BYTES),
                "keep it in memory, and copy it with llvm.memcpy",
            ),
            TypeKind::Vector { lane, .. } => self.vet_type(lane),
            TypeKind::Array { element, .. } => self.vet_type(element),
            TypeKind::Struct(structure) if self.scratch.borrow_mut().supported_aggregates.insert(ty) => {
                structure.fields.iter().for_each(|&field| self.vet_type(field));
            }
            _ => {}
        }
    }
}
