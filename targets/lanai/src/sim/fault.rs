//! The ways in which a run ends, and the report of a fault.

use outrigger_codegen::dwarf::line_at;
use outrigger_codegen::object::{SectionFlags, SectionId, Symbol};
use outrigger_ir::Error;

use super::Simulator;
use super::memory::FIRST_ADDRESS;
use crate::isa::Register;

/// A report names at most this many callers.
const MOST_CALLERS: usize = 8;

pub(super) enum Stop {
    Exit(i32),
    Fault(Fault),
}

pub(super) enum Fault {
    Unmapped { address: u32, write: bool },
    ReadOnly { address: u32 },
    WildJump { address: u32 },
    BadInstruction { word: u32 },
    Trap,
    Abort,
    UnknownCall { call: u32 },
    StepLimit(u64),
    Stream(std::io::Error),
}

impl From<Fault> for Stop {
    fn from(fault: Fault) -> Self {
        Self::Fault(fault)
    }
}

impl Simulator<'_> {
    pub(super) fn report(&self, fault: Fault) -> Error {
        let stack_spent = self.memory.is_past_stack(self.processor.get(Register::SP));
        let verb = |write| if write { "write to" } else { "read from" };
        let mut pc = self.processor.pc;
        let cause = match fault {
            Fault::Unmapped { .. } if stack_spent => "stack overflow".into(),
            Fault::Unmapped { address: address @ ..FIRST_ADDRESS, write } => {
                format!("{} a null pointer (address {address:#x})", verb(write))
            }
            Fault::Unmapped { address, write } => {
                format!("{} the unmapped address {address:#x}", verb(write))
            }
            Fault::ReadOnly { address } => match self.symbol_at(address) {
                Some((symbol, _)) => {
                    format!("write to the read-only address {address:#x}, in `{}`,", symbol.name)
                }
                None => format!("write to the read-only address {address:#x}"),
            },
            Fault::WildJump { address } => {
                pc = self.processor.previous_pc;
                format!("jump to the unmapped address {address:#x}")
            }
            Fault::BadInstruction { word } => format!("bad instruction {word:#010x}"),
            Fault::Trap => "trap".into(),
            Fault::Abort => "abort".into(),
            Fault::UnknownCall { call } => format!("unknown host call {call}"),
            Fault::StepLimit(steps) => format!("step limit of {steps} instructions reached"),
            Fault::Stream(error) => {
                return Error::new(format!("the program's input or output failed: {error}"));
            }
        };
        let mut error = Error::new(format!("{cause} at pc {pc:#x}"));
        if let Some((function, offset)) = self.symbol_at(pc) {
            error = error.in_symbol(format!("{}+{offset:#x}", function.name));
        }
        if let Some((file, line)) = self.line_at(pc) {
            error = error.at_source(file, line);
        }
        let callers: Vec<_> = self.calls(pc).take(MOST_CALLERS).map_while(|call| self.caller(call)).collect();
        if callers.is_empty() {
            error
        } else {
            error.with_help(format!("called from {}", callers.join(", from ")))
        }
    }

    /// The section that holds `address`, and the offset in it.
    fn place_of(&self, address: u32) -> Option<(SectionId, u32)> {
        let (id, section) = self.executable.iter_sections().find(|(_, section)| {
            section.flags.contains(SectionFlags::ALLOCATE)
                && address.wrapping_sub(section.address) < section.size()
        })?;
        Some((id, address - section.address))
    }

    pub(super) fn symbol_at(&self, address: u32) -> Option<(&Symbol, u32)> {
        self.place_of(address).and_then(|(section, offset)| self.executable.symbol_at(section, offset))
    }

    fn line_at(&self, address: u32) -> Option<(String, u32)> {
        self.place_of(address).and_then(|(section, offset)| line_at(self.executable, section, offset))
    }

    /// The function that makes the call at `address`, and its source line.
    fn caller(&self, address: u32) -> Option<String> {
        let place = self.line_at(address).map(|(file, line)| format!(" ({file}:{line})"));
        Some(format!("`{}`{}", self.symbol_at(address)?.0.name, place.unwrap_or_default()))
    }
}
