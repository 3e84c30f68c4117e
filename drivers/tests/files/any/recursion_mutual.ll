; Two functions that call each other, each keeping a stack value alive across the call.
; run: @check() == 0

define i32 @down(i32 %n) noinline {
entry:
  %keep = alloca i32
  store volatile i32 %n, ptr %keep
  %stop = icmp eq i32 %n, 0
  br i1 %stop, label %base, label %more
base:
  ret i32 1
more:
  %r = call i32 @across(i32 %n)
  %k = load volatile i32, ptr %keep
  %s = add i32 %r, %k
  ret i32 %s
}

define i32 @across(i32 %n) noinline {
  %m = sub i32 %n, 1
  %r = call i32 @down(i32 %m)
  %d = shl i32 %r, 1
  ret i32 %d
}

define i32 @check() {
entry:
  %n.slot = alloca i32
  store volatile i32 6, ptr %n.slot
  %n = load volatile i32, ptr %n.slot
  %r = call i32 @down(i32 %n)
  %bad1 = icmp ne i32 %r, 184
  %code1 = select i1 %bad1, i32 1, i32 0
  ret i32 %code1
}
