//! From OpenCL's IR to the [neutral vocabulary](outrigger_ir::kernel), which the interpreter runs and every other
//! target for kernels compiles.

mod atomic;
mod convert;
mod group;
mod image;
mod integer;
mod math;
mod printf;
mod spaces;
mod vector;
mod work_item;

use std::collections::BTreeSet;

use outrigger_interp::kernel::Intrinsic;
use outrigger_ir::kernel::Builtin as Neutral;
use outrigger_ir::{
    Attribute, Block, Body, Function, Global, GlobalId, GlobalKind, Module, Name, Op, Result, RewriteScratch,
    Rewriter, Type, Value, limits, link,
};
use outrigger_legalize::runtime::{self, Unit};
use outrigger_registry::{Dialect, FrontEnd, MISSING};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use spirv::OpenclStd100Op as Std;

use crate::Spirv;
use crate::builtin::{
    self, Builder, Builtin, Emitter, InputPlace, Instruction, Operand, Operation, malformed,
};

/// Goes before the names of the routines that are linked in, which keeps them apart from the module's own.
const PREFIX: &str = "opencl.";

const COPY: Unit = Unit::new("copy.ll", include_str!("copy.ll"), &["copy"]);

impl Dialect for Spirv {
    fn prepare(&self, module: &mut Module) -> Result<()> {
        lower(module, Consumer::Interpreter)
    }

    fn has_images(&self) -> bool {
        true
    }

    fn intrinsic(&self, name: &str) -> Option<Intrinsic> {
        image::intrinsic(name)
    }
}

impl FrontEnd for Spirv {
    fn lower(&self, module: &mut Module) -> Result<()> {
        lower(module, Consumer::Target)
    }
}

/// Who gets the lowered module.
#[derive(Clone, Copy, PartialEq)]
enum Consumer {
    Interpreter,
    Target,
}

impl Consumer {
    /// The most threads that its groups have. Passing values among them takes shared memory for each.
    fn group_threads(self) -> u32 {
        match self {
            Self::Interpreter => limits::GROUP_THREADS,
            Self::Target => 1024,
        }
    }

    /// Why it can't have `builtin`, if so.
    fn lacks(self, module: &Module, builtin: &Builtin) -> Option<&'static str> {
        builtin.handle_kinds(module).find_map(|kind| match kind {
            "Event" => None,
            "Image" | "SampledImage" | "Sampler" => {
                (self == Self::Target).then_some("this target has none of OpenCL's images and samplers")
            }
            _ => Some("pipes and queues exist only in an OpenCL runtime"),
        })
    }
}

fn lower(module: &mut Module, consumer: Consumer) -> Result<()> {
    let _span = tracing::debug_span!("lower").entered();
    let mut builtins = FxHashMap::default();
    for function in module.globals.keys() {
        match Builtin::resolve(module, function)? {
            Some(builtin) if let Some(reason) = consumer.lacks(module, &builtin) => {
                mark_missing(module, function, reason)
            }
            None if module.globals[function].is_declaration()
                && builtin::is_in_spirv_form(module.name_of(function)) =>
            {
                mark_missing(module, function, "its instruction has no counterpart outside SPIR-V");
            }
            Some(builtin) if Neutral::named(module.name_of(function)).is_none() => {
                builtins.insert(function, builtin);
            }
            _ => {}
        }
    }
    let (mut imports, mut scratch) = (Imports::new(module, consumer), RewriteScratch::default());
    for function in module.definitions().collect::<Vec<_>>() {
        let mut body = Body::default();
        module.load_body(function, &mut body)?;
        lower_body(module, function, &mut body, &builtins, &mut imports, &mut scratch)?;
        module.set_body(function, body);
    }
    // No library is to supply what is no longer called.
    builtins.keys().for_each(|&function| module.globals[function].name = Name::EMPTY);
    spaces::renumber(module);
    imports.link(module)
}

/// Says of a built-in that stays a call why it does, for when no library defines it.
fn mark_missing(module: &mut Module, function: GlobalId, reason: &str) {
    let mut signature = module.signature(function).clone();
    signature.function =
        module.attributes.set(&[Attribute::Text(module.names.intern(MISSING), module.names.intern(reason))]);
    let attributes = module.attributes.list(&signature);
    if let Some(function) = module.globals[function].as_function_mut() {
        function.attributes = attributes;
    }
}

fn lower_body(
    module: &mut Module,
    function: GlobalId,
    body: &mut Body,
    builtins: &FxHashMap<GlobalId, Builtin>,
    imports: &mut Imports,
    scratch: &mut RewriteScratch,
) -> Result<()> {
    let (mut rewriter, mut slots) = (Rewriter::new(body, scratch), Vec::new());
    while rewriter.next_block().is_some() {
        while let Some(value) = rewriter.next_instruction() {
            let origin = rewriter.origin;
            let mut lowering =
                Lowering { ir: Builder::new(module, rewriter.body, origin), imports, handle: None };
            let lowered = lowering.instruction(value, builtins);
            let Builder { placed, slots: new_slots, .. } = lowering.ir;
            slots.extend(new_slots);
            placed.into_iter().for_each(|placed| rewriter.keep(placed));
            match lowered.map_err(|error| module.locate(error, function, rewriter.body, origin))? {
                Some(result) => rewriter.replace(value, result),
                None => rewriter.keep(value),
            }
        }
    }
    rewriter.finish();
    if !slots.is_empty() {
        slots.extend(body.instructions(Block::ENTRY));
        body.set_instructions(Block::ENTRY, slots);
    }
    Ok(())
}

/// The globals that lowering adds to a module.
struct Imports {
    consumer: Consumer,
    globals: FxHashMap<Name, GlobalId>,
    /// The routines to link in, without their prefix.
    routines: BTreeSet<String>,
}

impl Imports {
    fn new(module: &Module, consumer: Consumer) -> Self {
        let globals = module.globals.entries().map(|(id, global)| (global.name, id)).collect();
        Self { consumer, globals, routines: BTreeSet::new() }
    }

    /// The global called `name`, which `make` makes the first time.
    fn global(
        &mut self,
        module: &mut Module,
        name: &str,
        make: impl FnOnce(&Module, Name) -> Global,
    ) -> GlobalId {
        let name = module.names.intern(name);
        *self.globals.entry(name).or_insert_with(|| {
            let global = make(module, name);
            module.globals.push(global)
        })
    }

    fn link(&self, module: &mut Module) -> Result<()> {
        let mut libraries = runtime::modules(self.routines.iter().map(String::as_str))?;
        if COPY.symbols().iter().any(|&name| self.routines.contains(name)) {
            libraries.push(COPY.read()?);
        }
        let mut options = link::Options::new(link::Take::Used);
        (options.internal, options.prefix) = (true, PREFIX);
        libraries.iter().try_for_each(|library| link::link(module, library, options))
    }
}

/// Builds what stands for one instruction.
struct Lowering<'a> {
    ir: Builder<'a>,
    imports: &'a mut Imports,
    /// The handle that the call's first argument is, though older IR gives it as a pointer.
    handle: Option<Type>,
}

impl Lowering<'_> {
    /// What replaces `value`, if it calls a built-in or reads a built-in variable.
    fn instruction(
        &mut self,
        value: Value,
        builtins: &FxHashMap<GlobalId, Builtin>,
    ) -> Result<Option<Value>> {
        let body = &*self.ir.body;
        match body[value].op {
            Op::Call
                if let Some(builtin) =
                    body[body.callee(value)].as_global().and_then(|it| builtins.get(&it)) =>
            {
                let arguments: SmallVec<[_; 6]> = body.arguments(value).into();
                let types: SmallVec<[_; 6]> = arguments.iter().map(|&argument| body.ty(argument)).collect();
                self.handle = builtin.handle(0);
                Ok(Some(builtin.emit(self, &arguments, &types)?.unwrap_or(value)))
            }
            Op::Load => self.load_of_variable(value),
            _ => Ok(None),
        }
    }

    fn load_of_variable(&mut self, load: Value) -> Result<Option<Value>> {
        let (module, body) = (&*self.ir.module, &*self.ir.body);
        let lane = |variable| Some(builtin::input(module, variable)?.1.lane());
        let Some(place) = InputPlace::of(module, body, body.operands(load)[0], lane) else { return Ok(None) };
        let Some((variable, whole)) = builtin::input(module, place.variable) else { return Ok(None) };
        let (ty, lane) = (body.ty(load), place.lane(module, whole, body.ty(load))?);
        self.emit(Instruction::new(Operation::Variable(variable), ty, lane)).map(Some)
    }

    /// Calls a function of the neutral vocabulary.
    fn neutral(&mut self, builtin: Neutral, arguments: &[Value]) -> Value {
        let function =
            self.imports.global(self.ir.module, builtin.name(), |module, _| builtin.declaration(module));
        self.ir.call(function, arguments)
    }

    /// Calls a routine of the shared runtime, or [`COPY`].
    fn routine(&mut self, name: &str, result: Type, arguments: &[Value]) -> Value {
        self.imports.routines.insert(name.into());
        self.call_import(&format!("{PREFIX}{name}"), result, arguments)
    }

    /// Calls the function `name`, which is declared the first time.
    fn call_import(&mut self, name: &str, result: Type, arguments: &[Value]) -> Value {
        let types: SmallVec<[_; 8]> = arguments.iter().map(|&argument| self.ir.ty(argument)).collect();
        let function = self.imports.global(self.ir.module, name, |module, name| {
            Global::new(
                name,
                module.types.function(result, &types, false),
                GlobalKind::Function(Function::default()),
            )
        });
        self.ir.call(function, arguments)
    }

    fn extended(&mut self, instruction: &Instruction, function: Std) -> Result<Value> {
        if let Some(value) = self.vector_function(instruction, function)? {
            return Ok(value);
        }
        match function {
            Std::printf => self.printf(instruction),
            _ if self.ir.ty(instruction.id(0)?).lane().is_float() => self.math(instruction, function),
            _ => self.integer(instruction, function),
        }
    }
}

impl Emitter for Lowering<'_> {
    type Id = Value;

    fn constant(&mut self, ty: Type, bits: u64) -> Result<Value> {
        self.ir.constant(ty, bits)
    }

    fn known(&self, value: Value) -> Option<u64> {
        self.ir.known(value)
    }

    fn store_unless(&mut self, skips: Value, pointer: Operand, value: Value) -> Result<()> {
        self.ir.store_unless(skips, pointer, value)
    }

    fn emit(&mut self, instruction: Instruction) -> Result<Value> {
        let op = match instruction.operation {
            Operation::Variable(variable) => return self.variable(&instruction, variable),
            Operation::Extended(function) => return self.extended(&instruction, function),
            Operation::Core(op) => op,
        };
        for family in [Self::conversion, Self::relation, Self::memory, Self::collective, Self::image] {
            if let Some(value) = family(self, &instruction, op)? {
                return Ok(value);
            }
        }
        self.ir.emit(instruction)
    }
}

/// The first operands of an instruction.
fn operands<const N: usize>(instruction: &Instruction) -> Result<[Value; N]> {
    let values: Result<SmallVec<[Value; N]>> = (0..N).map(|index| instruction.id(index)).collect();
    values?.into_inner().map_err(|_| malformed())
}

#[cfg(test)]
mod tests;
