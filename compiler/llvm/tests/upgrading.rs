//! Intrinsics and attributes of older LLVMs come out in today's form.

use outrigger_llvm::{Mode, Release, read};

const OLD: &str = r#"
declare void @llvm.memcpy.p0i8.p0i8.i32(i8* nocapture, i8* nocapture readonly, i32, i32, i1) argmemonly
declare void @llvm.lifetime.start.p0i8(i64, i8*)
declare <2 x i8> @llvm.masked.load.v2i8.p0v2i8(<2 x i8>*, i32, <2 x i1>, <2 x i8>)
declare i8 @llvm.experimental.vector.reduce.add.v2i8(<2 x i8>) readnone
declare i32 @llvm.ctlz.i32(i32)
declare i8* @llvm.stacksave()

define void @f(i8* %p, <2 x i8>* %q, <2 x i1> %m) {
  %slot = alloca i32
  %cast = bitcast i32* %slot to i8*
  call void @llvm.lifetime.start.p0i8(i64 4, i8* %cast)
  call void @llvm.lifetime.start.p0i8(i64 4, i8* %p)
  call void @llvm.memcpy.p0i8.p0i8.i32(i8* %cast, i8* %p, i32 4, i32 2, i1 false)
  %v = call <2 x i8> @llvm.masked.load.v2i8.p0v2i8(<2 x i8>* %q, i32 8, <2 x i1> %m, <2 x i8> undef)
  %sum = call i8 @llvm.experimental.vector.reduce.add.v2i8(<2 x i8> %v)
  %zeros = call i32 @llvm.ctlz.i32(i32 1)
  %top = call i8* @llvm.stacksave()
  ret void
}
"#;

#[test]
fn old_forms_are_upgraded() {
    let module = read("old.ll", OLD.into(), Mode::Lossless).unwrap();
    outrigger_ir::verify::module(&module).unwrap();
    let text = String::from_utf8(Release::NEWEST.write_text(&module).unwrap()).unwrap();
    for part in [
        "call void @llvm.lifetime.start.p0(ptr %slot)\n  call void @llvm.memcpy.p0.p0.i32(ptr align 2 %cast, ptr align 2 %p, i32 4, i1 false)",
        "@llvm.masked.load.v2i8.p0(ptr align 8 %q, <2 x i1> %m, <2 x i8> undef)",
        "call i8 @llvm.vector.reduce.add.v2i8(",
        "@llvm.ctlz.i32(i32 1, i1 false)",
        "call ptr @llvm.stacksave.p0()",
        "ptr captures(none)",
        "argmem: readwrite)",
        "memory(none)",
    ] {
        assert!(text.contains(part), "no {part:?} in\n{text}");
    }
}

#[test]
fn bodies_that_load_later_are_upgraded() {
    let module = read("old.ll", OLD.into(), Mode::Compile).unwrap();
    let mut body = outrigger_ir::Body::default();
    module.load_body(module.find("f").unwrap(), &mut body).unwrap();
    let calls = body.all_instructions().filter(|&value| body[value].op.is_call());
    assert_eq!(calls.map(|call| body.arguments(call).len()).collect::<Vec<_>>(), [1, 4, 3, 1, 2, 0]);
}
