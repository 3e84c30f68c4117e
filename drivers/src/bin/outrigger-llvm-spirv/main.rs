//! `outrigger-llvm-spirv`: translates between LLVM IR and SPIR-V with the command line of Khronos's `llvm-spirv`.
//! A flag that it doesn't know is an error.

#[path = "../common/mod.rs"]
mod common;
mod constants;
#[path = "../common/llvm_flags.rs"]
mod llvm_flags;

use std::mem::ManuallyDrop;
use std::path::{Path, PathBuf};

use clap::Parser;
use common::{Destination, Failure};
use constants::Constants;
use llvm_flags::{ExtensionChange, extension_change, switch};
use outrigger::{Compiler, Emit, File, LiftOptions, Mode, Registry, Target};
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
    /// The latest version of SPIR-V that may be written, from 1.0 to 1.6
    #[arg(long, value_name = "VERSION")]
    spirv_max_version: Option<String>,
    /// Extensions to allow or forbid: +SPV_a,-SPV_b, +all or -all [default: none]
    #[arg(long, value_name = "LIST", value_delimiter = ',', allow_hyphen_values = true, value_parser = extension_change)]
    spirv_ext: Vec<ExtensionChange>,
    /// Write assembly text, by default to the input's name with .spvasm
    #[arg(long, conflicts_with = "reverse")]
    spirv_tools_dis: bool,
    /// With -r, how built-in functions are spelt: CL1.2, CL2.0 or SPV-IR [default: CL1.2]
    #[arg(long, value_name = "NAME")]
    spirv_target_env: Option<String>,
    /// With -r, values for specialization constants, such as "7:i32:100 8:f32:0.5"
    #[arg(long, value_name = "ID:TYPE:VALUE ...")]
    spec_const: Option<Constants>,
    /// List the specialization constants of SPIR-V
    #[arg(long, conflicts_with_all = ["reverse", "spirv_tools_dis"])]
    spec_const_info: bool,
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
/// things are anyway, or it concerns debug information, of which none is written.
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
}

impl Flags {
    /// The translator's choice: the input's name with the output's extension in place of its own.
    fn default_output(&self) -> Option<PathBuf> {
        let extension = match (self.reverse, self.spirv_tools_dis) {
            (true, _) => "bc",
            (false, true) => "spvasm",
            (false, false) => "spv",
        };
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

    fn lift(&self, target: &dyn Target, code: File<'_>) -> Result<Vec<u8>, Failure> {
        let mut options = LiftOptions::default();
        options.environment = self.spirv_target_env.clone();
        if let Some(constants) = &self.spec_const {
            options.constants = constants.for_code(target, code)?;
        }
        let module = ManuallyDrop::new(target.lift_with(code, &options)?);
        Ok(outrigger_llvm::write_bitcode(&module)?)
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
        let path = self.output.clone().or_else(|| self.default_output()).filter(|_| !self.spec_const_info);
        let is_text = self.spirv_tools_dis || self.spec_const_info;
        let destination = Destination::new(path.as_deref(), !is_text, [&self.input])?;
        let (name, bytes) = common::read(&self.input)?;
        let code = File { name: &name, bytes: &bytes };
        destination.write(&match (self.spec_const_info, self.reverse) {
            (true, _) => constants::describe(target, code)?.into(),
            (false, true) => self.lift(target, code)?,
            (false, false) => self.compile(registry, &name, bytes)?,
        })?;
        Ok(0)
    }
}

fn main() {
    common::exit(llvm_flags::parse::<Flags>().translate())
}
