; A counter that steps by `or disjoint` can't be moved to count up to zero.
; run: @turns(0, 1) == 1

define i32 @turns(i32 %start, i32 %limit) {
entry:
  br label %loop
loop:
  %i = phi i32 [ %start, %entry ], [ %next, %again ]
  %n = phi i32 [ 1, %entry ], [ %more, %again ]
  %next = or disjoint i32 %i, 1
  %done = icmp eq i32 %next, %limit
  br i1 %done, label %exit, label %again
again:
  %more = shl i32 %n, 1
  %tired = icmp ugt i32 %more, 50
  br i1 %tired, label %exit, label %loop
exit:
  ret i32 %n
}
