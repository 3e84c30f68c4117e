; A call through a function alias and a load through an alias that points into the middle of a global.
; run: @check() == 0

@table = private global [3 x i32] [i32 5, i32 6, i32 7]
@tail = alias i32, ptr getelementptr (i32, ptr @table, i32 2)
@public_name = alias i32 (i32), ptr @worker

define internal i32 @worker(i32 %x) noinline {
  %r = mul i32 %x, %x
  ret i32 %r
}

define i32 @check() {
entry:
  %x = load volatile i32, ptr @tail
  %r = call i32 @public_name(i32 %x)
  %bad1 = icmp ne i32 %r, 49
  %code1 = select i1 %bad1, i32 1, i32 0
  ret i32 %code1
}
