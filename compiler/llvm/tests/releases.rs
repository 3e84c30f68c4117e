//! Writing for older releases of LLVM.

use outrigger_llvm::{Mode, Release, read};

use crate::{assert_has, load, text_of};

const MODULE: &str = r#"@own = thread_local global i32 0
define <2 x i32> @f(ptr captures(none) %p, i8 range(i8 0, 9) %n, target("spirv.Sampler") %s) memory(argmem: read) {
  %slot = alloca i32
  call void @llvm.lifetime.start.p0(ptr %slot)
  %address = call ptr @llvm.threadlocal.address.p0(ptr @own)
  %wide = zext nneg i8 %n to i32
  %next = getelementptr inbounds nuw i32, ptr %p, i32 %wide
  %less = icmp samesign ult i32 %wide, 4
  %lanes = call <2 x i32> @llvm.masked.load.v2i32.p0(ptr align 4 %next, <2 x i1> splat (i1 true), <2 x i32> poison)
  ret <2 x i32> %lanes
}"#;

fn release(number: u32) -> Release {
    number.to_string().parse().unwrap()
}

fn written(text: &str, number: u32) -> outrigger_ir::Result<String> {
    Ok(String::from_utf8(release(number).write_text(&load(text, Mode::Lossless)?)?).unwrap())
}

#[test]
fn each_release_gets_the_forms_that_it_has() {
    let oldest = [
        "ptr nocapture %p, i8 %n, ptr addrspace(2) %s",
        "argmemonly readonly",
        "lifetime.start.p0(i64 -1, ptr %slot)",
        "bitcast ptr @own to ptr",
        "zext i8",
        "getelementptr inbounds i32",
        "icmp ult",
        "(ptr %next, i32 4, <2 x i1> <i1 true, i1 true>,",
    ];
    assert_has(&written(MODULE, 15).unwrap(), &oldest);
    let later =
        ["range(i8 0, 9) %n, target(", "memory(none, argmem: read)", "zext nneg", "inbounds nuw", "icmp ult"];
    assert_has(&written(MODULE, 19).unwrap(), &later);
    assert_has(&written(MODULE, 21).unwrap(), &["captures(none)", "samesign", "(i64 -1, ptr %slot)"]);
}

#[test]
fn text_and_bitcode_for_a_release_hold_the_same_module() {
    let module = load(MODULE, Mode::Lossless).unwrap();
    for release in (15..=22).map(release) {
        let [text, bitcode] = [Release::write_text, Release::write_bitcode].map(|write| {
            let again = text_of(&read("test.ll", write(release, &module).unwrap(), Mode::Lossless).unwrap());
            again.split_once("@own").unwrap().1.to_owned()
        });
        assert_eq!(text, bitcode, "LLVM {release}");
    }
}

#[test]
fn what_has_no_older_form_is_refused_at_its_line() {
    for (code, first) in
        [("atomicrmw usub_sat ptr %p, i32 1 monotonic", 20), ("call float @llvm.tan.f32(float 1.0)", 19)]
    {
        let text = format!("define void @f(ptr %p) {{\n%x = {code}\nret void\n}}");
        let error = written(&text, first - 1).unwrap_err();
        assert!(error.message().starts_with(&format!("LLVM {} has no", first - 1)), "{error}");
        assert_eq!(error.location().line_column.unwrap().0, 2);
        assert!(written(&text, first).is_ok());
    }
    assert!(["14", "23", "x"].iter().all(|number| number.parse::<Release>().is_err()));
}
