; feature: SPV_EXT_relaxed_printf_string_address_space
; emits: OpExtension "SPV_EXT_relaxed_printf_string_address_space"

target triple = "spirv64-unknown-unknown"

declare spir_func i32 @printf(ptr addrspace(1), ...)

define spir_kernel void @tell(ptr addrspace(1) %format) {
  %status = call spir_func i32 (ptr addrspace(1), ...) @printf(ptr addrspace(1) %format)
  ret void
}
