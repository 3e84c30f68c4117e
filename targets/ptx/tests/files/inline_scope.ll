; One statement of inline PTX sees the registers that another declares.

target triple = "nvptx64-nvidia-cuda"

; interpreter: refuses inline assembly
; run: @choose(0) == 1
; run: @choose(5) == 2
define i32 @choose(i32 %a) {
  call void asm sideeffect ".reg .pred is_zero;", ""()
  call void asm sideeffect "setp.eq.u32 is_zero, $0, 0;", "r"(i32 %a)
  %chosen = call i32 asm sideeffect "selp.u32 $0, 1, 2, is_zero;", "=r"()
  ret i32 %chosen
}
