; A pointer within what is loaded from global memory can't be a private one.
; emits: OpTypePointer Generic

target triple = "spirv64-unknown-unknown"

define spir_kernel void @first(ptr addrspace(1) %place) {
  %slice = load { ptr, i64 }, ptr addrspace(1) %place
  %start = extractvalue { ptr, i64 } %slice, 0
  store i32 1, ptr %start
  ret void
}
