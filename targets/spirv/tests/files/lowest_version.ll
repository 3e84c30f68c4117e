; A plain kernel needs version 1.0, and only the capabilities of its own types.
; emits: Version: 1.0
; emits: OpMemoryModel Physical32 OpenCL
; emits-no: Int64
; emits-no: Float64
; emits-no: GenericPointer
; emits-no: OpExtension
; emits-no: NoSignedWrap

target triple = "spir-unknown-unknown"

define spir_kernel void @twice(ptr addrspace(1) %out, i32 %n) {
  %sum = add nsw i32 %n, %n
  store i32 %sum, ptr addrspace(1) %out
  ret void
}
