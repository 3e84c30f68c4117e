//! Counts each call of an arithmetic helper as a flat number of instructions, so that two compilers can be
//! compared apart from their runtimes.

use outrigger_codegen::object::{Object, SymbolKind};

use super::Processor;
use super::fast::Code;
use super::memory::Memory;
use crate::isa::Register;

pub(super) struct HelperMeter {
    cost: u64,
    /// The helpers' addresses, in order.
    entries: Vec<u32>,
    /// While a helper runs: where it will return to, and the count of steps at its entry.
    call: Option<(u32, u64)>,
    calls: u64,
    steps_in_helpers: u64,
}

/// Whether a name has libgcc's form, which ends in the mode of the operands: `__mulsi3`, `__fixdfsi`.
fn is_helper(name: &[u8]) -> bool {
    const MODES: [&[u8]; 11] = [b"si", b"di", b"ti", b"hf", b"bf", b"sf", b"df", b"tf", b"sc", b"dc", b"tc"];
    let Some(name) = name.strip_prefix(b"__") else { return false };
    let stem = match name {
        [stem @ .., b'2'..=b'4'] => stem,
        _ if name.starts_with(b"fix") || name.starts_with(b"float") => name,
        _ => return false,
    };
    stem.iter().all(u8::is_ascii_lowercase) && MODES.iter().any(|mode| stem.ends_with(mode))
}

impl HelperMeter {
    pub fn new(executable: &Object, code: &mut Code, cost: u64) -> Self {
        let helpers = executable
            .symbols
            .iter()
            .filter(|symbol| symbol.kind != SymbolKind::Variable && is_helper(&symbol.name));
        let mut entries: Vec<_> = helpers.filter_map(|symbol| executable.value(symbol.definition)).collect();
        entries.sort_unstable();
        entries.iter().for_each(|&entry| code.stop_at(entry));
        Self { cost, entries, call: None, calls: 0, steps_in_helpers: 0 }
    }

    /// Looks at the instruction that is about to run. Helpers that a helper calls are part of its cost.
    pub fn observe(&mut self, processor: &Processor, memory: &Memory, code: &mut Code) {
        if let Some((_, start)) = self.call.take_if(|call| call.0 == processor.pc) {
            self.steps_in_helpers += processor.steps - start;
        }
        if self.call.is_none() && self.entries.binary_search(&processor.pc).is_ok() {
            let return_address = memory.word(processor.get(Register::SP)).unwrap_or(0);
            code.stop_at(return_address);
            self.call = Some((return_address, processor.steps));
            self.calls += 1;
        }
    }

    /// The count for a run that really took `steps`.
    pub fn count(&self, steps: u64) -> u64 {
        (steps - self.steps_in_helpers).saturating_add(self.calls.saturating_mul(self.cost))
    }
}
