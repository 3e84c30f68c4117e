; Constant memory is no part of the generic space.

target triple = "spirv64-unknown-unknown"

define spir_func ptr addrspace(4) @widen(ptr addrspace(2) %pointer) {
  %generic = addrspacecast ptr addrspace(2) %pointer to ptr addrspace(4)
  ret ptr addrspace(4) %generic ; error: put the object in global memory
}
