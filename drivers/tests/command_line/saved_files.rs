//! Text gives the same output however an editor saved it, and whatever it and its symbols are called.

use std::fs;

use outrigger::Capability;

use crate::Folder;

const MODULE: &str = r#"; Größe, 大きさ
@"größe" = global [3 x i8] c"é\00"
define void @"ядро"(ptr %"ä") { ; ✓
  %letter = load i8, ptr @"größe"
  store i8 %letter, ptr %"ä"
  ret void
}
"#;

/// Expects `outrigger COMMAND FILE` to print the same for each way of saving `text`, and gives that.
#[track_caller]
fn same_however_saved(command: &str, text: &str) -> Vec<u8> {
    let folder = Folder::new();
    fs::create_dir(folder.path("папка 1")).unwrap();
    let output = |path: &str, text: &str| {
        folder.write(path, text);
        let output = folder.command(&format!("outrigger {command}")).arg(path).output().unwrap();
        let error = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success() && error.is_empty(), "{command} on {text:?}: {error}");
        // Lifted IR names its source.
        let lines = output.stdout.split_inclusive(|&byte| byte == b'\n');
        lines.filter(|line| !line.starts_with(b"source_filename")).collect::<Vec<_>>().concat()
    };
    let (clean, windows) = (output("clean", text), text.replace('\n', "\r\n"));
    for saved in [
        format!("\u{feff}{text}"),
        format!("\u{feff}{}", windows.trim_end()),
        text.trim_end().to_owned(),
        text.replace('\n', "\r"),
        text.replace('\n', " \t\n\n"),
        windows,
    ] {
        assert!(output("папка 1/größe €.txt", &saved) == clean, "{command} on {saved:?}");
    }
    clean
}

#[test]
fn ir_keeps_its_names() {
    let text = String::from_utf8(same_however_saved("compile --emit llvm-ir", MODULE)).unwrap();
    assert!(text.contains(r#"@"gr\C3\B6\C3\9Fe" = global [3 x i8] c"\C3\A9\00""#), "{text}");
}

#[test]
fn each_target_reads_its_own_text() {
    for target in outrigger::registry().unwrap().targets() {
        let name = target.name();
        let code = same_however_saved(&format!("compile --emit asm --target {name}"), MODULE);
        let code = String::from_utf8(code).unwrap();
        if target.offers(Capability::Assemble) {
            assert!(code.contains("ядро"), "{code}");
            let object = same_however_saved(&format!("asm --target {name}"), &code);
            assert!(String::from_utf8_lossy(&object).contains("ядро"));
        }
        if target.offers(Capability::Lift) {
            assert!(String::from_utf8_lossy(&same_however_saved("lift", &code)).contains("store i8"));
        }
    }
}

#[test]
#[cfg(feature = "lanai")]
fn assembly_is_known_by_its_first_line() {
    let text = ".globl main ! größe\nmain:\nld [%sp++], %pc\nmov 0, %rv\nnop\n";
    assert_eq!(same_however_saved("run --target lanai", text), b"");
}
