; Right value: f() = 7.
; llc-22 aborts with "Cannot select: GlobalTLSAddress".
; run: @main() == 0
target datalayout = "E-m:e-p:32:32-i64:64-a:0:32-n32-S64"
target triple = "lanai"

@t = thread_local global i32 7

define i32 @f() noinline {
  %p = call ptr @llvm.threadlocal.address.p0(ptr @t)
  %v = load i32, ptr %p
  ret i32 %v
}

define i32 @main() {
  %got = call i32 @f()
  %bad = icmp ne i32 %got, 7
  %status = zext i1 %bad to i32
  ret i32 %status
}
