; `musttail` calls run in a loop, through pointers and into functions that make none too.

target triple = "nvptx64-nvidia-cuda"

@total = global i32 0

define void @finish(i32 %left, ptr %then) {
  store i32 7, ptr @total
  ret void
}

; ptx: has trampoline
define void @count_down(i32 %left, ptr %then) {
  %fewer = sub i32 %left, 1
  %is.last = icmp eq i32 %fewer, 0
  %next = select i1 %is.last, ptr %then, ptr @count_down
  musttail call void %next(i32 %fewer, ptr %then)
  ret void
}

; run: @counted(5) == 7
define i32 @counted(i32 %n) {
  call void @count_down(i32 %n, ptr @finish)
  %total = load i32, ptr @total
  ret i32 %total
}
