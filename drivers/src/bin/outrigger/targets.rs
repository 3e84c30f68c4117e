//! The commands that tell about targets.

use std::io::{self, Write};

use clap::{Args, ValueEnum};
use outrigger::{Compiler, Registry, Result, Target};
use outrigger_ir::error;
use serde::Serialize;

use crate::common::{Aside, Failure};

#[derive(Clone, Copy, ValueEnum)]
pub enum Format {
    Table,
    Json,
}

/// Writes a line to standard output.
pub fn print(text: &str) -> Result<()> {
    writeln!(Aside(io::stdout()), "{}", text.trim_end())
        .map_err(|cause| error!("can't write the output: {cause}"))
}

pub fn json(value: &impl Serialize) -> Result<String> {
    serde_json::to_string_pretty(value).map_err(|cause| error!("can't write JSON: {cause}"))
}

#[derive(Serialize)]
struct Entry {
    name: &'static str,
    tier: String,
    version: &'static str,
    description: &'static str,
    architectures: &'static [&'static str],
    default_triple: &'static str,
    cpus: &'static [&'static str],
    features: &'static [&'static str],
    passes: &'static [&'static str],
    capabilities: Vec<String>,
}

impl Entry {
    fn new(target: &'static dyn Target) -> Self {
        Self {
            name: target.name(),
            tier: target.tier().to_string(),
            version: target.version(),
            description: target.description(),
            architectures: target.architectures(),
            default_triple: target.default_triple(),
            cpus: target.cpus(),
            features: target.features(),
            passes: target.passes(),
            capabilities: target.capabilities().iter().map(ToString::to_string).collect(),
        }
    }

    fn row(self) -> [String; 6] {
        let (architectures, capabilities) = (self.architectures.join(","), self.capabilities.join(","));
        [
            self.name.into(),
            self.tier,
            self.version.into(),
            architectures,
            capabilities,
            self.description.into(),
        ]
    }
}

pub fn list(registry: &Registry, format: Format) -> Result<i32, Failure> {
    let entries = registry.targets().iter().map(|&target| Entry::new(target));
    match format {
        Format::Json => print(&json(&entries.collect::<Vec<_>>())?)?,
        Format::Table => {
            let heading = ["NAME", "TIER", "VERSION", "ARCHITECTURES", "CAPABILITIES", "DESCRIPTION"];
            let rows: Vec<_> =
                [heading.map(String::from)].into_iter().chain(entries.map(Entry::row)).collect();
            let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
            for row in &rows {
                let cells =
                    row.iter().enumerate().map(|(column, cell)| format!("{cell:0$}  ", width(column)));
                print(&cells.collect::<String>())?;
            }
        }
    }
    Ok(0)
}

#[derive(Args)]
pub struct Explain {
    /// An operation and its type: 'udiv i128', 'icmp slt i64', 'fptosi double to i8'
    #[arg(required_unless_present = "check")]
    operation: Vec<String>,
    /// Check that the rules for every processor cover every operation, in place of explaining one
    #[arg(long, conflicts_with_all = ["operation", "cpu", "features"])]
    check: bool,
    /// A target's name or a triple
    #[arg(long, value_name = "TRIPLE")]
    target: String,
    /// The processor
    #[arg(long)]
    cpu: Option<String>,
    /// An optional feature of the target that the code may use
    #[arg(long = "feature", value_name = "NAME")]
    features: Vec<String>,
}

impl Explain {
    pub fn execute(self, registry: &Registry) -> Result<i32, Failure> {
        let mut compiler = Compiler::new(registry, &self.target).map_err(Failure::Call)?;
        if self.check {
            compiler.target().check_rules()?;
            print("the rules have no gap, no loop and no rule that never fires")?;
            return Ok(0);
        }
        compiler.options.machine.cpu = self.cpu;
        compiler.options.machine.features = self.features;
        compiler.check_options().map_err(Failure::Call)?;
        let explanation = compiler.target().explain(&compiler.options.machine, &self.operation.join(" "));
        print(&explanation.map_err(Failure::Call)?)?;
        Ok(0)
    }
}
