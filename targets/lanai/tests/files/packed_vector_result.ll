; A large result holds a vector whose lanes are less than bytes, and something after it.
; run: @outcome() == 16
target triple = "lanai"

define {<16 x i1>, i32} @f() noinline {
  ret {<16 x i1>, i32} {<16 x i1> splat (i1 true), i32 0}
}
define i32 @outcome() {
  %a = call {<16 x i1>, i32} @f()
  %v = extractvalue {<16 x i1>, i32} %a, 0
  %i = bitcast <16 x i1> %v to i16
  %c = call i16 @llvm.ctpop.i16(i16 %i)
  %z = zext i16 %c to i32
  ret i32 %z
}
