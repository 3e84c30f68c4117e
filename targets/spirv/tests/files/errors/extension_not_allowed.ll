; An extension is used only if it is allowed.

target triple = "spirv64-unknown-unknown"

declare spir_func i32 @_Z23intel_sub_group_shuffleij(i32, i32)

define spir_func i32 @other(i32 %n) {
  %got = call spir_func i32 @_Z23intel_sub_group_shuffleij(i32 %n, i32 1) ; error: allow the extension SPV_INTEL_subgroups
  ret i32 %got
}
