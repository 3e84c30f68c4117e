; A routine that the module defines is called by that definition's convention.
; run: @outcome() == 7
target triple = "lanai"

define ptr @memcpy(ptr %d, ptr %s, i32 %n) {
  call void @llvm.memmove.p0.p0.i32(ptr %d, ptr %s, i32 %n, i1 false)
  ret ptr %d
}
@n = global i32 4
@s = global i32 7
define i32 @outcome() {
  %a = alloca i32
  %n = load i32, ptr @n
  call void @llvm.memcpy.p0.p0.i32(ptr %a, ptr @s, i32 %n, i1 false)
  %v = load i32, ptr %a
  ret i32 %v
}
