//! SPIR-V as an input: `lift`, `asm`, `disasm`, `run --kernel` and `compile`.

use crate::Folder;

/// Adds what the function `scaled` makes of the image's width to a counter.
const KERNEL: &str = r#"target triple = "spirv64"
declare spir_func i32 @_Z15get_image_width14ocl_image1d_ro(target("spirv.Image", void, 0, 0, 0, 0, 0, 0, 0))
declare spir_func i32 @_Z10atomic_addPU3AS1Vii(ptr addrspace(1), i32)
declare spir_func i32 @scaled(ptr addrspace(4))
define spir_kernel void @count(ptr addrspace(1) %counter, target("spirv.Image", void, 0, 0, 0, 0, 0, 0, 0) %image) {
  %slot = alloca i32
  %width = call spir_func i32 @_Z15get_image_width14ocl_image1d_ro(target("spirv.Image", void, 0, 0, 0, 0, 0, 0, 0) %image)
  store i32 %width, ptr %slot
  %generic = addrspacecast ptr %slot to ptr addrspace(4)
  %step = call spir_func i32 @scaled(ptr addrspace(4) %generic)
  call spir_func i32 @_Z10atomic_addPU3AS1Vii(ptr addrspace(1) %counter, i32 %step)
  ret void
}"#;

const LIBRARY: &str = r#"target triple = "spirv64"
declare spir_func i32 @_Z5mul24ii(i32, i32)
define spir_func i32 @scaled(ptr addrspace(4) %place) {
  %number = load i32, ptr addrspace(4) %place
  %scaled = call spir_func i32 @_Z5mul24ii(i32 %number, i32 10)
  ret i32 %scaled
}"#;

fn folder() -> Folder {
    let folder = Folder::new();
    for (name, text) in [("kernel", KERNEL), ("library", LIBRARY)] {
        folder.write("source.ll", text);
        folder.ok(&format!("outrigger compile source.ll -o {name}.spv"));
    }
    folder.write("pixels", [0; 3]);
    folder
}

#[test]
fn built_ins_are_spelt_as_asked() {
    let folder = folder();
    for (flags, call) in [
        ("", "@_Z10atomic_addPU3AS1Vii("),
        (" --environment CL2.0", "@_Z25atomic_fetch_add_explicit"),
        (" --environment SPV-IR", "@_Z18__spirv_AtomicIAdd"),
        (" --llvm-version 15", "ocl_image1d_ro(ptr addrspace(1)"),
    ] {
        assert!(folder.ok(&format!("outrigger lift kernel.spv{flags}")).contains(call), "{flags}");
        folder.ok(&format!("outrigger lift kernel.spv -o lifted.bc{flags}"));
        folder.ok("outrigger run lifted.bc --link library.spv --kernel count --global 2 --arg out:sum:4 --arg image:r:unorm_int8:3:in:pixels");
        assert_eq!(folder.read("sum"), 60_i32.to_le_bytes(), "{flags}");
    }
    folder.fails("outrigger lift kernel.spv --environment CL9", 2, &["choose from CL1.2, CL2.0, SPV-IR"]);
    folder.fails("outrigger lift kernel.spv --llvm-version 14", 2, &["LLVM 15 to 22"]);
    folder.fails("outrigger compile kernel.spv --llvm-version 15", 2, &["--emit llvm-ir"]);
}

#[test]
fn either_byte_order_and_text_as_editors_save_it_give_the_same_ir() {
    let folder = folder();
    let (binary, text) = (folder.read("kernel.spv"), folder.ok("outrigger disasm kernel.spv"));
    let swapped = binary.chunks(4).flat_map(|word| word.iter().rev().copied()).collect();
    let saved = format!("\u{feff}{}", text.trim_end().replace('\n', "\r\n")).into_bytes();
    assert_eq!(folder.feed("outrigger asm - --target spirv", &saved).stdout, binary);
    let lifted = [binary, swapped, saved].map(|input| folder.feed("outrigger lift -", &input).stdout);
    assert!(!lifted[0].is_empty() && lifted.iter().all(|ir| *ir == lifted[0]));
}

#[test]
fn shaders_and_cut_modules_are_refused() {
    let folder = folder();
    folder.write("shader.spvasm", "OpCapability Shader\nOpMemoryModel Logical GLSL450\n");
    folder.ok("outrigger asm shader.spvasm --target spirv -o shader.spv");
    folder.fails("outrigger lift shader.spv -o out.ll", 1, &["a shader for Vulkan", "shader.spv"]);
    assert!(folder.ok("outrigger disasm shader.spv").contains("OpMemoryModel Logical GLSL450"));
    folder.write("cut.spv", &folder.read("kernel.spv")[..24]);
    folder.fails("outrigger lift cut.spv -o out.ll", 1, &["runs past the module's end, at word 5"]);
    assert!(!folder.path("out.ll").exists());
    let line =
        "outrigger run kernel.spv library.spv --kernel count --global 1 --arg out:sum:4 --arg in:pixels";
    folder.fails(line, 1, &["what is passed for an image is none"]);
}

#[cfg(feature = "ptx")]
#[test]
fn libraries_supply_what_ptx_lacks() {
    let folder = folder();
    let missing = ["nothing defines the built-in @_Z15get_image_width", "--link"];
    folder.fails("outrigger compile kernel.spv --target ptx --link library.spv", 1, &missing);
    folder.write("images.ll", "define i32 @_Z15get_image_width14ocl_image1d_ro(ptr) {\n  ret i32 4\n}");
    folder.ok("outrigger compile kernel.spv --target ptx --link library.spv --link images.ll -o kernel.ptx");
    folder.ok("outrigger run kernel.ptx --kernel count --global 2 --arg out:sum:4 --arg null");
    assert_eq!(folder.read("sum"), 80_i32.to_le_bytes());
}
