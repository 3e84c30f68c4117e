//! Loading real dynamic libraries, which rustc builds from `tests/plugins/stub.rs`.

use std::env::consts::DLL_SUFFIX;
use std::fs;
use std::process::Command;

use crate::Folder;

impl Folder {
    /// Builds the stub as `NAME.so`, with these variables in place of its defaults, and gives that name.
    fn plugin(&self, name: &str, variables: &[(&str, &str)]) -> String {
        let (library, mut rustc) = (format!("{name}{DLL_SUFFIX}"), Command::new("rustc"));
        rustc
            .args(["--edition=2024", "--crate-type=cdylib", "-Cstrip=symbols", "-o"])
            .arg(self.path(&library));
        rustc.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/plugins/stub.rs"));
        let defaults = [("ABI", "1.0.0"), ("TARGET", "stub"), ("ARCHITECTURE", "stub32")];
        assert!(rustc.envs(defaults).envs(variables.iter().copied()).status().unwrap().success());
        library
    }

    /// The status and all that is printed, with `OUTRIGGER_TARGET_PATH` set.
    fn with_path(&self, path: &str, line: &str) -> (Option<i32>, String) {
        let output = self.command(line).env("OUTRIGGER_TARGET_PATH", path).output().unwrap();
        (output.status.code(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
    }
}

#[test]
fn a_loaded_target_is_out_of_tree_and_compiles() {
    let folder = Folder::new();
    let library = folder.plugin("stub", &[]);
    let listed =
        folder.ok(&format!("outrigger --load-target {library} --load-target ./{library} --list-targets"));
    assert_eq!(
        listed.lines().last().unwrap().split_whitespace().take(2).collect::<Vec<_>>(),
        ["stub", "out-of-tree"]
    );
    let other = folder.plugin("other", &[("TARGET", "other"), ("ARCHITECTURE", "other")]);
    for target in ["stub", "stub32-acme", "other"] {
        let line = format!("outrigger --load-target {library} compile answer.ll --load-target {other}");
        assert_eq!(folder.ok(&format!("{line} --target {target}")), "compiled");
    }
    let line = format!("outrigger --load-target {library} compile answer.ll --target stub --data-sections");
    folder.fails(&line, 1, &["doesn't know the option `data-sections`"]);

    let mut registry = outrigger::registry().unwrap();
    assert_eq!(registry.load(folder.path(&library)).unwrap().name(), "stub");
    let compiler = outrigger::Compiler::new(&registry, "stub").unwrap();
    assert_eq!(compiler.compile(&mut outrigger::Module::default()).unwrap(), b"compiled");
}

#[test]
fn the_variable_lists_files_and_folders_but_never_the_working_directory() {
    let folder = Folder::new();
    let library = folder.plugin("stub", &[]);
    let [file, parent] = [&library, ""].map(|name| folder.path(name).display().to_string());
    for path in [&file, &parent, &format!(":{parent}::{file}:")] {
        for line in
            ["outrigger compile answer.ll --target stub", "outrigger-llc -mtriple=stub32 answer.ll -o -"]
        {
            assert_eq!(folder.with_path(path, line), (Some(0), "compiled".into()));
        }
    }
    for path in ["", ":"] {
        let (status, listed) = folder.with_path(path, "outrigger --list-targets");
        assert!(status == Some(0) && !listed.contains("stub"), "{listed}");
    }
    for (path, cause) in
        [(".", "relative"), (&library, "relative"), (&format!("{parent}/absent"), "No such file")]
    {
        let (status, error) = folder.with_path(path, "outrigger --list-targets");
        assert!(
            status == Some(1) && error.contains(cause) && error.contains("OUTRIGGER_TARGET_PATH"),
            "{error}"
        );
    }
}

#[test]
fn what_is_no_plugin_is_refused() {
    let folder = Folder::new();
    let refused = |file: &str, cause| {
        let line = format!("outrigger --load-target {file} --list-targets");
        folder.fails(&line, 1, &[&format!("can't load a target from {file}: "), cause]);
    };
    refused("absent.so", "No such file");
    // The system's folders have a library of this name, and are not searched.
    refused("libc.so.6", "No such file");
    refused(".", "not a file");
    refused("answer.ll", "the system refuses it");

    folder.write("empty.rs", "");
    let mut rustc = Command::new("rustc");
    rustc.args(["--crate-type=cdylib", "empty.rs", "-o", "empty.so"]).current_dir(folder.path(""));
    assert!(rustc.status().unwrap().success());
    refused("empty.so", "not a plugin of Outrigger");
    if cfg!(target_os = "linux") {
        fs::write(folder.path("cut.so"), &folder.read("empty.so")[..5000]).unwrap();
        refused("cut.so", "cut short");
    }
}

#[test]
fn only_a_compatible_version_is_called() {
    let folder = Folder::new();
    let versions =
        [("2.0.0", "incompatible"), ("1.999.0", "incompatible"), ("0.9.0", "incompatible"), ("one", "not a")];
    for (version, cause) in versions {
        let library = folder.plugin("stub", &[("ABI", version)]);
        folder.fails(&format!("outrigger --load-target {library} --list-targets"), 1, &[version, cause]);
    }
}

#[test]
fn a_taken_name_or_architecture_is_refused() {
    let folder = Folder::new();
    let first = folder.plugin("first", &[]);
    let clashes = [
        ("ARCHITECTURE", "already a target named stub"),
        ("TARGET", "architecture stub32, which stub serves"),
    ];
    for (differing, cause) in clashes {
        let second = folder.plugin("second", &[(differing, "other")]);
        let line = format!("outrigger --load-target {first} --load-target {second} --list-targets");
        folder.fails(&line, 1, &[&second, cause]);
    }
}
