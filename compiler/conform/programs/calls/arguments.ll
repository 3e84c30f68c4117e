; More arguments than fit in registers, passed on in another order, and a result through a pointer.

define internal void @weigh(i32 %a, i32 %b, i32 %c, i32 %d, i32 %e, i32 %f, i32 %g, i32 %h, i32 %i, i32 %j, ptr %out) noinline {
  %moved.b = shl i32 %a, 3
  %sum.b = add i32 %moved.b, %b
  %moved.c = shl i32 %sum.b, 3
  %sum.c = add i32 %moved.c, %c
  %moved.d = shl i32 %sum.c, 3
  %sum.d = add i32 %moved.d, %d
  %moved.e = shl i32 %sum.d, 3
  %sum.e = add i32 %moved.e, %e
  %moved.f = shl i32 %sum.e, 3
  %sum.f = add i32 %moved.f, %f
  %moved.g = shl i32 %sum.f, 3
  %sum.g = add i32 %moved.g, %g
  %moved.h = shl i32 %sum.g, 3
  %sum.h = add i32 %moved.h, %h
  %moved.i = shl i32 %sum.h, 3
  %sum.i = add i32 %moved.i, %i
  %moved.j = shl i32 %sum.i, 3
  %sum.j = add i32 %moved.j, %j
  store i32 %sum.j, ptr %out
  ret void
}

define internal fastcc i32 @turn(i32 %a, i32 %b, i32 %c, i32 %d, i32 %e, i32 %f, i32 %g, i32 %h, i32 %i, i32 %j) noinline {
  %slot = alloca i32
  call void @weigh(i32 %b, i32 %a, i32 %d, i32 %e, i32 %c, i32 %j, i32 %g, i32 %i, i32 %h, i32 %f, ptr %slot)
  %sum = load i32, ptr %slot
  ret i32 %sum
}

define i32 @check() {
  %sum = call fastcc i32 @turn(i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 0, i32 1, i32 2)
  %bad = icmp ne i32 %sum, 295022150
  %code = zext i1 %bad to i32
  ret i32 %code
}
