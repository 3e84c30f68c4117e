//! The files that make up a program: tells each one's kind and target, and brings them to one executable.

use std::path::{Path, PathBuf};

use outrigger::{Compiler, File, FileKind, Mode, Module, Registry, Result, Target};
use outrigger_ir::error;

use crate::common::{self, Failure};
use crate::compile::Settings;

/// Reads a file that has to be IR.
pub fn module(path: &Path, mode: Mode) -> Result<Module> {
    let (name, bytes) = common::read(path)?;
    outrigger::read(&name, bytes, mode)
}

/// A target's code, in any form.
pub struct Code {
    pub name: String,
    pub bytes: Vec<u8>,
    kind: FileKind,
    /// Its target, where the bytes tell.
    target: Option<&'static dyn Target>,
}

impl Code {
    pub fn file(&self) -> File<'_> {
        File { name: &self.name, bytes: &self.bytes }
    }
}

enum Input {
    Module(Box<Module>),
    Code(Code),
}

impl Input {
    fn read(registry: &Registry, path: &Path) -> Result<Self> {
        let (name, bytes) = common::read(path)?;
        let (target, kind) = match registry.identify(&bytes) {
            Some((target, kind)) => (Some(target), kind),
            None if bytes.starts_with(b"!<arch>\n") => (None, FileKind::Archive),
            None if bytes.starts_with(b"\x7fELF") => return Err(foreign(registry, &name)),
            None if is_assembly(path, &bytes) => (None, FileKind::Assembly),
            None => return Ok(Self::Module(Box::new(outrigger::read(&name, bytes, Mode::Compile)?))),
        };
        Ok(Self::Code(Code { name, bytes, kind, target }))
    }
}

/// Assembly has no first bytes of its own, so it is told by its name or by a line that exports a symbol.
fn is_assembly(path: &Path, bytes: &[u8]) -> bool {
    let exports = |line: &[u8]| line.trim_ascii_start().starts_with(b".glob") && !line.contains(&b':');
    !outrigger_llvm::is_bitcode(bytes)
        && (path.extension().is_some_and(|extension| extension == "s")
            || path.extension().is_none_or(|extension| extension != "ll")
                && bytes.split(|&byte| byte == b'\n').any(exports))
}

/// The error for a binary file that no target recognizes.
pub fn foreign(registry: &Registry, name: &str) -> outrigger::Error {
    error!("this is not an object or executable of a known target")
        .in_file(name)
        .with_help(registry.describe())
}

/// The inputs of one program.
pub struct Inputs(Vec<Input>);

impl Inputs {
    pub fn read(registry: &Registry, paths: &[PathBuf]) -> Result<Self> {
        paths.iter().map(|path| Input::read(registry, path)).collect::<Result<_>>().map(Self)
    }

    /// The compiler that the settings name, or else the first input that names one.
    pub fn compiler(&self, registry: &Registry, settings: &Settings) -> Result<Compiler, Failure> {
        for input in &self.0 {
            match input {
                Input::Module(module) if !module.triple.is_empty() => {
                    return settings.compiler_for(registry, module);
                }
                Input::Code(Code { target: Some(target), .. }) if settings.target.is_none() => {
                    return settings.apply(Compiler::new(registry, target.name())?);
                }
                _ => {}
            }
        }
        let help = format!("choose one with --target; {}", registry.describe());
        let target = settings
            .target
            .as_ref()
            .ok_or(Failure::Call(error!("no input names a target").with_help(help)))?;
        settings.apply(Compiler::new(registry, target)?)
    }

    /// The only input, if it is code of `target`.
    pub fn only_code_of(&self, target: &dyn Target) -> Option<&Code> {
        match &self.0[..] {
            [Input::Code(code)] if code.target.is_none_or(|own| own.name() == target.name()) => Some(code),
            _ => None,
        }
    }

    /// Compiles, assembles and links as far as is needed.
    pub fn into_executable(self, compiler: &Compiler) -> Result<Code> {
        let mut parts = Vec::new();
        for input in self.0 {
            let (name, bytes, kind) = match input {
                Input::Module(mut module) => {
                    (module.file.clone(), compiler.object(&mut module)?, FileKind::Object)
                }
                Input::Code(code) if code.kind == FileKind::Assembly => {
                    (code.name.clone(), compiler.assemble(code.file())?, FileKind::Object)
                }
                Input::Code(code) => (code.name, code.bytes, code.kind),
            };
            parts.push(Code { name, bytes, kind, target: Some(compiler.target()) });
        }
        let runs_objects = compiler.target().linker().is_none() && compiler.target().runner().is_some();
        if !matches!(&parts[..], [only] if only.kind == FileKind::Executable || runs_objects) {
            parts[0].bytes = compiler.link(&parts.iter().map(Code::file).collect::<Vec<_>>())?;
            parts[0].kind = FileKind::Executable;
        }
        Ok(parts.swap_remove(0))
    }

    /// Joins inputs that are IR, or can be lifted to it, into one verified module, which takes `compiler`'s data layout.
    pub fn into_module(self, compiler: Option<&Compiler>) -> Result<Module> {
        let mut whole: Option<Module> = None;
        for input in self.0 {
            let mut module = match input {
                Input::Module(module) => *module,
                Input::Code(code) if let Some(target) = code.target.filter(|it| it.lifter().is_some()) => {
                    target.lift(code.file())?
                }
                Input::Code(code) => {
                    return Err(error!("the interpreter runs only LLVM IR").in_file(code.name));
                }
            };
            compiler.iter().try_for_each(|compiler| compiler.adopt(&mut module))?;
            outrigger::verify(&mut module)?;
            match &mut whole {
                Some(whole) => outrigger::link(whole, &module)?,
                None => whole = Some(module),
            }
        }
        Ok(whole.unwrap_or_default())
    }
}
