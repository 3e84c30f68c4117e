; Thread-local variables, initialized and zero, reached directly and through `threadlocal.address`.

@counter = internal thread_local global i32 5
@scratch = thread_local(localexec) global [3 x i32] zeroinitializer

define internal void @count() noinline {
  %at = call ptr @llvm.threadlocal.address.p0(ptr @counter)
  %old = load i32, ptr %at
  %new = add i32 %old, 1
  store i32 %new, ptr %at
  ret void
}

define i32 @check() {
  call void @count()
  call void @count()
  %counted = load volatile i32, ptr @counter
  call void @expect(i32 1, i32 %counted, i32 7)
  %last.at = getelementptr i32, ptr @scratch, i32 2
  %last = load volatile i32, ptr %last.at
  call void @expect(i32 2, i32 %last, i32 0)
  %verdict = call i32 @verdict()
  ret i32 %verdict
}
