; The constant in an index goes into the address, unless the sum may wrap before it is extended.

target triple = "nvptx64-nvidia-cuda"

@row = global [4 x i32] [i32 1, i32 20, i32 300, i32 4000]

; run: @neighbours(2) == 4020
; ptx: has mul.wide.s32
; ptx: has +-4]
; ptx: has +4]
define i32 @neighbours(i32 %i) {
  %before = add nsw i32 %i, -1
  %after = add nsw i32 %i, 1
  %p = getelementptr i32, ptr @row, i32 %before
  %q = getelementptr i32, ptr @row, i32 %after
  %a = load i32, ptr %p
  %b = load i32, ptr %q
  %sum = add i32 %a, %b
  ret i32 %sum
}

; run: @wrapping(-1) == 20
define i32 @wrapping(i32 %i) {
  %wrapped = add nsw i32 %i, 2
  %index = zext i32 %wrapped to i64
  %p = getelementptr i32, ptr @row, i64 %index
  %v = load i32, ptr %p
  ret i32 %v
}
