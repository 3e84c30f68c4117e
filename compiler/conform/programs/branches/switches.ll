; A dense switch with a hole and a sparse one with extreme cases, each entered with values on all sides of them.

define i32 @check() {
entry:
  %slot = alloca i32
  store volatile i32 -3, ptr %slot
  %start = load volatile i32, ptr %slot
  br label %loop
loop:
  %n = phi i32 [ %start, %entry ], [ %next, %latch ]
  %sum = phi i32 [ 0, %entry ], [ %sum.next, %latch ]
  switch i32 %n, label %sparse [
    i32 -1, label %one
    i32 0, label %two
    i32 1, label %one
    i32 2, label %latch
    i32 4, label %three
    i32 5, label %two
    i32 6, label %latch
  ]
sparse:
  %far = shl i32 %n, 28
  switch i32 %far, label %latch [
    i32 -2147483648, label %one
    i32 2147483647, label %two
    i32 805306368, label %three
    i32 -805306368, label %two
    i32 1000, label %three
  ]
one:
  br label %latch
two:
  br label %latch
three:
  switch i32 %n, label %latch []
latch:
  %mark = phi i32 [ 1, %one ], [ 2, %two ], [ 3, %three ], [ 0, %loop ], [ 0, %loop ], [ 0, %sparse ]
  %moved = shl i32 %sum, 2
  %sum.next = or i32 %moved, %mark
  %next = add i32 %n, 1
  %again = icmp slt i32 %next, 10
  br i1 %again, label %loop, label %done
done:
  %bad = icmp ne i32 %sum.next, 35208708
  %code = zext i1 %bad to i32
  ret i32 %code
}
