; A library can keep an instruction that the chip lacks behind `__nvvm_reflect`.

target triple = "nvptx64-nvidia-cuda"

@question = private addrspace(4) constant [12 x i8] c"__CUDA_ARCH\00"

declare i32 @__nvvm_reflect(ptr)

; ptx: no redux
; ptx: no call
; ptx: has 750
define i32 @sum(i32 %n) {
entry:
  %chip = call i32 @__nvvm_reflect(ptr addrspacecast (ptr addrspace(4) @question to ptr))
  %is.new = icmp sge i32 %chip, 800
  br i1 %is.new, label %new, label %end
new:
  %all = call i32 @llvm.nvvm.redux.sync.add(i32 %n, i32 -1)
  br label %end
end:
  %result = phi i32 [ %chip, %entry ], [ %all, %new ]
  ret i32 %result
}
