; A delay slot takes an instruction from before its jump or from a successor, and a leaf has no frame.
target triple = "lanai"

; run: @mix(6, 3) == 15
; lanai: at most 3 instructions
; lanai: no nop
define fastcc i32 @mix(i32 %a, i32 %b) {
  %sum = add i32 %a, %b
  %mixed = xor i32 %sum, %a
  ret i32 %mixed
}

@numbers = global [4 x i32] [i32 1, i32 20, i32 300, i32 0]

; The pointer moves with the load.
; run: @total(@numbers) == 321
; lanai: has ++]
define fastcc i32 @total(ptr %start) {
entry:
  br label %loop
loop:
  %at = phi ptr [ %start, %entry ], [ %next, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %more, %loop ]
  %number = load i32, ptr %at
  %next = getelementptr i8, ptr %at, i32 4
  %more = add i32 %sum, %number
  %done = icmp eq i32 %number, 0
  br i1 %done, label %out, label %loop
out:
  ret i32 %more
}

; A load that may fault must not run on the other path.
; run: @first_or_zero(null) == 0
; run: @first_or_zero(@numbers) == 1
define fastcc i32 @first_or_zero(ptr %p) {
entry:
  %missing = icmp eq ptr %p, null
  br i1 %missing, label %none, label %some
some:
  %first = load i32, ptr %p
  ret i32 %first
none:
  ret i32 0
}
