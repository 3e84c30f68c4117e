//! What the writers make of a module.

use outrigger_ir::verify;
use outrigger_llvm::{Mode, Release};

use crate::{FORMS, assert_has, load, rewritten, text_of};

#[test]
fn written_text_reads_back_the_same() {
    for text in FORMS {
        let once = rewritten(text);
        assert_eq!(rewritten(&once), once);
    }
}

#[test]
fn bitcode_carries_every_form() {
    let through_bitcode = |text: &str| {
        let bitcode = Release::NEWEST.write_bitcode(&load(text, Mode::Lossless).unwrap()).unwrap();
        text_of(&load(bitcode, Mode::Lossless).unwrap())
    };
    for text in FORMS {
        // The first trip fills in what bitcode can't leave out, such as alignments.
        let once = through_bitcode(text);
        assert_eq!(through_bitcode(&once), once);
        assert_eq!(once.lines().count(), rewritten(text).lines().count());
    }
}

#[test]
fn text_that_is_in_our_style_stays_as_it_is() {
    let text = r#"source_filename = "a\22b"

%pair = type <{ i8, float }>

@"1st" = internal constant %pair <{ i8 -1, float 0x3FB99999A0000000 }>, align 2

define fastcc i1 @f(ptr noundef %p, i32 %0) #0 {
entry:
  %1 = load atomic i32, ptr %p acquire, align 4, !range !0
  %less = icmp slt i32 %1, %0
  br label %2

2:
  ret i1 %less
}

attributes #0 = { memory(none, argmem: read) "a"="b" }

!0 = !{i32 0, i32 5}
"#;
    assert_eq!(rewritten(text), text);
}

#[test]
fn what_is_written_can_be_read_again() {
    let (location, flag) = ("!0 = !DILocation(scope: !1) !1 = !{}", "!n = !{!0} !0 =");
    let body = |code: &str| format!("define void @f(ptr %p) personality ptr @f {{ {code} }}");
    let pad = "invoke void @f(ptr %p) to label %a unwind label %b a: ret void b: landingpad i8 catch";
    // With each text, whether it can be written.
    for (text, is_written) in [
        ("$0 = comdat any $\"0\" = comdat any".to_owned(), true),
        (format!("{flag} !DICompileUnit(file: null, sourceLanguageName: {})", u64::MAX), true),
        (format!("{flag} !{{i8 trunc (i1 true to i8)}}"), false),
        (body("call void @llvm.dbg.value(i8 1, i8 2, i8 3), !dbg !0 ret void") + location, true),
        (body("%v = call i8 @llvm.threadlocal.address.p0(ptr %p) ret void"), true),
        (body("call void (ptr, ...) @llvm.lifetime.end.p0(ptr %p, i8 1) ret void"), true),
        (body("%v = call ptr @llvm.lifetime.end.p0(ptr %p) store i8 0, ptr %v ret void"), true),
        (body(&format!("{pad} i1 icmp eq (ptr @f, ptr null) ret void")), false),
    ] {
        let module = load(&*text, Mode::Lossless).unwrap();
        verify::module(&module).unwrap();
        for write in [Release::write_text, Release::write_bitcode] {
            for release in [Release::NEWEST, Release::OLDEST] {
                let written = write(release, &module);
                assert_eq!(written.is_ok(), is_written, "{text}");
                written
                    .into_iter()
                    .for_each(|it| verify::module(&load(it, Mode::Lossless).unwrap()).unwrap());
            }
        }
    }
    assert!(load("!0 = !DILocation(scope: null)", Mode::Lossless).is_err());
}

#[test]
fn dropped_constant_expressions_become_instructions() {
    let text = "@g = global i8 0
        define <2 x i64> @f(i1 %c) {
          br label %next
        next:
          %v = phi <2 x i64> [ <i64 1, i64 zext (i1 icmp eq (ptr @g, ptr null) to i64)>, %0 ]
          ret <2 x i64> %v
        }";
    let written = rewritten(text);
    verify::module(&load(&*written, Mode::Lossless).unwrap()).unwrap();
    let parts = ["%1 = icmp eq ptr @g, null", "%2 = zext i1 %1 to i64", "%3, i64 %2, i32 1", "[ %4, %0 ]"];
    assert_has(&written, &parts);

    let module = load("\n@g = global i64 mul (i64 ptrtoint (ptr @g to i64), i64 3)", Mode::Lossless).unwrap();
    for write in [Release::write_text, Release::write_bitcode] {
        assert_has(
            &write(Release::NEWEST, &module).unwrap_err().to_string(),
            &["no constant `mul`", "test.ll:2:1, in @g"],
        );
    }
}
