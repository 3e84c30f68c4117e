//! Prints legal IR as PTX. Each value has a register of its own, since the driver allocates the real ones.

mod arithmetic;
mod atomic;
mod call;
mod control;
mod float;
mod inline;
mod intrinsic;
mod lines;
mod memory;
mod module;
mod operand;
mod packing;
mod query;
mod signature;
mod stack;
mod text;
mod thread_local;
mod variable;

use outrigger_codegen::pipeline::Unit;
use outrigger_ir::analysis::Graph;
use outrigger_ir::{
    Block, Body, Error, GlobalId, Module, Op, Result, ScratchMap, SourceLine, Table, Type, Value, error,
};

pub(crate) use self::module::module;
pub(crate) use self::text::Class;
use self::text::{Register, put};
use crate::abi::Parameter;
use crate::backend::Context;
use crate::chip::{Since, Version};
use crate::plan::Plan;

/// A function as PTX.
#[derive(Default)]
pub(crate) struct Printed {
    text: Vec<u8>,
    /// The places in the source, by rising offset in the text.
    lines: Vec<(usize, SourceLine)>,
    /// The least version that has all its instructions.
    version: Version,
    /// The functions and variables that it names.
    references: Vec<GlobalId>,
    /// Whether it has a `cmpxchg`, which may be on the word around a narrower object.
    exchanges: bool,
    /// The kernels that it calls and that have no device function yet. If there are any, the text is of no use.
    pub(crate) called_kernels: Vec<GlobalId>,
    /// Whether it is a device function with a `musttail` call, which is printed as any other.
    pub(crate) has_musttail: bool,
}

/// The memory that a thread keeps from one function to the next.
#[derive(Default)]
pub(crate) struct Scratch {
    instructions: Vec<u8>,
    tables: Tables,
}

#[derive(Default)]
struct Tables {
    graph: Graph,
    registers: Table<Value, Register>,
    /// The number in the name of each stack slot, which follows those of the parameters.
    slots: ScratchMap<Value, u32>,
    /// The blocks that are printed, in order.
    layout: Vec<Block>,
    /// What each block has to hand to the phis of its successors, sorted.
    copies: Vec<control::PhiCopy>,
    /// The register that the predecessors of a loop's header set for each of its phis.
    staged: ScratchMap<Value, Register>,
    /// The word that a register's low bytes were loaded in, the first of them there, and how many they are.
    unpacked: ScratchMap<Register, (Register, u32, u32)>,
    leaves: Vec<(u64, Type)>,
}

struct Printer<'a> {
    context: &'a Context,
    module: &'a Module,
    function: GlobalId,
    body: &'a Body,
    plan: &'a Plan,
    optimize: bool,
    is_kernel: bool,
    /// Whether `float` arithmetic flushes subnormal numbers to zero.
    flushes: bool,
    parameters: Vec<Parameter>,
    result: Option<Parameter>,
    out: &'a mut Vec<u8>,
    /// Takes the declarations, which stand before `out`.
    printed: Printed,
    tables: &'a mut Tables,
    /// How many registers of each class there are.
    counts: [u32; 4],
    /// How many labels and prototypes have been made up.
    labels: u32,
    /// The predicate that loads, stores and the copies for phis are under.
    guard: Option<control::Guard>,
    /// The first error in this instruction. After it the text is of no use, so nothing need pass it on.
    error: Option<Error>,
}

pub(crate) fn function(
    context: &Context,
    unit: &Unit<'_>,
    plan: &Plan,
    scratch: &mut Scratch,
) -> Result<Printed> {
    let (module, function, body) = (unit.module, unit.function, &*unit.body);
    let Scratch { instructions, tables } = scratch;
    instructions.clear();
    tables.registers.reset(body.values.len(), Register::NONE);
    tables.unpacked.clear();
    tables.slots.clear();
    let (result, parameters) = signature::of_function(context, module, function)?;
    let modes = ["denormal-fp-math-f32", "denormal-fp-math"];
    let mode = modes.into_iter().find_map(|key| module.text_attribute(function, key));
    let mut printer = Printer {
        context,
        module,
        function,
        body,
        plan,
        optimize: unit.options.optimize,
        is_kernel: context.is_kernel(module, function),
        flushes: mode.is_some_and(|mode| mode.starts_with("preserve-sign")),
        parameters,
        result,
        out: instructions,
        printed: Printed::default(),
        tables,
        counts: [0; 4],
        labels: 0,
        guard: None,
        error: None,
    };
    printer.printed.version = signature::definition(context, module, function, &mut printer.printed.text)?;
    put!(&mut printer.printed.text, "{\n");
    if !body.notes.source_lines.is_empty() {
        printer.note_place(body.notes.start);
    }
    printer.receive_arguments();
    printer.start_thread_locals();
    printer.error.take().map_or(Ok(()), Err)?;
    printer.blocks()?;

    let Printer { mut printed, counts, out, .. } = printer;
    for (class, count) in Class::ALL.into_iter().zip(counts).filter(|&(_, count)| count != 0) {
        put!(&mut printed.text, "\t.reg ", class.untyped(), " ", class.prefix(), "<", count, ">;\n");
    }
    printed.lines.pop_if(|last| last.0 == out.len());
    printed.lines.iter_mut().for_each(|line| line.0 += printed.text.len());
    printed.text.reserve_exact(out.len() + 2);
    printed.text.extend_from_slice(out);
    put!(&mut printed.text, "}\n");
    Ok(printed)
}

impl<'a> Printer<'a> {
    #[cold]
    fn fail(&mut self, error: Error) {
        self.error.get_or_insert(error);
    }

    /// What `result` holds, if it is no error.
    #[inline]
    fn check<T>(&mut self, result: Result<T>) -> Option<T> {
        result.map_err(|error| self.fail(error)).ok()
    }

    /// Notes the use of a feature that not all chips and versions have.
    fn require(&mut self, feature: impl std::fmt::Display, since: Since) {
        let version = self.check(self.context.chip.require(feature, since));
        self.printed.version = self.printed.version.max(version.unwrap_or(0));
    }

    /// Prints all but the terminator of `block`.
    fn instructions(&mut self, block: Block) -> Result<()> {
        let (body, mut rest) = (self.body, self.body.instructions(block));
        while let [value, following @ ..] = rest
            && !following.is_empty()
        {
            rest = following;
            if self.plan.uses.is_live(body, *value) || self.leads_loads(*value) {
                self.note_line(*value);
                self.instruction(*value, following);
                self.locate_error(*value)?;
            }
        }
        Ok(())
    }

    #[inline]
    fn locate_error(&mut self, value: Value) -> Result<()> {
        let locate = |error| self.module.locate(error, self.function, self.body, self.body[value].origin);
        self.error.take().map(locate).map_or(Ok(()), Err)
    }

    /// `following` has the rest of the block, which starts with the parts of the result if it has any.
    fn instruction(&mut self, value: Value, following: &'a [Value]) {
        use Op::*;
        let record = &self.body[value];
        match record.op {
            // The instruction or parameter that they belong to sees to these.
            Part | Join => {}
            Phi => self.phi(value),
            Load | LoadZExt | LoadSExt => self.load(value),
            Store | StoreTrunc => self.store(value),
            AtomicLoad | AtomicStore | AtomicRmw | CmpXchg | Fence => self.atomic(value, following),
            Alloca | StackSave | StackRestore | FrameAddress | ReturnAddress => self.stack(value),
            AddrSpaceCast => self.cast_space(value),
            Call => self.call(value, following),
            Trap => put!(self.out, "\ttrap;\n"),
            BitCast | PtrToInt | IntToPtr | Freeze => self.copy(value),
            Select => self.select(value),
            ExtractElement | InsertElement => self.lane(value),
            FCmp | FpToSi | FpToUi => self.float(value),
            _ if record.ty.lane().is_float() => self.float(value),
            _ => self.integer(value),
        }
    }

    #[cold]
    fn unknown(&mut self, value: Value) {
        self.fail(error!("PTX has no `{}` here", self.body[value].op.name()));
    }

    /// A number that no other made-up name in the function has.
    fn next_label(&mut self) -> u32 {
        self.labels += 1;
        self.labels
    }
}
