//! What the fuzzers do with an input: read it, and take whatever is valid through all that a user could ask for.
//!
//! An error is a right answer to nearly anything. A finding is a panic, a hang, runaway memory, a pass that breaks
//! its contract, or written IR that can't be read again.

pub mod mutate;

use std::sync::LazyLock;
use std::{io, iter};

use fastrand::Rng;
use outrigger::{
    Argument, Compiler, Emit, File, FileKind, Launch, Mode, Module, Registry, Result, RunOptions,
};
use outrigger_interp::{Interpreter, Options};
use outrigger_ir::kernel::{Space, is_kernel, required_size};
use outrigger_ir::{GlobalId, Type, raise};
use outrigger_llvm::Release;

const NAME: &str = "input";

/// How many instructions a run may take.
const STEPS: u64 = 5000;

static REGISTRY: LazyLock<Registry> = LazyLock::new(|| outrigger::registry().expect("the targets agree"));

/// Choices that follow from an input's length, so that a finding comes again from its file alone.
struct Choices(Rng);

impl Choices {
    fn of(input: &[u8]) -> Self {
        Self(Rng::with_seed(input.len() as u64))
    }

    fn pick<T: Copy>(&mut self, among: &[T]) -> T {
        among[self.0.usize(..among.len())]
    }
}

/// LLVM text or bitcode.
pub fn llvm(bytes: &[u8]) {
    let mut choices = Choices::of(bytes);
    let read = |mode| {
        let mut module = outrigger::read(NAME, bytes.to_vec(), mode).ok()?;
        outrigger::verify(&mut module).ok().map(|()| module)
    };
    if let Some(module) = read(Mode::Lossless) {
        write_back(&module, &mut choices);
    }
    // A compile verifies each function only as it comes to it, so it must also stand what doesn't verify.
    if let Ok(module) = outrigger::read(NAME, bytes.to_vec(), Mode::Compile) {
        compile(module, &mut choices);
    }
    if let Some(module) = read(Mode::Compile) {
        interpret(module);
    }
}

/// Code that `target` lifts to IR.
pub fn kernel_code(target: &str, bytes: &[u8]) {
    let (compiler, file) = (compiler(target), File { name: NAME, bytes });
    let _ = (REGISTRY.identify(bytes), compiler.disassemble(file));
    let Ok(module) = compiler.target().lift(file) else { return };
    let mut choices = Choices::of(bytes);
    write_back(&module, &mut choices);
    compile(module, &mut choices);
    interpret(compiler.target().lift(file).expect("it was lifted before"));
}

/// Text that `target` assembles into code that it lifts.
pub fn kernel_assembly(target: &str, bytes: &[u8]) {
    let _ = REGISTRY.identify(bytes);
    if let Ok(code) = compiler(target).assemble(File { name: NAME, bytes }) {
        kernel_code(target, &code);
    }
}

/// Assembly, for each target that links.
pub fn assembly(bytes: &[u8]) {
    for target in REGISTRY.targets().iter().filter(|target| target.linker().is_some()) {
        if let Ok(object) = compiler(target.name()).assemble(File { name: NAME, bytes }) {
            machine_code(&object);
        }
    }
}

/// An object, an archive or an executable.
pub fn machine_code(bytes: &[u8]) {
    let Some((target, kind)) = REGISTRY.identify(bytes) else { return };
    let (compiler, file) = (compiler(target.name()), File { name: NAME, bytes });
    if let Ok(text) = compiler.disassemble(file) {
        let _ = compiler.assemble(File { name: NAME, bytes: &text });
    }
    let linked = compiler.link(&[file]).ok();
    if let Some(bytes) = linked.as_deref().or((kind == FileKind::Executable).then_some(bytes)) {
        let _ = run(|options| compiler.run(File { name: NAME, bytes }, options));
    }
}

fn compiler(target: &str) -> Compiler {
    Compiler::new(&REGISTRY, target).expect("the target is built in")
}

fn run<T>(program: impl FnOnce(RunOptions<'_>) -> T) -> T {
    let (mut stdin, mut stdout, mut stderr) = (&b"12 words\n"[..], io::sink(), io::sink());
    let mut options = RunOptions::new(&mut stdin, &mut stdout, &mut stderr);
    options.arguments.push(NAME.into());
    options.max_steps = Some(STEPS);
    program(options)
}

/// Writes a verified module as text or bitcode, which has to be valid.
fn write_back(module: &Module, choices: &mut Choices) {
    let write: fn(Release, &Module) -> Result<Vec<u8>> =
        choices.pick(&[Release::write_text as _, Release::write_bitcode as _]);
    if let Ok(bytes) = write(choices.pick(&[Release::NEWEST, Release::NEWEST, Release::OLDEST]), module)
        && let Err(error) = outrigger::read("written", bytes, Mode::Lossless)
            .and_then(|mut module| outrigger::verify(&mut module))
    {
        panic!("what was written is refused: {error}");
    }
}

/// Compiles for the target that `module` names, or else for any.
fn compile(mut module: Module, choices: &mut Choices) {
    let mut compiler = Compiler::for_module(&REGISTRY, &module, None)
        .unwrap_or_else(|_| compiler(choices.pick(REGISTRY.targets()).name()));
    compiler.options.passes.optimize = choices.pick(&[true, true, false]);
    compiler.options.passes.verify_each = true;
    compiler.options.passes.jobs = 1;
    compiler.options.emit = choices.pick(&[Emit::Assembly, Emit::Object]);
    let last_pass = compiler.target().passes().last().filter(|_| choices.pick(&[false, false, false, true]));
    compiler.options.passes.stop_after = last_pass.map(|&pass| pass.into());
    match compiler.compile(&mut module) {
        Err(error) => assert!(!error.to_string().contains("a fault of Outrigger"), "{error}"),
        Ok(_) if last_pass.is_some() && raise::module(&mut module).is_ok() => write_back(&module, choices),
        Ok(_) => {}
    }
}

/// Runs a verified module's first kernel, or its `main`, or else its last function.
fn interpret(mut module: Module) {
    let kernel = module.definitions().find(|&function| is_kernel(&module, function));
    if let Some(kernel) = kernel {
        launch(&mut module, kernel);
    } else if module.find("main").is_some() {
        let _ = run(|options| outrigger::interpret(&mut module, options));
    } else if let Some(function) = module.definitions().last() {
        call(&module, function);
    }
}

fn call(module: &Module, function: GlobalId) {
    let mut options = Options::default();
    options.max_steps = Some(STEPS);
    let Ok(mut interpreter) = Interpreter::with_options(module, options) else { return };
    let Ok(buffer) = interpreter.allocate(&[1; 1024]) else { return };
    let mut words = Vec::new();
    for &ty in module.function_type(function).iter().flat_map(|it| &it.parameters) {
        let lane_words = ty.lane().scalar_bits().unwrap_or(64).div_ceil(64) as usize;
        let word = if ty.lane().is_pointer() { buffer } else { 1 };
        words.extend(iter::repeat_n(word, (lane_words * ty.lanes().unwrap_or(1) as usize).min(1024)));
    }
    let _ = interpreter.call(function, &words);
}

fn launch(module: &mut Module, kernel: GlobalId) {
    let target = REGISTRY.find(&module.triple).ok().map(|found| found.0);
    let argument = |&ty: &Type| match ty.address_space() {
        Some(space) if space == Space::Shared as u32 => Argument::Local(256),
        Some(_) => Argument::Buffer(vec![1; 1024]),
        // Lifted PTX takes its addresses as integers.
        None if ty == Type::I64 => Argument::Buffer(vec![1; 1024]),
        None if module.types.is_sized(ty) => Argument::Value(vec![1; module.size_of(ty).min(1024) as usize]),
        None => Argument::Null,
    };
    let Some(signature) = module.function_type(kernel) else { return };
    let mut stdout = io::sink();
    let threads = required_size(module, kernel).unwrap_or([4, 1, 1]).map(u64::from);
    let mut launch = Launch::new(module.name_of(kernel).to_string(), &threads, &mut stdout);
    launch.arguments = signature.parameters.iter().map(argument).collect();
    launch.max_steps = Some(STEPS);
    let _ = outrigger::interpret_kernel(module, target, &mut launch);
}
