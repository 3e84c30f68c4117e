; `byval` gives the callee its own copy, of an odd size or a large one, and `sret` a place for its result.

%Large = type { i32, [100 x i32] }

@bytes = internal global [3 x i8] c"\01\02\03"
@large = internal global %Large { i32 10, [100 x i32] zeroinitializer }

define internal void @spoil(ptr sret({ i32, i32 }) %out, ptr byval([3 x i8]) %small, ptr byval(%Large) align 4 %big, i32 %after) noinline {
  %byte.at = getelementptr i8, ptr %small, i32 2
  %byte = load volatile i8, ptr %byte.at
  %end.at = getelementptr %Large, ptr %big, i32 0, i32 1, i32 99
  %end = load volatile i32, ptr %end.at
  store volatile i8 0, ptr %byte.at
  store volatile i32 0, ptr %big
  %byte.wide = zext i8 %byte to i32
  %sum = add i32 %byte.wide, %end
  store i32 %sum, ptr %out
  %second = getelementptr i32, ptr %out, i32 1
  store i32 %after, ptr %second
  ret void
}

define i32 @check() {
  %out = alloca { i32, i32 }
  store volatile i32 500, ptr getelementptr (%Large, ptr @large, i32 0, i32 1, i32 99)
  call void @spoil(ptr sret({ i32, i32 }) %out, ptr byval([3 x i8]) @bytes, ptr byval(%Large) align 4 @large, i32 77)
  %sum = load i32, ptr %out
  call void @expect(i32 1, i32 %sum, i32 503)
  %after.at = getelementptr i32, ptr %out, i32 1
  %after = load i32, ptr %after.at
  call void @expect(i32 2, i32 %after, i32 77)
  %first = load volatile i32, ptr @large
  call void @expect(i32 3, i32 %first, i32 10)
  %byte = load volatile i8, ptr getelementptr (i8, ptr @bytes, i32 2)
  %byte.kept = icmp eq i8 %byte, 3
  call void @holds(i32 4, i1 %byte.kept)
  %verdict = call i32 @verdict()
  ret i32 %verdict
}
