//! Faulty text gets an error at its place, and never a panic.

use outrigger_ir::verify;
use outrigger_llvm::{Mode, Release};

use crate::{FORMS, load};

/// Checks that the error stands at the `→` in `text`, and says `message`.
#[track_caller]
fn refused(text: &str, message: &str) {
    let before = text.split_once('→').unwrap().0;
    let place = (before.split('\n').count() as u32, before.rsplit('\n').next().unwrap().len() as u32 + 1);
    let error = load(text.replace('→', ""), Mode::Lossless).err().expect(text);
    assert!(error.message().contains(message), "{text}\n{error}");
    assert_eq!(error.location().line_column, Some(place), "{text}\n{error}");
    assert_eq!(error.location().file.as_deref(), Some("test.ll"));
}

#[test]
fn faults_in_a_module() {
    for (text, message) in [
        ("→int main() {}", "expected a definition"),
        ("@a = global i8 0\n→@a = global i8 1", "`@a` is defined twice"),
        ("@a = global ptr →@b", "`@b` is not defined"),
        ("@a = global ptr addrspace(1) →@a", "has type ptr, but ptr addrspace(1) is expected"),
        ("@caf→é = global i8 0", "U+00E9, which can stand only between quotes"),
        ("@a = global i8 0 →0", "expected the next definition"),
        ("@a = global i8 →1.0", "no value of type i8"),
        ("@a = global float →0.1", "not exactly a float"),
        ("@a = global [2 x i8] →[i8 1]", "needs 2 members"),
        ("@a = global [1 x i8] [→i16 1]", "expected i8, found i16"),
        ("@a = global [1 x i8] →c\"ab\"", "has type [2 x i8]"),
        ("@a = global [1 x i8] c→\"a", "never closed"),
        ("@a = global i8 0, align →3", "power of two"),
        ("@a = global i8 0, →comdat", "not defined"),
        ("@a = external global →i0", "from 1 to"),
        ("@a = external global →<0 x i8>", "can't have 0 lanes"),
        ("@a = external global [→-1 x i8]", "out of range"),
        ("@a = external global →%t", "not defined as a type"),
        ("→%a = type { %b }\n%b = type [1 x %a]", "holds itself"),
        ("target datalayout = →\"q\"", "malformed"),
        ("declare void @f(→void)", "no value can have"),
        ("declare void @f(float nofpclass→(1025))", "a value that it can't have"),
        ("define void @f() →{\n ret void", "never closed"),
        ("!0 = !{→!1}", "`!1` is not defined"),
        ("!0 = →!DINothing()", "no known kind"),
        ("!0 = !DIFile(→name: \"a\")", "no field of !DIFile"),
        ("!0 = !DILocation→(line: 1)", "needs the field `scope`"),
    ] {
        refused(text, message);
    }
}

#[test]
fn faults_in_a_body() {
    for (lines, message) in [
        ("→}", "expected an instruction"),
        ("%x = add i32 1, 1 →}", "expected an instruction"),
        ("ret i32 →%x }", "`%x` is not defined"),
        ("br label →%x }", "`%x` is not defined"),
        ("ret i8 →%a }", "has type i32, but i8 is expected"),
        ("ret i8 →%x\n%x = add i32 1, 1 unreachable }", "has type i32, but i8 is expected"),
        ("br label →%a }", "is no block"),
        ("→%a = add i32 1, 1 }", "defined twice"),
        ("x: unreachable\n→x: unreachable }", "defined twice"),
        ("→%0 = add i32 1, 1 }", "the next free number is 1"),
        ("→%x = store i32 1, ptr null }", "no result"),
        ("→extractvalue { i8 } undef, 1 }", "can't take these operands"),
        ("switch i32 %a, label %0 [ i32 →undef, label %0 ] }", "must be an integer"),
        ("call →void (i8) @f(i32 1) }", "don't fit"),
        ("store ptr blockaddress(@f, →%a), ptr null ret i32 0 }", "no block of that function"),
    ] {
        refused(&format!("define i32 @f(i32 %a) {{\n{lines}"), message);
    }
}

#[test]
fn deep_nesting_is_refused() {
    let nested = |open: &str, inner: &str, close: &str| open.repeat(100_000) + inner + &close.repeat(100_000);
    let chain: String = (0..1000).map(|link| format!("%t{link} = type {{ %t{} }}\n", link + 1)).collect();
    for text in [
        format!("@a = external global {}", nested("[1 x ", "i8", "]")),
        format!("declare void @f({})", nested("void (", "i8", ")*")),
        format!("@a = global i8 {}", nested("add (i8 1, i8 ", "1", ")")),
        format!("!0 = {}", nested("!{", "", "}")),
        chain + "%t1000 = type {}",
    ] {
        assert_eq!(load(text, Mode::Lossless).err().unwrap().message(), "this nests more than 256 deep");
    }
}

#[test]
fn damaged_text_is_read_or_refused_with_a_place() {
    let mut random = fastrand::Rng::with_seed(1);
    for round in 0..6000 {
        let mut words: Vec<&str> =
            FORMS[round % FORMS.len()].split_inclusive([' ', ',', '(', ')', '\n']).collect();
        let [one, other] = [(); 2].map(|()| random.usize(..words.len()));
        match random.u8(..8) {
            0 => words.truncate(one),
            1 => words[one] = &words[one][..random.usize(..words[one].len())],
            2 => drop(words.remove(one)),
            _ => words[one] = words[other],
        }
        match load(words.concat(), if random.bool() { Mode::Compile } else { Mode::Lossless }) {
            Ok(module) if verify::module(&module).is_ok() => {
                if let Ok(text) = Release::NEWEST.write_text(&module) {
                    load(text, Mode::Lossless).unwrap();
                }
            }
            Ok(_) => {}
            Err(error) => assert!(error.location().line_column.is_some(), "{error}"),
        }
    }
}
