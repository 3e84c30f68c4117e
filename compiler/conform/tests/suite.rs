//! The suite is right for any byte order and pointer width, and tells each kind of failure.

use outrigger_conform::{Executor, Interpreted, Program, STAGES, Stop, Subject, Verdict, run};
use outrigger_ir::error;

const ALL: Subject = Subject { name: "test", claims: None };
const LITTLE: Interpreted = Interpreted { layout: "e-p:64:64-i64:64" };

#[test]
fn the_interpreter_passes_with_either_layout() {
    let report = run(ALL, &[&LITTLE, &Interpreted { layout: "E-p:32:32-i64:32" }], |_| true).unwrap();
    assert!(report.passed && report.ran, "{report}");
    assert_eq!(report.stages.len(), STAGES.len());
}

struct Fake(fn(&Program) -> Result<Option<i32>, Stop>);

impl Executor for Fake {
    fn name(&self) -> &str {
        "fake"
    }

    fn execute(&self, program: &Program) -> Result<Option<i32>, Stop> {
        self.0(program)
    }
}

#[test]
fn a_wrong_operation_is_named_with_its_operands() {
    let faulty = Fake(|program| {
        let mut changed = STAGES[0].entries()[0].build().unwrap();
        changed.text = program.text.replace("%r = ashr", "%r = lshr");
        LITTLE.execute(&changed)
    });
    let report = run(ALL, &[&faulty], |name| name == "integers/i32").unwrap();
    let failure = report.failures().next().unwrap();
    assert_eq!(failure.result, Verdict::Wrong);
    assert!(failure.detail.as_ref().unwrap().contains("ashr i32 of 0x"), "{report}");
}

#[test]
fn only_claimed_stages_must_pass() {
    let young = Fake(|program| match program.name.split('/').next() {
        Some("return") => Ok(None),
        Some("slots") => Err(Stop::Refused(error!("no stack yet"))),
        _ => panic!("no calls yet"),
    });
    let early = |name: &str| ["return/", "slots/", "calls/"].iter().any(|stage| name.starts_with(stage));
    let claiming = |claims| run(Subject { name: "young", claims: Some(claims) }, &[&young], early);
    let report = claiming(&["return"]).unwrap();
    let results: Vec<_> = report.stages.iter().map(|stage| stage.result).collect();
    assert_eq!(results, [Verdict::Pass, Verdict::Refused, Verdict::Crashed]);
    let table = report.to_string();
    assert!(
        report.passed && table.contains("only compiling was checked") && table.contains("no stack yet"),
        "{table}"
    );
    assert!(!claiming(&["return", "calls"]).unwrap().passed);
    assert!(claiming(&["retrun"]).is_err());
}
