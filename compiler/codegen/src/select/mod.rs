//! Instruction selection: one backward sweep over legal IR. An instruction is selected only if it has an
//! effect or a later one asked for its register, so what was folded into its users leaves no code.
//!
//! This module does what every register machine needs: phis, branches, switches, addresses, calls, inline
//! assembly and the stack. A target implements [`Select`] for the rest.

mod branch;
mod call;
mod convention;
mod inline_asm;
mod register;
mod stack;
mod switch;
mod usage;
mod words;

use std::marker::PhantomData;

use outrigger_ir::analysis::Graph;
use outrigger_ir::pass::Options;
use outrigger_ir::{
    Block, Body, ConstantKind, GlobalId, IntPredicate, Module, Name, Op, Result, ScratchMap, Span, Table,
    Value, bail,
};

pub use convention::{Convention, Piece, Place};
pub use inline_asm::{Filler, InlineSyntax};
pub use register::claim_register_intrinsics;
use words::{Word, Words};

use crate::assembly::Syntax;
use crate::clobbers::Clobbers;
use crate::machine::{
    BasicBlock, Binding, Control, FrameObject, Function, Instruction, Kind, Reference, Register,
    RegisterFile, RegisterSet,
};

/// What a conditional branch tests.
#[derive(Clone, Copy, Debug)]
pub enum Test {
    /// Whether an `i1` is true.
    Value(Value),
    /// How a register compares with a constant.
    Compare(IntPredicate, Register, u32),
}

/// What an address is counted from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Base {
    Value(Value),
    Reference(Reference),
}

/// The second operand of an arithmetic instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operand {
    Register(Register),
    Number(u32),
}

/// The loads and stores that shared code makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transfer {
    LoadWord,
    /// Extends with zeros.
    LoadByte,
    StoreWord,
    StoreByte,
}

/// Where a [`Transfer`] goes. The offset may be of any size.
#[derive(Clone, Copy, Debug)]
pub enum Address {
    Offset(Register, i32),
    /// From a place in the frame or among the incoming arguments.
    Frame(Reference, i32),
}

/// The target's part of selection. Each method [emits](Selector::emit) in the order of execution.
pub trait Select: Sized {
    const REGISTERS: RegisterFile;
    const SYNTAX: &'static dyn Syntax;
    /// The instruction that makes its reference plus its immediate, whatever that takes.
    const CONSTANT: Instruction;

    type Convention: Convention;
    type Assembly: InlineSyntax;

    /// The register that always holds `number`, if there is one.
    fn fixed_register(number: i32) -> Option<Register>;

    /// Emits `result = left op right`, for `Add`, `Sub`, `And` and `Or`, and for `Shl` and `LShr` by a number.
    /// It leaves the machine's flags alone.
    fn compute(selector: &mut Selector<'_, Self>, op: Op, result: Register, left: Register, right: Operand);

    /// The instruction that loads or stores `register`. It emits what must come first; for a place in the
    /// frame, nothing.
    fn transfer(
        selector: &mut Selector<'_, Self>,
        transfer: Transfer,
        register: Register,
        address: Address,
    ) -> Instruction;

    /// Selects an instruction that computes, loads or stores, or is `va_start`, a trap or the function's
    /// return address.
    fn instruction(selector: &mut Selector<'_, Self>, value: Value) -> Result<()>;

    /// Ends a block with a branch to its first successor if `test` holds, and else to its second.
    fn branch(selector: &mut Selector<'_, Self>, test: Test);

    /// Ends a block with a jump through entry `index` of a table.
    fn table_jump(selector: &mut Selector<'_, Self>, table: u32, index: Register);
}

/// The number that stands for a block's address. `indirectbr` is a switch over these, so that its edges
/// can carry code as any other can.
pub(crate) fn block_address(block: Block) -> u32 {
    block.0 + 1
}

/// The selector's memory, kept from one function to the next.
#[derive(Default)]
pub(crate) struct Scratch {
    graph: Graph,
    usage: usage::Usage,
    /// The register of each value that has been asked for.
    registers: Table<Value, Register>,
    pieces: ScratchMap<(Value, u32, u32), Register>,
    recipes: ScratchMap<(u8, i32, Reference), Register>,
    frame_objects: Table<Value, FrameObject>,
    edges: branch::Edges,
    switch: switch::Scratch,
    /// An instruction that a later one has emitted in its own place.
    claimed: Option<Value>,
}

impl Scratch {
    /// The object that an `alloca` of the last function became, or `NONE`.
    pub(crate) fn frame_object(&self, alloca: Value) -> FrameObject {
        self.frame_objects[alloca]
    }
}

/// The state of selecting one function for the target `T`.
pub struct Selector<'a, T> {
    pub module: &'a Module,
    id: GlobalId,
    pub body: &'a Body,
    function: &'a mut Function,
    hidden: call::Hidden,
    /// The position of the successor that a `callbr` goes to.
    chosen_successor: Register,
    optimize: bool,
    clobbers: &'a Clobbers,
    scratch: &'a mut Scratch,
    /// What comes before the current instruction in its block.
    earlier: &'a [Value],
    origin: u32,
    target: PhantomData<T>,
}

/// Selects `body`, which is left fit for nothing else.
pub(crate) fn run<T: Select>(
    module: &Module,
    id: GlobalId,
    body: &mut Body,
    options: &Options,
    clobbers: &Clobbers,
    scratch: &mut Scratch,
    function: &mut Function,
) -> Result<()> {
    let mut graph = std::mem::take(&mut scratch.graph);
    graph.compute_order(body);
    scratch.usage.compute(body, &graph);
    scratch.registers.reset(body.values.len(), Register::NONE);
    scratch.frame_objects.reset(body.values.len(), FrameObject::NONE);
    scratch.pieces.clear();
    scratch.recipes.clear();
    function.clear();
    function.code.blocks.reset(body.block_count(), BasicBlock::default());
    let mut selector = Selector::<T> {
        module,
        id,
        body,
        function,
        hidden: call::Hidden::default(),
        chosen_successor: Register::NONE,
        optimize: options.optimize,
        clobbers,
        scratch,
        earlier: &[],
        origin: u32::MAX,
        target: PhantomData,
    };
    selector.place_variables();
    selector.begin();
    selector.connect_phis(&graph);
    for &block in graph.order().iter().rev() {
        selector.block(block).map_err(|error| module.locate(error, id, selector.body, selector.origin))?;
    }
    selector.scratch.graph = graph;
    Ok(())
}

impl<T: Select> Selector<'_, T> {
    /// Gives the entry block's `alloca`s of fixed size their place in the frame.
    fn place_variables(&mut self) {
        for &value in self.body.instructions(Block::ENTRY) {
            if self.body[value].op == Op::Alloca
                && self.use_count(value) > 0
                && let (Some(size), alignment) = self.allocation(value)
                && alignment <= u64::from(T::Convention::STACK_ALIGNMENT)
            {
                self.scratch.frame_objects[value] = self.function.frame.add_object(size, alignment);
            }
        }
    }

    /// The size of an `alloca`, if its count is constant, and its alignment.
    fn allocation(&self, alloca: Value) -> (Option<u64>, u64) {
        let (record, ty) = (&self.body[alloca], self.body[alloca].type_payload());
        let size =
            self.body[record.slots[0]].as_scalar().map(|count| count.saturating_mul(self.module.size_of(ty)));
        (size, record.align().bytes().unwrap_or_else(|| self.module.preferred_align_of(ty)))
    }

    /// Each instruction's code is emitted forwards and turned round, and at last the whole block is.
    fn block(&mut self, block: Block) -> Result<()> {
        let body = self.body;
        self.earlier = &body.instructions(block)[..body.instructions(block).len() - 1];
        self.origin = body[body.terminator(block)].origin;
        let start = self.terminator(block)?;
        self.function.code.instructions[start..].reverse();
        while let [earlier @ .., value] = self.earlier {
            self.earlier = earlier;
            let record = &body[*value];
            let is_wanted = record.is_needed() || self.scratch.registers[*value] != Register::NONE;
            if !is_wanted || record.op == Op::Phi || self.scratch.claimed.take_if(|it| it == value).is_some()
            {
                continue;
            }
            self.origin = record.origin;
            let first = self.function.code.instructions.len();
            self.instruction(*value)?;
            self.function.code.instructions[first..].reverse();
        }
        if block == Block::ENTRY {
            let first = self.function.code.instructions.len();
            self.enter();
            self.function.code.instructions[first..].reverse();
        }
        self.function.code.instructions[start..].reverse();
        self.function.code.blocks[block].instructions =
            Span::between(start, self.function.code.instructions.len());
        Ok(())
    }

    /// Selects an instruction that is no phi and no branch.
    #[inline]
    fn instruction(&mut self, value: Value) -> Result<()> {
        let record = &self.body[value];
        match record.op {
            Op::Call | Op::CallBr => self.call(value)?,
            Op::Ret | Op::RetVoid => self.leave(value),
            Op::Alloca => self.allocate(value)?,
            Op::StackSave | Op::StackRestore | Op::FrameAddress => self.stack(value),
            Op::ReturnAddress if record.payload() > 0 => self.stack(value),
            _ => T::instruction(self, value)?,
        }
        Ok(())
    }

    /// Appends an instruction to the code of the one that is being selected.
    #[inline]
    pub fn emit(&mut self, instruction: Instruction) {
        self.function.code.instructions.push(Instruction { origin: self.origin, ..instruction });
    }

    /// Emits an instruction that takes and gives values in fixed registers.
    fn emit_site(
        &mut self,
        control: Control,
        reference: Reference,
        uses: &[Binding],
        results: &[Binding],
        clobbers: RegisterSet,
    ) {
        let immediate = self.function.add_site(uses, results, clobbers);
        self.emit(Instruction { kind: Kind::Site, immediate, reference, ..Instruction::bare(control as u8) });
    }

    /// Emits a load or a store of `register`.
    pub fn transfer(&mut self, transfer: Transfer, register: Register, address: Address) {
        let instruction = T::transfer(self, transfer, register, address);
        self.emit(instruction);
    }

    /// [Computes](Select::compute) `left op right` into a new variable.
    pub fn temporary(&mut self, op: Op, left: Register, right: Operand) -> Register {
        let result = self.variable();
        T::compute(self, op, result, left, right);
        result
    }

    /// A new variable.
    #[inline]
    pub fn variable(&mut self) -> Register {
        self.function.add_variable()
    }

    /// The variable that `recipe` makes wherever it is needed. The recipe reads no variable, has no effect,
    /// and is told from others by its opcode, immediate and reference.
    pub fn recipe(&mut self, recipe: Instruction) -> Register {
        let key = (recipe.opcode, recipe.immediate, recipe.reference);
        *self.scratch.recipes.entry(key).or_insert_with(|| self.function.add_recipe(recipe))
    }

    /// Has a word of an argument, which nothing has asked for yet, be in `register`.
    fn bind(&mut self, argument: Value, word: Word, register: Register) {
        if self.is_whole(argument) {
            self.scratch.registers[argument] = register;
        } else {
            self.scratch.pieces.insert((argument, word.leaf, word.bit), register);
        }
    }

    /// A register that holds `bits`.
    #[inline]
    pub fn constant(&mut self, bits: u32) -> Register {
        self.reference(Reference::None, bits as i32)
    }

    /// A register that holds `reference` plus `offset`: a fixed one or a [recipe](Self::recipe).
    #[inline]
    pub fn reference(&mut self, reference: Reference, offset: i32) -> Register {
        let fixed = T::fixed_register(offset).filter(|_| reference == Reference::None);
        fixed.unwrap_or_else(|| self.recipe(T::CONSTANT.with_reference(reference).with_immediate(offset)))
    }

    /// `value` as a number if it is one, and else in its register.
    #[inline]
    pub fn operand(&mut self, value: Value) -> Operand {
        self.number(value).map_or_else(|| Operand::Register(self.register(value)), Operand::Number)
    }

    /// The register that holds `value`. Asking for it has the value selected, when its turn comes.
    #[inline]
    pub fn register(&mut self, value: Value) -> Register {
        match self.scratch.registers[value] {
            Register::NONE => self.first_register(value),
            known => known,
        }
    }

    fn first_register(&mut self, value: Value) -> Register {
        let record = &self.body[value];
        match record.op {
            // An `i1` is held as 0 or 1.
            Op::ZExt | Op::Freeze => return self.register(record.slots[0]),
            Op::Part => {
                let key = (record.slots[0], record.leaf(), record.payload());
                return *self.scratch.pieces.entry(key).or_insert_with(|| self.function.add_variable());
            }
            _ => {}
        }
        if let (Base::Reference(reference), offset) = self.address(value) {
            return self.reference(reference, offset);
        }
        self.scratch.registers[value] = self.variable();
        self.scratch.registers[value]
    }

    /// The variable that the instruction being selected must define. It is a new one if nothing reads it.
    #[inline]
    pub fn result(&mut self, value: Value) -> Register {
        match self.scratch.registers[value] {
            Register::NONE => self.variable(),
            known => known,
        }
    }

    /// The bits of `value`, if it is a number.
    #[inline]
    pub fn number(&self, value: Value) -> Option<u32> {
        let record = &self.body[value];
        match record.op {
            Op::Scalar => Some(record.slots[0].0),
            Op::Undef | Op::Poison => Some(0),
            Op::Constant => match self.module.constants[record.as_constant()?].kind {
                ConstantKind::BlockAddress(_, block) => Some(block_address(block)),
                // A token, which nothing reads.
                _ => Some(0),
            },
            _ => None,
        }
    }

    /// `value` as a base and a constant offset. A plain number is an offset from [`Reference::None`].
    #[inline]
    pub fn address(&self, mut value: Value) -> (Base, i32) {
        let mut offset = 0i32;
        // The bound keeps a long chain of sums from being walked for each of its links.
        for _ in 0..4 {
            let record = &self.body[value];
            let reference = match record.op {
                // A sum that is made anyway serves as well, and lets its operand die sooner.
                _ if self.scratch.registers[value] != Register::NONE => break,
                Op::PtrAdd | Op::Add if let Some(step) = self.number(record.slots[1]) => {
                    (value, offset) = (record.slots[0], offset.wrapping_add(step as i32));
                    continue;
                }
                Op::Global => Reference::Global(GlobalId(record.payload())),
                Op::Routine => Reference::Named(Name(record.payload())),
                Op::Alloca if self.scratch.frame_objects[value] != FrameObject::NONE => {
                    Reference::Frame(self.scratch.frame_objects[value])
                }
                _ if let Some(bits) = self.number(value) => {
                    offset = offset.wrapping_add(bits as i32);
                    Reference::None
                }
                _ => break,
            };
            return (Base::Reference(reference), offset);
        }
        (Base::Value(value), offset)
    }

    /// How many operands of live instructions are `value`.
    #[inline]
    pub fn use_count(&self, value: Value) -> u32 {
        self.scratch.usage.count(value)
    }

    /// Whether `value` has one use and stands shortly before the current instruction, so that computing it
    /// here instead costs nothing.
    #[inline]
    pub fn is_foldable(&self, value: Value) -> bool {
        self.use_count(value) == 1 && self.earlier.iter().rev().take(16).any(|&earlier| earlier == value)
    }

    /// Takes over a pure instruction just before `current` that `is_wanted` accepts and that nothing in
    /// between uses. The caller must define the variable that this returns.
    pub fn claim(
        &mut self,
        current: Value,
        is_wanted: impl Fn(&outrigger_ir::Instruction) -> bool,
    ) -> Option<Register> {
        let near = &self.earlier[self.earlier.len().saturating_sub(4)..];
        let position = near.iter().rposition(|&value| is_wanted(&self.body[value]))?;
        let (claimed, register) = (near[position], self.scratch.registers[near[position]]);
        let mut between = near[position + 1..].iter().chain([&current]);
        let is_used_early = between.any(|&user| self.body.operands(user).contains(&claimed));
        if is_used_early || register == Register::NONE || self.scratch.claimed.is_some() {
            return None;
        }
        self.scratch.claimed = Some(claimed);
        Some(register)
    }

    /// Takes over the block's last instruction if it adds a constant to a value that the branch's test, whose code
    /// starts at `start`, still reads. It goes between the test and the branch, so that the sum can take that
    /// value's register.
    fn step_after_test(&mut self, start: usize) {
        let [earlier @ .., last] = self.earlier else { return };
        let (record, result) = (&self.body[*last], self.scratch.registers[*last]);
        if !matches!(record.op, Op::Add | Op::PtrAdd)
            || result == Register::NONE
            || self.scratch.claimed.is_some()
        {
            return;
        }
        let (old, code) = (self.scratch.registers[record.slots[0]], &self.function.code.instructions);
        let reads = |register, code: &[Instruction]| code.iter().any(|it| it.operands.contains(&register));
        if let (Some(step), Some((&branch, test))) =
            (self.number(record.slots[1]), code[start..].split_last())
            && old.is_variable()
            && reads(old, test)
            && !reads(result, &code[start..])
        {
            self.function.code.instructions.pop();
            T::compute(self, Op::Add, result, old, Operand::Number(step));
            self.function.code.instructions.push(branch);
            self.earlier = earlier;
        }
    }

    /// The error for an operation that the target's rules call legal and its selector doesn't know.
    pub fn unknown<R>(&self, value: Value) -> Result<R> {
        let ty = self.module.types.display(&self.module.names, self.body.ty(value));
        bail!("this target has no instruction for `{}` of {ty}", self.body[value].op.name())
    }
}
