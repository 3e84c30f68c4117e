//! Runs read-only code from a predecoded copy. It never faults: it stops before an instruction that would, or
//! that it has no operation for, and leaves that one to [`super::step`].

use std::ops::Range;

use outrigger_codegen::object::{Object, SectionFlags};

use super::Processor;
use super::alu::{self, Test};
use super::memory::Memory;
use crate::isa::{
    Access, AluOp, Condition, CountOp, INSTRUCTION_SIZE, Indexing, Instruction, Register, RelocationKind,
};

/// An index into [`Processor::registers`].
type Slot = u8;

const ZERO: Slot = Register::ZERO.number();
/// Takes the writes to the constant registers.
const DISCARD: Slot = 32;
/// An instruction has at most this many delay slots.
const MOST_SLOTS: usize = 2;

/// An instruction, specialized. Operands come in the order destination, sources, constant. An access is at the
/// sum of two registers and a constant.
#[derive(Clone, Copy)]
enum Operation {
    Unusual,
    /// Copies and constants too. The fewer the kinds of operation, the better the host predicts them.
    Sum(Slot, Slot, Slot, u32),
    AndConstant(Slot, Slot, u32),
    OrConstant(Slot, Slot, u32),
    XorConstant(Slot, Slot, u32),
    ShiftLeftConstant(Slot, Slot, u32),
    ShiftRightConstant(Slot, Slot, u32),
    ShiftRightArithmeticConstant(Slot, Slot, u32),
    CompareConstant(Slot, Slot, u32),
    FlaggedConstant(Slot, Slot, AluOp, u32),
    OtherConstant(Slot, Slot, AluOp, u32),
    Sub(Slot, Slot, Slot),
    And(Slot, Slot, Slot),
    Or(Slot, Slot, Slot),
    Xor(Slot, Slot, Slot),
    Shift(Slot, Slot, Slot, bool),
    Compare(Slot, Slot, Slot),
    /// With whether it sets the flags.
    Conditional(Slot, Slot, Slot, AluOp, bool, Test),
    Select(Slot, Slot, Slot, Test),
    SetCondition(Slot, Test),
    Count(Slot, Slot, CountOp),
    LoadWord(Slot, Slot, Slot, u32),
    LoadByteUnsigned(Slot, Slot, Slot, u32),
    StoreWord(Slot, Slot, Slot, u32),
    StoreByte(Slot, Slot, Slot, u32),
    Push(Slot, Slot, u32),
    Transfer(Slot, Slot, Slot, Access, Indexing, i16),
    TransferComputed(Slot, Slot, Slot, Access, AluOp),
    Branch(Test, u32),
    /// To the sum of two registers and a constant.
    Jump(Slot, Slot, u32),
    JumpThroughMemory(Slot, Slot, u32),
}

const _: () = assert!(size_of::<Operation>() == 8);

/// The operations for all addresses from zero to the end of the code, and a few unusual ones after them.
pub(super) struct Code(Vec<Operation>);

impl Code {
    pub fn new(executable: &Object) -> Self {
        let mut operations = Vec::new();
        for section in &executable.sections {
            let flags = section.flags & (SectionFlags::CODE | SectionFlags::WRITE);
            let start = (section.address / INSTRUCTION_SIZE) as usize;
            let in_order = start >= operations.len() && section.address <= RelocationKind::Branch25.reach();
            if flags != SectionFlags::CODE || !in_order || !section.address.is_multiple_of(INSTRUCTION_SIZE) {
                continue;
            }
            let words = section.bytes.as_chunks().0;
            let decode = |word: &[u8; 4]| Instruction::decode(u32::from_be_bytes(*word));
            operations.resize(start, Operation::Unusual);
            operations.extend(words.iter().enumerate().map(|(index, word)| {
                let address = section.address + index as u32 * INSTRUCTION_SIZE;
                let plain_slots = |instruction: &Instruction| {
                    let slots = words.get(index + 1..=index + instruction.delay_slots() as usize);
                    slots.is_some_and(|slots| {
                        slots.iter().filter_map(decode).all(|slot| slot.delay_slots() == 0)
                    })
                };
                decode(word)
                    .filter(plain_slots)
                    .and_then(|instruction| specialize(instruction, address))
                    .unwrap_or(Operation::Unusual)
            }));
        }
        operations.extend([Operation::Unusual; MOST_SLOTS + 1]);
        Self(operations)
    }

    /// Makes [`run`](Self::run) stop before the instruction at an address.
    pub fn stop_at(&mut self, address: u32) {
        if let Some(operation) = self.0.get_mut((address / INSTRUCTION_SIZE) as usize) {
            *operation = Operation::Unusual;
        }
    }

    /// How many words it spans. [`run`](Self::run) may pass its limit by as many, since it checks only when it jumps.
    pub fn words(&self) -> usize {
        self.0.len()
    }

    /// Runs until something unusual comes, or the count of steps has reached `limit`. `ran` learns of each
    /// stretch of words that ran in a row.
    #[inline(never)]
    pub fn run(
        &self,
        processor: &mut Processor,
        memory: &mut Memory,
        limit: u64,
        mut ran: impl FnMut(Range<usize>),
    ) {
        use Operation::*;
        if processor.jumps != [None; 3] {
            return;
        }
        let all = self.0.as_slice();
        let (mut bus, registers) = (memory.bus(), &mut processor.registers);
        let (mut flags, mut steps, mut target) = (processor.flags, processor.steps, processor.pc);
        // The operations that may run next. A taken jump cuts them short after its delay slots, so that one
        // comparison per operation finds both that and the end of the code.
        let mut window;
        let (mut start, mut index);
        let stopped = 'runs: loop {
            start = (target / INSTRUCTION_SIZE) as usize;
            (window, index) = (all, start);
            if start >= all.len() || steps >= limit {
                break false;
            }
            while let Some(operation) = window.get(index) {
                macro_rules! register {
                    ($slot:expr) => {
                        registers[usize::from($slot)]
                    };
                }
                macro_rules! sum {
                    ($base:expr, $index:expr, $offset:expr) => {
                        register!($base).wrapping_add(register!($index)).wrapping_add($offset)
                    };
                }
                macro_rules! transfer {
                    ($access:expr, $address:expr, $value:expr) => {
                        match bus.transfer($access, $address, $value) {
                            Some(value) => value,
                            None => break 'runs true,
                        }
                    };
                }
                macro_rules! jump {
                    ($address:expr, $slots:expr) => {{
                        target = $address;
                        window = &window[..=index + $slots];
                    }};
                }
                match *operation {
                    Unusual => break 'runs true,
                    Sum(to, a, b, value) => register!(to) = sum!(a, b, value),
                    AndConstant(to, a, value) => register!(to) = register!(a) & value,
                    OrConstant(to, a, value) => register!(to) = register!(a) | value,
                    XorConstant(to, a, value) => register!(to) = register!(a) ^ value,
                    ShiftLeftConstant(to, a, amount) => register!(to) = register!(a).wrapping_shl(amount),
                    ShiftRightConstant(to, a, amount) => register!(to) = register!(a).wrapping_shr(amount),
                    ShiftRightArithmeticConstant(to, a, amount) => {
                        register!(to) = (register!(a) as i32).wrapping_shr(amount) as u32
                    }
                    CompareConstant(to, a, value) => {
                        (register!(to), flags) = alu::subtract(register!(a), value)
                    }
                    FlaggedConstant(to, a, op, value) => {
                        (register!(to), flags) = alu::compute(op, register!(a), value, flags, true)
                    }
                    OtherConstant(to, a, op, value) => {
                        register!(to) = alu::compute(op, register!(a), value, flags, true).0
                    }
                    Sub(to, a, b) => register!(to) = register!(a).wrapping_sub(register!(b)),
                    And(to, a, b) => register!(to) = register!(a) & register!(b),
                    Or(to, a, b) => register!(to) = register!(a) | register!(b),
                    Xor(to, a, b) => register!(to) = register!(a) ^ register!(b),
                    Shift(to, a, b, arithmetic) => {
                        register!(to) = alu::shift(register!(a), register!(b), arithmetic)
                    }
                    Compare(to, a, b) => (register!(to), flags) = alu::subtract(register!(a), register!(b)),
                    Conditional(to, a, b, op, set_flags, test) => {
                        let (result, new_flags) = alu::compute(op, register!(a), register!(b), flags, false);
                        if test.holds(flags) {
                            (register!(to), flags) = (result, if set_flags { new_flags } else { flags });
                        }
                    }
                    Select(to, a, b, test) => {
                        register!(to) = register!(std::hint::select_unpredictable(test.holds(flags), a, b))
                    }
                    SetCondition(to, test) => register!(to) = test.holds(flags).into(),
                    Count(to, a, op) => register!(to) = alu::count(op, register!(a)),
                    LoadWord(to, a, b, offset) => {
                        register!(to) = transfer!(Access::LoadWord, sum!(a, b, offset), 0)
                    }
                    LoadByteUnsigned(to, a, b, offset) => {
                        register!(to) = transfer!(Access::LoadByteUnsigned, sum!(a, b, offset), 0)
                    }
                    StoreWord(from, a, b, offset) => {
                        _ = transfer!(Access::StoreWord, sum!(a, b, offset), register!(from))
                    }
                    StoreByte(from, a, b, offset) => {
                        _ = transfer!(Access::StoreByte, sum!(a, b, offset), register!(from))
                    }
                    Push(from, base, offset) => {
                        let address = register!(base).wrapping_add(offset);
                        transfer!(Access::StoreWord, address, register!(from));
                        register!(base) = address;
                    }
                    Transfer(data, base, index, access, indexing, offset) => {
                        let sum = sum!(base, index, offset as u32);
                        let address = if indexing == Indexing::PostUpdate { register!(base) } else { sum };
                        register!(data) = transfer!(access, address, register!(data));
                        register!(if indexing == Indexing::Offset { DISCARD } else { base }) = sum;
                    }
                    TransferComputed(data, a, b, access, op) => {
                        let (address, _) = alu::compute(op, register!(a), register!(b), flags, false);
                        register!(data) = transfer!(access, address, register!(data));
                    }
                    Branch(test, address) if test.holds(flags) => jump!(address, 1),
                    Branch(..) => {}
                    Jump(a, b, offset) => jump!(sum!(a, b, offset), 1),
                    JumpThroughMemory(a, b, offset) => {
                        jump!(transfer!(Access::LoadWord, sum!(a, b, offset), 0), 2)
                    }
                }
                index += 1;
            }
            steps += (index - start) as u64;
            ran(start..index);
            processor.previous_pc = (index as u32 - 1) * INSTRUCTION_SIZE;
        };

        processor.pc = target & !3;
        if stopped {
            if window.len() < all.len() {
                processor.jumps[window.len() - index - 1] = Some(processor.pc);
            }
            steps += (index - start) as u64;
            ran(start..index);
            processor.pc = index as u32 * INSTRUCTION_SIZE;
        }
        (processor.flags, processor.steps) = (flags, steps);
    }
}

/// The slot from which a register is read. `pc` has none: its value is not kept up to date.
fn source(register: Register) -> Option<Slot> {
    (register != Register::PC).then_some(register.number())
}

fn destination(register: Register) -> Option<Slot> {
    if register <= Register::ONES { Some(DISCARD) } else { source(register) }
}

fn specialize(instruction: Instruction, address: u32) -> Option<Operation> {
    Some(match instruction {
        Instruction::AluConstant { op, destination, source, constant, high, set_flags } => {
            return with_constant(
                op,
                destination,
                source,
                op.constant_value(constant, high),
                set_flags,
                address,
            );
        }
        Instruction::Alu {
            op,
            destination: Register::PC,
            left,
            right,
            condition: Condition::True,
            set_flags: false,
        } => {
            let adds = op == AluOp::Add || op == AluOp::Or && left.min(right) == Register::ZERO;
            adds.then_some(Operation::Jump(source(left)?, source(right)?, 0))?
        }
        Instruction::Alu { op, destination: to, left, right, condition, set_flags } => {
            let (to, a, b) = (destination(to)?, source(left)?, source(right)?);
            match (op, set_flags, condition) {
                (AluOp::Add, false, Condition::True) => Operation::Sum(to, a, b, 0),
                (AluOp::Sub, false, Condition::True) => Operation::Sub(to, a, b),
                (AluOp::Sub, true, Condition::True) => Operation::Compare(to, a, b),
                (AluOp::And, false, Condition::True) => Operation::And(to, a, b),
                (AluOp::Or, false, Condition::True) => Operation::Or(to, a, b),
                (AluOp::Xor, false, Condition::True) => Operation::Xor(to, a, b),
                (_, false, Condition::True) if op.is_shift() => {
                    Operation::Shift(to, a, b, op == AluOp::ShiftArithmetic)
                }
                _ => Operation::Conditional(to, a, b, op, set_flags, Test::of(condition)),
            }
        }
        Instruction::Select { condition, destination: to, if_true, if_false } => {
            Operation::Select(destination(to)?, source(if_true)?, source(if_false)?, Test::of(condition))
        }
        Instruction::Count { op, destination: to, source: from, set_flags: false } => {
            Operation::Count(destination(to)?, source(from)?, op)
        }
        Instruction::SetCondition { condition, destination: to } => {
            Operation::SetCondition(destination(to)?, Test::of(condition))
        }
        Instruction::LoadConstant { destination: to, constant } => {
            Operation::Sum(destination(to)?, ZERO, ZERO, constant)
        }
        Instruction::Branch { condition, address } => Operation::Branch(Test::of(condition), address),
        Instruction::Memory { access, register, base, offset, indexing } => {
            return transfer(access, register, base, Register::ZERO, offset.into(), indexing);
        }
        Instruction::MemoryIndexed { access, register, base, op: AluOp::Add, index, indexing } => {
            return transfer(access, register, base, index, 0, indexing);
        }
        Instruction::MemoryIndexed { access, register, base, op, index, indexing: Indexing::Offset }
            if !op.is_shift() =>
        {
            Operation::TransferComputed(data(access, register)?, source(base)?, source(index)?, access, op)
        }
        Instruction::MemoryAbsolute { store, register, address } => {
            return transfer(
                Access::word(store),
                register,
                Register::ZERO,
                Register::ZERO,
                address as i32,
                Indexing::Offset,
            );
        }
        Instruction::Count { .. }
        | Instruction::MemoryIndexed { .. }
        | Instruction::BranchRelative { .. } => return None,
    })
}

fn with_constant(
    op: AluOp,
    to: Register,
    from: Register,
    value: u32,
    set_flags: bool,
    address: u32,
) -> Option<Operation> {
    match (op, to, from, set_flags) {
        (AluOp::Add, Register::PC, _, false) => return Some(Operation::Jump(source(from)?, ZERO, value)),
        (AluOp::Add, _, Register::PC, false) => {
            return Some(Operation::Sum(destination(to)?, ZERO, ZERO, address.wrapping_add(value)));
        }
        _ => {}
    }
    let (to, a) = (destination(to)?, source(from)?);
    Some(match (op, value as i32) {
        (AluOp::Sub, _) if set_flags => Operation::CompareConstant(to, a, value),
        _ if set_flags => Operation::FlaggedConstant(to, a, op, value),
        (AluOp::Add, _) | (AluOp::Or, 0) => Operation::Sum(to, a, ZERO, value),
        (AluOp::Sub, _) => Operation::Sum(to, a, ZERO, value.wrapping_neg()),
        (AluOp::And, _) => Operation::AndConstant(to, a, value),
        (AluOp::Or, _) => Operation::OrConstant(to, a, value),
        (AluOp::Xor, _) => Operation::XorConstant(to, a, value),
        (AluOp::Shift | AluOp::ShiftArithmetic, 0..32) => Operation::ShiftLeftConstant(to, a, value),
        (AluOp::Shift, -31..0) => Operation::ShiftRightConstant(to, a, value.wrapping_neg()),
        (AluOp::ShiftArithmetic, -31..0) => {
            Operation::ShiftRightArithmeticConstant(to, a, value.wrapping_neg())
        }
        _ => Operation::OtherConstant(to, a, op, value),
    })
}

fn data(access: Access, register: Register) -> Option<Slot> {
    if access.is_store() { source(register) } else { destination(register) }
}

fn transfer(
    access: Access,
    register: Register,
    base: Register,
    index: Register,
    offset: i32,
    indexing: Indexing,
) -> Option<Operation> {
    let (a, b, constant) = (source(base)?, source(index)?, offset as u32);
    if (access, register, indexing) == (Access::LoadWord, Register::PC, Indexing::Offset) {
        return Some(Operation::JumpThroughMemory(a, b, constant));
    }
    if indexing != Indexing::Offset && (base <= Register::ONES || base == register) {
        return None;
    }
    let data = data(access, register)?;
    Some(match (access, indexing) {
        (Access::LoadWord, Indexing::Offset) => Operation::LoadWord(data, a, b, constant),
        (Access::LoadByteUnsigned, Indexing::Offset) => Operation::LoadByteUnsigned(data, a, b, constant),
        (Access::StoreWord, Indexing::Offset) => Operation::StoreWord(data, a, b, constant),
        (Access::StoreByte, Indexing::Offset) => Operation::StoreByte(data, a, b, constant),
        (Access::StoreWord, Indexing::PreUpdate) if b == ZERO => Operation::Push(data, a, constant),
        _ => Operation::Transfer(data, a, b, access, indexing, offset as i16),
    })
}
