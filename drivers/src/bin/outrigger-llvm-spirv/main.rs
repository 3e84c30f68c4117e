//! `outrigger-llvm-spirv`: translates between LLVM IR and SPIR-V with the command line of Khronos's `llvm-spirv`.
//! A flag that it doesn't know is an error.

#[path = "../common/mod.rs"]
mod common;
mod constants;
mod head;
#[path = "../common/llvm_flags.rs"]
mod llvm_flags;

use std::env;
use std::mem::ManuallyDrop;
use std::path::{Path, PathBuf};

use clap::Parser;
use common::{Destination, Failure};
use constants::Constants;
use head::Head;
use llvm_flags::{ExtensionChange, extension_change, switch};
use outrigger::{Compiler, Emit, File, LiftOptions, Mode, Registry, Release, Target};
use outrigger_ir::error;

const TARGET: &str = "spirv";

/// Translates LLVM IR to SPIR-V and back with llvm-spirv's flags. Each takes one dash or two, and its value after
/// `=` or a space. `@FILE` stands for the arguments in that file.
#[derive(Parser)]
#[command(name = "outrigger-llvm-spirv", version, args_override_self = true, mut_args = switch)]
struct Flags {
    /// LLVM bitcode or text; with -r, SPIR-V
    #[arg(default_value = "-")]
    input: PathBuf,
    /// The output [default: the input's name with .spv, or with -r .bc]
    #[arg(short, long = "o", value_name = "FILE")]
    output: Option<PathBuf>,
    /// Translate SPIR-V to LLVM bitcode
    #[arg(short, long = "r")]
    reverse: bool,
    /// The latest version of SPIR-V that may be written or read, from 1.0 to 1.6
    #[arg(long, value_name = "VERSION")]
    spirv_max_version: Option<String>,
    /// Extensions to allow or forbid: +SPV_a,-SPV_b, +all or -all [default: none; with -r, all]
    #[arg(long, value_name = "LIST", value_delimiter = ',', allow_hyphen_values = true, value_parser = extension_change)]
    spirv_ext: Vec<ExtensionChange>,
    /// Write assembly text
    #[arg(long, conflicts_with = "reverse")]
    spirv_tools_dis: bool,
    /// With -r, how built-in functions are spelt: CL1.2, CL2.0 or SPV-IR [default: CL1.2]
    #[arg(long, value_name = "NAME")]
    spirv_target_env: Option<String>,
    /// With -r, the release of LLVM that is to read the IR [default: the number that ends this program's name, or
    /// else the newest]
    #[arg(long, value_name = "N")]
    llvm_version: Option<Release>,
    /// With -r, values for specialization constants, such as "7:i32:100 8:f32:0.5"
    #[arg(long, value_name = "ID:TYPE:VALUE ...")]
    spec_const: Option<Constants>,
    /// List the specialization constants of SPIR-V
    #[arg(long, conflicts_with_all = ["reverse", "spirv_tools_dis"])]
    spec_const_info: bool,
    /// List the version, capabilities and extensions of SPIR-V
    #[arg(long, conflicts_with_all = ["reverse", "spirv_tools_dis", "spec_const_info"])]
    spirv_print_report: bool,
    /// Check each pass's result
    #[arg(long)]
    spirv_verify_regularize_passes: bool,
    /// Print the time of each pass
    #[arg(long)]
    time_passes: bool,
    #[command(flatten)]
    _harmless: Harmless,
}

/// Flags that build scripts pass, and that can't change what a module does: the one value that each takes is the way
/// things are anyway, or it concerns debug information. An unknown intrinsic stays an error.
#[derive(clap::Args)]
#[command(next_help_heading = "Taken, with no effect")]
struct Harmless {
    #[arg(long, value_name = "MODE", value_parser = ["on"])]
    spirv_fp_contract: Option<String>,
    #[arg(long, value_name = "FORMAT", value_parser = ["function"])]
    spirv_builtin_format: Option<String>,
    #[arg(long, value_name = "SET", value_parser = ["OpenCL.std"])]
    spirv_ext_inst: Option<String>,
    #[arg(long, value_name = "VERSION")]
    spirv_debug_info_version: Option<String>,
    #[arg(long)]
    spirv_allow_extra_diexpressions: bool,
    #[arg(long)]
    spirv_lower_const_expr: bool,
    #[arg(long)]
    spirv_mem2reg: bool,
    #[arg(long)]
    spirv_gen_kernel_arg_name_md: bool,
    #[arg(long)]
    preserve_ocl_kernel_arg_type_metadata_through_string: bool,
    #[arg(long, value_name = "PREFIXES", num_args = 0..=1, require_equals = true)]
    spirv_allow_unknown_intrinsics: Option<Option<String>>,
}

/// The release in a name such as `llvm-spirv-19`, under which clang and build scripts look for the translator.
fn release_in_own_name() -> Option<Release> {
    let program = PathBuf::from(env::args_os().next()?);
    program.file_stem()?.to_str()?.rsplit_once("llvm-spirv-")?.1.parse().ok()
}

impl Flags {
    /// The translator's choice: the input's name with the output's extension in place of its own.
    fn default_output(&self) -> Option<PathBuf> {
        let extension = if self.reverse { "bc" } else { "spv" };
        (self.input != Path::new("-")).then(|| self.input.with_extension(extension))
    }

    /// The target's processor that stands for `--spirv-max-version`.
    fn latest_version(&self, target: &dyn Target) -> Result<Option<String>, Failure> {
        let Some(version) = &self.spirv_max_version else { return Ok(None) };
        let versions: Vec<_> = target.cpus().iter().map(|cpu| cpu.trim_start_matches('v')).collect();
        let cpu = versions.iter().position(|known| known == version).map(|index| target.cpus()[index].into());
        let unknown = || {
            error!("{version:?} is no version of SPIR-V")
                .with_help(format!("choose from {}", versions.join(", ")))
        };
        cpu.map(Some).ok_or_else(|| Failure::Call(unknown()))
    }

    fn compile(&self, registry: &Registry, name: &str, bytes: Vec<u8>) -> Result<Vec<u8>, Failure> {
        if registry.identify(&bytes).is_some_and(|(target, _)| target.name() == TARGET) {
            return Err(error!("this is SPIR-V already")
                .in_file(name)
                .with_help("-r translates it to LLVM IR")
                .into());
        }
        let mut module = ManuallyDrop::new(outrigger::read(name, bytes, Mode::Compile)?);
        let mut compiler = Compiler::for_module(registry, &module, Some(TARGET))?;
        let (target, options) = (compiler.target(), &mut compiler.options);
        options.machine.cpu = self.latest_version(target)?;
        options.machine.features = llvm_flags::extensions(target, &self.spirv_ext).collect();
        options.emit = if self.spirv_tools_dis { Emit::Assembly } else { Emit::Object };
        options.passes.verify_each = self.spirv_verify_regularize_passes;
        Ok(compiler.compile(&mut module)?)
    }

    /// Holds a module that is read to the version and the extensions that the flags allow.
    fn check_limits(&self, target: &dyn Target, code: File<'_>) -> Result<(), Failure> {
        let latest = self.latest_version(target)?.and(self.spirv_max_version.as_deref());
        let is_forbidden = |name: &str| llvm_flags::last_word(&self.spirv_ext, name) == Some(false);
        if latest.is_none() && self.spirv_ext.is_empty() {
            return Ok(());
        }
        let head = Head::of(target, code)?;
        let error = match (latest, head.operands("OpExtension").find(|name| is_forbidden(name))) {
            (Some(latest), _) if head.version() > latest => {
                error!("this is SPIR-V {}, and --spirv-max-version allows {latest}", head.version())
            }
            (_, Some(name)) => error!("this module uses {name}, which --spirv-ext forbids"),
            _ => return Ok(()),
        };
        Err(error.in_file(code.name).into())
    }

    fn lift(&self, target: &dyn Target, code: File<'_>) -> Result<Vec<u8>, Failure> {
        let mut options = LiftOptions::default();
        options.environment = self.spirv_target_env.clone();
        target.lifter().map_or(Ok(()), |lifter| options.check_environment(lifter)).map_err(Failure::Call)?;
        self.check_limits(target, code)?;
        if let Some(constants) = &self.spec_const {
            options.constants = constants.for_code(target, code)?;
        }
        let module = ManuallyDrop::new(target.lift_with(code, &options)?);
        Ok(self.llvm_version.or_else(release_in_own_name).unwrap_or_default().write_bitcode(&module)?)
    }

    fn translate(&self) -> Result<i32, Failure> {
        if self.time_passes {
            common::timing::start();
        }
        if self.spec_const.is_some() && !self.reverse {
            return Err(Failure::Call(error!("--spec-const needs -r")));
        }
        let registry = &common::registry(&[])?;
        let (target, _) = registry.find(TARGET).map_err(Failure::Call)?;
        let lists = self.spec_const_info || self.spirv_print_report;
        let path = self.output.clone().or_else(|| self.default_output()).filter(|_| !lists);
        let is_text = self.spirv_tools_dis || lists;
        let destination = Destination::new(path.as_deref(), !is_text, [&self.input])?;
        let (name, bytes) = common::read(&self.input)?;
        // No text is a module too, but here it is far more likely to be what a failed step has left.
        if bytes.is_empty() {
            return Err(error!("the file is empty").in_file(&name).into());
        }
        let code = File { name: &name, bytes: &bytes };
        destination.write(&match self {
            Self { spec_const_info: true, .. } => constants::describe(target, code)?.into(),
            Self { spirv_print_report: true, .. } => Head::of(target, code)?.report().into(),
            Self { reverse: true, .. } => self.lift(target, code)?,
            _ => self.compile(registry, &name, bytes)?,
        })?;
        Ok(0)
    }
}

fn main() {
    common::exit(llvm_flags::parse::<Flags>().translate())
}
