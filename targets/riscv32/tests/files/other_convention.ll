; Other compilers' callers would count on more registers than this keeps.

target triple = "riscv32-unknown-unknown-elf"

define preserve_mostcc void @rare() { ; error: conventions
  ret void
}
