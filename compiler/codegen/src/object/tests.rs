//! Objects, written as ELF and read again.

use super::*;

fn sample(byte_order: ByteOrder) -> Object {
    let mut object = Object::new(Architecture { machine: 999, flags: 5, byte_order });
    object.source_name = "sample.c".into();
    let text = object.add_section(Section { bytes: vec![1; 12], alignment: 4, ..Section::new(".text.f") });
    let zeros = object.add_section(Section { zeros: 100, alignment: 64, ..Section::new(".bss") });
    let local = object.add_symbol(Symbol {
        binding: Binding::Local,
        definition: Definition::Section { section: zeros, offset: 8 },
        ..Symbol::new(&b"a \"name\"\xff"[..])
    });
    let function = object.add_symbol(Symbol {
        binding: Binding::Weak,
        visibility: Visibility::Hidden,
        kind: SymbolKind::Function,
        size: 12,
        definition: Definition::Section { section: text, offset: 0 },
        ..Symbol::new("f")
    });
    object.add_symbol(Symbol {
        size: 3,
        definition: Definition::Common { alignment: 2 },
        ..Symbol::new("c")
    });
    object.add_symbol(Symbol { definition: Definition::Absolute(7), ..Symbol::new("seven") });
    object.add_symbol(Symbol::new("elsewhere"));
    object[text].group = Some(function);
    object[text].relocations = vec![
        Relocation { offset: 0, kind: 1, target: RelocationTarget::Symbol(local), addend: -4 },
        Relocation { offset: 4, kind: 2, target: RelocationTarget::Section(zeros), addend: 9 },
        Relocation { offset: 8, kind: 3, target: RelocationTarget::Absolute, addend: 1 },
    ];
    object
}

#[test]
fn objects_survive_elf_in_either_byte_order() {
    for byte_order in [ByteOrder::Big, ByteOrder::Little] {
        let object = sample(byte_order);
        assert_eq!(Object::from_elf(&object.to_elf().unwrap()).unwrap(), object);
    }
}

#[test]
fn more_sections_than_the_header_can_count_survive() {
    let mut object = Object::new(sample(ByteOrder::Big).architecture);
    for index in 0..66_000 {
        let section = object.add_section(Section::new(format!(".data.{index}")));
        let definition = Definition::Section { section, offset: 0 };
        object.add_symbol(Symbol { definition, ..Symbol::new(format!("v{index}")) });
    }
    assert!(Object::from_elf(&object.to_elf().unwrap()).unwrap() == object);
}

#[test]
fn a_damaged_file_is_refused_or_stays_writable() {
    let file = sample(ByteOrder::Big).to_elf().unwrap();
    for position in 0..file.len() {
        assert!(Object::from_elf(&file[..position]).is_err());
        for byte in [0, 1, 0x7f, 0xff] {
            let mut damaged = file.clone();
            damaged[position] = byte;
            assert!(Object::from_elf(&damaged).map_or(true, |object| object.to_elf().is_ok()));
        }
    }
}

#[test]
fn a_zero_byte_in_a_name_is_an_error() {
    let mut object = sample(ByteOrder::Big);
    object.add_symbol(Symbol::new("a\0b"));
    assert!(object.to_elf().unwrap_err().message().contains("zero byte"));
}

#[test]
fn names_that_would_multiply_the_file_are_refused() {
    let mut object = sample(ByteOrder::Big);
    // The file holds a name once, however many symbols have it.
    for _ in 0..1000 {
        object.add_symbol(Symbol { binding: Binding::Local, ..Symbol::new("x".repeat(10_000)) });
    }
    assert!(Object::from_elf(&object.to_elf().unwrap()).unwrap_err().message().contains("names overlap"));
}
