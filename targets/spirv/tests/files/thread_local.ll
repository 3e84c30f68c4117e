; Each function is passed the block that holds its thread's variables.

target triple = "spirv64-unknown-unknown"

@count = thread_local global i32 5
@wide = thread_local global i64 7

; run: @next() == 13
define i32 @next() {
  %count = load i32, ptr @count
  %more = add i32 %count, 1
  store i32 %more, ptr @count
  %again = load volatile i32, ptr @count
  %other = load i32, ptr @wide
  %sum = add i32 %again, %other
  ret i32 %sum
}

define spir_kernel void @store(ptr addrspace(1) %out) {
  %sum = call i32 @next()
  store i32 %sum, ptr addrspace(1) %out
  ret void
}
