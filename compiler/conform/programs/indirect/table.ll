; Calls through a table of functions, and through a pointer that a function returns.

@functions = internal constant [2 x ptr] [ptr @negate, ptr @double]

define internal i32 @negate(i32 %n) {
  %negated = sub i32 0, %n
  ret i32 %negated
}

define internal i32 @double(i32 %n) {
  %doubled = add i32 %n, %n
  ret i32 %doubled
}

define internal ptr @pick(i32 %index) noinline {
  %at = getelementptr ptr, ptr @functions, i32 %index
  %function = load ptr, ptr %at
  ret ptr %function
}

define i32 @check() {
  %one = call i32 @hide(i32 1)
  %first = call ptr @pick(i32 0)
  %second = call ptr @pick(i32 %one)
  %negated = call i32 %first(i32 21)
  %doubled = call i32 %second(i32 %negated)
  call void @expect(i32 1, i32 %doubled, i32 -42)
  %same = icmp eq ptr %second, @double
  call void @holds(i32 2, i1 %same)
  %verdict = call i32 @verdict()
  ret i32 %verdict
}
