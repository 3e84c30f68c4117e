//! The whole way from IR to PTX.

use bstr::ByteSlice;
use outrigger_codegen::pass;
use outrigger_codegen::passes::{OffsetSplitter, SpaceInference, add_trampolines};
use outrigger_codegen::pipeline::{self, Pipeline, Unit};
use outrigger_ir::intrinsic::{self, Intrinsics};
use outrigger_ir::kernel::Builtin;
use outrigger_ir::{
    Attribute, Body, CallingConvention, GlobalId, Linkage, MetadataId, Module, Name, Result, RewriteScratch,
    Table,
};
use outrigger_legalize::{Legalizer, Rules};
use outrigger_registry::CompileOptions;
use rustc_hash::FxHashMap;
use tracing::debug_span;

use crate::annotations::Annotations;
use crate::chip::{self, Chip, Version};
use crate::nvvm::{self, Intrinsic};
use crate::plan::Plan;
use crate::print::{self, Printed};
use crate::reflect::Reflection;
use crate::relative;
use crate::space::Space;
use crate::symbols::Symbols;
use crate::thread_local::{self, Member};
use crate::{builtin, calls};

pub(crate) const PASSES: &[&str] = &["reflect", "prepare", "legalize", "split-offsets", "infer-spaces"];

/// What is known of the module while its functions are compiled.
pub(crate) struct Context {
    pub(crate) chip: Chip,
    /// The least version that the options and the chip allow.
    pub(crate) version: Version,
    /// Whether an OpenCL driver launches the kernels.
    pub(crate) is_opencl: bool,
    /// Whether [`chip::RELAXED_ATOMICS`] was asked for.
    pub(crate) relaxes_atomics: bool,
    pub(crate) symbols: Symbols,
    pub(crate) annotations: Annotations,
    /// What each NVVM intrinsic and each built-in becomes, or the error for a call of it.
    pub(crate) intrinsics: Table<GlobalId, Option<Box<Result<Intrinsic>>>>,
    /// For each kernel that is also called, the device function with the same body.
    pub(crate) callable: FxHashMap<GlobalId, GlobalId>,
    /// The C library's `printf`, whose format a call has to make generic.
    pub(crate) printf: Option<GlobalId>,
    /// See [`calls::provide_marker`].
    pub(crate) marker: Option<MetadataId>,
    pub(crate) thread_locals: Vec<Member>,
    portable: Intrinsics,
    reflection: Reflection,
}

#[derive(Default)]
pub(crate) struct Scratch {
    rewrite: RewriteScratch,
    legalizer: Legalizer,
    splitter: OffsetSplitter,
    inference: SpaceInference,
    plan: Plan,
    print: print::Scratch,
}

pub(crate) fn compile(module: &mut Module, options: &CompileOptions) -> Result<Vec<u8>> {
    debug_span!("verify").in_scope(|| outrigger_ir::verify::globals(module))?;
    let (machine, chip) = (&options.machine, Chip::choose(&options.machine, module)?);
    let mut context = Context {
        chip,
        version: chip.version.max(chip::version_among(machine.features.iter().map(String::as_str))),
        is_opencl: matches!(machine.triple.system_name(), "nvcl" | "nvidiacl"),
        relaxes_atomics: machine.features.iter().any(|feature| feature == chip::RELAXED_ATOMICS),
        symbols: Symbols::default(),
        annotations: Annotations::read(module),
        intrinsics: Table::default(),
        callable: FxHashMap::default(),
        printf: None,
        marker: calls::provide_marker(module),
        thread_locals: thread_local::lay_out(module)?,
        portable: Intrinsics::default(),
        reflection: Reflection::new(module, chip),
    };
    context.annotations.align_parameters(module)?;
    context.symbols.update(module);
    relative::join_variables(module, &mut context.symbols);
    context.symbols.resolve_aliases(module)?;
    context.provide_printf(module);
    // Until it is legalized, a call has the type that its callee was declared with.
    if !matches!(options.passes.stop_after.as_deref(), Some("reflect" | "prepare")) {
        context.rules().adapt_signatures(module)?;
    }
    context.export_aliases(module)?;
    let Some(mut functions) = pipeline::run(&mut context, module, &options.passes)? else {
        return Ok(Vec::new());
    };

    // Only a function's body shows that it needs others added. That is rare enough to pay for a second round.
    let jumping: Vec<_> = functions.iter().filter(|it| it.1.has_musttail).map(|it| it.0).collect();
    let called: Vec<_> = functions.iter().flat_map(|it| &it.1.called_kernels).copied().collect();
    if !jumping.is_empty() || !called.is_empty() {
        add_trampolines(module, &jumping)?;
        called.into_iter().try_for_each(|kernel| context.make_callable(module, kernel))?;
        functions = pipeline::run(&mut context, module, &options.passes)?.unwrap_or_default();
    }
    debug_span!("write").in_scope(|| print::module(&context, module, &functions))
}

impl Context {
    pub(crate) fn is_kernel(&self, module: &Module, function: GlobalId) -> bool {
        self.annotations.is_kernel(module, function)
    }

    /// The place of a thread-local variable in its thread's block.
    pub(crate) fn thread_local(&self, variable: GlobalId) -> Option<Member> {
        let position = self.thread_locals.binary_search_by_key(&variable, |member| member.variable);
        position.ok().map(|position| self.thread_locals[position])
    }

    /// Whether a kernel promises not to write the object of its parameter `number`.
    pub(crate) fn is_grid_constant(&self, module: &Module, kernel: GlobalId, number: u32) -> bool {
        let attributes = &module.attributes[module.signature(kernel).parameter(number as usize)];
        let says_so = |it: &Attribute| matches!(it, Attribute::Text(key, _) if &module.names[*key] == "nvvm.grid_constant");
        attributes.iter().any(says_so)
            || self.annotations.values(kernel, "grid_constant").any(|it| it == u64::from(number) + 1)
    }

    /// With its variadic arguments in a buffer, `printf` is the driver's `vprintf`.
    fn provide_printf(&mut self, module: &Module) {
        let is_library = |&printf: &GlobalId| {
            let signature = module.function_type(printf).filter(|_| module.globals[printf].is_declaration());
            signature
                .is_some_and(|ty| ty.variadic && matches!(*ty.parameters, [format] if format.is_pointer()))
        };
        self.printf = module.find("printf").filter(is_library);
        let mut printers =
            [module.find("vprintf"), self.printf, module.find(Builtin::Printf.name())].into_iter().flatten();
        if let Some(vprintf) = printers.next() {
            self.symbols.rename(vprintf, "vprintf");
            printers.for_each(|other| self.symbols.redirect(other, vprintf, 0));
        }
    }

    /// Adds a function like `original`, called `name`.
    fn copy_function(&mut self, module: &mut Module, original: GlobalId, name: Name) -> Result<GlobalId> {
        let (mut global, mut body) = (module.globals[original].clone(), Body::default());
        module.load_body(original, &mut body)?;
        (global.name, global.comdat) = (name, None);
        let copy = module.globals.push(global);
        module.set_body(copy, body);
        self.symbols.update(module);
        Ok(copy)
    }

    /// PTX has no alias for a kernel or a weak function, so other modules and the host get a copy by that name.
    fn export_aliases(&mut self, module: &mut Module) -> Result<()> {
        for alias in module.globals.keys() {
            let (linkage, (function, offset)) = (module.globals[alias].linkage, self.symbols.place(alias));
            let is_alias = matches!(module.globals[alias].kind, outrigger_ir::GlobalKind::Alias(_));
            let is_defined = module.globals[function].as_function().is_some_and(|it| it.defined);
            if is_alias && is_defined && offset == 0 && !linkage.is_local() {
                let copy = self.copy_function(module, function, Name::EMPTY)?;
                module.globals[copy].linkage = linkage;
                self.symbols.inherit_name(copy, alias);
                self.annotations.copy(function, copy);
            }
        }
        Ok(())
    }

    fn make_callable(&mut self, module: &mut Module, kernel: GlobalId) -> Result<()> {
        if !self.callable.contains_key(&kernel) {
            let name = module.names.intern(format!("{}$called", self.symbols.name(kernel)));
            let copy = self.copy_function(module, kernel, name)?;
            module.globals[copy].linkage = Linkage::Internal;
            if let Some(function) = module.globals[copy].as_function_mut() {
                function.convention = CallingConvention::C;
            }
            self.callable.insert(kernel, copy);
        }
        Ok(())
    }
}

impl Pipeline for Context {
    type Scratch = Scratch;
    type Output = Printed;

    fn passes(&self) -> &[&str] {
        PASSES
    }

    fn rules(&self) -> &Rules {
        crate::rules::rules(self.chip)
    }

    fn begin(&mut self, module: &Module) {
        self.portable = Intrinsics::keeping(module, |name| nvvm::counter(name).is_some());
        self.symbols.update(module);
        let classify = |global: GlobalId| {
            if let Some(builtin) = Builtin::named(module.name_of(global)) {
                return builtin::find(module, builtin, module.function_type(global)?).map(Box::new);
            }
            let name = match module.name_of(global).strip_prefix(nvvm::PREFIX.as_bytes()) {
                Some(name) => name.to_str_lossy(),
                None => nvvm::counter(intrinsic::base_name(module.name_of(global))?)?.into(),
            };
            let signature = module.function_type(global)?;
            Some(Box::new(
                nvvm::vet_chip(&name, self.chip).and_then(|()| nvvm::find(module, &name, signature)),
            ))
        };
        let new = module.globals.keys_from(self.intrinsics.len());
        self.intrinsics.extend(new.map(classify));
    }

    fn compile(&self, unit: &mut Unit<'_>, scratch: &mut Scratch) -> Result<Option<Printed>> {
        let Unit { module, function, options, .. } = *unit;
        let Scratch { rewrite, legalizer, splitter, inference, plan, print } = scratch;
        let rules = crate::rules::rules(self.chip);

        pass!(unit, "reflect", self.reflection.run(module, function, unit.body)?);
        pass!(unit, "prepare", {
            self.portable.prepare(module, function, unit.body, rewrite)?;
            calls::prepare(self, module, unit.body, rewrite);
        });
        unit.legal_by = Some(rules);
        pass!(unit, "legalize", legalizer.run(rules, module, function, unit.body)?);
        pass!(
            unit,
            "split-offsets",
            if options.optimize {
                splitter.run(unit.body, rewrite)
            }
        );
        pass!(unit, "infer-spaces", {
            plan.place_objects(self, module, function, unit.body);
            let from_host = !self.is_opencl && self.is_kernel(module, function);
            inference.run(module, unit.body, rewrite, Space::Generic as u32, |body, root| {
                plan.space_of(self, module, body, from_host, root).map(|space| space as u32)
            });
        });

        debug_span!("plan").in_scope(|| plan.make(self, module, function, unit.body, options.optimize));
        debug_span!("print").in_scope(|| print::function(self, unit, plan, print)).map(Some)
    }
}
