; Operands in registers, memory and the text itself; clobbers; labels; and the module's own assembly.
; interpreter: refuses assembly
target triple = "lanai"

module asm "forty_two: ld 0[%sp], %pc"
module asm "  mov 42, %rv"
module asm "  add %sp, 4, %sp"

; run: @sum_and_difference(10, 3) == 1307
define fastcc i32 @sum_and_difference(i32 %a, i32 %b) {
  %both = call { i32, i32 } asm "sub $0, $2, $1\0Aadd $0, $2, $0\0Amov -1, %r6", "=r,=&r,r,0,~{r6}"(i32 %b, i32 %a)
  %sum = extractvalue { i32, i32 } %both, 0
  %difference = extractvalue { i32, i32 } %both, 1
  %hundreds = mul i32 %sum, 100
  %result = add i32 %hundreds, %difference
  ret i32 %result
}

@"a cell" = private global i32 5

; run: @through_memory() == 12
define i32 @through_memory() {
  %p = call ptr asm "mov hi($1), $0\0Aor $0, lo($1), $0", "=r,i"(ptr @"a cell")
  call void asm sideeffect "ld $0, %r9\0Aadd %r9, $1, %r9\0Ast %r9, $0", "=*m,I,~{r9}"(ptr elementtype(i32) %p, i32 7)
  %n = load i32, ptr @"a cell"
  ret i32 %n
}

; run: @sign(-5) == 2
; run: @sign(5) == 1
define fastcc i32 @sign(i32 %n) {
entry:
  callbr void asm "sub.f $0, 0, %r0\0Abmi ${1:l}\0Anop", "r,!i"(i32 %n) to label %plus [label %minus]
plus:
  ret i32 1
minus:
  ret i32 2
}

declare i32 @forty_two()

; run: @from_module() == 42
define i32 @from_module() {
  %n = call i32 @forty_two()
  ret i32 %n
}

; An output in memory that an input is tied to passes through a register.
; run: @tied_to_memory(40, 4294967298) == 4294967340
define i64 @tied_to_memory(i8 %small, i64 %wide) {
  %byte = alloca i8
  %pair = alloca i64
  call void asm "add $2, 2, $0", "=*imr,=*imr,0,1"(ptr elementtype(i8) %byte, ptr elementtype(i64) %pair, i8 %small, i64 %wide)
  %first = load i8, ptr %byte
  %second = load i64, ptr %pair
  %widened = zext i8 %first to i64
  %sum = add i64 %widened, %second
  ret i64 %sum
}

; run: @high_word() == 1
define i32 @high_word() {
  %high = call i32 asm "mov ($1 >> 32), $0", "=r,i"(i64 4886718345)
  ret i32 %high
}

; run: @upper_case(5) == 5
define fastcc i32 @upper_case(i32 %n) {
  call void asm sideeffect "mov 0, %r6", "~{R6}"()
  ret i32 %n
}

; run: @very_wide() == -5
define i32 @very_wide() {
  %n = call i32 asm "mov $1, $0", "=r,i"(i128 -5)
  ret i32 %n
}
