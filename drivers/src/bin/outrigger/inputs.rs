//! The files that make up a program: tells each one's kind and target, and brings them to one executable.

use std::path::{Path, PathBuf};

use outrigger::{Compiler, File, FileKind, Mode, Module, Registry, Result, Target};
use outrigger_ir::error;

use crate::archive;
use crate::common::{self, Failure};
use crate::compile::Settings;

/// Adds to `module` what it uses of the libraries that `--link` names.
pub fn link(
    registry: &Registry,
    compiler: Option<&Compiler>,
    module: &mut Module,
    paths: &[PathBuf],
    mode: Mode,
) -> Result<()> {
    let mut libraries = Vec::new();
    for path in paths {
        libraries.extend(library(registry, path, mode)?);
    }
    // One that is for a target with a front end goes through that, as the module has.
    for library in &mut libraries {
        if let Some(compiler) = compiler
            && registry.find(&library.triple).is_ok_and(|(target, _)| target.front_end().is_some())
        {
            compiler.adopt(library)?;
        }
    }
    outrigger::link_libraries(module, &libraries)
}

/// Reads or lifts a library: one module, or an archive of them.
fn library(registry: &Registry, path: &Path, mode: Mode) -> Result<Vec<Module>> {
    let (name, bytes) = common::read(path)?;
    if !archive::is_archive(&bytes) {
        return Ok(vec![outrigger::read_or_lift(registry, &name, bytes, mode)?]);
    }
    let members = archive::unpack(path, File { name: &name, bytes: &bytes })?;
    members
        .into_iter()
        .map(|(member, bytes)| outrigger::read_or_lift(registry, &format!("{name}({member})"), bytes, mode))
        .collect()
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
    /// An archive's name, and each of its members with its name.
    Archive(String, Vec<(String, Input)>),
}

impl Input {
    fn read(registry: &Registry, path: &Path) -> Result<Self> {
        let (name, bytes) = common::read(path)?;
        if !archive::is_archive(&bytes) {
            return Self::of(registry, path, name, bytes);
        }
        let read = |(member, bytes): (String, _)| {
            let input = Self::of(registry, Path::new(&member), format!("{name}({member})"), bytes)?;
            Ok((member, input))
        };
        let members = archive::unpack(path, File { name: &name, bytes: &bytes })?;
        let members = members.into_iter().map(read).collect::<Result<_>>()?;
        Ok(Self::Archive(name, members))
    }

    fn of(registry: &Registry, path: &Path, name: String, bytes: Vec<u8>) -> Result<Self> {
        let (target, kind) = match registry.identify(&bytes) {
            Some((target, kind)) => (Some(target), kind),
            None if bytes.starts_with(b"\x7fELF") => return Err(foreign(registry, &name)),
            None if is_assembly(path, &bytes) => (None, FileKind::Assembly),
            None => return Ok(Self::Module(Box::new(outrigger::read(&name, bytes, Mode::Compile)?))),
        };
        Ok(Self::Code(Code { name, bytes, kind, target }))
    }

    /// Itself, or an archive's members.
    fn parts(&self) -> Vec<&Self> {
        match self {
            Self::Archive(_, members) => members.iter().map(|member| &member.1).collect(),
            _ => vec![self],
        }
    }

    /// Compiles or assembles whatever isn't machine code yet.
    fn into_machine_code(self, compiler: &Compiler) -> Result<Code> {
        let (name, bytes, kind) = match self {
            Self::Module(mut module) => {
                (module.file.clone(), compiler.object(&mut module)?, FileKind::Object)
            }
            Self::Code(code) if code.kind == FileKind::Assembly => {
                (code.name.clone(), compiler.assemble(code.file())?, FileKind::Object)
            }
            Self::Code(code) => (code.name, code.bytes, code.kind),
            Self::Archive(name, members) => {
                let object =
                    |(name, member): (_, Self)| Ok((name, member.into_machine_code(compiler)?.bytes));
                let objects = members.into_iter().map(object).collect::<Result<Vec<_>>>()?;
                (name, archive::pack(&objects), FileKind::Archive)
            }
        };
        Ok(Code { name, bytes, kind, target: Some(compiler.target()) })
    }

    /// The verified modules that it holds or can be lifted to, which take `compiler`'s data layout.
    fn into_modules(self, compiler: Option<&Compiler>) -> Result<Vec<Module>> {
        let mut module = match self {
            Self::Module(module) => *module,
            Self::Code(code) if let Some(target) = code.target.filter(|it| it.lifter().is_some()) => {
                target.lift(code.file())?
            }
            Self::Code(code) => return Err(error!("the interpreter runs only LLVM IR").in_file(code.name)),
            Self::Archive(_, members) => {
                let mut modules = Vec::new();
                for (_, member) in members {
                    modules.extend(member.into_modules(compiler)?);
                }
                return Ok(modules);
            }
        };
        compiler.iter().try_for_each(|compiler| compiler.adopt(&mut module))?;
        outrigger::verify(&mut module)?;
        Ok(vec![module])
    }
}

/// Assembly has no first bytes of its own, so it is told by its name or by a line that exports a symbol.
fn is_assembly(path: &Path, bytes: &[u8]) -> bool {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let exports = |line: &[u8]| line.trim_ascii_start().starts_with(b".glob") && !line.contains(&b':');
    !outrigger_llvm::is_bitcode(bytes)
        && (path.extension().is_some_and(|extension| extension == "s")
            || path.extension().is_none_or(|extension| extension != "ll")
                && bytes.split(|byte| b"\n\r".contains(byte)).any(exports))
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
        for input in self.0.iter().flat_map(Input::parts) {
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
        let parts = self.0.into_iter().map(|input| input.into_machine_code(compiler));
        let mut parts = parts.collect::<Result<Vec<_>>>()?;
        let runs_objects = compiler.target().linker().is_none() && compiler.target().runner().is_some();
        if !matches!(&parts[..], [only] if only.kind == FileKind::Executable || runs_objects) {
            parts[0].bytes = compiler.link(&parts.iter().map(Code::file).collect::<Vec<_>>())?;
            parts[0].kind = FileKind::Executable;
        }
        Ok(parts.swap_remove(0))
    }

    /// Joins inputs that are IR, or can be lifted to it, into one verified module, which takes `compiler`'s data layout.
    pub fn into_module(self, compiler: Option<&Compiler>) -> Result<Module> {
        let (mut modules, mut libraries) = (Vec::new(), Vec::new());
        for input in self.0 {
            let list = if matches!(input, Input::Archive(..)) { &mut libraries } else { &mut modules };
            list.extend(input.into_modules(compiler)?);
        }
        let mut modules = modules.into_iter();
        let mut whole = modules.next().unwrap_or_default();
        modules.try_for_each(|module| outrigger::link(&mut whole, &module))?;
        outrigger::link_libraries(&mut whole, &libraries)?;
        Ok(whole)
    }
}
