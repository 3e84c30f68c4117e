; Empty types as arguments and results, and a zero-length trailing array used to reach later storage.
; run: @check() == 0

%hdr = type { i32, [0 x i32] }

define {} @put({} %unit, ptr %h, [0 x i8] %none, i32 %i, i32 %v) noinline {
  %p = getelementptr %hdr, ptr %h, i32 0, i32 1, i32 %i
  store i32 %v, ptr %p
  ret {} %unit
}

define i32 @check() {
entry:
  %buf = alloca [4 x i32], align 4
  %i.slot = alloca i32
  %at = getelementptr i32, ptr %buf, i32 3
  store volatile i32 0, ptr %at
  store volatile i32 2, ptr %i.slot
  %i = load volatile i32, ptr %i.slot
  %u = call {} @put({} zeroinitializer, ptr %buf, [0 x i8] zeroinitializer, i32 %i, i32 606)
  %r = load volatile i32, ptr %at
  %bad1 = icmp ne i32 %r, 606
  %code1 = select i1 %bad1, i32 1, i32 0
  ret i32 %code1
}
