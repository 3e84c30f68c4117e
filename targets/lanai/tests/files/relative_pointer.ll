; Right value: f() = 7.
; Lanai has no pc-relative relocation. For a difference of symbols in two sections llc-22
; reports nothing and writes an absolute R_LANAI_32, dropping the subtraction.
; run: @main() == 0
target datalayout = "E-m:e-p:32:32-i64:64-a:0:32-n32-S64"
target triple = "lanai"

@target = global i32 7
@offset = constant i32 sub (i32 ptrtoint (ptr @target to i32), i32 ptrtoint (ptr @offset to i32))

define i32 @f() noinline {
  %distance = load volatile i32, ptr @offset
  %address = add i32 %distance, ptrtoint (ptr @offset to i32)
  %p = inttoptr i32 %address to ptr
  %v = load i32, ptr %p
  ret i32 %v
}

define i32 @main() {
  %got = call i32 @f()
  %bad = icmp ne i32 %got, 7
  %status = zext i1 %bad to i32
  ret i32 %status
}
