//! Code quality: the instructions that common cases come to, on the 32-bit machine with a library.

use outrigger_ir::{Body, CallingConvention, Index, Linkage, Op};

use super::machines::soft;

/// The names of the operations that are left and needed in `@f`.
fn operations(text: &str) -> String {
    let module = soft().compile(text).unwrap();
    let mut body = Body::default();
    module.load_body(module.find("f").unwrap(), &mut body).unwrap();
    let mut needed = vec![false; body.values.len()];
    let mut rest: Vec<_> = body.all_instructions().filter(|&value| body[value].is_needed()).collect();
    while let Some(value) = rest.pop() {
        if !std::mem::replace(&mut needed[value.index()], true) {
            rest.extend(body.operands(value));
        }
    }
    let ops = body.all_instructions().filter(|value| needed[value.index()]).map(|value| body[value].op);
    ops.filter(|op| !matches!(op, Op::Part | Op::Join | Op::Ret | Op::RetVoid))
        .map(Op::name)
        .collect::<Vec<_>>()
        .join(" ")
}

/// Each case is a signature, a body whose result is `%r`, and the operations.
fn expect(cases: &[(&str, &str, &str)]) {
    for &(signature, body, expected) in cases {
        let result = signature.split(' ').next().unwrap();
        let ret = if result == "void" { "ret void".to_owned() } else { format!("ret {result} %r") };
        assert_eq!(operations(&format!("define {signature} {{ {body} {ret} }}")), expected, "{body}");
    }
}

#[test]
fn known_upper_bits_spare_extensions() {
    let from_memory = "i32 @f(ptr %p)";
    expect(&[
        (from_memory, "%c = load i8, ptr %p  %r = zext i8 %c to i32", "loadzext"),
        (from_memory, "%c = load i16, ptr %p  %r = sext i16 %c to i32", "loadsext"),
        (
            from_memory,
            "%c = load i8, ptr %p  %z = icmp eq i8 %c, 0  %s = sext i8 %c to i32  %r = select i1 %z, i32 7, i32 %s",
            "loadsext icmp select",
        ),
        ("i32 @f(i8 zeroext %c)", "%r = zext i8 %c to i32", ""),
        ("i1 @f(i8 signext %a, i8 signext %b)", "%r = icmp ult i8 %a, %b", "icmp"),
        ("i32 @f(i8 %c)", "%m = and i8 %c, 15  %r = sext i8 %m to i32", "and"),
        ("i32 @f(i8 %c)", "%m = add i8 %c, 1  %r = zext i8 %m to i32", "add and"),
        (
            from_memory,
            "br label %loop  loop: %c = phi i8 [1, %0], [%n, %loop]  %r = zext i8 %c to i32  \
             %n = load volatile i8, ptr %p  %e = icmp eq i8 %n, 0  br i1 %e, label %end, label %loop  end:",
            "br phi loadzext icmp br i1",
        ),
    ]);
}

#[test]
fn double_words_take_short_sequences() {
    let (unary, test) = ("i64 @f(i64 %x)", "i1 @f(i64 %x)");
    expect(&[
        (unary, "%r = shl i64 %x, 32", ""),
        (unary, "%r = lshr i64 %x, 40", "lshr"),
        (unary, "%r = ashr i64 %x, 3", "lshr shl or ashr"),
        (unary, "%r = and i64 %x, 4294967295", ""),
        (unary, "%r = add i64 %x, 4294967296", "add"),
        (unary, "%r = urem i64 %x, 8", "and"),
        (test, "%r = icmp eq i64 %x, 0", "or icmp"),
        (test, "%r = icmp slt i64 %x, 0", "icmp"),
        (test, "%r = icmp sgt i64 %x, -1", "icmp"),
        (test, "%r = icmp ugt i64 %x, 4294967295", "icmp"),
        ("i64 @f(i32 %x)", "%r = sext i32 %x to i64", "ashr"),
        ("double @f(double %x)", "%r = fneg double %x", "xor"),
    ]);
}

#[test]
fn constants_spare_calls() {
    let unary = "i32 @f(i32 %x)";
    expect(&[
        (unary, "%r = mul i32 %x, 10", "shl add shl"),
        (unary, "%r = mul i32 %x, -7", "shl sub"),
        (unary, "%r = sdiv i32 %x, 4", "ashr lshr add ashr"),
        (unary, "%r = sdiv exact i32 %x, 4", "ashr"),
        ("i1 @f(float %x)", "%r = fcmp uno float %x, 0.0", "and icmp"),
        (
            "ptr @f(ptr %p, i32 %i)",
            "%r = getelementptr { i32, [4 x i32] }, ptr %p, i32 1, i32 1, i32 %i",
            "shl ptradd ptradd",
        ),
        (
            "void @f(ptr %p, ptr %q)",
            "call void @llvm.memcpy.p0.p0.i32(ptr align 4 %p, ptr align 4 %q, i32 6, i1 false)",
            "load ptradd loadzext store ptradd storetrunc",
        ),
        ("void @f(ptr %p)", "store [9999999 x i32] zeroinitializer, ptr %p", "call"),
    ]);
}

/// Quadratic code would have millions of instructions.
#[test]
fn huge_values_give_code_that_grows_with_their_size() {
    for op in ["mul", "sdiv", "ashr", "add"] {
        let text =
            format!("define i65536 @f(i65536 %a, i65536 %b) {{ %r = {op} i65536 %a, %b  ret i65536 %r }}");
        assert!(operations(&text).split(' ').count() < 32 * 2048, "{op}");
    }
}

#[test]
fn shared_routines_are_linked_once_with_the_convention_of_their_calls() {
    let mut machine = soft();
    machine.rules.routine_convention(CallingConvention::FAST);
    let text = "define fp128 @f(fp128 %x) { %y = fadd fp128 %x, %x  %r = call fp128 @llvm.sin(fp128 %y)  ret fp128 %r }";
    let module = machine.compile(text).unwrap();
    for name in ["__outrigger_sinf128", "__outrigger___addtf3", "__outrigger___multf3"] {
        let global = &module.globals[module.find(name).unwrap()];
        assert_eq!(
            (global.linkage, global.as_function().unwrap().convention),
            (Linkage::Internal, CallingConvention::FAST)
        );
        assert_eq!(
            module.globals.iter().filter(|it| module.names[it.name].starts_with(name.as_bytes())).count(),
            1
        );
    }
}
