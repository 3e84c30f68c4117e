; A register that the program keeps for itself is not silently used.

target triple = "riscv32-unknown-unknown-elf"

define void @keeps() "target-features"="+m,+reserve-x4,+reserve-x9" { ; error: `s1`
  ret void
}
