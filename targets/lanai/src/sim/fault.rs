//! The ways in which a run ends, and the report of a fault.

use outrigger_codegen::object::{SectionFlags, Symbol};
use outrigger_ir::Error;

use super::Simulator;
use super::memory::FIRST_ADDRESS;
use crate::isa::{Access, INSTRUCTION_SIZE, Indexing, Instruction, Register};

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
        let callers = self.callers(pc);
        if callers.is_empty() {
            error
        } else {
            error.with_help(format!("called from {}", callers.join(", from ")))
        }
    }

    fn symbol_at(&self, address: u32) -> Option<(&Symbol, u32)> {
        let (id, section) = self.executable.iter_sections().find(|(_, section)| {
            section.flags.contains(SectionFlags::ALLOCATE)
                && address.wrapping_sub(section.address) < section.size()
        })?;
        self.executable.symbol_at(id, address - section.address)
    }

    /// The functions on the chain of frames, innermost first.
    fn callers(&self, pc: u32) -> Vec<String> {
        const SAVE_FP: Instruction = Instruction::Memory {
            access: Access::StoreWord,
            register: Register::FP,
            base: Register::SP,
            offset: -4,
            indexing: Indexing::PreUpdate,
        };
        let word = |address| self.memory.word(address);
        // A function that makes no frame has its return address on top of the stack.
        let frameless =
            self.symbol_at(pc).is_some_and(|(_, offset)| word(pc - offset) != Some(SAVE_FP.encode()));
        let own = word(self.processor.get(Register::SP)).filter(|_| frameless);
        let frames = std::iter::successors(Some(self.processor.get(Register::FP)), |frame| {
            word(frame.wrapping_sub(8))
        });
        let returns =
            own.into_iter().chain(frames.map_while(|frame| word(frame.wrapping_sub(4)))).take(MOST_CALLERS);
        let callers = returns.filter_map(|address| self.symbol_at(address.wrapping_sub(INSTRUCTION_SIZE)));
        callers.map(|(function, _)| format!("`{}`", function.name)).collect()
    }
}
