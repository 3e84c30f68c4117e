//! Outrigger's side: a target whose every method is an operation of a plugin.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use outrigger_ir::{Error, Module, Result, bail, error, verify};
use outrigger_legalize::Rules;

use super::abi::{self, Answer, Perform, Streams};
use super::message::{Message, Values};
use super::{PANIC, module, transfer};
use crate::target::no_rules;
use crate::{
    Assembler, Capability, CompileOptions, Device, Dialect, Disassembler, File, FileKind, FrontEnd, Launch,
    Launcher, LiftOptions, Lifter, LinkOptions, Linker, Machine, Outcome, RunOptions, Runner,
    SpecializationConstant, Target, Tier, Triple,
};

/// The way into a plugin.
struct Plugin {
    perform: Perform,
    /// What errors call its library.
    path: String,
}

impl Plugin {
    /// The reply to an operation; `None` if the plugin has no such operation.
    fn ask<'a>(
        &self,
        operation: &str,
        request: &'a Message,
        streams: Streams<'a>,
    ) -> Result<Option<Message>> {
        let _span = tracing::info_span!("plugin").entered();
        let Answer { status, reply, stream_error } = abi::call(self.perform, operation, request, streams);
        let error = || transfer::error(&reply).map_err(|fault| self.blame(fault));
        match status {
            abi::DONE => match request.overlooked() {
                Some(option) => bail!("the plugin {} doesn't know the option `{option}`", self.path),
                None => Ok(Some(reply)),
            },
            abi::UNKNOWN => Ok(None),
            abi::FAILED => Err(stream_error.into_iter().fold(error()?, Error::with_circumstance)),
            abi::PANICKED => Err(self.blame(error!("{PANIC} in `{operation}`: {}", error()?.message()))),
            _ => Err(self.blame(error!("the plugin ended `{operation}` with the unknown status {status}"))),
        }
    }

    /// Performs an operation that the plugin has to have, and reads its reply.
    fn perform<'a, T>(
        &self,
        operation: &str,
        request: &'a Message,
        streams: Streams<'a>,
        read: impl FnOnce(&Message) -> Result<T>,
    ) -> Result<T> {
        let reply = self.ask(operation, request, streams)?;
        let reply = reply.ok_or_else(|| error!("the plugin has no operation `{operation}`"));
        reply.and_then(|reply| read(&reply)).map_err(|fault| self.blame(fault))
    }

    fn output(&self, operation: &str, request: &Message) -> Result<Vec<u8>> {
        self.perform(operation, request, Streams::default(), |reply| Ok(reply.bytes("output")?.to_vec()))
    }

    fn text(&self, operation: &str, request: &Message) -> Result<String> {
        self.perform(operation, request, Streams::default(), |reply| reply.required("output"))
    }

    /// Performs an operation whose reply takes the place of `module`.
    fn rewrite(&self, operation: &str, request: &Message, module: &mut Module) -> Result<()> {
        let read = |reply: &Message| verified_module(reply, &module.file);
        let rewritten = self.perform(operation, request, Streams::default(), read);
        *module = rewritten.map_err(|error| locate(module, error))?;
        Ok(())
    }

    /// Adds `launch` to the request and performs it. Gives the reply's number under `key`.
    fn launch(
        &self,
        operation: &str,
        mut request: Message,
        launch: &mut Launch<'_>,
        key: &str,
    ) -> Result<u64> {
        transfer::put_launch(&mut request, launch)?;
        let Launch { stdout, arguments, profile, .. } = launch;
        let streams = Streams { stdout: Some(&mut **stdout), ..Streams::default() };
        self.perform(operation, &request, streams, |reply| {
            *profile = transfer::profile(reply)?.collect();
            transfer::take_results(reply, arguments).and_then(|()| reply.required(key))
        })
    }

    fn blame(&self, fault: Error) -> Error {
        fault.with_help(format!("this is a fault of the plugin {}", self.path))
    }
}

/// A plugin's target. It lasts as long as the process, and so does what it says of itself.
pub(super) struct Loaded {
    plugin: Plugin,
    name: String,
    version: String,
    description: String,
    triple: Triple,
    architectures: Vec<&'static str>,
    cpus: Vec<&'static str>,
    features: Vec<&'static str>,
    passes: Vec<&'static str>,
    environments: Vec<&'static str>,
    capabilities: Vec<&'static str>,
    is_front_end: bool,
    stages: Option<Vec<&'static str>>,
    layouts: Mutex<HashMap<Triple, &'static str>>,
}

impl Loaded {
    /// Asks a plugin of a compatible version what it is.
    pub fn new(perform: Perform, path: String) -> Result<Self> {
        let plugin = Plugin { perform, path: path.clone() };
        plugin.perform("describe", &Message::default(), Streams::default(), |reply| {
            let list = |key| Ok::<Vec<_>, Error>(reply.list(key)?.into_iter().map(leak).collect());
            let loaded = Self {
                plugin: Plugin { perform, path },
                name: reply.required::<Triple>("name")?.to_string(),
                version: reply.required("version")?,
                description: reply.optional("description")?.unwrap_or_default(),
                triple: reply.required("triple")?,
                architectures: list("architecture")?,
                cpus: list("cpu")?,
                features: list("feature")?,
                passes: list("pass")?,
                environments: list("environment")?,
                capabilities: list("capability")?,
                is_front_end: reply.has("front-end"),
                stages: Some(list("stage")?).filter(|_| !reply.has("all-stages")),
                layouts: Mutex::default(),
            };
            if loaded.architectures.is_empty() || !loaded.serves(loaded.triple.architecture()) {
                bail!("the target {} doesn't serve its own triple, {}", loaded.name, loaded.triple);
            }
            Ok(loaded)
        })
    }

    fn with(&self, capability: Capability) -> Option<&Self> {
        self.capabilities.contains(&capability.to_string().as_str()).then_some(self)
    }

    /// The reply to an operation that a plugin need not have.
    fn ask(&self, operation: &str, request: &Message) -> Result<Option<Message>> {
        self.plugin.ask(operation, request, Streams::default())
    }
}

fn leak(text: String) -> &'static str {
    text.leak()
}

fn request(key: &str, value: impl AsRef<[u8]>) -> Message {
    let mut request = Message::default();
    request.put(key, value);
    request
}

fn about_file(file: File<'_>) -> Message {
    let mut request = Message::default();
    transfer::put_file(&mut request, file);
    request
}

/// Only a module that is valid can be written, so its faults are found on this side.
fn about_module(module: &mut Module) -> Result<Message> {
    tracing::info_span!("read").in_scope(|| module.load_all())?;
    tracing::info_span!("verify").in_scope(|| verify::module(module))?;
    let mut request = Message::default();
    tracing::info_span!("bitcode").in_scope(|| module::put(&mut request, module))?;
    Ok(request)
}

fn verified_module(reply: &Message, file: &str) -> Result<Module> {
    let mut module = module::take(reply)?;
    file.clone_into(&mut module.file);
    verify::module(&module).map(|()| module)
}

/// Gives an error that names a global the line of that global, which a plugin with no use for `places` lacks.
fn locate(module: &Module, error: Error) -> Error {
    let symbol = error.location().symbol.as_ref().and_then(|symbol| symbol.strip_prefix('@'));
    match symbol.and_then(|name| module.find(name)) {
        Some(global) => module.locate_global(error, global),
        None => error,
    }
}

// A method that `Target` gains has to cross too.
#[deny(clippy::missing_trait_methods)]
impl Target for Loaded {
    fn name(&self) -> &str {
        &self.name
    }

    fn version(&self) -> &str {
        &self.version
    }

    fn description(&self) -> &str {
        &self.description
    }

    fn tier(&self) -> Tier {
        Tier::OutOfTree
    }

    fn architectures(&self) -> &[&str] {
        &self.architectures
    }

    fn serves(&self, architecture: &str) -> bool {
        let ask = || self.ask("serves", &request("architecture", architecture));
        self.architectures.contains(&architecture) || matches!(ask(), Ok(Some(reply)) if reply.has("serves"))
    }

    fn default_triple(&self) -> &str {
        self.triple.as_str()
    }

    fn data_layout(&self, triple: &Triple) -> Result<&str> {
        let mut layouts = self.layouts.lock().unwrap_or_else(PoisonError::into_inner);
        if !layouts.contains_key(triple) {
            let layout = self.plugin.text("data-layout", &request("triple", triple.as_str()))?;
            outrigger_ir::DataLayout::parse(&layout).map_err(|fault| self.plugin.blame(fault))?;
            layouts.insert(triple.clone(), leak(layout));
        }
        Ok(layouts[triple])
    }

    fn cpus(&self) -> &[&str] {
        &self.cpus
    }

    fn features(&self) -> &[&str] {
        &self.features
    }

    fn passes(&self) -> &[&str] {
        &self.passes
    }

    /// They stay in the library, which explains and checks them.
    fn rules(&self, _: &Machine) -> Option<&Rules> {
        None
    }

    fn explain(&self, machine: &Machine, operation: &str) -> Result<String> {
        let mut request = request("operation", operation);
        transfer::put_machine(&mut request, machine);
        self.ask("explain", &request)?.ok_or_else(|| no_rules(&self.name))?.required("output")
    }

    fn check_rules(&self) -> Result<()> {
        self.ask("check-rules", &Message::default())?.map(drop).ok_or_else(|| no_rules(&self.name))
    }

    fn claimed_stages(&self) -> Option<&[&str]> {
        self.stages.as_deref()
    }

    fn compile(&self, module: &mut Module, options: &CompileOptions) -> Result<Vec<u8>> {
        let mut request = about_module(module)?;
        transfer::put_compile_options(&mut request, options);
        if options.passes.stop_after.is_none() {
            return self.plugin.output("compile", &request).map_err(|error| locate(module, error));
        }
        self.plugin.rewrite("compile", &request, module).map(|()| Vec::new())
    }

    fn identify(&self, bytes: &[u8]) -> Option<FileKind> {
        self.ask("identify", &request("input", bytes)).ok()??.choice("kind", transfer::FILE_KINDS).ok()
    }

    fn assembler(&self) -> Option<&dyn Assembler> {
        Some(self.with(Capability::Assemble)?)
    }

    fn disassembler(&self) -> Option<&dyn Disassembler> {
        Some(self.with(Capability::Disassemble)?)
    }

    fn lifter(&self) -> Option<&dyn Lifter> {
        Some(self.with(Capability::Lift)?)
    }

    fn linker(&self) -> Option<&dyn Linker> {
        Some(self.with(Capability::Link)?)
    }

    fn runner(&self) -> Option<&dyn Runner> {
        Some(self.with(Capability::Run)?)
    }

    /// It stays in the library, which launches with it.
    fn dialect(&self) -> Option<&dyn Dialect> {
        None
    }

    fn front_end(&self) -> Option<&dyn FrontEnd> {
        self.is_front_end.then_some(self)
    }

    fn launcher(&self) -> Option<&dyn Launcher> {
        Some(self.with(Capability::Launch)?)
    }

    fn device(&self) -> Option<&dyn Device> {
        Some(self.with(Capability::Device)?)
    }
}

impl Assembler for Loaded {
    fn assemble(&self, source: File<'_>, machine: &Machine) -> Result<Vec<u8>> {
        let mut request = about_file(source);
        transfer::put_machine(&mut request, machine);
        self.plugin.output("assemble", &request)
    }
}

impl Disassembler for Loaded {
    fn disassemble(&self, binary: File<'_>) -> Result<Vec<u8>> {
        self.plugin.output("disassemble", &about_file(binary))
    }
}

impl Lifter for Loaded {
    fn lift(&self, code: File<'_>, options: &LiftOptions) -> Result<Module> {
        let mut request = about_file(code);
        transfer::put_lift_options(&mut request, options);
        self.plugin.perform("lift", &request, Streams::default(), |reply| verified_module(reply, code.name))
    }

    fn environments(&self) -> &[&str] {
        &self.environments
    }

    fn specialization_constants(&self, code: File<'_>) -> Result<Vec<SpecializationConstant>> {
        transfer::constants(&self.ask("constants", &about_file(code))?.unwrap_or_default())
    }
}

impl FrontEnd for Loaded {
    fn lower(&self, module: &mut Module) -> Result<()> {
        self.plugin.rewrite("lower", &about_module(module)?, module)
    }
}

impl Linker for Loaded {
    fn link(&self, inputs: &[File<'_>], LinkOptions {}: &LinkOptions) -> Result<Vec<u8>> {
        let mut request = Message::default();
        inputs.iter().for_each(|&input| transfer::put_file(&mut request, input));
        self.plugin.output("link", &request)
    }
}

impl Runner for Loaded {
    fn run(&self, program: File<'_>, options: RunOptions<'_>) -> Result<Outcome> {
        let mut request = about_file(program);
        transfer::put_run_options(&mut request, &options);
        let RunOptions { stdin, stdout, stderr, profile, .. } = options;
        let streams = Streams { stdin: Some(stdin), stdout: Some(stdout), stderr: Some(stderr) };
        self.plugin.perform("run", &request, streams, |reply| {
            if let Some(profile) = profile {
                profile.extend(transfer::profile(reply)?);
            }
            Ok(Outcome::new(reply.required("status")?, reply.optional("instructions")?))
        })
    }
}

impl Launcher for Loaded {
    fn launch_code(&self, code: File<'_>, launch: &mut Launch<'_>) -> Result<u64> {
        self.plugin.launch("launch", about_file(code), launch, "instructions")
    }

    fn launch_module(&self, module: &mut Module, launch: &mut Launch<'_>) -> Result<u64> {
        self.plugin.launch("launch-module", about_module(module)?, launch, "instructions")
    }
}

impl Device for Loaded {
    fn describe(&self) -> Result<String> {
        self.plugin.text("describe-device", &Message::default())
    }

    fn launch(&self, code: File<'_>, launch: &mut Launch<'_>) -> Result<Duration> {
        self.plugin
            .launch("launch-on-device", about_file(code), launch, "nanoseconds")
            .map(Duration::from_nanos)
    }
}
