target triple = "riscv32"

define void @swap(ptr %cell) {
  call void asm sideeffect "amoswap.w zero, zero, ($0)", "r"(ptr %cell) ; error: no instruction `amoswap.w`
  ret void
}
