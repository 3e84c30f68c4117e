; An allowed extension is declared if it is used, and only then.
; feature: SPV_EXT_shader_atomic_float_add
; feature: SPV_INTEL_subgroups
; emits: OpCapability AtomicFloat32AddEXT
; emits: OpExtension "SPV_EXT_shader_atomic_float_add"
; emits: OpAtomicFAddEXT
; emits-no: SPV_INTEL_subgroups

target triple = "spirv64-unknown-unknown"

@sum = addrspace(1) global float 1.5

; run: @add(2.0) == 3.5
define float @add(float %x) {
  %old = atomicrmw fadd ptr addrspace(1) @sum, float %x syncscope("device") monotonic
  %new = load float, ptr addrspace(1) @sum
  ret float %new
}
