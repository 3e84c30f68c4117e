; A pointer that is loaded atomically from global memory can't be a private one.
; emits: OpTypePointer Generic

target triple = "spirv64-unknown-unknown"

define spir_kernel void @first(ptr addrspace(1) %place) {
  %start = load atomic ptr, ptr addrspace(1) %place acquire, align 8
  store i32 1, ptr %start
  ret void
}
