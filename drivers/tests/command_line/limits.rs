//! Past a limit comes a refusal that takes little memory and time, and up to it the input works.

use std::process::Command;

use outrigger::Emit;
use outrigger_ir::limits;

use crate::Folder;

/// Runs its arguments with half a GiB of addresses and a minute of processor time.
const CAPPED: &str = r#"ulimit -v 524288 && ulimit -t 60 && exec "$@""#;

const CONVERT: &str = "compile --emit llvm-ir";
const INTERPRET: &str = "run --interpret";

/// Expects `outrigger COMMAND FILE` to fail on the file, with an error that holds `cause`.
#[track_caller]
fn refused(command: &str, input: impl AsRef<[u8]>, cause: &str) {
    let folder = Folder::new();
    folder.write("input", input);
    let mut shell = Command::new("sh");
    shell.args(["-c", CAPPED, "sh", env!("CARGO_BIN_EXE_outrigger")]).args(command.split(' ')).arg("input");
    let output = shell.current_dir(folder.path("")).env_remove("OUTRIGGER_TARGET_PATH").output().unwrap();
    let error = String::from_utf8_lossy(&output.stderr);
    assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0), "{command}: {error}");
    assert!(error.contains(cause) && error.contains("--> input"), "{command}: {error}");
}

fn targets() -> Vec<&'static str> {
    outrigger::registry().unwrap().targets().iter().map(|target| target.name()).collect()
}

#[track_caller]
fn refused_by_all_targets(input: &str, cause: &str) {
    for target in targets() {
        refused(&format!("compile -j1 --target {target}"), input, cause);
    }
}

fn nest(open: &str, inner: &str, close: &str, depth: u32) -> String {
    format!("{}{inner}{}", open.repeat(depth as usize), close.repeat(depth as usize))
}

fn lines(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(|number| line(number) + "\n").collect()
}

fn main_with(body: &str) -> String {
    format!("@room = global i8 0\ndefine i32 @main() {{\n{body}\nret i32 0\n}}\n")
}

fn copy_of(ty: &str) -> String {
    format!("%value = load volatile {ty}, ptr @room\nstore volatile {ty} %value, ptr @room")
}

const DEEP: u32 = 100_000;

#[test]
fn ir_has_limits_on_nesting_and_width() {
    let too_deep = format!("nests more than {} deep", limits::NESTING);
    for text in [
        format!("@g = external global {}", nest("[1 x ", "i8", "]", DEEP)),
        format!("@g = global i8 {}", nest("add (i8 1, i8 ", "1", ")", DEEP)),
        format!("!0 = {}", nest("!{", "", "}", DEEP)),
        lines(1000, |it| format!("%t{it} = type {{ %t{} }}", it + 1)) + "%t1000 = type {}",
    ] {
        refused(CONVERT, text, &too_deep);
    }
    refused(CONVERT, "@g = external global i8388609", &limits::INTEGER_BITS.to_string());
    refused(CONVERT, "@g = external global <65537 x i8>", &limits::VECTOR_LANES.to_string());
    let layout: String = (0..DEEP).rev().map(|space| format!("-p{space}:32:32")).collect();
    refused(CONVERT, format!("target datalayout = \"e{layout}\""), "at most 1024 parts");
}

/// A test's thread has a stack of 2 MiB, as do those that compile functions.
#[test]
fn the_deepest_nesting_fits_a_small_stack() {
    let depth = limits::NESTING - 2;
    let sum = nest("add (i32 1, i32 ", "ptrtoint (ptr @room to i32)", ")", depth);
    let text =
        main_with(&format!("{}\nstore volatile i32 {sum}, ptr @room", copy_of(&nest("{", "i8", "}", depth))));
    for target in targets() {
        let code = outrigger::compile("deep.ll", text.clone().into(), target, Emit::Assembly).unwrap();
        assert!(String::from_utf8_lossy(&code).contains("main"));
    }
}

#[test]
fn a_value_has_a_limit_however_its_type_is_made() {
    let doubling =
        lines(200, |it| format!("%t{it} = type {{ %t{0}, %t{0} }}", it + 1)) + "%t200 = type { i8 }\n";
    for text in [main_with(&copy_of("[4000000000 x i32]")), doubling + &main_with(&copy_of("%t0"))] {
        let cause = format!("at most {} bytes", limits::VALUE_BYTES);
        refused_by_all_targets(&text, &cause);
        refused(INTERPRET, &text, &cause);
    }
}

#[test]
#[cfg(feature = "lanai")]
fn empty_members_cost_nothing_however_many() {
    let doubling = lines(200, |it| format!("%t{it} = type {{ %t{0}, %t{0} }}", it + 1)) + "%t200 = type {}\n";
    let folder = Folder::new();
    let ty = "{ %t0, i8, [4000000000 x %t0] }";
    folder.write("empty.ll", format!("{doubling}define {ty} @same({ty} %value) {{ ret {ty} %value }}"));
    let legal = folder.ok("outrigger compile empty.ll --target lanai --stop-after legalize");
    assert_eq!(legal.matches("extractvalue").count(), 1, "{legal}");
}

#[test]
#[cfg(feature = "lanai")]
fn spill_slots_may_lie_beyond_the_reach_of_an_offset() {
    const COUNT: usize = 9000;
    let loads = lines(COUNT, |it| format!("%v{it} = load volatile i32, ptr @one"));
    let sums = lines(COUNT, |it| format!("%s{} = add i32 %s{it}, %v{it}", it + 1));
    let body = format!(
        "{loads}%s0 = load volatile i32, ptr @one\n{sums}%wrong = icmp ne i32 %s{COUNT}, {}",
        COUNT + 1
    );
    let folder = Folder::new();
    let end = "%status = zext i1 %wrong to i32\nret i32 %status";
    folder.write("far.ll", format!("@one = global i32 1\ndefine i32 @main() {{\n{body}\n{end}\n}}"));
    folder.ok("outrigger run far.ll --target lanai");
}

#[test]
fn data_has_limits_one_by_one_and_in_all() {
    refused_by_all_targets(
        "@g = global [18446744073709551615 x i64] zeroinitializer",
        &format!("at most {} bytes", limits::VARIABLE_BYTES),
    );
    let sparse = |it| format!("@g{it} = global {{ i8, %zeros }} {{ i8 1, %zeros undef }}, section \"s{it}\"");
    refused_by_all_targets(
        &format!("%zeros = type [1000000000 x i8]\n{}", lines(9, sparse)),
        &format!("at most {} bytes", limits::IMAGE_BYTES),
    );
}

#[test]
fn an_interpreted_program_has_limits() {
    refused(INTERPRET, main_with("alloca [4000000000 x i8]"), "doesn't fit");
    let print = main_with("call i32 (ptr, ...) @printf(ptr @format)")
        + "declare i32 @printf(ptr, ...)\n@format = constant [14 x i8] c\"%65000v65000%\\00\"";
    refused(INTERPRET, print, &format!("at most {} bytes", limits::PRINTED_BYTES));
}

#[test]
#[cfg(feature = "lanai")]
fn machine_code_has_limits() {
    let (compile, assemble) = ("compile -j1 --target lanai", "asm --target lanai");
    let too_large = format!("more than {} bytes", limits::OBJECT_BYTES);
    refused(assemble, ".fill 0x7fffffffffffffff, 8, 1", &too_large);
    refused(assemble, ".byte 1\n.p2align 31", &too_large);
    refused(assemble, format!(".long {}", nest("(", "1", ")", DEEP)), "nests deeper");
    refused(compile, "@a = global i8 1\n@b = global i8 1, align 1073741824", &too_large);
    refused(compile, "@zeros = constant [2000000000 x i8] zeroinitializer", &too_large);
    for text in [".fill 200000000, 4, 1", ".p2align 31"] {
        let call = format!("call void asm sideeffect \"{text}\", \"\"()");
        refused(compile, main_with(&call), &format!("{} bytes", limits::INLINE_ASSEMBLY_BYTES));
    }
    let sums = lines(1000, |it| format!("%v{} = xor i8388608 %v{it}, %v0", it + 1));
    refused(compile, main_with(&format!("%v0 = load i8388608, ptr @room\n{sums}")), "would grow past");
}

#[test]
#[cfg(feature = "ptx")]
fn ptx_has_limits() {
    let header = ".version 8.0\n.target sm_75\n.address_size 64\n";
    for (declaration, cause) in [
        (format!(".global .u32 x = {};", nest("(", "1", ")", DEEP)), "nests more than"),
        (format!(".entry k() {{ mov.b32 {}, 0; }}", nest("{", "a", "}", DEEP)), "nests more than"),
        (".global .b8 x[4294967296][4294967296];".into(), "too large"),
        (".global .b8 x[4000000000] = {1};".into(), "at most"),
    ] {
        refused("lift", format!("{header}{declaration}"), cause);
    }
}

#[test]
#[cfg(feature = "spirv")]
fn spirv_has_limits() {
    let header = "OpCapability Kernel\nOpMemoryModel Physical64 OpenCL\n%t0 = OpTypeInt 8 0\n";
    let deep = lines(1000, |it| format!("%t{} = OpTypeStruct %t{it}", it + 1));
    refused("lift", format!("{header}{deep}"), "nest more than");
    refused("lift", format!("; Bound: 4294967295\n{header}"), "past the limit");

    let function = |body: &str| {
        format!(
            "%void = OpTypeVoid\n%type = OpTypeFunction %void\n%f = OpFunction %void None %type\n%entry = OpLabel\n{body}OpReturn\nOpFunctionEnd"
        )
    };
    let circle = "%sampler = OpTypeSampler\n%pair = OpTypeStruct %sampler %t0\n\
        %nearest = OpConstantSampler %sampler None 0 Nearest\n%itself = OpConstantComposite %pair %nearest %itself\n";
    let user = function("%copy = OpCopyObject %pair %itself\n");
    refused("lift", format!("{header}{circle}{user}"), "used before it is defined");

    let entries = lines(5000, |it| format!("OpEntryPoint Kernel %f \"k{it}\""));
    let long = function(&lines(5000, |it| format!("%v{it} = OpUndef %t0")));
    refused("lift", header.replace("%t0", &format!("{entries}%t0")) + &long, "too many entry points");
}
