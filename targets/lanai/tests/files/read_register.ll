; A reserved register can be read by name.
; interpreter: refuses read_register
; run: @outcome() == 7
target triple = "lanai"

define i32 @outcome() {
  %v = call i32 @llvm.read_register.i32(metadata !0)
  %c = icmp ne i32 %v, 0
  %z = select i1 %c, i32 7, i32 0
  ret i32 %z
}
!0 = !{!"sp"}
