; A local function is not the library's routine of the same name.
; run: @outcome() == 7
target triple = "lanai"

define internal i32 @sqrt(i32 %x) noinline {
  ret i32 0
}
@n = global double 49.0
define i32 @outcome() {
  %n = load double, ptr @n
  %s = call double @llvm.sqrt.f64(double %n)
  %v = fptosi double %s to i32
  %w = call i32 @sqrt(i32 1)
  %r = add i32 %v, %w
  ret i32 %r
}
