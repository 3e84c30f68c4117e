; A caller keeps values in the registers that the module's own functions leave alone.
target triple = "lanai"

; run: @twice_removed(3, 40) == 89
; lanai: no [%sp]
define void @caller_has_no_spills(ptr inreg %place, i32 inreg %kept) {
  %first = call fastcc i32 @middle(i32 %kept)
  %sum = add i32 %first, %kept
  store i32 %sum, ptr %place
  tail call fastcc i32 @leaf(i32 %sum)
  ret void
}

define i32 @twice_removed(i32 inreg %n, i32 inreg %kept) {
  %first = call fastcc i32 @middle(i32 %n)
  %second = call fastcc i32 @replaceable(i32 %kept)
  %sum = add i32 %first, %second
  %all = add i32 %sum, %kept
  ret i32 %all
}

define internal fastcc i32 @middle(i32 %n) norecurse noinline {
  %next = add i32 %n, 1
  %result = tail call fastcc i32 @leaf(i32 %next)
  ret i32 %result
}

define internal fastcc i32 @leaf(i32 %n) norecurse noinline {
  %twice = shl i32 %n, 1
  ret i32 %twice
}

; The linker may take another definition, which may overwrite anything.
; lanai: has st
; lanai: has 0[%sp]
define i32 @caller_of_weak(i32 inreg %kept) {
  %result = call fastcc i32 @replaceable(i32 1)
  %sum = add i32 %result, %kept
  ret i32 %sum
}

define weak fastcc i32 @replaceable(i32 %n) norecurse noinline {
  %next = add i32 %n, 1
  ret i32 %next
}
