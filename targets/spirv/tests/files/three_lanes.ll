; An access to three lanes may touch a fourth. Only an aligned load may do that.
; emits: OpLabel
; emits: OpLoad % % Aligned 16
; emits: OpLoad % % Aligned 4
; emits: OpLoad % % Aligned 4
; emits: OpLoad % % Aligned 4
; emits: OpFAdd
; emits: OpStore % % Aligned 16
; emits: OpStore % % Aligned 4
; emits: OpStore % % Aligned 8
; emits-no: OpLoad % % Aligned 8
target triple = "spirv64-unknown-unknown"

define spir_kernel void @add(ptr addrspace(1) %aligned, ptr addrspace(1) %packed) {
  %whole = load <3 x float>, ptr addrspace(1) %aligned, align 16
  %pieces = load <3 x float>, ptr addrspace(1) %packed, align 4
  %sum = fadd <3 x float> %whole, %pieces
  store <3 x float> %sum, ptr addrspace(1) %aligned, align 16
  ret void
}
