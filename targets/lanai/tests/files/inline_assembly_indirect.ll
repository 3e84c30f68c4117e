; An output in a register is stored through its pointer.
; interpreter: refuses assembly
; run: @outcome() == 7
target triple = "lanai"

define i32 @outcome() {
  %p = alloca i32
  call void asm "mov 7, $0", "=*r"(ptr elementtype(i32) %p)
  %v = load i32, ptr %p
  ret i32 %v
}
