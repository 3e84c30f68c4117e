; A naked function has no frame.
; interpreter: refuses assembly
; run: @outcome() == 7
target triple = "lanai"

define i32 @f(i32 inreg %a) naked noinline {
  call void asm sideeffect "ld 4[%sp*], %pc\0Amov 7, %rv\0Anop", ""()
  unreachable
}
define i32 @outcome() {
  %v = call i32 @f(i32 inreg 1)
  ret i32 %v
}
