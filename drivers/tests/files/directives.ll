; Each kind of value that a `run` directive can pass and compare.

; run: @twice(21) == 42
; run: @twice(-1) == -2
; lanai: at most 8 instructions
; lanai: no __mulsi3
define i32 @twice(i32 %n) {
  %sum = add i32 %n, %n
  ret i32 %sum
}

; run: @negate(0.0) == -0.0
define fastcc double @negate(double %x) {
  %negated = fneg double %x
  ret double %negated
}

; run: @add(<i16 1, i16 -1>, <i16 2, i16 1>) == <i16 3, i16 0>
define <2 x i16> @add(<2 x i16> %a, <2 x i16> %b) {
  %sum = add <2 x i16> %a, %b
  ret <2 x i16> %sum
}

@first = global i8 0

; run: @choose(true, @first) == @first
; run: @choose(false, @first) == null
define ptr @choose(i1 %wanted, ptr %pointer) {
  %chosen = select i1 %wanted, ptr %pointer, ptr null
  ret ptr %chosen
}
