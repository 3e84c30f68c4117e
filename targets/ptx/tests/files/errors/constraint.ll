; A constraint of another target.

target triple = "nvptx64-nvidia-cuda"

define void @foreign(i32 %n) {
  call void asm sideeffect "// $0", "x"(i32 %n) ; error: PTX has no constraint "x"
  ret void
}
