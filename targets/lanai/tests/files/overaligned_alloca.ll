; Right value: f() = 0 at every stack depth.
; llc-22 never realigns the stack, so an alloca aligned to more than 8 is misplaced,
; although the code it emits assumes the alignment (`or` in place of `add`).
; run: @main() == 0
target datalayout = "E-m:e-p:32:32-i64:64-a:0:32-n32-S64"
target triple = "lanai"

@seen = global ptr null

define i32 @f() noinline {
  %slot = alloca i32, align 64
  store volatile ptr %slot, ptr @seen
  %address = load volatile i32, ptr @seen
  %low = and i32 %address, 63
  ret i32 %low
}

define i32 @deeper() noinline {
  %v = call i32 @f()
  ret i32 %v
}

define i32 @main() {
  %a = call i32 @f()
  %b = call i32 @deeper()
  %both = or i32 %a, %b
  ret i32 %both
}
