; Predication, and arithmetic that sets and uses the flags.
target triple = "lanai"

; run: @add_if(5, 7, 1) == 12
; run: @add_if(5, 7, 0) == 5
; lanai: has add.ne
; lanai: no sel
define fastcc i32 @add_if(i32 %a, i32 %b, i32 %c) {
  %wanted = icmp ne i32 %c, 0
  %sum = add i32 %a, %b
  %chosen = select i1 %wanted, i32 %sum, i32 %a
  ret i32 %chosen
}

; run: @add64(4294967295, 1) == 4294967296
; lanai: has addc
; lanai: at most 4 instructions
define fastcc i64 @add64(i64 %a, i64 %b) {
  %sum = add i64 %a, %b
  ret i64 %sum
}

; run: @less64(-1, 0) == true
; run: @less64(4294967296, 4294967295) == false
; lanai: has subb.f
define fastcc i1 @less64(i64 %a, i64 %b) {
  %less = icmp slt i64 %a, %b
  ret i1 %less
}

; run: @share_a_bit(12, 4) == 1
; run: @share_a_bit(12, 3) == 0
; lanai: has and.f
; lanai: no sub.f
define fastcc i32 @share_a_bit(i32 %a, i32 %b) {
  %both = and i32 %a, %b
  %any = icmp ne i32 %both, 0
  %wide = zext i1 %any to i32
  ret i32 %wide
}
