; Phis that exchange their values, one that is read after its loop, and two edges from one block to another.

define i32 @check() {
entry:
  %slot = alloca i32
  store volatile i32 5, ptr %slot
  %turns = load volatile i32, ptr %slot
  br label %loop
loop:
  %a = phi i32 [ 1, %entry ], [ %b, %loop ]
  %b = phi i32 [ 2, %entry ], [ %c, %loop ]
  %c = phi i32 [ 3, %entry ], [ %a, %loop ]
  %turn = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %turn, 1
  %again = icmp slt i32 %next, %turns
  br i1 %again, label %loop, label %after
after:
  %rotated = icmp eq i32 %a, 2
  br i1 %rotated, label %twice, label %failed
twice:
  %also = icmp eq i32 %c, 1
  br i1 %also, label %counted, label %counted
counted:
  %last = phi i32 [ %turn, %twice ], [ %turn, %twice ]
  %four = icmp eq i32 %last, 4
  %both = and i1 %four, %also
  br i1 %both, label %passed, label %failed
passed:
  ret i32 0
failed:
  %code = phi i32 [ 1, %after ], [ 2, %counted ]
  ret i32 %code
never:
  %self = add i32 %self, 1
  unreachable
}
