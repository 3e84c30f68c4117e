; A pointer within a kernel's argument can't be a private one.
; emits: OpTypePointer Generic

target triple = "spirv64-unknown-unknown"

define spir_kernel void @first({ ptr, i64 } %slice) {
  %start = extractvalue { ptr, i64 } %slice, 0
  store i32 1, ptr %start
  ret void
}
