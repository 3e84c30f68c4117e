//! Allocated instructions become real ones: frame offsets, constants, calls, and the frame itself.

use outrigger_codegen::backend::Placed;
use outrigger_codegen::emit::{CompiledFunction, Fixup};
use outrigger_codegen::machine::{self, Control, Kind, Reference, Register};
use outrigger_codegen::object::InstructionSet;
use outrigger_ir::Block;

use super::frame::Frame;
use crate::abi::{CALLEE, FP, RA, SCRATCH, SP, ZERO};
use crate::isa::{Field, Instruction, Isa, Op, RelocationKind, far_jump, load_number, split};
use crate::select::opcode::{Choice, Opcode};

/// How a block's own instructions end.
#[derive(Clone, Copy)]
pub(super) enum Exit {
    Plain,
    /// With this branch to its first successor, which is not emitted yet.
    Branch(Instruction),
    /// With a jump through this table.
    Table(u32),
}

/// Writes the code of one function.
pub(super) struct Lowerer<'a> {
    placed: Placed<'a>,
    frame: Frame<'a>,
    pub(super) out: CompiledFunction,
}

#[inline]
fn add_immediate(to: Register, from: Register, number: i32) -> Instruction {
    Instruction::new(Op::Addi, [to, from, ZERO], number)
}

impl<'a> Lowerer<'a> {
    pub(super) fn new(placed: Placed<'a>) -> Self {
        Self { placed, frame: Frame::new(placed), out: CompiledFunction::default() }
    }

    #[inline]
    pub(super) fn offset(&self) -> u32 {
        self.out.code.len() as u32
    }

    #[inline]
    pub(super) fn push(&mut self, instruction: Instruction) {
        self.out.code.extend_from_slice(&instruction.encode().to_le_bytes());
    }

    /// Has the linker fill in the next instruction.
    #[inline]
    fn link(&mut self, kind: RelocationKind, reference: Reference, addend: i32) {
        self.out.fixups.push(Fixup { offset: self.offset(), kind: kind as u8, reference, addend });
    }

    /// `to = from + number`, for any number. A large one is made in `spare`, which must not be `from`.
    fn add(&mut self, to: Register, from: Register, number: i32, spare: Register) {
        if !Field::I.holds(number) {
            load_number(spare, number).for_each(|part| self.push(part));
            self.push(Instruction::new(Op::Add, [to, from, spare], 0));
        } else if to != from || number != 0 {
            self.push(add_immediate(to, from, number));
        }
    }

    fn constant(&mut self, to: Register, reference: Reference, number: i32) {
        if let Some((base, offset)) = self.frame.find(reference, number) {
            self.add(to, base, offset, to);
        } else if reference == Reference::None {
            load_number(to, number).for_each(|part| self.push(part));
        } else {
            self.link(RelocationKind::High20, reference, number);
            self.push(Instruction::new(Op::Lui, [to, ZERO, ZERO], 0));
            self.link(RelocationKind::Low12I, reference, number);
            self.push(add_immediate(to, to, 0));
        }
    }

    /// Loads or stores `register` at any offset. A far store goes through `spare`.
    #[inline]
    fn access(&mut self, op: Op, register: Register, (mut base, offset): (Register, i32), spare: Register) {
        let (high, low) = split(offset);
        if high != 0 {
            let spare = if op.is_store() { spare } else { register };
            self.push(Instruction::new(Op::Lui, [spare, ZERO, ZERO], high));
            self.push(Instruction::new(Op::Add, [spare, spare, base], 0));
            base = spare;
        }
        self.push(Instruction::new(
            op,
            if op.is_store() { [ZERO, base, register] } else { [register, base, ZERO] },
            low,
        ));
    }

    fn make_frame(&mut self) {
        let Frame { first_step, size, has_pointer, .. } = self.frame;
        self.add(SP, SP, -first_step, SCRATCH);
        self.frame
            .saves()
            .for_each(|(saved, offset)| self.access(Op::Sw, saved, (SP, first_step + offset), SCRATCH));
        if has_pointer {
            self.add(FP, SP, first_step, SCRATCH);
        }
        self.add(SP, SP, first_step.wrapping_sub(size), SCRATCH);
    }

    fn take_down_frame(&mut self) {
        let first_step = self.frame.first_step;
        let (base, offset) = self.frame.incoming(-first_step);
        self.add(SP, base, offset, SCRATCH);
        self.frame
            .saves()
            .for_each(|(saved, offset)| self.access(Op::Lw, saved, (SP, first_step + offset), SCRATCH));
        self.add(SP, SP, first_step, SCRATCH);
    }

    /// Jumps to a function, and leaves the address to come back to in `link`.
    fn call(&mut self, callee: Reference, link: Register, through: Register) {
        if callee == Reference::None {
            return self.push(Instruction::new(Op::Jalr, [link, CALLEE, ZERO], 0));
        }
        self.link(RelocationKind::CallPlt, callee, 0);
        far_jump(link, through).into_iter().for_each(|half| self.push(half));
    }

    /// Whether `block` runs with no frame to take down.
    pub(super) fn is_frameless(&self, block: Block) -> bool {
        self.frame.size == 0 || !self.placed.extent.covers(block)
    }

    pub(super) fn block(&mut self, block: Block) -> Exit {
        if self.placed.has_lines {
            self.out.note_origin(u32::MAX);
        }
        if self.placed.extent.starts_at(block) {
            self.make_frame();
        }
        let mut exit = Exit::Plain;
        for placed in self.placed.allocated.code.instructions(block) {
            if self.placed.has_lines && placed.origin != u32::MAX && placed.control() != Some(Control::Enter)
            {
                self.out.note_origin(placed.origin);
            }
            match placed.kind {
                Kind::Plain | Kind::Tied => exit = self.lower(placed, placed.result),
                Kind::Copy => self.add(placed.result, placed.operands[0], 0, SCRATCH),
                // The scratch register may be in use here.
                Kind::Spill => self.access(Op::Sw, placed.operands[0], self.frame.slot(placed.immediate), RA),
                Kind::Reload => self.access(Op::Lw, placed.result, self.frame.slot(placed.immediate), RA),
                Kind::Rematerialize => {
                    let recipe = self.placed.function.recipe(Register(placed.immediate as u32));
                    recipe.inspect(|recipe| _ = self.lower(recipe, placed.result));
                }
                Kind::Site => self.site(placed, block),
            }
        }
        exit
    }

    fn site(&mut self, placed: &machine::Instruction, block: Block) {
        if matches!(placed.control(), Some(Control::Return | Control::TailCall)) && !self.is_frameless(block)
        {
            self.take_down_frame();
        }
        match (placed.control(), placed.reference) {
            (Some(Control::Call), callee) => self.call(callee, RA, RA),
            (Some(Control::TailCall), callee) => self.call(callee, ZERO, CALLEE),
            (Some(Control::Return), _) => self.push(Instruction::new(Op::Jalr, [ZERO, RA, ZERO], 0)),
            (_, Reference::Fragment(fragment)) => {
                self.out.add_fragment(&self.placed.function.fragments[fragment as usize], Isa.nop());
            }
            _ => {}
        }
    }

    #[inline]
    fn lower(&mut self, placed: &machine::Instruction, result: Register) -> Exit {
        let or_zero = |register: Register| if register.is_physical() { register } else { ZERO };
        let (op, result, [first, second, third]) =
            (Op::numbered(placed.details[0]), or_zero(result), placed.operands.map(or_zero));
        let (reference, number) = (placed.reference, placed.immediate);
        match Opcode::of(placed) {
            Opcode::Real if reference == Reference::None => {
                self.push(Instruction::new(op, [result, first, second], number))
            }
            Opcode::Real if let Some(place) = self.frame.find(reference, number) => {
                self.access(op, if op.is_store() { second } else { result }, place, SCRATCH);
            }
            Opcode::Real => {
                RelocationKind::of(op.format().1).inspect(|&(kind, _)| self.link(kind, reference, number));
                self.push(Instruction::new(op, [result, first, second], 0));
            }
            Opcode::Constant => self.constant(result, reference, number),
            Opcode::Select => {
                let Choice { compared, sets_number } = Choice::unpack(placed.details[1]);
                let [left, right] = compared.map(|position| [first, second, third, ZERO][position]);
                self.push(Instruction::new(op, [ZERO, left, right], 8));
                self.push(add_immediate(result, if sets_number { ZERO } else { second }, number));
            }
            Opcode::ReturnAddress => {
                // It is the first register that is saved.
                let place = self.frame.saves().next().map(|(_, offset)| self.frame.incoming(offset));
                place.inspect(|&place| self.access(Op::Lw, result, place, SCRATCH));
            }
            Opcode::Branch => return Exit::Branch(Instruction::new(op, [ZERO, first, second], 0)),
            Opcode::TableJump => {
                self.push(Instruction::new(Op::Jalr, [ZERO, first, ZERO], 0));
                if let Reference::Table(table) = reference {
                    return Exit::Table(table);
                }
            }
        }
        Exit::Plain
    }
}
