; Control: only the volatile slots, noinline call and result chain that the other cases share.
; run: @check() == 0

define i32 @twice(i32 %x) noinline {
  %r = add i32 %x, %x
  ret i32 %r
}

define i32 @check() {
entry:
  %a.slot = alloca i32
  store volatile i32 21, ptr %a.slot
  %a = load volatile i32, ptr %a.slot
  %r = call i32 @twice(i32 %a)
  %bad1 = icmp ne i32 %r, 42
  %code1 = select i1 %bad1, i32 1, i32 0
  ret i32 %code1
}
