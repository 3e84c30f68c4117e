//! Reads an instruction from assembly text.

use bstr::ByteSlice;
use outrigger_codegen::assembly::{Assembler, Cursor, Expression};
use outrigger_codegen::machine::Register;
use outrigger_ir::{Result, error};

use super::format::{Instruction, Op, REGISTER_LETTERS, load_number};
use super::relocation::RelocationKind;
use super::spelling::{CALLS, FENCE_LETTERS, SPELLINGS, Spelling, register_named};
use crate::abi::ZERO;

/// An operand that a relocation fills in.
type Address = Option<(RelocationKind, Expression)>;

pub(super) fn instruction(mnemonic: &[u8], assembler: &mut Assembler<'_>) -> Result<()> {
    let mnemonic = mnemonic.to_ascii_lowercase();
    if let Some((_, pair)) = CALLS.iter().find(|call| call.0.as_bytes() == mnemonic) {
        let callee = assembler.expression()?;
        let bytes = pair.map(|half| half.encode().to_le_bytes());
        return assembler
            .emit_instruction(bytes.as_flattened(), Some((RelocationKind::CallPlt as u8, callee)));
    }
    if matches!(&*mnemonic, b"li" | b"la" | b"lla") {
        return load(assembler);
    }
    // Of the spellings that fail, the one with the longest pattern says what is wrong.
    let (start, mut failure) = (assembler.cursor, None);
    for spelling in SPELLINGS.iter().filter(|spelling| spelling.0.as_bytes() == mnemonic) {
        assembler.cursor = start;
        match operands(spelling, assembler) {
            Ok((instruction, address)) => return emit(assembler, instruction, address),
            Err(error) if failure.as_ref().is_some_and(|&(length, _)| length > spelling.1.len()) => {
                drop(error)
            }
            Err(error) => failure = Some((spelling.1.len(), error)),
        }
    }
    Err(failure.map_or_else(|| error!("RV32IM has no instruction `{}`", mnemonic.as_bstr()), |it| it.1))
}

fn emit(assembler: &mut Assembler<'_>, instruction: Instruction, address: Address) -> Result<()> {
    let address = address.map(|(kind, expression)| (kind as u8, expression));
    assembler.emit_instruction(&instruction.encode().to_le_bytes(), address)
}

/// Any number or address. Code is not position-independent, so an address is made as a number is.
fn load(assembler: &mut Assembler<'_>) -> Result<()> {
    let (to, ()) = (register(&mut assembler.cursor)?, assembler.cursor.expect(",")?);
    let (start, value) = (assembler.cursor, assembler.expression()?);
    let Some(number) = value.constant() else {
        emit(
            assembler,
            Instruction::new(Op::Lui, [to, ZERO, ZERO], 0),
            Some((RelocationKind::High20, value)),
        )?;
        return emit(
            assembler,
            Instruction::new(Op::Addi, [to, to, ZERO], 0),
            Some((RelocationKind::Low12I, value)),
        );
    };
    let number = word(number).ok_or_else(|| start.error("this number doesn't fit in 32 bits"))?;
    load_number(to, number).try_for_each(|part| emit(assembler, part, None))
}

fn word(number: i64) -> Option<i32> {
    (i64::from(i32::MIN)..=i64::from(u32::MAX)).contains(&number).then_some(number as i32)
}

fn is_at_register(mut cursor: Cursor<'_>) -> bool {
    cursor.word().and_then(register_named).is_some()
}

fn register(cursor: &mut Cursor<'_>) -> Result<Register> {
    let start = *cursor;
    cursor.word().and_then(register_named).ok_or_else(|| start.error("expected a register"))
}

fn operands(
    &(_, pattern, mut instruction): &Spelling,
    assembler: &mut Assembler<'_>,
) -> Result<(Instruction, Address)> {
    let mut address = None;
    for (position, letter) in pattern.bytes().enumerate() {
        let mut ahead = assembler.cursor;
        match letter {
            b' ' => {}
            b'i' if pattern.contains('(') && ahead.eat("(") && is_at_register(ahead) => {}
            b'i' => address = number(&mut instruction, assembler)?,
            b'p' | b'q' => instruction.number = instruction.number << 4 | fence_set(&mut assembler.cursor)?,
            _ => match REGISTER_LETTERS.find_byte(letter) {
                Some(slot) => instruction.registers[slot] = register(&mut assembler.cursor)?,
                None => assembler.cursor.expect(&pattern[position..=position])?,
            },
        }
    }
    match assembler.cursor.at_statement_end() {
        true => Ok((instruction, address)),
        false => Err(assembler.cursor.error("expected the end of the line")),
    }
}

/// Reads the instruction's number, or what a relocation makes it from.
fn number(instruction: &mut Instruction, assembler: &mut Assembler<'_>) -> Result<Address> {
    let (start, field) = (assembler.cursor, instruction.op.format().1);
    let relocation = RelocationKind::of(field).filter(|_| instruction.op != Op::Auipc);
    if let Some((kind, function)) = relocation
        && !function.is_empty()
        && assembler.cursor.eat(function)
    {
        let ((), value, ()) =
            (assembler.cursor.expect("(")?, assembler.expression()?, assembler.cursor.expect(")")?);
        return Ok(Some((kind, value)));
    }
    if start.peek() == b'%' || is_at_register(start) {
        return Err(start
            .error("expected a number")
            .with_help("of the parts of an address, `%hi` and `%lo` are known"));
    }
    let value = assembler.expression()?;
    match (value.constant(), relocation) {
        (Some(number), _) if let Some(number) = word(number).filter(|&number| field.holds(number)) => {
            instruction.number = number;
            Ok(None)
        }
        (Some(number), _) => {
            Err(start.error(format!("`{}` can't hold the number {number}", instruction.op.name())))
        }
        (None, Some((kind, ""))) => Ok(Some((kind, value))),
        (None, _) => Err(start.error("expected a number that is known here")),
    }
}

fn fence_set(cursor: &mut Cursor<'_>) -> Result<i32> {
    if cursor.eat("0") {
        return Ok(0);
    }
    let start = *cursor;
    let bits = |letters: &[u8]| {
        letters.iter().try_fold(0, |bits, &it| Some(bits | 8 >> FENCE_LETTERS.find_byte(it)?))
    };
    cursor.word().and_then(bits).ok_or_else(|| start.error("expected some of the letters `iorw`"))
}
