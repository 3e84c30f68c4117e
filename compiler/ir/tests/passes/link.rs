//! Linking modules.

use outrigger_ir::link::{Options, Take, link};
use outrigger_ir::{Module, Result};
use outrigger_llvm::Mode;

use crate::{expect_text, read};

fn linked(into: &str, from: &str, options: Options) -> Result<Module> {
    let mut module = read("into.ll", into);
    link(&mut module, &outrigger_llvm::read("from.ll", from.into(), Mode::Lossless)?, options)?;
    Ok(module)
}

const LIBRARY: &str = r#"
%Pair = type { i8, i8 }
@table = internal constant %Pair { i8 1, i8 2 }
define i32 @wanted(ptr byval(%Pair) %p) "key"="value" {
  %v = load i32, ptr @table, !range !3
  call void @helper()
  ret i32 %v
}
define void @helper() { ret void }
define void @unwanted() { ret void }
!kernels = !{!0, !1}
!llvm.module.flags = !{!2}
!0 = !{ptr @wanted, !"taken"}
!1 = !{ptr @unwanted, !"left"}
!2 = !{i32 1, !"flag", i32 22}
!3 = !{i32 0, i32 77}
"#;

#[test]
fn a_library_gives_only_what_is_used() {
    let user = r#"
        %Pair = type { i64 }
        @table = global %Pair zeroinitializer
        declare i32 @wanted(ptr)
        define weak void @helper() { unreachable }
        !llvm.module.flags = !{!0}
        !0 = !{i32 1, !"flag", i32 11}"#;
    let present = [
        "define i32 @wanted(ptr byval(%Pair.",
        "@table = global %Pair zeroinitializer",
        "load i32, ptr @table.",
        "define weak void @helper",
        "\"key\"=\"value\"",
        "i32 77",
        "!{ptr @wanted, !\"taken\"}",
        "i32 11",
    ];
    expect_text(
        &linked(user, LIBRARY, Options::new(Take::Used)).unwrap(),
        &present,
        &["unwanted", "left", "i32 22"],
    );
}

#[test]
fn a_prefix_keeps_what_is_taken_apart() {
    let mut options = Options::new(Take::Named(&[b"wanted"]));
    (options.internal, options.prefix) = (true, "own.");
    let mut module = linked("define void @helper() { unreachable }", LIBRARY, options).unwrap();
    let globals = module.globals.len();
    link(&mut module, &read("from.ll", LIBRARY), options).unwrap();
    assert_eq!(module.globals.len(), globals);
    expect_text(
        &module,
        &["define internal i32 @own.wanted", "call void @own.helper()", "define void @helper"],
        &[],
    );
}

#[test]
fn the_stronger_definition_stays() {
    for (first, second, kept) in [
        ("@x = weak global i8 1", "@x = global i8 2", "@x = global i8 2"),
        ("@x = global i8 1", "@x = weak global i8 2", "@x = global i8 1"),
        ("@x = weak global i8 1", "@x = weak global i8 2", "@x = weak global i8 1"),
        ("@x = linkonce global i8 1", "@x = weak global i8 2", "@x = weak global i8 2"),
        ("@x = common global i8 0", "@x = common global i32 0", "@x = common global i32 0"),
        ("@x = available_externally global i8 1", "@x = linkonce global i8 2", "@x = linkonce global i8 2"),
        ("@x = extern_weak global i8", "@x = external global i8", "@x = external global i8"),
        ("@x = internal global i8 1", "@x = global i8 2", "@x = global i8 2"),
        (
            "$x = comdat any\n@x = global i8 1, comdat",
            "$x = comdat any\n@x = global i8 2, comdat",
            "@x = global i8 1",
        ),
        (
            "@x = appending global [1 x i16] [i16 1]",
            "@x = appending global [1 x i16] zeroinitializer",
            "[i16 1, i16 0]",
        ),
    ] {
        expect_text(&linked(first, second, Options::default()).unwrap(), &[kept], &[]);
    }
}

#[test]
fn a_comdat_comes_whole() {
    let library =
        "$g = comdat any\n@g = linkonce global i8 1, comdat\n@guard = linkonce global i8 2, comdat($g)";
    let module = linked("@g = external global i8", library, Options::new(Take::Used)).unwrap();
    expect_text(&module, &["@guard = linkonce global i8 2, comdat($g)"], &[]);
}

#[test]
fn faults_name_the_module_that_has_them() {
    for (first, second, part) in [
        ("@x = global i8 1", "@x = global i8 2", "into.ll defines this global too"),
        ("@x = external addrspace(1) global i8", "@x = global i8 2", "another address space"),
        ("target datalayout = \"e\"", "target datalayout = \"E\"", "byte order"),
        ("", "define i8 @f() { %a = add i8 %a, 1  ret i8 %a }", "does not dominate"),
    ] {
        let error = linked(first, second, Options::default()).err().expect(part);
        assert!(error.message().contains(part), "{error}");
        assert_eq!(error.location().file.as_deref(), Some("from.ll"));
    }
}
