//! What a program may not do is an error with its place.

use crate::run;

const PRELUDE: &str = "@table = constant [4 x i32] zeroinitializer  @outside = external global i32 \
    declare ptr @malloc(i32)  declare void @free(ptr)  declare void @unknown()  declare void @abort() \
    define ptr @escape() { %local = alloca i32  ret ptr %local }";

#[test]
fn each_fault_names_its_cause_and_line() {
    let cases = [
        (
            "",
            "load i32, ptr getelementptr (i32, ptr @table, i32 4)",
            "offset 16 of @table, which has 16 bytes",
        ),
        (
            "%p = alloca i32  %q = alloca i16",
            "store i32 0, ptr %q, align 1",
            "out-of-bounds store of 4 bytes",
        ),
        (
            "%p = call ptr @malloc(i32 8)  %q = getelementptr i8, ptr %p, i32 -1",
            "load i8, ptr %q",
            "offset -1 of",
        ),
        ("%p = call ptr @malloc(i32 8)  call void @free(ptr %p)", "load i8, ptr %p", "after it was freed"),
        ("%p = call ptr @malloc(i32 8)  call void @free(ptr %p)", "call void @free(ptr %p)", "freed twice"),
        ("%p = call ptr @escape()", "store i8 0, ptr %p", "on the stack after it was freed"),
        ("", "call void @free(ptr @table)", "doesn't come from `malloc`"),
        ("", "store i32 1, ptr @table", "@table, which is constant"),
        ("", "load i32, ptr @outside", "doesn't define"),
        ("", "load i32, ptr null", "null pointer"),
        ("", "load i8, ptr inttoptr (i64 -1 to ptr)", "in no object"),
        ("", "load i16, ptr getelementptr (i8, ptr @table, i32 1), align 2", "isn't aligned to 2"),
        ("", "alloca i64, i32 -1", "doesn't fit"),
        ("", "call void null()", "call through a null pointer"),
        ("", "call void @table()", "where no function starts"),
        ("", "call void @unknown()", "@unknown, which neither"),
        ("", "call void @abort()", "aborts"),
        ("", "call i32 @main()", "stack overflows"),
        ("", "call void asm \"nop\", \"\"()", "inline assembly"),
        ("", "udiv i8 1, 0", "division by zero"),
        ("", "urem i100 1, 0", "division by zero"),
        ("", "sdiv i8 -128, -1", "least integer by -1"),
        ("", "srem <1 x i65> <i65 u0x10000000000000000>, <i65 -1>", "least integer by -1"),
        ("", "unreachable  rest:", "`unreachable`"),
        ("br label %loop", "loop: br label %loop  rest:", "limit of 30000000 steps"),
        ("", "load [1000000000000 x i8], ptr @table", "at most"),
    ];
    for (before, faulty, cause) in cases {
        let error =
            run(&format!("{PRELUDE}\ndefine i32 @main() {{ {before}\n{faulty}\nret i32 0 }}")).unwrap_err();
        assert!(error.message().contains(cause), "{faulty}: {error}");
        let place = error.location();
        assert_eq!((place.line_column.unwrap().0, place.symbol.as_deref()), (3, Some("@main")), "{faulty}");
    }
}

#[test]
fn what_never_runs_is_no_fault() {
    let text = "define i32 @main() { ret i32 5  dead: call void asm \"nop\", \"\"()  unreachable }";
    assert_eq!(run(text).unwrap().0, 5);
}

#[test]
fn a_guaranteed_tail_call_takes_no_stack() {
    let text = "
        define i32 @count(i32 %left) {
          %done = icmp eq i32 %left, 0
          br i1 %done, label %end, label %again
        again:
          %next = sub i32 %left, 1
          %result = musttail call i32 @count(i32 %next)
          ret i32 %result
        end:
          ret i32 7
        }
        define i32 @main() { %result = call i32 @count(i32 2200000)  ret i32 %result }";
    assert_eq!(run(text).unwrap().0, 7);
}
