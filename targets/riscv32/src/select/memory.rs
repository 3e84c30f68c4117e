//! Loads, stores and their one addressing mode.

use outrigger_codegen::machine::{Instruction, Reference, Register};
use outrigger_codegen::select::{Address, Base, Operand, Transfer};
use outrigger_ir::{Op as Ir, Value};

use super::opcode::Opcode;
use super::{Selector, alu};
use crate::isa::{Field, Op, split};

/// Where a load or store goes: a base, plus an offset, plus the low bits of a symbol's address. For a place in
/// the frame there is no base.
pub(super) struct Place(Register, i32, Reference);

impl Place {
    /// Loads or stores `register`.
    #[inline]
    pub(super) fn make(self, op: Op, register: Register) -> Instruction {
        let Self(base, offset, reference) = self;
        let access = match op.is_store() {
            true => Opcode::Real.make(op, Register::NONE, [base, register]),
            false => Opcode::Real.make(op, register, [base]),
        };
        access.with_immediate(offset).with_reference(reference)
    }
}

/// A register with the upper bits of a symbol's address plus `offset`.
fn upper(selector: &mut Selector<'_>, symbol: Reference, offset: i32) -> Register {
    // They are the same for all offsets within the symbol's alignment, so those share a register.
    let alignment = match symbol {
        Reference::Global(global) => selector.module.globals[global].align.bytes().unwrap_or(1).min(2048),
        _ => 1,
    };
    let upper = Opcode::Real.make(Op::Lui, Register::NONE, []).with_reference(symbol);
    selector.recipe(upper.with_immediate(offset & -(alignment as i32)))
}

/// The place that lies `index` bytes past a symbol and an offset.
pub(super) fn indexed(selector: &mut Selector<'_>, symbol: Reference, offset: i32, index: Register) -> Place {
    let upper = upper(selector, symbol, offset);
    Place(alu::temporary(selector, Op::Add, upper, Operand::Register(index)), offset, symbol)
}

/// The best way to reach `pointer`.
#[inline]
fn place(selector: &mut Selector<'_>, pointer: Value) -> Place {
    match selector.address(pointer) {
        (Base::Reference(frame @ Reference::Frame(_)), offset) => Place(Register::NONE, offset, frame),
        (Base::Reference(Reference::None), address) => {
            let low = split(address).1;
            Place(selector.constant(address.wrapping_sub(low) as u32), low, Reference::None)
        }
        (Base::Reference(symbol), offset) => Place(upper(selector, symbol, offset), offset, symbol),
        (Base::Value(base), offset)
            if let (Ir::PtrAdd, [start, index, _]) = (selector.body[base].op, selector.body[base].slots)
                && let (Base::Reference(symbol @ Reference::Global(_)), first) = selector.address(start)
                && selector.use_count(pointer) == 1
                && selector.is_foldable(base) =>
        {
            let index = selector.register(index);
            indexed(selector, symbol, first.wrapping_add(offset), index)
        }
        (Base::Value(base), offset) if Field::I.holds(offset) => {
            Place(selector.register(base), offset, Reference::None)
        }
        (Base::Value(base), offset) => {
            let base = selector.register(base);
            past(selector, base, offset)
        }
    }
}

/// The place that lies `offset` bytes past `base`, for any offset.
fn past(selector: &mut Selector<'_>, mut base: Register, offset: i32) -> Place {
    let low = split(offset).1;
    if low != offset {
        base = alu::temporary(selector, Op::Add, base, Operand::Number(offset.wrapping_sub(low) as u32));
    }
    Place(base, low, Reference::None)
}

pub(super) fn access(selector: &mut Selector<'_>, value: Value) {
    let record = selector.body[value];
    let op = match (record.op, record.payload()) {
        (Ir::Load, _) => Op::Lw,
        (Ir::LoadZExt, 8) => Op::Lbu,
        (Ir::LoadZExt, _) => Op::Lhu,
        (Ir::LoadSExt, 8) => Op::Lb,
        (Ir::LoadSExt, _) => Op::Lh,
        (Ir::StoreTrunc, 8) => Op::Sb,
        (Ir::StoreTrunc, _) => Op::Sh,
        _ => Op::Sw,
    };
    let (register, pointer) = match op.is_store() {
        true => (selector.register(record.slots[0]), record.slots[1]),
        false => (selector.result(value), record.slots[0]),
    };
    let access = place(selector, pointer).make(op, register);
    selector.emit(access);
}

pub(super) fn transfer(
    selector: &mut Selector<'_>,
    transfer: Transfer,
    register: Register,
    address: Address,
) -> Instruction {
    let op = match transfer {
        Transfer::LoadWord => Op::Lw,
        Transfer::LoadByte => Op::Lbu,
        Transfer::StoreWord => Op::Sw,
        Transfer::StoreByte => Op::Sb,
    };
    match address {
        Address::Frame(reference, offset) => Place(Register::NONE, offset, reference).make(op, register),
        Address::Offset(base, offset) => past(selector, base, offset).make(op, register),
    }
}

pub(super) fn start_variadic(selector: &mut Selector<'_>, start: Value) {
    let first = selector.unnamed_arguments();
    let store = place(selector, selector.body[start].slots[0]).make(Op::Sw, first);
    selector.emit(store);
}
