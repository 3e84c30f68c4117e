//! Outputs are written whole or not at all, to any kind of file.

use std::fs::{self, Permissions};
use std::io;
use std::os::unix::fs::{PermissionsExt, symlink};

use crate::Folder;

const CONVERT: &str = "outrigger compile answer.ll --emit llvm-ir";

#[test]
fn a_failure_leaves_every_file_as_it_was() {
    let folder = Folder::new();
    folder.write("bad.ll", "define i32 @f() {\n  ret i64 0\n}\n");
    folder.write("out.ll", "precious");
    folder.fails("outrigger compile bad.ll -o out.ll", 1, &["bad.ll:2:"]);
    folder.fails("outrigger compile bad.ll -o new.ll", 1, &[]);
    folder.fails(&format!("{CONVERT} -o no/such/folder.ll"), 1, &["can't write no/such/folder.ll"]);
    folder.fails(&format!("{CONVERT} -o ./answer.ll"), 2, &["overwrite the input"]);
    assert_eq!(folder.read("out.ll"), b"precious");
    assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 4);
}

#[test]
fn a_link_stays_a_link_and_a_file_keeps_its_mode() {
    let folder = Folder::new();
    let (text, mode) =
        (folder.ok(CONVERT), |name| fs::metadata(folder.path(name)).unwrap().permissions().mode());
    fs::create_dir(folder.path("inner")).unwrap();
    symlink("../real", folder.path("inner/link")).unwrap();
    folder.ok(&format!("{CONVERT} -o inner/link"));
    assert_eq!(mode("real"), mode("answer.ll"));

    fs::set_permissions(folder.path("real"), Permissions::from_mode(0o640)).unwrap();
    folder.ok(&format!("{CONVERT} -o inner/link"));
    assert!(folder.path("inner/link").is_symlink());
    assert_eq!((folder.read("real"), mode("real") & 0o777), (text.into_bytes(), 0o640));

    symlink("cycle", folder.path("cycle")).unwrap();
    folder.fails(&format!("{CONVERT} -o cycle"), 1, &["can't write cycle"]);
}

#[test]
fn devices_and_pipes_are_written_to() {
    let folder = Folder::new();
    assert_eq!(folder.ok(&format!("{CONVERT} -o /dev/null")), "");
    assert!(!fs::metadata("/dev/null").unwrap().is_file());
    assert_eq!(folder.ok(&format!("{CONVERT} -o /dev/stdout")), folder.ok(CONVERT));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let anywhere = [
        CONVERT,
        "outrigger --help",
        "outrigger --list-targets",
        "outrigger completions bash",
        "outrigger conform --list",
        "outrigger run --interpret primes.ll",
        "outrigger-llc --version",
    ];
    let on_lanai = [
        "outrigger compile primes.ll --emit obj -o /dev/stdout",
        "outrigger link primes.ll",
        "outrigger run primes.ll",
        "outrigger bisect primes.ll",
        "outrigger explain --target lanai udiv i64",
        "outrigger conform --target lanai --generate 1",
        "outrigger-llc primes.ll -o -",
    ];
    for line in anywhere.into_iter().chain(on_lanai.into_iter().filter(|_| cfg!(feature = "lanai"))) {
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        let folder = Folder::new();
        let output = folder.command(line).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]), "{line}");
    }
}

#[test]
#[cfg(feature = "lanai")]
fn only_a_linked_program_is_executable() {
    let folder = Folder::new();
    folder.ok("outrigger compile primes.ll -o primes.o");
    folder.ok("outrigger link primes.o -o primes");
    let mode = |name| fs::metadata(folder.path(name)).unwrap().permissions().mode() & 0o100;
    assert_eq!(["primes.o", "primes"].map(mode), [0, 0o100]);
}
