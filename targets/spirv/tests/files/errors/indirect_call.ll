; Core SPIR-V calls only by name.

target triple = "spirv64-unknown-unknown"

define i32 @apply(ptr %function) {
  %result = call i32 %function() ; error: allow the extension SPV_INTEL_function_pointers
  ret i32 %result
}
