; Where ilp32 puts arguments, seen from callees in assembly.
; interpreter: refuses @last_register_and_stack
target triple = "riscv32"

module asm "last_register_and_stack: mv a0, a7; lw a1, 0(sp); ret"
module asm "aligned_on_stack: lw a0, 8(sp); lw a1, 12(sp); ret"
module asm "even_pair: mv a0, a2; mv a1, a3; ret"
module asm "by_reference: lw a0, 12(a0); ret"

declare i64 @last_register_and_stack(i32, i32, i32, i32, i32, i32, i32, i64)
declare i64 @aligned_on_stack(i64, i64, i64, i64, i32, i64)
declare i64 @even_pair(i32, ...)
declare i32 @by_reference(i128)

; run: @split(4294967298) == 4294967298
define i64 @split(i64 %n) {
  %back = call i64 @last_register_and_stack(i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i64 %n)
  ret i64 %back
}

; run: @on_stack(4294967298) == 4294967298
define i64 @on_stack(i64 %n) {
  %back = call i64 @aligned_on_stack(i64 0, i64 0, i64 0, i64 0, i32 0, i64 %n)
  ret i64 %back
}

; run: @unnamed(4294967298) == 4294967298
define i64 @unnamed(i64 %n) {
  %back = call i64 (i32, ...) @even_pair(i32 0, i64 %n)
  ret i64 %back
}

; run: @wide(-1) == -1
; run: @wide(1) == 0
define i32 @wide(i128 %n) {
  %top = call i32 @by_reference(i128 %n)
  ret i32 %top
}

; A static chain comes in `t2`, and takes no argument's place.
; riscv32: has t2
; riscv32: no a1
define i32 @chained(ptr nest %chain, i32 %n) {
  %start = ptrtoint ptr %chain to i32
  %sum = sub i32 %n, %start
  ret i32 %sum
}
