//! `outrigger conform`, and the suite's programs after each pass.

use crate::Folder;

#[test]
fn every_target_passes_the_stages_that_it_claims() {
    for target in outrigger::registry().unwrap().targets() {
        let ended = Folder::new().run(&format!("outrigger conform --target {}", target.name()));
        assert_eq!(ended.status, Some(0), "{}{}", String::from_utf8_lossy(&ended.stdout), ended.stderr);
    }
}

#[test]
fn the_report_can_be_json() {
    for target in outrigger::registry().unwrap().targets() {
        let report =
            Folder::new().ok(&format!("outrigger conform return --format json --target {}", target.name()));
        let report: serde_json::Value = serde_json::from_str(&report).unwrap();
        assert_eq!(report["stages"][0]["programs"][0]["name"], "return/constant");
        assert_eq!(report["stages"][0]["result"], "pass");
        let launches = target.lifter().is_some() && target.dialect().is_some();
        assert_eq!(report["ran"], target.runner().is_some() || launches);
    }
}

#[test]
fn programs_can_be_listed_and_printed() {
    let folder = Folder::new();
    assert_eq!(folder.ok("outrigger conform --list slots"), "slots/arithmetic\nslots/addresses\n");
    folder.write("program.ll", folder.ok("outrigger conform --print globals/variables"));
    folder.ok("outrigger run --interpret program.ll");
    folder.fails("outrigger conform --list slot", 2, &["no stage or program named \"slot\""]);
}

#[test]
fn the_ir_that_is_written_after_any_pass_means_the_same() {
    let folder = Folder::new();
    for program in ["wide-integers/i72", "aggregates/values", "tail-calls/musttail", "odd-vectors/3xi8"] {
        folder.write("program.ll", folder.ok(&format!("outrigger conform --print {program}")));
        for target in outrigger::registry().unwrap().targets() {
            for pass in target.passes() {
                folder.ok(&format!(
                    "outrigger compile program.ll --target {} --stop-after {pass} -o after.ll",
                    target.name()
                ));
                folder.ok("outrigger run --interpret after.ll");
            }
        }
    }
}
