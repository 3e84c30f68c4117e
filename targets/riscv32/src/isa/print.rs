//! Prints an instruction as assembly text.

use bstr::ByteSlice;
use outrigger_codegen::assembly::{Printed, Reference, Text};

use super::format::{Instruction, Op, REGISTER_LETTERS};
use super::relocation::RelocationKind;
use super::spelling::{CALLS, FENCE_LETTERS, SPELLINGS, Spelling, register_name};

fn first(bytes: &[u8]) -> Option<Instruction> {
    Instruction::decode(u32::from_le_bytes(*bytes.first_chunk()?))
}

pub(super) fn instruction(
    text: &mut Text,
    bytes: &[u8],
    reference: Option<Reference<'_>>,
) -> Option<Printed> {
    let instruction = first(bytes)?;
    let function = match reference {
        None => "",
        Some(callee) if callee.kind == RelocationKind::CallPlt as u8 => {
            let pair = [instruction, first(&bytes[4..])?];
            text.push(CALLS.iter().find(|call| call.1 == pair)?.0).push("\t").reference(callee);
            return Some(Printed { size: 8, exact: true, target: None });
        }
        Some(_) if instruction.op == Op::Auipc => return None,
        Some(other) => RelocationKind::of(instruction.op.format().1).filter(|it| it.0 as u8 == other.kind)?.1,
    };
    let fits = |&&(name, pattern, fixed): &&Spelling| {
        let has = |letter: u8| pattern.as_bytes().contains(&letter);
        fixed.op == instruction.op
            && (0..3).all(|slot| {
                has(REGISTER_LETTERS[slot]) || fixed.registers[slot] == instruction.registers[slot]
            })
            && (has(b'i') || has(b'p') || fixed.number == instruction.number && reference.is_none())
            && (name != "li" || reference.is_none())
    };
    let &(name, pattern, _) = SPELLINGS.iter().find(fits)?;
    text.push(name).push(if pattern.is_empty() { "" } else { "\t" });
    for letter in pattern.bytes() {
        match (letter, reference) {
            (b'i', Some(reference)) if function.is_empty() => text.reference(reference),
            (b'i', Some(reference)) => text.push(function).push("(").reference(reference).push(")"),
            (b'i', None) => text.decimal(instruction.number),
            (b'p', _) => fence_set(text, instruction.number >> 4),
            (b'q', _) => fence_set(text, instruction.number & 15),
            _ => match REGISTER_LETTERS.find_byte(letter) {
                Some(slot) => text.push(register_name(instruction.registers[slot])),
                None => text.push([letter]),
            },
        };
    }
    Some(Printed { size: 4, exact: true, target: None })
}

fn fence_set(text: &mut Text, bits: i32) -> &mut Text {
    let letters = (0..4).filter(|place| bits & 8 >> place != 0).map(|place| FENCE_LETTERS[place]);
    text.push(if bits == 0 { vec![b'0'] } else { letters.collect() })
}

/// The relocation that would fill in the jump or branch at the start of `bytes`, and how far it goes.
pub(super) fn local_jump(bytes: &[u8]) -> Option<(u8, i32)> {
    // Few opcodes but theirs have these bits, which spares decoding the rest.
    let jump = bytes.first().filter(|&low| low & 0x60 == 0x60).and_then(|_| first(bytes))?;
    let (kind, function) = RelocationKind::of(jump.op.format().1)?;
    function.is_empty().then_some((kind as u8, jump.number))
}
