//! The C library, and what happens around `main`.

use crate::{BIG_32, module, run};
use outrigger_interp::Interpreter;

fn string(name: &str, text: &str) -> String {
    format!("@{name} = constant [{} x i8] c\"{text}\\00\"\n", text.len() + 1)
}

#[test]
fn printf_prints_as_c_says() {
    let cases = [
        (
            "%d|%5d|%-5d|%05d|%+.3d|%.0d",
            "i32 -1, i32 2, i32 3, i32 -4, i32 5, i32 0",
            "-1|    2|3    |-0004|+005|",
        ),
        (
            "%hhd %hu %lld %#x %#o %X",
            "i32 255, i32 -1, i64 -5, i32 255, i32 8, i32 171",
            "-1 65535 -5 0xff 010 AB",
        ),
        ("%c%%%.2s|%*s|", "i32 65, ptr @template, i32 -3, ptr @empty", "A%%c|   |"),
        (
            "%f %.0f %08.2f %e",
            "double 1.5, double 2.5, double -3.14159, double 1234.5",
            "1.500000 2 -0003.14 1.234500e+03",
        ),
        (
            "%g %g %g %#.3g %G",
            "double 1.0e5, double 1.0e6, double 1.25e-4, double 1.0, double 1.0e-5",
            "100000 1e+06 0.000125 1.00 1E-05",
        ),
        ("%a %.1a %5f", "double 3.0, double 0.1, double 0x7FF0000000000000", "0x1.8p+1 0x1.ap-4   inf"),
    ];
    for (template, arguments, printed) in cases {
        let text = format!(
            "{} {} declare i32 @printf(ptr, ...)
            define i32 @main() {{ %n = call i32 (ptr, ...) @printf(ptr @template, {arguments})  ret i32 %n }}",
            string("template", template),
            string("empty", ""),
        );
        assert_eq!(run(&text).unwrap(), (printed.len() as i32, printed.to_owned()));
    }
}

#[test]
fn constructors_main_handlers_and_destructors_run_in_order() {
    let say = |letter: char| {
        format!("define void @{letter}() {{ call i32 @putchar(i32 {})  ret void }}", letter as u8)
    };
    let entry =
        |priority, letter| format!("{{ i32, ptr, ptr }} {{ i32 {priority}, ptr @{letter}, ptr null }}");
    let text = format!(
        "declare i32 @putchar(i32)  declare i32 @atexit(ptr)  declare i32 @atoi(ptr)  declare void @exit(i32)
        @llvm.global_ctors = appending global [2 x {{ i32, ptr, ptr }}] [{}, {}]
        @llvm.global_dtors = appending global [2 x {{ i32, ptr, ptr }}] [{}, {}]
        {}
        define i32 @main(i32 %count, ptr %arguments) {{
          call i32 @atexit(ptr @c)
          %address = getelementptr ptr, ptr %arguments, i32 1
          %argument = load ptr, ptr %address
          %number = call i32 @atoi(ptr %argument)
          %status = add i32 %number, %count
          call void @exit(i32 %status)
          unreachable
        }}",
        entry(2, 'b'),
        entry(1, 'a'),
        entry(1, 'e'),
        entry(2, 'd'),
        ['a', 'b', 'c', 'd', 'e'].map(say).join("\n"),
    );
    assert_eq!(run(&text).unwrap(), (44, "abcde".to_owned()));
}

#[test]
fn a_line_of_input_is_sorted_by_the_programs_own_function() {
    let text = "
        @stdin = external global ptr  @stdout = external global ptr
        declare ptr @fgets(ptr, i32, ptr)  declare i32 @fputs(ptr, ptr)  declare void @qsort(ptr, i32, i32, ptr)
        declare i32 @strlen(ptr)  declare i32 @memcmp(ptr, ptr, i32)  declare i32 @getchar()
        define i32 @order(ptr %a, ptr %b) { %order = call i32 @memcmp(ptr %a, ptr %b, i32 1)  ret i32 %order }
        define i32 @main() {
          %line = alloca [16 x i8]
          %in = load ptr, ptr @stdin
          %out = load ptr, ptr @stdout
          call ptr @fgets(ptr %line, i32 16, ptr %in)
          %length = call i32 @strlen(ptr %line)
          call void @qsort(ptr %line, i32 %length, i32 1, ptr @order)
          call i32 @fputs(ptr %line, ptr %out)
          %next = call i32 @getchar()
          ret i32 %next
        }";
    assert_eq!(run(text).unwrap(), (i32::from(b't'), "\neno".to_owned()));
}

#[test]
fn longjmp_returns_to_a_frame_that_still_stands() {
    let program = |main: &str| {
        run(&format!(
            "@buffer = global [40 x i64] zeroinitializer
            declare i32 @setjmp(ptr) returns_twice  declare void @longjmp(ptr, i32)
            define void @set() {{ call i32 @setjmp(ptr @buffer)  ret void }}
            define void @jump() {{ call void @longjmp(ptr @buffer, i32 9)  unreachable }}
            define i32 @main() {{ {main} }}"
        ))
    };
    let twice = "%value = call i32 @setjmp(ptr @buffer)  switch i32 %value, label %end [i32 0, label %first]
        first: call void @jump()  unreachable  end: ret i32 %value";
    assert_eq!(program(twice).unwrap().0, 9);
    assert!(
        program("call void @set()  call void @jump()  ret i32 0").unwrap_err().message().contains("longjmp")
    );
}

#[test]
fn a_va_list_points_to_packed_words() {
    let text = "
        declare void @llvm.va_start.p0(ptr)
        define [4 x i32] @words(i32 %fixed, ...) {
          %list = alloca ptr
          call void @llvm.va_start.p0(ptr %list)
          %skipped = va_arg ptr %list, i32
          %next = load ptr, ptr %list
          %words = load [4 x i32], ptr %next
          ret [4 x i32] %words
        }
        define [4 x i32] @f() {
          %words = call [4 x i32] (i32, ...) @words(i32 0, i32 1, i64 u0x200000003, <2 x i8> <i8 4, i8 5>)
          ret [4 x i32] %words
        }";
    let module = module(BIG_32, text);
    assert_eq!(
        Interpreter::new(&module).unwrap().call(module.find("f").unwrap(), &[]).unwrap(),
        [2, 3, 4, 5]
    );
}

#[test]
fn routines_are_known_by_their_names() {
    let (one, two) = (1f32.to_bits(), 2f32.to_bits());
    let cases = [
        ("__modsi3(i32 -7, i32 4)".to_owned(), -3),
        (format!("__ltsf2(i32 {one}, i32 {two})"), -1),
        (format!("__gesf2(i32 {one}, i32 -1)"), -1),
        (format!("__lesf2(i32 {one}, i32 -1)"), 1),
        ("__fixunsdfsi(double 3.9)".to_owned(), 3),
        ("__floatunsisf(i32 2)".to_owned(), two as i32),
        ("__outrigger___truncsfhf2(float 1.0)".to_owned(), 0x3c00),
        ("__outrigger___frexp_exponent(double 8.0)".to_owned(), 4),
        ("ldexpf(float 1.0, i32 1)".to_owned(), two as i32),
        ("lround(double -2.5)".to_owned(), -3),
        ("__atomic_nand_fetch_4(ptr @word, i32 3, i32 5)".to_owned(), !2),
        ("__atomic_fetch_add_4(ptr @word, i32 3, i32 5)".to_owned(), 6),
    ];
    for (call, result) in cases {
        let name = call.split('(').next().unwrap();
        let text = format!(
            "@word = global i32 6  declare i32 @{name}(...)  define i32 @main() {{ %r = call i32 @{call}  ret i32 %r }}"
        );
        assert_eq!(run(&text).unwrap().0, result, "{call}");
    }
}

#[test]
fn complex_arithmetic_keeps_infinities() {
    let (infinity, nan) = (f64::INFINITY, f64::NAN);
    let cases = [
        ("mul", [1.0, 2.0, 3.0, 4.0], [-5.0, 10.0]),
        ("mul", [infinity, nan, 2.0, -1.0], [infinity, -infinity]),
        ("div", [-5.0, 10.0, 3.0, 4.0], [1.0, 2.0]),
        ("div", [1e300, 1e300, 1e300, 1e300], [1.0, 0.0]),
        ("div", [1.0, -1.0, 0.0, 0.0], [infinity, -infinity]),
        ("div", [1.0, 1.0, infinity, nan], [0.0, 0.0]),
    ];
    for (name, operands, result) in cases {
        let parameters = "double %a, double %b, double %c, double %d";
        let text = format!(
            "declare [2 x double] @__{name}dc3({parameters})
            define [2 x double] @f({parameters}) {{
              %r = call [2 x double] @__{name}dc3({parameters})
              ret [2 x double] %r
            }}"
        );
        let module = module(BIG_32, &text);
        let mut interpreter = Interpreter::new(&module).unwrap();
        let ours = interpreter.call(module.find("f").unwrap(), &operands.map(f64::to_bits)).unwrap();
        assert_eq!(ours, result.map(f64::to_bits), "{name} of {operands:?}");
    }
}

#[test]
fn an_object_from_new_is_gone_after_delete() {
    let text = "declare ptr @_Znwj(i32)  declare void @_ZdlPvj(ptr, i32)
        define i32 @main() {
          %object = call ptr @_Znwj(i32 4)
          store i32 1, ptr %object
          call void @_ZdlPvj(ptr %object, i32 4)
          %value = load i32, ptr %object
          ret i32 %value
        }";
    assert_eq!(run(text).unwrap_err().message(), "load of 4 bytes in a block on the heap after it was freed");
}

#[test]
fn a_verbatim_name_is_the_same_symbol() {
    let text = r#"declare i32 @"\01seven"()  define i32 @seven() { ret i32 7 }
        define i32 @main() { %value = call i32 @"\01seven"()  ret i32 %value }"#;
    assert_eq!(run(text).unwrap().0, 7);
}
