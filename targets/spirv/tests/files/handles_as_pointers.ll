; Before version 17, clang passes images and samplers as pointers. Metadata and uses tell what they are, through
; slots and calls too.
; emits: OpTypeImage % 2D 0 0 0 0 Unknown ReadOnly
; emits: OpTypeImage % 3D 0 0 0 0 Unknown WriteOnly
; emits: OpTypeSampler

target triple = "spir64"

declare spir_func i32 @_Z15get_image_width14ocl_image2d_ro(ptr addrspace(1))

define spir_func i32 @width(ptr addrspace(1) %image) {
  %slot = alloca ptr addrspace(1)
  store ptr addrspace(1) %image, ptr %slot
  %loaded = load ptr addrspace(1), ptr %slot
  %width = call spir_func i32 @_Z15get_image_width14ocl_image2d_ro(ptr addrspace(1) %loaded)
  ret i32 %width
}

define spir_func i32 @between(ptr addrspace(1) %image) {
  %width = call spir_func i32 @width(ptr addrspace(1) %image)
  ret i32 %width
}

define spir_kernel void @measure(ptr addrspace(1) %image, ptr addrspace(1) %unused, ptr addrspace(2) %sampler, ptr addrspace(1) %out) !kernel_arg_base_type !0 !kernel_arg_access_qual !1 {
  %width = call spir_func i32 @between(ptr addrspace(1) %image)
  store i32 %width, ptr addrspace(1) %out
  ret void
}

!0 = !{!"image2d_t", !"image3d_t", !"sampler_t", !"int*"}
!1 = !{!"read_only", !"write_only", !"none", !"none"}
