; A frame too large for 16-bit offsets, with slots on both sides of it and arguments beyond it.

define internal i32 @far(i32 %a, i32 %b, i32 %c, i32 %d, i32 %e, i32 %f, i32 %g, i32 %h, i32 %index) noinline {
  %before = alloca i32
  %array = alloca [20000 x i32]
  %after = alloca i32
  %last = getelementptr i32, ptr %array, i32 19999
  store volatile i32 %a, ptr %before
  store volatile i32 %g, ptr %after
  store volatile i32 %b, ptr %array
  store volatile i32 %h, ptr %last
  %hidden = call i32 @hide(i32 %index)
  %found = getelementptr i32, ptr %array, i32 %hidden
  %w = load volatile i32, ptr %before
  %x = load volatile i32, ptr %array
  %y = load volatile i32, ptr %after
  %z = load volatile i32, ptr %found
  %wx = add i32 %w, %x
  %yz = add i32 %y, %z
  %sum = add i32 %wx, %yz
  ret i32 %sum
}

define i32 @check() {
  %sum = call i32 @far(i32 1, i32 20, i32 0, i32 0, i32 0, i32 0, i32 300, i32 4000, i32 19999)
  call void @expect(i32 1, i32 %sum, i32 4321)
  %verdict = call i32 @verdict()
  ret i32 %verdict
}
