; Dense cases share a table, at either end of the integers too, and the rest are searched.
target triple = "lanai"

; run: @classify(-2147483648) == 1
; run: @classify(-3) == 9
; run: @classify(-2) == 2
; run: @classify(1) == 9
; run: @classify(4) == 3
; run: @classify(1001) == 4
; run: @classify(1003) == 9
; run: @classify(70000) == 2
; run: @classify(2147483647) == 3
; lanai: has hi(
define fastcc i32 @classify(i32 %x) {
entry:
  switch i32 %x, label %out [
    i32 -2147483648, label %a  i32 -2, label %b  i32 -1, label %c  i32 0, label %a  i32 2, label %d
    i32 3, label %b  i32 4, label %c  i32 1000, label %d  i32 1001, label %d  i32 1002, label %d
    i32 70000, label %b  i32 2147483647, label %c
  ]
a:
  br label %out
b:
  br label %out
c:
  br label %out
d:
  br label %out
out:
  %kind = phi i32 [ 9, %entry ], [ 1, %a ], [ 2, %b ], [ 3, %c ], [ 4, %d ]
  ret i32 %kind
}
