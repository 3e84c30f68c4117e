//! Instruction selection for RV32IM.

mod alu;
mod condition;
mod inline_asm;
mod memory;
pub(crate) mod opcode;

use outrigger_codegen::assembly::Syntax;
use outrigger_codegen::machine::{Instruction, Reference, Register, RegisterFile};
use outrigger_codegen::select::{Address, Operand, Select, Test, Transfer};
use outrigger_ir::{Op as Ir, Result, Value};

use self::opcode::Opcode;
use crate::isa::{Isa, Op};
use crate::{Riscv32, abi};

type Selector<'a> = outrigger_codegen::select::Selector<'a, Riscv32>;

impl Select for Riscv32 {
    const REGISTERS: RegisterFile = abi::REGISTERS;
    const SYNTAX: &'static dyn Syntax = &Isa;
    const CONSTANT: Instruction = Instruction::bare(Opcode::Constant as u8);

    type Convention = abi::Places;
    type Assembly = Isa;

    #[inline]
    fn fixed_register(number: i32) -> Option<Register> {
        (number == 0).then_some(abi::ZERO)
    }

    fn compute(selector: &mut Selector<'_>, op: Ir, result: Register, left: Register, right: Operand) {
        alu::emit(selector, alu::direct(op).unwrap_or(Op::Add), result, left, right);
    }

    fn transfer(
        selector: &mut Selector<'_>,
        transfer: Transfer,
        register: Register,
        address: Address,
    ) -> Instruction {
        memory::transfer(selector, transfer, register, address)
    }

    #[inline]
    fn instruction(selector: &mut Selector<'_>, value: Value) -> Result<()> {
        match selector.body[value].op {
            Ir::Load | Ir::LoadZExt | Ir::LoadSExt | Ir::Store | Ir::StoreTrunc => {
                memory::access(selector, value)
            }
            op if let Some(op) = alu::direct(op) => alu::binary(selector, op, value),
            Ir::SExt | Ir::SExtInReg => alu::extend_sign(selector, value),
            Ir::ICmp => condition::materialize(selector, value),
            Ir::Select => condition::select(selector, value),
            Ir::VaStart => memory::start_variadic(selector, value),
            Ir::ReturnAddress => {
                selector.keep_return_address();
                let result = selector.result(value);
                selector.emit(
                    Instruction::new(Opcode::ReturnAddress as u8, result, [])
                        .with_reference(Reference::Incoming),
                );
            }
            // Whatever the fence orders, this orders all reads and writes.
            Ir::Fence => selector.emit(Opcode::Real.make(Op::Fence, Register::NONE, []).with_immediate(0x33)),
            Ir::Trap => selector.emit(Opcode::Real.make(Op::Unimp, Register::NONE, [])),
            _ => return selector.unknown(value),
        }
        Ok(())
    }

    fn branch(selector: &mut Selector<'_>, test: Test) {
        let (op, compared) = match test {
            Test::Value(value) => condition::test(selector, value),
            Test::Compare(predicate, left, right) => {
                condition::compare(selector, predicate, left, Operand::Number(right))
            }
        };
        selector.emit(Opcode::Branch.make(op, Register::NONE, compared));
    }

    fn table_jump(selector: &mut Selector<'_>, table: u32, index: Register) {
        let (table, target) = (Reference::Table(table), selector.variable());
        let offset = alu::temporary(selector, Op::Sll, index, Operand::Number(2));
        let entry = memory::indexed(selector, table, 0, offset);
        selector.emit(entry.make(Op::Lw, target));
        selector
            .emit(Instruction::new(Opcode::TableJump as u8, Register::NONE, [target]).with_reference(table));
    }
}
