; Byte and halfword atomics inside one word; the neighbouring byte must be left alone.
; run: @check() == 0

define i8 @add_byte(ptr %p, i8 %v) noinline {
  %old = atomicrmw add ptr %p, i8 %v monotonic, align 1
  ret i8 %old
}

define i32 @swap_half(ptr %p, i16 %from, i16 %to) noinline {
  %r = cmpxchg ptr %p, i16 %from, i16 %to monotonic monotonic, align 2
  %won = extractvalue { i16, i1 } %r, 1
  %z = zext i1 %won to i32
  ret i32 %z
}

define i32 @check() {
entry:
  %word = alloca [4 x i8], align 4
  %b1 = getelementptr i8, ptr %word, i32 1
  %h = getelementptr i8, ptr %word, i32 2
  store i8 33, ptr %word
  store i8 -6, ptr %b1
  store i16 -2, ptr %h, align 2
  %old = call i8 @add_byte(ptr %b1, i8 10)
  %bad1 = icmp ne i8 %old, -6
  %won = call i32 @swap_half(ptr %h, i16 -2, i16 500)
  %bad2 = icmp ne i32 %won, 1
  %lost = call i32 @swap_half(ptr %h, i16 -2, i16 9)
  %bad3 = icmp ne i32 %lost, 0
  %r0 = load volatile i8, ptr %word
  %bad4 = icmp ne i8 %r0, 33
  %r1 = load volatile i8, ptr %b1
  %bad5 = icmp ne i8 %r1, 4
  %r2 = load volatile i16, ptr %h, align 2
  %bad6 = icmp ne i16 %r2, 500
  %code6 = select i1 %bad6, i32 6, i32 0
  %code5 = select i1 %bad5, i32 5, i32 %code6
  %code4 = select i1 %bad4, i32 4, i32 %code5
  %code3 = select i1 %bad3, i32 3, i32 %code4
  %code2 = select i1 %bad2, i32 2, i32 %code3
  %code1 = select i1 %bad1, i32 1, i32 %code2
  ret i32 %code1
}
