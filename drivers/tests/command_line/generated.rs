//! Random programs, which carry the interpreter's results.

use crate::Folder;

#[test]
fn every_target_that_runs_programs_agrees_with_the_interpreter() {
    for target in outrigger::registry().unwrap().targets().iter().filter(|target| target.runner().is_some()) {
        let report = Folder::new().ok(&format!("outrigger conform --target {} --generate 16", target.name()));
        assert!(report.contains("16/16"), "{report}");
    }
}

#[test]
fn a_seed_gives_one_program_that_checks_itself() {
    let folder = Folder::new();
    let [program, again, other] =
        [7, 7, 8].map(|seed| folder.ok(&format!("outrigger conform --print generated/{seed}")));
    assert!(program == again && program != other);
    folder.write("right.ll", &program);
    folder.ok("outrigger run --interpret right.ll");
    folder.write("wrong.ll", program.replace("  call void @run()\n", ""));
    assert_ne!(folder.run("outrigger run --interpret wrong.ll").status, Some(0));
}

#[test]
fn features_can_be_left_out() {
    let programs = |flags: &str| -> String {
        let print = |seed| Folder::new().ok(&format!("outrigger conform --print generated/{seed}{flags}"));
        (0..24).map(print).collect()
    };
    let (all, fewer) = (programs(""), programs(" --without atomics,bfloat,variadics"));
    for word in ["atomic", "bfloat", "va_arg"] {
        assert!(all.contains(word) && !fewer.contains(word), "{word}");
    }
}
