//! What has to hold for every target of the build.

use outrigger::Machine;

#[test]
fn rules_have_no_gap_no_loop_and_no_rule_that_never_fires() {
    for target in outrigger::registry().unwrap().targets() {
        let mut machine = Machine::new(target.default_triple().parse().unwrap());
        let mut checked = Vec::new();
        for cpu in target.cpus().iter().map(|cpu| Some(cpu.to_string())).chain([None]) {
            machine.cpu = cpu;
            let rules = target.rules(&machine).expect("every target in the workspace has rules");
            if !checked.contains(&std::ptr::from_ref(rules)) {
                rules.check().unwrap_or_else(|error| panic!("{machine:?}: {error}"));
                checked.push(rules);
            }
        }
    }
}
