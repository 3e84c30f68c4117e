; A kernel that adds up the squares of its threads' numbers. It uses only Outrigger's vocabulary for kernels, so it
; runs in the interpreter as it is, and compiles for any target that has kernels.

@partial = internal addrspace(3) global [32 x i32] undef

declare i64 @outrigger.global.id(i32)
declare i64 @outrigger.local.id(i32)
declare i64 @outrigger.local.size(i32)
declare void @outrigger.barrier() convergent

define spir_kernel void @sum(ptr addrspace(1) %total) {
entry:
  %id = call i64 @outrigger.global.id(i32 0)
  %local = call i64 @outrigger.local.id(i32 0)
  %size = call i64 @outrigger.local.size(i32 0)
  %number = trunc i64 %id to i32
  %square = mul i32 %number, %number
  %own = getelementptr i32, ptr addrspace(3) @partial, i64 %local
  store i32 %square, ptr addrspace(3) %own
  call void @outrigger.barrier()
  %leads = icmp eq i64 %local, 0
  br i1 %leads, label %gather, label %done

gather:
  %index = phi i64 [ 0, %entry ], [ %next, %gather ]
  %before = phi i32 [ 0, %entry ], [ %after, %gather ]
  %place = getelementptr i32, ptr addrspace(3) @partial, i64 %index
  %part = load i32, ptr addrspace(3) %place
  %after = add i32 %before, %part
  %next = add i64 %index, 1
  %more = icmp ult i64 %next, %size
  br i1 %more, label %gather, label %report

report:
  %old = atomicrmw add ptr addrspace(1) %total, i32 %after syncscope("device") monotonic
  br label %done

done:
  ret void
}
