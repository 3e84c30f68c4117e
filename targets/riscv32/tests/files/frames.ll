; Frames past the reach of an immediate, and ways through a function that need none.
target triple = "riscv32"

define void @fill(ptr %place, i32 %n) noinline {
  store i32 %n, ptr %place
  ret void
}

; run: @large(5) == 11
define i32 @large(i32 %n) {
  %array = alloca [100000 x i32]
  %last = getelementptr i32, ptr %array, i32 99999
  store volatile i32 6, ptr %last
  call void @fill(ptr %array, i32 %n)
  %a = load volatile i32, ptr %array
  %b = load volatile i32, ptr %last
  %sum = add i32 %a, %b
  ret i32 %sum
}

; run: @aligned(3) == 0
define i32 @aligned(i32 %count) {
  %fixed = alloca i32, align 8192
  %dynamic = alloca i8, i32 %count, align 64
  %a = ptrtoint ptr %fixed to i32
  %b = ptrtoint ptr %dynamic to i32
  %low_a = and i32 %a, 8191
  %low_b = and i32 %b, 63
  %both = or i32 %low_a, %low_b
  ret i32 %both
}

; run: @count(3000000, 0) == 3000000
; riscv32: no sp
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
