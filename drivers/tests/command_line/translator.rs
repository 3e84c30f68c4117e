//! `outrigger-llvm-spirv`, and `outrigger-llc` for SPIR-V.

use crate::Folder;

const CONSTANTS: &str = "target triple = \"spir64\"
declare spir_func i32 @_Z20__spirv_SpecConstantii(i32, i32)
declare spir_func float @_Z20__spirv_SpecConstantif(i32, float)
define spir_kernel void @both(ptr addrspace(1) %integer, ptr addrspace(1) %float) {
  %a = call spir_func i32 @_Z20__spirv_SpecConstantii(i32 7, i32 3)
  store i32 %a, ptr addrspace(1) %integer
  %b = call spir_func float @_Z20__spirv_SpecConstantif(i32 2, float 1.0)
  store float %b, ptr addrspace(1) %float
  ret void
}";

/// Its linkage is kept only with an extension.
const INLINE: &str = "target triple = \"spirv64\"
define linkonce_odr spir_func i32 @shared() {
  ret i32 1
}";

const LINK_ONCE: &str = "OpExtension \"SPV_KHR_linkonce_odr\"";

fn folder() -> Folder {
    let folder = Folder::new();
    folder.write("both.x.ll", CONSTANTS);
    folder.write("inline.ll", INLINE);
    folder
}

#[test]
fn outputs_get_the_translators_names_or_go_to_the_standard_streams() {
    let folder = folder();
    folder.ok("outrigger-llvm-spirv both.x.ll");
    let module = folder.read("both.x.spv");
    assert!(module.starts_with(&0x0723_0203_u32.to_le_bytes()));
    assert_eq!(folder.feed("outrigger-llvm-spirv", CONSTANTS.as_bytes()).stdout, module);
    assert_eq!(folder.run("outrigger-llvm-spirv both.x.ll -o -").stdout, module);

    folder.ok("outrigger-llvm-spirv -r both.x.spv");
    folder.ok("outrigger-llvm-spirv --r both.x.spv --o=named.ll");
    assert!(folder.read("both.x.bc").starts_with(b"BC"));
    assert_eq!(folder.read("named.ll"), folder.read("both.x.bc"));
    assert!(folder.feed("outrigger-llvm-spirv -r -", &module).stdout.starts_with(b"BC"));

    folder.ok("outrigger-llvm-spirv -spirv-tools-dis both.x.bc");
    assert!(String::from_utf8(folder.read("both.x.spv")).unwrap().contains("OpEntryPoint Kernel"));
}

#[test]
fn specialization_constants_are_listed_and_set() {
    let folder = folder();
    folder.ok("outrigger-llvm-spirv both.x.ll -o both.spv");
    let list = folder.ok("outrigger-llvm-spirv -spec-const-info both.spv");
    assert!(list.starts_with("Number of scalar specialization constants in the module = 2\n"));
    assert!(list.contains("Spec const id = 2, size in bytes = 4, type = f32\n"));

    let values = |constants: &str| {
        let mut reverse = folder.command("outrigger-llvm-spirv -r both.spv --spec-const");
        assert!(reverse.arg(constants).status().unwrap().success());
        folder.ok("outrigger run both.bc --kernel both --global 1 --arg out:a:4 --arg out:b:4");
        [folder.read("a"), folder.read("b")].concat()
    };
    let bytes = |a: i32, b: f32| [a.to_le_bytes(), b.to_le_bytes()].concat();
    assert_eq!(values(""), bytes(3, 1.0));
    assert_eq!(values("7:i32:5 2:f32:2.5e-1 7:i32:-9"), bytes(-9, 0.25));
    assert_eq!(values("7:f32:1.5 2:f32:0x40000000"), bytes(0x3fc0_0000, 2.0));

    let reverse = |constant: &str| format!("outrigger-llvm-spirv -r both.spv --spec-const={constant}");
    for constant in
        ["7:i32", "7:u32:1", "x:i32:1", "7:i32:4294967296", "7:i1:2", "2:f32:one", "2:f16:0x10000", "2:f32:"]
    {
        folder.fails(&reverse(constant), 2, &[constant]);
    }
    folder.fails(&reverse("8:i32:1"), 1, &["the id 8"]);
    folder.fails(&reverse("7:i64:1"), 1, &["i32", "i64"]);
    folder.fails("outrigger-llvm-spirv both.x.ll --spec-const=7:i32:1", 2, &["needs -r"]);
}

#[test]
fn an_extension_is_used_only_if_the_last_word_on_it_allows_it() {
    let folder = folder();
    for program in ["outrigger-llvm-spirv --spirv-tools-dis", "outrigger-llc"] {
        let uses = |flags: &str| folder.ok(&format!("{program} inline.ll -o -{flags}")).contains(LINK_ONCE);
        assert!(
            !uses("")
                && !uses(" --spirv-ext=+all,-SPV_KHR_linkonce_odr")
                && !uses(" -spirv-ext=+all -spirv-ext -all")
        );
        assert!(uses(" --spirv-ext=+all") && uses(" -spirv-ext=khr"));
        assert!(uses(" --spirv-ext -all,+SPV_KHR_linkonce_odr,+SPV_INTEL_fpga_reg"));
        folder.fails(&format!("{program} inline.ll --spirv-ext=SPV_KHR_linkonce_odr"), 2, &["+NAME"]);
    }
}

#[test]
fn the_version_stays_within_its_bound() {
    let folder = folder();
    let module = folder.run("outrigger-llvm-spirv inline.ll -o - --spirv-max-version=1.0").stdout;
    assert_eq!(module[4..8], [0, 0, 1, 0]);
    folder.fails("outrigger-llvm-spirv inline.ll --spirv-max-version 1.7", 2, &["1.0, 1.1"]);
}

#[test]
fn a_module_that_is_read_is_reported_on_and_held_to_the_flags() {
    let folder = folder();
    folder.ok("outrigger compile inline.ll --target spirv64v1.2 --feature SPV_KHR_linkonce_odr -o in.spv");
    let report = folder.ok("outrigger-llvm-spirv --spirv-print-report in.spv");
    assert!(report.contains("\n Version: 1.2\n Memory model: OpenCL\n Addressing model: Physical64\n"));
    assert!(report.contains("\n Number of extensions: 1\n  Extension: SPV_KHR_linkonce_odr\n"));
    folder.fails("outrigger-llvm-spirv -r in.spv --spirv-max-version=1.1", 1, &["is SPIR-V 1.2", "in.spv"]);
    folder.fails("outrigger-llvm-spirv -r in.spv --spirv-ext=-all", 1, &["uses SPV_KHR_linkonce_odr"]);
    assert!(!folder.path("in.bc").exists());
    folder.ok("outrigger-llvm-spirv -r in.spv --spirv-max-version=1.2 --spirv-ext=-SPV_INTEL_subgroups");
}

#[cfg(unix)]
#[test]
fn the_release_of_llvm_follows_the_flag_or_else_the_programs_name() {
    use std::os::unix::process::CommandExt;

    let folder = folder();
    folder.ok("outrigger-llvm-spirv both.x.ll -o both.spv");
    let lifted = |name: &str, flags: &str| {
        let line = format!("outrigger-llvm-spirv -r both.spv -o -{flags}");
        folder.command(&line).arg0(name).output().unwrap().stdout
    };
    folder.ok("outrigger lift both.spv --llvm-version 15 -o old.bc");
    assert_eq!(lifted("bin/llvm-spirv-15", ""), folder.read("old.bc"));
    assert_eq!(lifted("llvm-spirv-19", " --llvm-version=15"), folder.read("old.bc"));
    assert_ne!(lifted("llvm-spirv", ""), folder.read("old.bc"));
}

#[test]
fn built_ins_are_lifted_on_the_odd_widths_that_the_translator_writes() {
    let folder = folder();
    for (instruction, expected) in [
        ("OpBitCount %nibble %a", 2),
        ("OpExtInst %nibble %std clz %b", 1),
        ("OpExtInst %nibble %std ctz %a", 1),
        ("OpExtInst %nibble %std s_abs %a", 6),
        ("OpExtInst %nibble %std s_max %a %b", 7),
        ("OpExtInst %nibble %std u_add_sat %a %b", 15),
        ("OpExtInst %nibble %std s_sub_sat %a %b", 8),
    ] {
        let text = format!(
            r#"OpCapability Kernel
            OpExtension "SPV_INTEL_arbitrary_precision_integers"
            %std = OpExtInstImport "OpenCL.std"
            OpMemoryModel Physical64 OpenCL
            OpEntryPoint Kernel %odd "odd"
            %void = OpTypeVoid
            %nibble = OpTypeInt 4 0
            %byte = OpTypeInt 8 0
            %buffer = OpTypePointer CrossWorkgroup %byte
            %type = OpTypeFunction %void %buffer
            %a = OpConstant %nibble 10
            %b = OpConstant %nibble 7
            %odd = OpFunction %void None %type
            %out = OpFunctionParameter %buffer
            %entry = OpLabel
            %narrow = {instruction}
            %result = OpUConvert %byte %narrow
            OpStore %out %result
            OpReturn
            OpFunctionEnd"#
        );
        folder.write("odd.spvasm", &text);
        folder.ok("outrigger-llvm-spirv -r odd.spvasm");
        folder.ok("outrigger run odd.bc --kernel odd --global 1 --arg out:out:1");
        assert_eq!(folder.read("out"), [expected], "{instruction}");
    }
}

#[test]
fn wrong_flags_and_inputs_are_refused() {
    let folder = folder();
    folder.ok("outrigger-llvm-spirv --spirv-allow-unknown-intrinsics inline.ll --spirv-fp-contract=on -spirv-debug-info-version=ocl-100");
    for flag in
        ["--spirv-fp-contract=off", "--spirv-builtin-format=global", "--spirv-text", "-s", "--to-text"]
    {
        folder.fails(&format!("outrigger-llvm-spirv inline.ll {flag}"), 2, &[]);
    }
    folder.fails("outrigger-llvm-spirv inline.spv -o out", 1, &["SPIR-V already", "-r"]);
    folder.fails("outrigger-llvm-spirv inline.spv", 2, &["would overwrite the input"]);
    folder.fails("outrigger-llvm-spirv -r inline.ll", 1, &["inline.ll"]);
    folder.fails("outrigger-llvm-spirv -r inline.spv --spirv-target-env=CL9", 2, &["CL1.2"]);
    folder.write("empty.bc", "");
    folder.fails("outrigger-llvm-spirv empty.bc", 1, &["empty.bc", "is empty"]);
    assert!(!folder.path("inline.bc").exists());
}

#[test]
fn llc_writes_spirv_under_its_usual_names() {
    let folder = folder();
    folder.ok("outrigger-llc inline.ll");
    folder.ok("outrigger-llc -O2 -filetype=obj -mtriple=spirv64v1.3 inline.ll");
    assert!(String::from_utf8(folder.read("inline.s")).unwrap().contains("OpMemoryModel Physical64 OpenCL"));
    assert_eq!(folder.read("inline.o")[..8], [3, 2, 0x23, 7, 0, 3, 1, 0]);
}
