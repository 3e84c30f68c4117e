; Right value: f(0, 0, 0, 5) = 0.
; llc-22 turns the select into a conditional `or`, then takes the flags for "v == 0" from
; that `or` (`or.f.ne`), so %d is never tested. The result is wrong whether an instruction
; whose condition fails keeps the old flags or sets them from its discarded result.
; run: @main() == 0
target datalayout = "E-m:e-p:32:32-i64:64-a:0:32-n32-S64"
target triple = "lanai"

define i32 @f(i32 inreg %a, i32 inreg %b, i32 inreg %c, i32 inreg %d) noinline {
  %take = icmp ne i32 %c, 0
  %or = or i32 %a, %b
  %v = select i1 %take, i32 %or, i32 %d
  %zero = icmp eq i32 %v, 0
  %r = zext i1 %zero to i32
  ret i32 %r
}

define i32 @main() {
  %got = call i32 @f(i32 inreg 0, i32 inreg 0, i32 inreg 0, i32 inreg 5)
  %bad = icmp ne i32 %got, 0
  %status = zext i1 %bad to i32
  ret i32 %status
}
