//! The whole way from IR to an object on a register machine, and what such a target supplies.

use std::marker::PhantomData;

use outrigger_ir::analysis::Flow;
use outrigger_ir::intrinsic::Intrinsics;
use outrigger_ir::pass::Options;
use outrigger_ir::{AttributeKind, Block, Body, GlobalId, Module, Result, RewriteScratch, Value};
use outrigger_legalize::{Legalizer, Rules};
use tracing::debug_span;

use crate::allocate::{self, Allocated, Allocator};
use crate::clobbers::Clobbers;
use crate::emit::{self, CompiledFunction, Sections};
use crate::machine::{
    BlockLayout, FrameExtent, FrameLayout, Function, RegisterSet, TailMerger, Tier, contracts,
};
use crate::object::Object;
use crate::passes::{Definitions, IncrementPlacer, LoopCosts, Nest, Reuser, StrengthReducer};
use crate::pipeline::{self, Pipeline, Unit};
use crate::runtime::Runtime;
use crate::select::{self, Convention, Select};
use crate::{link, pass, passes};

/// The IR passes of a register machine, in order.
pub const PASSES: &[&str] = &["prepare", "copy-arguments", "reduce-strength", "legalize", "reuse"];

/// A 32-bit register machine.
pub trait Backend: Select + Sync {
    /// What errors call it.
    const NAME: &str;
    /// Its `target datalayout` string.
    const DATA_LAYOUT: &str;
    /// Where the linker puts a program.
    const PROGRAM: link::Options;
    /// What the linker adds to a program.
    const RUNTIME: Runtime;
    /// Whether a frame takes so long to make that doing without it on some ways is worth copies of code.
    const HAS_COSTLY_FRAME: bool = true;
    /// What its instructions can do for a loop.
    const LOOP_COSTS: LoopCosts = LoopCosts::PLAIN;

    /// What each thread keeps for [`Self::emit`] from one function to the next.
    type Emitter: Default + Send;

    fn rules() -> &'static Rules;

    /// Encodes a function.
    fn emit(emitter: &mut Self::Emitter, placed: Placed<'_>) -> CompiledFunction;
}

/// A function whose registers, frame and block order are settled.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Placed<'a> {
    /// The function as selected, which has the sites, recipes and tables that the allocated code names.
    pub function: &'a Function,
    pub allocated: &'a Allocated,
    pub frame: &'a FrameLayout,
    pub extent: &'a FrameExtent,
    pub layout: &'a BlockLayout,
    /// Whether it has source lines, for which the target [notes each origin](CompiledFunction::note_origin).
    pub has_lines: bool,
}

impl Placed<'_> {
    /// The entries of the jump table through which `block` ends.
    pub fn table_entries(&self, block: Block, table: u32) -> impl Iterator<Item = Block> {
        let successors = self.allocated.code.successors(block);
        self.function.table(table).iter().map(|&entry| successors[entry as usize])
    }
}

/// Compiles a module. With `options.stop_after` there is no object, and the
/// module is left as it stands after that pass.
pub(crate) fn compile<B: Backend>(
    module: &mut Module,
    options: &Options,
    sections: Sections,
) -> Result<Option<Object>> {
    debug_span!("verify").in_scope(|| outrigger_ir::verify::globals(module))?;
    B::rules().adapt_signatures(module)?;
    let mut machine = RegisterMachine::<B> {
        intrinsics: Intrinsics::default(),
        definitions: Definitions::default(),
        clobbers: Clobbers::default(),
        optimize: options.optimize,
        backend: PhantomData,
    };
    let Some(outputs) = pipeline::run(&mut machine, module, options)? else { return Ok(None) };
    let functions = outputs.into_iter().map(|(function, (code, _))| (function, code)).collect();
    debug_span!("object").in_scope(|| emit::object(module, B::SYNTAX, sections, functions)).map(Some)
}

struct RegisterMachine<B> {
    intrinsics: Intrinsics,
    definitions: Definitions,
    clobbers: Clobbers,
    optimize: bool,
    backend: PhantomData<B>,
}

/// The memory of the IR passes.
#[derive(Default)]
struct IrScratch {
    rewrite: RewriteScratch,
    nest: Nest,
    reducer: StrengthReducer,
    legalizer: Legalizer,
    reuser: Reuser,
    increments: IncrementPlacer,
}

/// The memory of the passes from selection on.
#[derive(Default)]
struct MachineScratch<E> {
    select: select::Scratch,
    function: Function,
    allocator: Allocator,
    allocated: Allocated,
    merger: TailMerger,
    frame: FrameLayout,
    extent: FrameExtent,
    layout: BlockLayout,
    emitter: E,
}

impl<B: Backend> Pipeline for RegisterMachine<B> {
    type Scratch = (IrScratch, MachineScratch<B::Emitter>);
    /// The code and, for an early function, the registers that it overwrites.
    type Output = (CompiledFunction, RegisterSet);

    fn passes(&self) -> &[&str] {
        PASSES
    }

    fn rules(&self) -> &Rules {
        B::rules()
    }

    fn begin(&mut self, module: &Module) {
        (self.intrinsics, self.definitions) = (Intrinsics::new(module), Definitions::new(module));
        if self.optimize {
            self.clobbers.plan(module);
        }
    }

    fn is_early(&self, function: GlobalId) -> bool {
        self.clobbers.is_due(function)
    }

    fn waits(&self, body: &Body) -> bool {
        self.clobbers.are_awaited_by(body)
    }

    fn learn(&mut self, function: GlobalId, output: &Self::Output) {
        self.clobbers.learn(function, output.1);
    }

    fn compile(&self, unit: &mut Unit<'_>, scratch: &mut Self::Scratch) -> Result<Option<Self::Output>> {
        let Unit { module, function: id, .. } = *unit;
        let IrScratch { rewrite, nest, reducer, legalizer, reuser, increments } = &mut scratch.0;
        let first_new = unit.body.values.len();

        pass!(unit, "prepare", self.intrinsics.prepare(module, id, unit.body, rewrite)?);
        pass!(unit, "copy-arguments", passes::copy_arguments(module, unit.body, rewrite));
        pass!(unit, "reduce-strength", {
            if self.optimize {
                reducer.run(module, B::LOOP_COSTS, unit.body, nest);
            }
        });
        unit.legal_by = Some(B::rules());
        pass!(unit, "legalize", {
            legalizer.run(B::rules(), module, id, unit.body)?;
            self.definitions.adapt_routine_calls(unit.body);
        });
        pass!(unit, "reuse", {
            if self.optimize {
                reuser.run(unit.body, first_new, nest);
                increments.run(unit.body, nest);
            }
        });
        let mut tiers = Vec::new();
        if !module.has_attribute(id, AttributeKind::Naked) {
            let is_instrumented = passes::instrument(module, id, unit.body, rewrite);
            tiers = passes::protect_stack(module, id, unit.body, rewrite)?;
            // No stop can follow these: the interpreter has no return addresses and no guard.
            if is_instrumented || !tiers.is_empty() {
                unit.after("watch")?;
            }
        }
        self.generate(unit, &tiers, &mut scratch.1).map(Some)
    }
}

impl<B: Backend> RegisterMachine<B> {
    /// From legal IR to bytes.
    fn generate(
        &self,
        unit: &mut Unit<'_>,
        tiers: &[(Value, Tier)],
        scratch: &mut MachineScratch<B::Emitter>,
    ) -> Result<(CompiledFunction, RegisterSet)> {
        let Unit { module, function: id, options, .. } = *unit;
        let MachineScratch { select, function, allocator, allocated, merger, frame, extent, layout, emitter } =
            scratch;
        let verify = |pass: &str, check: &dyn Fn() -> Result<()>| match options.verify_each {
            true => check().map_err(|error| pipeline::blame(error, pass)),
            false => Ok(()),
        };
        debug_span!("select").in_scope(|| {
            select::run::<B>(module, id, unit.body, options, &self.clobbers, select, function)
        })?;
        tiers.iter().for_each(|&(alloca, tier)| function.frame.set_tier(select.frame_object(alloca), tier));
        verify("select", &|| contracts::check_selection(function))?;
        debug_span!("allocate").in_scope(|| allocator.run(function, &B::REGISTERS, allocated));
        verify("allocate", &|| allocate::check(function, &B::REGISTERS, allocated))?;
        debug_span!("frame").in_scope(|| frame.compute(&function.frame, allocated.slots))?;
        verify("frame", &|| contracts::check_frame(function, allocated.slots, frame))?;
        let checked = options.verify_each.then(|| allocated.code.clone());
        debug_span!("layout").in_scope(|| {
            if self.optimize {
                merger.run(function, B::REGISTERS.scratch, allocated);
            }
            layout.skip_empty_blocks(&mut allocated.code);
            extent.shrink(function, allocated, B::Convention::STACK_POINTER, B::HAS_COSTLY_FRAME);
            layout.compute(&allocated.code);
        });
        verify("layout", &|| {
            contracts::check_layout(&allocated.code, layout)?;
            contracts::check_extent(&allocated.code, layout, extent)?;
            checked.iter().try_for_each(|before| contracts::check_paths(function, before, &allocated.code))
        })?;
        let has_lines = !unit.body.notes.source_lines.is_empty();
        let placed = Placed { function, allocated, frame, extent, layout, has_lines };
        let mut code = debug_span!("emit").in_scope(|| B::emit(emitter, placed));
        code.find_lines(function, &unit.body.notes);
        let overwritten = self.is_early(id).then(|| self.clobbers.of_code::<B>(function, &allocated.code));
        Ok((code, overwritten.unwrap_or_default()))
    }
}
