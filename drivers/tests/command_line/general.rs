//! What works in any build, even one with no target.

use crate::Folder;

#[test]
fn a_source_file_gets_a_pointer_to_its_front_end() {
    let folder = Folder::new();
    for (name, text, front_end) in
        [("main.c", "int main() {}", "clang"), ("main.rs", "fn main() {}", "rustc")]
    {
        folder.write(name, text);
        folder.fails(&format!("outrigger run {name}"), 1, &[front_end]);
    }
}

#[test]
fn the_table_and_the_json_list_the_same_targets() {
    let folder = Folder::new();
    let table = folder.ok("outrigger --list-targets");
    let json: Vec<serde_json::Value> =
        serde_json::from_str(&folder.ok("outrigger --list-targets --format json")).unwrap();
    assert_eq!(table.lines().count(), 1 + json.len());
    assert_eq!(json.len(), outrigger::registry().unwrap().targets().len());
    for (row, target) in table.lines().skip(1).zip(json) {
        let cells: Vec<_> = row.split_whitespace().collect();
        assert_eq!(cells[..3], ["name", "tier", "version"].map(|key| target[key].as_str().unwrap()));
        assert_eq!(target["capabilities"][0], "compile");
        assert!(target["architectures"][0].is_string());
    }
}

#[test]
fn a_wrong_call_is_status_2() {
    let folder = Folder::new();
    folder.fails("outrigger compile", 2, &["<INPUT>"]);
    folder.fails("outrigger compile answer.ll -O7", 2, &["7"]);
    folder.fails("outrigger compile answer.ll -j0", 2, &["--jobs"]);
    folder.fails("outrigger compile answer.ll", 2, &["names no target", "--target"]);
    folder.fails("outrigger run answer.ll", 2, &["--target"]);
    folder.fails("outrigger compile answer.ll --target vax-dec-vms", 2, &["vax-dec-vms", "targets"]);
    folder.fails("outrigger --list-targets compile answer.ll", 2, &["either"]);
    folder.fails("outrigger compile answer.ll --emit obj --stop-after legalize", 2, &["writes IR"]);
}

#[test]
fn a_faulty_input_is_status_1_with_its_place() {
    let folder = Folder::new();
    folder.fails("outrigger compile absent.ll --emit llvm-ir", 1, &["can't read absent.ll"]);
    folder.write("bad.ll", "define i32 @f() {\n  ret i32 %missing\n}\n");
    folder.fails("outrigger compile bad.ll --emit llvm-ir", 1, &["bad.ll:2:"]);
    folder.write("vax.ll", "target triple = \"vax-dec-vms\"\n");
    folder.fails("outrigger compile vax.ll", 1, &["vax-dec-vms", "vax.ll"]);
    folder.write("foreign.o", b"\x7fELF\x02\x01\x01");
    folder.fails("outrigger compile foreign.o", 1, &["not LLVM IR"]);
    folder.fails("outrigger run foreign.o", 1, &["known target"]);
    folder.fails("outrigger disasm foreign.o", 1, &["known target"]);
}

#[test]
#[cfg(not(feature = "lanai"))]
fn a_target_that_was_left_out_names_its_feature() {
    Folder::new().fails("outrigger compile primes.ll", 1, &["--features lanai"]);
}

#[test]
fn text_and_bitcode_convert_without_a_target() {
    let folder = Folder::new();
    let text = folder.ok("outrigger compile answer.ll --emit llvm-ir");
    assert!(text.contains("%product = mul i128 %a, %b") && !text.contains("target triple"), "{text}");
    folder.ok("outrigger compile answer.ll -o answer.bc");
    let again = folder.feed("outrigger compile - --emit llvm-ir -o -", &folder.read("answer.bc"));
    assert!(String::from_utf8(again.stdout).unwrap().contains("%product = mul i128 %a, %b"));
}

#[test]
fn a_linked_library_gives_only_what_is_used() {
    let folder = Folder::new();
    folder.write(
        "main.ll",
        "declare i32 @used()\ndefine i32 @main() {\n  %r = call i32 @used()\n  ret i32 %r\n}",
    );
    folder.write("lib.ll", "define i32 @used() {\n  ret i32 9\n}\ndefine i32 @spare() {\n  ret i32 8\n}");
    let text = folder.ok("outrigger compile main.ll --link lib.ll --emit llvm-ir");
    assert!(text.contains("ret i32 9") && !text.contains("spare"), "{text}");
    assert_eq!(folder.run("outrigger run --interpret main.ll lib.ll").status, Some(9));
}

#[test]
fn the_interpreter_takes_arguments_and_a_limit() {
    let folder = Folder::new();
    assert_eq!(
        folder.ok("outrigger run --interpret primes.ll -- 8"),
        "2 3 5 7\n4 primes, whose mean is 4.25\n"
    );
    folder.fails("outrigger run --interpret --max-steps 2 answer.ll", 1, &["2"]);
    assert!(folder.run("outrigger run --interpret --stats answer.ll").stderr.starts_with("instructions: "));
}
