; Two functions call each other a thousand times with their arguments rotated, and the stack doesn't grow.

@lowest = internal global i64 -1
@highest = internal global i64 0

define internal void @note.depth() noinline {
  %slot = alloca i32
  %address = ptrtoint ptr %slot to i64
  %lowest = load i64, ptr @lowest
  %highest = load i64, ptr @highest
  %lower = call i64 @llvm.umin.i64(i64 %lowest, i64 %address)
  %higher = call i64 @llvm.umax.i64(i64 %highest, i64 %address)
  store i64 %lower, ptr @lowest
  store i64 %higher, ptr @highest
  ret void
}

define internal i64 @ping(i32 %left, i64 %sum, i32 %a, i32 %b, i32 %c, i32 %d, i32 %e, i32 %f, i32 %g) noinline {
  %finished = icmp eq i32 %left, 0
  br i1 %finished, label %done, label %again
again:
  call void @note.depth()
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
  %sum = call i64 @ping(i32 1000, i64 4294967295, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7)
  %right = icmp eq i64 %sum, 4294970791
  call void @holds(i32 1, i1 %right)
  %lowest = load i64, ptr @lowest
  %highest = load i64, ptr @highest
  %growth = sub i64 %highest, %lowest
  %flat = icmp ult i64 %growth, 1000
  call void @holds(i32 2, i1 %flat)
  %verdict = call i32 @verdict()
  ret i32 %verdict
}
