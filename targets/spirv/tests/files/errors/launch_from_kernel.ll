; As an import, it would be passed an address that leads to no code.

target triple = "spirv64-unknown-unknown"

declare spir_func i32 @__get_kernel_work_group_size_impl(ptr addrspace(4), ptr addrspace(4))

define spir_func i32 @ask(ptr addrspace(4) %block) {
  %size = call spir_func i32 @__get_kernel_work_group_size_impl(ptr addrspace(4) %block, ptr addrspace(4) null) ; error: kernels that launch kernels
  ret i32 %size
}
