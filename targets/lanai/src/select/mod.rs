//! Instruction selection for Lanai.

mod alu;
mod condition;
mod inline_asm;
mod memory;
pub(crate) mod opcode;

use outrigger_codegen::assembly::Syntax;
use outrigger_codegen::machine::{Instruction, Reference, Register, RegisterFile};
use outrigger_codegen::select::{self, Operand, Select, Test, Transfer};
use outrigger_ir::{Op, Result, Value};

use self::opcode::{Address, Details, Opcode};
use crate::isa::{Access, AluOp, CountOp, Isa};
use crate::{Lanai, abi};

type Selector<'a> = outrigger_codegen::select::Selector<'a, Lanai>;

impl Select for Lanai {
    const REGISTERS: RegisterFile = abi::REGISTERS;
    const SYNTAX: &'static dyn Syntax = &Isa;
    const CONSTANT: Instruction = Instruction::bare(Opcode::Constant as u8);

    type Convention = abi::Places;
    type Assembly = Isa;

    #[inline]
    fn fixed_register(number: i32) -> Option<Register> {
        match number {
            0 => Some(abi::ZERO),
            -1 => Some(abi::ONES),
            _ => None,
        }
    }

    fn compute(selector: &mut Selector<'_>, op: Op, result: Register, left: Register, right: Operand) {
        alu::compute(selector, op, result, left, right);
    }

    fn transfer(
        selector: &mut Selector<'_>,
        transfer: Transfer,
        register: Register,
        address: select::Address,
    ) -> Instruction {
        memory::transfer(selector, transfer, register, address)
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
            Op::ReturnAddress => memory::return_address(selector, value),
            Op::VaStart => memory::start_variadic(selector, value),
            Op::Trap => selector.emit(Instruction::bare(Opcode::Trap as u8)),
            _ => return selector.unknown(value),
        }
        Ok(())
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
        let (start, target) = (selector.reference(Reference::Table(table), 0), selector.variable());
        let offset = alu::temporary(selector, AluOp::Shift, index, 2);
        selector.emit(opcode::memory(Access::LoadWord, target, Address::Indexed(start, offset), false));
        let jump = Instruction::new(Opcode::TableJump as u8, Register::NONE, [target]);
        selector.emit(jump.with_reference(Reference::Table(table)));
    }
}
