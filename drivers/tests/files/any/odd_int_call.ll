; i24, i40 and i56 values crossing calls, with carries that must be dropped at the odd width.
; run: @check() == 0

define i24 @sum24(i24 %a, i24 %b) noinline {
  %r = add i24 %a, %b
  ret i24 %r
}

define i56 @mix(i40 %a, i24 %b) noinline {
  %x = sext i40 %a to i56
  %y = zext i24 %b to i56
  %r = mul i56 %x, %y
  ret i56 %r
}

define i32 @check() {
entry:
  %a.slot = alloca i32
  %b.slot = alloca i64
  store volatile i32 16000000, ptr %a.slot
  %a = load volatile i32, ptr %a.slot
  store volatile i64 -400000000123, ptr %b.slot
  %b = load volatile i64, ptr %b.slot
  %a24 = trunc i32 %a to i24
  %b40 = trunc i64 %b to i40
  %s = call i24 @sum24(i24 %a24, i24 %a24)
  %s32 = zext i24 %s to i32
  %bad1 = icmp ne i32 %s32, 15222784
  %m = call i56 @mix(i40 %b40, i24 %s)
  %m64 = sext i56 %m to i64
  %bad2 = icmp ne i64 %m64, 35781891351472128
  %code2 = select i1 %bad2, i32 2, i32 0
  %code1 = select i1 %bad1, i32 1, i32 %code2
  ret i32 %code1
}
