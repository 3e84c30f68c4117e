//! `outrigger-llc` takes llc's spelling, and gives what `outrigger compile` gives.

use crate::Folder;

#[test]
fn flags_take_one_dash_or_two_and_either_kind_of_value() {
    let folder = Folder::new();
    let expected = folder.ok("outrigger compile answer.ll --target lanai -O0 --function-sections");
    for flags in [
        "-mtriple=lanai -O0 -function-sections -o -",
        "--mtriple lanai -O=0 --function-sections=true -o=-",
        "-march lanai -mcpu=v11 -O2 -O0 -filetype asm -function-sections -data-sections=0 --o -",
        "-mtriple=x86_64 -march=lanai --O0 -relocation-model=static -mattr -wings -function-sections -o -",
    ] {
        assert_eq!(folder.ok(&format!("outrigger-llc {flags} answer.ll")), expected, "{flags}");
    }
}

#[test]
fn outputs_get_llcs_default_names() {
    let folder = Folder::new();
    folder.write("other.ir", folder.read("primes.ll"));
    folder.ok("outrigger-llc primes.ll -filetype=null");
    assert!(!folder.path("primes.s").exists());
    for arguments in ["primes.ll", "primes.ll -filetype=obj", "other.ir"] {
        assert_eq!(folder.ok(&format!("outrigger-llc {arguments}")), "");
    }
    assert!(folder.read("primes.o").starts_with(b"\x7fELF"));
    assert_eq!(folder.read("other.ir.s"), folder.read("primes.s"));
    assert_eq!(folder.feed("outrigger-llc", &folder.read("primes.ll")).stdout, folder.read("primes.s"));
}

#[test]
fn a_flag_that_would_change_the_result_is_never_ignored() {
    let folder = Folder::new();
    for (flag, named) in [
        ("-relocation-model=ropi", "ropi"),
        ("-code-model=tiny", "tiny"),
        ("-frame-pointer=all", "lanai doesn't support -frame-pointer=all"),
        ("-float-abi hard", "it supports: default, soft"),
        ("-target-abi=ilp32", "leave the flag out"),
        ("-mattr=+wings", "wings"),
        ("-mcpu=native", "native"),
        ("-global-isel", "only -global-isel=false"),
        ("-unique-section-names=0", "only -unique-section-names=true"),
        ("-x mir", "mir"),
        ("-stop-after=finalize-isel", "stop-after"),
    ] {
        folder.fails(&format!("outrigger-llc primes.ll {flag}"), 2, &[named]);
    }
    folder.fails("outrigger-llc answer.ll", 2, &["-mtriple"]);
    assert!(!folder.path("primes.s").exists());
}

#[test]
fn flags_that_the_code_meets_already_are_taken() {
    let folder = Folder::new();
    let flags = "-code-model=medium -relocation-model pic -frame-pointer=none -x ir -asm-verbose=false \
                 -global-isel=0 -float-abi=soft -mattr= -march= -nvptx-prec-divf32=0 --verify-each";
    assert_eq!(
        folder.ok(&format!("outrigger-llc primes.ll {flags} -o -")),
        folder.ok("outrigger compile primes.ll")
    );
}

#[test]
fn response_files_nest_and_may_come_from_any_editor() {
    let folder = Folder::new();
    folder.write("flags", "\u{feff}-O0\r\n@inner\r\n-o 'größe 1.s'");
    folder.write("inner", "\"-mtriple\" lan\\ai\n");
    folder.ok("outrigger-llc @flags answer.ll");
    assert_eq!(
        folder.read("größe 1.s"),
        folder.ok("outrigger compile answer.ll --target lanai -O0").as_bytes()
    );

    folder.write("old", "-march lanai\r-o\r#1'\\.s'");
    folder.ok("outrigger-llc @old answer.ll");
    assert!(!folder.read("#1.s").is_empty());

    folder.write("itself", "@itself @itself");
    folder.fails("outrigger-llc @itself", 2, &["names itself"]);
    folder.write("open", "-o 'a");
    folder.fails("outrigger-llc @open", 2, &["inside a quotation", "open"]);
    assert!(folder.run("outrigger-llc -error-format json @open").stderr.starts_with('{'));
    folder.fails("outrigger-llc @absent", 1, &["can't read @absent"]);
}

#[test]
fn the_version_and_the_help_list_what_there_is() {
    let folder = Folder::new();
    assert!(folder.ok("outrigger-llc -version").contains("  Registered Targets:\n    lanai       - "));
    assert_eq!(folder.ok("outrigger-llc -help-hidden"), folder.ok("outrigger-llc --help"));
    for flag in ["-mcpu=help", "-mattr help"] {
        let ended = folder.run(&format!("outrigger-llc -march=lanai {flag}"));
        assert_eq!(ended.status, Some(0));
        assert!(
            ended.stderr.starts_with("Available CPUs for this target:\n\n  generic\n  v11\n"),
            "{ended:?}"
        );
    }
}

#[test]
fn the_linker_drops_unused_sections_of_their_own() {
    let folder = Folder::new();
    folder.write(
        "spare.ll",
        "@kept = global [2 x i32] [i32 0, i32 1]\n@spare_data = global i32 5\n\
         define i32 @spare_code() {\n  ret i32 1\n}\n\
         define i32 @main() {\n  %status = load i32, ptr @kept\n  ret i32 %status\n}\n",
    );
    for (flags, left) in [
        ("-O2", [true, true]),
        ("-function-sections", [false, true]),
        ("-function-sections -data-sections", [false, false]),
    ] {
        folder.ok(&format!("outrigger-llc -march=lanai spare.ll -filetype=obj {flags}"));
        folder.ok("outrigger link spare.o -o spare");
        folder.ok("outrigger run spare");
        let program = folder.ok("outrigger disasm spare");
        assert_eq!(["spare_code", "spare_data"].map(|name| program.contains(name)), left, "{flags}");
    }
}

#[test]
fn tail_calls_can_be_turned_off() {
    let folder = Folder::new();
    folder.write(
        "deep.ll",
        "define i32 @down(i32 inreg %n) {\n  %done = icmp eq i32 %n, 0\n  br i1 %done, label %end, label %on\n\
         on:\n  %less = sub i32 %n, 1\n  %result = tail call i32 @down(i32 inreg %less)\n  ret i32 %result\n\
         end:\n  ret i32 0\n}\n\
         define i32 @main() {\n  %status = call i32 @down(i32 inreg 10000000)\n  ret i32 %status\n}\n",
    );
    folder.ok("outrigger-llc -march=lanai deep.ll");
    folder.ok("outrigger run deep.s --target lanai");
    folder.ok("outrigger-llc -march=lanai deep.ll -disable-tail-calls");
    folder.fails("outrigger run deep.s --target lanai", 1, &["stack"]);
}

#[cfg(feature = "ptx")]
#[test]
fn the_chip_may_stand_among_the_features() {
    let folder = Folder::new();
    let ptx = folder.ok("outrigger-llc -march=nvptx64 -mcpu=generic -mattr=+ptx83,+sm_86 answer.ll -o -");
    assert!(ptx.contains(".version 8.3") && ptx.contains(".target sm_86"), "{ptx}");
    folder.fails("outrigger-llc -march=nvptx64 -mcpu=sm_80 -mattr=+sm_86 answer.ll", 2, &["sm_86"]);
}

#[cfg(feature = "ptx")]
#[test]
fn flags_for_floats_choose_llcs_instructions() {
    let folder = Folder::new();
    folder.write(
        "floats.ll",
        "define float @f(float %a, float %b) {\n  %product = fmul float %a, %b\n  %sum = fadd float %product, %b\n\
         %both = call float @llvm.fmuladd.f32(float %sum, float %a, float %b)\n  %ratio = fdiv float %both, %a\n\
         %root = call float @llvm.sqrt.f32(float %ratio)\n  ret float %root\n}\n",
    );
    for (flags, expected) in [
        ("-fp-contract=on", "mul.rn add.rn fma.rn div.rn sqrt.rn"),
        ("-fp-contract=fast", "fma.rn fma.rn div.rn sqrt.rn"),
        ("-nvptx-fma-level=1 -nvptx-prec-sqrtf32=0", "fma.rn fma.rn div.rn sqrt.approx"),
        ("-fp-contract=off -nvptx-prec-divf32=0", "mul.rn add.rn mul.rn add.rn div.approx sqrt.rn"),
        ("-denormal-fp-math-f32=preserve-sign", "mul.rn.ftz add.rn.ftz fma.rn.ftz div.rn.ftz sqrt.rn.ftz"),
    ] {
        let ptx = folder.ok(&format!("outrigger-llc -march=nvptx64 floats.ll {flags} -o -"));
        let operations = ptx.split_whitespace().filter_map(|word| word.strip_suffix(".f32"));
        let arithmetic: Vec<_> =
            operations.filter(|name| name.contains(".rn") || name.contains(".approx")).collect();
        assert_eq!(arithmetic.join(" "), expected, "{flags}");
    }
}

#[cfg(feature = "riscv32")]
#[test]
fn what_one_target_lacks_is_refused_there() {
    let folder = Folder::new();
    folder.ok("outrigger-llc -march=riscv32 -mattr=+m,+c,+relax,-f -target-abi=ilp32 answer.ll");
    for (flag, named) in
        [("-relocation-model=pic", "pic"), ("-mattr=-m", "needs the feature m"), ("-mattr=+d", "\"d\"")]
    {
        folder.fails(&format!("outrigger-llc -march=riscv32 answer.ll {flag}"), 2, &[named]);
    }
}
