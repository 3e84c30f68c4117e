; SPIR-V forbids it even where it never runs.

target triple = "spirv64-unknown-unknown"

define spir_func void @spoil(ptr addrspace(2) %fixed) {
  store i32 2, ptr addrspace(2) %fixed ; error: constant memory can't be written
  ret void
}
