; A product may be fused only with a sum that allows it too.
; emits: ContractionOff

target triple = "spirv64-unknown-unknown"

define spir_kernel void @step(ptr addrspace(1) %out, float %x) {
  %product = fmul contract float %x, %x
  %sum = fadd float %product, %x
  store float %sum, ptr addrspace(1) %out
  ret void
}
