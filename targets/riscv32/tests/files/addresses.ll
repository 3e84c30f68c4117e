; The low bits of an address go into the access.
target triple = "riscv32"

@table = global [2000 x i32] zeroinitializer
@word = global i32 7

; run: @read_word() == 7
; riscv32: at most 3 instructions
; riscv32: has %lo(word)(
define i32 @read_word() {
  %n = load i32, ptr @word
  ret i32 %n
}

define void @store_far(ptr %base, i32 %n) noinline {
  %place = getelementptr i8, ptr %base, i32 6144
  store i32 %n, ptr %place
  ret void
}

; run: @through_index(1536, 9) == 9
define i32 @through_index(i32 %index, i32 %n) {
  call void @store_far(ptr @table, i32 %n)
  %place = getelementptr i32, ptr @table, i32 %index
  %result = load i32, ptr %place
  ret i32 %result
}
