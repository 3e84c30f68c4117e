//! The way from IR to a running program.

use crate::Folder;

const PRIMES: &str = "2 3 5 7\n4 primes, whose mean is 4.25\n";

#[test]
fn a_program_runs_from_each_of_its_forms() {
    let folder = Folder::new();
    folder.ok("outrigger compile primes.ll -o primes.bc");
    folder.ok("outrigger compile primes.bc -o primes.o");
    folder.ok("outrigger compile primes.bc -O0 -o primes.s");
    folder.ok("outrigger asm primes.s --target lanai -o assembled.o");
    folder.ok("outrigger link primes.o -o primes");
    folder.write("nameless", folder.read("primes.s"));
    for files in [
        "primes.ll",
        "primes.bc",
        "primes.o",
        "assembled.o",
        "primes",
        "primes.s --target lanai",
        "nameless --target lanai",
    ] {
        assert_eq!(folder.ok(&format!("outrigger run {files} -- 8")), PRIMES);
    }
    for binary in ["primes.o", "primes"] {
        assert!(folder.ok(&format!("outrigger disasm {binary}")).contains("main"));
    }
    folder.fails("outrigger run --interpret primes.o", 1, &["only LLVM IR", "primes.o"]);
}

#[test]
fn a_run_exits_with_the_programs_status_and_can_be_watched() {
    let folder = Folder::new();
    folder
        .write("count.ll", "define i32 @main(i32 inreg %count, ptr inreg %arguments) {\n  ret i32 %count\n}");
    let ended = folder.run("outrigger run count.ll --target lanai --stats --trace -- a --b -");
    assert_eq!(ended.status, Some(4));
    let (trace, count) = ended.stderr.rsplit_once("instructions: ").unwrap();
    assert_eq!(
        trace.lines().filter(|line| line.starts_with("  0x")).count(),
        count.trim().parse::<usize>().unwrap()
    );
    folder.fails("outrigger run primes.ll --max-steps 50", 1, &["50"]);
}

#[test]
fn an_undefined_symbol_is_named() {
    let folder = Folder::new();
    folder.write(
        "main.ll",
        "declare i32 @absent()\ndefine i32 @main() {\n  %r = call i32 @absent()\n  ret i32 %r\n}",
    );
    folder.fails("outrigger link main.ll --target lanai -o program", 1, &["absent"]);
    assert!(!folder.path("program").exists());
}

#[test]
fn a_module_takes_the_targets_layout_unless_its_own_conflicts() {
    let folder = Folder::new();
    let text = folder.ok("outrigger compile answer.ll --target lanai --emit llvm-ir");
    assert!(text.contains("target datalayout = \"E-m:e-p:32:32-i64:64-a:0:32-n32-S64\""), "{text}");
    for (layout, conflict) in
        [("e-p:32:32-i64:64", "little-endian"), ("E-i64:64", "64 bits"), ("E-p:32:32", "i64")]
    {
        folder.write("other.ll", format!("target datalayout = \"{layout}\""));
        folder.fails("outrigger compile other.ll --target lanai", 1, &["conflicts", conflict, "other.ll"]);
    }
    folder.write("other.ll", "target datalayout = \"E-p:32:32-i64:64\"");
    folder.ok("outrigger compile other.ll --target lanai-unknown-unknown");
}

#[test]
fn unknown_choices_list_the_known_ones() {
    let folder = Folder::new();
    folder.fails("outrigger compile primes.ll --target vax", 2, &["lanai"]);
    folder.fails("outrigger compile primes.ll --cpu z80", 2, &["z80", "v11"]);
    folder.fails("outrigger compile primes.ll --stop-after polish", 2, &["polish", "legalize"]);
}

#[test]
fn passes_can_be_timed_stopped_after_and_bisected() {
    let folder = Folder::new();
    let times = folder.run("outrigger compile primes.ll --time-passes --verify-each -o /dev/null").stderr;
    for name in ["read", "legalize", "total"] {
        assert!(times.lines().any(|line| line.starts_with(name)), "{times}");
    }
    let legal = folder.ok("outrigger compile answer.ll --target lanai --stop-after legalize");
    assert!(legal.contains("@times") && !legal.contains("mul i128"), "{legal}");
    assert!(folder.ok("outrigger bisect primes.ll -- 8").ends_with("no pass changes the result\n"));
}

#[test]
fn the_stack_protector_sees_an_overflow_of_one_byte() {
    let folder = Folder::new();
    let program = "define i32 @main(i32 inreg %count) sspstrong {
          %large = alloca [32 x i8]
          %larger = alloca { i512 }
          store volatile i8 0, ptr %larger
          %size = add i32 %count, 31
          call void @llvm.memset.p0.i32(ptr %large, i8 7, i32 %size, i1 true)
          ret i32 0
        }";
    folder.write("fill.ll", program);
    for level in ["-O0", "-O2"] {
        folder.ok(&format!("outrigger run fill.ll --target lanai --verify-each {level}"));
        let ended = folder.run(&format!("outrigger run fill.ll --target lanai {level} -- further"));
        assert!(ended.status != Some(0) && ended.stderr.contains("a stack buffer overflowed"), "{ended:?}");
    }
}

#[test]
fn profiling_hooks_see_each_entry_and_exit() {
    let folder = Folder::new();
    let program = r#"@seen = global i32 0
        define void @__cyg_profile_func_enter(ptr inreg %function, ptr inreg %caller) {
          %is_right = icmp eq ptr %function, @watched
          %one = zext i1 %is_right to i32
          atomicrmw add ptr @seen, i32 %one monotonic
          ret void
        }
        define void @__cyg_profile_func_exit(ptr inreg %function, ptr inreg %caller) {
          atomicrmw add ptr @seen, i32 10 monotonic
          ret void
        }
        define void @watched() "instrument-function-entry-inlined"="__cyg_profile_func_enter"
            "instrument-function-exit-inlined"="__cyg_profile_func_exit" {
          ret void
        }
        define i32 @main() {
          call void @watched()
          call void @watched()
          %seen = load i32, ptr @seen
          ret i32 %seen
        }"#;
    folder.write("hooks.ll", program);
    assert_eq!(folder.run("outrigger run hooks.ll --target lanai --verify-each").status, Some(22));
}

#[test]
fn a_stop_leaves_no_faulty_body_that_would_not_be_emitted() {
    let folder = Folder::new();
    folder.write(
        "spare.ll",
        "define available_externally i32 @spare() {\n  %x = add i32 %x, 1\n  ret i32 %x\n}",
    );
    folder.fails(
        "outrigger compile spare.ll --target lanai --stop-after legalize",
        1,
        &["spare.ll:2", "@spare"],
    );
}

#[test]
fn explain_shows_the_way_to_legal_operations() {
    let folder = Folder::new();
    assert!(folder.ok("outrigger explain --target lanai udiv i64").contains("__udivdi3"));
    folder.fails("outrigger explain --target lanai polish i64", 2, &["polish", "udiv i128"]);
}
