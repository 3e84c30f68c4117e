//! Loads, stores and their addressing modes, and what moves or asks about the stack.

use outrigger_codegen::machine::{GENEROUS_ALIGNMENT, Instruction, Reference, Register};
use outrigger_codegen::select::{Base, Select, Word};
use outrigger_ir::{Flags, Op, Result, Value, bail};

use super::Selector;
use super::alu::{self, Operand};
use super::opcode::{self, Address, Details, FlagUse};
use crate::isa::{Access, AluOp};
use crate::{Lanai, abi};

/// The best way for `access` to reach `pointer`.
#[inline]
pub(super) fn address(selector: &mut Selector<'_>, access: Access, pointer: Value) -> Address {
    let (base, offset) = selector.address(pointer);
    let is_near = access.offsets().contains(&offset);
    match base {
        Base::Reference(frame @ Reference::Frame(_)) => Address::Frame(frame, offset),
        Base::Reference(reference) if is_near => {
            Address::Offset(Lanai::constant(selector, reference, 0), offset)
        }
        Base::Value(base)
            if offset == 0 && selector.body[base].op == Op::PtrAdd && selector.use_count(base) <= 2 =>
        {
            let [start, index, _] = selector.body[base].slots;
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

/// `offset` bytes past `base`, for any offset.
fn past(selector: &mut Selector<'_>, access: Access, base: Register, offset: u64) -> Address {
    match access.offsets().contains(&(offset as i32)) {
        true => Address::Offset(base, offset as i32),
        false => Address::Offset(alu::temporary(selector, AluOp::Add, base, offset as i32), 0),
    }
}

fn is_plain(word: Word) -> bool {
    word.size == 4 && word.offset.is_multiple_of(4)
}

/// Stores a word of a result that goes through memory at `base`.
pub(super) fn store_word(selector: &mut Selector<'_>, base: Register, word: Word, mut register: Register) {
    let (access, count) =
        if is_plain(word) { (Access::StoreWord, 1) } else { (Access::StoreByte, word.size) };
    for byte in (0..count).rev() {
        let address = past(selector, access, base, word.offset + u64::from(byte));
        selector.emit(opcode::memory(access, register, address, false));
        if byte > 0 {
            register = alu::temporary(selector, AluOp::Shift, register, -8);
        }
    }
}

/// Loads a word of a result that came through the frame.
pub(super) fn load_word(selector: &mut Selector<'_>, buffer: Reference, word: Word, result: Register) {
    let (access, count) =
        if is_plain(word) { (Access::LoadWord, 1) } else { (Access::LoadByteUnsigned, word.size) };
    let mut gathered = Register::NONE;
    for byte in 0..count {
        let mut loaded = selector.variable();
        selector.emit(opcode::memory(
            access,
            loaded,
            Address::Frame(buffer, word.offset as i32 + byte as i32),
            false,
        ));
        if byte > 0 {
            let (raised, low) =
                (alu::temporary(selector, AluOp::Shift, gathered, 8), Operand::Register(loaded));
            loaded = selector.variable();
            alu::emit(selector, Details::new(AluOp::Or, FlagUse::Keep), loaded, raised, low);
        }
        gathered = loaded;
    }
    selector.emit(Instruction::copy(result, gathered));
}

/// An `alloca` with no fixed place in the frame. Its memory lies above the arguments of later calls.
pub(super) fn allocate(selector: &mut Selector<'_>, alloca: Value) -> Result<()> {
    let (size, alignment) = selector.allocation(alloca);
    let (slack, stack) =
        (alignment.saturating_sub(abi::STACK_ALIGNMENT.into()), u64::from(GENEROUS_ALIGNMENT));
    if size.unwrap_or(0).saturating_add(slack + stack) > i32::MAX as u64 {
        bail!("this `alloca` takes 2 GiB or more, which a 32-bit stack can't hold");
    }
    let size = match size {
        Some(size) => Operand::Number((size + slack).next_multiple_of(stack) as u32),
        None => {
            let bytes = selector.register(selector.body[alloca].slots[0]);
            let padded = alu::temporary(selector, AluOp::Add, bytes, (slack + stack - 1) as i32);
            Operand::Register(alu::temporary(selector, AluOp::And, padded, -(stack as i32)))
        }
    };
    selector.function.frame.needs_pointer = true;
    alu::emit(selector, Details::new(AluOp::Sub, FlagUse::Keep), abi::SP, abi::SP, size);
    // This is no recipe, since `sp` moves on.
    let (result, start) = (selector.result(alloca), selector.variable());
    let lowest = opcode::bare(opcode::Opcode::Constant).with_reference(Reference::AboveOutgoing);
    selector.emit(Instruction {
        result: if slack == 0 { result } else { start },
        ..lowest.with_immediate(slack as i32)
    });
    if slack != 0 {
        alu::emit(
            selector,
            Details::new(AluOp::And, FlagUse::Keep),
            result,
            start,
            Operand::Number(-(alignment as i64) as u32),
        );
    }
    Ok(())
}

/// `stacksave`, `stackrestore`, `frameaddress` and `returnaddress`. Frames are not chained, so those of
/// callers can't be found, and give null.
pub(super) fn stack(selector: &mut Selector<'_>, value: Value) {
    let record = selector.body[value];
    selector.function.frame.needs_pointer |= matches!(record.op, Op::StackRestore | Op::FrameAddress);
    let instruction = match (record.op, record.payload()) {
        (Op::StackRestore, _) => Instruction::copy(abi::SP, selector.register(record.slots[0])),
        (Op::StackSave, _) => Instruction::copy(selector.result(value), abi::SP),
        (Op::FrameAddress, 0) => Instruction::copy(selector.result(value), abi::FP),
        (Op::ReturnAddress, 0) => opcode::memory(
            Access::LoadWord,
            selector.result(value),
            Address::Frame(Reference::Incoming, -abi::WORD),
            false,
        ),
        _ => Instruction::copy(selector.result(value), abi::ZERO),
    };
    selector.emit(instruction);
}
