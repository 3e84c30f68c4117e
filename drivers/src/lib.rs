//! Outrigger compiles LLVM IR, as text or bitcode, for the targets that its Cargo features name.
//!
//! [`compile`] goes from bytes to bytes. For more control, [`read`] a module and give it to a [`Compiler`].
//! [`Registry::load`] adds a target from a dynamic library to those of [`registry`].
//! The library never prints or exits, and any number of threads may use it at once.
//!
//! ```
//! let source = "define i32 @seven() {\n  ret i32 7\n}";
//! for target in outrigger::registry()?.targets() {
//!     let assembly = outrigger::compile("seven.ll", source.into(), target.name(), outrigger::Emit::Assembly)?;
//!     assert!(String::from_utf8_lossy(&assembly).contains("seven"));
//! }
//! # Ok::<(), outrigger::Error>(())
//! ```

mod compiler;
mod layout;
mod missing;
mod size;
mod targets;

pub use compiler::Compiler;
use outrigger_ir::link;
pub use outrigger_ir::pass::Options as PassOptions;
pub use outrigger_ir::{Error, Location, Module, Result};
pub use outrigger_llvm::{Mode, Release};
pub use outrigger_registry::{
    Addressing, Argument, Capability, ChannelOrder, ChannelType, CompileOptions, Emit, File, FileKind,
    Filter, Image, Launch, LiftOptions, Machine, Outcome, Registry, RunOptions, Sampler,
    SpecializationConstant, Target, Tier, Triple,
};
pub use targets::registry;

/// Runs the manual's examples as tests.
#[cfg(all(doctest, feature = "lanai", feature = "ptx", feature = "spirv"))]
#[doc = include_str!("../../docs/library.md")]
struct Manual;

const _: () = {
    const fn is_shared_by_threads<T: Send + Sync>() {}
    is_shared_by_threads::<(Compiler, Error, Module, Registry)>()
};

/// Reads LLVM text or bitcode, which errors will call `name`.
pub fn read(name: &str, bytes: Vec<u8>, mode: Mode) -> Result<Module> {
    let _span = tracing::info_span!("read").entered();
    if bytes.starts_with(b"\x7fELF") || bytes.starts_with(b"!<arch>\n") {
        return Err(Error::new("this is machine code or an archive, not LLVM IR").in_file(name));
    }
    outrigger_llvm::read(name, bytes, mode).map_err(|error| match name.rsplit_once('.') {
        Some((_, "c" | "cc" | "cpp" | "cxx" | "cl" | "cu")) => {
            error.with_help("Outrigger starts from LLVM IR, which `clang -O2 -c -emit-llvm` makes of this")
        }
        Some((_, "rs")) => {
            error.with_help("Outrigger starts from LLVM IR, which `rustc -O --emit llvm-bc` makes of this")
        }
        _ => error,
    })
}

/// As [`read`], but the code of a target that has a lifter is lifted.
pub fn read_or_lift(registry: &Registry, name: &str, bytes: Vec<u8>, mode: Mode) -> Result<Module> {
    match registry.identify(&bytes).filter(|(target, _)| target.offers(Capability::Lift)) {
        Some((target, _)) => target.lift(File { name, bytes: &bytes }),
        None => read(name, bytes, mode),
    }
}

/// Compiles what [`read_or_lift`] takes, with optimization, for a built-in target's name or triple.
pub fn compile(name: &str, bytes: Vec<u8>, target: &str, emit: Emit) -> Result<Vec<u8>> {
    let registry = registry()?;
    let mut module = read_or_lift(&registry, name, bytes, Mode::Compile)?;
    let mut compiler = Compiler::for_module(&registry, &module, Some(target))?;
    compiler.options.emit = emit;
    compiler.compile(&mut module)
}

/// Checks the whole of `module`, and keeps its decoded functions in memory. Compiling does this by itself.
pub fn verify(module: &mut Module) -> Result<()> {
    let _span = tracing::info_span!("verify").entered();
    module.load_all()?;
    outrigger_ir::verify::module(module)
}

/// Adds all of `other` to `module`.
pub fn link(module: &mut Module, other: &Module) -> Result<()> {
    link::link(module, other, link::Options::new(link::Take::All))
}

/// Adds to `module` what it uses of `libraries`. One may need another that came before it, so they are searched
/// until nothing new is defined.
pub fn link_libraries(module: &mut Module, libraries: &[Module]) -> Result<()> {
    let defined = |module: &Module| module.globals.iter().filter(|it| !it.is_declaration()).count();
    loop {
        let before = defined(module);
        for library in libraries {
            let _span = tracing::info_span!("link").entered();
            link::link(module, library, link::Options::new(link::Take::Used))?;
        }
        if libraries.len() < 2 || defined(module) == before {
            return Ok(());
        }
    }
}

/// Verifies a module and runs its `main` in the reference interpreter, which has no `trace` and no `helper_cost`.
pub fn interpret(module: &mut Module, options: RunOptions<'_>) -> Result<Outcome> {
    verify(module)?;
    let mut settings = outrigger_interp::Options::default();
    settings.stdin = Box::new(options.stdin);
    settings.stdout = Box::new(options.stdout);
    settings.stderr = Box::new(options.stderr);
    settings.max_steps = options.max_steps;
    let mut interpreter = outrigger_interp::Interpreter::with_options(module, settings)?;
    let status = interpreter.run_main(&options.arguments);
    options.profile.into_iter().for_each(|profile| profile.extend(interpreter.profile()));
    Ok(Outcome::new(status?, Some(interpreter.instructions())))
}

/// Runs a launch of `module` in the reference interpreter, and gives the number of instructions that it took.
///
/// The module may use [`outrigger_ir::kernel`], and the intrinsics of `target`. To launch a target's code rather
/// than IR, see [`launch`](Target#method.launch) and [`launch_on_device`](Target#method.launch_on_device).
pub fn interpret_kernel(
    module: &mut Module,
    target: Option<&dyn Target>,
    launch: &mut Launch<'_>,
) -> Result<u64> {
    verify(module)?;
    match target.filter(|target| target.offers(Capability::Launch)) {
        Some(target) => target.launch_module(module, launch),
        None => outrigger_interp::kernel::run(module, &outrigger_interp::kernel::Neutral, launch),
    }
}
