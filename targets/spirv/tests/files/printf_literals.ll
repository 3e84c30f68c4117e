; String literals of other front ends than OpenCL C's are copied to constant memory.
; emits: OpVariable % UniformConstant
; emits: OpVariable % UniformConstant
; emits: OpExtInst % % printf
; emits-no: OpExtension

target triple = "spirv64-unknown-unknown"

@format = private constant [7 x i8] c"%s %d\0A\00"
@word = private addrspace(1) constant [3 x i8] c"at\00"

declare i32 @printf(ptr, ...)

define spir_kernel void @tell(i32 %n) {
  %status = call i32 (ptr, ...) @printf(ptr @format, ptr addrspacecast (ptr addrspace(1) @word to ptr), i32 %n)
  ret void
}
