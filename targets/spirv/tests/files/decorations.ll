; Linkage, alignment and what is known of parameters.
; feature: SPV_KHR_linkonce_odr
; emits: LinkageAttributes "table" Export
; emits: LinkageAttributes "once" LinkOnceODR
; emits: LinkageAttributes "elsewhere" Import
; emits: FuncParamAttr NoAlias
; emits: FuncParamAttr NoCapture
; emits: FuncParamAttr NoWrite
; emits: Alignment 64
; emits: FuncParamAttr Sext
; emits: FuncParamAttr ByVal
; emits: OpFunction % DontInline
; emits-no: LinkageAttributes "own"

target triple = "spirv64-unknown-unknown"

@table = addrspace(2) constant [2 x i32] [i32 1, i32 2], align 32

declare spir_func void @elsewhere()

define linkonce_odr spir_func void @once(ptr addrspace(1) noalias readonly captures(none) align 64 %data, i8 signext %small) {
  call spir_func void @elsewhere()
  ret void
}

define internal spir_func void @own(ptr byval({ i32, i32 }) %pair) noinline {
  ret void
}
