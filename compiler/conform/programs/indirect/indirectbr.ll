; Threaded code: branches through a table of blocks and through a chosen one, to blocks with phis.

@steps = internal constant [4 x ptr] [
  ptr blockaddress(@run, %add), ptr blockaddress(@run, %double), ptr blockaddress(@run, %add), ptr blockaddress(@run, %stop)
]

define internal i32 @run(i32 %start) noinline {
entry:
  %negative = icmp slt i32 %start, 0
  %first = select i1 %negative, ptr blockaddress(@run, %stop), ptr blockaddress(@run, %dispatch)
  indirectbr ptr %first, [label %dispatch, label %stop]
dispatch:
  %value = phi i32 [ %start, %entry ], [ %added, %add ], [ %doubled, %double ]
  %step = phi i32 [ 0, %entry ], [ %next, %add ], [ %next, %double ]
  %next = add i32 %step, 1
  %at = getelementptr ptr, ptr @steps, i32 %step
  %to = load ptr, ptr %at
  indirectbr ptr %to, [label %add, label %double, label %stop]
add:
  %added = add i32 %value, 3
  br label %dispatch
double:
  %doubled = shl i32 %value, 1
  br label %dispatch
stop:
  %result = phi i32 [ -1, %entry ], [ %value, %dispatch ]
  ret i32 %result
}

define i32 @check() {
  %ran = call i32 @run(i32 5)
  call void @expect(i32 1, i32 %ran, i32 19)
  %stopped = call i32 @run(i32 -5)
  call void @expect(i32 2, i32 %stopped, i32 -1)
  %verdict = call i32 @verdict()
  ret i32 %verdict
}
