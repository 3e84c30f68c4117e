; Orderings and scopes, and atomic operations on the stack, where PTX has none.

target triple = "nvptx64-nvidia-cuda"

; ptx: has atom.relaxed.cta.shared.add.u32
; ptx: has fence.sc.gpu
; ptx: has atom.acq_rel.gpu.global.max.s64
; ptx: has ld.acquire.sys.global.b32
define i32 @scoped(ptr addrspace(3) %near, ptr addrspace(1) %far) {
  %a = atomicrmw add ptr addrspace(3) %near, i32 1 syncscope("block") monotonic
  %b = atomicrmw max ptr addrspace(1) %far, i64 1 syncscope("device") seq_cst
  %c = load atomic i32, ptr addrspace(1) %far acquire, align 4
  ret i32 %c
}

; run: @wrap_down(0) == 5
; run: @wrap_down(3) == 2
; run: @wrap_down(6) == 5
; ptx: no atom
define i32 @wrap_down(i32 %start) {
  %slot = alloca i32
  store i32 %start, ptr %slot
  %old = atomicrmw udec_wrap ptr %slot, i32 5 seq_cst
  %new = load i32, ptr %slot
  ret i32 %new
}
