//! A target with its options, and the steps from a module to a program.

use outrigger_ir::{DataLayout, error};

use crate::{
    Capability, CompileOptions, Emit, File, Module, Outcome, Registry, Result, RunOptions, Target, layout,
    missing, size,
};

/// A target, and how to compile for it.
#[derive(Clone, Debug)]
pub struct Compiler {
    target: &'static dyn Target,
    /// The other targets whose IR this one takes, once they have lowered it.
    front_ends: Vec<&'static dyn Target>,
    pub options: CompileOptions,
}

impl Compiler {
    /// A compiler for a target's name or a triple.
    pub fn new(registry: &Registry, name_or_triple: &str) -> Result<Self> {
        let (target, triple) = registry.find(name_or_triple)?;
        let feeds = |other: &&dyn Target| {
            other.front_end().is_some() && other.name() != target.name() && target.offers(Capability::Launch)
        };
        Ok(Self {
            target,
            front_ends: registry.targets().iter().copied().filter(feeds).collect(),
            options: CompileOptions::new(triple),
        })
    }

    /// A compiler for `name_or_triple`, or else for the module's own triple.
    /// A name keeps the module's triple if that is one of the named target's.
    pub fn for_module(registry: &Registry, module: &Module, name_or_triple: Option<&str>) -> Result<Self> {
        let own = match module.triple.as_str() {
            "" => Err(error!("the module names no target")
                .with_help(format!("choose one with --target; {}", registry.describe()))),
            triple => Self::new(registry, triple),
        };
        match name_or_triple {
            Some(name) if !own.as_ref().is_ok_and(|own| own.target.name() == name) => {
                Self::new(registry, name)
            }
            _ => own.map_err(|error| error.in_file(&module.file)),
        }
    }

    pub fn target(&self) -> &'static dyn Target {
        self.target
    }

    /// Checks that the target knows the processor, the features and the pass that the options name.
    pub fn check_options(&self) -> Result<()> {
        let (target, machine) = (self.target, &self.options.machine);
        let choices = [
            ("processor", machine.cpu.as_slice(), target.cpus()),
            ("feature", &machine.features, target.features()),
            ("pass", self.options.passes.stop_after.as_slice(), target.passes()),
        ];
        for (what, chosen, known) in choices {
            if let Some(unknown) = chosen.iter().find(|name| !known.contains(&name.as_str())) {
                let known = if known.is_empty() { "none".into() } else { known.join(", ") };
                let error = error!("{} has no {what} named {unknown:?}", target.name());
                return Err(error.with_help(format!("it has: {known}")));
            }
        }
        Ok(())
    }

    /// Gives `module` the target's triple, and its data layout if it has none. A layout that conflicts with the
    /// target's is an error. Kernels for another target are rewritten by its front end, if it has one.
    pub fn adopt(&self, module: &mut Module) -> Result<()> {
        let triple = &self.options.machine.triple;
        let native = self.target.data_layout(triple).map_err(|error| error.in_file(&module.file))?;
        let layout = DataLayout::parse(native)?;
        if module.layout().text().is_empty() {
            module.set_layout(layout);
        } else if module.layout().text() != native
            && let Some(conflict) = layout::conflict(module, layout)
        {
            return Err(error!("the module's data layout conflicts with {triple}'s: {conflict}")
                .in_file(&module.file)
                .with_help(format!(
                    "have the front end compile for {triple}, whose layout is \"{native}\""
                )));
        }
        let architecture = module.triple.split('-').next().unwrap_or_default();
        let source = self.front_ends.iter().find(|source| source.serves(architecture));
        if let Some(front_end) = source.and_then(|source| source.front_end()) {
            crate::verify(module)?;
            front_end.lower(module).map_err(|error| error.in_file(&module.file))?;
        }
        module.triple = triple.to_string();
        Ok(())
    }

    /// Compiles `module`, which is of no further use unless the options stop after a pass.
    pub fn compile(&self, module: &mut Module) -> Result<Vec<u8>> {
        self.check_options()?;
        self.adopt(module)?;
        missing::refuse_calls(module)?;
        size::refuse_excess(module)?;
        self.target.compile(module, &self.options).map_err(|error| error.in_file(&module.file))
    }

    /// Compiles `module` to an object, whatever form the options name.
    pub fn object(&self, module: &mut Module) -> Result<Vec<u8>> {
        let mut compiler = self.clone();
        compiler.options.emit = Emit::Object;
        compiler.compile(module)
    }

    /// Turns assembly text into an object.
    pub fn assemble(&self, source: File<'_>) -> Result<Vec<u8>> {
        let assembler = self.target.assembler().ok_or_else(|| self.target.lacks(Capability::Assemble))?;
        assembler.assemble(source, &self.options.machine).map_err(|error| error.in_file(source.name))
    }

    /// Turns an object or an executable into assembly text.
    pub fn disassemble(&self, binary: File<'_>) -> Result<Vec<u8>> {
        let disassembler =
            self.target.disassembler().ok_or_else(|| self.target.lacks(Capability::Disassemble))?;
        disassembler.disassemble(binary).map_err(|error| error.in_file(binary.name))
    }

    /// Joins objects and archives, and what they need of the target's runtime, into an executable.
    pub fn link(&self, inputs: &[File<'_>]) -> Result<Vec<u8>> {
        let _span = tracing::info_span!("link").entered();
        self.target
            .linker()
            .ok_or_else(|| self.target.lacks(Capability::Link))?
            .link(inputs, &outrigger_registry::LinkOptions::default())
    }

    /// Runs an executable.
    pub fn run(&self, program: File<'_>, options: RunOptions<'_>) -> Result<Outcome> {
        self.target.runner().ok_or_else(|| self.target.lacks(Capability::Run))?.run(program, options)
    }
}
