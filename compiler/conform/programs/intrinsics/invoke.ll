; An `invoke` of a function that returns goes on at its normal destination.

define internal i32 @personality() {
  ret i32 0
}

define i32 @check() personality ptr @personality {
entry:
  %first = invoke i32 @hide(i32 3) to label %loop unwind label %landing
loop:
  %left = phi i32 [ %first, %entry ], [ %fewer, %again ]
  %turns = phi i32 [ 0, %entry ], [ %more, %again ]
  %more = add i32 %turns, 1
  %less = sub i32 %left, 1
  %finished = icmp eq i32 %less, 0
  br i1 %finished, label %done, label %again
again:
  %fewer = invoke i32 @hide(i32 %less) to label %loop unwind label %landing
landing:
  %exception = landingpad { ptr, i32 } cleanup
  resume { ptr, i32 } %exception
done:
  call void @expect(i32 1, i32 %more, i32 3)
  %verdict = call i32 @verdict()
  ret i32 %verdict
}
