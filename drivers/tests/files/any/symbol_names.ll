; Function names with dots, brackets and spaces, one of them external, and two that collide if punctuation becomes "_".
; run: @check() == 0

define internal i32 @"queue<u8>.pop front"(i32 %x) noinline {
  %r = add i32 %x, 1
  ret i32 %r
}

define i32 @ring.size(i32 %x) noinline {
  %r = mul i32 %x, 10
  ret i32 %r
}

define i32 @ring_size(i32 %x) noinline {
  %r = sub i32 %x, 3
  ret i32 %r
}

define i32 @check() {
entry:
  %x.slot = alloca i32
  store volatile i32 4, ptr %x.slot
  %x = load volatile i32, ptr %x.slot
  %a = call i32 @"queue<u8>.pop front"(i32 %x)
  %b = call i32 @ring.size(i32 %a)
  %c = call i32 @ring_size(i32 %b)
  %bad1 = icmp ne i32 %c, 47
  %code1 = select i1 %bad1, i32 1, i32 0
  ret i32 %code1
}
