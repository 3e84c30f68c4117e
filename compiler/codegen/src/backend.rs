//! The whole way from IR to an object on a register machine, and what such a target supplies.

use std::marker::PhantomData;

use outrigger_ir::analysis::Flow;
use outrigger_ir::intrinsic::Intrinsics;
use outrigger_ir::pass::Options;
use outrigger_ir::{Block, Module, Result, RewriteScratch};
use outrigger_legalize::{Legalizer, Rules};
use tracing::debug_span;

use crate::allocate::{self, Allocated, Allocator};
use crate::emit::{self, CompiledFunction, Sections};
use crate::machine::{BlockLayout, FrameExtent, FrameLayout, Function, contracts};
use crate::object::Object;
use crate::passes::Definitions;
use crate::pipeline::{self, Pipeline, Unit};
use crate::runtime::Runtime;
use crate::select::{self, Convention, Select};
use crate::{link, pass, passes};

/// The IR passes of a register machine, in order.
pub const PASSES: &[&str] = &["prepare", "copy-arguments", "legalize"];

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
    /// Whether [`Self::emit`] makes the frame where [`Placed::extent`] says. If not, that is always the entry.
    const SHRINKS_FRAME: bool = false;

    /// What each thread keeps for [`Self::emit`] from one function to the next.
    type Emitter: Default;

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
pub fn compile<B: Backend>(
    module: &mut Module,
    options: &Options,
    sections: Sections,
) -> Result<Option<Object>> {
    debug_span!("verify").in_scope(|| outrigger_ir::verify::globals(module))?;
    B::rules().adapt_signatures(module)?;
    let (intrinsics, definitions) = (Intrinsics::new(&Module::default()), Definitions::default());
    let mut machine = RegisterMachine::<B> { intrinsics, definitions, backend: PhantomData };
    let Some(functions) = pipeline::run(&mut machine, module, options)? else { return Ok(None) };
    debug_span!("object").in_scope(|| emit::object(module, B::SYNTAX, sections, functions)).map(Some)
}

struct RegisterMachine<B> {
    intrinsics: Intrinsics,
    definitions: Definitions,
    backend: PhantomData<B>,
}

#[derive(Default)]
struct Scratch<E> {
    rewrite: RewriteScratch,
    legalizer: Legalizer,
    select: select::Scratch,
    function: Function,
    allocator: Allocator,
    allocated: Allocated,
    frame: FrameLayout,
    extent: FrameExtent,
    layout: BlockLayout,
    emitter: E,
}

impl<B: Backend> Pipeline for RegisterMachine<B> {
    type Scratch = Scratch<B::Emitter>;
    type Output = CompiledFunction;

    fn passes(&self) -> &[&str] {
        PASSES
    }

    fn rules(&self) -> &Rules {
        B::rules()
    }

    fn begin(&mut self, module: &Module) {
        (self.intrinsics, self.definitions) = (Intrinsics::new(module), Definitions::new(module));
    }

    fn compile(&self, unit: &mut Unit<'_>, scratch: &mut Self::Scratch) -> Result<Option<CompiledFunction>> {
        let Unit { module, function: id, options, .. } = *unit;
        let Scratch {
            rewrite,
            legalizer,
            select,
            function,
            allocator,
            allocated,
            frame,
            extent,
            layout,
            emitter,
        } = scratch;

        pass!(unit, "prepare", self.intrinsics.prepare(module, id, unit.body, rewrite)?);
        pass!(unit, "copy-arguments", passes::copy_arguments(module, unit.body, rewrite));
        unit.legal_by = Some(B::rules());
        pass!(unit, "legalize", {
            legalizer.run(B::rules(), module, id, unit.body)?;
            self.definitions.adapt_routine_calls(unit.body);
        });

        let verify = |pass: &str, check: &dyn Fn() -> Result<()>| match options.verify_each {
            true => check().map_err(|error| pipeline::blame(error, pass)),
            false => Ok(()),
        };
        debug_span!("select")
            .in_scope(|| select::run::<B>(module, id, unit.body, options, select, function))?;
        verify("select", &|| contracts::check_selection(function))?;
        debug_span!("allocate").in_scope(|| allocator.run(function, &B::REGISTERS, allocated));
        verify("allocate", &|| allocate::check(function, &B::REGISTERS, allocated))?;
        debug_span!("frame").in_scope(|| frame.compute(&function.frame, allocated.slots))?;
        verify("frame", &|| contracts::check_frame(function, allocated.slots, frame))?;
        debug_span!("layout").in_scope(|| {
            if B::SHRINKS_FRAME {
                layout.skip_empty_blocks(&mut allocated.code);
                extent.shrink(function, allocated, B::Convention::STACK_POINTER);
            }
            layout.compute(&mut allocated.code);
        });
        verify("layout", &|| contracts::check_layout(&allocated.code, layout))?;
        Ok(Some(
            debug_span!("emit")
                .in_scope(|| B::emit(emitter, Placed { function, allocated, frame, extent, layout })),
        ))
    }
}
