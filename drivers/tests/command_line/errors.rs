//! How errors look, and what else a command does for whoever sits at a terminal.

use serde_json::{Value, json};

use crate::Folder;

const CHECK: &str = "outrigger compile bad.ll --emit llvm-ir";

fn complaint(text: impl AsRef<[u8]>) -> String {
    let folder = Folder::new();
    folder.write("bad.ll", text);
    let ended = folder.run(CHECK);
    assert_eq!(ended.status, Some(1), "{}", ended.stderr);
    ended.stderr
}

/// What stands above the carets, in a line whose characters are all one column wide.
fn marked(complaint: &str) -> String {
    let lines: Vec<_> = complaint.lines().collect();
    let pair = lines.windows(2).find(|pair| pair[1].ends_with('^')).expect(complaint);
    pair[0].chars().zip(pair[1].chars()).filter(|it| it.1 == '^').map(|it| it.0).collect()
}

#[test]
fn an_error_shows_its_line_however_the_file_was_saved() {
    let text = "define i32 @f() {\n  ret i32 %missing\n}\n";
    let expected = "error: `%missing` is not defined\n  --> bad.ll:2:11, in @f\n  |\n2 |   ret i32 %missing\n  |           ^^^^^^^^\n";
    assert_eq!(complaint(text), expected);
    assert_eq!(complaint(format!("\u{feff}{}", text.trim_end().replace('\n', "\r\n"))), expected);
    let piped = Folder::new().feed("outrigger compile - --emit llvm-ir", text.as_bytes());
    assert_eq!(piped.stderr, expected.replace("bad.ll", "<stdin>"));
}

#[test]
fn source_code_is_sent_to_a_front_end() {
    assert!(complaint("int main(void) {}").contains("-emit-llvm"));
    assert!(!complaint("@a = global i32 0\nint main").contains("-emit-llvm"));
}

#[test]
fn the_carets_stand_under_the_word() {
    assert_eq!(marked(&complaint("\u{feff}@a = global i32 wrong")), "wrong");
    assert_eq!(marked(&complaint("\t@a =\tglobal\ti32 wrong, align 4\n")), "wrong");
    assert_eq!(marked(&complaint("@\"größe\" = global i32 wrong\n")), "wrong");
    assert_eq!(marked(&complaint(b"@\"\xff\x80\x1b\" = global i32 wrong\n")), "wrong");
    let wide = complaint("@\"大小\" = global i32 wrong\n");
    assert!(wide.ends_with(&format!("|{}^^^^^\n", " ".repeat(22))), "{wide}");
}

#[test]
fn a_long_line_is_cut_around_the_place() {
    for name in ["é".repeat(100_000), "é".repeat(100_000) + "e"] {
        let told = complaint(format!("@\"{name}\" = global i32 wrong ; {name}"));
        assert!(told.len() < 1000 && told.contains("| ...é") && told.contains("é...\n"), "{told}");
        assert_eq!(marked(&told), "wrong");
    }
}

#[test]
fn an_input_does_not_command_the_terminal() {
    let told = complaint("define void @\"\\1B[2J\\0D\"() {\n  wrong\n}");
    assert!(told.contains(r"in @\u{1b}[2J\r"), "{told}");
}

#[test]
fn errors_come_as_json_on_request() {
    let folder = Folder::new();
    let told = |line: &str, status| {
        let ended = folder.run(line);
        assert_eq!((ended.status, ended.stderr.lines().count()), (Some(status), 1), "{}", ended.stderr);
        serde_json::from_str::<Value>(&ended.stderr).unwrap()
    };
    folder.write("bad.ll", "define i32 @\"a\\22b\"() {\n  ret i32 %missing\n}\n");
    let expected = json!({
        "message": "`%missing` is not defined", "file": "bad.ll", "line": 2, "column": 11, "byte": null,
        "symbol": "@a\"b", "source": null, "help": null,
    });
    assert_eq!(told(&format!("{CHECK} --error-format json"), 1), expected);
    assert_eq!(told("outrigger --error-format=json compile bad.ll --emit llvm-ir", 1), expected);
    assert!(told("outrigger compile answer.ll --error-format json", 2)["help"].is_string());
    let wrong_call = told("outrigger compile --wrong --error-format json", 2);
    assert_eq!(wrong_call["message"], "unexpected argument '--wrong' found");
    assert!(told("outrigger-llc -error-format=json absent.ll", 1)["message"].is_string());
    #[cfg(feature = "spirv")]
    assert!(told("outrigger-llvm-spirv absent.bc -error-format json", 1)["message"].is_string());
}

#[test]
fn completions_know_commands_flags_and_values() {
    for shell in ["bash", "zsh", "fish"] {
        let script = Folder::new().ok(&format!("outrigger completions {shell}"));
        assert!(["conform", "load-target", "llvm-bc"].iter().all(|word| script.contains(word)), "{shell}");
    }
}
