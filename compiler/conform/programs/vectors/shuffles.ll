; Shuffles that mix, lengthen and shorten vectors, and casts that must agree with memory in either byte order.

@low = internal global <4 x i32> <i32 1, i32 2, i32 3, i32 4>
@high = internal global <4 x i32> <i32 5, i32 6, i32 7, i32 8>

; Makes a decimal digit of each lane.
define internal void @expect.lanes(i32 %check, <4 x i32> %lanes, i32 %expected) noinline {
  %weighted = mul <4 x i32> %lanes, <i32 1000, i32 100, i32 10, i32 1>
  %digits = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %weighted)
  call void @expect(i32 %check, i32 %digits, i32 %expected)
  ret void
}

define i32 @check() {
  %slot = alloca <4 x i32>
  %a = load volatile <4 x i32>, ptr @low
  %b = load volatile <4 x i32>, ptr @high
  %mixed = shufflevector <4 x i32> %a, <4 x i32> %b, <4 x i32> <i32 7, i32 0, i32 0, i32 5>
  call void @expect.lanes(i32 1, <4 x i32> %mixed, i32 8116)
  %woven = call <8 x i32> @llvm.vector.interleave2.v8i32(<4 x i32> %a, <4 x i32> %b)
  %upper = call <4 x i32> @llvm.vector.extract.v4i32.v8i32(<8 x i32> %woven, i64 4)
  call void @expect.lanes(i32 2, <4 x i32> %upper, i32 3748)
  %pair = shufflevector <4 x i32> %b, <4 x i32> poison, <2 x i32> <i32 3, i32 1>
  %inserted = call <4 x i32> @llvm.vector.insert.v4i32.v2i32(<4 x i32> %a, <2 x i32> %pair, i64 2)
  call void @expect.lanes(i32 3, <4 x i32> %inserted, i32 1286)
  %apart = call { <4 x i32>, <4 x i32> } @llvm.vector.deinterleave2.v8i32(<8 x i32> %woven)
  %odd = extractvalue { <4 x i32>, <4 x i32> } %apart, 1
  call void @expect.lanes(i32 4, <4 x i32> %odd, i32 5678)
  %spliced = call <4 x i32> @llvm.vector.splice.left.v4i32(<4 x i32> %a, <4 x i32> %b, i32 1)
  call void @expect.lanes(i32 5, <4 x i32> %spliced, i32 2345)
  %bytes = bitcast <4 x i32> %mixed to <16 x i8>
  store volatile <16 x i8> %bytes, ptr %slot, align 4
  %stored = load volatile <4 x i32>, ptr %slot
  call void @expect.lanes(i32 6, <4 x i32> %stored, i32 8116)
  %whole = bitcast <16 x i8> %bytes to i128
  %loaded = load volatile i128, ptr %slot, align 4
  %same = icmp eq i128 %whole, %loaded
  call void @holds(i32 7, i1 %same)
  %longs = bitcast i128 %whole to <2 x i64>
  %exchanged = shufflevector <2 x i64> %longs, <2 x i64> poison, <2 x i32> <i32 1, i32 0>
  %words = bitcast <2 x i64> %exchanged to <4 x i32>
  call void @expect.lanes(i32 8, <4 x i32> %words, i32 1681)
  %verdict = call i32 @verdict()
  ret i32 %verdict
}
