; Specialization constants have their defaults unless the host sets them.
; interpreter: refuses __spirv_SpecConstant
; emits: SpecId 7
; emits: SpecId 8
; emits: OpSpecConstant % 5000000000
; emits: OpSpecConstantTrue

target triple = "spirv64-unknown-unknown"

declare spir_func i64 @_Z20__spirv_SpecConstantix(i32, i64)
declare spir_func i1 @_Z20__spirv_SpecConstantib(i32, i1)
declare spir_func <2 x i64> @_Z29__spirv_SpecConstantCompositexx(i64, i64)

; run: @chosen() == <i64 5000000000, i64 1>
define spir_func <2 x i64> @chosen() {
  %wide = call spir_func i64 @_Z20__spirv_SpecConstantix(i32 7, i64 5000000000)
  %flag = call spir_func i1 @_Z20__spirv_SpecConstantib(i32 8, i1 true)
  %bit = zext i1 %flag to i64
  %both = call spir_func <2 x i64> @_Z29__spirv_SpecConstantCompositexx(i64 %wide, i64 %bit)
  ret <2 x i64> %both
}
