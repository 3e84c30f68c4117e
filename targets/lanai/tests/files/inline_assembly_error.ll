target triple = "lanai"

define i32 @f(i32 %x) {
  %r = call i32 asm "mul $1, $1, $0", "=r,r"(i32 %x) ; error: in the inline assembly `mul
  ret i32 %r
}
