//! Prints Lanai instructions, and tells whether `llvm-mc` would assemble the text to the same word.

use outrigger_codegen::assembly::{Printed, Reference, Text};

use super::{Access, AluOp, Condition, INSTRUCTION_SIZE, Indexing, Instruction, Register, RelocationKind};

pub(super) fn word(text: &mut Text, word: u32, reference: Option<Reference<'_>>) -> Option<Printed> {
    let instruction = Instruction::decode(word)?;
    let exact = match reference {
        None => instruction.encode() == word && has_text(instruction),
        Some(reference) => {
            instruction.encode_for_relocation() == word
                && operand_relocation(instruction).is_some_and(|kind| kind as u8 == reference.kind)
        }
    };
    let target = match instruction {
        Instruction::Branch { address, .. } | Instruction::MemoryAbsolute { address, .. } => Some(address),
        _ => None,
    };
    Line { text, reference }.instruction(instruction);
    Some(Printed { size: INSTRUCTION_SIZE as usize, exact, target })
}

/// The exceptions are listed at [`Instruction`].
fn has_text(instruction: Instruction) -> bool {
    match instruction {
        Instruction::AluConstant { op, destination, source, constant, high, set_flags } => {
            let value = op.constant_value(constant, high);
            Instruction::alu_constant(op, destination, source, value, set_flags) == Some(instruction)
        }
        Instruction::LoadConstant { destination, constant } => {
            Instruction::constant(destination, constant) == Some(instruction)
        }
        Instruction::Alu { condition, .. } => condition != Condition::False,
        Instruction::Count { set_flags, .. } => !set_flags,
        Instruction::MemoryIndexed { op, index, .. } => op == AluOp::Add || index != Register::ZERO,
        Instruction::MemoryAbsolute { address, .. } => address.is_multiple_of(4),
        Instruction::BranchRelative { base, offset, .. } => base == Register::ZERO && offset >= 0,
        Instruction::Select { .. }
        | Instruction::SetCondition { .. }
        | Instruction::Memory { .. }
        | Instruction::Branch { .. } => true,
    }
}

/// The relocation that a symbol as the instruction's operand gives.
fn operand_relocation(instruction: Instruction) -> Option<RelocationKind> {
    match instruction {
        Instruction::AluConstant { op, constant: 0, high, .. } if op != AluOp::And && !op.is_shift() => {
            Some(if high { RelocationKind::High16 } else { RelocationKind::Low16 })
        }
        Instruction::Memory { access, offset: 0, .. } if access.size() == 4 => Some(RelocationKind::Low16),
        Instruction::LoadConstant { constant: 0, .. } | Instruction::MemoryAbsolute { address: 0, .. } => {
            Some(RelocationKind::Address21)
        }
        Instruction::Branch { address: 0, .. } => Some(RelocationKind::Branch25),
        _ => None,
    }
}

struct Line<'a> {
    text: &'a mut Text,
    /// What stands in place of the constant.
    reference: Option<Reference<'a>>,
}

impl Line<'_> {
    fn instruction(&mut self, instruction: Instruction) {
        match instruction {
            Instruction::NOP => self.push("nop"),
            Instruction::AluConstant { op, destination, source, constant, high, set_flags } => {
                let value = op.constant_value(constant, high);
                let is_move = match self.reference {
                    Some(_) => (op, source, set_flags) == (AluOp::Add, Register::ZERO, false),
                    None => {
                        source <= Register::ONES
                            && Instruction::constant(destination, value) == Some(instruction)
                    }
                };
                if is_move {
                    self.push("mov\t")
                } else {
                    self.push(op.name()).flags(set_flags).push("\t").register(source).push(", ")
                };
                match self.reference {
                    Some(reference) => self.half(high, reference),
                    None if op.is_shift() => self.text.decimal(value as i32),
                    None => self.text.hex(value),
                };
                self.next(destination)
            }
            Instruction::Alu { destination, left, .. }
                if instruction == Instruction::copy(destination, left) =>
            {
                self.push("mov\t").register(left).next(destination)
            }
            Instruction::Alu { op, destination, left, right, condition, set_flags } => {
                self.push(op.name()).flags(set_flags);
                if condition != Condition::True {
                    // `.f` would read as "set the flags".
                    self.push(".").push(if condition == Condition::False {
                        "never"
                    } else {
                        condition.name()
                    });
                }
                self.push("\t").register(left).next(right).next(destination)
            }
            Instruction::Select { condition, destination, if_true, if_false } => self
                .push("sel.")
                .push(condition.name())
                .push("\t")
                .register(if_true)
                .next(if_false)
                .next(destination),
            Instruction::Count { op, destination, source, set_flags } => {
                self.push(op.name()).flags(set_flags).push("\t").register(source).next(destination)
            }
            Instruction::SetCondition { condition, destination } => {
                self.push("s").push(condition.name()).push("\t").register(destination)
            }
            Instruction::LoadConstant { destination, constant } => {
                self.push("mov\t").address(constant).next(destination)
            }
            Instruction::Memory { access, register, base, offset, indexing } => {
                self.access(access, register, |line| line.base_and_offset(access, base, offset, indexing))
            }
            Instruction::MemoryIndexed { access, register, base, op, index, indexing } => {
                self.access(access, register, |line| {
                    line.push("[")
                        .base(base, indexing, "*")
                        .push(" ")
                        .push(op.name())
                        .push(" ")
                        .register(index)
                        .push("]")
                })
            }
            Instruction::MemoryAbsolute { store, register, address } => {
                self.access(Access::word(store), register, |line| line.push("[").address(address).push("]"))
            }
            Instruction::Branch { condition, address } => {
                self.push("b").push(condition.name()).push("\t").address(address)
            }
            Instruction::BranchRelative { condition, base, offset } => {
                self.push("b").push(condition.name()).push(".r\t").text.decimal(offset);
                if base == Register::ZERO { self } else { self.push("[").register(base).push("]") }
            }
        };
    }

    #[inline]
    fn push(&mut self, text: &str) -> &mut Self {
        self.text.push(text);
        self
    }

    fn flags(&mut self, set_flags: bool) -> &mut Self {
        if set_flags { self.push(".f") } else { self }
    }

    fn register(&mut self, register: Register) -> &mut Self {
        self.push("%").push(register.name())
    }

    fn next(&mut self, register: Register) -> &mut Self {
        self.push(", %").push(register.name())
    }

    fn half(&mut self, high: bool, reference: Reference<'_>) -> &mut Text {
        self.text.push(if high { "hi(" } else { "lo(" }).reference(reference).push(")")
    }

    fn address(&mut self, address: u32) -> &mut Self {
        match self.reference {
            // `llvm-mc` takes no quote at the start of an operand.
            Some(reference) if reference.name.starts_with(b"\"") => self.text.push("+").reference(reference),
            Some(reference) => self.text.reference(reference),
            None => self.text.hex(address),
        };
        self
    }

    fn access(
        &mut self,
        access: Access,
        register: Register,
        address: impl FnOnce(&mut Self) -> &mut Self,
    ) -> &mut Self {
        self.push(access.name()).push("\t");
        if access.is_store() {
            address(self.register(register).push(", "))
        } else {
            address(self).next(register)
        }
    }

    fn base_and_offset(
        &mut self,
        access: Access,
        base: Register,
        offset: i16,
        indexing: Indexing,
    ) -> &mut Self {
        let steps = indexing != Indexing::Offset && u32::from(offset.unsigned_abs()) == access.size();
        match self.reference {
            Some(reference) => self.half(false, reference),
            None if steps => {
                return self.push("[").base(base, indexing, if offset > 0 { "++" } else { "--" }).push("]");
            }
            None => self.text.decimal(offset),
        };
        self.push("[").base(base, indexing, "*").push("]")
    }

    fn base(&mut self, base: Register, indexing: Indexing, update: &str) -> &mut Self {
        match indexing {
            Indexing::Offset => self.register(base),
            Indexing::PreUpdate => self.push(update).register(base),
            Indexing::PostUpdate => self.register(base).push(update),
        }
    }
}
