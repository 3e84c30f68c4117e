; A format that the host passes is not in constant memory.

target triple = "spirv64-unknown-unknown"

declare spir_func i32 @printf(ptr addrspace(1), ...)

define spir_kernel void @tell(ptr addrspace(1) %format) {
  %status = call spir_func i32 (ptr addrspace(1), ...) @printf(ptr addrspace(1) %format) ; error: allow the extension SPV_EXT_relaxed_printf_string_address_space
  ret void
}
