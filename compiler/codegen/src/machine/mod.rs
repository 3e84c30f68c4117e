//! Machine IR, for any 32-bit register machine. Opcodes belong to the target; shared code sees only the
//! registers that an instruction reads and writes.

pub(crate) mod contracts;
mod extent;
mod frame;
mod frequency;
mod layout;
mod merge;
mod register;

use outrigger_ir::analysis::Flow;
use outrigger_ir::{Block, GlobalId, Name, Span, Table};

pub use extent::FrameExtent;
pub(crate) use frame::Tier;
pub use frame::{Frame, FrameLayout, FrameObject, GENEROUS_ALIGNMENT};
pub(crate) use frequency::{Shape, TURNS};
pub use layout::BlockLayout;
pub(crate) use merge::TailMerger;
pub use register::{Register, RegisterFile, RegisterSet};

use crate::assembly::Fragment;

/// What shared code must know of an instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Reads its operands, then writes its result.
    Plain,
    /// Likewise, but the result must take the register of the last operand.
    Tied,
    Copy,
    /// Takes and gives values in fixed registers, as a call does. The opcode is a [`Control`], and the
    /// immediate numbers its [`Site`].
    Site,
    /// From the allocator: stores the first operand in the slot that the immediate numbers.
    Spill,
    /// From the allocator: loads the result from the slot that the immediate numbers.
    Reload,
    /// From the allocator: makes the result by the [recipe](Function::recipe) of the immediate's variable.
    Rematerialize,
}

/// What a [`Kind::Site`] does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    /// Takes in the arguments.
    Enter,
    /// To the reference or, if there is none, to the convention's register for the callee.
    Call,
    TailCall,
    Return,
    /// The inline assembly that is the reference.
    Fragment,
}

/// An address that is known only once the frame or the program is laid out. The immediate is added to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reference {
    None,
    Global(GlobalId),
    /// A symbol by name: a runtime routine, or one in inline assembly.
    Named(Name),
    /// The function's own first instruction.
    Code,
    /// One of the function's jump tables.
    Table(u32),
    /// One of the function's pieces of inline assembly.
    Fragment(u32),
    Frame(FrameObject),
    /// The arguments that the function got on the stack.
    Incoming,
    /// The first byte above the arguments that the function passes on the stack.
    AboveOutgoing,
}

/// One machine instruction. Unused registers are [`Register::NONE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Instruction {
    pub kind: Kind,
    pub opcode: u8,
    /// The target's own, such as a condition or a width.
    pub details: [u8; 2],
    pub result: Register,
    pub operands: [Register; 3],
    pub immediate: i32,
    pub reference: Reference,
    /// After selection, the origin of the IR instruction. After allocation, the selected instruction's
    /// position, or `u32::MAX` for one that the allocator added.
    pub origin: u32,
}

const _: () = assert!(size_of::<Instruction>() <= 36);

impl Instruction {
    /// The origin of an allocated instruction that does the work of several.
    pub(crate) const MERGED: u32 = u32::MAX - 1;

    /// A plain instruction with no registers and no immediate.
    #[inline]
    pub const fn bare(opcode: u8) -> Self {
        Self {
            kind: Kind::Plain,
            opcode,
            details: [0; 2],
            result: Register::NONE,
            operands: [Register::NONE; 3],
            immediate: 0,
            reference: Reference::None,
            origin: u32::MAX,
        }
    }

    /// A plain instruction with no immediate.
    #[inline]
    pub fn new<const N: usize>(opcode: u8, result: Register, operands: [Register; N]) -> Self {
        let operands = std::array::from_fn(|slot| operands.get(slot).copied().unwrap_or(Register::NONE));
        Self { result, operands, ..Self::bare(opcode) }
    }

    /// What it does, if it is a site.
    #[inline]
    pub fn control(&self) -> Option<Control> {
        use Control::*;
        (self.kind == Kind::Site).then(|| [Enter, Call, TailCall, Return, Fragment][usize::from(self.opcode)])
    }

    #[inline]
    pub fn copy(to: Register, from: Register) -> Self {
        Self { kind: Kind::Copy, ..Self::new(0, to, [from]) }
    }

    #[inline]
    pub fn with_details(self, details: [u8; 2]) -> Self {
        Self { details, ..self }
    }

    #[inline]
    pub fn with_immediate(self, immediate: i32) -> Self {
        Self { immediate, ..self }
    }

    #[inline]
    pub fn with_reference(self, reference: Reference) -> Self {
        Self { reference, ..self }
    }
}

/// A variable, and the physical register that it must be in at a [`Site`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Binding {
    pub variable: Register,
    pub register: Register,
}

/// The registers of a call, a return, the function's entry or inline assembly.
#[derive(Clone, Copy, Debug)]
pub struct Site {
    pub(crate) uses: Span,
    pub(crate) results: Span,
    /// What it may overwrite, the registers of its bindings included.
    pub(crate) clobbers: RegisterSet,
}

/// A basic block. One with a single successor has no jump: the target adds one if the layout needs it.
#[derive(Clone, Copy, Debug, Default)]
pub struct BasicBlock {
    pub(crate) instructions: Span,
    pub(crate) edges: Span,
    /// The variables that each edge into the block sets, in [`Function::variable_pool`].
    pub(crate) parameters: Span,
    /// How often it runs for each call of the function, by estimate.
    pub(crate) frequency: f32,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Edge {
    /// Where the values of the successor's parameters start in [`Function::variable_pool`].
    pub(crate) arguments: u32,
    /// From selection, a weight among the block's edges. Once frequencies are known, the edge's own.
    pub(crate) flow: f32,
    /// Whether the weight comes from the input, and so is not to be adjusted by guesses.
    pub(crate) measured: bool,
}

/// A conditional branch in its place.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Fork {
    pub target: Block,
    /// Whether it is taken if the selected test fails.
    pub is_inverted: bool,
    pub is_likely_taken: bool,
    /// Where a jump after it must go, if it falls into neither successor.
    pub other: Option<Block>,
}

/// Instructions in blocks, before or after allocation. Block 0 is the entry.
#[derive(Clone, Default)]
pub struct Code {
    pub(crate) instructions: Vec<Instruction>,
    pub blocks: Table<Block, BasicBlock>,
    /// Where each of `edges` goes.
    pub(crate) targets: Vec<Block>,
    pub(crate) edges: Vec<Edge>,
}

impl Code {
    #[inline]
    pub fn instructions(&self, block: Block) -> &[Instruction] {
        &self.instructions[self.blocks[block].instructions.range()]
    }

    /// Whether `block` returns after at most `most` instructions, the return included, and calls nothing.
    pub fn is_short_return(&self, block: Block, most: usize) -> bool {
        let Some((last, rest)) = self.instructions(block).split_last() else { return false };
        rest.len() < most
            && last.control() == Some(Control::Return)
            && rest.iter().all(|it| it.kind != Kind::Site)
    }

    /// How `block` reaches its two successors when `next` is placed after it.
    #[inline]
    pub fn fork(&self, block: Block, next: Option<Block>) -> Fork {
        let (yes, no) = (self.successors(block)[0], self.successors(block)[1]);
        let is_likely = self.edge_frequency(block, 0) >= self.edge_frequency(block, 1);
        let is_inverted = next == Some(yes) || next != Some(no) && !is_likely;
        let (target, rest) = if is_inverted { (no, yes) } else { (yes, no) };
        let other = Some(rest).filter(|&rest| Some(rest) != next);
        Fork { target, is_inverted, is_likely_taken: is_likely != is_inverted, other }
    }

    /// How often the edge to the successor at `position` is taken, by estimate.
    #[inline]
    pub(crate) fn edge_frequency(&self, block: Block, position: usize) -> f32 {
        self.edges[self.blocks[block].edges.start as usize + position].flow
    }
}

impl Flow for Code {
    fn block_count(&self) -> usize {
        self.blocks.len()
    }

    #[inline]
    fn successors(&self, block: Block) -> &[Block] {
        &self.targets[self.blocks[block].edges.range()]
    }
}

/// A function as selection leaves it: in SSA form, on as many variables as it likes.
#[derive(Default)]
pub struct Function {
    pub(crate) code: Code,
    pub frame: Frame,
    /// For each register number, its place in `recipes`, or `u32::MAX`.
    recipe_numbers: Table<Register, u32>,
    recipes: Vec<Instruction>,
    pub(crate) variable_pool: Vec<Register>,
    pub(crate) sites: Vec<Site>,
    pub(crate) bindings: Vec<Binding>,
    tables: Vec<Span>,
    table_pool: Vec<u32>,
    /// Whether it calls something like `setjmp`, which comes back by an edge that the code doesn't show.
    pub(crate) calls_returns_twice: bool,
    /// The code of its inline assembly.
    pub fragments: Vec<Fragment>,
}

impl Function {
    pub(crate) fn clear(&mut self) {
        self.code.instructions.clear();
        self.code.blocks.clear();
        self.code.targets.clear();
        self.code.edges.clear();
        self.frame.clear();
        self.recipe_numbers.reset(Register::FIRST_VARIABLE as usize, u32::MAX);
        self.recipes.clear();
        self.variable_pool.clear();
        self.sites.clear();
        self.bindings.clear();
        self.tables.clear();
        self.table_pool.clear();
        self.calls_returns_twice = false;
        self.fragments.clear();
    }

    /// One more than the highest register number.
    pub(crate) fn register_count(&self) -> usize {
        self.recipe_numbers.len()
    }

    #[inline]
    pub(crate) fn add_variable(&mut self) -> Register {
        self.recipe_numbers.push(u32::MAX)
    }

    /// A variable that no instruction defines: `recipe` makes it, from no variable, wherever it is needed.
    pub(crate) fn add_recipe(&mut self, recipe: Instruction) -> Register {
        self.recipes.push(recipe);
        self.recipe_numbers.push(self.recipes.len() as u32 - 1)
    }

    /// The instruction that makes `variable` anywhere, if it has one.
    #[inline]
    pub fn recipe(&self, variable: Register) -> Option<&Instruction> {
        self.recipes.get(*self.recipe_numbers.get(variable)? as usize)
    }

    pub(crate) fn add_site(&mut self, uses: &[Binding], results: &[Binding], clobbers: RegisterSet) -> i32 {
        let clobbers = clobbers | uses.iter().chain(results).map(|binding| binding.register).collect();
        let uses = Span::append(&mut self.bindings, uses.iter().copied());
        let results = Span::append(&mut self.bindings, results.iter().copied());
        self.sites.push(Site { uses, results, clobbers });
        self.sites.len() as i32 - 1
    }

    /// The site of a [`Kind::Site`].
    #[inline]
    pub fn site(&self, instruction: &Instruction) -> Site {
        self.sites[instruction.immediate as usize]
    }

    /// The registers that an allocated instruction may overwrite.
    #[inline]
    pub(crate) fn written_by(&self, allocated: &Instruction) -> RegisterSet {
        if allocated.kind == Kind::Site {
            self.site(allocated).clobbers
        } else {
            RegisterSet::only(allocated.result)
        }
    }

    /// What a site reads.
    #[inline]
    pub(crate) fn uses(&self, site: Site) -> &[Binding] {
        &self.bindings[site.uses.range()]
    }

    /// What a site defines.
    #[inline]
    pub fn results(&self, site: Site) -> &[Binding] {
        &self.bindings[site.results.range()]
    }

    pub(crate) fn add_table(&mut self, entries: impl IntoIterator<Item = u32>) -> u32 {
        self.tables.push(Span::append(&mut self.table_pool, entries));
        self.tables.len() as u32 - 1
    }

    /// How many jump tables there are.
    pub fn table_count(&self) -> usize {
        self.tables.len()
    }

    /// A jump table's entries, as positions among the successors of the block that jumps through it.
    pub(crate) fn table(&self, table: u32) -> &[u32] {
        &self.table_pool[self.tables[table as usize].range()]
    }

    /// The origin in the IR of the allocated instruction that has the origin `allocated`.
    pub(crate) fn origin_of(&self, allocated: u32) -> u32 {
        self.code.instructions.get(allocated as usize).map_or(u32::MAX, |selected| selected.origin)
    }

    #[inline]
    pub(crate) fn parameters(&self, block: Block) -> &[Register] {
        &self.variable_pool[self.code.blocks[block].parameters.range()]
    }

    /// Each parameter that an edge sets, with its value.
    #[inline]
    pub(crate) fn edge_copies(&self, edge: usize) -> impl Iterator<Item = (Register, Register)> {
        let arguments = &self.variable_pool[self.code.edges[edge].arguments as usize..];
        self.parameters(self.code.targets[edge]).iter().copied().zip(arguments.iter().copied())
    }

    /// Calls `visit` with each variable that a selected instruction reads.
    #[inline]
    pub(crate) fn each_use(&self, instruction: &Instruction, mut visit: impl FnMut(Register)) {
        if instruction.kind == Kind::Site {
            let uses = self.uses(self.site(instruction)).iter().map(|binding| binding.variable);
            uses.filter(|register| register.is_variable()).for_each(visit);
        } else {
            instruction.operands.iter().filter(|register| register.is_variable()).for_each(|&it| visit(it));
        }
    }

    /// Calls `visit` with each variable that a selected instruction defines.
    #[inline]
    pub(crate) fn each_result(&self, instruction: &Instruction, mut visit: impl FnMut(Register)) {
        if instruction.kind == Kind::Site {
            self.results(self.site(instruction)).iter().for_each(|binding| visit(binding.variable));
        } else if instruction.result.is_variable() {
            visit(instruction.result);
        }
    }
}
