//! What the verifier takes and refuses.

use outrigger_ir::verify::{self, Verifier};
use outrigger_ir::{Block, Body, Error, Instruction, Op, Result, Type, Value};
use outrigger_llvm::Mode;

use crate::read;

fn verdict(text: &str) -> Result<()> {
    verify::module(&outrigger_llvm::read("test.ll", text.into(), Mode::Lossless)?)
}

/// A function whose first block starts on line 3, with `;` for each end of a line.
fn function(code: &str) -> String {
    let head = "define i32 @f(i32 %n, i1 %c, ptr %p, float %x) personality ptr @g {\nentry:";
    format!("{head}\n{}\n}}\ndeclare i32 @g()\n%Opaque = type opaque", code.replace(';', "\n"))
}

#[track_caller]
fn expect_error(text: &str, line: u32, part: &str) {
    let error = verdict(text).expect_err(text);
    assert!(error.message().contains(part), "{text}\n{error}");
    assert_eq!(error.location().line_column.map(|place| place.0), Some(line), "{text}\n{error}");
}

#[test]
fn what_only_one_form_of_ir_could_hold_is_refused() {
    let scalable = "<vscale x 2 x i32>";
    for (code, part) in [
        ("%v = freeze metadata !{}", "`freeze` needs"),
        ("%v = select i1 %c, metadata !{}, metadata !{}", "`select` needs"),
        ("%v = va_arg ptr %p, metadata", "`va_arg` needs"),
        ("%v = phi metadata", "can't have the type metadata"),
        ("call void (...) %p(metadata !{})", "has the type metadata"),
        ("resume metadata !{}", "`resume` needs"),
        ("%v = cleanuppad within none [metadata !{}]", "values as its operands"),
        (
            &format!("%v = shufflevector {scalable} undef, {scalable} undef, {scalable} splat (i32 1)"),
            "scalable",
        ),
    ] {
        expect_error(&function(&format!("{code}; ret i32 0")), 3, part);
    }
    expect_error("define extern_weak void @f() { ret void }", 1, "can't be `extern_weak`");
}

#[test]
fn faults_in_a_body_are_located() {
    let landing = "pad: %e = landingpad i32 cleanup";
    for (code, line, part) in [
        ("%a = add i32 %b, 1; %b = add i32 %n, 1; ret i32 %a", 3, "%b, whose definition does not dominate"),
        ("%a = add i32 %a, 1; ret i32 %a", 3, "does not dominate"),
        (
            "br i1 %c, label %a, label %b; a: %v = add i32 %n, 1; br label %b; b: ret i32 %v",
            6,
            "does not dominate",
        ),
        ("ret i32 0; dead: br label %entry", 4, "first block"),
        ("br i1 %c, label %a, label %a; a: %v = phi i32 [ 1, %entry ]; ret i32 %v", 4, "2 edges"),
        (
            "br i1 %c, label %a, label %a; a: %v = phi i32 [ 1, %entry ], [ 2, %entry ]; ret i32 %v",
            4,
            "different values",
        ),
        ("br label %a; a: %v = phi i32 [ 1, %a ]; ret i32 %v", 4, "from %a that no edge brings"),
        ("br label %a; a: %v = phi i32 [ %v, %entry ]; ret i32 %v", 4, "does not dominate"),
        (
            "br label %a; a: %w = add i32 1, 1; %v = phi i32 [ 1, %entry ]; ret i32 %v",
            5,
            "start of its block",
        ),
        (
            "switch i32 %n, label %a [ i32 1, label %a i32 1, label %a ]; a: ret i32 0",
            3,
            "cases that all differ",
        ),
        ("%v = load %Opaque, ptr %p; ret i32 0", 3, "a type with a size"),
        ("%v = load atomic i24, ptr %p monotonic, align 4; ret i32 0", 3, "power of two"),
        ("%v = zext i32 %n to i16; ret i32 0", 3, "narrower than its result"),
        ("%v = bitcast float %x to i64; ret i32 0", 3, "its result's size"),
        ("%v = getelementptr { i8, i8 }, ptr %p, i32 0, i32 %n; ret i32 0", 3, "the number of a field"),
        ("%v = musttail call i32 @g(); ret i32 %v", 3, "the type of its function"),
        ("%v = call i32 @g(ptr byval(%Opaque) %p); ret i32 %v", 3, "`byval`"),
        ("ret i32 ptrtoint (ptr getelementptr (i8, ptr @g, i32 0, i32 0) to i32)", 3, "constant expression"),
        (
            &format!(
                "%v = invoke i32 @g() to label %a unwind label %pad; a: ret i32 0; {landing}; ret i32 %v"
            ),
            6,
            "does not dominate",
        ),
        (&format!("br label %pad; {landing}; ret i32 0"), 4, "only unwinding"),
    ] {
        expect_error(&function(code), line, part);
    }
}

#[test]
fn faults_in_globals_are_located() {
    for (text, part) in [
        ("@a = alias i8, ptr @b\n@b = alias i8, ptr getelementptr (i8, ptr @a, i32 1)", "cycle"),
        ("@a = alias i8, ptr @b\n@b = external global i8", "only declared"),
        ("@a = appending global i32 0", "only an array"),
        ("@llvm.global_ctors = appending global [1 x i32] [i32 0]", "{ i32, ptr, ptr }"),
        ("define void @llvm.trap() { ret void }", "intrinsic"),
    ] {
        expect_error(text, 1, part);
    }
}

#[test]
fn what_llvm_accepts_is_accepted() {
    for code in [
        "ret i32 0; dead: %a = add i32 %b, 1; %b = add i32 %b, %a; ret i32 %b",
        "br label %a; dead: br label %a; a: %v = phi i32 [ %v, %dead ], [ 1, %entry ]; ret i32 %v",
        "br i1 %c, label %a, label %a; a: %v = phi i32 [ 1, %entry ], [ 1, %entry ]; ret i32 %v",
        "%v = call i64 @g(float %x); ret i32 0",
        "%v = bitcast ptr %p to <1 x ptr>; ret i32 0",
        "%v = getelementptr { i8, i8 }, ptr %p, <2 x i8> zeroinitializer, <2 x i32> splat (i32 1); ret i32 0",
        "%v = invoke i32 @g() to label %a unwind label %pad; a: br i1 %c, label %a, label %b; b: ret i32 %v; \
         pad: %t = cleanuppad within none []; cleanupret from %t unwind to caller",
    ] {
        assert_eq!(verdict(&function(code)), Ok(()), "{code}");
    }
}

#[test]
fn a_thorough_check_trusts_no_index() {
    let module = read("test.ll", "define i32 @f(i32 %n) { %m = add i32 %n, 1  ret i32 %m }");
    let function = module.find("f").unwrap();
    let check = |spoil: fn(&mut Body, Value, Value)| -> Error {
        let mut body = Body::default();
        module.load_body(function, &mut body).unwrap();
        let [add, ret] = body.instructions(Block::ENTRY).try_into().unwrap();
        spoil(&mut body, add, ret);
        Verifier::default().body_thoroughly(&module, function, &body).unwrap_err()
    };
    assert!(check(|body, add, _| body[add].slots[0] = Value(99)).message().contains("doesn't exist"));
    assert!(
        check(|body, _, ret| body.set_instructions(Block::ENTRY, [ret])).message().contains("no block holds")
    );
    assert!(
        check(|body, add, _| body.set_instructions(Block::ENTRY, [add])).message().contains("terminator")
    );
    let ill_typed = check(|body, add, _| body[add] = Instruction::new(Op::Carry, Type::I32, [Value(0); 2]));
    assert!(ill_typed.message().contains("`carry` needs"));
}
