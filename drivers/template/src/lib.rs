//! The target new-chip for Outrigger.

mod rules;
mod select;
mod sim;

use outrigger_ir::{Module, Result};
use outrigger_legalize::Rules;
use outrigger_registry::{CompileOptions, FileKind, Machine, Runner, Target, Triple};

/// The first line of the machine's code.
const HEADER: &str = ".machine new_chip\n";

struct Chip;

outrigger_registry::register!(Chip);

impl Target for Chip {
    fn name(&self) -> &str {
        "new-chip"
    }

    fn version(&self) -> &str {
        env!("CARGO_PKG_VERSION")
    }

    fn description(&self) -> &str {
        env!("CARGO_PKG_DESCRIPTION")
    }

    fn architectures(&self) -> &[&str] {
        &["new_chip"]
    }

    fn default_triple(&self) -> &str {
        "new_chip-unknown-none"
    }

    fn data_layout(&self, _: &Triple) -> Result<&str> {
        Ok("e-p:32:32-i64:64-n32")
    }

    fn passes(&self) -> &[&str] {
        select::PASSES
    }

    fn rules(&self, _: &Machine) -> Option<&Rules> {
        Some(rules::rules())
    }

    /// Add each stage as it starts to pass, and remove this method when all do.
    fn claimed_stages(&self) -> Option<&[&str]> {
        Some(&["return", "slots", "branches", "calls"])
    }

    fn compile(&self, module: &mut Module, options: &CompileOptions) -> Result<Vec<u8>> {
        select::compile(module, options)
    }

    fn identify(&self, bytes: &[u8]) -> Option<FileKind> {
        bytes.starts_with(HEADER.trim_end().as_bytes()).then_some(FileKind::Executable)
    }

    fn runner(&self) -> Option<&dyn Runner> {
        Some(self)
    }
}

#[cfg(test)]
mod tests {
    use outrigger_conform::{OnTarget, Subject};

    use super::*;

    #[test]
    fn the_rules_cover_every_operation() -> Result<()> {
        Chip.check_rules()
    }

    #[test]
    fn the_claimed_stages_pass() -> Result<()> {
        let subject = Subject::target(&Chip);
        let is_claimed = |program: &str| {
            subject.claims.is_none_or(|stages| stages.iter().any(|it| program.starts_with(&format!("{it}/"))))
        };
        let [plain, optimized] =
            OnTarget::at_each_level(&Chip, &Machine::new(Chip.default_triple().parse()?));
        let report = outrigger_conform::run(subject, &[&plain, &optimized], is_claimed)?;
        assert!(report.ran && report.passed, "{report}");
        Ok(())
    }
}
