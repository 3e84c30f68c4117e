; Integer reductions over bytes, an any-lane test on i1, and a float sum whose answer depends on lane order.
; run: @check() == 0

define i32 @check() {
entry:
  %v.slot = alloca <8 x i8>
  %f.slot = alloca <4 x float>
  store volatile <8 x i8> <i8 -7, i8 12, i8 100, i8 -128, i8 33, i8 5, i8 9, i8 3>, ptr %v.slot
  %v = load volatile <8 x i8>, ptr %v.slot
  %sum = call i8 @llvm.vector.reduce.add.v8i8(<8 x i8> %v)
  %bad1 = icmp ne i8 %sum, 27
  %x = call i8 @llvm.vector.reduce.xor.v8i8(<8 x i8> %v)
  %bad2 = icmp ne i8 %x, 63
  %lo = call i8 @llvm.vector.reduce.smin.v8i8(<8 x i8> %v)
  %bad3 = icmp ne i8 %lo, -128
  %hi = call i8 @llvm.vector.reduce.umax.v8i8(<8 x i8> %v)
  %bad4 = icmp ne i8 %hi, -7
  %neg = icmp slt <8 x i8> %v, zeroinitializer
  %any = call i1 @llvm.vector.reduce.or.v8i1(<8 x i1> %neg)
  %any32 = zext i1 %any to i32
  %bad5 = icmp ne i32 %any32, 1
  store volatile <4 x float> <float 1.0e8, float 1.0, float -1.0e8, float 2.0>, ptr %f.slot
  %f = load volatile <4 x float>, ptr %f.slot
  %fs = call float @llvm.vector.reduce.fadd.v4f32(float 0.0, <4 x float> %f)
  %bits6 = bitcast float %fs to i32
  %bad6 = icmp ne i32 %bits6, 1073741824
  %code6 = select i1 %bad6, i32 6, i32 0
  %code5 = select i1 %bad5, i32 5, i32 %code6
  %code4 = select i1 %bad4, i32 4, i32 %code5
  %code3 = select i1 %bad3, i32 3, i32 %code4
  %code2 = select i1 %bad2, i32 2, i32 %code3
  %code1 = select i1 %bad1, i32 1, i32 %code2
  ret i32 %code1
}

declare i8 @llvm.vector.reduce.add.v8i8(<8 x i8>)
declare i8 @llvm.vector.reduce.xor.v8i8(<8 x i8>)
declare i8 @llvm.vector.reduce.smin.v8i8(<8 x i8>)
declare i8 @llvm.vector.reduce.umax.v8i8(<8 x i8>)
declare i1 @llvm.vector.reduce.or.v8i1(<8 x i1>)
declare float @llvm.vector.reduce.fadd.v4f32(float, <4 x float>)
