//! What has to hold for every target of the build.

use crate::Folder;

#[test]
fn rules_have_no_gap_no_loop_and_no_rule_that_never_fires() {
    for target in outrigger::registry().unwrap().targets() {
        Folder::new().ok(&format!("outrigger explain --check --target {}", target.name()));
    }
}
