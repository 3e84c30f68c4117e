; Right value: f(0, 5) = 5.
; llc-22's caller packs a variadic i64 or double at 4-byte alignment, but its va_arg
; rounds the pointer up to 8.
; run: @main() == 0
target datalayout = "E-m:e-p:32:32-i64:64-a:0:32-n32-S64"
target triple = "lanai"

define i64 @f(i32 %unused, ...) noinline {
  %ap = alloca ptr
  call void @llvm.va_start.p0(ptr %ap)
  %v = va_arg ptr %ap, i64
  call void @llvm.va_end.p0(ptr %ap)
  ret i64 %v
}

define i32 @main() {
  %got = call i64 (i32, ...) @f(i32 0, i64 5)
  %bad = icmp ne i64 %got, 5
  %status = zext i1 %bad to i32
  ret i32 %status
}
