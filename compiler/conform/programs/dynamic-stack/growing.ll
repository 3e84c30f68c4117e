; Each turn of a loop makes a new, aligned slot, and all stay alive across calls that pass arguments in memory.

define internal i32 @last(i32 %a, i32 %b, i32 %c, i32 %d, i32 %e, i32 %f, i32 %g, i32 %h, i32 %i, i32 %j) noinline {
  ret i32 %j
}

define i32 @check() {
entry:
  %fixed = alloca i32
  store volatile i32 99, ptr %fixed
  br label %grow
grow:
  %previous = phi ptr [ null, %entry ], [ %node, %grow ]
  %n = phi i32 [ 1, %entry ], [ %next, %grow ]
  %node = alloca { ptr, i32 }, align 32
  %gap = alloca i8, i32 %n
  store volatile i8 -1, ptr %gap
  %value = call i32 @last(i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 %n)
  %value.at = getelementptr { ptr, i32 }, ptr %node, i32 0, i32 1
  store volatile ptr %previous, ptr %node
  store volatile i32 %value, ptr %value.at
  %next = add i32 %n, 1
  %more = icmp ule i32 %next, 10
  br i1 %more, label %grow, label %walk
walk:
  %at = phi ptr [ %node, %grow ], [ %link, %walk ]
  %sum = phi i32 [ 0, %grow ], [ %total, %walk ]
  %address = ptrtoint ptr %at to i32
  %hidden = call i32 @hide(i32 %address)
  %low = and i32 %hidden, 31
  call void @expect(i32 1, i32 %low, i32 0)
  %link = load volatile ptr, ptr %at
  %term.at = getelementptr { ptr, i32 }, ptr %at, i32 0, i32 1
  %term = load volatile i32, ptr %term.at
  %total = add i32 %sum, %term
  %end = icmp eq ptr %link, null
  br i1 %end, label %done, label %walk
done:
  call void @expect(i32 2, i32 %total, i32 55)
  %kept = load volatile i32, ptr %fixed
  call void @expect(i32 3, i32 %kept, i32 99)
  %verdict = call i32 @verdict()
  ret i32 %verdict
}
