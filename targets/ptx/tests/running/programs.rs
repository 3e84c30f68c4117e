//! Whole files: declarations, calls, the forms of text, and faults.

use outrigger_interp::kernel;
use outrigger_ptx::Ptx;
use outrigger_registry::{Argument, Dialect, File, Launch, Target};

use crate::{HEADER, kernel, launch};

const CALLS: &str = include_str!("calls.ptx");

#[test]
fn calls_reach_functions_through_tables_and_aliases() {
    let expected = (vec![120, 42, 0x0201, 7], "sum 42\n".to_owned());
    assert_eq!(launch(CALLS, 1, &[0; 4]).unwrap(), expected);
    let untidy = format!("\u{feff}{}", CALLS.trim_end().replace('\n', " \r\n").replace(", ", "\t,"));
    assert_eq!(launch(&untidy, 1, &[0; 4]).unwrap(), expected);
}

#[test]
fn a_table_of_functions_stands_for_their_prototype() {
    let text = CALLS.replace("(pair, extra), type;", "(pair, extra), table;");
    assert_eq!(launch(&text, 1, &[0; 4]).unwrap().0[1], 42);
}

#[test]
fn an_array_in_place_of_a_scalar_is_a_fault() {
    let (scalar, array) = (".param .b32 NAME", ".param .align 4 .b8 NAME[4]");
    let call = |[result, parameter]: [&str; 2], [own_result, own_parameter]: [&str; 2]| {
        let [r, a] = [result.replace("NAME", "r"), parameter.replace("NAME", "a")];
        let body =
            format!("{r}; {a}; P: .callprototype ({r}) _ ({a}); mov.u64 %l0, f; call (r), %l0, (a), P;");
        let [r, a] = [own_result.replace("NAME", "r"), own_parameter.replace("NAME", "a")];
        launch(&format!("{}\n.func ({r}) f({a}) {{ ret; }}", kernel(1, &body)), 1, &[0])
    };
    let forms = [[scalar, scalar], [scalar, array], [array, scalar], [array, array]];
    for (prototype, callee) in forms.into_iter().flat_map(|a| forms.map(|b| (a, b))) {
        let disagree = call(prototype, callee).err().map(|error| error.message().contains("disagree"));
        assert_eq!(disagree, (prototype != callee).then_some(true), "{prototype:?} for {callee:?}");
    }
}

#[test]
fn a_null_string_is_printed_as_a_word() {
    let body = ".global .b8 format[] = {37, 115, 0}; cvta.global.u64 %l0, format;
        call (%r0), vprintf, (%l0, %own);";
    let declaration = ".extern .func (.param .b32 count) vprintf(.param .b64 format, .param .b64 list);";
    assert_eq!(launch(&(kernel(1, body) + declaration), 1, &[0]).unwrap().1, "(null)");
}

#[test]
fn faults_name_their_place_and_cause() {
    for (body, column, cause) in [
        ("add.u32 %r0, %r1, %r99;", 1, "`%r99` is not declared"),
        (" add.u32 %r0, %r1;", 2, "takes 3 operands"),
        ("add.u64 %l0, %r1, 1;", 1, "`%r1` has 32 bits"),
        ("add.odd.u32 %r0, %r1, 1;", 1, "no model of the instruction `add.odd.u32`"),
        ("tex.1d.v4.f32.s32 {%r0, %r1, %r2, %r3}, [%l0, {%r0}];", 1, "no model"),
        ("mov.u32 %r0, 1 / 0;", 16, "has no value"),
        ("a: a: ret;", 4, "defined twice"),
        ("{ b: } bra b;", 8, "`b` is not declared"),
        ("ret; ld.param.u64 %l0, [buffer+4];", 6, "outside `buffer`"),
        ("mov.u32 %r0, 0; st.u32 [%own+8], 1;", 17, "out-of-bounds store"),
        ("ld.v2.u16 {%h0, %h1}, [%own+2];", 1, "align"),
    ] {
        let error = launch(&kernel(1, body), 1, &[0]).expect_err(body);
        assert!(error.message().contains(cause), "{body}: {error}");
        assert_eq!(error.location().line_column, Some((9, column)), "{body}");
    }
}

#[test]
fn damaged_text_never_panics() {
    let (target, mut random) = (&Ptx as &dyn Target, fastrand::Rng::with_seed(1));
    let lift = |text: &str| target.lift(File { name: "damaged.ptx", bytes: text.as_bytes() });
    let mut refused = 0;
    for source in [CALLS.to_owned(), kernel(1, &crate::instructions::all())] {
        let pieces: Vec<_> = source.split_inclusive([' ', '.', ',', ';', '[', '{', '(']).collect();
        for _ in 0..400 {
            let (mut damaged, at) = (pieces.clone(), random.usize(..pieces.len()));
            let alike: Vec<_> =
                pieces.iter().filter(|it| it.bytes().last() == pieces[at].bytes().last()).collect();
            damaged[at] = if random.u8(..4) == 0 { "" } else { alike[random.usize(..alike.len())] };
            if let Err(error) = lift(&damaged.concat()) {
                assert!(error.location().line_column.is_some(), "{error}");
                refused += 1;
            }
        }
    }
    assert!(refused > 200);
    let deep = format!("{HEADER}.global .u32 x = {}1;", "(".repeat(100_000));
    assert!(lift(&deep).is_err_and(|error| error.message().contains("nests")));
}

#[test]
fn intrinsics_and_inline_ptx_run_and_the_unknown_faults_only_when_reached() {
    let text = r#"
        declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
        declare i32 @llvm.nvvm.txq.width(i64)
        declare void @llvm.nvvm.barrier.cta.sync.aligned.all(i32)
        define void @test(ptr %out) {
          call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
          %id = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
          %low = call i32 asm sideeffect "add.cc.u32 $0, $1, $2;", "=r,r,n"(i32 %id, i32 -1)
          %sum = call i32 asm sideeffect "{ .reg .pred p; addc.u32 $0, $0, 0; setp.ne.u32 p, $0, 5; @p bra over; mov.u32 $0, 9; over: }", "=r,0"(i32 5)
          %third = icmp eq i32 %id, 2
          br i1 %third, label %texture, label %end
        texture:
          %width = call i32 @llvm.nvvm.txq.width(i64 0)
          call void asm sideeffect "unheard.of;", ""()
          br label %end
        end:
          %value = phi i32 [%sum, %0], [%width, %texture]
          %place = getelementptr i8, ptr %out, i32 %id
          %byte = trunc i32 %value to i8
          store i8 %byte, ptr %place
          ret void
        }
        !nvvm.annotations = !{!0}
        !0 = !{ptr @test, !"kernel", i32 1}"#;
    let mut module = outrigger_llvm::read("test.ll", text.into(), outrigger_llvm::Mode::Compile).unwrap();
    Ptx.prepare(&mut module).unwrap();
    outrigger_ir::verify::module(&module).unwrap();
    let run = |threads| {
        let mut stdout = Vec::new();
        let mut launch = Launch::new("test", &[threads], &mut stdout);
        launch.arguments.push(Argument::Buffer(vec![0; 3]));
        kernel::run(&module, &Ptx, &mut launch).map(|_| launch.arguments[0].bytes().to_vec())
    };
    assert_eq!(run(2).unwrap(), [9, 6, 0]);
    let error = run(3).unwrap_err();
    assert!(error.message().contains("no model of the instruction `txq.width.b32`"), "{error}");
    assert_eq!(error.location().line_column.map(|place| place.0), Some(13));
}
