; Nested and packed aggregates as constants, operands of select and freeze, arguments, results and in memory.

%Inner = type <{ i8, i32, i16 }>
%Outer = type { i1, [2 x %Inner], i64, ptr }

@stored = internal global %Outer { i1 true, [2 x %Inner] [%Inner <{ i8 1, i32 2, i16 3 }>, %Inner <{ i8 4, i32 5, i16 6 }>], i64 -7, ptr @stored }

define internal %Outer @exchange(i32 %unused, %Outer %whole) noinline {
  %first = extractvalue %Outer %whole, 1, 0
  %second = extractvalue %Outer %whole, 1, 1
  %half = insertvalue %Outer %whole, %Inner %second, 1, 0
  %done = insertvalue %Outer %half, %Inner %first, 1, 1
  ret %Outer %done
}

define internal [20 x i32] @mark([20 x i32] %array, i32 %value) noinline {
  %marked = insertvalue [20 x i32] %array, i32 %value, 19
  ret [20 x i32] %marked
}

define i32 @check() {
  %slot = alloca %Outer
  %loaded = load volatile %Outer, ptr @stored
  %flag = extractvalue %Outer %loaded, 0
  %exchanged = call %Outer @exchange(i32 0, %Outer %loaded)
  %chosen = select i1 %flag, %Outer %exchanged, %Outer zeroinitializer
  %frozen = freeze %Outer %chosen
  store volatile %Outer %frozen, ptr %slot
  %packed.at = getelementptr %Outer, ptr %slot, i32 0, i32 1, i32 0, i32 1
  %packed = load volatile i32, ptr %packed.at, align 1
  call void @expect(i32 1, i32 %packed, i32 5)
  %short = extractvalue %Outer %frozen, 1, 1, 2
  %short.wide = zext i16 %short to i32
  call void @expect(i32 2, i32 %short.wide, i32 3)
  %long = extractvalue %Outer %frozen, 2
  %long.kept = icmp eq i64 %long, -7
  call void @holds(i32 3, i1 %long.kept)
  %pointer = extractvalue %Outer %frozen, 3
  %pointer.kept = icmp eq ptr %pointer, @stored
  call void @holds(i32 4, i1 %pointer.kept)
  %array = call [20 x i32] @mark([20 x i32] zeroinitializer, i32 9)
  %last = extractvalue [20 x i32] %array, 19
  call void @expect(i32 5, i32 %last, i32 9)
  %untouched = extractvalue [20 x i32] %array, 18
  call void @expect(i32 6, i32 %untouched, i32 0)
  %verdict = call i32 @verdict()
  ret i32 %verdict
}
