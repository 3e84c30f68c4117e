; Of the four lanes in the gradient of a 3D image, SPIR-V takes three.
; emits: OpCompositeConstruct
; emits: OpCompositeConstruct
; emits: OpImageSampleExplicitLod

target triple = "spirv64-unknown-unknown"

declare spir_func <4 x float> @_Z11read_imagef14ocl_image3d_ro11ocl_samplerDv4_fS1_S1_(target("spirv.Image", void, 2, 0, 0, 0, 0, 0, 0), target("spirv.Sampler"), <4 x float>, <4 x float>, <4 x float>)

define spir_func <4 x float> @texel(target("spirv.Image", void, 2, 0, 0, 0, 0, 0, 0) %image, target("spirv.Sampler") %sampler, <4 x float> %at, <4 x float> %slope) {
  %texel = call spir_func <4 x float> @_Z11read_imagef14ocl_image3d_ro11ocl_samplerDv4_fS1_S1_(target("spirv.Image", void, 2, 0, 0, 0, 0, 0, 0) %image, target("spirv.Sampler") %sampler, <4 x float> %at, <4 x float> %slope, <4 x float> %slope)
  ret <4 x float> %texel
}
