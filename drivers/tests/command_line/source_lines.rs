//! Errors and faults name the line of the source that was compiled with `-g`.

use crate::Folder;

/// Nodes 11, 12 and 21 are the places in those lines; the first two are in the function 1, and the last in 2.
const DEBUG_INFORMATION: &str = r#"
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!4}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, emissionKind: LineTablesOnly)
!1 = distinct !DISubprogram(name: "inner", file: !3, line: 9, scopeLine: 10, spFlags: DISPFlagDefinition, unit: !0)
!2 = distinct !DISubprogram(name: "main", file: !3, line: 20, spFlags: DISPFlagDefinition, unit: !0)
!3 = !DIFile(filename: "gr\C3\B6\C3\9Fe \221\22.c", directory: "/source")
!4 = !{i32 2, !"Debug Info Version", i32 3}
!11 = !DILocation(line: 11, column: 3, scope: !1)
!12 = !DILocation(line: 12, column: 5, scope: !1)
!21 = !DILocation(line: 21, column: 3, scope: !2)
"#;

/// `inner` reads from a null pointer in line 12, or has the C library do so in line 11 if there is an argument.
const PROGRAM: &str = "
declare i32 @strlen(ptr)
@pointer = global ptr null
define i32 @inner(i32 %count) !dbg !1 {
  %room = alloca [100000 x i8]
  store volatile i8 1, ptr %room
  %null = load volatile ptr, ptr @pointer, !dbg !11
  %alone = icmp eq i32 %count, 1, !dbg !11
  br i1 %alone, label %own, label %library, !dbg !11
library:
  %length = call i32 @strlen(ptr %null), !dbg !11
  %more = add i32 %length, %count, !dbg !11
  ret i32 %more, !dbg !11
own:
  %word = load i32, ptr %null, !dbg !12
  ret i32 %word, !dbg !11
}
define i32 @main(i32 %count) !dbg !2 {
  %room = alloca i8, i32 %count
  store volatile i8 1, ptr %room
  %result = call i32 @inner(i32 %count), !dbg !21
  %status = add i32 %result, 1, !dbg !21
  ret i32 %status, !dbg !21
}";

const KERNEL: &str = "
define spir_kernel void @inner(ptr addrspace(1) %out) !dbg !1 {
  store i32 1, ptr addrspace(1) %out, !dbg !11
  %next = getelementptr i32, ptr addrspace(1) %out, i64 1, !dbg !11
  store volatile i32 2, ptr addrspace(1) %next, !dbg !12
  ret void, !dbg !11
}";

const LINE_12: &str = "größe \"1\".c:12)";

/// A folder with `code` as `g.ll` and `g.bc`.
fn folder_with(code: &str) -> Folder {
    let folder = Folder::new();
    folder.write("g.ll", [code, DEBUG_INFORMATION].concat());
    folder.ok("outrigger compile g.ll -o g.bc");
    folder
}

#[test]
fn the_interpreter_names_the_line() {
    for input in ["g.ll", "g.bc"] {
        folder_with(PROGRAM).fails(&format!("outrigger run --interpret {input}"), 1, &[LINE_12]);
    }
}

#[test]
#[cfg(feature = "lanai")]
fn the_simulator_names_the_lines_of_a_fault_and_its_callers() {
    let folder = folder_with(PROGRAM);
    folder.ok("outrigger compile g.bc --target lanai -o g.s");
    folder.ok("outrigger link g.bc --target lanai --function-sections -o program");
    for input in ["g.ll", "g.ll -O0", "g.s", "program"] {
        let run = format!("outrigger run --target lanai {input}");
        folder.fails(&run, 1, &[LINE_12, "called from `main` (größe \"1\".c:21), from `_start`"]);
        folder.fails(&(run + " -- argument"), 1, &["in strlen", "`inner` (größe \"1\".c:11), from `main`"]);
    }
}

#[test]
#[cfg(feature = "lanai")]
fn text_and_bitcode_give_the_same_lines() {
    let folder = folder_with(PROGRAM);
    let [text, bitcode] =
        ["g.ll", "g.bc"].map(|input| folder.ok(&format!("outrigger compile {input} --target lanai")));
    let lines = |assembly: &str| assembly.lines().filter(|it| it.starts_with("\t.loc")).collect::<String>();
    assert_eq!(lines(&text), lines(&bitcode));
    for part in [r#"1 "/source" "gr\303\266\303\237e \"1\".c""#, "\t.loc\t1 10 0\n", "\t.loc\t1 20 0\n"] {
        assert!(bitcode.contains(part), "no {part} in {bitcode}");
    }
}

#[test]
#[cfg(feature = "lanai")]
fn a_compile_error_names_the_line() {
    let folder = folder_with(
        "define void @inner() !dbg !1 {\n  call void asm \"wrong\", \"\"(), !dbg !12\n  ret void\n}",
    );
    folder.fails("outrigger compile g.ll --target lanai", 1, &["g.ll:2:3", LINE_12]);
    folder.fails("outrigger compile g.bc --target lanai --error-format text", 1, &[LINE_12]);
}

#[test]
#[cfg(feature = "lanai")]
fn an_error_about_a_whole_function_names_its_head() {
    let code = "define void @inner() !dbg !1 {
      %room = alloca [3000000000 x i8]
      store volatile i8 1, ptr %room, !dbg !12
      ret void
    }";
    folder_with(code).fails("outrigger compile g.bc --target lanai", 1, &["2 GiB", ".c:10)"]);
}

#[test]
#[cfg(feature = "lanai")]
fn the_linker_names_the_line_that_uses_an_undefined_symbol() {
    let folder = folder_with(
        &PROGRAM
            .replace("call i32 @inner", "call i32 @absent")
            .replace("@strlen(ptr)", "@strlen(ptr) declare i32 @absent(i32)"),
    );
    for flags in ["-O2", "--function-sections"] {
        folder.fails(
            &format!("outrigger link g.ll --target lanai -o program {flags}"),
            1,
            &["`absent`", ".c:21)"],
        );
    }
}

#[test]
#[cfg(feature = "lanai")]
fn the_assembler_checks_the_numbers_of_files() {
    let folder = Folder::new();
    let cases = [
        (".loc 2 1", "no file has the number 2"),
        (".file 1 \"a\"\n.file 1 \"b\"", "another file"),
        (".file 1 \"a\"\n.loc 1 99999999999", "32 bits"),
    ];
    for (text, complaint) in cases {
        folder.write("bad.s", text);
        folder.fails("outrigger asm bad.s --target lanai -o bad.o", 1, &[complaint]);
    }
    let text = ".file 0 \"/d\" \"a.c\" md5 0x1234\n.file 7 \"\"\n.globl main\nmain: .loc 7 1\nnop\n.loc 0 5 2 is_stmt 0\nld 0[%r0], %r3";
    folder.write("five.s", text);
    folder.fails("outrigger run five.s --target lanai", 1, &["(a.c:5)"]);
}

#[test]
fn a_kernel_names_the_line_in_each_target_s_code() {
    let folder = folder_with(KERNEL);
    let launch = "--kernel inner --global 1 --arg out:result:4";
    folder.fails(&format!("outrigger run g.bc {launch}"), 1, &[LINE_12]);
    let registry = outrigger::registry().unwrap();
    for target in registry.targets().iter().filter(|target| target.offers(outrigger::Capability::Lift)) {
        for form in ["asm", "obj"] {
            folder.ok(&format!("outrigger compile g.bc --target {} --emit {form} -o code", target.name()));
            folder.fails(&format!("outrigger run code {launch}"), 1, &[&format!("(/source/{LINE_12}")]);
        }
    }
}
