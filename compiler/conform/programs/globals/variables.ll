; Variables that are initialized, zero, constant, over-aligned and large.

@counter = global i32 41
@zeros = internal global [5000 x i32] zeroinitializer
@primes = private unnamed_addr constant [4 x i32] [i32 2, i32 3, i32 5, i32 7]
@grid = internal global [2 x [3 x i32]] [[3 x i32] zeroinitializer, [3 x i32] [i32 4, i32 undef, i32 -6]], align 64
@record = internal constant { i32, { i32, i32 } } { i32 1, { i32, i32 } { i32 2, i32 3 } }

define i32 @check() {
  %old = load volatile i32, ptr @counter
  %new = add i32 %old, 1
  store volatile i32 %new, ptr @counter
  %counted = load volatile i32, ptr @counter
  call void @expect(i32 1, i32 %counted, i32 42)
  %end = getelementptr [5000 x i32], ptr @zeros, i32 0, i32 4999
  %zero = load volatile i32, ptr %end
  call void @expect(i32 2, i32 %zero, i32 0)
  %two = call i32 @hide(i32 2)
  %prime.at = getelementptr i32, ptr @primes, i32 %two
  %prime = load i32, ptr %prime.at
  call void @expect(i32 3, i32 %prime, i32 5)
  %cell.at = getelementptr [2 x [3 x i32]], ptr @grid, i32 0, i32 1, i32 %two
  %cell = load i32, ptr %cell.at
  call void @expect(i32 4, i32 %cell, i32 -6)
  %field = load volatile i32, ptr getelementptr ({ i32, { i32, i32 } }, ptr @record, i32 0, i32 1, i32 1)
  call void @expect(i32 5, i32 %field, i32 3)
  %verdict = call i32 @verdict()
  ret i32 %verdict
}
