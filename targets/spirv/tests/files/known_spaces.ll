; A pointer that is cast to the generic space stays in its own for the uses that can take it.
; emits: OpAtomicIAdd
; emits-no: Generic

target triple = "spirv64-unknown-unknown"

declare spir_func i32 @_Z16atomic_fetch_addPU3AS4VU7_Atomicii(ptr addrspace(4), i32)

define spir_kernel void @count(ptr addrspace(1) %counts, ptr addrspace(3) %indices) {
  %generic = addrspacecast ptr addrspace(1) %counts to ptr addrspace(4)
  %shared = addrspacecast ptr addrspace(3) %indices to ptr addrspace(4)
  %index = load i32, ptr addrspace(4) %shared
  %place = getelementptr i32, ptr addrspace(4) %generic, i32 %index
  %old = call spir_func i32 @_Z16atomic_fetch_addPU3AS4VU7_Atomicii(ptr addrspace(4) %place, i32 1)
  ret void
}
