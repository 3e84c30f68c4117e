//! Archives of objects and of bitcode, whole or thin.

use std::io::Write;

use crate::Folder;

/// A folder with `main.ll`, whose status is 9 if it gets `outer` and `inner`. `spare` needs what nothing defines.
fn folder() -> Folder {
    let folder = Folder::new();
    for (name, callee) in [("main", "outer"), ("outer", "inner"), ("spare", "absent")] {
        let body = format!("%r = call i32 @{callee}()\nret i32 %r");
        folder.write(
            &format!("{name}.ll"),
            format!("declare i32 @{callee}()\ndefine i32 @{name}() {{{body}}}"),
        );
    }
    folder.write("inner.ll", "define i32 @inner() { ret i32 9 }");
    for name in ["inner", "outer", "spare"] {
        folder.ok(&format!("outrigger compile {name}.ll -o {name}.bc"));
    }
    folder.ok("outrigger compile inner.ll --target lanai -o inner.o");
    folder
}

/// Writes `lib.a` in GNU's form. A thin archive only names its members.
fn archive(folder: &Folder, members: &[&str], thin: bool) {
    let mut bytes = Vec::from(if thin { "!<thin>\n" } else { "!<arch>\n" });
    for member in members {
        let contents = folder.read(member);
        writeln!(bytes, "{:48}{:<10}`", format!("{member}/"), contents.len()).unwrap();
        bytes.extend(contents.iter().filter(|_| !thin));
        bytes.resize(bytes.len().next_multiple_of(2), b'\n');
    }
    folder.write("lib.a", bytes);
}

#[test]
fn only_the_members_that_are_needed_come_in() {
    let folder = folder();
    for thin in [false, true] {
        archive(&folder, &["inner.bc", "spare.bc", "outer.bc"], thin);
        for way in ["--interpret", "--target lanai"] {
            let ended = folder.run(&format!("outrigger run main.ll lib.a {way}"));
            assert_eq!(ended.status, Some(9), "{}", ended.stderr);
        }
        let text = folder.ok("outrigger compile main.ll --link lib.a --emit llvm-ir");
        assert!(text.contains("ret i32 9") && !text.contains("spare"), "{text}");

        archive(&folder, &["inner.o", "spare.bc", "outer.bc"], thin);
        assert_eq!(folder.run("outrigger run main.ll lib.a").status, Some(9));
    }
}

#[test]
fn a_fault_names_the_archive_and_its_member() {
    let folder = folder();
    folder.write("bad.ll", "define");
    archive(&folder, &["inner.o", "bad.ll"], false);
    folder.fails("outrigger run main.ll lib.a", 1, &["lib.a(bad.ll)"]);

    archive(&folder, &["inner.o"], false);
    folder.write("lib.a", &folder.read("lib.a")[..100]);
    folder.fails("outrigger run main.ll lib.a", 1, &["damaged archive", "lib.a"]);

    archive(&folder, &["inner.o"], true);
    std::fs::remove_file(folder.path("inner.o")).unwrap();
    folder.fails("outrigger run main.ll lib.a", 1, &["inner.o, which is no file"]);
}
