; 128-bit multiply, signed and unsigned division and remainder with a divisor wider than 64 bits.
; run: @check() == 0

define i32 @check() {
entry:
  %a.slot = alloca i128
  %b.slot = alloca i128
  store volatile i128 -24197857200151252728892302578581665672, ptr %a.slot
  %a = load volatile i128, ptr %a.slot
  store volatile i128 18446744103774322691, ptr %b.slot
  %b = load volatile i128, ptr %b.slot
  %m = mul i128 %a, %b
  %bad1 = icmp ne i128 %m, -80344794689545246547916240321279911576
  %q = sdiv i128 %a, %b
  %bad2 = icmp ne i128 %q, -1311768465156960422
  %r = srem i128 %a, %b
  %bad3 = icmp ne i128 %r, -7050133781238130070
  %u = udiv i128 %a, %b
  %bad4 = icmp ne i128 %u, 17134975578487820167
  %code4 = select i1 %bad4, i32 4, i32 0
  %code3 = select i1 %bad3, i32 3, i32 %code4
  %code2 = select i1 %bad2, i32 2, i32 %code3
  %code1 = select i1 %bad1, i32 1, i32 %code2
  ret i32 %code1
}
