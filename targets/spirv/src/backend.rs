//! The whole way from IR to SPIR-V.

use std::sync::{Mutex, PoisonError};

use bstr::ByteSlice;
use outrigger_codegen::pass;
use outrigger_codegen::passes::{AddressStepper, add_trampolines, copy_arguments};
use outrigger_codegen::pipeline::{self, Pipeline, Unit};
use outrigger_ir::intrinsic::Intrinsics;
use outrigger_ir::kernel::Builtin as Neutral;
use outrigger_ir::{
    AttributeKind, Body, CallingConvention, Error, GlobalId, Module, Result, RewriteScratch, Table, Type,
    error, image, kernel,
};
use outrigger_legalize::{Legalizer, Rules};
use outrigger_registry::{CompileOptions, Emit};
use rustc_hash::FxHashMap;
use spirv::BuiltIn;
use tracing::debug_span;

use crate::builtin::{self, Builtin};
use crate::machine::{Allowed, FUNCTION_POINTERS};
use crate::write::function::{self, Written};
use crate::write::handles::Handles;
use crate::write::variables::Variables;
use crate::write::{assemble, entries, settle, storage};

pub(crate) const PASSES: &[&str] = &["prepare", "settle", "copy-arguments", "legalize", "step-addresses"];

/// How the functions start that clang calls for `enqueue_kernel` and for queries about blocks.
const LAUNCHES: [&str; 2] = ["__enqueue_kernel_", "__get_kernel_"];

/// The choices that hold for a whole module, though one instruction anywhere may call for them.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Mode {
    /// Address space 0 is the generic one, as for front ends that know no others, and not the private one.
    pub(crate) flat: bool,
    /// Every object takes whole words, since narrow atomic operations work on those.
    pub(crate) padded: bool,
}

impl Mode {
    pub(crate) const FLAT: Self = Self { flat: true, padded: false };
}

/// What a declared function stands for, if it is no import.
pub(crate) enum Role {
    Builtin(Box<Builtin>),
    Specialization,
    SpecializedComposite,
    Exit,
    /// The error for any call of it.
    Refused(Error),
}

/// What is known of the module while its functions are compiled.
pub(crate) struct Context {
    pub(crate) allowed: Allowed,
    pub(crate) rules: &'static Rules,
    pub(crate) mode: Mode,
    /// The mode that the code so far has asked for. If it is another, the module is compiled again.
    asked: Mutex<Mode>,
    pub(crate) variables: Variables,
    pub(crate) handles: Handles,
    pub(crate) legal: storage::Legal,
    roles: Table<GlobalId, Option<Role>>,
    /// The declared variables that stand for built-in ones, with their types in SPIR-V.
    inputs: FxHashMap<GlobalId, (BuiltIn, Type)>,
    aliases: image::Aliased,
    /// For each entry point that was added, the function that was the kernel.
    bodies: FxHashMap<GlobalId, GlobalId>,
    portable: Intrinsics,
    /// Why the variables that came with the runtime's routines can't be had.
    fault: Option<Error>,
}

#[derive(Default)]
pub(crate) struct Scratch {
    rewrite: RewriteScratch,
    legalizer: Legalizer,
    stepper: AddressStepper,
    write: function::Scratch,
}

type Functions = Vec<(GlobalId, Written)>;

pub(crate) fn compile(module: &mut Module, options: &CompileOptions) -> Result<Vec<u8>> {
    debug_span!("verify").in_scope(|| outrigger_ir::verify::globals(module))?;
    storage::vet_layout(module)?;
    let mut context = Context::new(module, Allowed::new(&options.machine)?)?;
    // Until it is legalized, a call has the type that its callee was declared with.
    if options.passes.stop_after.as_deref().is_none_or(|pass| matches!(pass, "legalize" | "step-addresses")) {
        context.rules.adapt_signatures(module)?;
    }
    context.add_entries(module);
    // Only a function's body shows that the module needs more. That is rare enough to pay for another round.
    let (mut has_trampolines, mut mode) = (!context.has_function_pointers(), None);
    let written = loop {
        if mode.replace(context.mode) != Some(context.mode) {
            context.variables = Variables::plan(&context, module)?;
        }
        let functions = pipeline::run(&mut context, module, &options.passes);
        if options.passes.stop_after.is_some() {
            return functions.map(|_| Vec::new());
        }
        let functions = functions?.unwrap_or_default();
        let jumping: Vec<_> = functions.iter().filter(|it| it.1.has_musttail).map(|it| it.0).collect();
        if !jumping.is_empty() && !std::mem::replace(&mut has_trampolines, true) {
            add_trampolines(module, &jumping)?;
        } else if !context.change_mode()
            && !context.make_callable(module, &functions)
            && !context.handles.learn(&functions)
        {
            context.refuse_recursion(module, &functions)?;
            let written =
                debug_span!("assemble").in_scope(|| assemble::module(&context, module, functions))?;
            if !context.change_mode() {
                break written;
            }
        }
    };
    debug_span!("encode").in_scope(|| match options.emit {
        Emit::Assembly => written.encode().and_then(|_| crate::text::print(&written)),
        _ => written.encode(),
    })
}

/// Whether a module shows at a glance that its front end knows only one address space.
fn looks_flat(module: &Module) -> bool {
    module.globals.entries().any(|(id, global)| match global.as_function() {
        Some(function) => {
            function.convention == CallingConvention::PTX_KERNEL
                || Neutral::named(module.name_of(id)).is_some()
                || kernel::is_kernel(module, id) && takes_pointer_within(module, id)
        }
        None => {
            global.as_variable().is_some()
                && global.address_space == 0
                && global.is_emitted()
                && !module.is_directive(id)
        }
    })
}

/// Whether a pointer of space 0 is part of something that `function` takes by value.
fn takes_pointer_within(module: &Module, function: GlobalId) -> bool {
    let parameters =
        module.function_type(function).into_iter().flat_map(|it| it.parameters.iter().enumerate());
    let mut values = parameters.filter_map(|(number, &ty)| match ty.is_pointer() {
        true => module.attributes.type_of(module.signature(function).parameter(number), AttributeKind::ByVal),
        false => Some(ty),
    });
    values.any(|ty| storage::holds_plain_pointer(module, ty))
}

fn role(module: &Module, function: GlobalId) -> Option<Role> {
    module.globals[function].as_function().filter(|it| !it.defined)?;
    let name = module.name_of(function);
    Some(match Builtin::resolve(module, function) {
        Ok(Some(builtin)) => Role::Builtin(Box::new(builtin)),
        Err(error) => Role::Refused(error),
        _ if name.contains_str("__spirv_SpecConstantComposite") => Role::SpecializedComposite,
        _ if name.contains_str("__spirv_SpecConstant") => Role::Specialization,
        _ if name == Neutral::Exit.name() => Role::Exit,
        _ if name.starts_with(b"llvm.spv.") || Neutral::named(name).is_some() => {
            Role::Refused(error!("OpenCL has no @{name}"))
        }
        _ if LAUNCHES.iter().any(|start| name.starts_with(start.as_bytes())) => Role::Refused(
            error!("Outrigger doesn't write kernels that launch kernels")
                .with_help("launch them from the host"),
        ),
        _ => return None,
    })
}

impl Context {
    fn new(module: &Module, allowed: Allowed) -> Result<Self> {
        let mode = Mode { flat: looks_flat(module), padded: false };
        let aliases = image::aliases(module)?;
        if let Some(alias) = module.globals.keys().find(|&global| aliases[global].0.is_none()) {
            return Err(module.locate_global(error!("this alias leads to no function or variable"), alias));
        }
        Ok(Self {
            rules: crate::rules::rules(&allowed),
            allowed,
            mode,
            asked: Mutex::new(mode),
            variables: Variables::default(),
            handles: Handles::of_kernels(module),
            legal: storage::Legal::default(),
            roles: module.globals.keys().map(|global| role(module, global)).collect(),
            inputs: module
                .globals
                .keys()
                .filter_map(|global| Some((global, builtin::input(module, global)?)))
                .collect(),
            aliases,
            bodies: FxHashMap::default(),
            portable: Intrinsics::default(),
            fault: None,
        })
    }

    #[cold]
    pub(crate) fn ask_for(&self, mode: Mode) {
        let mut asked = self.asked.lock().unwrap_or_else(PoisonError::into_inner);
        *asked = Mode { flat: asked.flat | mode.flat, padded: asked.padded | mode.padded };
    }

    /// Takes the mode that was asked for, and tells whether it is a new one.
    fn change_mode(&mut self) -> bool {
        let asked = *self.asked.get_mut().unwrap_or_else(PoisonError::into_inner);
        std::mem::replace(&mut self.mode, asked) != asked
    }

    #[inline]
    pub(crate) fn role(&self, function: GlobalId) -> Option<&Role> {
        self.roles.get(function)?.as_ref()
    }

    #[inline]
    pub(crate) fn has_inputs(&self) -> bool {
        !self.inputs.is_empty()
    }

    pub(crate) fn input(&self, variable: GlobalId) -> Option<(BuiltIn, Type)> {
        self.inputs.get(&variable).copied()
    }

    /// The function or variable that a global leads into, and how far.
    #[inline]
    pub(crate) fn place(&self, global: GlobalId) -> (GlobalId, i64) {
        self.aliases.get(global).and_then(|&(end, offset)| Some((end?, offset))).unwrap_or((global, 0))
    }

    /// The function that the input calls `kernel`.
    pub(crate) fn body_of(&self, kernel: GlobalId) -> GlobalId {
        self.bodies.get(&kernel).copied().unwrap_or(kernel)
    }

    pub(crate) fn has_function_pointers(&self) -> bool {
        self.allowed.has(FUNCTION_POINTERS)
    }

    /// Whether callers copy `byval` objects themselves: SPIR-V does so only for private pointers and calls by name.
    pub(crate) fn copies_arguments(&self) -> bool {
        self.mode.flat || self.has_function_pointers()
    }

    /// SPIR-V has no aliases, so other modules and the host get a function by that name.
    fn add_entries(&mut self, module: &mut Module) {
        for global in module.globals.keys() {
            let (function, offset) = self.place(global);
            let (name, linkage) = (module.globals[global].name, module.globals[global].linkage);
            let is_defined =
                module.globals[function].as_function().is_some() && module.globals[function].is_emitted();
            if function != global && is_defined && offset == 0 && !linkage.is_local() {
                let mut model = module.globals[function].clone();
                (model.name, model.linkage, model.comdat) = (name, linkage, None);
                module.globals[global].linkage = outrigger_ir::Linkage::Private;
                module.globals[global].name = outrigger_ir::Name::EMPTY;
                entries::add_forwarder(self, module, function, model);
            }
        }
        for kernel in module.globals.keys() {
            if entries::is_entry_point(module, kernel) && entries::needs_entry(self, module, kernel) {
                self.add_entry(module, kernel);
            }
        }
    }

    fn add_entry(&mut self, module: &mut Module, kernel: GlobalId) {
        let entry = entries::add_entry(self, module, kernel);
        self.bodies.insert(entry, kernel);
    }

    /// Nothing may call an entry point, so each kernel that is called gets a new one. Tells whether any did.
    fn make_callable(&mut self, module: &mut Module, functions: &Functions) -> bool {
        let count = module.globals.len();
        for &(callee, _) in functions.iter().flat_map(|it| &it.1.calls) {
            if entries::is_entry_point(module, callee) {
                self.add_entry(module, callee);
            }
        }
        module.globals.len() != count
    }

    /// OpenCL forbids recursion. A runtime that can call through pointers has the stack for it.
    fn refuse_recursion(&self, module: &Module, functions: &Functions) -> Result<()> {
        let mut calls: Table<GlobalId, &[_]> = module.globals.keys().map(|_| &[][..]).collect();
        functions.iter().filter(|_| !self.has_function_pointers()).for_each(|it| calls[it.0] = &it.1.calls);
        let mut is_open: Table<GlobalId, bool> = module.globals.keys().map(|_| false).collect();
        for &(root, _) in functions {
            let mut path = vec![root];
            while let Some(&caller) = path.last() {
                is_open[caller] = !calls[caller].is_empty();
                match calls[caller].split_off_first() {
                    Some(&(callee, origin)) if is_open[callee] => {
                        let mut body = Body::default();
                        module.load_body(caller, &mut body)?;
                        let error = error!(
                            "SPIR-V kernels can't recurse, and this call leads back to @{}",
                            module.name_of(callee)
                        );
                        let help = format!(
                            "turn the recursion into a loop, or allow the extension {FUNCTION_POINTERS}"
                        );
                        return Err(module.locate(error.with_help(help), caller, &body, origin));
                    }
                    Some(&(callee, _)) => path.push(callee),
                    None => drop(path.pop()),
                }
            }
        }
        Ok(())
    }
}

impl Pipeline for Context {
    type Scratch = Scratch;
    type Output = Written;

    fn passes(&self) -> &[&str] {
        PASSES
    }

    fn rules(&self) -> &Rules {
        self.rules
    }

    fn begin(&mut self, module: &Module) {
        self.portable = Intrinsics::new(module);
        if module.globals.iter().skip(self.variables.known()).any(|global| global.as_variable().is_some()) {
            match Variables::plan(self, module) {
                Ok(variables) => self.variables = variables,
                Err(error) => self.fault = Some(error),
            }
        }
    }

    fn compile(&self, unit: &mut Unit<'_>, scratch: &mut Scratch) -> Result<Option<Written>> {
        let Unit { module, function, .. } = *unit;
        let Scratch { rewrite, legalizer, stepper, write } = scratch;
        self.fault.clone().map_or(Ok(()), Err)?;
        pass!(unit, "prepare", self.portable.prepare(module, function, unit.body, rewrite)?);
        pass!(unit, "settle", settle::run(self, module, unit.body, rewrite));
        pass!(
            unit,
            "copy-arguments",
            if self.copies_arguments() {
                copy_arguments(module, unit.body, rewrite)
            }
        );
        unit.legal_by = Some(self.rules);
        pass!(unit, "legalize", legalizer.run(self.rules, module, function, unit.body)?);
        pass!(
            unit,
            "step-addresses",
            if unit.options.optimize {
                stepper.run(module, unit.body, &[storage::GLOBAL, storage::CONSTANT])
            }
        );
        debug_span!("write").in_scope(|| function::write(self, unit, write)).map(Some)
    }
}
