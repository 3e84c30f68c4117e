; A column is walked by a pointer of its own, from any start and in either direction.
; emits: OpPhi
; emits: OpPhi
; emits: OpPhi

target triple = "spirv64-unknown-unknown"

@square = addrspace(1) global [9 x i32] [i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9]

; run: @column(0, 2) == 963
; run: @column(1, 1) == 52
define i32 @column(i64 %skipped, i64 %column) {
entry:
  %top = getelementptr i32, ptr addrspace(1) @square, i64 %column
  %last = sub i64 2, %skipped
  br label %loop
loop:
  %row = phi i64 [ %last, %entry ], [ %above, %loop ]
  %digits = phi i32 [ 0, %entry ], [ %more, %loop ]
  %offset = mul i64 %row, 3
  %place = getelementptr inbounds i32, ptr addrspace(1) %top, i64 %offset
  %digit = load i32, ptr addrspace(1) %place
  %shifted = mul i32 %digits, 10
  %more = add i32 %shifted, %digit
  %above = add i64 %row, -1
  %ends = icmp eq i64 %row, 0
  br i1 %ends, label %done, label %loop
done:
  ret i32 %more
}
