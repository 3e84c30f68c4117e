; Flags become decorations, and a kernel whose products all allow contraction doesn't forbid it.
; emits: FPFastMathMode NotNaN|AllowRecip
; emits: FPFastMathMode NotNaN|NotInf|NSZ|AllowRecip|Fast
; emits: OpLoopMerge % % DontUnroll
; emits-no: ContractionOff

target triple = "spirv64-unknown-unknown"

define spir_kernel void @settle(ptr addrspace(1) %out, float %x) {
entry:
  br label %loop
loop:
  %value = phi float [ %x, %entry ], [ %product, %loop ]
  %quotient = fdiv nnan arcp float %value, 3.0
  %product = fmul fast float %quotient, 2.0
  %large = fcmp ogt float %product, 1.0
  br i1 %large, label %loop, label %done, !llvm.loop !0
done:
  store float %product, ptr addrspace(1) %out
  ret void
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.disable"}
