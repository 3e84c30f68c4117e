; `#pragma clang section` names a section for each sort of variable.
target triple = "lanai"

; emits: my_data
@filled = global i32 4 #0
; emits: my_zeros
@empty = global i32 0 #0
; emits: my_constants
@fixed = constant i32 4 #0

attributes #0 = { "data-section"="my_data" "bss-section"="my_zeros" "rodata-section"="my_constants" }
