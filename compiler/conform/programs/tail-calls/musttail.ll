; Two functions call each other with their arguments rotated, more often than a stack has room for.

define internal i64 @ping(i32 %left, i64 %sum, i32 %a, i32 %b, i32 %c, i32 %d, i32 %e, i32 %f, i32 %g) noinline {
  %finished = icmp eq i32 %left, 0
  br i1 %finished, label %done, label %again
again:
  %fewer = sub i32 %left, 1
  %result = musttail call i64 @pong(i32 %fewer, i64 %sum, i32 %b, i32 %c, i32 %d, i32 %e, i32 %f, i32 %g, i32 %a)
  ret i64 %result
done:
  ret i64 %sum
}

define internal i64 @pong(i32 %left, i64 %sum, i32 %a, i32 %b, i32 %c, i32 %d, i32 %e, i32 %f, i32 %g) noinline {
  %term = zext i32 %g to i64
  %total = add i64 %sum, %term
  %result = musttail call i64 @ping(i32 %left, i64 %total, i32 %a, i32 %b, i32 %c, i32 %d, i32 %e, i32 %g, i32 %f)
  ret i64 %result
}

define i32 @check() {
  %sum = call i64 @ping(i32 1000000, i64 4294967295, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7)
  %bad = icmp ne i64 %sum, 4298467291
  %code = zext i1 %bad to i32
  ret i32 %code
}
