; Copies and fills of constant and variable lengths, aligned and not, which must stop at the right byte.

@letters = internal constant [26 x i8] c"abcdefghijklmnopqrstuvwxyz", align 4
@buffer = internal global [400 x i8] zeroinitializer, align 8

define internal void @expect.byte(i32 %check, i32 %index, i32 %expected) noinline {
  %at = getelementptr i8, ptr @buffer, i32 %index
  %byte = load volatile i8, ptr %at
  %wide = zext i8 %byte to i32
  call void @expect(i32 %check, i32 %wide, i32 %expected)
  ret void
}

define i32 @check() {
  %odd = getelementptr i8, ptr @buffer, i32 1
  call void @llvm.memset.p0.i32(ptr align 8 @buffer, i8 -86, i32 399, i1 false)
  call void @expect.byte(i32 1, i32 398, i32 170)
  call void @expect.byte(i32 2, i32 399, i32 0)
  call void @llvm.memcpy.p0.p0.i32(ptr align 8 @buffer, ptr align 4 @letters, i32 23, i1 false)
  call void @expect.byte(i32 3, i32 22, i32 119)
  call void @expect.byte(i32 4, i32 23, i32 170)
  call void @llvm.memmove.p0.p0.i64(ptr %odd, ptr @buffer, i64 9, i1 false)
  call void @expect.byte(i32 5, i32 9, i32 105)
  call void @expect.byte(i32 6, i32 10, i32 107)
  %five = call i32 @hide(i32 5)
  %zero = call i32 @hide(i32 0)
  %fill = trunc i32 %five to i8
  call void @llvm.memset.p0.i32(ptr %odd, i8 %fill, i32 %five, i1 true)
  call void @llvm.memcpy.p0.p0.i32(ptr %odd, ptr @letters, i32 %zero, i1 false)
  call void @expect.byte(i32 7, i32 1, i32 5)
  call void @expect.byte(i32 8, i32 5, i32 5)
  call void @expect.byte(i32 9, i32 6, i32 102)
  call void @llvm.memset.inline.p0.i32(ptr %odd, i8 %fill, i32 300, i1 false)
  call void @llvm.memcpy.inline.p0.p0.i32(ptr %odd, ptr @letters, i32 7, i1 false)
  call void @expect.byte(i32 10, i32 7, i32 103)
  call void @expect.byte(i32 11, i32 300, i32 5)
  call void @expect.byte(i32 12, i32 301, i32 170)
  call void @llvm.experimental.memset.pattern.p0.i16.i32(ptr %odd, i16 2313, i32 %five, i1 false)
  call void @expect.byte(i32 13, i32 10, i32 9)
  call void @expect.byte(i32 14, i32 11, i32 5)
  %verdict = call i32 @verdict()
  ret i32 %verdict
}
