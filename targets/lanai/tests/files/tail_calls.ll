; A call in tail position is a jump, so deep recursion takes no stack.
target triple = "lanai"

; run: @count(3000000, 0) == 3000000
; lanai: no rca
define i32 @count(i32 %left, i32 %total) {
entry:
  %done = icmp eq i32 %left, 0
  br i1 %done, label %out, label %more
more:
  %fewer = sub i32 %left, 1
  %larger = add i32 %total, 1
  %result = musttail call i32 @count(i32 %fewer, i32 %larger)
  ret i32 %result
out:
  ret i32 %total
}

define fastcc i64 @widen(i32 %n) {
  %wide = sext i32 %n to i64
  ret i64 %wide
}

; run: @widen_unless_zero(-4) == -4
; run: @widen_unless_zero(0) == 7
; lanai: no rca
define fastcc i64 @widen_unless_zero(i32 %n) {
entry:
  %zero = icmp eq i32 %n, 0
  br i1 %zero, label %out, label %call
call:
  %wide = tail call fastcc i64 @widen(i32 %n)
  br label %out
out:
  %result = phi i64 [ 7, %entry ], [ %wide, %call ]
  ret i64 %result
}
