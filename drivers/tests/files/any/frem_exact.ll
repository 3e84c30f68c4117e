; frem is exact even when the quotient is huge, and takes the sign of the dividend.
; run: @check() == 0

define i32 @check() {
entry:
  %big.slot = alloca float
  %seven.slot = alloca float
  %neg.slot = alloca float
  store volatile float 0x43B0000000000000, ptr %big.slot
  %big = load volatile float, ptr %big.slot
  store volatile float 7.0, ptr %seven.slot
  %seven = load volatile float, ptr %seven.slot
  %a = frem float %big, %seven
  %bits1 = bitcast float %a to i32
  %bad1 = icmp ne i32 %bits1, 1065353216
  store volatile float -9.5, ptr %neg.slot
  %neg = load volatile float, ptr %neg.slot
  %b = frem float %neg, %seven
  %bits2 = bitcast float %b to i32
  %bad2 = icmp ne i32 %bits2, -1071644672
  %code2 = select i1 %bad2, i32 2, i32 0
  %code1 = select i1 %bad1, i32 1, i32 %code2
  ret i32 %code1
}
