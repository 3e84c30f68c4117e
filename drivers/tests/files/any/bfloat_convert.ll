; Integer to bfloat with a tie, a bfloat product, and widening back to float.
; run: @check() == 0

define i32 @check() {
entry:
  %i.slot = alloca i16
  %k.slot = alloca bfloat
  store volatile i16 -259, ptr %i.slot
  %i = load volatile i16, ptr %i.slot
  %b = sitofp i16 %i to bfloat
  %w = fpext bfloat %b to float
  %bits1 = bitcast float %w to i32
  %bad1 = icmp ne i32 %bits1, -1014890496
  store volatile bfloat 0xR3F00, ptr %k.slot
  %k = load volatile bfloat, ptr %k.slot
  %p = fmul bfloat %b, %k
  %n = fptosi bfloat %p to i32
  %bad2 = icmp ne i32 %n, -130
  %code2 = select i1 %bad2, i32 2, i32 0
  %code1 = select i1 %bad1, i32 1, i32 %code2
  ret i32 %code1
}
