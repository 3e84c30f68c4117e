; A lane that nothing defines costs the runtime nothing, but a frozen one has a value.
; emits: OpUndef
; emits: OpConstantNull
; emits-no: OpConstantComposite
target triple = "spirv64-unknown-unknown"

define spir_kernel void @widen(<3 x float> %narrow, ptr addrspace(1) %wide, ptr addrspace(1) %fixed) {
  %widened = shufflevector <3 x float> %narrow, <3 x float> <float undef, float poison, float poison>,
                           <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  store <4 x float> %widened, ptr addrspace(1) %wide
  %frozen = freeze <2 x i32> <i32 undef, i32 poison>
  store <2 x i32> %frozen, ptr addrspace(1) %fixed
  ret void
}
