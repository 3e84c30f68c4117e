//! The shape of prepared and raised IR. What it computes is for the bring-up suite and the file tests.

use outrigger_ir::intrinsic::{Intrinsics, base_name};
use outrigger_ir::{Body, Module, Result, RewriteScratch, raise, verify};

use crate::{expect_text, read};

fn prepared(code: &str, keep: &str) -> Result<Module> {
    let head = "define void @f(i32 %n, ptr %p, <2 x i1> %m, <2 x float> %v) personality ptr @f {";
    let mut module = read("test.ll", &format!("{head}\n{}\n}}", code.replace(';', "\n")));
    verify::module(&module)?;
    let (function, mut body) = (module.find("f").unwrap(), Body::default());
    module.load_body(function, &mut body)?;
    let intrinsics = Intrinsics::keeping(&module, |name| name == keep);
    intrinsics.prepare(&module, function, &mut body, &mut RewriteScratch::default())?;
    module.set_body(function, body);
    verify::module(&module)?;
    raise::module(&mut module)?;
    Ok(module)
}

#[test]
fn names_end_where_types_start() {
    for (name, base) in [
        ("llvm.memcpy.inline.p0.p0.i32", "memcpy.inline"),
        ("llvm.log10.v4f32", "log10"),
        ("llvm.convert.to.fp16.f64", "convert.to.fp16"),
        ("llvm.ssa.copy.sl_i32i8s", "ssa.copy"),
    ] {
        assert_eq!(base_name(name.as_bytes()), Some(base));
    }
    assert_eq!(base_name(b"memcpy"), None);
}

#[test]
fn operations_are_raised_to_the_calls_they_came_from() {
    let calls = [
        "call void @llvm.memcpy.inline.p0.p0.i32(ptr align 4 %p, ptr align 4 %p, i32 %n, i1 true)",
        "call void @llvm.masked.store.v2f32.p0(<2 x float> %v, ptr align 8 %p, <2 x i1> %m)",
        "call nnan float @llvm.vector.reduce.fmax.v2f32(<2 x float> %v)",
        "call { <2 x float>, <2 x i16> } @llvm.frexp.v2f32.v2i16(<2 x float> %v)",
        "call <2 x i1> @llvm.is.fpclass.v2f32(<2 x float> %v, i32 3)",
        "call i32 @llvm.ctlz.i32(i32 %n, i1 false)",
        "call ptr @llvm.frameaddress.p0(i32 0)",
    ];
    expect_text(&prepared(&format!("{}; ret void", calls.join(";")), "").unwrap(), &calls, &[]);
}

#[test]
fn hints_go_unless_the_target_keeps_them() {
    let code =
        "call void @llvm.prefetch.p0(ptr %p, i32 0, i32 0, i32 1); call void @llvm.assume(i1 true); ret void";
    expect_text(
        &prepared(code, "prefetch").unwrap(),
        &["call void @llvm.prefetch"],
        &["call void @llvm.assume"],
    );
}

#[test]
fn what_needs_a_target_stays_a_call() {
    let calls = ["call <vscale x 2 x i8> @llvm.stepvector.nxv2i8()", "call void @llvm.set.rounding(i32 %n)"];
    expect_text(&prepared(&format!("{}; ret void", calls.join(";")), "").unwrap(), &calls, &[]);
}

#[test]
fn unwinding_is_cut_off() {
    let code = "invoke void %p() to label %on unwind label %pad; pad: landingpad i32 cleanup; br label %on; \
                on: phi i32 [ 1, %0 ], [ 2, %pad ]; ret void";
    expect_text(&prepared(code, "").unwrap(), &["call void %p()"], &["invoke", "landingpad", "[ 2,"]);
}

#[test]
fn a_malformed_call_is_located() {
    for call in [
        "call i32 @llvm.smax.i32(i32 %n)",
        "call i32 @llvm.sqrt.i32(i32 %n)",
        "call i32 @llvm.assume(i1 true)",
        "call i64 @llvm.expect.i32(i32 %n, i32 1)",
        "call void @llvm.memset.p0.i32(ptr %p, i32 0, i32 %n, i1 false)",
        "call i32 @llvm.smul.fix.i32(i32 %n, i32 %n, i32 %n)",
        "call <2 x float> @llvm.vector.extract.v2f32.v2f32(<2 x float> %v, i64 1)",
        "call i32 @llvm.vp.add.i32()",
    ] {
        let error = prepared(&format!("{call}; ret void"), "").err().expect(call);
        assert!(error.message().starts_with("`llvm."), "{error}");
        assert_eq!(error.location().line_column.map(|place| place.0), Some(2), "{error}");
    }
}
