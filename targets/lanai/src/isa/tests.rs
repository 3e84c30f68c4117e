//! Encodings, and their text in both directions.

use outrigger_codegen::assembly::{assemble, print};
use outrigger_codegen::object::{Object, Section};

use super::*;

/// The words are those of `llvm-mc`.
const SAMPLES: [(&str, u32); 27] = [
    ("nop", 0x0000_0001),
    ("add\t%r12, 0x80050000, %r9", 0x04b1_8005),
    ("and\t%r12, 0xffff8005, %r9", 0x44b0_8005),
    ("sh\t%r3, -31, %r3", 0x718c_ffe1),
    ("sha.f\t%r0, 5, %r9", 0x7483_0005),
    ("mov\t0x5, %r9", 0x0480_0005),
    ("mov\t0xffff, %r3", 0x4185_0000),
    ("mov\t0xffff0000, %r3", 0x0181_ffff),
    ("mov\t0x30004, %r9", 0xf48e_0004),
    ("mov\t%r12, %pc", 0xc130_0000),
    ("subb.f.eq\t%r12, %r13, %r9", 0xc4b3_6b03),
    ("sha\t%r12, %r13, %r9", 0xc4b0_6fc0),
    ("sel.ule\t%r12, %r13, %r9", 0xc4b1_6f01),
    ("leadz\t%r12, %r9", 0xd4b0_0002),
    ("seq\t%r9", 0xe624_0003),
    ("st\t%r9", 0xe024_0002),
    ("ld\t0[%r12], %r9", 0x84b0_0000),
    ("ld\t8[%r12*], %r9", 0x84b1_0008),
    ("st\t%fp, [--%sp]", 0x9293_fffc),
    ("uld.b\t-1[%r12], %r9", 0xf4b3_5bff),
    ("ld.h\t[%r12--], %r9", 0xf4b3_07fe),
    ("ld\t[*%r12 add %r13], %r9", 0xa4b3_6802),
    ("st.b\t%r9, [%r12 add %r13]", 0xb4b2_6804),
    ("ld\t[0x30004], %r9", 0xf48c_0004),
    ("st\t%r0, [0x4]", Instruction::TRAP.encode()),
    ("beq\t0x1fffffc", 0xe7ff_fffd),
    ("bt.r\t8", 0xe100_000a),
];

fn code(words: impl IntoIterator<Item = u32>) -> Object {
    let mut section = Section::new(".text");
    section.bytes = words.into_iter().flat_map(u32::to_be_bytes).collect();
    section.alignment = INSTRUCTION_SIZE;
    let mut object = Object::new(ARCHITECTURE);
    object.add_section(section);
    object
}

fn text(object: &Object) -> String {
    String::from_utf8(print(&Isa, object)).unwrap()
}

#[test]
fn instructions_have_llvms_encodings() {
    for (line, word) in SAMPLES {
        assert_eq!(assemble(&Isa, line.as_bytes()).unwrap(), code([word]), "{line}");
        assert!(text(&code([word])).contains(&format!("\t{line}\n")), "{line}");
    }
}

#[test]
fn any_word_survives_printing() {
    let mut random = fastrand::Rng::with_seed(1);
    // Zeros in the fields are the special cases.
    let words: Vec<_> = (0..100_000)
        .map(|round| random.u32(..) & (random.u32(..) | [0xf000_0000, u32::MAX][round % 2]))
        .collect();
    for instruction in words.iter().filter_map(|&word| Instruction::decode(word)) {
        let word = instruction.encode();
        assert_eq!(Instruction::decode(word).map(Instruction::encode), Some(word));
    }
    let object = code(words);
    assert!(assemble(&Isa, &print(&Isa, &object)).unwrap() == object);
}

#[test]
fn the_other_encoding_of_mov_is_printed_as_a_number() {
    assert!(text(&code([0xf482_0004])).contains("\t.long\t0xf4820004\t! mov\t0x4, %r9\n"));
}

#[test]
fn symbols_in_operands_give_relocations() {
    let cases = [
        ("mov\thi(x+-8), %r3", RelocationKind::High16, 0x0181_0000),
        ("or\t%r3, lo(\"a b\"), %r3", RelocationKind::Low16, 0x518c_0000),
        ("ld\tlo(x)[%r3], %r3", RelocationKind::Low16, 0x818e_0000),
        ("mov\tx+4, %r3", RelocationKind::Address21, 0xf182_0000),
        ("ld\t[x], %r3", RelocationKind::Address21, 0xf180_0000),
        ("bt\t+\"hi\"", RelocationKind::Branch25, 0xe000_0000),
        ("bt\t+\"r3\"", RelocationKind::Branch25, 0xe000_0000),
        (".long\tx", RelocationKind::Word32, 0),
    ];
    for (line, kind, word) in cases {
        let object = assemble(&Isa, line.as_bytes()).unwrap();
        let section = &object.sections[0];
        assert_eq!(
            (section.relocations[0].kind, &section.bytes[..]),
            (kind as u8, &u32::to_be_bytes(word)[..])
        );
        assert!(text(&object).contains(&format!("\t{line}\n")), "{line}");
    }
}

#[test]
fn relocations_fill_their_bits() {
    let filled = (1..=6).map(|number| RelocationKind::from_number(number).unwrap().apply(0, u32::MAX));
    assert!(filled.eq([0x007c_ffff, 0x007c_fffc, 0x01ff_fffc, u32::MAX, 0xffff, 0xffff]));
}

#[test]
fn operands_that_do_not_fit_are_errors_at_their_column() {
    let cases = [
        ("add %r3, 0x12345, %r3", 10),
        ("add.eq %r3, 1, %r3", 13),
        ("add %r3, %r32, %r3", 10),
        ("sh %r3, 32, %r3", 9),
        ("mov 0x12345678, %r3", 5),
        ("ld.b 512[%r3], %r3", 6),
        ("ld 4[%r3++], %r3", 11),
        ("bt 2", 4),
        ("bt 0x2000000", 4),
        ("mul %r3, %r3, %r3", 1),
    ];
    for (line, column) in cases {
        let error = assemble(&Isa, line.as_bytes()).unwrap_err();
        assert_eq!(error.location().line_column, Some((1, column)), "{line}: {error}");
    }
}
