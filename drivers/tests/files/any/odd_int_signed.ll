; Signed compare, shift, divide and remainder on i5, where the sign bit is not at a byte boundary.
; run: @check() == 0

define i32 @check() {
entry:
  %a.slot = alloca i32
  %b.slot = alloca i32
  store volatile i32 19, ptr %a.slot
  %a = load volatile i32, ptr %a.slot
  store volatile i32 3, ptr %b.slot
  %b = load volatile i32, ptr %b.slot
  %x = trunc i32 %a to i5
  %y = trunc i32 %b to i5
  %lt = icmp slt i5 %x, %y
  %lt32 = zext i1 %lt to i32
  %bad1 = icmp ne i32 %lt32, 1
  %sh = ashr i5 %x, %y
  %bad2 = icmp ne i5 %sh, -2
  %q = sdiv i5 %x, %y
  %bad3 = icmp ne i5 %q, -4
  %r = srem i5 %x, %y
  %bad4 = icmp ne i5 %r, -1
  %w = add i5 %x, %x
  %w32 = zext i5 %w to i32
  %bad5 = icmp ne i32 %w32, 6
  %code5 = select i1 %bad5, i32 5, i32 0
  %code4 = select i1 %bad4, i32 4, i32 %code5
  %code3 = select i1 %bad3, i32 3, i32 %code4
  %code2 = select i1 %bad2, i32 2, i32 %code3
  %code1 = select i1 %bad1, i32 1, i32 %code2
  ret i32 %code1
}
