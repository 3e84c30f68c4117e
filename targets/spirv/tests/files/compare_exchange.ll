; What was expected is written back only after a failure.
; emits: OpAtomicCompareExchange
; emits: OpBranchConditional
; emits: OpStore
; emits: OpLabel

target triple = "spirv64-unknown-unknown"

declare spir_func i1 @_Z30atomic_compare_exchange_strongPU3AS4VU7_AtomiciPU3AS4ii(ptr addrspace(4), ptr addrspace(4), i32)

define spir_kernel void @push(ptr addrspace(1) %head, ptr addrspace(1) %link) {
  %object = addrspacecast ptr addrspace(1) %head to ptr addrspace(4)
  %expected = addrspacecast ptr addrspace(1) %link to ptr addrspace(4)
  call spir_func i1 @_Z30atomic_compare_exchange_strongPU3AS4VU7_AtomiciPU3AS4ii(ptr addrspace(4) %object, ptr addrspace(4) %expected, i32 5)
  ret void
}
