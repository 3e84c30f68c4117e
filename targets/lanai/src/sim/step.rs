//! Executes one instruction, whatever it is and wherever it lies.

use super::alu::{self, Flags, Test};
use super::{Fault, Processor, Simulator, Stop, host};
use crate::isa::{Access, INSTRUCTION_SIZE, Indexing, Instruction, Register};

impl Processor {
    /// Writes a register. A write to `pc` takes effect after the delay slots of the instruction.
    fn set(&mut self, register: Register, value: u32, instruction: Instruction) {
        match register {
            Register::ZERO | Register::ONES => {}
            Register::PC => self.jumps[instruction.delay_slots().max(1) as usize] = Some(value & !3),
            _ => self.registers[usize::from(register.number())] = value,
        }
    }
}

impl Simulator<'_> {
    /// After a fault, `pc` is the address of the instruction at fault.
    pub(super) fn step(&mut self) -> Result<(), Stop> {
        let pc = self.processor.pc;
        let word = self.memory.word(pc).ok_or(Fault::WildJump { address: pc })?;
        let instruction = Instruction::decode(word).ok_or(Fault::BadInstruction { word })?;
        self.processor.registers[usize::from(Register::PC.number())] = pc;
        self.processor.steps += 1;
        self.profiler.iter_mut().for_each(|profiler| profiler.count(pc));
        self.execute(instruction)?;
        let [jump, later, last] = self.processor.jumps;
        self.processor.jumps = [later, last, None];
        self.processor.previous_pc = pc;
        self.processor.pc = jump.unwrap_or(pc.wrapping_add(INSTRUCTION_SIZE));
        Ok(())
    }

    fn execute(&mut self, instruction: Instruction) -> Result<(), Stop> {
        let processor = &self.processor;
        let (get, flags) = (|register| processor.get(register), processor.flags);
        let holds = |condition| Test::of(condition).holds(flags);
        let flagged = |(result, flags), set_flags: bool| (result, set_flags.then_some(flags));
        let (destination, (result, flags)) = match instruction {
            Instruction::Alu { condition, .. }
            | Instruction::Branch { condition, .. }
            | Instruction::BranchRelative { condition, .. }
                if !holds(condition) =>
            {
                return Ok(());
            }
            Instruction::AluConstant { op, destination, source, constant, high, set_flags } => {
                let right = op.constant_value(constant, high);
                (destination, flagged(alu::compute(op, get(source), right, flags, true), set_flags))
            }
            Instruction::Alu { op, destination, left, right, set_flags, .. } => {
                (destination, flagged(alu::compute(op, get(left), get(right), flags, false), set_flags))
            }
            Instruction::Count { op, destination, source, set_flags } => {
                let count = alu::count(op, get(source));
                (destination, flagged((count, Flags::of(count, false, false)), set_flags))
            }
            Instruction::Select { condition, destination, if_true, if_false } => {
                (destination, (get(if holds(condition) { if_true } else { if_false }), None))
            }
            Instruction::SetCondition { condition, destination } => {
                (destination, (holds(condition).into(), None))
            }
            Instruction::LoadConstant { destination, constant } => (destination, (constant, None)),
            Instruction::Branch { address, .. } => (Register::PC, (address, None)),
            Instruction::BranchRelative { base, offset, .. } => {
                (Register::PC, (get(base).wrapping_add(offset as u32), None))
            }
            Instruction::Memory { access, register, base, offset, indexing } => {
                let sum = get(base).wrapping_add(offset as u32);
                return self.access(instruction, access, register, (base, sum, indexing));
            }
            Instruction::MemoryIndexed { access, register, base, op, index, indexing } => {
                let (sum, _) = alu::compute(op, get(base), get(index), flags, false);
                let access = if op.is_shift() { Access::word(access.is_store()) } else { access };
                return self.access(instruction, access, register, (base, sum, indexing));
            }
            Instruction::MemoryAbsolute { store, register, address } => {
                return self.access(
                    instruction,
                    Access::word(store),
                    register,
                    (Register::ZERO, address, Indexing::Offset),
                );
            }
        };
        self.processor.flags = flags.unwrap_or(self.processor.flags);
        self.processor.set(destination, result, instruction);
        Ok(())
    }

    fn access(
        &mut self,
        instruction: Instruction,
        access: Access,
        register: Register,
        (base, sum, indexing): (Register, u32, Indexing),
    ) -> Result<(), Stop> {
        let address = if indexing == Indexing::PostUpdate { self.processor.get(base) } else { sum };
        let value = self.processor.get(register);
        let value = match self.memory.bus().transfer(access, address, value) {
            Some(value) => value,
            None if instruction == Instruction::TRAP => return Err(Fault::Trap.into()),
            None if access.size() == 4 && host::DEVICE.contains(&address) => {
                self.host.access(address, access.is_store().then_some(value), &mut self.memory)?
            }
            None => return Err(self.memory.fault(address, access.is_store()).into()),
        };
        if indexing != Indexing::Offset {
            self.processor.set(base, sum, instruction);
        }
        if !access.is_store() {
            self.processor.set(register, value, instruction);
        }
        Ok(())
    }
}
