; Overlapping moves of run-time length, first towards higher addresses and then towards lower ones.
; run: @check() == 0

define i32 @check() {
entry:
  %buf = alloca [12 x i8], align 4
  %n.slot = alloca i32
  %p0 = getelementptr i8, ptr %buf, i32 0
  store i8 1, ptr %p0
  %p1 = getelementptr i8, ptr %buf, i32 1
  store i8 2, ptr %p1
  %p2 = getelementptr i8, ptr %buf, i32 2
  store i8 3, ptr %p2
  %p3 = getelementptr i8, ptr %buf, i32 3
  store i8 4, ptr %p3
  %p4 = getelementptr i8, ptr %buf, i32 4
  store i8 5, ptr %p4
  %p5 = getelementptr i8, ptr %buf, i32 5
  store i8 6, ptr %p5
  %p6 = getelementptr i8, ptr %buf, i32 6
  store i8 7, ptr %p6
  %p7 = getelementptr i8, ptr %buf, i32 7
  store i8 8, ptr %p7
  %p8 = getelementptr i8, ptr %buf, i32 8
  store i8 9, ptr %p8
  %p9 = getelementptr i8, ptr %buf, i32 9
  store i8 10, ptr %p9
  %p10 = getelementptr i8, ptr %buf, i32 10
  store i8 11, ptr %p10
  %p11 = getelementptr i8, ptr %buf, i32 11
  store i8 12, ptr %p11
  store volatile i32 7, ptr %n.slot
  %n = load volatile i32, ptr %n.slot
  call void @llvm.memmove.p0.p0.i32(ptr %p2, ptr %p0, i32 %n, i1 false)
  call void @llvm.memmove.p0.p0.i32(ptr %p0, ptr %p3, i32 %n, i1 false)
  %r0 = load volatile i8, ptr %p0
  %bad1 = icmp ne i8 %r0, 2
  %r2 = load volatile i8, ptr %p2
  %bad2 = icmp ne i8 %r2, 4
  %r5 = load volatile i8, ptr %p5
  %bad3 = icmp ne i8 %r5, 7
  %r6 = load volatile i8, ptr %p6
  %bad4 = icmp ne i8 %r6, 10
  %r7 = load volatile i8, ptr %p7
  %bad5 = icmp ne i8 %r7, 6
  %r8 = load volatile i8, ptr %p8
  %bad6 = icmp ne i8 %r8, 7
  %r9 = load volatile i8, ptr %p9
  %bad7 = icmp ne i8 %r9, 10
  %code7 = select i1 %bad7, i32 7, i32 0
  %code6 = select i1 %bad6, i32 6, i32 %code7
  %code5 = select i1 %bad5, i32 5, i32 %code6
  %code4 = select i1 %bad4, i32 4, i32 %code5
  %code3 = select i1 %bad3, i32 3, i32 %code4
  %code2 = select i1 %bad2, i32 2, i32 %code3
  %code1 = select i1 %bad1, i32 1, i32 %code2
  ret i32 %code1
}

declare void @llvm.memmove.p0.p0.i32(ptr, ptr, i32, i1)
