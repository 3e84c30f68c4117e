//! A function's body: flat arrays, with no allocation for each instruction and no use-lists.

use std::ops::Range;

use crate::{
    AtomicInfo, Block, Bundle, CallInfo, ConstantId, ConstantKind, GlobalId, Instruction, Module, Notes, Op,
    Table, Type, Value,
};

/// A run of entries in one of a body's arrays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    pub start: u32,
    pub length: u32,
}

impl Span {
    /// The run from `start` up to `end`.
    #[inline]
    pub fn between(start: usize, end: usize) -> Self {
        Self { start: start as u32, length: (end - start) as u32 }
    }

    /// Appends `items` to `array`, and gives their place.
    #[inline]
    pub fn append<T>(array: &mut Vec<T>, items: impl IntoIterator<Item = T>) -> Self {
        let start = array.len();
        array.extend(items);
        Self::between(start, array.len())
    }

    #[inline]
    pub fn range(self) -> Range<usize> {
        self.start as usize..self.start as usize + self.length as usize
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct BlockSpans {
    pub(crate) instructions: Span,
    pub(crate) successors: Span,
}

/// The body of a function. [`Body::clear`] keeps its memory, so a thread can use one for all functions.
///
/// Every value is a record in `values`: first the arguments, then constants and instructions in any order.
/// Each block lists the instructions that it runs; a record that no block lists and that is not
/// [detached](Op::is_detached) is garbage. A block that lists nothing has been removed. Block 0 is the entry.
#[derive(Clone, Debug, Default)]
pub struct Body {
    pub values: Table<Value, Instruction>,
    pub(crate) blocks: Table<Block, BlockSpans>,
    /// The instruction lists of all blocks.
    pub(crate) order: Vec<Value>,
    pub(crate) operand_pool: Vec<Value>,
    pub(crate) block_pool: Vec<Block>,
    pub(crate) number_pool: Vec<u32>,
    pub(crate) calls: Vec<CallInfo>,
    pub(crate) atomics: Vec<AtomicInfo>,
    pub bundles: Vec<Bundle>,
    pub notes: Notes,
}

impl Block {
    pub const ENTRY: Self = Self(0);
}

impl Body {
    /// Empties the body, and gives it arguments of these types.
    pub fn clear(&mut self, parameters: &[Type]) {
        self.values.clear();
        self.blocks.clear();
        self.order.clear();
        self.operand_pool.clear();
        self.block_pool.clear();
        self.number_pool.clear();
        self.calls.clear();
        self.atomics.clear();
        self.bundles.clear();
        self.notes.clear();
        for (number, &ty) in (0..).zip(parameters) {
            self.add(Instruction::new(Op::Argument, ty, []).with_payload(number));
        }
    }

    /// Adds a record, without placing it in a block.
    #[inline]
    pub fn add(&mut self, instruction: Instruction) -> Value {
        self.values.push(instruction)
    }

    /// Adds an integer, float or null pointer of at most 64 bits.
    #[inline]
    pub fn scalar(&mut self, ty: Type, bits: u64) -> Value {
        self.add(Instruction::scalar(ty, bits))
    }

    /// Adds the address of a global.
    #[inline]
    pub fn global(&mut self, module: &Module, global: GlobalId) -> Value {
        self.add(
            Instruction::new(Op::Global, module.globals[global].pointer_type(), []).with_payload(global.0),
        )
    }

    /// Adds a constant of the module, in the most direct form that it has.
    #[inline]
    pub fn constant(&mut self, module: &Module, id: ConstantId) -> Value {
        let constant = &module.constants[id];
        let leaf = |op| Instruction::new(op, constant.ty, []);
        self.add(match constant.kind {
            ConstantKind::Scalar(bits) => Instruction::scalar(constant.ty, bits),
            ConstantKind::Undef => leaf(Op::Undef),
            ConstantKind::Poison => leaf(Op::Poison),
            ConstantKind::Global(global) => leaf(Op::Global).with_payload(global.0),
            _ => leaf(Op::Constant).with_payload(id.0),
        })
    }

    /// `value` as a constant of the module, if it is one.
    pub fn as_constant(&self, module: &Module, value: Value) -> Option<ConstantId> {
        let record = &self[value];
        let kind = match record.op {
            Op::Scalar => ConstantKind::Scalar(record.as_scalar()?),
            Op::Undef => ConstantKind::Undef,
            Op::Poison => ConstantKind::Poison,
            Op::Global => ConstantKind::Global(record.as_global()?),
            _ => return record.as_constant(),
        };
        Some(module.constants.intern(record.ty, kind))
    }

    /// The record of an operation whose operands stand in the pool.
    #[inline]
    pub fn pooled(&mut self, op: Op, ty: Type, operands: impl IntoIterator<Item = Value>) -> Instruction {
        debug_assert!(op.arity().is_none(), "{op:?} keeps its operands in its record");
        let span = Span::append(&mut self.operand_pool, operands);
        Instruction::new(op, ty, [Value(span.start), Value(span.length)])
    }

    /// The record of a phi.
    pub fn phi(&mut self, ty: Type, incoming: &[(Value, Block)]) -> Instruction {
        let blocks = Span::append(&mut self.block_pool, incoming.iter().map(|edge| edge.1));
        self.pooled(Op::Phi, ty, incoming.iter().map(|edge| edge.0)).with_payload(blocks.start)
    }

    /// The payload for a call that carries `info`.
    #[inline]
    pub fn add_call(&mut self, info: CallInfo) -> u32 {
        self.calls.push(info);
        self.calls.len() as u32 - 1
    }

    /// The payload for an atomic operation that carries `info`.
    pub fn add_atomic(&mut self, info: AtomicInfo) -> u32 {
        self.atomics.push(info);
        self.atomics.len() as u32 - 1
    }

    /// The payload for a path or a shuffle mask.
    pub fn add_numbers(&mut self, numbers: &[u32]) -> u32 {
        let start = self.number_pool.len() as u32;
        self.number_pool.push(numbers.len() as u32);
        self.number_pool.extend_from_slice(numbers);
        start
    }

    /// Adds an empty block.
    #[inline]
    pub fn add_block(&mut self) -> Block {
        self.blocks.push(BlockSpans::default())
    }

    /// Places `value` at the end of `block`. Blocks may be filled in any order, but one at a time.
    #[inline]
    pub fn append(&mut self, block: Block, value: Value) {
        let span = &mut self.blocks[block].instructions;
        if span.length == 0 {
            span.start = self.order.len() as u32;
        }
        debug_assert_eq!(span.range().end, self.order.len(), "another block was filled in between");
        span.length += 1;
        self.order.push(value);
    }

    /// Gives `block` a new list of instructions.
    pub fn set_instructions(&mut self, block: Block, instructions: impl IntoIterator<Item = Value>) {
        self.blocks[block].instructions = Span::append(&mut self.order, instructions);
    }

    /// Says where the terminator of `block` goes.
    #[inline]
    pub fn set_successors(&mut self, block: Block, successors: impl IntoIterator<Item = Block>) {
        self.blocks[block].successors = Span::append(&mut self.block_pool, successors);
    }

    /// Gives each block `b` the number `new[b]`, which must be a permutation.
    pub fn renumber_blocks(&mut self, new: &Table<Block, Block>) {
        self.block_pool.iter_mut().for_each(|block| *block = new[*block]);
        let old = self.blocks.clone();
        old.entries().for_each(|(block, &spans)| self.blocks[new[block]] = spans);
    }

    /// One more than the highest block number.
    #[inline]
    pub fn block_count(&self) -> usize {
        self.blocks.len()
    }

    /// The blocks that have not been removed, by number.
    pub fn blocks(&self) -> impl DoubleEndedIterator<Item = Block> {
        self.blocks.entries().filter(|(_, spans)| spans.instructions.length != 0).map(|(block, _)| block)
    }

    /// What `block` runs: its phis first, its terminator last.
    #[inline]
    pub fn instructions(&self, block: Block) -> &[Value] {
        &self.order[self.blocks[block].instructions.range()]
    }

    /// The instructions of all blocks, by block number.
    pub fn all_instructions(&self) -> impl Iterator<Item = Value> {
        self.blocks.iter().flat_map(|spans| &self.order[spans.instructions.range()]).copied()
    }

    /// The phis that `block` starts with.
    #[inline]
    pub fn phis(&self, block: Block) -> &[Value] {
        let instructions = self.instructions(block);
        &instructions[..instructions.iter().take_while(|&&value| self[value].op == Op::Phi).count()]
    }

    /// The last instruction of a block that has not been removed.
    #[inline]
    pub fn terminator(&self, block: Block) -> Value {
        self.order[self.blocks[block].instructions.range().end - 1]
    }

    /// Where `block` goes, once for each edge.
    #[inline]
    pub fn successors(&self, block: Block) -> &[Block] {
        &self.block_pool[self.blocks[block].successors.range()]
    }

    #[inline]
    pub fn successors_mut(&mut self, block: Block) -> &mut [Block] {
        &mut self.block_pool[self.blocks[block].successors.range()]
    }

    /// The operands of a record, which need not have been added yet.
    #[inline]
    pub fn operands_of<'a>(&'a self, record: &'a Instruction) -> &'a [Value] {
        match record.op.arity() {
            Some(arity) => &record.slots[..arity],
            None => &self.operand_pool[pooled_operands(record).range()],
        }
    }

    #[inline]
    pub fn operands(&self, value: Value) -> &[Value] {
        self.operands_of(&self.values[value])
    }

    #[inline]
    pub fn operands_mut(&mut self, value: Value) -> &mut [Value] {
        let record = &mut self.values[value];
        match record.op.arity() {
            Some(arity) => &mut record.slots[..arity],
            None => &mut self.operand_pool[pooled_operands(record).range()],
        }
    }

    /// The block that each operand of a phi comes from.
    #[inline]
    pub fn incoming_blocks(&self, phi: Value) -> &[Block] {
        &self.block_pool[incoming_blocks(&self[phi]).range()]
    }

    #[inline]
    pub fn incoming_blocks_mut(&mut self, phi: Value) -> &mut [Block] {
        &mut self.block_pool[incoming_blocks(&self.values[phi]).range()]
    }

    /// A phi's value and block for each edge into its block.
    #[inline]
    pub fn incoming(&self, phi: Value) -> impl Iterator<Item = (Value, Block)> {
        self.operands(phi).iter().copied().zip(self.incoming_blocks(phi).iter().copied())
    }

    /// Changes each edge of a phi, and drops those for which `change` gives `None`.
    #[inline]
    pub fn change_incoming(
        &mut self,
        phi: Value,
        mut change: impl FnMut(Value, Block) -> Option<(Value, Block)>,
    ) {
        let values = &mut self.operand_pool[pooled_operands(&self.values[phi]).range()];
        let blocks = &mut self.block_pool[incoming_blocks(&self.values[phi]).range()];
        let mut kept = 0;
        for edge in 0..values.len() {
            if let Some(changed) = change(values[edge], blocks[edge]) {
                (values[kept], blocks[kept]) = changed;
                kept += 1;
            }
        }
        self.values[phi].slots[1] = Value(kept as u32);
    }

    /// What a call carries.
    #[inline]
    pub fn call(&self, call: Value) -> &CallInfo {
        &self.calls[self[call].payload() as usize]
    }

    #[inline]
    pub fn call_mut(&mut self, call: Value) -> &mut CallInfo {
        &mut self.calls[self.values[call].payload() as usize]
    }

    /// What a call calls.
    #[inline]
    pub fn callee(&self, call: Value) -> Value {
        self.operands(call)[0]
    }

    /// A call's arguments, without the operands of its bundles.
    #[inline]
    pub fn arguments(&self, call: Value) -> &[Value] {
        let operands = self.operands(call);
        let bundled: u32 =
            self.bundles[self.call(call).bundles.range()].iter().map(|bundle| bundle.operands).sum();
        &operands[1..operands.len() - bundled as usize]
    }

    /// What an atomic operation carries.
    #[inline]
    pub fn atomic(&self, record: &Instruction) -> AtomicInfo {
        self.atomics[record.payload() as usize]
    }

    /// The path of `extractvalue` or `insertvalue`, or the mask of `shufflevector`.
    pub fn numbers(&self, record: &Instruction) -> &[u32] {
        let start = record.payload() as usize;
        &self.number_pool[start + 1..][..self.number_pool[start] as usize]
    }

    /// The type of `value`.
    #[inline]
    pub fn ty(&self, value: Value) -> Type {
        self[value].ty
    }
}

#[inline]
fn pooled_operands(record: &Instruction) -> Span {
    Span { start: record.slots[0].0, length: record.slots[1].0 }
}

#[inline]
fn incoming_blocks(phi: &Instruction) -> Span {
    Span { start: phi.payload(), length: phi.slots[1].0 }
}

impl std::ops::Index<Value> for Body {
    type Output = Instruction;
    #[inline]
    fn index(&self, value: Value) -> &Instruction {
        &self.values[value]
    }
}

impl std::ops::IndexMut<Value> for Body {
    #[inline]
    fn index_mut(&mut self, value: Value) -> &mut Instruction {
        &mut self.values[value]
    }
}
