; What can do without an extension does.
; emits: OpAtomicCompareExchange
; emits-no: OpExtension

target triple = "spirv64-unknown-unknown"

@sum = addrspace(1) global float 1.5

; run: @add(2.0) == 3.5
define float @add(float %x) {
  %old = atomicrmw fadd ptr addrspace(1) @sum, float %x syncscope("device") monotonic
  %new = load float, ptr addrspace(1) @sum
  ret float %new
}
