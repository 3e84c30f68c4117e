; `printf` gets generic addresses, wherever its strings are.

target triple = "nvptx64-nvidia-nvcl"

@format = addrspace(4) constant [3 x i8] c"%s\00"

declare i32 @printf(ptr addrspace(4), ...)

; ptx: has cvta.const.u64
; ptx: has cvta.shared.u64
; ptx: has st.local
; ptx: has vprintf
define void @print(ptr addrspace(4) %constant, ptr addrspace(3) %shared) {
  call i32 (ptr addrspace(4), ...) @printf(ptr addrspace(4) @format, ptr addrspace(4) %constant, ptr addrspace(3) %shared)
  ret void
}
