//! The assembler and the printer, on a toy machine.

use std::collections::BTreeSet;

use super::*;
use crate::object::*;

/// A little-endian machine with `nop`, and `jump` to an address of 16 bits.
pub(crate) struct Toy;

const WORD: u8 = 1;
const JUMP: u8 = 2;
const JUMP_BYTES: [u8; 4] = [0, 0, 0, 0xb0];

impl InstructionSet for Toy {
    fn architecture(&self) -> Architecture {
        Architecture { machine: 999, flags: 0, byte_order: ByteOrder::Little }
    }

    fn nop(&self) -> &[u8] {
        &[0, 0, 0, 0xa0]
    }

    fn word_relocation(&self) -> u8 {
        WORD
    }

    fn relocate(&self, kind: u8, bytes: &mut [u8], _: u32, value: u32) -> Result<(), RelocationError> {
        let size = match kind {
            WORD => 4,
            JUMP if value <= 0xffff => 2,
            JUMP => return Err(RelocationError::OutOfRange),
            _ => return Err(RelocationError::UnknownKind),
        };
        ByteOrder::Little.write(bytes.get_mut(..size).ok_or(RelocationError::Truncated)?, value.into());
        Ok(())
    }
}

impl Syntax for Toy {
    fn comment(&self) -> u8 {
        b'#'
    }

    fn is_reserved(&self, name: &[u8]) -> bool {
        name == b"pc"
    }

    fn parse_instruction(&self, mnemonic: &[u8], assembler: &mut Assembler<'_>) -> Result<()> {
        match mnemonic {
            b"nop" => assembler.emit_instruction(self.nop(), None),
            b"jump" => assembler
                .expression()
                .and_then(|to| assembler.emit_instruction(&JUMP_BYTES, Some((JUMP, to)))),
            _ => Err(outrigger_ir::error!("unknown instruction")),
        }
    }

    fn print_instruction(
        &self,
        text: &mut Text,
        bytes: &[u8],
        reference: Option<Reference<'_>>,
    ) -> Option<Printed> {
        match reference {
            None if bytes.starts_with(self.nop()) => text.push("nop"),
            Some(to) if to.kind == JUMP && bytes.starts_with(&JUMP_BYTES) => text.push("jump ").reference(to),
            _ => return None,
        };
        Some(Printed { size: 4, exact: true, target: None })
    }
}

pub(crate) fn object(source: &str) -> Object {
    assemble(&Toy, source.as_bytes()).unwrap_or_else(|error| panic!("{error}"))
}

fn bytes(source: &str) -> Vec<u8> {
    object(source).sections.swap_remove(0).bytes
}

/// The section's relocations, with local targets as places.
fn relocations(object: &Object, section: &Section) -> Vec<String> {
    let place = |section: SectionId, offset: i32| format!("{}+{offset}", object[section].name);
    let describe = |relocation: &Relocation| {
        let target = match relocation.target {
            RelocationTarget::Section(section) => place(section, relocation.addend),
            RelocationTarget::Symbol(id) => match (object[id].binding, object[id].definition) {
                (Binding::Local, Definition::Section { section, offset }) => {
                    place(section, relocation.addend.wrapping_add_unsigned(offset))
                }
                _ => format!("{}+{}", object[id].name, relocation.addend),
            },
            RelocationTarget::Absolute => relocation.addend.to_string(),
        };
        format!("{:02} {} {target}", relocation.offset, relocation.kind)
    };
    section.relocations.iter().map(describe).collect::<BTreeSet<_>>().into_iter().collect()
}

/// All that a linker can tell of an object.
fn summary(object: &Object) -> Vec<String> {
    let sections = object.sections.iter().map(|section| {
        let bare = Section { relocations: Vec::new(), group: None, ..section.clone() };
        format!("{bare:?} {:?} {:?}", section.group.map(|id| &object[id].name), relocations(object, section))
    });
    let globals = object.symbols.iter().filter(|symbol| symbol.binding != Binding::Local);
    sections.chain(globals.map(|symbol| format!("{symbol:?}")).collect::<BTreeSet<_>>()).collect()
}

#[test]
fn data_directives_and_expressions_give_their_bytes() {
    let cases: [(&str, &[u8]); 12] = [
        (".byte 1, -1, 'a', '\\n', 0b11, 010; .short 0x102", &[1, 255, 97, 10, 3, 8, 2, 1]),
        (".quad -2", &[254, 255, 255, 255, 255, 255, 255, 255]),
        (".float 1.5", &[0, 0, 0xc0, 0x3f]),
        (".byte 2+3*4, (2+3)*4, 1+2|4, ~0&15, 1<<4>>1, 7%4, -7/2", &[14, 20, 7, 15, 8, 3, 253]),
        (r#".ascii "a\"\\\0\101\x41;#"; .asciz "b", """#, b"a\"\\\0AA;#b\0\0"),
        (".uleb128 300; .sleb128 -65, 63", &[0xac, 2, 0xbf, 0x7f, 63]),
        (".uleb128 1f-.; 1:", &[0x85, 0x80, 0x80, 0x80, 0]),
        (".zero 2; .space 1, 7; .fill 2, 2, 0x102", &[0, 0, 7, 2, 1, 2, 1]),
        (".byte 1; .p2align 3", &[1, 0, 0, 0, 0, 0, 0, 0xa0]),
        (".byte 1; .balign 2, 9; .balign 16,, 4", &[1, 9]),
        ("n = 1; .byte n; .set n, n+1; .byte n, m; m = k*2; k = 4", &[1, 2, 8]),
        ("a: .byte (b-a)*2, 1f-1f /* two */; 1: 1: .byte 1b-a; b:", &[6, 0, 2]),
    ];
    for (source, expected) in cases {
        assert_eq!(bytes(source), expected, "{source}");
    }
}

#[test]
fn addresses_become_relocations() {
    let object = object(".weak w; w: jump 1f; 1: jump w+4; .long u-8, .La, .data; .La = w; .data; .byte 0");
    let expected = ["00 2 .text+4", "04 2 w+4", "08 1 u+-8", "12 1 w+0", "16 1 .data+0"];
    assert_eq!(relocations(&object, &object.sections[0]), expected);
}

#[test]
fn line_ends_and_a_byte_order_mark_change_nothing() {
    assert_eq!(
        object("\u{feff}a:\r\n\t nop # c\r\n.section b\r\n.long a"),
        object("a: nop\n.section b\n.long a\n")
    );
}

#[test]
fn errors_name_their_place() {
    let deep = format!(".long {}", "(".repeat(10_000));
    let cases = [
        ("nop\n  .macro m", "unknown directive `.macro`", (2, 3)),
        ("a: nop\na:", "`a` is already defined", (2, 1)),
        (".byte 1, 256", "doesn't fit in 8 bits", (1, 10)),
        ("jump .Lx", "`.Lx` is never defined", (1, 6)),
        ("jump 1f", "no label with this number follows", (1, 6)),
        ("jump 0x10000", "out of range", (1, 6)),
        (".long a-b", "no relocation can express", (1, 7)),
        (".short a", "four bytes", (1, 8)),
        ("a = b\nb = a", "defined by itself", (2, 5)),
        (".byte 1/0", "division by zero", (1, 7)),
        (".bss\n.byte 1", "only zeros", (2, 7)),
        (".byte 1\nnop", "not aligned", (2, 1)),
        (".ascii \"é", "no closing quote", (1, 8)),
        (".zero 1<<31", "more than", (1, 1)),
        ("nop nop", "end of the line", (1, 5)),
        (&deep, "nests deeper", (1, 264)),
    ];
    for (source, message, place) in cases {
        let error = assemble(&Toy, source.as_bytes()).unwrap_err();
        assert!(error.message().contains(message), "{error}");
        assert_eq!(error.location().line_column, Some(place), "{error}");
    }
}

const SAMPLE: &str = r#"
    .file "a\"b.c"
    .globl f, "a \"b\\", pc; .weak w, absent; .hidden f; .type f,@function
f:  jump "a \"b\\"; jump pc; jump .Lend+8; jump .text-4
    .type table,@object; table: .long f, 0x1234; .size table, 8
    .reloc 24, 9, f+1; .reloc 24, 1, 77; .long 5
    .globl middle; middle = f+2
.Lend:
    .size f, .-f
    .section .text.w,"axG",@progbits,w,comdat
w:  nop
    .section "odd name","aw",@progbits
    .byte 1; .long absent
"a \"b\\": pc: .asciz "hello\n\t"; .zero 21; .byte 3; "two
lines": .long "two
lines"
    .section "odd name","aR",@progbits,unique,1
    .section .rodata.str,"aMS",@progbits,1
.L_1: .asciz "x"
    .data; .long .L_1+1, own
    .comm shared, 8, 4; .lcomm own, 3, 8; .globl seven; seven = 7
"#;

#[test]
fn printed_text_assembles_to_the_same_object() {
    let mut object = object(SAMPLE);
    // Local symbols that no text could have defined.
    for name in ["f", "", ".", ".data"] {
        let definition = Definition::Section { section: SectionId(0), offset: 4 };
        object.add_symbol(Symbol { binding: Binding::Local, definition, ..Symbol::new(name) });
    }
    let again = assemble(&Toy, &print(&Toy, &object)).unwrap();
    assert_eq!(summary(&again), summary(&object));
    assert_eq!(again.source_name, "a\"b.c");
}

#[test]
fn damaged_text_is_refused_or_survives_printing() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut accepted = 0;
    for _ in 0..4000 {
        let mut source = SAMPLE.as_bytes().to_vec();
        let (from, to) = (random.usize(..source.len() - 8), random.usize(..source.len() - 8));
        source.copy_within(from..from + random.usize(1..8), to);
        if let Ok(object) = assemble(&Toy, &source) {
            let again =
                assemble(&Toy, &print(&Toy, &object)).unwrap_or_else(|error| panic!("{error}: {object:?}"));
            assert!(
                again
                    .sections
                    .iter()
                    .map(|section| &section.bytes)
                    .eq(object.sections.iter().map(|section| &section.bytes))
            );
            accepted += 1;
        }
    }
    assert!(accepted > 100);
}

#[test]
fn text_joins_an_object_that_has_contents() {
    let mut joined = object(".globl f; f: jump g; jump h");
    assemble_into(&Toy, b".globl g; g: jump f; h: nop", &mut joined).unwrap();
    assert_eq!(summary(&joined), summary(&object(".globl f, g; f: jump g; jump h; g: jump f; h: nop")));
}

#[test]
fn fragments_are_tied_to_their_places() {
    let source = b"1: jump 1b; jump f; .pushsection marks,\"a\"; .long 1b; .popsection";
    let fragment = Fragment::assemble(&Toy, source).unwrap();
    let mut object = object(".globl f; f: nop");
    object.sections[0].bytes.extend(fragment.code());
    Fragment::attach(&mut object, [(fragment, SectionId(0), 4)]).unwrap();
    assert_eq!(relocations(&object, &object.sections[0]), ["04 2 .text+4", "08 2 f+0"]);
    assert_eq!(relocations(&object, &object.sections[1]), ["00 1 .text+4"]);

    let again = Fragment::assemble(&Toy, b"f: nop").unwrap();
    assert!(Fragment::attach(&mut object, [(again, SectionId(0), 0)]).is_err());
}
