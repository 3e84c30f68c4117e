; A length of type `i1` is a number.
; emits: OpSelect
; emits: OpCopyMemorySized

target triple = "spirv64-unknown-unknown"

define spir_func void @copy(ptr addrspace(1) %to, ptr addrspace(2) %from, i1 %length) {
  call void @llvm.memcpy.p1.p2.i1(ptr addrspace(1) %to, ptr addrspace(2) %from, i1 %length, i1 false)
  ret void
}
