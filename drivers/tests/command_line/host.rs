//! A program that is interpreted or simulated reaches nothing of the host but its standard streams.

use crate::Folder;

/// Tries to read one file, to write another, and to see a variable, and exits with a bit for each success.
const CURIOUS: &str = r#"
@old = constant [10 x i8] c"answer.ll\00"
@new = constant [4 x i8] c"new\00"
@read = constant [2 x i8] c"r\00"
@write = constant [2 x i8] c"w\00"
@variable = constant [5 x i8] c"MOOD\00"
declare ptr @fopen(ptr inreg, ptr inreg)
declare ptr @getenv(ptr inreg)
define i32 @main() {
entry:
  %old = call ptr @fopen(ptr inreg @old, ptr inreg @read)
  %new = call ptr @fopen(ptr inreg @new, ptr inreg @write)
  %value = call ptr @getenv(ptr inreg @variable)
  %0 = insertelement <3 x ptr> poison, ptr %old, i32 0
  %1 = insertelement <3 x ptr> %0, ptr %new, i32 1
  %2 = insertelement <3 x ptr> %1, ptr %value, i32 2
  %found = icmp ne <3 x ptr> %2, zeroinitializer
  %bits = bitcast <3 x i1> %found to i3
  %status = zext i3 %bits to i32
  ret i32 %status
}"#;

#[test]
fn files_and_variables_are_out_of_reach() {
    let folder = Folder::new();
    folder.write("curious.ll", CURIOUS);
    for way in ["--interpret"].into_iter().chain(cfg!(feature = "lanai").then_some("--target lanai")) {
        let output =
            folder.command(&format!("outrigger run curious.ll {way}")).env("MOOD", "fine").output().unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]), "{way}");
        assert!(!folder.path("new").exists());
    }
}

#[test]
fn the_interpreter_calls_nothing_of_the_hosts_library() {
    let folder = Folder::new();
    let main =
        |call| format!("declare i32 @getpid()\ndeclare i32 @write(i32, ptr, i32)\n@x = global i8 0\n{call}");
    for (call, cause) in [
        ("@getpid()", "neither it nor the interpreter"),
        ("@write(i32 3, ptr @x, i32 1)", "neither `stdout`"),
    ] {
        folder.write("call.ll", main(format!("define i32 @main() {{ %r = call i32 {call}\nret i32 %r }}")));
        folder.fails("outrigger run --interpret call.ll", 1, &[cause]);
    }
}
