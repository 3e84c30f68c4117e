//! Generated C functions of many signatures, whose callers one compiler builds and whose bodies the other.

use std::fmt::Write;
use std::fs;
use std::path::PathBuf;

use anyhow::Result;
use fastrand::Rng;

use super::Context;
use crate::corpus::{CLANG, baseline};
use crate::tools::{Run, expect_same, tool};

pub const FUNCTIONS: usize = 300;

const PRELUDE: &str = "\
struct byte { char a; };
struct pair { short a; int b; };
struct wide { double a; long long b; char c[5]; };
typedef int int2 __attribute__((vector_size(8)));
int printf(const char *, ...);
";

/// A C type, with a value of it and the test for that value, both in terms of a number `N`.
struct Kind {
    name: &'static str,
    value: &'static str,
    /// What to compare of a variable `X`, with the same of the value.
    parts: &'static [&'static str],
    /// Whether it passes through `...` unchanged.
    variadic: bool,
}

const fn scalar(name: &'static str, value: &'static str, variadic: bool) -> Kind {
    Kind { name, value, parts: &[""], variadic }
}

const KINDS: &[Kind] = &[
    scalar("_Bool", "N & 1", false),
    scalar("signed char", "N", false),
    scalar("unsigned char", "N", false),
    scalar("short", "N", false),
    scalar("unsigned short", "N", false),
    scalar("int", "N", true),
    scalar("long long", "N * 0x100000007ull", true),
    scalar("float", "N / 3.0f", false),
    scalar("double", "N / 7.0", true),
    scalar("void *", "(void *)N", true),
    scalar("_BitInt(37)", "N * 19ll", false),
    Kind { name: "_Complex float", value: "N, 2.5f", parts: &[""], variadic: false },
    Kind { name: "int2", value: "N, ~N", parts: &["[0]", "[1]"], variadic: false },
    Kind { name: "struct byte", value: "N", parts: &[".a"], variadic: false },
    Kind { name: "struct pair", value: "N, ~N", parts: &[".a", ".b"], variadic: false },
    Kind {
        name: "struct wide",
        value: "N, ~N, {1, 2, 3, 4, N}",
        parts: &[".a", ".b", ".c[4]"],
        variadic: false,
    },
];

struct Value {
    kind: &'static Kind,
    literal: String,
}

impl Value {
    fn random(random: &mut Rng, variadic: bool) -> Self {
        let kinds: Vec<_> = KINDS.iter().filter(|kind| kind.variadic || !variadic).collect();
        let kind = kinds[random.usize(..kinds.len())];
        let value = kind.value.replace('N', &format!("({})", random.i32(..)));
        Self { kind, literal: format!("(({}){{{value}}})", kind.name) }
    }

    /// A statement that complains unless `expression` has this value.
    fn expect(&self, expression: &str, what: &str) -> String {
        let differs = self.kind.parts.iter().map(|part| format!("got{part} != {}{part}", self.literal));
        let (name, differs) = (self.kind.name, differs.collect::<Vec<_>>().join(" || "));
        format!(
            "{{ {name} got = {expression}; if ({differs}) printf(\"%s\\n\", \"wrong {what}: {name}\"); }}\n"
        )
    }
}

/// The C text of the callers and of the functions.
fn generate() -> Result<[String; 2]> {
    let mut random = Rng::with_seed(1);
    let (mut callers, mut callees) = (PRELUDE.to_owned(), PRELUDE.to_owned());
    let mut main = "int main(void) {\n".to_owned();
    for function in 0..FUNCTIONS {
        let (fixed, extra) = (random.usize(1..8), if function % 5 == 0 { random.usize(1..6) } else { 0 });
        let arguments: Vec<_> = (0..fixed + extra)
            .map(|index| Value::random(&mut random, extra > 0 && index + 1 >= fixed))
            .collect();
        let result = Value::random(&mut random, false);

        let mut parameters: Vec<_> =
            (0..fixed).map(|index| format!("{} p{index}", arguments[index].kind.name)).collect();
        parameters.extend((extra > 0).then(|| "...".to_owned()));
        let head = format!("{} f{function}({})", result.kind.name, parameters.join(", "));
        writeln!(callees, "{head} {{")?;
        if extra > 0 {
            writeln!(callees, "__builtin_va_list list; __builtin_va_start(list, p{});", fixed - 1)?;
        }
        for (index, argument) in arguments.iter().enumerate() {
            let name = argument.kind.name;
            let taken =
                if index < fixed { format!("p{index}") } else { format!("__builtin_va_arg(list, {name})") };
            callees += &argument.expect(&taken, &format!("argument {index} of f{function}"));
        }
        writeln!(callees, "return {};\n}}", result.literal)?;

        let literals: Vec<_> = arguments.iter().map(|argument| argument.literal.as_str()).collect();
        let call = format!("f{function}({})", literals.join(", "));
        // Each call has a function of its own, since llc's byte stores go wrong in a large frame.
        let expectation = result.expect(&call, &format!("result of f{function}"));
        writeln!(callers, "{head};\n__attribute__((noinline)) void call{function}(void) {expectation}")?;
        writeln!(main, "call{function}();")?;
    }
    Ok([callers + &main + "printf(\"done\\n\");\n}\n", callees])
}

/// The bitcode of the callers and of the functions. Linked, they print `done` and nothing else.
pub fn modules(context: &Context, clang: &str) -> Result<[PathBuf; 2]> {
    let names = ["callers", "callees"];
    for (name, text) in names.into_iter().zip(generate()?) {
        fs::write(context.scratch.join(format!("{name}.c")), text)?;
        tool(&format!("{clang} -c -emit-llvm {name}.c")).current_dir(context.scratch).run()?;
    }
    Ok(names.map(|name| context.scratch.join(format!("{name}.bc"))))
}

pub fn check(context: &Context) -> Result<String> {
    let modules = modules(context, CLANG)?;
    for (ours, theirs) in [(&modules[0], &modules[1]), (&modules[1], &modules[0])] {
        for level in ["-O2", "-O0"] {
            let printed = context.outrigger.simulate(level).arg(ours).arg(baseline::object(theirs)?).run()?;
            expect_same("done\n", &printed)
                .map_err(|error| error.context(format!("our {} at {level}", ours.display())))?;
        }
    }
    Ok(format!("{FUNCTIONS} signatures, both ways"))
}
