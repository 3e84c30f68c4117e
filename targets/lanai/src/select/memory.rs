//! Loads, stores and their addressing modes.

use outrigger_codegen::machine::{Instruction, Reference, Register};
use outrigger_codegen::select::{self, Base, Transfer};
use outrigger_ir::{Flags, Op, Value};

use super::opcode::{self, Address, Opcode};
use super::{Selector, alu};
use crate::abi::WORD;
use crate::isa::{Access, AluOp};

/// The best way for `access` to reach `pointer`.
#[inline]
fn address(selector: &mut Selector<'_>, access: Access, pointer: Value) -> Address {
    let (base, offset) = selector.address(pointer);
    let is_near = access.offsets().contains(&offset);
    match base {
        Base::Reference(frame @ Reference::Frame(_)) => Address::Frame(frame, offset),
        Base::Reference(global @ Reference::Global(_)) if access.size() == 4 => {
            let upper =
                Instruction::bare(Opcode::UpperHalf as u8).with_reference(global).with_immediate(offset);
            Address::LowerHalf(selector.recipe(upper), global, offset)
        }
        Base::Reference(reference) if is_near => Address::Offset(selector.reference(reference, 0), offset),
        Base::Value(base)
            if offset == 0
                && selector.body[base].op == Op::PtrAdd
                && selector.use_count(base) <= 2
                && let [start, index, _] = selector.body[base].slots
                && selector.number(index).is_none() =>
        {
            Address::Indexed(selector.register(start), selector.register(index))
        }
        Base::Value(base) if is_near => Address::Offset(selector.register(base), offset),
        _ => Address::Offset(selector.register(pointer), 0),
    }
}

pub(super) fn access(selector: &mut Selector<'_>, value: Value) {
    let record = selector.body[value];
    let access = match (record.op, record.payload()) {
        (Op::Load, _) => Access::LoadWord,
        (Op::LoadZExt, 8) => Access::LoadByteUnsigned,
        (Op::LoadZExt, _) => Access::LoadHalfUnsigned,
        (Op::LoadSExt, 8) => Access::LoadByte,
        (Op::LoadSExt, _) => Access::LoadHalf,
        (Op::StoreTrunc, 8) => Access::StoreByte,
        (Op::StoreTrunc, _) => Access::StoreHalf,
        _ => Access::StoreWord,
    };
    let (register, pointer) = match access.is_store() {
        true => (selector.register(record.slots[0]), record.slots[1]),
        false => (selector.result(value), record.slots[0]),
    };
    let address = address(selector, access, pointer);
    selector.emit(opcode::memory(access, register, address, record.flags.contains(Flags::VOLATILE)));
}

pub(super) fn transfer(
    selector: &mut Selector<'_>,
    transfer: Transfer,
    register: Register,
    address: select::Address,
) -> Instruction {
    let access = match transfer {
        Transfer::LoadWord => Access::LoadWord,
        Transfer::LoadByte => Access::LoadByteUnsigned,
        Transfer::StoreWord => Access::StoreWord,
        Transfer::StoreByte => Access::StoreByte,
    };
    let address = match address {
        select::Address::Frame(reference, offset) => Address::Frame(reference, offset),
        select::Address::Offset(base, offset) if base.is_physical() || access.offsets().contains(&offset) => {
            Address::Offset(base, offset)
        }
        select::Address::Offset(base, far) => {
            Address::Offset(alu::temporary(selector, AluOp::Add, base, far), 0)
        }
    };
    opcode::memory(access, register, address, false)
}

/// The call has pushed it just below the arguments.
pub(super) fn return_address(selector: &mut Selector<'_>, value: Value) {
    let result = selector.result(value);
    selector.transfer(Transfer::LoadWord, result, select::Address::Frame(Reference::Incoming, -WORD));
}

pub(super) fn start_variadic(selector: &mut Selector<'_>, start: Value) {
    let first = selector.unnamed_arguments();
    let list = address(selector, Access::StoreWord, selector.body[start].slots[0]);
    selector.emit(opcode::memory(Access::StoreWord, first, list, false));
}
