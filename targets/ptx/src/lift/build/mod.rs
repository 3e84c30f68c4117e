//! Builds a function's IR from code that assigns to registers. All its methods take `&self`, so that the meaning
//! of an instruction can be written as a formula of [`Term`]s.

mod registers;
mod term;

use std::cell::{Cell, RefCell, RefMut};

use outrigger_ir::kernel::Builtin;
use outrigger_ir::{
    Align, AttributeList, Block, Body, CallInfo, CallingConvention, Global, GlobalId, Instruction, Module,
    Name, Op, Type, Value,
};
use rustc_hash::FxHashMap;

pub(super) use self::registers::Register;
use self::registers::Registers;
pub(super) use self::term::Term;

/// The globals that a module is to gain when its functions have been built.
pub(crate) struct Additions {
    /// The number of the first.
    first: usize,
    globals: RefCell<Vec<Global>>,
    /// Those that the module has too.
    by_name: RefCell<FxHashMap<Name, GlobalId>>,
}

impl Additions {
    pub(super) fn new(module: &Module) -> Self {
        let by_name = RefCell::new(module.globals.entries().map(|(id, global)| (global.name, id)).collect());
        Self { first: module.globals.len(), globals: RefCell::default(), by_name }
    }

    /// The global that has the name of `global`, which is added if there is none.
    fn find_or_add(&self, global: Global) -> GlobalId {
        let mut globals = self.globals.borrow_mut();
        *self.by_name.borrow_mut().entry(global.name).or_insert_with(|| {
            globals.push(global);
            GlobalId((self.first + globals.len() - 1) as u32)
        })
    }

    pub(super) fn count(&self) -> usize {
        self.globals.borrow().len()
    }

    pub(super) fn add_to(self, module: &mut Module) {
        module.globals.extend(self.globals.into_inner());
    }
}

pub(crate) struct Builder<'m> {
    pub(super) module: &'m Module,
    pub(super) additions: &'m Additions,
    body: RefCell<Body>,
    block: Cell<Block>,
    /// The origin that new instructions get.
    pub(super) origin: Cell<u32>,
    registers: RefCell<Registers>,
    /// The `alloca`s that are to start the function.
    slots: RefCell<Vec<Value>>,
}

impl<'m> Builder<'m> {
    /// Goes on with `body` in its entry block.
    pub(super) fn new(module: &'m Module, additions: &'m Additions, body: Body) -> Self {
        let (block, origin) = (Cell::new(Block::ENTRY), Cell::new(Instruction::NO_ORIGIN));
        let (registers, slots) = Default::default();
        Self { module, additions, body: RefCell::new(body), block, origin, registers, slots }
    }

    pub(super) fn body(&self) -> RefMut<'_, Body> {
        self.body.borrow_mut()
    }

    pub(super) fn term(&self, value: Value) -> Term<'_> {
        Term { builder: self, value, ty: self.body().ty(value) }
    }

    /// Adds a record, and places it next unless it stands in no block.
    pub(super) fn emit(&self, record: Instruction) -> Term<'_> {
        let value = self.body().add(record.with_origin(self.origin.get()));
        if !record.op.is_detached() {
            self.keep(value);
        }
        self.term(value)
    }

    /// Places an existing record next.
    pub(super) fn keep(&self, value: Value) {
        self.body().append(self.block.get(), value);
    }

    pub(super) fn op<const N: usize>(&self, op: Op, ty: Type, operands: [Term<'_>; N]) -> Term<'_> {
        self.emit(Instruction::new(op, ty, operands.map(|it| it.value)))
    }

    /// The number with these bits.
    pub(super) fn constant(&self, ty: Type, bits: u64) -> Term<'_> {
        match ty.scalar_bits() {
            Some(..=64) if ty.is_int() => self.emit(Instruction::scalar(ty, bits)),
            Some(width @ ..=64) => self.emit(Instruction::scalar(ty, bits & u64::MAX >> (64 - width))),
            _ => {
                let value = self.body().constant(self.module, self.module.constants.bits(ty, bits.into()));
                self.term(value)
            }
        }
    }

    pub(super) fn word(&self, bits: u32) -> Term<'_> {
        self.constant(Type::I32, bits.into())
    }

    /// The address of the global that has the name of `global`, which is added if there is none.
    pub(super) fn global(&self, global: Global) -> Term<'_> {
        let record = Instruction::new(Op::Global, global.pointer_type(), []);
        self.emit(record.with_payload(self.additions.find_or_add(global).0))
    }

    /// The global of the module that has this name.
    pub(super) fn find(&self, name: &str) -> Option<GlobalId> {
        let found = self.additions.by_name.borrow().get(&self.module.names.intern(name)).copied();
        found.filter(|global| (global.0 as usize) < self.additions.first)
    }

    pub(super) fn call(
        &self,
        callee: Term<'_>,
        result: Type,
        arguments: &[Term<'_>],
        attributes: AttributeList,
    ) -> Term<'_> {
        let parameters: Vec<_> = arguments.iter().map(|argument| argument.ty).collect();
        let ty = self.module.types.function(result, &parameters, false);
        let info = self.body().add_call(CallInfo { attributes, ..CallInfo::new(ty, CallingConvention::C) });
        let operands = std::iter::once(&callee).chain(arguments).map(|operand| operand.value);
        let record = self.body().pooled(Op::Call, result, operands);
        self.emit(record.with_payload(info))
    }

    /// Calls a built-in, with arguments that are made to fit it.
    pub(super) fn builtin(&self, builtin: Builtin, arguments: &[Term<'_>]) -> Term<'_> {
        let arguments: Vec<_> =
            arguments.iter().zip(builtin.parameters()).map(|(it, &ty)| it.to(ty)).collect();
        let callee = self.global(builtin.declaration(self.module));
        self.call(callee, builtin.result(), &arguments, AttributeList::default())
    }

    /// The address of memory that lives as long as the function runs.
    pub(super) fn slot(&self, size: u64, align: Align) -> Term<'_> {
        let record = Instruction::new(Op::Alloca, Type::PTR, [self.word(1).value]).with_align(align);
        let record = record.with_type_payload(self.module.types.array(Type::I8, size));
        let value = self.body().add(record.with_origin(self.origin.get()));
        self.term(*self.slots.borrow_mut().push_mut(value))
    }

    pub(super) fn block(&self) -> Block {
        self.block.get()
    }

    pub(super) fn new_block(&self) -> Block {
        self.body().add_block()
    }

    /// Goes on in an empty block. The last one must have been ended.
    pub(super) fn switch_to(&self, block: Block) {
        self.block.set(block);
    }

    /// Ends the block, and goes on in one that nothing reaches.
    pub(super) fn end(&self, terminator: Instruction, successors: &[Block]) {
        self.emit(terminator);
        self.body().set_successors(self.block(), successors.iter().copied());
        self.switch_to(self.new_block());
    }

    pub(super) fn jump(&self, to: Block) {
        self.end(Instruction::new(Op::Br, Type::VOID, []), &[to]);
    }

    pub(super) fn unreachable(&self) {
        self.end(Instruction::new(Op::Unreachable, Type::VOID, []), &[]);
    }

    /// Goes to `then` if `condition` holds, and otherwise on.
    pub(super) fn jump_if(&self, condition: Term<'_>, then: Block) {
        let next = self.new_block();
        self.end(Instruction::new(Op::CondBr, Type::VOID, [condition.value]), &[then, next]);
        self.switch_to(next);
    }

    /// Ends the block by going on in `block`.
    pub(super) fn fall_into(&self, block: Block) {
        self.jump(block);
        self.switch_to(block);
    }

    /// The body, in SSA form and without what is unreachable or unused.
    pub(super) fn finish(self) -> Body {
        let mut body = self.body.into_inner();
        let entry = [&self.slots.into_inner(), body.instructions(Block::ENTRY)].concat();
        body.set_instructions(Block::ENTRY, entry);
        self.registers.into_inner().resolve(&mut body);
        body
    }
}
