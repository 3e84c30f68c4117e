; A loop-carried struct phi that merges a constant with the result of an overflow intrinsic.
; run: @check() == 0

define i32 @last_before_wrap(i32 %step) noinline {
entry:
  br label %loop
loop:
  %state = phi { i32, i1 } [ { i32 1, i1 false }, %entry ], [ %next, %more ]
  %kept = phi i32 [ 0, %entry ], [ %value, %more ]
  %value = extractvalue { i32, i1 } %state, 0
  %wrapped = extractvalue { i32, i1 } %state, 1
  br i1 %wrapped, label %done, label %more
more:
  %next = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %value, i32 %step)
  br label %loop
done:
  ret i32 %kept
}

define i32 @check() {
entry:
  %s.slot = alloca i32
  store volatile i32 1000000000, ptr %s.slot
  %s = load volatile i32, ptr %s.slot
  %r = call i32 @last_before_wrap(i32 %s)
  %bad1 = icmp ne i32 %r, -294967295
  %code1 = select i1 %bad1, i32 1, i32 0
  ret i32 %code1
}

declare { i32, i1 } @llvm.uadd.with.overflow.i32(i32, i32)
