; A write to a reserved register must not fill a delay slot that the other way runs too.
; interpreter: refuses llvm.write_register
; run: @main() == 7
target triple = "lanai"
@g = global i32 0
define void @maybe(i32 inreg %c, i32 inreg %v, ptr inreg %p) noinline {
  %t = icmp eq i32 %c, 0
  br i1 %t, label %set, label %skip
set:
  call void @llvm.write_register.i32(metadata !0, i32 %v)
  store volatile i32 %v, ptr %p
  store volatile i32 %v, ptr %p
  store volatile i32 %v, ptr %p
  ret void
skip:
  ret void
}
define i32 @main() {
  call void @llvm.write_register.i32(metadata !0, i32 7)
  call void @maybe(i32 inreg 1, i32 inreg 99, ptr inreg @g)
  %r = call i32 @llvm.read_volatile_register.i32(metadata !0)
  ret i32 %r
}
!0 = !{!"rr1"}
