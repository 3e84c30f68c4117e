; Alignments that the IR implies, or states in NVVM's ways.

target triple = "nvptx64-nvidia-cuda"

; emits: .align 16 .b8 large[32]
@large = addrspace(1) global [8 x i32] zeroinitializer

; emits: .param .align 16 .b8 annotated_param_1[16]
define ptx_kernel void @annotated(i8 %first, { float, float, float, float } %second) {
  ret void
}

declare <4 x float> @llvm.nvvm.ldg.global.f.v4f32.p0(ptr, i32)

; ptx: has ld.global.nc.v4.b32
define <4 x float> @aligned(ptr %p) {
  %v = call <4 x float> @llvm.nvvm.ldg.global.f.v4f32.p0(ptr %p, i32 16)
  ret <4 x float> %v
}

; ptx: has ld.global.nc.b32
; ptx: no nc.v
define <4 x float> @misaligned(ptr %p) {
  %v = call <4 x float> @llvm.nvvm.ldg.global.f.v4f32.p0(ptr %p, i32 4)
  ret <4 x float> %v
}

!nvvm.annotations = !{!0}
!0 = !{ptr @annotated, !"align", i32 131088}
