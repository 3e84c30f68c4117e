//! Reading bitcode: what each mode keeps, and files that are cut short or damaged.

use outrigger_ir::{Module, verify};
use outrigger_llvm::{Mode, Release, read};

use crate::{FORMS, assert_has, body_of, load, rewritten, text_of};

fn bitcode_of(text: &str) -> Vec<u8> {
    Release::NEWEST.write_bitcode(&load(text, Mode::Lossless).unwrap()).unwrap()
}

#[test]
fn compiling_keeps_source_lines_and_what_targets_use() {
    let bitcode = bitcode_of(
        r#"define spir_kernel void @f(ptr %p) !reqd_work_group_size !0 !dbg !2 {
          %x = load i32, ptr %p, align 4, !range !0, !tbaa !0
          store i32 %x, ptr %p, align 4, !dbg !3
          ret void, !dbg !3
        }
        !0 = !{i32 1, i32 8}
        !1 = !DIFile(filename: "f.cl", directory: "")
        !2 = distinct !DISubprogram(name: "f", file: !1)
        !3 = !DILocation(line: 7, column: 3, scope: !2)"#,
    );
    let module = read("f.bc", bitcode, Mode::Compile).unwrap();
    let notes = body_of(&module, "f").notes;
    let place =
        |origin| notes.source_line(origin).map(|it| format!("{}:{}", &module.names[it.file], it.line));
    assert_eq!([0, 1, 2].map(place), [None, Some("f.cl:7".into()), Some("f.cl:7".into())]);
    assert!(notes.value_names.is_empty());
    let text = text_of(&module);
    assert_has(&text, &["!reqd_work_group_size !0", "!range !0"]);
    assert!(!text.contains("!tbaa") && !text.contains("!dbg"), "{text}");
}

#[test]
fn one_thread_can_decode_the_bodies_of_several_modules_in_turn() {
    let modules = FORMS.map(|text| read("form.bc", bitcode_of(text), Mode::Compile).unwrap());
    let decode = |module: &Module| {
        let mut module = module.clone();
        module.load_all().unwrap();
        verify::module(&module).unwrap();
        text_of(&module)
    };
    let alone =
        modules.each_ref().map(|module| std::thread::scope(|it| it.spawn(|| decode(module)).join().unwrap()));
    for index in [0, 1, 2, 3, 2, 1, 0, 2] {
        assert_eq!(decode(&modules[index]), alone[index]);
    }
}

#[test]
fn an_old_callbr_stops_passing_its_labels() {
    let text = r#"define void @f(i32 %n) {
          callbr void asm "", "r,X,~{cc}"(i32 %n, i8* blockaddress(@f, %out)) to label %out [label %out]
        out:
          ret void
        }"#;
    assert_has(&rewritten(text), &[r#""r,!X,~{cc}"(i32 %n)"#]);
}

#[test]
fn a_file_that_is_cut_short_is_refused_with_a_place() {
    let bitcode = bitcode_of(FORMS[1]);
    for length in 4..bitcode.len() {
        let error = load(&bitcode[..length], Mode::Compile).err().expect("a part of the file is missing");
        assert!(error.location().byte.is_some(), "{error}");
    }
}

#[test]
fn damaged_bitcode_is_read_or_refused_with_a_place() {
    let (files, mut random) = (FORMS.map(bitcode_of), fastrand::Rng::with_seed(1));
    for round in 0..6000 {
        let mut bytes = files[round % files.len()].clone();
        let place = random.usize(4..bytes.len());
        bytes[place] ^= if random.bool() { 1 << random.u8(..8) } else { random.u8(1..) };
        match load(bytes, if random.bool() { Mode::Compile } else { Mode::Lossless }) {
            Ok(module) if verify::module(&module).is_ok() => {
                Release::NEWEST.write_text(&module).ok();
                if let Ok(bitcode) = Release::NEWEST.write_bitcode(&module) {
                    load(bitcode, Mode::Lossless).unwrap();
                }
            }
            Ok(_) => {}
            Err(error) => assert!(error.location().byte.is_some(), "{error}"),
        }
    }
}
