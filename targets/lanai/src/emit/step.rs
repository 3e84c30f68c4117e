//! A real instruction on its way to being encoded, with what it reads and writes.

use outrigger_codegen::machine::{Reference, RegisterSet};

use crate::abi::REGISTERS;
use crate::isa::{AluOp, Condition, Indexing, Instruction, Register, RelocationKind};

/// Registers by their numbers, and other state in the three lowest bits.
pub(super) type Resources = u32;

pub(super) const FLAGS: Resources = 1 << 0;
/// All memory but the spill slots.
pub(super) const MEMORY: Resources = 1 << 1;
pub(super) const SLOTS: Resources = 1 << 2;
const STATE: Resources = FLAGS | MEMORY | SLOTS;
const EVERYTHING: Resources = u32::MAX;

/// The register as a resource. The two constant ones are none, nor is `pc`, which only jumps write.
#[inline]
pub(super) const fn resource(register: Register) -> Resources {
    1 << register.number() & !STATE
}

/// The address that an instruction holds.
#[derive(Clone, Copy, Debug)]
pub(super) struct Link {
    pub(super) kind: RelocationKind,
    pub(super) reference: Reference,
    pub(super) addend: i32,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Step {
    pub(super) instruction: Instruction,
    pub(super) link: Link,
    pub(super) reads: Resources,
    pub(super) writes: Resources,
    /// That of the allocated instruction that it serves.
    pub(super) origin: u32,
}

const _: () = assert!(size_of::<Step>() <= 36);

impl Step {
    #[inline]
    pub(super) fn new(instruction: Instruction) -> Self {
        let flags = |touches: bool| if touches { FLAGS } else { 0 };
        let carries = |op| flags(matches!(op, AluOp::AddCarry | AluOp::SubBorrow));
        let access = |is_store: bool, register, base, indexing| {
            let updated = if indexing == Indexing::Offset { 0 } else { resource(base) };
            match is_store {
                true => (resource(base) | resource(register), updated | MEMORY),
                false => (resource(base) | MEMORY, updated | resource(register)),
            }
        };
        let (reads, writes) = match instruction {
            Instruction::AluConstant { op, destination, source, set_flags, .. } => {
                (resource(source) | carries(op), resource(destination) | flags(set_flags))
            }
            Instruction::Alu { op, destination, left, right, condition, set_flags } => {
                let kept = if condition == Condition::True { 0 } else { FLAGS | resource(destination) };
                (
                    resource(left) | resource(right) | carries(op) | kept,
                    resource(destination) | flags(set_flags),
                )
            }
            Instruction::Select { destination, if_true, if_false, .. } => {
                (resource(if_true) | resource(if_false) | FLAGS, resource(destination))
            }
            Instruction::Count { destination, source, .. } => (resource(source), resource(destination)),
            Instruction::SetCondition { destination, .. } => (FLAGS, resource(destination)),
            Instruction::LoadConstant { destination, .. } => (0, resource(destination)),
            Instruction::Memory { access: kind, register, base, indexing, .. } => {
                access(kind.is_store(), register, base, indexing)
            }
            Instruction::MemoryIndexed { access: kind, register, base, index, indexing, .. } => {
                let (reads, writes) = access(kind.is_store(), register, base, indexing);
                (reads | resource(index), writes)
            }
            _ => (EVERYTHING, EVERYTHING),
        };
        Self {
            instruction,
            link: Link { kind: RelocationKind::None, reference: Reference::None, addend: 0 },
            reads,
            writes,
            origin: u32::MAX,
        }
    }

    /// An instruction that nothing moves past, and that doesn't move.
    #[inline]
    pub(super) fn fixed(instruction: Instruction) -> Self {
        Self { reads: EVERYTHING, writes: EVERYTHING, ..Self::new(Instruction::NOP) }.doing(instruction)
    }

    #[inline]
    fn doing(self, instruction: Instruction) -> Self {
        Self { instruction, ..self }
    }

    #[inline]
    pub(super) fn linked(self, kind: RelocationKind, reference: Reference, addend: i32) -> Self {
        Self { link: Link { kind, reference, addend }, ..self }
    }

    #[inline]
    pub(super) fn serving(self, origin: u32) -> Self {
        Self { origin, ..self }
    }

    /// The same access, known to be to a spill slot.
    #[inline]
    pub(super) fn in_slot(self) -> Self {
        let narrow = |resources: Resources| {
            if resources & MEMORY == 0 { resources } else { resources & !MEMORY | SLOTS }
        };
        Self { reads: narrow(self.reads), writes: narrow(self.writes), ..self }
    }

    #[inline]
    pub(super) fn is_fixed(&self) -> bool {
        self.writes == EVERYTHING
    }

    /// Whether it can't change places with instructions that read `reads` and write `writes`.
    #[inline]
    pub(super) fn depends_on(&self, reads: Resources, writes: Resources) -> bool {
        self.writes & (reads | writes) != 0 || self.reads & writes != 0
    }

    /// It for a delay slot, if it belongs to the way taken on `wanted`, and `live` matters on the other.
    #[inline]
    pub(super) fn only_if(mut self, wanted: Condition, live: Resources) -> Option<Self> {
        if !self.is_harmless_to(live) {
            let Instruction::Alu { condition: condition @ Condition::True, set_flags: false, .. } =
                &mut self.instruction
            else {
                return None;
            };
            *condition = wanted;
        }
        Some(self)
    }

    /// Whether it may also run on a path where `live` matters and its own result doesn't.
    #[inline]
    fn is_harmless_to(&self, live: Resources) -> bool {
        // Liveness is known only of these. The others may be a program's global register variables.
        const TRACKED: Resources =
            REGISTERS.allocatable.0 as Resources & !STATE | resource(Register::RCA) | FLAGS;
        const ALWAYS_LIVE: Resources = !TRACKED;
        // A load may fault, unless it is from a spill slot.
        self.reads & MEMORY == 0 && self.writes & (live | ALWAYS_LIVE) == 0
    }
}

/// A set of registers as resources. [`RegisterSet::ALL_STATE`] has the other state too.
#[inline]
pub(super) fn resources(registers: RegisterSet) -> Resources {
    registers.0 as Resources & !STATE | (registers.0 >> 32) as Resources & STATE
}
