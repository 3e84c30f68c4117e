//! `outrigger new-target`. The template has its own tests, and `cargo ci oracles new-target` builds what is written.

use std::fs;
use std::process::Command;

use crate::Folder;

fn text(folder: &Folder, name: &str) -> String {
    String::from_utf8(folder.read(name)).unwrap()
}

#[test]
fn the_crate_has_the_name_and_builds_against_this_checkout() {
    let folder = Folder::new();
    assert!(folder.ok("outrigger new-target my-chip2").contains("conform --target my-chip2"));
    let (manifest, library) = (text(&folder, "my-chip2/Cargo.toml"), text(&folder, "my-chip2/src/lib.rs"));
    assert!(manifest.contains("name = \"my-chip2\"") && manifest.contains("/registry\" }"), "{manifest}");
    assert!(library.contains("\"my-chip2\"") && library.contains("\"my_chip2-unknown-none\""), "{library}");
    assert!(!(manifest + &library + &text(&folder, "my-chip2/README.md")).contains("new-chip"));
}

#[test]
fn a_program_that_was_installed_from_git_names_its_commit() {
    let folder = Folder::new();
    fs::create_dir(folder.path("bin")).unwrap();
    // Another process makes the copy, since one that this process had open could be busy when it is run.
    let program = folder.path("bin/outrigger");
    assert!(
        Command::new("cp").arg(env!("CARGO_BIN_EXE_outrigger")).arg(&program).status().unwrap().success()
    );
    let id = format!("outrigger {} (git+file:///clone?branch=main#12ab)", env!("CARGO_PKG_VERSION"));
    folder.write(".crates2.json", serde_json::json!({ "installs": { id: {} } }).to_string());
    Command::new(program).args(["new-target", "chip"]).current_dir(folder.path("")).output().unwrap();
    assert!(
        text(&folder, "chip/Cargo.toml")
            .contains("outrigger-ir = { git = \"file:///clone\", rev = \"12ab\" }")
    );
}

#[test]
fn bad_names_and_existing_folders_are_refused() {
    let folder = Folder::new();
    for name in ["../up", "a/b", "9lives", "Capital", "é", "a\"b", &"a".repeat(65)] {
        folder.fails(&format!("outrigger new-target {name}"), 2, &["can't name a target"]);
    }
    folder.fails("outrigger new-target std", 2, &["is kept for"]);
    folder.fails("outrigger new-target outrigger-ir", 2, &["is kept for"]);
    for target in outrigger::registry().unwrap().targets() {
        folder.fails(&format!("outrigger new-target {}", target.name()), 2, &["already stands for"]);
    }
    folder.fails("outrigger new-target chip --source .", 2, &["doesn't hold Outrigger's source"]);
    assert!(!folder.path("chip").exists());
    fs::create_dir(folder.path("chip")).unwrap();
    folder.write("chip/Cargo.toml", "mine");
    folder.fails("outrigger new-target chip", 1, &["chip already exists"]);
    assert_eq!(folder.read("chip/Cargo.toml"), b"mine");
}
