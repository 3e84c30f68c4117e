//! Instructions that compilers seldom write give the values that the specification says, and faults have their place.

use outrigger_ir::{Module, Result};
use outrigger_registry::{Argument, File, FrontEnd, Launch, Target};

use crate::{Spirv, text};

/// A kernel that stores `%result`. It has `%in`, which is 0 but no constant.
fn kernel(decorations: &str, globals: &str, code: &str) -> String {
    let numbers = (0..=8).chain([-7, -1]).map(|it: i32| format!("%n{it} = OpConstant %int {}\n", it as u32));
    format!(
        r#"OpCapability Kernel
        %std = OpExtInstImport "OpenCL.std"
        OpMemoryModel Physical64 OpenCL
        OpEntryPoint Kernel %test "test"
        {decorations}
        %void = OpTypeVoid
        %bool = OpTypeBool
        %byte = OpTypeInt 8 0
        %int = OpTypeInt 32 0
        %long = OpTypeInt 64 0
        %float = OpTypeFloat 32
        %int2 = OpTypeVector %int 2
        %int3 = OpTypeVector %int 3
        %pair = OpTypeStruct %int %int
        %buffer = OpTypePointer CrossWorkgroup %int
        %type = OpTypeFunction %void %buffer
        {}{globals}
        %test = OpFunction %void None %type
        %out = OpFunctionParameter %buffer
        %entry = OpLabel
        %in = OpLoad %int %out
        {code}
        OpStore %out %result
        OpReturn
        OpFunctionEnd"#,
        numbers.collect::<String>()
    )
    .replace("; ", "\n")
}

fn lift(bytes: &[u8]) -> Result<Module> {
    <dyn Target>::lift(&Spirv, File { name: "test", bytes })
}

/// Each has decorations, globals, code and its result.
const CASES: &[(&str, &str, &str, i32)] = &[
    ("", "", "%result = OpSMod %int %n-7 %n3", 2),
    ("", "", "%result = OpSMod %int %n7 %n-1", 0),
    (
        "OpDecorate %slot Alignment 0xffffff80",
        "%pointer = OpTypePointer Function %int",
        "%slot = OpVariable %pointer Function; %a = OpConvertPtrToU %byte %slot; %b = OpUConvert %int %a; \
         %result = OpBitFieldUExtract %int %b %n0 %n7",
        0,
    ),
    (
        "",
        "%a = OpConstant %float 7; %b = OpConstant %float -4",
        "%c = OpFMod %float %a %b; %result = OpConvertFToS %int %c",
        -1,
    ),
    ("", "", "%a = OpIAddCarry %pair %n-1 %n2; %result = OpCompositeExtract %int %a 1", 1),
    ("", "", "%a = OpISubBorrow %pair %n3 %n2; %result = OpCompositeExtract %int %a 1", 0),
    ("", "", "%a = OpSMulExtended %pair %n-7 %n2; %result = OpCompositeExtract %int %a 1", -1),
    ("", "", "%a = OpUMulExtended %pair %n-7 %n8; %result = OpCompositeExtract %int %a 1", 7),
    ("", "", "%result = OpBitFieldInsert %int %n-1 %n2 %n4 %n3", !0x50),
    ("", "", "%result = OpBitFieldSExtract %int %n6 %n1 %n2", -1),
    ("", "", "%result = OpBitFieldUExtract %int %n6 %n1 %in", 0),
    ("", "", "%result = OpSDot %int %n-1 %n-7 PackedVectorFormat4x8Bit", 10),
    ("", "", "%result = OpSUDot %int %n-1 %n-7 PackedVectorFormat4x8Bit", -1014),
    ("", "%a = OpConstantComposite %int2 %n2 %n3", "%result = OpUDotAccSat %int %a %a %n-7", -1),
    ("", "%a = OpConstant %byte 3", "%result = OpShiftLeftLogical %int %n5 %a", 40),
    (
        "",
        "%a = OpConstantComposite %int2 %n1 %n2; %b = OpConstantComposite %int3 %n3 %n4 %n5",
        "%c = OpVectorShuffle %int2 %a %b 0xffffffff 3; %result = OpCompositeExtract %int %c 1",
        4,
    ),
    (
        "OpDecorate %b FPRoundingMode RTP; OpDecorate %b SaturatedConversion",
        "%a = OpConstant %float 254.25",
        "%b = OpConvertFToU %byte %a; %result = OpUConvert %int %b",
        255,
    ),
    (
        "OpDecorate %a SpecId 1",
        "%a = OpSpecConstant %int 6; %b = OpSpecConstantOp %int SMod %n-7 %a; %array = OpTypeArray %long %b; \
         %pointer = OpTypePointer Function %array",
        "%slot = OpVariable %pointer Function; %result = OpSizeOf %int %slot",
        40,
    ),
    (
        "",
        "%variable = OpVariable %buffer CrossWorkgroup %n8; %next = OpSpecConstantOp %buffer PtrAccessChain %variable %n1",
        "%steps = OpPtrDiff %int %next %variable; OpCopyMemory %out %variable; %a = OpLoad %int %out; \
         %result = OpIAdd %int %a %steps",
        9,
    ),
    (
        "",
        "",
        "OpSwitch %in %other 0 %end 1 %end; %other = OpLabel; OpBranch %end; %end = OpLabel; \
         %result = OpPhi %int %n5 %entry %n6 %other",
        5,
    ),
    (
        "OpDecorate %sizes BuiltIn GlobalSize",
        "%long3 = OpTypeVector %long 3; %input = OpTypePointer Input %long3; %lane = OpTypePointer Input %long; \
         %sizes = OpVariable %input Input",
        "%place = OpAccessChain %lane %sizes %in; %size = OpLoad %long %place; %result = OpUConvert %int %size",
        1,
    ),
    (
        "",
        "",
        "%old = OpAtomicCompareExchange %int %out %n1 %n8 %n0 %n7 %in; %a = OpAtomicIIncrement %int %out %n1 %n8; \
         %result = OpExtInst %int %std s_mad24 %a %n2 %old",
        14,
    ),
];

#[test]
fn instructions_give_their_values() {
    for &(decorations, globals, code, expected) in CASES {
        let (text, mut stdout) = (kernel(decorations, globals, code), Vec::new());
        let mut launch = Launch::new("test", &[1], &mut stdout);
        launch.arguments.push(Argument::Buffer(vec![0; 4]));
        let ended = <dyn Target>::launch(&Spirv, File { name: "test", bytes: text.as_bytes() }, &mut launch);
        ended.unwrap_or_else(|error| panic!("{code}: {error}"));
        assert_eq!(launch.arguments[0].bytes(), expected.to_le_bytes(), "{code}");
    }
}

#[test]
fn an_extensions_instruction_becomes_a_call() {
    let module = lift(kernel("", "", "%result = OpSubgroupBlockReadINTEL %int %out").as_bytes()).unwrap();
    assert!(module.find("_Z35__spirv_SubgroupBlockReadINTEL_RintPU3AS1i").is_some());
}

/// The names of what the lifted kernel declares.
fn calls(globals: &str, code: &str) -> String {
    let module =
        lift(kernel("", globals, &format!("{code}; %result = OpCopyObject %int %in")).as_bytes()).unwrap();
    module.globals.keys().map(|global| format!("{} ", module.name_of(global))).collect()
}

#[test]
fn a_sequential_fence_keeps_its_order() {
    assert!(
        calls("%order = OpConstant %int 784", "OpMemoryBarrier %n2 %order")
            .contains("atomic_work_item_fence")
    );
}

#[test]
fn a_sampled_image_serves_where_opencl_has_no_function() {
    let globals = "%image = OpTypeImage %void 2D 0 0 0 0 Unknown ReadOnly; %sampler = OpTypeSampler; \
        %both = OpTypeSampledImage %image; %float4 = OpTypeVector %float 4; %zero = OpConstant %float 0; \
        %picture = OpUndef %image; %way = OpUndef %sampler; %place = OpConstantComposite %int2 %n1 %n1";
    let with = |code| calls(globals, &format!("%sampled = OpSampledImage %both %picture %way; {code}"));
    let offset =
        with("%texel = OpImageSampleExplicitLod %float4 %sampled %place Lod|ConstOffset %zero %place");
    assert!(offset.contains("__spirv_SampledImage"), "{offset}");
    assert!(
        with("%plain = OpImage %image %sampled; %texel = OpImageRead %float4 %plain %place")
            .contains("read_imagef")
    );
}

#[test]
fn a_fault_is_reported_at_its_instruction() {
    for (faulty, complaint) in [
        ("%result = OpIAdd %int %in %missing", "is used before it is defined"),
        ("%result = OpIAdd %int %in %out", "OpIAdd"),
        ("%result = OpLoad %int %int", "is not a value"),
        ("%in = OpCopyObject %int %n1", "is defined twice"),
        ("%result = OpCompositeExtract %int %in 2", "has no member 2"),
        ("%result = OpTypeEvent", "can't be lifted here"),
        ("OpBranch %n1", "is not a block"),
        ("%result = OpExtInst %int %std !999", "999 is not known"),
    ] {
        let text = kernel("", "", faulty);
        let line = text.lines().position(|line| line.trim() == faulty).unwrap() as u32 + 1;
        let error = lift(text.as_bytes()).err().expect(faulty);
        assert!(error.message().contains(complaint), "{faulty}: {error}");
        assert_eq!(error.location().line_column.map(|place| place.0), Some(line), "{faulty}");

        let (binary, map) = text::assemble(text.as_bytes()).unwrap();
        let byte = lift(&binary).err().unwrap().location().byte.unwrap();
        assert_eq!(map.position(byte as u32 / 4).map(|place| place.0), Some(line), "{faulty}");
    }
}

#[test]
fn a_damaged_module_is_lifted_or_refused_with_a_place() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut refused = 0;
    for &(decorations, globals, code, _) in CASES {
        let (binary, _) = text::assemble(kernel(decorations, globals, code).as_bytes()).unwrap();
        for _ in 0..300 {
            let mut damaged = binary.clone();
            let words = damaged.as_chunks_mut::<4>().0;
            // Most of what is of interest stands last.
            let place = words.len() - 1 - random.usize(..words.len()) / random.usize(1..4);
            match random.u8(..4) {
                0 => words[place][..2].copy_from_slice(&random.u16(..420).to_le_bytes()),
                1 => words[place][random.usize(..4)] ^= 1 << random.u8(..8),
                _ => words[place] = random.u32(..40).to_le_bytes(),
            }
            match lift(&damaged) {
                Ok(mut module) => _ = Spirv.lower(&mut module),
                Err(error) => {
                    assert!(error.location().byte.is_some(), "{code}, word {place}: {error}");
                    refused += 1;
                }
            }
        }
    }
    assert!(refused > CASES.len() * 150, "{refused}");
}
