; Memory from `alloca` is aligned to 16 at every depth, though the IR asks for only 8.
; interpreter: refuses assembly
target triple = "lanai"

; run: @misalignments(5, 17) == 0
define i32 @misalignments(i32 %depth, i32 %size) {
entry:
  %small = alloca i32
  %fixed = alloca [20 x i8], align 8
  %sized = alloca i8, i32 %size, align 8
  store volatile i32 0, ptr %small
  %both = call i32 asm "or $1, $2, $0", "=r,r,r"(ptr %fixed, ptr %sized)
  %own = and i32 %both, 15
  %last = icmp eq i32 %depth, 0
  br i1 %last, label %out, label %deeper
deeper:
  %less = sub i32 %depth, 1
  %larger = add i32 %size, 7
  %inner = call i32 @misalignments(i32 %less, i32 %larger)
  %all = or i32 %own, %inner
  ret i32 %all
out:
  ret i32 %own
}
