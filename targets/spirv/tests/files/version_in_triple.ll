; From version 1.4 on, an entry point lists its variables, and hints of that version cost nothing.
; emits: Version: 1.4
; emits: OpEntryPoint Kernel % "count" %
; emits: OpDecorate % NoSignedWrap
; emits: OpLoopMerge % % Unroll|PartialCount 4
; emits-no: OpExtension

target triple = "spirv64v1.4-unknown-unknown"

@total = addrspace(1) global i32 0

define spir_kernel void @count(i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  store volatile i32 %i, ptr addrspace(1) @total
  %next = add nsw i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %done, !llvm.loop !0
done:
  ret void
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.count", i32 4}
