; Right value: 0.
; llc-22 aborts with "Cannot select: AtomicFence".
; run: @main() == 0
target datalayout = "E-m:e-p:32:32-i64:64-a:0:32-n32-S64"
target triple = "lanai"

define i32 @main() {
  fence seq_cst
  ret i32 0
}
