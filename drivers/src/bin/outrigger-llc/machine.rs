//! The flags that choose the machine, and the lists of what there is to choose from.

use clap::Args;
use outrigger::{Compiler, Machine, Module, Registry, Result, Target};
use outrigger_ir::error;

use crate::common::Failure;
use crate::harmless;
use crate::llvm_flags::{self, ExtensionChange, extension_change};

#[derive(Args)]
#[command(next_help_heading = "The machine")]
pub struct MachineFlags {
    /// The triple [default: the module's]
    #[arg(long, value_name = "TRIPLE")]
    mtriple: Option<String>,
    /// The architecture, in place of the triple's
    #[arg(long, value_name = "NAME")]
    march: Option<String>,
    /// The processor; `help` lists them
    #[arg(long, value_name = "NAME")]
    mcpu: Option<String>,
    /// Features to allow or forbid: +a,-b; `help` lists them
    #[arg(long, value_name = "LIST", value_delimiter = ',', allow_hyphen_values = true)]
    mattr: Vec<String>,
    /// Extensions of SPIR-V to allow or forbid: +SPV_a,-SPV_b, all or khr
    #[arg(long, value_name = "LIST", value_delimiter = ',', allow_hyphen_values = true, value_parser = extension_change)]
    spirv_ext: Vec<ExtensionChange>,
}

/// A script whose variable is not set passes an empty value.
fn given(value: &Option<String>) -> Option<&str> {
    value.as_deref().filter(|value| !value.is_empty())
}

impl MachineFlags {
    /// The triple that the flags ask for in place of the module's `own`.
    fn triple(&self, own: &str) -> Option<String> {
        let triple = given(&self.mtriple);
        match (given(&self.march), triple.unwrap_or(own).split_once('-')) {
            (Some(architecture), Some((_, rest))) => Some(format!("{architecture}-{rest}")),
            (Some(architecture), None) => Some(architecture.into()),
            (None, _) => triple.map(str::to_owned),
        }
    }

    pub fn compiler(&self, registry: &Registry, module: &Module) -> Result<Compiler, Failure> {
        let triple = self.triple(&module.triple);
        if triple.is_none() && module.triple.is_empty() {
            return Err(no_target(registry, "the module names no target"));
        }
        let blame = if triple.is_some() { Failure::Call } else { Failure::Input };
        let mut compiler = Compiler::for_module(registry, module, triple.as_deref()).map_err(blame)?;
        self.configure(compiler.target(), &mut compiler.options.machine).map_err(Failure::Call)?;
        compiler.check_options().map_err(Failure::Call)?;
        Ok(compiler)
    }

    fn configure(&self, target: &dyn Target, machine: &mut Machine) -> Result<()> {
        let is_cpu = |name: &str| target.cpus().contains(&name);
        machine.cpu = given(&self.mcpu).filter(|&cpu| cpu != "generic" || is_cpu(cpu)).map(str::to_owned);
        for (name, is_allowed) in self.feature_changes() {
            if !is_allowed {
                harmless::check_forbidden_feature(target, name)?;
            } else if is_cpu(name) && machine.cpu.as_deref().is_none_or(|cpu| cpu == name) {
                // clang's list of features has the chip among them.
                machine.cpu = Some(name.into());
            } else if !harmless::is_unused_feature(target, name) {
                machine.features.push(name.into());
            }
        }
        machine.features.extend(llvm_flags::extensions(target, &self.spirv_ext));
        Ok(())
    }

    /// Each feature that `-mattr` names, and whether its last mention allows it.
    fn feature_changes(&self) -> Vec<(&str, bool)> {
        let mut changes: Vec<(&str, bool)> = Vec::new();
        for change in self.mattr.iter().filter(|change| !change.is_empty()) {
            let name = change.strip_prefix(['+', '-']).unwrap_or(change);
            changes.retain(|earlier| earlier.0 != name);
            changes.push((name, !change.starts_with('-')));
        }
        changes
    }

    pub fn asks_for_help(&self) -> bool {
        given(&self.mcpu) == Some("help") || self.feature_changes().contains(&("help", true))
    }

    /// The target's processors and features, under llc's headings.
    pub fn help(&self, registry: &Registry) -> Result<String, Failure> {
        let triple = self.triple("").ok_or_else(|| no_target(registry, "no flag names a target"))?;
        let (target, _) = registry.find(&triple).map_err(Failure::Call)?;
        let list = |what: &str, names: &[&str]| {
            let lines: String = names.iter().map(|name| format!("  {name}\n")).collect();
            format!("Available {what} for this target:\n\n{lines}")
        };
        Ok(format!("{}\n{}", list("CPUs", target.cpus()), list("features", target.features())))
    }
}

fn no_target(registry: &Registry, cause: &str) -> Failure {
    Failure::Call(error!("{cause}").with_help(format!("choose one with -mtriple; {}", registry.describe())))
}

/// What `--version` prints. Scripts search llc's for the architecture that they need.
pub fn version(registry: &Registry) -> String {
    let mut lines = Vec::new();
    for target in registry.targets() {
        let is_usable = |name: &&&str| name.parse().is_ok_and(|triple| target.data_layout(&triple).is_ok());
        let architectures = target.architectures().iter().filter(is_usable);
        lines.extend(architectures.map(|name| format!("    {name:<11} - {}\n", target.description())));
    }
    lines.sort();
    format!("outrigger-llc {}\n\n  Registered Targets:\n{}", env!("CARGO_PKG_VERSION"), lines.concat())
}
