//! The linker, on objects of a toy machine.

use super::*;
use crate::assembly::tests::{Toy, object};
use crate::object::ByteOrder;

fn archive(members: &[&str]) -> Vec<u8> {
    let mut file = b"!<arch>\n".to_vec();
    for (index, source) in members.iter().enumerate() {
        let contents = object(source).to_elf().unwrap();
        file.extend(format!("{:16}{:32}{:<10}`\n", format!("m{index}.o/"), "", contents.len()).bytes());
        file.extend(contents);
        file.resize(file.len().next_multiple_of(2), b'\n');
    }
    file
}

/// Links an archive, which comes first, and objects. The first object's code is the entry.
fn link_with(members: &[&str], sources: &[&str], provider: &mut Provider<'_>) -> Result<Object> {
    let mut linker = Linker::new(&Toy);
    linker.add_file("lib.a", &archive(members))?;
    for (index, source) in sources.iter().enumerate() {
        let entry = if index == 0 { ".globl _start; _start:" } else { "" };
        linker.add_object(&format!("{index}.o"), object(&format!("{entry} {source}")))?;
    }
    let executable = linker.link(&Options::new(0x1000..0x100_0000), provider)?;
    Object::from_elf(&executable.to_elf()?)
}

fn link(sources: &[&str]) -> Result<Object> {
    link_with(&[], sources, &mut |_| Ok(Vec::new()))
}

fn address(executable: &Object, name: &str) -> Option<u32> {
    executable.value(executable.symbols.iter().find(|symbol| symbol.name == name)?.definition)
}

fn words(executable: &Object, section: &str) -> Vec<u32> {
    let section = executable.sections.iter().find(|found| found.name == section).unwrap();
    section.bytes.chunks(4).map(|word| ByteOrder::Little.read(word) as u32).collect()
}

#[test]
fn a_global_beats_a_common_and_that_a_weak_definition() {
    let weak = ".weak a, b, c; a = 1; b = 1; c = 1";
    let others = [".weak a; a = 2; .comm b, 4, 4; .comm c, 4, 4", ".comm b, 16, 32; .globl c; c = 3"];
    let executable = link(&[".weak d; .long a, b, c, d, _end", weak, others[0], others[1]]).unwrap();
    assert_eq!(words(&executable, ".text"), [1, 0x1020, 3, 0, 0x1030]);
    assert_eq!(executable.entry, Some(0x1000));
}

#[test]
fn archive_members_come_in_when_needed_in_any_order() {
    let members =
        [".globl b; b: .long 2", ".globl w; w: .long 3", ".globl a; a: .long b", ".globl a; a: .long 4"];
    let executable = link_with(&members, &[".weak w; .long a, w"], &mut |_| Ok(Vec::new())).unwrap();
    assert_eq!(words(&executable, ".text"), [0x1008, 0, 0x100c, 2]);
}

#[test]
fn the_provider_is_the_last_resort() {
    let mut asked = Vec::new();
    let mut provider = |names: &[&BStr]| {
        asked.push(format!("{names:?}"));
        Ok(vec![object(match names[0].as_bytes() {
            b"a" => ".globl a, own, stored; a: .long own, stored, b; own: stored:",
            _ => ".globl b; b = 3",
        })])
    };
    let source = ".weak w; .long a, w; .globl own; own = 1; .section .text.unused; .long c";
    let executable = link_with(&[".globl stored; stored = 2"], &[source], &mut provider).unwrap();
    assert_eq!(words(&executable, ".text"), [0x1008, 0, 1, 2, 3]);
    assert_eq!(asked, [r#"["a"]"#, r#"["b"]"#]);
}

#[test]
fn unused_sections_are_dropped_and_code_is_padded_with_nops() {
    let source =
        ".long used; .section .text.a; unused: .long missing; .section .text.b; .p2align 3; used: .long 7
        .section .data.c,\"awR\"; kept: .long 8; .section .eh_frame,\"a\"; .long unused
        .section .debug_info; .long unused, used";
    let executable = link(&[source]).unwrap();
    assert_eq!(words(&executable, ".text"), [0x1008, 0xa000_0000, 7]);
    assert_eq!((address(&executable, "unused"), address(&executable, "kept")), (None, Some(0x100c)));
    assert_eq!(words(&executable, ".debug_info"), [u32::MAX, 0x1008]);
}

#[test]
fn the_first_group_of_a_name_is_kept_whole() {
    let group = |n| {
        format!(
            ".section .text.f,\"axG\",@progbits,f,comdat; .globl f; f: .long {n}
        .section .data.f,\"awG\",@progbits,f,comdat; .long {n}"
        )
    };
    let executable = link(&[".long f", &group(1), &group(2)]).unwrap();
    assert_eq!((words(&executable, ".text"), words(&executable, ".data")), (vec![0x1004, 1], vec![1]));
}

#[test]
fn constructors_and_destructors_stand_in_order_of_priority() {
    let first = ".long __init_array_start, __init_array_end; .section .init_array; .long 5
        .section .init_array.200; .long 3; .section .fini_array; .long 2";
    let second =
        ".section .ctors; .long 7, 6; .section .ctors.65434; .long 2; .section .init_array.1000; .long 4
        .section .preinit_array; .long 1; .section .dtors.65434; .long 1";
    let executable = link(&[first, second]).unwrap();
    assert_eq!(words(&executable, ".init_array"), [1, 2, 3, 4, 5, 6, 7]);
    assert_eq!(words(&executable, ".fini_array"), [1, 2]);
    assert_eq!(words(&executable, ".text"), [0x1008, 0x1008 + 7 * 4]);
}

#[test]
fn a_named_section_is_found_by_its_boundaries() {
    let table = |n| format!(".section table,\"a\"; .long {n}");
    let executable = link(&[".long __start_table, __stop_table", &table(1), &table(2)]).unwrap();
    assert_eq!(
        (words(&executable, ".text"), words(&executable, "table")),
        (vec![0x1008, 0x1010], vec![1, 2])
    );
}

#[test]
fn errors_name_the_symbol_and_who_uses_it() {
    let cases: [(&[&str], &str); 5] = [
        (&["jump f", ".globl f; f: jump g"], "undefined symbol `g`\n  --> 1.o, in f"),
        (&[".globl f; f:", ".globl f; f:"], "duplicate symbol `f`, which 0.o defines too\n  --> 1.o"),
        (&["jump far; .bss; .zero 0x10000; far:"], "`far` at 0x11004 is out of range"),
        (&["jump big; .comm big, 0xffffffff"], "the program doesn't fit in memory"),
        (&[], "undefined symbol `_start`"),
    ];
    for (sources, start) in cases {
        let error = link(sources).unwrap_err().to_string();
        assert!(error.starts_with(start), "{error}");
    }
}

#[test]
fn a_damaged_archive_is_refused_or_links() {
    let file = archive(&[
        ".globl _start; _start: jump a; .comm c, 4, 4; .section .ctors,\"awG\",@progbits,a,comdat; a: .long c",
    ]);
    let mut refused = 0;
    for (position, byte) in
        (0..file.len()).flat_map(|position| [0, 1, 0x80, 0xff].map(|byte| (position, byte)))
    {
        let mut damaged = file.clone();
        damaged[position] = byte;
        let mut linker = Linker::new(&Toy);
        let linked = linker
            .add_file("lib.a", &damaged)
            .and_then(|()| linker.link(&Options::new(0x1000..0x10_0000), &mut |_| Ok(Vec::new())));
        refused += usize::from(linked.and_then(|executable| executable.to_elf()).is_err());
    }
    assert!((100..file.len() * 4).contains(&refused));
}
