; Pointers get the pointees that their uses want, through phis, selects, offsets in bytes and calls.
; emits: OpInBoundsPtrAccessChain
; emits-no: OpBitcast

target triple = "spirv64-unknown-unknown"

%pair = type { i32, [4 x float] }

@pairs = addrspace(1) global [2 x %pair] [%pair { i32 1, [4 x float] [float 1.0, float 2.0, float 3.0, float 4.0] }, %pair zeroinitializer]

define internal spir_func float @sum(ptr addrspace(1) %first, i32 %count) noinline {
entry:
  br label %loop
loop:
  %at = phi ptr addrspace(1) [ %first, %entry ], [ %after, %loop ]
  %total = phi float [ 0.0, %entry ], [ %more, %loop ]
  %left = phi i32 [ %count, %entry ], [ %fewer, %loop ]
  %value = load float, ptr addrspace(1) %at
  %more = fadd float %total, %value
  %after = getelementptr inbounds i8, ptr addrspace(1) %at, i64 4
  %fewer = sub i32 %left, 1
  %done = icmp eq i32 %fewer, 0
  br i1 %done, label %exit, label %loop
exit:
  ret float %more
}

; run: @tail(false) == 7.0
; run: @tail(true) == 5.0
define spir_func float @tail(i1 %early) {
  %second = getelementptr inbounds i8, ptr addrspace(1) @pairs, i64 8
  %third = getelementptr inbounds [2 x %pair], ptr addrspace(1) @pairs, i64 0, i64 0, i32 1, i64 2
  %from = select i1 %early, ptr addrspace(1) %second, ptr addrspace(1) %third
  %total = call spir_func float @sum(ptr addrspace(1) %from, i32 2)
  ret float %total
}
