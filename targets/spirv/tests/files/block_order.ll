; A block stands after those that dominate it, and one that nothing reaches is left out, of phis too.
; emits: OpIAdd
; emits: OpIMul
; emits-no: OpISub

target triple = "spirv64-unknown-unknown"

; run: @late(4) == 25
define i32 @late(i32 %n) {
entry:
  br label %first
second:
  %from = phi i32 [ %sum, %first ], [ %difference, %never ]
  %square = mul i32 %from, %from
  ret i32 %square
never:
  %difference = sub i32 %n, 1
  br label %second
first:
  %sum = add i32 %n, 1
  br label %second
}
