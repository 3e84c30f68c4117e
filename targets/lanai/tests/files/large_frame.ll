; Right value: f() = 7.
; llc-22 keeps only the low 16 bits of the frame size in the prologue's `sub`, so the
; callee's frame lands inside the caller's array. The assembly listing looks right.
; run: @main() == 0
target datalayout = "E-m:e-p:32:32-i64:64-a:0:32-n32-S64"
target triple = "lanai"

define void @callee() noinline {
  ret void
}

define i32 @f() noinline {
  %array = alloca [16384 x i32]
  %p = getelementptr i32, ptr %array, i32 16383
  store volatile i32 7, ptr %p
  call void @callee()
  %v = load volatile i32, ptr %p
  ret i32 %v
}

define i32 @main() {
  %got = call i32 @f()
  %bad = icmp ne i32 %got, 7
  %status = zext i1 %bad to i32
  ret i32 %status
}
