//! Instruction selection for Lanai.

mod alu;
mod call;
mod condition;
mod inline_asm;
mod memory;
pub(crate) mod opcode;
mod register;

use outrigger_codegen::machine::{Instruction, Reference, Register};
use outrigger_codegen::select::{Select, Test};
use outrigger_ir::{Op, Result, Value};

use self::alu::Operand;
use self::opcode::{Address, Details, FlagUse, Opcode};
use crate::isa::{Access, AluOp, CountOp};
use crate::{Lanai, abi};

type Selector<'a> = outrigger_codegen::select::Selector<'a, Lanai>;

impl Select for Lanai {
    const STACK_ALIGNMENT: u32 = abi::STACK_ALIGNMENT;

    #[inline]
    fn constant(selector: &mut Selector<'_>, reference: Reference, offset: i32) -> Register {
        match (reference, offset) {
            (Reference::None, 0) => abi::ZERO,
            (Reference::None, -1) => abi::ONES,
            _ => selector
                .recipe(opcode::bare(Opcode::Constant).with_reference(reference).with_immediate(offset)),
        }
    }

    fn add_constant(selector: &mut Selector<'_>, result: Register, register: Register, offset: i32) {
        alu::emit(
            selector,
            Details::new(AluOp::Add, FlagUse::Keep),
            result,
            register,
            Operand::Number(offset as u32),
        );
    }

    fn begin(selector: &mut Selector<'_>) {
        call::begin(selector);
    }

    fn enter(selector: &mut Selector<'_>) {
        call::enter(selector);
    }

    #[inline]
    fn instruction(selector: &mut Selector<'_>, value: Value) -> Result<()> {
        let record = selector.body[value];
        match record.op {
            Op::Add | Op::PtrAdd | Op::Sub | Op::And | Op::Or | Op::Xor => alu::binary(selector, value),
            Op::Shl | Op::LShr | Op::AShr => alu::shift(selector, value),
            Op::SExt | Op::SExtInReg => alu::extend_sign(selector, value),
            Op::Ctpop => alu::count(selector, value, CountOp::Ones),
            Op::Ctlz => alu::count(selector, value, CountOp::LeadingZeros),
            Op::Cttz => alu::count(selector, value, CountOp::TrailingZeros),
            Op::AddWithCarry | Op::SubWithBorrow => condition::with_carry(selector, value),
            Op::ICmp | Op::Carry | Op::LessWithBorrow => condition::materialize(selector, value),
            Op::Select => condition::select(selector, value),
            Op::Load | Op::LoadZExt | Op::LoadSExt | Op::Store | Op::StoreTrunc => {
                memory::access(selector, value)
            }
            Op::Alloca => memory::allocate(selector, value)?,
            Op::StackSave | Op::StackRestore | Op::FrameAddress | Op::ReturnAddress => {
                memory::stack(selector, value)
            }
            Op::VaStart => call::start_variadic(selector, value),
            Op::Call | Op::CallBr => call::call(selector, value)?,
            Op::Ret | Op::RetVoid => call::leave(selector, value),
            Op::Trap => selector.emit(opcode::bare(Opcode::Trap)),
            _ => return selector.unknown(value),
        }
        Ok(())
    }

    fn tail_call(selector: &mut Selector<'_>, call: Value) -> bool {
        call::tail_call(selector, call)
    }

    fn branch(selector: &mut Selector<'_>, test: Test) {
        let condition = match test {
            Test::Value(value) => condition::test(selector, value),
            Test::Compare(predicate, left, right) => {
                condition::compare(selector, predicate, left, Operand::Number(right))
            }
        };
        selector.emit(Details::on(condition).make(Opcode::Branch, Register::NONE, []));
    }

    fn table_jump(selector: &mut Selector<'_>, table: u32, index: Register) {
        let (start, target) = (Self::constant(selector, Reference::Table(table), 0), selector.variable());
        let offset = alu::temporary(selector, AluOp::Shift, index, 2);
        selector.emit(opcode::memory(Access::LoadWord, target, Address::Indexed(start, offset), false));
        let jump = Instruction::new(Opcode::TableJump as u8, Register::NONE, [target]);
        selector.emit(jump.with_reference(Reference::Table(table)));
    }
}
