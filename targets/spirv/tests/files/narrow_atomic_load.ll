; It loads the word around it, and writes nothing.
; emits-no: OpAtomicCompareExchange

target triple = "spirv64-unknown-unknown"

@bytes = addrspace(1) constant [4 x i8] c"\01\02\03\04", align 4

; run: @byte(2) == 3
define i8 @byte(i32 %index) {
  %place = getelementptr i8, ptr addrspace(1) @bytes, i32 %index
  %byte = load atomic i8, ptr addrspace(1) %place acquire, align 1
  ret i8 %byte
}
