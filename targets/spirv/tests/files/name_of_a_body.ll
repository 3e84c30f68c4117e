; A kernel that gets an entry point of its own is renamed, and the module may have that name already.
target triple = "spirv64"

; stop-after: prepare
; check: define internal spir_func void @0(
; check: define spir_func void @flag.body(
define spir_kernel void @flag(i1 %set) {
  call spir_func void @flag.body()
  ret void
}

define spir_func void @flag.body() {
  ret void
}
