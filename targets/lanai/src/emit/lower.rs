//! Allocated instructions become real ones: frame offsets, constants, calls, and the frame itself.

use outrigger_codegen::backend::Placed;
use outrigger_codegen::machine::{self, Control, GENEROUS_ALIGNMENT, Kind, Reference};
use outrigger_codegen::select::Convention;
use outrigger_ir::Block;

use super::Exit;
use super::peephole::Window;
use super::step::{MEMORY, Step};
use crate::abi::{self, WORD};
use crate::isa::{Access, AluOp, Condition, CountOp, Indexing, Instruction, Register, RelocationKind};
use crate::select::opcode::{Details, FlagUse, Opcode};

const SCRATCH: Register = real(abi::REGISTERS.scratch);

#[inline]
const fn real(register: machine::Register) -> Register {
    Register::new(register.0 as u8)
}

/// `destination = source + value`, for a value that one instruction can hold.
#[inline]
pub(super) fn add(destination: Register, source: Register, value: i32) -> Option<Instruction> {
    Instruction::alu_constant(AluOp::Add, destination, source, value as u32, false).or_else(|| {
        Instruction::alu_constant(AluOp::Sub, destination, source, value.wrapping_neg() as u32, false)
    })
}

pub(super) const fn word_access(
    access: Access,
    register: Register,
    base: Register,
    offset: i32,
    indexing: Indexing,
) -> Instruction {
    Instruction::Memory { access, register, base, offset: offset as i16, indexing }
}

const fn push(register: Register) -> Instruction {
    word_access(Access::StoreWord, register, Register::SP, -WORD, Indexing::PreUpdate)
}

const fn small_add(destination: Register, source: Register, constant: u16) -> Instruction {
    half(AluOp::Add, destination, source, constant, false)
}

const fn half(op: AluOp, destination: Register, source: Register, constant: u16, high: bool) -> Instruction {
    Instruction::AluConstant { op, destination, source, constant, high, set_flags: false }
}

/// Writes the steps of one function.
pub(super) struct Lowerer<'a> {
    placed: Placed<'a>,
    pub(super) out: Window<'a>,
    /// How far `sp` is lowered for the frame.
    size: i32,
    /// Whether `fp` points to the incoming arguments. If not, all is found from `sp`, and `fp` is left alone.
    has_pointer: bool,
    /// Whether the frame stands in the block that is being lowered.
    is_framed: bool,
}

impl<'a> Lowerer<'a> {
    pub(super) fn new(placed: Placed<'a>, out: Window<'a>) -> Self {
        let (frame, needed) = (&placed.function.frame, placed.frame.size);
        // The call has pushed one word onto an aligned stack, and a frame pointer is one more.
        let size = match frame.needs_pointer {
            true => (needed + 2 * WORD as u32).next_multiple_of(GENEROUS_ALIGNMENT) - 2 * WORD as u32,
            false if needed == 0 && !frame.has_calls && !frame.has_objects() => 0,
            false => (needed + WORD as u32).next_multiple_of(GENEROUS_ALIGNMENT) - WORD as u32,
        };
        Self { placed, out, size: size as i32, has_pointer: frame.needs_pointer, is_framed: true }
    }

    #[inline]
    fn emit(&mut self, instruction: Instruction) {
        self.out.push(Step::new(instruction));
    }

    /// The register and offset for `offset` in the frame's layout.
    #[inline]
    fn in_frame(&self, offset: u32) -> (Register, i32) {
        if self.has_pointer {
            (Register::FP, offset as i32 - self.size - 2 * WORD)
        } else {
            (Register::SP, offset as i32)
        }
    }

    #[inline]
    fn on_stack(&self, reference: Reference, offset: i32) -> Option<(Register, i32)> {
        let (base, start) = match reference {
            Reference::Frame(object) => self.in_frame(self.placed.frame.object(object)),
            Reference::Incoming if self.has_pointer => (Register::FP, 0),
            Reference::Incoming => (Register::SP, self.size + WORD),
            Reference::AboveOutgoing => (Register::SP, self.placed.frame.above_outgoing as i32),
            _ => return None,
        };
        Some((base, start.wrapping_add(offset)))
    }

    /// `destination = source + value`, for any value.
    fn add(&mut self, destination: Register, source: Register, value: i32) {
        if let Some(instruction) = add(destination, source, value) {
            return self.emit(instruction);
        }
        // Both halves go the same way, so `sp` never passes its goal.
        let low = value % (1 << 16);
        let halves = [add(destination, source, value - low), add(destination, destination, low)];
        halves.into_iter().flatten().for_each(|half| self.emit(half));
    }

    fn constant(&mut self, destination: Register, reference: Reference, value: i32) {
        let half = |op, source, constant, high| half(op, destination, source, constant, high);
        if let Some((base, offset)) = self.on_stack(reference, value) {
            self.add(destination, base, offset);
        } else if reference != Reference::None {
            self.out.push(Step::new(half(AluOp::Add, Register::ZERO, 0, true)).linked(
                RelocationKind::High16,
                reference,
                value,
            ));
            self.out.push(Step::new(half(AluOp::Or, destination, 0, false)).linked(
                RelocationKind::Low16,
                reference,
                value,
            ));
        } else if let Some(instruction) = Instruction::constant(destination, value as u32) {
            self.emit(instruction);
        } else {
            self.emit(half(AluOp::Add, Register::ZERO, (value >> 16) as u16, true));
            self.emit(half(AluOp::Or, destination, value as u16, false));
        }
    }

    fn memory(&mut self, placed: &machine::Instruction, result: Register) {
        let [base, stored, index] = placed.operands;
        let access = Access::ALL[usize::from(placed.details[0])];
        let (register, indexing) = (if access.is_store() { real(stored) } else { result }, Indexing::Offset);
        let is_linked = matches!(placed.reference, Reference::Global(_));
        let (base, offset) = self
            .on_stack(placed.reference, placed.immediate)
            .unwrap_or((real(base), if is_linked { 0 } else { placed.immediate }));
        let instruction = if index != machine::Register::NONE {
            Instruction::MemoryIndexed {
                access,
                register,
                base,
                op: AluOp::Add,
                index: real(index),
                indexing,
            }
        } else if let Some(near) = Instruction::memory(access, register, base, offset, indexing) {
            near
        } else {
            let address = if access.is_store() { SCRATCH } else { register };
            self.add(address, base, offset);
            word_access(access, register, address, 0, indexing)
        };
        let mut step = Step::new(instruction);
        if is_linked {
            step = step.linked(RelocationKind::Low16, placed.reference, placed.immediate);
        }
        let is_volatile = placed.details[1] != 0;
        self.out.push(Step { writes: step.writes | if is_volatile { MEMORY } else { 0 }, ..step });
    }

    /// The scratch register may be in use here, so a far slot is reached by moving the base for a moment.
    #[inline]
    fn slot(&mut self, access: Access, register: Register, slot: i32) {
        let (base, offset) = self.in_frame(self.placed.frame.slot(slot as u32));
        let far = offset - i32::from(offset as i16);
        if far != 0 && !self.out.take_back_sum(base, -far) {
            self.add(base, base, far);
        }
        self.out.push(Step::new(word_access(access, register, base, offset, Indexing::Offset)).in_slot());
        if far != 0 {
            self.add(base, base, -far);
        }
    }

    /// The jump of a call.
    fn jump_to(callee: Reference) -> Step {
        match callee {
            Reference::None => Step::new(Instruction::copy(Register::PC, real(abi::Places::CALLEE))),
            _ => {
                let jump = Step::new(Instruction::NOP).linked(RelocationKind::Branch25, callee, 0);
                Step { instruction: Instruction::Branch { condition: Condition::True, address: 0 }, ..jump }
            }
        }
    }

    fn enter(&mut self) {
        if self.has_pointer {
            self.out.push(Step::fixed(push(Register::FP)));
            self.out.push(Step::fixed(small_add(Register::FP, Register::SP, 2 * WORD as u16)));
        }
        if self.size != 0 {
            self.add(Register::SP, Register::SP, -self.size);
        }
    }

    /// Puts `sp` and `fp` back as they were on entry.
    fn unwind(&mut self) {
        if self.has_pointer {
            self.add(Register::SP, Register::FP, -2 * WORD);
            self.out.push(Step::fixed(word_access(
                Access::LoadWord,
                Register::FP,
                Register::SP,
                WORD,
                Indexing::PostUpdate,
            )));
        } else if self.size != 0 {
            self.add(Register::SP, Register::SP, self.size);
        }
    }

    fn leave(&mut self) -> Exit {
        if !self.has_pointer && Access::LoadWord.offsets().contains(&self.size) {
            return Exit::Return { frame: self.size };
        }
        self.unwind();
        Exit::Return { frame: 0 }
    }

    /// Lowers a block, and says how it ends unless it goes on to its one successor.
    #[inline]
    pub(super) fn block(&mut self, block: Block) -> Option<Exit> {
        self.is_framed = self.placed.extent.covers(block);
        if self.placed.extent.starts_at(block) {
            self.enter();
        }
        self.placed.allocated.code.instructions(block).iter().fold(None, |_, placed| self.lower(placed))
    }

    #[inline]
    fn lower(&mut self, placed: &machine::Instruction) -> Option<Exit> {
        let (result, first) = (real(placed.result), real(placed.operands[0]));
        if placed.origin != u32::MAX && placed.control() != Some(Control::Enter) {
            self.out.origin = placed.origin;
        }
        match placed.kind {
            Kind::Copy if result == first => {}
            Kind::Copy => self.emit(Instruction::copy(result, first)),
            Kind::Spill => self.slot(Access::StoreWord, first, placed.immediate),
            Kind::Reload => self.slot(Access::LoadWord, result, placed.immediate),
            Kind::Rematerialize => {
                return self.lower_opcode(
                    self.placed.function.recipe(machine::Register(placed.immediate as u32))?,
                    result,
                );
            }
            Kind::Plain | Kind::Tied => return self.lower_opcode(placed, result),
            Kind::Site => return self.lower_site(placed),
        }
        None
    }

    #[inline]
    fn lower_opcode(&mut self, placed: &machine::Instruction, destination: Register) -> Option<Exit> {
        let [left, right, _] = placed.operands.map(real);
        match Opcode::of(placed) {
            Opcode::Alu => {
                let Details { op, condition, flags } = Details::of(placed);
                self.emit(Instruction::Alu {
                    op,
                    destination,
                    left,
                    right,
                    condition,
                    set_flags: flags != FlagUse::Keep,
                });
            }
            Opcode::AluConstant => {
                let Details { op, flags, .. } = Details::of(placed);
                if flags != FlagUse::SetForSign || !self.out.take_sign_from_writer(left) {
                    self.emit(Instruction::alu_constant(
                        op,
                        destination,
                        left,
                        placed.immediate as u32,
                        flags != FlagUse::Keep,
                    )?);
                }
            }
            Opcode::Select => {
                let condition = Details::of(placed).condition;
                self.emit(Instruction::Select { condition, destination, if_true: left, if_false: right });
            }
            Opcode::SetCondition => {
                self.emit(Instruction::SetCondition { condition: Details::of(placed).condition, destination })
            }
            Opcode::Count => {
                let op = CountOp::ALL[usize::from(placed.details[0])];
                self.emit(Instruction::Count { op, destination, source: left, set_flags: false });
            }
            Opcode::Constant => self.constant(destination, placed.reference, placed.immediate),
            // An access takes its offset as signed, which the addend makes up for.
            Opcode::UpperHalf => {
                let upper = Step::new(half(AluOp::Add, destination, Register::ZERO, 0, true));
                self.out.push(upper.linked(
                    RelocationKind::High16,
                    placed.reference,
                    placed.immediate.wrapping_add(1 << 15),
                ));
            }
            Opcode::Memory => self.memory(placed, destination),
            Opcode::Trap => self.out.push(Step::fixed(Instruction::TRAP)),
            Opcode::Branch => return Some(Exit::Branch(Details::of(placed).condition)),
            Opcode::TableJump => {
                let jump = Step::new(Instruction::copy(Register::PC, left));
                return Some(Exit::Away(jump.linked(RelocationKind::None, placed.reference, 0)));
            }
        }
        None
    }

    fn lower_site(&mut self, placed: &machine::Instruction) -> Option<Exit> {
        match placed.control()? {
            Control::Enter => {}
            // The push of the return address fills the jump's own delay slot.
            Control::Call => {
                let jump = Self::jump_to(placed.reference);
                self.out.push(Step::fixed(small_add(Register::RCA, Register::PC, 3 * WORD as u16)));
                self.out.push(Step { link: jump.link, ..Step::fixed(jump.instruction) });
                self.out.push(Step::fixed(push(Register::RCA)));
            }
            Control::Fragment => {
                self.out.push(Step::fixed(Instruction::NOP).linked(RelocationKind::None, placed.reference, 0))
            }
            Control::TailCall => {
                if self.is_framed {
                    self.unwind();
                }
                return Some(Exit::Away(Self::jump_to(placed.reference)));
            }
            Control::Return if self.is_framed => return Some(self.leave()),
            Control::Return => return Some(Exit::Return { frame: 0 }),
        }
        None
    }
}
