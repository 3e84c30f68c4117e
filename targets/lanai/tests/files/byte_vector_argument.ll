; Right value: f(<1, 2, 3, 4>) = 2.
; Each lane arrives in its own stack word, but llc-22 reuses those words as the alloca's
; storage without packing the lanes.
; run: @main() == 0
target datalayout = "E-m:e-p:32:32-i64:64-a:0:32-n32-S64"
target triple = "lanai"

define i32 @f(<4 x i8> %v) noinline {
  %slot = alloca <4 x i8>, align 4
  store <4 x i8> %v, ptr %slot
  %p = getelementptr i8, ptr %slot, i32 1
  %lane = load volatile i8, ptr %p
  %wide = zext i8 %lane to i32
  ret i32 %wide
}

define i32 @main() {
  %got = call i32 @f(<4 x i8> <i8 1, i8 2, i8 3, i8 4>)
  %bad = icmp ne i32 %got, 2
  %status = zext i1 %bad to i32
  ret i32 %status
}
