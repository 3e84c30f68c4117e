//! What moves the stack pointer or asks about the stack.

use outrigger_ir::{Op, Result, Value, bail};

use super::{Convention, Operand, Select, Selector};
use crate::machine::{GENEROUS_ALIGNMENT, Instruction, Reference};

impl<T: Select> Selector<'_, T> {
    /// Has the frame keep the return address, as that of a function that calls does.
    pub fn keep_return_address(&mut self) {
        self.function.frame.has_calls = true;
    }

    /// An `alloca` with no fixed place in the frame. Its memory lies above the arguments of later calls.
    pub(super) fn allocate(&mut self, alloca: Value) -> Result<()> {
        let (size, alignment) = self.allocation(alloca);
        let slack = alignment.saturating_sub(T::Convention::STACK_ALIGNMENT.into());
        let (step, pointer) = (u64::from(GENEROUS_ALIGNMENT), T::Convention::STACK_POINTER);
        if size.unwrap_or(0).saturating_add(slack + step) > i32::MAX as u64 {
            bail!("this `alloca` takes 2 GiB or more, which a 32-bit stack can't hold");
        }
        let size = match size {
            Some(size) => Operand::Number((size + slack).next_multiple_of(step) as u32),
            None => {
                let bytes = self.register(self.body[alloca].slots[0]);
                let padded = self.temporary(Op::Add, bytes, Operand::Number((slack + step - 1) as u32));
                Operand::Register(self.temporary(
                    Op::And,
                    padded,
                    Operand::Number(step.wrapping_neg() as u32),
                ))
            }
        };
        self.function.frame.needs_pointer = true;
        T::compute(self, Op::Sub, pointer, pointer, size);
        // This is no recipe, since the stack pointer moves on.
        let (result, start) = (self.result(alloca), self.variable());
        let lowest = T::CONSTANT.with_reference(Reference::AboveOutgoing).with_immediate(slack as i32);
        self.emit(Instruction { result: if slack == 0 { result } else { start }, ..lowest });
        if slack != 0 {
            T::compute(self, Op::And, result, start, Operand::Number(alignment.wrapping_neg() as u32));
        }
        Ok(())
    }

    /// `stacksave`, `stackrestore` and `frameaddress`, and `returnaddress` of a caller. Frames are not chained,
    /// so those of callers can't be found, and give null.
    pub(super) fn stack(&mut self, value: Value) {
        let record = self.body[value];
        self.function.frame.needs_pointer |= matches!(record.op, Op::StackRestore | Op::FrameAddress);
        let (to, from) = match (record.op, record.payload()) {
            (Op::StackRestore, _) => (T::Convention::STACK_POINTER, self.register(record.slots[0])),
            (Op::StackSave, _) => (self.result(value), T::Convention::STACK_POINTER),
            (Op::FrameAddress, 0) => (self.result(value), T::Convention::FRAME_POINTER),
            _ => (self.result(value), self.constant(0)),
        };
        self.emit(Instruction::copy(to, from));
    }
}
