; Two ways end alike, in the last move of a cycle and a call. A far jump between them would lose that move's `t0`.
; interpreter: refuses assembly
target triple = "riscv32"

define i32 @digits(i32 %a, i32 %b, i32 %c) noinline {
  %hundreds = mul i32 %a, 100
  %tens = mul i32 %b, 10
  %both = add i32 %hundreds, %tens
  %all = add i32 %both, %c
  ret i32 %all
}

; run: @permute(1, 2, 3, 1) == 213
; run: @permute(1, 2, 3, 2) == 312
define i32 @permute(i32 %a, i32 %b, i32 %c, i32 %way) noinline {
entry:
  switch i32 %way, label %out [ i32 1, label %swap  i32 2, label %rotate ], !prof !0
swap:
  call void asm sideeffect ".fill 135000, 4, 0x13", ""()
  call void asm sideeffect ".fill 135000, 4, 0x13", ""()
  %swapped = tail call i32 @digits(i32 %b, i32 %a, i32 %c)
  ret i32 %swapped
rotate:
  call void asm sideeffect ".fill 135000, 4, 0x13", ""()
  call void asm sideeffect ".fill 135000, 4, 0x13", ""()
  %rotated = tail call i32 @digits(i32 %c, i32 %a, i32 %b)
  ret i32 %rotated
out:
  ret i32 0
}

!0 = !{!"branch_weights", i32 1000, i32 2, i32 1}
