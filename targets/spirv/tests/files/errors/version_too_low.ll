; cpu: v1.2

target triple = "spirv64-unknown-unknown"

declare spir_func <4 x i32> @_Z16sub_group_balloti(i32)

define spir_kernel void @vote(ptr addrspace(1) %out, i32 %n) {
  %votes = call spir_func <4 x i32> @_Z16sub_group_balloti(i32 %n) ; error: allow version 1.3
  store <4 x i32> %votes, ptr addrspace(1) %out
  ret void
}
