; A call without inreg reaches the C library through a pointer too.
; run: @outcome() == 7
target triple = "lanai"

declare i32 @strlen(ptr)
@s = constant [8 x i8] c"abcdefg\00"
@p = global ptr @strlen
define i32 @outcome() {
  %f = load ptr, ptr @p
  %v = call i32 %f(ptr @s)
  ret i32 %v
}
