//! What a module of SPIR-V says of itself before its first type: its version, capabilities and extensions.

use outrigger::{Capability, File, Result, Target};

/// The first lines of a module's disassembly, up to its memory model.
pub struct Head(Vec<String>);

impl Head {
    pub fn of(target: &dyn Target, code: File<'_>) -> Result<Self> {
        let disassembler = target.disassembler().ok_or_else(|| target.lacks(Capability::Disassemble))?;
        let text = disassembler.disassemble(code).map_err(|error| error.in_file(code.name))?;
        let mut lines = Vec::new();
        for line in String::from_utf8_lossy(&text).lines() {
            let instruction = line.split_once(" = ").map_or(line, |parts| parts.1).trim_start();
            lines.push(instruction.to_owned());
            if instruction.starts_with("OpMemoryModel") {
                break;
            }
        }
        Ok(Self(lines))
    }

    /// What follows `start` on each line that opens with it.
    pub fn operands(&self, start: &str) -> impl Iterator<Item = &str> {
        self.0
            .iter()
            .filter_map(move |line| Some(line.strip_prefix(start)?.strip_prefix(' ')?.trim_matches('"')))
    }

    /// Such as `1.4`.
    pub fn version(&self) -> &str {
        self.operands("; Version:").next().unwrap_or_default()
    }

    /// The list as the translator prints it, since scripts read that.
    pub fn report(&self) -> String {
        let models = self.operands("OpMemoryModel").find_map(|operands| operands.split_once(' '));
        let ((addressing, memory), version) = (models.unwrap_or_default(), self.version());
        let mut report = format!(
            "SPIR-V module report:\n Version: {version}\n Memory model: {memory}\n Addressing model: {addressing}\n"
        );
        for (start, all, one) in [
            ("OpCapability", "capabilities", "Capability"),
            ("OpExtension", "extensions", "Extension"),
            ("OpExtInstImport", "extended instruction sets", "Extended Instruction Set"),
        ] {
            report += &format!(" Number of {all}: {}\n", self.operands(start).count());
            report.extend(self.operands(start).map(|name| format!("  {one}: {name}\n")));
        }
        report
    }
}
