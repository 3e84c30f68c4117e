//! piglit's OpenCL programs, from Debian's package. Each has cases: a launch, and the values that it must give.

mod case;
mod values;

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

pub use self::case::Case;
use super::gpu_tools;
use super::opencl::{self, Launch};
use crate::cache;
use crate::tools::tool;

/// Each group of programs, and its folder in the package.
const GROUPS: [(&str, &str); 2] =
    [("execute", "tests/cl/program/execute"), ("generated", "generated_tests/cl")];

/// A few programs mix pointer types, which is otherwise an error.
const CLANG: &str =
    "clang-22 -x cl -O2 -S -emit-llvm -w -Wno-incompatible-pointer-types -fno-crash-diagnostics";

const OLD_CLANG: &str = "clang-19 -x cl -O2 -c -emit-llvm -w -fno-crash-diagnostics --target=spir64";

/// What `-Wno-incompatible-pointer-types` says, for a runtime's compiler, which takes no such flag.
const TOLERANT: &str = "#pragma clang diagnostic ignored \"-Wincompatible-pointer-types\"\n";

/// The one option that IR can't carry to a runtime.
const FLUSH_TO_ZERO: &str = "-cl-denorms-are-zero";

/// Of how many programs one is tried by default.
pub const STRIDE: usize = 16;

/// The chip for which PTX is made.
pub const CHIP: &str = "sm_90";

const NVPTX: &str = "--target=nvptx64--nvidiacl --cuda-feature=+ptx78 \
    -Xclang -cl-ext=+cl_khr_fp16,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics";

/// One of piglit's files.
pub struct Program {
    /// Such as `execute/bswap`.
    pub name: String,
    /// The file that has its cases.
    pub path: PathBuf,
}

/// The keys and values of a `[config]` or `[test]`.
type Section = Vec<(String, String)>;

fn setting<'a>(section: &'a Section, key: &str) -> Option<&'a str> {
    section.iter().rfind(|entry| entry.0 == key).map(|entry| entry.1.as_str())
}

fn collect(folder: &Path, name: &str, programs: &mut Vec<Program>) -> Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = format!("{name}/{}", path.file_stem().unwrap_or_default().display());
        if path.is_dir() {
            collect(&path, &name, programs)?;
        } else if path.extension().is_some_and(|it| it == "cl" || it == "program_test") {
            programs.push(Program { name, path });
        }
    }
    Ok(())
}

/// All programs, in the order of their names.
fn all() -> Result<Vec<Program>> {
    let patterns = GROUPS.map(|(_, folder)| format!("*/piglit/{folder}"));
    let package = gpu_tools::unpacked("piglit", 5, &patterns.each_ref().map(String::as_str))?;
    let mut programs = Vec::new();
    GROUPS.iter().try_for_each(|(name, folder)| collect(&package.join(folder), name, &mut programs))?;
    programs.sort_by(|a, b| a.name.cmp(&b.name));
    Ok(programs)
}

pub fn program(name: &str) -> Result<Program> {
    all()?.into_iter().find(|program| program.name == name).with_context(|| format!("piglit has no {name}"))
}

/// Every `stride`th program. `PIGLIT=TEXT` picks all whose names hold `TEXT`.
pub fn programs(stride: usize) -> Result<Vec<Program>> {
    let programs = all()?;
    Ok(match std::env::var("PIGLIT") {
        Ok(text) => programs.into_iter().filter(|program| program.name.contains(&text)).collect(),
        Err(_) => programs.into_iter().step_by(stride).collect(),
    })
}

impl Program {
    /// Its `[config]`, and each `[test]`. They stand in a comment, or in a file of their own.
    fn sections(&self) -> Result<(Section, Vec<Section>)> {
        let text = String::from_utf8_lossy(&fs::read(&self.path)?).into_owned();
        let comment = text.split_once("/*!").and_then(|(_, rest)| rest.split("!*/").next());
        let (mut sections, mut line) = (Vec::<Section>::new(), String::new());
        for piece in comment.unwrap_or(&text).lines() {
            line += piece.split('#').next().unwrap_or_default().trim();
            if line.ends_with('\\') {
                line.replace_range(line.len() - 1.., " ");
                continue;
            }
            match (line.split_once(':'), sections.last_mut()) {
                (Some((key, value)), Some(section)) => section.push((key.trim().into(), value.trim().into())),
                _ if line.starts_with('[') => sections.push(Section::new()),
                _ => {}
            }
            line.clear();
        }
        let mut sections = sections.into_iter();
        Ok((sections.next().context("the file has no [config]")?, sections.collect()))
    }

    pub fn cases(&self) -> Result<Vec<Case>> {
        let (config, tests) = self.sections()?;
        tests.into_iter().map(|test| Case::parse(&self.name, &[config.clone(), test].concat())).collect()
    }

    /// Its file of OpenCL C, and the options with which to build that.
    fn source(&self) -> Result<(PathBuf, String)> {
        let (config, _) = self.sections()?;
        let version = setting(&config, "clc_version_min").map_or(Ok(10), str::parse)?;
        let standard = if version >= 20 { "CL2.0" } else { "CL1.2" };
        let path = setting(&config, "program_source_file").map(|name| self.path.with_file_name(name));
        let options = setting(&config, "build_options").unwrap_or_default();
        Ok((path.unwrap_or_else(|| self.path.clone()), format!("{options} -cl-std={standard}")))
    }

    /// How each of its cases goes on the OpenCL runtime, out of a module of SPIR-V or else out of its source.
    pub fn on_runtime(&self, cases: &[Case], module: Option<&[u8]>) -> Result<Vec<Result<()>>> {
        let (source, options) = self.source()?;
        let (code, options) = match module {
            Some(module) => (module.to_vec(), options.matches(FLUSH_TO_ZERO).collect()),
            None => ([TOLERANT.as_bytes(), &fs::read(source)?].concat(), options),
        };
        let launches: Vec<_> = cases.iter().map(Case::launch).collect();
        let results = opencl::run(&format!("piglit/{}", self.name), &code, &options, &launches)?;
        let judge = |((case, launch), result): ((&Case, &Launch<'_>), Result<Vec<Vec<u8>>>)| {
            let result = result.with_context(|| case.kernel.clone())?;
            let position = |index| launch.arguments.iter().position(|it| it.0 == index);
            case.judge(|index| Ok(result[position(index).context("an output is no argument")?].clone()))
        };
        Ok(cases.iter().zip(&launches).zip(results).map(judge).collect())
    }

    /// Those of its cases that give their values on the OpenCL runtime when it compiles the source itself.
    pub fn cases_passing_from_source(&self) -> Result<Vec<Case>> {
        let cases = self.cases()?;
        let outcomes = self.on_runtime(&cases, None)?;
        Ok(cases
            .into_iter()
            .zip(outcomes)
            .filter_map(|(case, outcome)| outcome.is_ok().then_some(case))
            .collect())
    }

    /// Its IR as clang writes it with `flags`, kept under `variant`; `None` if clang rejects the program.
    pub fn ir(&self, variant: &str, flags: &[OsString]) -> Result<Option<PathBuf>> {
        let (source, options) = self.source()?;
        let mut clang = tool(&format!("{CLANG} {options}"));
        clang.args(flags);
        // Paths count only by their last part, so that moving the cache doesn't empty it.
        let key: Vec<_> = flags.iter().map(|flag| Path::new(flag).file_name()).collect();
        let folder = cache::entry(&format!("piglit/{variant}/{}", self.name), (CLANG, key), |out| {
            let result = clang.arg(source).arg("-o").arg(out.join("program.ll")).output()?;
            Ok(fs::write(out.join("log"), result.stderr)?)
        })?;
        Ok(Some(folder.join("program.ll")).filter(|ir| ir.exists()))
    }

    /// Its IR for `spirv64`; `None` if clang rejects the program.
    pub fn spirv_ir(&self) -> Result<Option<PathBuf>> {
        self.ir("spirv64", &spirv_flags())
    }

    /// What `llc-22 -O2` makes of its [`spirv_ir`](Self::spirv_ir), if that is a valid module.
    pub fn llc_spirv(&self) -> Result<Option<PathBuf>> {
        const LLC: &str = "llc-22 -O2 -filetype=obj";
        let Some(ir) = self.spirv_ir()? else { return Ok(None) };
        self.valid_module("llc-spirv", LLC, |_, module| succeeds(tool(LLC).arg(ir).arg("-o").arg(module)))
    }

    /// What Khronos's translator makes of clang 19's IR for it, if that is a valid module.
    pub fn translator_spirv(&self) -> Result<Option<PathBuf>> {
        let (source, options) = self.source()?;
        self.valid_module("translator", OLD_CLANG, |folder, module| {
            let (mut clang, bitcode) = (tool(&format!("{OLD_CLANG} {options}")), folder.join("program.bc"));
            Ok(succeeds(clang.arg(source).arg("-o").arg(&bitcode))?
                && succeeds(gpu_tools::translator()?.arg(bitcode).arg("-o").arg(module))?)
        })
    }

    /// The module that `make` writes, given a folder and the module's path, unless it or the validator fails.
    fn valid_module(
        &self,
        maker: &str,
        key: &str,
        make: impl FnOnce(&Path, &Path) -> Result<bool>,
    ) -> Result<Option<PathBuf>> {
        let folder = cache::entry(&format!("piglit/{maker}/{}", self.name), key, |out| {
            let module = out.join("unchecked.spv");
            if make(out, &module)? && succeeds(gpu_tools::spirv_tool("spirv-val")?.arg(&module))? {
                fs::rename(module, out.join("program.spv"))?;
            }
            Ok(())
        })?;
        Ok(Some(folder.join("program.spv")).filter(|module| module.exists()))
    }

    /// Its IR for NVIDIA's GPUs, with OpenCL's built-ins linked in; `None` if it needs one that libclc lacks.
    pub fn ptx_ir(&self) -> Result<Option<PathBuf>> {
        let Some(ir) = self.ir("nvptx", &nvptx_flags()?)? else { return Ok(None) };
        let is_missing = |line: &str| line.starts_with("declare ") && !line.contains("@llvm.");
        Ok((!fs::read_to_string(&ir)?.lines().any(is_missing)).then_some(ir))
    }
}

/// Whether a tool takes its input. One that can't start is an error.
fn succeeds(command: &mut Command) -> Result<bool> {
    Ok(command.output().with_context(|| format!("can't start {command:?}"))?.status.success())
}

/// What `llc-22 -O2` makes of a program's [`ptx_ir`](Program::ptx_ir); `None` if it fails.
pub fn llc_ptx(ir: &Path) -> Result<Option<PathBuf>> {
    let llc = format!("llc-22 -O2 -mcpu={CHIP}");
    let folder = cache::entry("piglit/llc/ptx", (&llc, fs::read(ir)?), |out| {
        let result = tool(&llc).arg(ir).args(["-o", "-"]).output()?;
        let (name, bytes) =
            if result.status.success() { ("llc.ptx", result.stdout) } else { ("log", result.stderr) };
        Ok(fs::write(out.join(name), bytes)?)
    })?;
    Ok(Some(folder.join("llc.ptx")).filter(|ptx| ptx.exists()))
}

/// What clang needs to compile OpenCL C for NVIDIA's GPUs, with the built-ins linked in.
pub fn nvptx_flags() -> Result<Vec<OsString>> {
    let mut flags: Vec<OsString> = NVPTX.split_whitespace().map(Into::into).collect();
    flags.push(format!("-march={CHIP}").into());
    for library in [gpu_tools::libclc()?, gpu_tools::libdevice()?] {
        flags.extend(["-Xclang".into(), "-mlink-builtin-bitcode".into(), "-Xclang".into(), library.into()]);
    }
    Ok(flags)
}

/// What clang needs to compile OpenCL C for SPIR-V.
pub fn spirv_flags() -> Vec<OsString> {
    vec!["--target=spirv64".into()]
}
