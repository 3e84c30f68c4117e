; Only a level other than the first needs mipmaps.
; emits: OpCapability ImageMipmap
; emits: OpImageSampleExplicitLod % % % Lod %

target triple = "spirv64-unknown-unknown"

declare spir_func <4 x float> @_Z11read_imagef14ocl_image2d_ro11ocl_samplerDv2_ff(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0), target("spirv.Sampler"), <2 x float>, float)

define spir_kernel void @blurred(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %image, target("spirv.Sampler") %sampler, ptr addrspace(1) %out) {
  %texel = call spir_func <4 x float> @_Z11read_imagef14ocl_image2d_ro11ocl_samplerDv2_ff(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %image, target("spirv.Sampler") %sampler, <2 x float> zeroinitializer, float 2.0)
  store <4 x float> %texel, ptr addrspace(1) %out
  ret void
}
