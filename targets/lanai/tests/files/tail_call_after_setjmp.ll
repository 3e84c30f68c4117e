; A function that calls `setjmp` keeps its frame, which `longjmp` comes back to.
; run: @main() == 42

target triple = "lanai"

@place = global [64 x i32] zeroinitializer, align 8
declare i32 @setjmp(ptr inreg) returns_twice
declare void @longjmp(ptr inreg, i32 inreg) noreturn
define i32 @leave() noinline {
  %junk = alloca [3 x i32]
  call void @llvm.memset.p0.i32(ptr %junk, i8 1, i32 12, i1 true)
  call void @longjmp(ptr inreg @place, i32 inreg 1)
  unreachable
}
define i32 @try(i32 inreg %kept) noinline {
  %again = call i32 @setjmp(ptr inreg @place) returns_twice
  %first = icmp eq i32 %again, 0
  br i1 %first, label %go, label %back
go:
  %r = tail call i32 @leave()
  ret i32 %r
back:
  ret i32 %kept
}
define i32 @main() {
  %r = call i32 @try(i32 inreg 42)
  ret i32 %r
}
