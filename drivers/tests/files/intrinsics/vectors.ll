; Vector and address intrinsics that become sequences. A vector's lanes are given back as decimal digits.
; run: @strided(4, 4) == 1234
; run: @strided(8, 2) == 1399
; run: @partial_sums() == 6912
; run: @three_ways() == 1352
; run: @matching(3) == 1010
; run: @last_active(3) == 2
; run: @last_active(0) == 9
; run: @relative(4) == 3

@numbers = global [8 x i32] [i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8]
@offsets = constant [4 x i32] [i32 0, i32 12, i32 0, i32 3]

define i32 @digits(<4 x i32> %lanes) {
  %weighted = mul <4 x i32> %lanes, <i32 1000, i32 100, i32 10, i32 1>
  %sum = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %weighted)
  ret i32 %sum
}

define i32 @strided(i32 %stride, i32 %count) {
  %some = call <4 x i32> @llvm.experimental.vp.strided.load.v4i32.p0.i32(ptr @numbers, i32 %stride, <4 x i1> splat (i1 true), i32 %count)
  %all = call <4 x i32> @llvm.vp.merge.v4i32(<4 x i1> splat (i1 true), <4 x i32> %some, <4 x i32> splat (i32 9), i32 %count)
  %digits = call i32 @digits(<4 x i32> %all)
  ret i32 %digits
}

define i32 @partial_sums() {
  %long = load <8 x i32>, ptr @numbers, align 4
  %sums = call <4 x i32> @llvm.vector.partial.reduce.add.v4i32.v8i32(<4 x i32> zeroinitializer, <8 x i32> %long)
  %digits = call i32 @digits(<4 x i32> %sums)
  ret i32 %digits
}

define i32 @three_ways() {
  %woven = call <6 x i32> @llvm.vector.interleave3.v6i32(<2 x i32> <i32 1, i32 2>, <2 x i32> <i32 3, i32 4>, <2 x i32> <i32 5, i32 6>)
  %first = call <4 x i32> @llvm.vector.extract.v4i32.v6i32(<6 x i32> %woven, i64 0)
  %digits = call i32 @digits(<4 x i32> %first)
  ret i32 %digits
}

define i32 @matching(i32 %needle) {
  %lanes = load <4 x i32>, ptr @numbers, align 4
  %needles = insertelement <3 x i32> <i32 1, i32 2, i32 0>, i32 %needle, i32 2
  %found = call <4 x i1> @llvm.experimental.vector.match.v4i32.v3i32(<4 x i32> %lanes, <3 x i32> %needles, <4 x i1> <i1 1, i1 0, i1 1, i1 1>)
  %ones = zext <4 x i1> %found to <4 x i32>
  %digits = call i32 @digits(<4 x i32> %ones)
  ret i32 %digits
}

define i32 @last_active(i32 %limit) {
  %lanes = load <4 x i32>, ptr @numbers, align 4
  %mask = call <4 x i1> @llvm.get.active.lane.mask.v4i1.i32(i32 1, i32 %limit)
  %last = call i32 @llvm.experimental.vector.extract.last.active.v4i32(<4 x i32> %lanes, <4 x i1> %mask, i32 9)
  ret i32 %last
}

define i32 @relative(i32 %offset) {
  %place = call ptr @llvm.load.relative.i32(ptr @offsets, i32 %offset)
  %value = load i32, ptr %place
  ret i32 %value
}
