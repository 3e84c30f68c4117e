; Only the lowest bit of an i1 output counts.
; interpreter: refuses assembly
; run: @outcome() == 0
target triple = "lanai"

define i32 @outcome() {
  %b = call i1 asm "mov 2, $0", "=r"()
  %z = zext i1 %b to i32
  ret i32 %z
}
