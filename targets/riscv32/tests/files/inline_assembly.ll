; Constraints, modifiers and labels.
; interpreter: refuses assembly
target triple = "riscv32"

; run: @modifiers(5) == 12
define i32 @modifiers(i32 %n) {
  %sum = call i32 asm "add${2:i} $0, $1, $2; add $0, $0, ${3:z}", "=&r,r,I,J"(i32 %n, i32 7, i32 0)
  ret i32 %sum
}

; run: @through_memory(9) == 9
define i32 @through_memory(i32 %n) {
  %cell = alloca i32
  call void asm sideeffect "sw $1, $0", "=*m,{s2}"(ptr elementtype(i32) %cell, i32 %n)
  %back = load i32, ptr %cell
  ret i32 %back
}

; run: @sign(-5) == 2
; run: @sign(5) == 1
define i32 @sign(i32 %n) {
entry:
  callbr void asm "bltz $0, ${1:l}", "r,!i"(i32 %n) to label %plus [label %minus]
plus:
  ret i32 1
minus:
  ret i32 2
}

; `t0` is the allocator's own, so a move leads into it and out of it.
; run: @in_scratch(40) == 42
define i32 @in_scratch(i32 %n) {
  %sum = call i32 asm "addi t0, t0, 2", "={t0},0,{a3},{a3}"(i32 %n, i32 %n, i32 %n)
  ret i32 %sum
}

; riscv32: no sp
define i32 @bare() naked {
  call void asm sideeffect "li a0, 7; ret", "~{s1}"()
  unreachable
}
