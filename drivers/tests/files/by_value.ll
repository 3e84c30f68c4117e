; The callee of a `byval` argument works on a copy.

%pair = type { i32, i32 }

define internal i32 @spoil(ptr byval(%pair) align 4 %own) noinline {
  %old = load i32, ptr %own
  store volatile i32 0, ptr %own
  ret i32 %old
}

; run: @twice_over(21) == 42
define i32 @twice_over(i32 %n) {
  %original = alloca %pair, align 4
  store i32 %n, ptr %original
  %first = call i32 @spoil(ptr byval(%pair) align 4 %original)
  %second = call i32 @spoil(ptr byval(%pair) align 4 %original)
  %sum = add i32 %first, %second
  ret i32 %sum
}
