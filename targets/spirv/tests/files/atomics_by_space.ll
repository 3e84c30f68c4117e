; OpenCL has no atomics on private memory, so one through a generic pointer asks where that points.
; emits: OpGenericCastToPtrExplicit % % CrossWorkgroup
; emits: OpAtomicSMin
; emits: OpGenericCastToPtrExplicit % % Workgroup
; emits: OpAtomicSMin
; emits: OpSLessThan

target triple = "spirv64-unknown-unknown"

@outer = addrspace(1) global i32 0
@group = internal addrspace(3) global i32 undef

define internal i32 @lower(ptr addrspace(4) %word) noinline {
entry:
  store atomic i32 5, ptr addrspace(4) %word release, align 4
  br label %loop
loop:
  %bound = phi i32 [ 2, %entry ], [ %next, %loop ]
  %old = atomicrmw min ptr addrspace(4) %word, i32 %bound monotonic
  %next = sub i32 %bound, 3
  %more = icmp sgt i32 %old, 0
  br i1 %more, label %loop, label %done
done:
  %last = load atomic i32, ptr addrspace(4) %word acquire, align 4
  ret i32 %last
}

; run: @everywhere() == -12
define i32 @everywhere() {
  %slot = alloca i32
  %own = addrspacecast ptr %slot to ptr addrspace(4)
  %first = call i32 @lower(ptr addrspace(4) %own)
  %second = call i32 @lower(ptr addrspace(4) addrspacecast (ptr addrspace(1) @outer to ptr addrspace(4)))
  %third = call i32 @lower(ptr addrspace(4) addrspacecast (ptr addrspace(3) @group to ptr addrspace(4)))
  %two = add i32 %first, %second
  %all = add i32 %two, %third
  ret i32 %all
}
