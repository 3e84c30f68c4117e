; Code that must keep every register is refused.

target triple = "riscv32-unknown-unknown-elf"

define void @handler() "interrupt"="machine" { ; error: interrupt
  ret void
}
