; A module that names no target, so any can compile it. It exits with 0 if six sevens are 42.

define i128 @times(i128 %a, i128 %b) noinline {
  %product = mul i128 %a, %b
  ret i128 %product
}

define i32 @main() {
  %answer = call i128 @times(i128 6, i128 7)
  %wrong = icmp ne i128 %answer, 42
  %status = zext i1 %wrong to i32
  ret i32 %status
}
