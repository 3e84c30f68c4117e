; Two lanes of a histogram name one bucket.
; run: @outcome() == 7

define i32 @outcome() {
  %a = alloca i32
  store i32 1, ptr %a
  %p = getelementptr i32, ptr %a, <2 x i32> zeroinitializer
  call void @llvm.experimental.vector.histogram.add.v2p0.i32(<2 x ptr> %p, i32 3, <2 x i1> splat (i1 true))
  %v = load i32, ptr %a
  ret i32 %v
}
