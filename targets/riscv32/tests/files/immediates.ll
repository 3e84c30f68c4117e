; Numbers at the edges of a 12-bit immediate, and masks that two shifts replace.
target triple = "riscv32"

; run: @lowest(1) == -2047
; riscv32: at most 2 instructions
define i32 @lowest(i32 %n) {
  %sum = sub i32 %n, 2048
  ret i32 %sum
}

; run: @past_highest(1) == 2049
define i32 @past_highest(i32 %n) {
  %sum = sub i32 %n, -2048
  ret i32 %sum
}

; The low part is negative, so the high part is one more.
; run: @borrowing() == 305420287
; riscv32: at most 3 instructions
define i32 @borrowing() {
  ret i32 305420287
}

; An unsigned comparison extends its immediate's sign too.
; run: @below(-3) == true
; run: @below(-2) == false
; riscv32: at most 2 instructions
define i1 @below(i32 %n) {
  %less = icmp ult i32 %n, -2
  ret i1 %less
}

; run: @field(305419896) == 13398
; riscv32: at most 3 instructions
define i32 @field(i32 %n) {
  %shifted = lshr i32 %n, 8
  %bits = and i32 %shifted, 65535
  ret i32 %bits
}

; run: @scaled_half(305419896) == 88544
; riscv32: at most 3 instructions
define i32 @scaled_half(i32 %n) {
  %half = and i32 %n, 65535
  %scaled = shl i32 %half, 2
  ret i32 %scaled
}
