; A thread's place as a call, as a variable and as LLVM's intrinsic, and other built-ins in `__spirv_` form.
; emits: BuiltIn GlobalInvocationId
; emits: BuiltIn WorkgroupSize
; emits: BuiltIn LocalInvocationId
; emits: FPRoundingMode RTP
; emits: SaturatedConversion
; emits: OpGenericCastToPtrExplicit % % CrossWorkgroup
; emits: OpExtInst % % u_mad_sat
; emits: OpAtomicUMax
; emits: OpControlBarrier
; emits-no: OpFunctionCall

target triple = "spirv64-unknown-unknown"

@__spirv_BuiltInWorkgroupSize = external addrspace(1) constant <3 x i64>

declare spir_func i64 @_Z33__spirv_BuiltInGlobalInvocationIdi(i32)
declare i64 @llvm.spv.thread.id.in.group.i64(i32)
declare ptr addrspace(1) @llvm.spv.generic.cast.to.ptr.explicit.p1(ptr addrspace(4))
declare spir_func i32 @_Z33__spirv_ConvertFToU_Ruint_sat_rtpf(float)
declare spir_func i32 @_Z21__spirv_ocl_u_mad_satjjj(i32, i32, i32)
declare spir_func i32 @_Z18__spirv_AtomicUMaxPU3AS1jiij(ptr addrspace(1), i32, i32, i32)
declare spir_func <2 x float> @__spirv_ocl_frexp(<2 x float>, ptr addrspace(1))
declare spir_func i32 @__spirv_AtomicIAdd(ptr addrspace(1), i32, i32, i32)
declare spir_func void @_Z22__spirv_ControlBarrieriii(i32, i32, i32)

define spir_kernel void @greatest(ptr addrspace(1) %out, float %x) {
  %id = call spir_func i64 @_Z33__spirv_BuiltInGlobalInvocationIdi(i32 0)
  %size = load i64, ptr addrspace(1) getelementptr (i8, ptr addrspace(1) @__spirv_BuiltInWorkgroupSize, i64 8)
  %lane = call i64 @llvm.spv.thread.id.in.group.i64(i32 2)
  %row = mul i64 %id, %size
  %index = add i64 %row, %lane
  %generic = addrspacecast ptr addrspace(1) %out to ptr addrspace(4)
  %global = call ptr addrspace(1) @llvm.spv.generic.cast.to.ptr.explicit.p1(ptr addrspace(4) %generic)
  %place = getelementptr i32, ptr addrspace(1) %global, i64 %index
  %whole = call spir_func i32 @_Z33__spirv_ConvertFToU_Ruint_sat_rtpf(float %x)
  %value = call spir_func i32 @_Z21__spirv_ocl_u_mad_satjjj(i32 %whole, i32 %whole, i32 1)
  %old = call spir_func i32 @_Z18__spirv_AtomicUMaxPU3AS1jiij(ptr addrspace(1) %place, i32 1, i32 0, i32 %value)
  call spir_func void @_Z22__spirv_ControlBarrieriii(i32 2, i32 2, i32 272)
  ret void
}

; A name that is not mangled doesn't tell what a pointer points to.
define spir_func void @plain(ptr addrspace(1) %out, <2 x float> %x) {
  %fraction = call spir_func <2 x float> @__spirv_ocl_frexp(<2 x float> %x, ptr addrspace(1) %out)
  %old = call spir_func i32 @__spirv_AtomicIAdd(ptr addrspace(1) %out, i32 1, i32 0, i32 1)
  ret void
}
