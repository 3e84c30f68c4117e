//! What the reader of text makes of valid input.

use outrigger_ir::metadata::Node;
use outrigger_ir::{Align, Block, ConstantKind, Op, verify};
use outrigger_llvm::{Mode, read};

use crate::{FORMS, assert_has, body_of, load, rewritten, text_of};

#[test]
fn every_form_passes_the_verifier_in_both_modes() {
    for text in FORMS {
        for mode in [Mode::Compile, Mode::Lossless] {
            verify::module(&load(text, mode).unwrap()).unwrap();
        }
    }
}

#[test]
fn layout_of_the_text_changes_nothing() {
    for text in FORMS {
        let code = text.split_once('\n').unwrap().1;
        let commented = code.replace('\n', " ; } \" ) /* !{\n").replace(" = ", " /* } \" ;\n */ =\t");
        for variant in [
            format!("\u{feff}{}", code.replace('\n', "\r\n")),
            text.replace('\n', "\r"),
            code.trim().replace('\n', " "),
            commented,
        ] {
            for mode in [Mode::Compile, Mode::Lossless] {
                assert_eq!(text_of(&load(&*variant, mode).unwrap()), text_of(&load(text, mode).unwrap()));
            }
        }
    }
}

#[test]
fn numbers_have_their_bits() {
    for (constant, bits) in [
        ("i8 -1", 0xff),
        ("i8 257", 1),
        ("i16 u0xFFFE", 0xfffe),
        ("i16 s0x0F", 0xffff),
        ("i64 -9223372036854775808", 1 << 63),
        ("i64 18446744073709551615", u64::MAX),
        ("half -2.0", 0xc000),
        ("bfloat 1.0", 0x3f80),
        ("float 0x36A0000000000000", 1),
        ("float 0x7FF0000020000000", 0x7f80_0001),
        ("double 1.0e-1", 0x3fb9_9999_9999_999a),
    ] {
        let module = load(format!("@0 = global {constant}"), Mode::Compile).unwrap();
        let initializer = module.globals.first().unwrap().as_variable().unwrap().initializer.unwrap();
        assert_eq!(module.constants[initializer].kind, ConstantKind::Scalar(bits), "{constant}");
    }
    let power = format!("1{}", "0".repeat(3000));
    let hex = format!("u0x{:X}", num_bigint::BigUint::from(10u8).pow(3000));
    assert_has(&rewritten(&format!("@0 = global i10000 {power}")), &[&hex]);
}

#[test]
fn blocks_are_numbered_in_order_of_definition() {
    let text = "@address = global ptr blockaddress(@f, %last)
        define ptr @f(ptr %p) {
          br label %last
        middle:
          %q = getelementptr i8, ptr %p, i32 1
          %r = load ptr, ptr %q
          ret ptr %r
        last:
          br label %middle
        }";
    let module = load(text, Mode::Compile).unwrap();
    let body = body_of(&module, "f");
    assert_eq!([body.successors(Block(0)), body.successors(Block(2))], [[Block(2)], [Block(1)]]);
    let address = module.globals.first().unwrap().as_variable().unwrap().initializer.unwrap();
    assert!(matches!(module.constants[address].kind, ConstantKind::BlockAddress(_, Block(2))));
    let [add, load] = [0, 1].map(|index| body[body.instructions(Block(1))[index]]);
    assert_eq!((add.op, add.origin, load.align()), (Op::PtrAdd, 1, Align::NONE));
    assert_eq!(body.notes.positions[..2], [(3, 11), (5, 11)]);
}

#[test]
fn compiling_keeps_source_lines_and_what_targets_use() {
    let module = load(FORMS[3], Mode::Compile).unwrap();
    assert!(!module.metadata.nodes.iter().any(|node| matches!(node, Node::Special { .. })));
    let notes = body_of(&module, "function").notes;
    let place =
        |origin| notes.source_line(origin).map(|it| format!("{}:{}", &module.names[it.file], it.line));
    assert_eq!([0, 1, 2].map(place), [None, Some("header.h:12".into()), Some("main.c:9".into())]);
    assert!(notes.debug_records.is_empty() && notes.value_names.is_empty());

    let text = text_of(&load(FORMS[2], Mode::Compile).unwrap());
    assert_has(&text, &["!prof", "!llvm.loop", "!nontemporal", "metadata !\"round.dynamic\"", "!{!\"sp\"}"]);
}

#[test]
fn a_body_is_parsed_only_when_it_is_loaded() {
    let module = read("test.ll", b"define void @f() {\n  wrong\n}".to_vec(), Mode::Compile).unwrap();
    let error = module.load_body(module.find("f").unwrap(), &mut Default::default()).unwrap_err();
    assert_eq!(error.to_string(), "expected an instruction, found `wrong`\n  --> test.ll:2:3, in @f");
}

#[test]
fn intrinsics_need_no_declaration() {
    let text = "define i8 @f(i8 %a, i16 %b) {
          %1 = call i16 @llvm.smax(i16 %b, i16 0)
          %2 = call i8 @llvm.smax(i8 %a, i8 0)
          %3 = call i8 @\"llvm.ctpop.i8\"(i8 %2)
          ret i8 %3
        }";
    let declarations =
        ["declare i16 @llvm.smax.i16(i16, i16)", "declare i8 @llvm.smax.i8(", "declare i8 @llvm.ctpop.i8("];
    assert_has(&text_of(&load(text, Mode::Compile).unwrap()), &declarations);
}

#[test]
fn typed_pointers_become_opaque() {
    let text = "%a = type { [2 x %b]*, %a (%a)* }
        %b = type { %a, i8 addrspace(3)** }
        @v = global %b zeroinitializer
        @p = global i8* bitcast (%b* @v to i8*)
        @q = global %a* getelementptr (%b, %b* @v, i32 0, inrange i32 0)
        declare void @f(i8 addrspace(1)* nocapture, void (...)*) readnone";
    let parts = [
        "%b = type { %a, ptr }",
        "%a = type { ptr, ptr }",
        "@p = global ptr @v",
        "getelementptr (%b, ptr @v, i32 0, i32 0)",
        "@f(ptr addrspace(1) captures(none), ptr)",
        "memory(none)",
    ];
    assert_has(&rewritten(text), &parts);
}

#[test]
fn a_long_chain_of_pointers_to_structs_is_not_nesting() {
    let chain: String = (0..5000).map(|link| format!("%t{link} = type {{ %t{}* }}\n", link + 1)).collect();
    assert_has(
        &rewritten(&(chain + "%t5000 = type opaque @v = external global %t0")),
        &["%t0 = type { ptr }"],
    );
}

#[test]
fn summaries_and_use_list_orders_are_skipped() {
    let plain = "@a = global i8 0\n";
    let text = format!(
        "^0 = module: (path: \"a)\", hash: (0, 0, 0, 0, 0))\n{plain}uselistorder ptr @a, {{ 1, 0 }}
        uselistorder_bb @f, %b, {{ 1, 0 }}\n^1 = gv: (name: \"a\", summaries: (variable: (module: ^0)))\n^2 = flags: 8"
    );
    assert_eq!(rewritten(&text), rewritten(plain));
}
