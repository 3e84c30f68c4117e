; The element-wise atomic forms of memset, memcpy and memmove; the last overlaps, upwards.

; run: @third(1) == 117901063
; run: @third(2) == 5
define i32 @third(i32 %by) {
  %a = alloca [5 x i32], align 4
  %b = alloca [5 x i32], align 4
  call void @llvm.memset.element.unordered.atomic.p0.i32(ptr align 4 %a, i8 7, i32 20, i32 4)
  store i32 5, ptr %a
  call void @llvm.memcpy.element.unordered.atomic.p0.p0.i32(ptr align 4 %b, ptr align 4 %a, i32 20, i32 4)
  %to = getelementptr i32, ptr %b, i32 %by
  call void @llvm.memmove.element.unordered.atomic.p0.p0.i32(ptr align 4 %to, ptr align 4 %b, i32 12, i32 4)
  %at = getelementptr i32, ptr %b, i32 2
  %third = load i32, ptr %at
  ret i32 %third
}
