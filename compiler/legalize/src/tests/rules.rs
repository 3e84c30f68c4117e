//! The checker, the explanations and the refusals.

use outrigger_ir::Op;

use super::machines::{self, gpu, soft};
use crate::Rules;
use crate::class::*;

#[test]
fn whole_rules_pass_the_check() {
    for machine in machines::all().step_by(2) {
        machine.rules.check().unwrap_or_else(|error| panic!("{}: {error}", machine.name));
    }
}

#[test]
fn the_check_finds_loops_and_idle_rules() {
    let mut rules = soft().rules;
    rules.op(Op::Add).widen_to(I64).legal([I16]);
    rules.op(Op::Cttz).widen_to(I64);
    let report = rules.check().unwrap_err().to_string();
    assert!(report.contains("the rule legal([i16]) of `add` never fires"), "{report}");
    assert!(report.contains("go round in a circle at `cttz"), "{report}");
}

#[test]
fn the_check_finds_gaps() {
    let report = Rules::new([I32]).check().unwrap_err().to_string();
    assert!(report.contains("no way to do `add i32`"), "{report}");
}

#[test]
fn explanations_list_each_step_once() {
    let explain = |operation| soft().rules.explain(operation).unwrap();
    assert_eq!(
        explain("udiv i128"),
        "udiv i128: call the shared runtime\nresult: 1 × call __outrigger___udivti3\n"
    );
    assert_eq!(
        explain("add <2 x i40>"),
        "add <2 x i40>: scalarize\n  add i40: widen to i64\n    add i64: narrow to i32\n      add i32: legal\n      \
         carry i32: legal\n      addwithcarry i32: legal\nresult: 2 × add, 2 × addwithcarry, 2 × carry\n"
    );
    assert!(explain("fptosi  double to i8").ends_with("1 × call __fixdfsi\n"));
    assert!(explain("trunc float").contains("truncf"));
    assert!(explain("load atomic i8").contains("__atomic_load_1"));
    assert!(explain("load i32 misaligned").contains("4 × loadzext"));
    assert!(explain("fence").ends_with("no instruction\n"));
    assert!(gpu().rules.explain("atomicrmw add i128").unwrap().contains("help: use a narrower type"));
}

#[test]
fn a_malformed_question_is_told_the_form() {
    for question in
        ["", "frobnicate i32", "add", "add float", "icmp i32", "zext i8", "add i32, i32", "add )", "call i32"]
    {
        let error = soft().rules.explain(question).unwrap_err();
        assert!(error.help().is_some_and(|help| help.contains("udiv i128")), "{question}: {error}");
    }
}

#[test]
fn what_has_no_meaning_is_refused_at_its_place() {
    let cases = [
        ("%x = load x86_fp80, ptr %p", "no type x86_fp80"),
        ("%x = load { i8, [2 x ppc_fp128] }, ptr %p", "no type ppc_fp128"),
        ("store <vscale x 2 x i32> zeroinitializer, ptr %p", "no type <vscale x 2 x i32>"),
        ("%x = getelementptr <vscale x 2 x i32>, ptr %p, i32 1", "no type <vscale x 2 x i32>"),
        ("%x = load [99999999999 x i8], ptr %p", "at most 1048576 bytes"),
        ("call void @llvm.x86.sse2.pause()", "no intrinsic @llvm.x86.sse2.pause"),
        ("%x = load atomic i32, ptr %p monotonic, align 1", "no misaligned atomic"),
        ("%x = call ptr @llvm.stacksave.p0()", "can't do `stacksave ptr`"),
    ];
    for (instruction, cause) in cases {
        let error =
            gpu().compile(&format!("define void @f(ptr %p) {{\n{instruction}\nret void\n}}")).err().unwrap();
        assert!(error.message().contains(cause) && error.help().is_some(), "{error}");
        assert_eq!(error.location().line_column.map(|place| place.0), Some(2), "{error}");
    }
    assert!(gpu().compile("define void @f() { call void @llvm.made.up.thing() ret void }").is_ok());
}

#[test]
fn the_contract_names_what_is_not_legal() {
    let machine = soft();
    let module = machine.read("define void @f(ptr %p) {\n store i64 0, ptr %p\n ret void }");
    let (function, mut body) = (module.find("f").unwrap(), Default::default());
    module.load_body(function, &mut body).unwrap();
    assert_eq!(
        machine.rules.verify(&module, function, &body).unwrap_err().message(),
        "`store i64` is not legal"
    );
}
