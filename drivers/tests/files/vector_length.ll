; run: @taken(7) == 7
; run: @taken(4294967297) == 8
define i32 @taken(i64 %left) {
  %lanes = call i32 @llvm.experimental.get.vector.length.i64(i64 %left, i32 8, i1 false)
  ret i32 %lanes
}
