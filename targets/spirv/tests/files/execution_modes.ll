; A kernel's metadata, and the modes that are listed by number.
; emits: Version: 1.1
; emits: OpExecutionMode % LocalSize 8 4 1
; emits: OpExecutionMode % LocalSizeHint 2 2 2
; emits: OpExecutionMode % VecTypeHint 262149
; emits: OpExecutionMode % ContractionOff
; emits: OpExecutionMode % SubgroupSize 16
; emits: OpExecutionMode % SubgroupsPerWorkgroup 2
; emits: OpString "kernel_arg_type.scale.float*,"
; emits: OpSource OpenCL_C 200000
; emits: OpName % "values"

target triple = "spirv64-unknown-unknown"

define internal spir_func float @square(float %x) {
  %product = fmul float %x, %x
  ret float %product
}

define spir_kernel void @scale(ptr addrspace(1) %values) !reqd_work_group_size !0 !work_group_size_hint !1 !vec_type_hint !2 !intel_reqd_sub_group_size !3 !kernel_arg_type !4 !kernel_arg_name !5 {
  %value = load float, ptr addrspace(1) %values
  %squared = call spir_func float @square(float %value)
  store float %squared, ptr addrspace(1) %values
  ret void
}

!spirv.ExecutionMode = !{!6}
!opencl.ocl.version = !{!7}

!0 = !{i32 8, i32 4, i32 1}
!1 = !{i32 2, i32 2, i32 2}
!2 = !{<4 x float> poison, i32 0}
!3 = !{i32 16}
!4 = !{!"float*"}
!5 = !{!"values"}
!6 = !{ptr @scale, i32 36, i32 2}
!7 = !{i32 2, i32 0}
