; Kernels and their bounds, by annotation and by attribute.

target triple = "nvptx64-nvidia-cuda"

; ptx: has .visible .entry annotated(
; ptx: has .maxntid 64, 1, 2
; ptx: has .minnctapersm 3
define void @annotated() {
  ret void
}

; ptx: has .reqntid 8, 4
; ptx: has .maxnreg 32
; ptx: no .maxntid
define ptx_kernel void @attributed() "nvvm.reqntid"="8,4" "nvvm.maxntid"="256" "nvvm.maxnreg"="32" {
  ret void
}

!nvvm.annotations = !{!0, !1}
!0 = !{ptr @annotated, !"kernel", i32 1, !"maxntidx", i32 64}
!1 = !{ptr @annotated, !"maxntidz", i32 2, !"minctasm", i32 3}
