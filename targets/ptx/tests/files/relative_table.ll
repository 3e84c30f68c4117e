; A table of relative pointers, as LLVM makes of a `switch` for position-independent hosts.

target triple = "nvptx64-nvidia-cuda"

@yes = private constant [3 x i8] c"yes"
@no = private constant [2 x i8] c"no", align 2
@words = private constant [2 x i32] [
  i32 trunc (i64 sub (i64 ptrtoint (ptr @no to i64), i64 ptrtoint (ptr @words to i64)) to i32),
  i32 trunc (i64 sub (i64 ptrtoint (ptr @yes to i64), i64 ptrtoint (ptr @words to i64)) to i32)
]

; run: @initial(0) == 110
; run: @initial(4) == 121
define i8 @initial(i32 %offset) {
  %word = call ptr @llvm.load.relative.i32(ptr @words, i32 %offset)
  %letter = load i8, ptr %word
  ret i8 %letter
}
