; It needs no pointers to functions.

target triple = "spirv64-unknown-unknown"

; run: @guarded(false) == 7
define i32 @guarded(i1 %never) {
entry:
  br i1 %never, label %dead, label %alive
dead:
  call void null()
  %lost = call i32 undef()
  ret i32 %lost
alive:
  ret i32 7
}
