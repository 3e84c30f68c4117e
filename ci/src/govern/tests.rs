//! Each check fails on a small workspace that has just that fault. Cargo really reads it; what a built target
//! would show is given.

use std::fs;

use anyhow::{Result, bail};
use tempfile::TempDir;

use super::Govern;
use super::checks::{CHECKS, Target};
use super::manifest::{SIGN_OFFS, Tier};
use super::measure::{Measured, Stage, Suite};

const LANAI: &str = "tree/targets/lanai";
const CHIP: &str = "tree/targets/chip";

/// In `tree/`, the official `lanai` and the experimental `chip`; beside it, the out-of-tree `guest`.
struct Fixture {
    folder: TempDir,
    /// Changes what is measured of any target.
    spoil: fn(&mut Measured) -> Result<()>,
}

/// The lines of target.toml for the sign-offs that `tier` adds.
fn signed(tier: Tier) -> String {
    SIGN_OFFS
        .iter()
        .filter(|it| it.1 == tier)
        .map(|(key, ..)| format!("sign-off.{key} = 'on record'\n"))
        .collect()
}

impl Fixture {
    fn new() -> Self {
        let fixture = Self { folder: tempfile::tempdir().unwrap(), spoil: |_| Ok(()) };
        let members = "members = ['drivers', 'shared', 'targets/*']\ndefault-members = ['drivers']";
        fixture.write("tree/Cargo.toml", &format!("[workspace]\nresolver = '3'\n{members}"));
        fixture.package("tree/shared", "");
        fixture.package(
            "tree/drivers",
            "lanai = { path = '../targets/lanai', optional = true }
            chip = { path = '../targets/chip', optional = true }
            [features]
            default = ['lanai']
            experimental = ['chip']
            lanai = ['dep:lanai']
            chip = ['dep:chip']",
        );
        for (folder, tier) in [(LANAI, "official"), (CHIP, "experimental"), ("guest", "out-of-tree")] {
            fixture.package(
                folder,
                if folder == "guest" { "[workspace]" } else { "shared.path = '../../shared'" },
            );
            let facts =
                format!("tier = '{tier}'\nowners = ['all']\ndocumentation = ['page.md']\nrun = 'a toy'\n");
            let signed = if folder == CHIP { signed(Tier::Experimental) } else { String::new() };
            fixture.write(&format!("{folder}/target.toml"), &(facts + &signed));
        }
        ["tree/page.md", "guest/page.md"].iter().for_each(|page| fixture.write(page, "# Page"));
        fixture.write("tree/GOVERNANCE.md", "Before\n\n| Target |\n|---|\n\nAfter\n");
        fixture.rewrite_table();
        fixture
    }

    fn write(&self, path: &str, text: &str) {
        let path = self.folder.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    fn package(&self, folder: &str, dependencies: &str) {
        let name = folder.rsplit('/').next().unwrap();
        let package = format!("[package]\nname = '{name}'\nedition = '2024'\nlicense = 'MIT'\n");
        self.write(&format!("{folder}/Cargo.toml"), &format!("{package}[dependencies]\n{dependencies}\n"));
        self.write(&format!("{folder}/src/lib.rs"), "// No #[ignore] here.\n#[test]\nfn works() {}\n");
    }

    fn edit(self, folder: &str, file: &str, old: &str, new: &str) -> Self {
        let path = format!("{folder}/{file}");
        let text = fs::read_to_string(self.folder.path().join(&path)).unwrap();
        assert!(text.contains(old), "{path} has no {old:?}");
        self.write(&path, &text.replacen(old, new, 1));
        self
    }

    fn measuring(self, spoil: fn(&mut Measured) -> Result<()>) -> Self {
        Self { spoil, ..self }
    }

    /// The report, and then the error.
    fn run(&self, govern: Govern) -> (String, Option<String>) {
        let measure = |target: &Target| {
            let tier = if target.manifest.tier == Tier::Deprecated {
                Tier::Experimental
            } else {
                target.manifest.tier
            };
            let stage = |name: &str, claimed| Stage { name: name.into(), claimed, result: "pass".into() };
            let suite = Suite { ran: true, stages: vec![stage("return", true), stage("vectors", false)] };
            let mut measured = Measured { tier: tier.to_string(), rule_faults: None, suite };
            (self.spoil)(&mut measured).map(|()| measured)
        };
        let mut report = Vec::new();
        let result = govern.judge(&self.folder.path().join("tree"), &measure, &mut report);
        (String::from_utf8(report).unwrap(), result.err().map(|error| format!("{error:#}")))
    }

    fn rewrite_table(&self) {
        assert_eq!(self.run(Govern { write: true, ..Govern::default() }), (String::new(), None));
    }

    fn only(&self, folder: &str) -> (String, Option<String>) {
        self.run(Govern { targets: vec![self.folder.path().join(folder)], write: false })
    }

    /// Expects the target in `folder` to fail exactly `checks`, for `cause`.
    #[track_caller]
    fn fails(&self, folder: &str, checks: &[&str], cause: &str) {
        let (report, error) = self.only(folder);
        let name = folder.rsplit('/').next().unwrap();
        let failed: Vec<_> = checks.iter().map(|check| format!("{check} of {name}")).collect();
        assert_eq!(error, Some(format!("failed: {}", failed.join(", "))), "{report}");
        assert!(report.contains(cause), "no {cause:?} in {report}");
    }
}

#[test]
fn a_sound_tree_passes_and_is_told_the_way_to_promotion() {
    let (report, error) = Fixture::new().run(Govern::default());
    assert_eq!(error, None, "{report}");
    assert!(report.contains("To become official, it has these checks to pass: sign-off\n"), "{report}");
    assert_eq!(
        report.matches("A maintainer has to sign off").count(),
        signed(Tier::Official).lines().count()
    );
}

#[test]
fn tier() {
    let driver = |old, new| Fixture::new().edit("tree/drivers", "Cargo.toml", old, new);
    driver("default = ['lanai']", "default = []").fails(LANAI, &["tier"], "`default` lacks it");
    driver("= ['lanai']", "= ['lanai', 'experimental']").fails(CHIP, &["tier"], "`default` builds it");
    driver("= ['chip']", "= []").fails(CHIP, &["tier"], "`experimental` lacks it");
    driver("chip = ['dep:chip']", "chip = []\nother = ['dep:chip']").fails(
        CHIP,
        &["tier"],
        "by a feature `chip`",
    );
    let members = Fixture::new().edit("tree", "Cargo.toml", "default-members = ['drivers']", "");
    members.fails(CHIP, &["tier"], "a default member");
    let says = |folder, old, new| Fixture::new().edit(folder, "target.toml", old, new);
    says(CHIP, "experimental", "out-of-tree").fails(CHIP, &["tier"], "it is in targets/");
    says(CHIP, "experimental", "deprecated").fails(CHIP, &["tier"], "`notice`");
    assert_eq!(says(CHIP, "'experimental'", "'deprecated'\nnotice = 'rot'").only(CHIP).1, None);
    says("guest", "out-of-tree", "experimental").fails(
        "guest",
        &["tier", "builds", "entry"],
        "it is not in targets/",
    );
}

#[test]
fn builds() {
    let listed = Fixture::new().measuring(|it| {
        it.tier = "official".into();
        Ok(())
    });
    listed.fails(CHIP, &["builds"], "as official, not experimental");
    Fixture::new().measuring(|_| bail!("no luck")).fails(
        CHIP,
        &["builds", "claims", "rules", "run"],
        "no luck",
    );
}

#[test]
fn claims() {
    let wrong = Fixture::new().measuring(|it| {
        it.suite.stages[0].result = "wrong".into();
        Ok(())
    });
    wrong.fails(CHIP, &["claims"], "these stages fail: return");
    Fixture::new().measuring(|it| Ok(_ = it.suite.stages.remove(0))).fails(
        "guest",
        &["claims"],
        "claims no stage",
    );
}

#[test]
fn independence() {
    let fixture = Fixture::new().edit(
        CHIP,
        "Cargo.toml",
        "shared'",
        "shared'\n[dev-dependencies]\nlanai.path = '../lanai'",
    );
    fixture.fails(CHIP, &["independence"], "it depends on the target lanai");
    fixture.fails(LANAI, &["independence"], "chip depends on it");
}

#[test]
fn licences() {
    let shared = |licence| Fixture::new().edit("tree/shared", "Cargo.toml", "MIT", licence);
    shared("MIT AND GPL-3.0-only").fails(CHIP, &["licences"], "shared (MIT AND GPL-3.0-only)");
    assert_eq!(shared("GPL-3.0-only OR Apache-2.0 WITH LLVM-exception").only(CHIP).1, None);
    Fixture::new().edit(CHIP, "Cargo.toml", "license = 'MIT'", "").fails(CHIP, &["licences"], "chip (none)");
}

#[test]
fn owners() {
    Fixture::new().edit(CHIP, "target.toml", "'all'", "' '").fails(CHIP, &["owners"], "names none");
}

#[test]
fn documentation() {
    let pages = |new| Fixture::new().edit(CHIP, "target.toml", "'page.md'", new);
    pages("").fails(CHIP, &["documentation"], "names none");
    pages("'lost.md'").fails(CHIP, &["documentation"], "can't read lost.md");
    Fixture::new().edit("tree", "page.md", "# Page", "\n").fails(
        CHIP,
        &["documentation"],
        "page.md is empty",
    );
}

#[test]
fn tests() {
    let fixture = Fixture::new().edit(CHIP, "src/lib.rs", "#[test]", "// #[test]");
    fixture.fails(CHIP, &["tests"], "it has none");
    fixture.write(&format!("{CHIP}/tests/files/add.ll"), "");
    assert_eq!(fixture.only(CHIP).1, None);
}

#[test]
fn rules() {
    Fixture::new().measuring(|it| Ok(_ = it.rule_faults.insert("a gap".into()))).fails(
        CHIP,
        &["rules"],
        "a gap",
    );
}

fn only_compiled(measured: &mut Measured) -> Result<()> {
    measured.suite.ran = false;
    Ok(())
}

#[test]
fn run() {
    Fixture::new().measuring(only_compiled).fails(CHIP, &["run"], "`conform` ran none");
}

#[test]
fn disabled_tests() {
    for attributes in
        ["#[ignore]", "#[test] #[ignore = \"later\"]", "#[cfg_attr(\nunix,\nignore)]", "#[cfg(any())]"]
    {
        let fixture =
            Fixture::new().edit(LANAI, "src/lib.rs", "fn works", &format!("{attributes}\nfn works"));
        fixture.fails(LANAI, &["disabled-tests"], "targets/lanai/src/lib.rs:3");
    }
    let silenced =
        Fixture::new().edit(LANAI, "Cargo.toml", "[dependencies]", "[lib]\ntest = false\n[dependencies]");
    silenced.fails(LANAI, &["disabled-tests"], "`test = false`");
    let renamed = Fixture::new();
    renamed.write(&format!("{LANAI}/tests/files/add.ll.off"), "");
    renamed.fails(LANAI, &["disabled-tests"], "add.ll.off");
}

#[test]
fn suite() {
    let partial = Fixture::new().measuring(|it| {
        it.suite.stages[1].result = "refused".into();
        Ok(())
    });
    partial.fails(LANAI, &["suite"], "these stages fail: vectors");
    let (report, error) = partial.only(CHIP);
    assert!(error.is_none() && report.contains("checks to pass: suite, sign-off"), "{report}");
    let silent = Fixture::new().edit(LANAI, "target.toml", "run = 'a toy'", "").measuring(only_compiled);
    silent.fails(LANAI, &["suite"], "only compiled");
}

#[test]
fn entry() {
    let unsigned = Fixture::new().edit(CHIP, "target.toml", "pieces = 'on record'", "pieces = ''");
    unsigned.fails(CHIP, &["entry"], "no maintainer has signed off: pieces");
}

#[test]
fn sign_off() {
    let promoted = Fixture::new().edit(CHIP, "target.toml", "experimental", "official");
    let promoted = promoted.edit("tree/drivers", "Cargo.toml", "['lanai']", "['lanai', 'chip']");
    let promoted = promoted.edit("tree/drivers", "Cargo.toml", "= ['chip']", "= []");
    promoted.fails(CHIP, &["sign-off"], "no maintainer has signed off: stable-isa");
    assert_eq!(
        promoted.edit(CHIP, "target.toml", "tier", &(signed(Tier::Official) + "tier")).only(CHIP).1,
        None
    );
}

#[test]
fn every_check_has_its_test_and_its_line_in_the_document() {
    let (tests, document) = (include_str!("tests.rs"), include_str!("../../../GOVERNANCE.md"));
    for (name, ..) in CHECKS {
        assert!(tests.contains(&format!("#[test]\nfn {}() {{", name.replace('-', "_"))), "{name}");
    }
    for name in CHECKS.iter().map(|check| check.0).chain(SIGN_OFFS.iter().map(|sign_off| sign_off.0)) {
        assert!(document.contains(&format!("`{name}`")), "{name}");
    }
}

#[test]
fn the_table_has_to_be_true() {
    let fixture = Fixture::new().edit(CHIP, "target.toml", "run =", "devices = 'A|B'\nrun =");
    assert_eq!(fixture.run(Govern::default()).1.unwrap(), "failed: the table");
    fixture.rewrite_table();
    assert_eq!(fixture.run(Govern::default()).1, None);
    let text = fs::read_to_string(fixture.folder.path().join("tree/GOVERNANCE.md")).unwrap();
    let row = "| `chip` | experimental | Yes | No | Yes: A\\|B | Yes: a toy |";
    assert!(text.starts_with("Before\n") && text.ends_with(&format!("{row}\n\nAfter\n")), "{text}");
}

#[test]
fn a_faulty_manifest_is_an_error() {
    for (new, cause) in
        [("colour = 1\ntier", "unknown field"), ("sign-off.taste = ''\ntier", "no sign-off named")]
    {
        let error = Fixture::new().edit(CHIP, "target.toml", "tier", new).run(Govern::default()).1.unwrap();
        assert!(error.contains("chip/target.toml") && error.contains(cause), "{error}");
    }
    assert!(Fixture::new().only("tree/shared").1.unwrap().contains("can't read"));
}

#[test]
fn a_broken_experimental_target_is_reported_without_blocking() {
    let fixture = Fixture::new().measuring(|it| if it.tier == "official" { Ok(()) } else { bail!("rotten") });
    let (report, error) = fixture.run(Govern::default());
    assert!(error.is_none() && report.contains("broken   builds          rotten"), "{report}");
    assert!(fixture.run(Govern { targets: vec!["chip".into()], write: false }).1.is_some());
}

#[test]
fn an_out_of_tree_target_is_told_what_entering_takes() {
    let (report, error) = Fixture::new().edit("guest", "target.toml", "'all'", "").only("guest");
    assert!(
        error.is_none()
            && report.contains("To become experimental, it has these checks to pass: owners, entry\n")
    );
    assert!(report.contains("`community`") && !report.contains("`users`"), "{report}");
    assert!(report.contains("| `guest` | out-of-tree | No | No | No | Yes: a toy |"), "{report}");
}
