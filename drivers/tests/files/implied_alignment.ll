; A variable of more than 16 bytes that names no alignment is aligned to 16, which `opt` counts on.

@before = global i8 0
@large = global [17 x i8] zeroinitializer

; run: @misalignment() == 0
define i32 @misalignment() {
  store volatile i8 1, ptr @before
  %address = ptrtoint ptr @large to i32
  %low = and i32 %address, 15
  ret i32 %low
}
