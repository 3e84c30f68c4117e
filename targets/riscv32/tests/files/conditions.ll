; A branch compares by itself, and a `select` is a branch over one instruction.
target triple = "riscv32"

; run: @smaller(-1, 2) == -1
; run: @smaller(3, 2) == 2
; riscv32: no slt
define i32 @smaller(i32 %a, i32 %b) {
  %less = icmp slt i32 %a, %b
  %result = select i1 %less, i32 %a, i32 %b
  ret i32 %result
}

; Four registers are more than one instruction names.
; run: @choose(1, -1, 10, 20) == 10
; run: @choose(-1, 1, 10, 20) == 20
; run: @choose(1, 1, 10, 20) == 10
define i32 @choose(i32 %a, i32 %b, i32 %yes, i32 %no) {
  %at_most = icmp ule i32 %a, %b
  %result = select i1 %at_most, i32 %yes, i32 %no
  ret i32 %result
}

; run: @clamp(-5) == 0
; run: @clamp(5) == 5
; riscv32: at most 3 instructions
define i32 @clamp(i32 %n) {
  %positive = icmp sgt i32 %n, -1
  %result = select i1 %positive, i32 %n, i32 0
  ret i32 %result
}
