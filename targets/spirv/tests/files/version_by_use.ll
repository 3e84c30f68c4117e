; The version rises as far as an instruction needs, and no further.
; emits: Version: 1.3
; emits: OpCapability GroupNonUniformBallot

target triple = "spirv64-unknown-unknown"

declare spir_func <4 x i32> @_Z16sub_group_balloti(i32)

define spir_kernel void @vote(ptr addrspace(1) %out, i32 %n) {
  %votes = call spir_func <4 x i32> @_Z16sub_group_balloti(i32 %n)
  store <4 x i32> %votes, ptr addrspace(1) %out
  ret void
}
