; A kernel that is called, or whose parameters no runtime can set, gets an entry point that calls it.
; emits: OpEntryPoint Kernel % "outer"
; emits: OpEntryPoint Kernel % "odd"
; emits: OpEntryPoint Kernel % "inner"
; emits: FuncParamAttr ByVal

target triple = "spirv64-unknown-unknown"

%job = type { ptr addrspace(1), i16, [3 x i32] }

define spir_kernel void @inner(ptr addrspace(1) %out, i32 %value) {
  store i32 %value, ptr addrspace(1) %out
  ret void
}

define spir_kernel void @outer(ptr byval(%job) align 8 %job, i32 %index) {
  %out = load ptr addrspace(1), ptr %job
  %place = getelementptr %job, ptr %job, i32 0, i32 2, i32 %index
  %value = load i32, ptr %place
  call spir_kernel void @inner(ptr addrspace(1) %out, i32 %value)
  ret void
}

define spir_kernel void @odd(ptr addrspace(1) %out, i1 %flag, i128 %wide, { i8, float } %pair) {
  %chosen = select i1 %flag, i128 %wide, i128 0
  store i128 %chosen, ptr addrspace(1) %out
  ret void
}
