; One thread's share of an asynchronous copy: the elements %first, %first + %threads, and so on.
; Sizes and steps are in bytes.
define void @copy(ptr %to, i64 %to_step, ptr %from, i64 %from_step, i64 %size, i64 %count, i64 %first, i64 %threads) {
entry:
  br label %test

test:
  %element = phi i64 [ %first, %entry ], [ %next, %move ]
  %more = icmp ult i64 %element, %count
  br i1 %more, label %move, label %done

move:
  %to_offset = mul i64 %element, %to_step
  %from_offset = mul i64 %element, %from_step
  %target = getelementptr i8, ptr %to, i64 %to_offset
  %source = getelementptr i8, ptr %from, i64 %from_offset
  call void @llvm.memcpy.p0.p0.i64(ptr %target, ptr %source, i64 %size, i1 false)
  %next = add i64 %element, %threads
  br label %test

done:
  ret void
}

declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
