//! Lowered built-ins give the right values in the interpreter.

use outrigger_interp::kernel::{self, Argument, Dialect, Launch, Neutral};
use outrigger_ir::{Module, Result, verify};
use outrigger_registry::Target;

fn read(text: &str) -> Result<Module> {
    let mut module = outrigger_llvm::read("test.ll", text.into(), outrigger_llvm::Mode::Compile)?;
    module.load_all().map(|()| module)
}

fn lowered(text: &str) -> Result<Module> {
    let mut module = read(text)?;
    crate::Spirv.prepare(&mut module)?;
    verify::module(&module).map(|()| module)
}

/// The `i64` that each of `threads` threads leaves as `%result`, and what they print.
fn run(declarations: &str, code: &str, threads: u32) -> (Vec<i64>, String) {
    let text = format!(
        "{declarations}
        declare i64 @_Z12get_local_idj(i32)
        define spir_kernel void @test(ptr addrspace(1) %out) {{
          %id = call i64 @_Z12get_local_idj(i32 0)
          {code}
          %place = getelementptr i64, ptr addrspace(1) %out, i64 %id
          store i64 %result, ptr addrspace(1) %place
          ret void
        }}"
    );
    let mut stdout = Vec::new();
    let mut launch = Launch::new("test", &[threads.into()], &mut stdout);
    launch.arguments.push(Argument::Buffer(vec![0; 8 * threads as usize]));
    kernel::run(&lowered(&text).unwrap(), &Neutral, &mut launch).unwrap();
    let results =
        launch.arguments[0].bytes().as_chunks().0.iter().map(|&word| i64::from_le_bytes(word)).collect();
    (results, String::from_utf8(stdout).unwrap())
}

/// The 64 bits that a call gives.
fn call(result: &str, symbol: &str, arguments: &[(&str, &str)]) -> i64 {
    let types: Vec<_> = arguments.iter().map(|argument| argument.0).collect();
    let arguments: Vec<_> = arguments.iter().map(|(ty, value)| format!("{ty} {value}")).collect();
    let code = format!(
        "%value = call {result} @{symbol}({})\n%result = bitcast {result} %value to i64",
        arguments.join(", ")
    );
    run(&format!("declare {result} @{symbol}({})", types.join(", ")), &code, 1).0[0]
}

#[test]
fn formulas_keep_their_special_values() {
    let (double, int) = (|value| ("double", value), |value| ("i32", value));
    for (symbol, arguments, expected) in [
        ("_Z5sinpid", &[double("-3.0")][..], -0.0),
        ("_Z5sinpid", &[double("1000000.5")], 1.0),
        ("_Z5cospid", &[double("2.5")], 0.0),
        ("_Z5tanpid", &[double("1.5")], f64::NEG_INFINITY),
        ("_Z5rootndi", &[double("-0.0"), int("-3")], f64::NEG_INFINITY),
        ("_Z5rootndi", &[double("0x7830000000000000"), int("3")], 2f64.powi(300)),
        ("_Z4powrdd", &[double("-0.0"), double("-1.0")], f64::INFINITY),
        ("_Z6maxmagdd", &[double("-3.0"), double("2.0")], -3.0),
        ("_Z9nextafterdd", &[double("0.0"), double("-1.0")], -f64::from_bits(1)),
        ("_Z6lengthDv2_d", &[("<2 x double>", "<double 0x7830000000000000, double 1.0>")], 2f64.powi(900)),
    ] {
        assert_eq!(call("double", symbol, arguments) as u64, f64::to_bits(expected), "{symbol}{arguments:?}");
    }
    assert!(f64::from_bits(call("double", "_Z4powrdd", &[double("0.0"), double("0.0")]) as u64).is_nan());
}

#[test]
fn conversions_round_and_saturate() {
    let most = [("i64", "9223372036854775807")];
    assert_eq!(
        f64::from_bits(call("double", "_Z18convert_double_rtzl", &most) as u64),
        2f64.powi(63) - 1024.0
    );
    assert_eq!(f64::from_bits(call("double", "_Z18convert_double_rtpl", &most) as u64), 2f64.powi(63));
    assert_eq!(call("i64", "_Z16convert_long_satm", &[("i64", "-1")]), i64::MAX);
    assert_eq!(call("i64", "_Z17convert_ulong_satc", &[("i8", "-1")]), 0);
    assert_eq!(call("i64", "_Z20convert_long_sat_rtnf", &[("float", "-2.5")]), -3);
    assert_eq!(call("i64", "_Z7mad_satlll", &[most[0], ("i64", "-2"), ("i64", "5")]), i64::MIN);
}

#[test]
fn bit_fields_may_be_empty_or_whole() {
    let extract =
        |count| call("i64", "_Z23bitfield_extract_signedljj", &[("i64", "-6"), ("i32", "0"), ("i32", count)]);
    assert_eq!(["0", "3", "64"].map(extract), [0, 2, -6]);
}

#[test]
fn scans_cross_warps_and_clusters_stay_apart() {
    let scan = |symbol: &str, more_types: &str, more: &str| {
        let code = format!("%result = call i64 @{symbol}(i64 %id{more})");
        run(&format!("declare i64 @{symbol}(i64{more_types})"), &code, 36).0
    };
    let sums =
        |range: fn(i64) -> std::ops::Range<i64>| (0..36).map(|id| range(id).sum()).collect::<Vec<i64>>();
    assert_eq!(scan("_Z29work_group_scan_exclusive_addl", "", ""), sums(|id| 0..id));
    assert_eq!(scan("_Z28sub_group_scan_inclusive_addl", "", ""), sums(|id| id & !31..id + 1));
    assert_eq!(
        scan("_Z30sub_group_clustered_reduce_addlj", ", i32", ", i32 4"),
        sums(|id| id & !3..(id | 3) + 1)
    );
}

#[test]
fn only_the_lanes_in_a_branch_take_part() {
    let code = "%odd = trunc i64 %id to i1
          br i1 %odd, label %some, label %all
        some:
          %sum = call i64 @_Z40sub_group_non_uniform_scan_inclusive_addl(i64 %id)
          br label %all
        all:
          %result = phi i64 [ %sum, %some ], [ 0, %0 ]";
    let results = run("declare i64 @_Z40sub_group_non_uniform_scan_inclusive_addl(i64)", code, 8).0;
    assert_eq!(results, [0, 1, 0, 4, 0, 9, 0, 16]);
}

#[test]
fn vectors_print_lane_by_lane() {
    let declarations = r#"@format = addrspace(2) constant [27 x i8] c"%v2hhd %3.1v2hlf %% %hhx.\0A\00"
        declare i32 @printf(ptr addrspace(2), ...)"#;
    let code =
        "%status = call i32 (ptr addrspace(2), ...) @printf(ptr addrspace(2) @format, <2 x i8> <i8 -1, i8 2>,
          <2 x float> <float 0.5, float 4.0>, i32 -1)
        %result = sext i32 %status to i64";
    assert_eq!(run(declarations, code, 1), (vec![0], "-1,2 0.5,4.0 % ff.\n".into()));
}

#[test]
fn variables_are_read_whole_or_by_lane() {
    let variable = "@__spirv_BuiltInWorkgroupSize = external addrspace(1) constant <3 x i64>";
    let code = "%sizes = load <3 x i64>, ptr addrspace(1) @__spirv_BuiltInWorkgroupSize
        %width = extractelement <3 x i64> %sizes, i32 0
        %height = load i64, ptr addrspace(1) getelementptr (i8, ptr addrspace(1) @__spirv_BuiltInWorkgroupSize, i64 8)
        %result = add i64 %width, %height";
    assert_eq!(run(variable, code, 2).0, [3, 3]);
    let code = "%generic = addrspacecast ptr addrspace(1) @__spirv_BuiltInWorkgroupSize to ptr addrspace(4)
        %lane = getelementptr i64, ptr addrspace(4) %generic, i64 %id
        %result = load i64, ptr addrspace(4) %lane";
    assert_eq!(run(variable, code, 2).0, [2, 1]);
}

#[test]
fn an_exchange_that_succeeds_leaves_what_was_expected_alone() {
    const EXCHANGE: &str = "i1 @_Z30atomic_compare_exchange_strongPU3AS4VU7_AtomiclPU3AS4ll";
    let code = format!(
        "%word = addrspacecast ptr addrspace(1) %out to ptr addrspace(4)
        call {EXCHANGE}(ptr addrspace(4) %word, ptr addrspace(4) %word, i64 5)
        %result = load i64, ptr addrspace(1) %out"
    );
    assert_eq!(run(&format!("declare {EXCHANGE}(ptr addrspace(4), ptr addrspace(4), i64)"), &code, 1).0, [5]);
}

#[test]
fn a_scope_that_is_no_constant_is_a_located_error() {
    let text = "declare void @_Z22__spirv_ControlBarrieriii(i32, i32, i32)
        define void @wait(i32 %scope) {
          call void @_Z22__spirv_ControlBarrieriii(i32 %scope, i32 2, i32 272)
          ret void
        }";
    assert_eq!(lowered(text).err().unwrap().location().line_column.unwrap().0, 3);
}

#[test]
fn a_built_in_with_odd_types_is_a_located_error() {
    let text = "declare <4 x i32> @_Z32__spirv_GenericCastToPtrExplicitii(i32, i32)
        define <4 x i32> @cast() {
          %cast = call <4 x i32> @_Z32__spirv_GenericCastToPtrExplicitii(i32 1, i32 0)
          ret <4 x i32> %cast
        }";
    let target: &dyn Target = &crate::Spirv;
    let launched =
        target.launch_module(&mut read(text).unwrap(), &mut Launch::new("cast", &[1], &mut Vec::new()));
    assert_eq!(launched.unwrap_err().location().line_column.unwrap().0, 3);
}
