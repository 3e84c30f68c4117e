; A program's own overloads of a built-in's name are imports.
; emits: "_Z3minil" Import
; emits: "_Z6lengthPU3AS1f" Import
; emits-no: OpExtInst %

target triple = "spirv64-unknown-unknown"

declare spir_func i64 @_Z3minil(i32, i64)
declare spir_func float @_Z6lengthPU3AS1f(ptr addrspace(1))

define spir_func float @both(ptr addrspace(1) %out) {
  %least = call spir_func i64 @_Z3minil(i32 1, i64 5)
  store i64 %least, ptr addrspace(1) %out
  %length = call spir_func float @_Z6lengthPU3AS1f(ptr addrspace(1) %out)
  ret float %length
}
